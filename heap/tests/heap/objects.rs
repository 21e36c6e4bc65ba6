//! Allocation, access, the stress schedules and the verifier.

use std::collections::HashSet;
use std::num::NonZeroU64;

use demi_heap::{Config, Corruption, Element, Ref};

use crate::world::{Class, LEFT, MB, NODE_SIZE, World, fixed, textbook};

#[test]
fn objects_have_the_documented_sizes() {
    let mut world = World::new(textbook());
    let cases = [
        (Class::Empty, 0, 8),
        (Class::Node, 0, 24),
        (Class::Bytes, 4, 16),
        (Class::Bytes, 5, 24),
        (Class::Longs, 0, 16),
        (Class::Longs, 2, 32),
        (Class::References, 3, 24),
    ];
    for (class, length, size) in cases {
        let object = world.allocate(class, length).unwrap();
        assert_eq!(world.heap.size_of(object), size, "{class:?} of {length}");
    }
}

#[test]
fn the_fast_path_gives_zeroed_memory_and_can_be_switched_off() {
    let mut world = World::new(fixed(2 * MB));
    // SAFETY: the shape is that of these arrays.
    let fast = |world: &mut World, length| unsafe {
        world.heap.try_allocate_array(Class::Longs.id(), Element::Bits64, length)
    };
    let mut hits = 0;
    for _ in 0..10_000 {
        let array = fast(&mut world, 50)
            .inspect(|_| hits += 1)
            .unwrap_or_else(|| world.allocate(Class::Longs, 50).unwrap());
        assert_eq!(world.heap.elements::<i64>(array), [0; 50]);
        world.heap.elements_mut::<i64>(array).fill(-1);
    }
    assert!(hits > 9_000 && world.log().len() > 5);
    assert_eq!(fast(&mut world, u32::MAX), None);
    world.young();
    world.allocate(Class::Empty, 0).unwrap();
    world.heap.force_slow_allocation(true);
    assert_eq!(fast(&mut world, 0), None);
    world.heap.force_slow_allocation(false);
    assert!(fast(&mut world, 0).is_some());
}

#[test]
fn identity_hashes_are_distinct_and_well_spread() {
    let mut world = World::new(textbook());
    let hashes: HashSet<i32> = (0..100_000)
        .map(|_| {
            world.allocate(Class::Empty, 0).map(|object| world.heap.identity_hash(object)).unwrap()
        })
        .collect();
    assert_eq!(hashes.len(), 100_000);
    for bit in 0..31 {
        assert!(
            (49_000..51_000).contains(&hashes.iter().filter(|&&hash| hash >> bit & 1 != 0).count()),
            "bit {bit}"
        );
    }
}

#[test]
fn a_chain_of_ten_million_needs_no_recursion() {
    let mut world = World::new(Config { verify: false, ..fixed(1024 * MB) });
    let list = world.list(10_000_000 * NODE_SIZE);
    world.young();
    world.full();
    assert_eq!((world.log().as_str(), world.list_size(list)), ("YF", 10_000_000 * NODE_SIZE));
}

#[test]
fn gc_every_collects_at_every_nth_allocation() {
    let mut world = World::new(Config { gc_every: NonZeroU64::new(3), ..textbook() });
    world.list(3 * 17 * NODE_SIZE);
    assert_eq!(world.log(), "YYYYYYYYYYYYYYYFY");
}

#[test]
fn the_verifier_finds_each_kind_of_damage() {
    let damaged = |offset: usize, value: fn(Ref) -> u32| {
        let mut world = World::new(textbook());
        let old = world.held(Class::Node, 0);
        world.full();
        let young = world.allocate(Class::Node, 0).unwrap();
        // SAFETY: the word is inside the object, and only the verifier looks at the heap
        // afterwards.
        unsafe {
            world.heap.base().add(world.get(old).address() + offset).cast().write(value(young))
        };
        world.heap.verify(&mut world.roots).unwrap_err()
    };
    assert!(matches!(damaged(LEFT, Ref::raw), Corruption::MissedBarrier { offset: LEFT, .. }));
    assert!(matches!(damaged(LEFT, |young| young.raw() + 1), Corruption::BadField { .. }));
    assert!(matches!(damaged(0, |_| 1 << 20), Corruption::BadShape { .. }));
    assert!(matches!(damaged(0, |_| Class::Wide.id().raw()), Corruption::BadSize { .. }));
}

#[test]
#[should_panic = "the heap is corrupt before GC(1): a root holds"]
fn a_root_that_missed_a_collection_is_caught() {
    let mut world = World::new(textbook());
    let forgotten = world.allocate(Class::Node, 0).unwrap();
    world.young();
    world.hold(forgotten);
    world.young();
}

#[test]
#[should_panic = "no primitive field"]
fn a_reference_cannot_be_written_as_a_number() {
    let mut world = World::new(textbook());
    let node = world.allocate(Class::Node, 0).unwrap();
    world.heap.set_field(node, LEFT, 1_i64);
}

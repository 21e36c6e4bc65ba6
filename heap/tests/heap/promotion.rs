//! Every way into Tenured.

use demi_heap::SpaceKind::{Eden, Survivor, Tenured};
use demi_heap::{Collector, Config, Escalation, Event, OutOfMemory, PromotionReason, Site};

use crate::world::{Class, KB, MB, NODE_SIZE, World, fixed, textbook};

fn tracked() -> Config {
    Config { track_sites: true, ..textbook() }
}

fn early_promotions(world: &mut World) -> Vec<(PromotionReason, usize)> {
    let promotions = world.heap.take_events().into_iter().flat_map(|event| match event {
        Event::Collection(collection) => collection.early_promotions,
        Event::BornTenured(promotion) => vec![promotion],
        _ => Vec::new(),
    });
    promotions.map(|promotion| (promotion.reason, promotion.objects)).collect()
}

#[test]
fn collection_n_plus_one_promotes_at_threshold_n() {
    for threshold in [0, 1, 3, 15] {
        let mut world = World::new(Config { max_tenuring_threshold: threshold, ..tracked() });
        let node = world.held(Class::Node, 0);
        assert_eq!(world.space_of(node), Eden);
        for age in 1..=threshold {
            world.young();
            assert_eq!((world.space_of(node), world.heap.age_of(world.get(node))), (Survivor, age));
        }
        world.young();
        assert_eq!(world.space_of(node), Tenured);
        assert_eq!(early_promotions(&mut world), []);
    }
}

#[test]
fn threshold_sixteen_never_promotes() {
    let mut world = World::new(Config { max_tenuring_threshold: 16, ..textbook() });
    let node = world.held(Class::Node, 0);
    (0..20).for_each(|_| world.young());
    assert_eq!((world.space_of(node), world.heap.age_of(world.get(node))), (Survivor, 15));
}

#[test]
fn a_crowded_survivor_lowers_the_threshold() {
    let mut world = World::new(tracked());
    let older = world.held(Class::Bytes, 300 * KB);
    world.young();
    let younger = world.held(Class::Bytes, 300 * KB);
    world.young();
    let ages: Vec<_> =
        world.collections().into_iter().map(|collection| collection.ages.unwrap()).collect();
    assert_eq!(
        (ages[0].threshold, ages[1].threshold, ages[1].desired_survivor_size),
        (15, 2, 512 * KB)
    );
    assert_eq!(ages[1].bytes[..4], [0, 300 * KB + 16, 300 * KB + 16, 0]);
    world.young();
    assert_eq!((world.space_of(older), world.space_of(younger)), (Tenured, Survivor));
    assert_eq!(early_promotions(&mut world), [(PromotionReason::LoweredThreshold, 1)]);
}

#[test]
fn overflow_is_decided_object_by_object() {
    let mut world = World::new(tracked());
    let objects = [2 * MB, 600 * KB, 600 * KB, 100 * KB].map(|size| world.held(Class::Bytes, size));
    world.young();
    assert_eq!(
        objects.map(|object| world.space_of(object)),
        [Tenured, Survivor, Tenured, Survivor]
    );
    let expected =
        [(PromotionReason::LargerThanSurvivor, 1), (PromotionReason::SurvivorOverflow, 1)];
    assert_eq!(early_promotions(&mut world), expected);
}

#[test]
fn an_object_larger_than_eden_needs_no_collection_even_to_grow_tenured() {
    let mut world = World::new(Config { initial_heap: Some(12 * MB), ..tracked() });
    world.heap.set_allocation_site(Site(7));
    let large = world.held(Class::Bytes, 12 * MB);
    assert_eq!(world.space_of(large), Tenured);
    let [Event::BornTenured(promotion)] = world.heap.take_events()[..] else {
        panic!("expected one event")
    };
    assert_eq!((promotion.reason, promotion.site), (PromotionReason::LargerThanEden, Site(7)));
}

#[test]
fn an_object_larger_than_eden_gets_a_full_collection_then_a_last_resort() {
    let mut world = World::new(textbook());
    let [first, _] = [(); 2].map(|()| world.held(Class::Bytes, 14 * MB));
    assert_eq!(world.allocate(Class::Bytes, 14 * MB), Err(OutOfMemory));
    let escalations: Vec<_> =
        world.collections().iter().map(|collection| collection.escalation).collect();
    assert_eq!(escalations, [Some(Escalation::TenuredFull), Some(Escalation::LastResort)]);
    world.release(first);
    world.held(Class::Bytes, 14 * MB);
    assert_eq!(world.log(), "F");
}

#[test]
fn pretenuring_starts_exactly_at_the_threshold() {
    for threshold in [64, 3 * MB] {
        let mut world = World::new(Config { pretenure_threshold: threshold, ..textbook() });
        world.held(Class::Node, 0);
        let objects =
            [threshold - 20, threshold - 12].map(|length| world.held(Class::Bytes, length));
        assert_eq!(objects.map(|object| world.space_of(object)), [Eden, Tenured]);
        assert_eq!(early_promotions(&mut world), [(PromotionReason::Pretenured, 1)]);
    }
}

#[test]
fn the_guarantee_skips_a_young_collection_that_would_probably_fail() {
    let mut world = World::new(textbook());
    for _ in 0..20 {
        world.roots.strong.clear();
        world.held(Class::Bytes, 7 * MB);
        world.make_garbage(2 * MB);
    }
    let collections = world.collections();
    assert!(collections.iter().all(|collection| !collection.promotion_failed));
    let escalation = collections.iter().find_map(|collection| collection.escalation);
    let Some(Escalation::Guarantee { expected, available }) = escalation else {
        panic!("not skipped")
    };
    assert_eq!((expected / MB, available / MB), (7, 1));
}

#[test]
fn a_failed_promotion_loses_nothing() {
    let mut world = World::new(tracked());
    world.allocate(Class::Bytes, 27 * MB).unwrap();
    world.heap.take_events();
    let list = world.list(7 * MB);
    let hash = world.heap.identity_hash(world.get(list));
    world.young();
    let [young, full] = &world.collections()[..] else { panic!("expected two collections") };
    assert!(young.promotion_failed && young.after.used() > young.before.used());
    assert_eq!(full.escalation, Some(Escalation::PromotionFailed));
    assert_eq!(full.early_promotions[0].reason, PromotionReason::PromotionFailure);
    assert_eq!(world.list_size(list), 7 * MB / NODE_SIZE * NODE_SIZE);
    assert_eq!(world.heap.usage().used(), world.list_size(list));
    assert_eq!(world.heap.identity_hash(world.get(list)), hash);
}

#[test]
fn what_a_pinned_tenured_cannot_take_stays_young_and_can_die_young() {
    let mut world = World::new(textbook());
    let table = world.held(Class::References, 7 * MB);
    let small = world.held(Class::Node, 0);
    let large = world.allocate(Class::Bytes, 5 * MB).unwrap();
    world.heap.set_element(world.get(table), 5, Some(large));
    world.full();
    assert_eq!(world.space_of(small), Tenured);
    assert_eq!(world.heap.usage().eden.used / MB, 5);
    world.heap.set_element(world.get(table), 5, None);
    world.young();
    assert_eq!((world.log().as_str(), world.heap.usage().young_used()), ("FY", 0));
}

#[test]
fn a_tenured_request_is_served_before_young_objects() {
    let mut world = World::new(textbook());
    world.allocate(Class::Bytes, 2 * MB + 8 * MB).unwrap();
    world.held(Class::Bytes, 20 * MB - KB);
    world.list(7 * MB);
    let object = world.heap.allocate_tenured(Class::Bytes.id(), 5 << 20, &mut world.roots).unwrap();
    assert_eq!((world.heap.space_of(object), world.log().as_str()), (Tenured, "F"));
}

#[test]
fn buffers_of_every_alignment_arrive_whole() {
    let pattern = |length: usize| (0..length).map(move |index| (index * 7 + length) as u8);
    for collector in [Collector::Serial, Collector::Repeatable, Collector::Parallel] {
        let mut world = World::new(Config { collector, ..fixed(64 * MB) });
        let lengths = (0..400).map(|step| 1000 + step * step / 4 + step);
        let buffers = Vec::from_iter(lengths.map(|length| {
            let buffer = world.held(Class::Bytes, length);
            let bytes = world.heap.elements_mut::<u8>(world.get(buffer));
            bytes.iter_mut().zip(pattern(length)).for_each(|(place, byte)| *place = byte);
            (buffer, length)
        }));
        // The first collection copies megabytes, and the second only what fitted a Survivor.
        for _ in 0..2 {
            world.young();
            for &(buffer, length) in &buffers {
                let bytes = world.heap.elements::<u8>(world.get(buffer));
                assert!(bytes.iter().copied().eq(pattern(length)), "{collector:?}, {length} bytes");
            }
        }
    }
}

#[test]
fn a_table_follows_the_young_objects_that_it_shares() {
    const LENGTH: usize = 300_000;
    for (collector, is_old) in [Collector::Serial, Collector::Parallel]
        .into_iter()
        .flat_map(|it| [(it, true), (it, false)])
    {
        let mut world = World::new(Config { collector, max_tenuring_threshold: 3, ..textbook() });
        // They differ in age, so that some leave the remembered set while their neighbours stay.
        let shared = [(); 3].map(|()| {
            world.young();
            world.held(Class::Node, 0)
        });
        // One that is too large for a Survivor is old after the next collection.
        let table = world.held(Class::References, LENGTH);
        if is_old {
            world.young();
        }
        let expected = |world: &World, index: usize| match index % 50 {
            10 => None,
            20 => Some(world.get(table)),
            30 | 40 => Some(world.get(shared[index % 3])),
            _ => Some(world.get(shared[index / 1000 % 2])),
        };
        for index in 0..LENGTH {
            world.heap.set_element(world.get(table), index, expected(&world, index));
        }
        // No root has this one, so it is first reached among slots whose targets have moved.
        let unshared = world.allocate(Class::Bytes, 7).unwrap();
        world.heap.set_element(world.get(table), LENGTH / 2, Some(unshared));
        for _ in 0..4 {
            world.young();
            let slots = world.heap.references(world.get(table));
            let odd = (0..LENGTH).filter(|&index| slots[index] != expected(&world, index));
            assert_eq!(Vec::from_iter(odd), [LENGTH / 2]);
            assert_eq!(world.heap.length(slots[LENGTH / 2].unwrap()), 7);
        }
        assert_eq!(shared.map(|node| world.space_of(node)), [Tenured; 3]);
    }
}

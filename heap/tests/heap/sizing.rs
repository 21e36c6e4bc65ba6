//! Sizes at the start, and growing and shrinking between them.

use demi_heap::{Cause, CollectionKind, Config, ConfigError};

use crate::world::{Class, KB, MB, World, fixed, textbook};

#[test]
fn spaces_are_sized_as_in_hotspot() {
    let usage = World::new(fixed(20 * MB)).heap.usage();
    let capacities =
        [usage.eden, usage.from, usage.to, usage.tenured].map(|space| space.capacity / KB);
    assert_eq!(capacities, [5504, 640, 640, 13696]);
    let heap = World::new(textbook()).heap;
    assert_eq!((heap.usage().capacity(), heap.max_capacity()), (39 * MB, 39 * MB));
}

#[test]
fn with_no_sizes_eden_is_used_only_as_far_as_survivors_call_for() {
    let mut world = World::new(Config { record_events: true, ..Config::default() });
    world.make_garbage(41 * MB);
    assert_eq!(world.log(), "Y".repeat(10));
    world.list(13 * MB);
    let eden_used: Vec<_> =
        world.collections().iter().map(|it| (it.before.eden.used + KB) / MB).collect();
    assert_eq!(eden_used, [4, 8]);
}

#[test]
fn sizes_are_rounded_and_cut_to_fit() {
    let sizes = Config { max_young: Some(100 * MB), ..fixed(19 * MB) }.sizes().unwrap();
    assert_eq!(
        (sizes.max_heap, sizes.max_young, sizes.adaptive_boundary),
        (20 * MB, 20 * MB - 64 * KB, false)
    );
    let forced = Config { adaptive_boundary: Some(true), ..textbook() };
    assert!(forced.sizes().unwrap().adaptive_boundary);
}

#[test]
fn contradictions_are_refused() {
    let error = |config: Config| config.sizes().unwrap_err();
    assert_eq!(error(fixed(MB)), ConfigError::HeapTooSmall);
    assert_eq!(error(fixed(usize::MAX)), ConfigError::HeapTooLarge);
    assert_eq!(
        error(Config { initial_heap: Some(41 * MB), ..textbook() }),
        ConfigError::InitialAboveMax
    );
    assert_eq!(
        error(Config { initial_young: Some(11 * MB), ..textbook() }),
        ConfigError::InitialYoungAboveMax
    );
    assert_eq!(error(Config { min_free_ratio: 71, ..textbook() }), ConfigError::FreeRatiosCrossed);
    assert!(
        error(Config { survivor_ratio: 0, ..textbook() }).to_string().contains("SurvivorRatio=0")
    );
}

#[test]
fn the_largest_heap_works_at_its_very_top() {
    let mut world = World::new(Config { initial_heap: Some(4 * MB), ..fixed(32 << 30) });
    let list = world.list(6 * MB);
    world.full();
    assert_eq!(world.list_size(list), 6 * MB);
}

#[test]
fn tenured_grows_to_keep_two_fifths_free_and_shrinks_in_steps() {
    let mut world = World::new(Config { initial_heap: Some(12 * MB), ..fixed(300 * MB) });
    let large = world.held(Class::Bytes, 60 * MB - 16);
    world.full();
    let usage = world.heap.usage();
    assert_eq!(
        (usage.tenured.capacity, usage.young_capacity() + usage.to.capacity),
        (100 * MB, 50 * MB)
    );

    world.release(large);
    let capacities = [(); 4].map(|()| {
        world.full();
        world.heap.usage().tenured.capacity / MB
    });
    assert_eq!(capacities, [100, 90, 57, 8]);
    assert_eq!(world.heap.usage().eden.capacity, 3328 * KB);
}

#[cfg(target_os = "linux")]
#[test]
fn shrinking_gives_the_pages_back() {
    let mut world = World::new(Config {
        initial_heap: Some(8 * MB),
        shrink_in_steps: false,
        ..fixed(256 * MB)
    });
    let large = world.held(Class::Bytes, 100 * MB);
    let page = demi_memory::page_size();
    let start = world.heap.base().as_ptr().wrapping_add(world.get(large).address());
    let resident = || {
        let mut pages = vec![0u8; 100 * MB / page];
        // SAFETY: the range is in the heap's reservation, and there is a byte for each of its
        // pages.
        assert_eq!(unsafe { libc::mincore(start.cast(), 100 * MB, pages.as_mut_ptr()) }, 0);
        pages.iter().filter(|&&state| state & 1 != 0).count() * page
    };
    assert_eq!(resident(), 100 * MB);
    world.release(large);
    world.full();
    assert!(resident() <= 6 * MB);
}

#[test]
fn a_little_garbage_among_much_old_data_waits_for_a_thorough_collection() {
    let mut world = World::new(fixed(100 * MB));
    let blocks: Vec<_> = (0..20).map(|_| world.held(Class::Bytes, MB - 16)).collect();
    world.full();
    let before = world.get(blocks[19]);
    let (small, _) = (world.held(Class::Node, 0), world.held(Class::Bytes, 20 * MB));
    world.full();
    world.release(small);
    let used = world.heap.usage().used();
    world.heap.collect(CollectionKind::Full, Cause::SystemGc, &mut world.roots);
    assert_eq!((world.heap.usage().used(), world.get(blocks[19])), (used, before));
    assert_eq!(world.heap.objects().count(), 21);
    world.full();
    assert_eq!(world.heap.usage().used(), used - 24);
}

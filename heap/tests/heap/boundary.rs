//! The moving boundary, and heaps that are really full.

use demi_heap::{BoundaryReason, Config, Event, OutOfMemory};

use crate::world::{Class, MB, World, fixed, textbook};

fn unverified(heap: usize) -> Config {
    Config { verify: false, ..fixed(heap) }
}

fn boundary_reasons(world: &mut World) -> Vec<BoundaryReason> {
    let events = world.heap.take_events().into_iter();
    events
        .filter_map(
            |event| if let Event::BoundaryMoved(it) = event { Some(it.reason) } else { None },
        )
        .collect()
}

#[test]
fn small_objects_fill_the_heap_in_a_few_full_collections_and_young_comes_back() {
    for initial in [4 * MB, 64 * MB] {
        let mut world = World::new(Config { initial_heap: Some(initial), ..unverified(64 * MB) });
        let boundary = world.heap.usage().boundary;
        let list = world.held(Class::Node, 0);
        while world.prepend(list).is_ok() {}
        assert!(world.list_size(list) > 64 * MB / 100 * 98);
        let log = world.log();
        assert!(log.matches('F').count() <= 7, "{log}");
        world.release(list);
        world.full();
        assert_eq!(world.heap.usage().boundary, boundary);
        assert!(world.heap.usage().eden.capacity > 16 * MB);
    }
}

#[test]
fn garbage_among_the_growing_data_does_not_drag_the_failure_out() {
    let mut world = World::new(unverified(32 * MB));
    let list = world.held(Class::Node, 0);
    while world.prepend(list).is_ok() && world.allocate(Class::Bytes, 30).is_ok() {}
    let log = world.log();
    assert!(log.matches('F').count() <= 8, "{log}");
}

#[test]
fn one_array_can_take_nearly_everything() {
    let mut world = World::new(fixed(100 * MB));
    let large = world.held(Class::Bytes, 98 * MB);
    assert_eq!(boundary_reasons(&mut world), [BoundaryReason::WaitingRequest(98 * MB + 16)]);
    world.make_garbage(10 * MB);
    assert!(!world.log().contains('F'));
    world.release(large);
    world.full();
    assert_eq!(boundary_reasons(&mut world), [BoundaryReason::RoomFreed]);
}

#[test]
fn a_squeezed_young_generation_recovers_without_being_asked() {
    let mut world = World::new(unverified(32 * MB));
    let large = world.held(Class::Bytes, 30 * MB);
    world.make_garbage(256 * MB);
    assert!(world.log().matches('F').count() <= 4);
    world.release(large);
    world.make_garbage(256 * MB);
    assert!(world.heap.usage().eden.capacity > 8 * MB);
}

#[test]
fn the_boundary_moves_through_an_empty_eden_both_ways() {
    let mut world = World::new(unverified(120 * MB));
    let list = world.list(96 * MB);
    assert_eq!(world.heap.totals(demi_heap::CollectionKind::Full).count, 0);
    assert_eq!(
        boundary_reasons(&mut world),
        [BoundaryReason::HighSurvival, BoundaryReason::ExpectedPromotion]
    );
    assert_eq!(world.list_size(list), 96 * MB);
}

#[test]
fn a_pinned_boundary_stays_and_the_heap_fails_quickly() {
    let mut world = World::new(Config { verify: false, ..textbook() });
    assert_eq!(world.allocate(Class::Bytes, 31 * MB), Err(OutOfMemory));
    world.heap.take_events();
    let list = world.held(Class::Node, 0);
    while world.prepend(list).is_ok() {}
    assert!(world.list_size(list) > 37 * MB);
    assert_eq!(world.heap.usage().boundary, 30 * MB);
    let log = world.log();
    assert!(log.matches('F').count() <= 5, "{log}");
}

#[test]
fn the_first_error_leaves_room_for_its_handler_and_later_ones_leave_no_byte() {
    for config in [fixed(2 * MB), Config { new_ratio: Some(2), ..fixed(2 * MB) }] {
        let mut world = World::new(config);
        let list = world.held(Class::Node, 0);
        while world.prepend(list).is_ok() {}
        assert!(world.allocate(Class::Bytes, 1000).is_ok());
        for _ in 0..20 {
            while world.prepend(list).is_ok() {}
        }
        assert!(
            world.heap.usage().capacity() - world.heap.usage().used()
                <= world.heap.usage().from.capacity + 48
        );
        world.release(list);
        world.make_garbage(4 * MB);
    }
}

//! Soft, weak, final and phantom references, weak roots and keepers, in both kinds of collection.

use demi_heap::{Cause, CollectionKind, NEXT_PENDING_OFFSET, QUEUE_OFFSET, REFERENT_OFFSET};

use crate::world::{Class, Handle, LEFT, MB, VALUE, World, textbook};

const COLLECTIONS: [fn(&mut World); 2] = [World::young, World::full];

fn refer(world: &mut World, class: Class, referent: Handle) -> Handle {
    let reference = world.held(class, 0);
    world.link(reference, REFERENT_OFFSET, referent);
    // Any object will do for a queue.
    world.link(reference, QUEUE_OFFSET, reference);
    reference
}

fn is_cleared(world: &World, reference: Handle) -> bool {
    world.heap.reference_field(world.get(reference), REFERENT_OFFSET).is_none()
}

/// The pending list, as the indices of the handles that hold its members.
fn take_pending(world: &mut World) -> Vec<usize> {
    let head = world.heap.take_pending_references();
    let list: Vec<_> =
        std::iter::successors(head, |&it| world.heap.reference_field(it, NEXT_PENDING_OFFSET))
            .collect();
    list.iter().for_each(|&it| world.heap.set_reference_field(it, NEXT_PENDING_OFFSET, None));
    let mut handles: Vec<_> = list
        .iter()
        .map(|&it| world.roots.strong.iter().position(|&root| root == Some(it)).unwrap())
        .collect();
    handles.sort();
    handles
}

#[test]
fn a_weak_reference_follows_its_referent_until_it_dies() {
    for collect in COLLECTIONS {
        let mut world = World::new(textbook());
        let object = world.held(Class::Node, 0);
        let weak = refer(&mut world, Class::Weak, object);
        world.roots.weak.push(Some(world.get(object)));
        collect(&mut world);
        assert_eq!(
            world.heap.reference_field(world.get(weak), REFERENT_OFFSET),
            Some(world.get(object))
        );
        assert_eq!(world.roots.weak, [Some(world.get(object))]);
        world.release(object);
        collect(&mut world);
        assert!(is_cleared(&world, weak) && world.roots.weak == [None]);
        // The list is a root for as long as nobody takes it.
        collect(&mut world);
        assert_eq!(take_pending(&mut world), [weak.0]);
    }
}

#[test]
fn a_weak_reference_without_a_queue_is_only_cleared() {
    let mut world = World::new(textbook());
    let (object, weak) = (world.held(Class::Node, 0), world.held(Class::Weak, 0));
    world.link(weak, REFERENT_OFFSET, object);
    world.release(object);
    world.young();
    assert!(is_cleared(&world, weak) && !world.heap.has_pending_references());
}

#[test]
fn a_young_collection_clears_nothing_unless_both_ends_are_young() {
    let mut world = World::new(textbook());
    let (old_reference, old_object) = (world.held(Class::Weak, 0), world.held(Class::Node, 0));
    world.full();
    let young_object = world.held(Class::Node, 0);
    world.link(old_reference, REFERENT_OFFSET, young_object);
    world.link(old_reference, QUEUE_OFFSET, old_reference);
    let young_reference = refer(&mut world, Class::Weak, old_object);
    world.release(old_object);
    world.release(young_object);
    world.young();
    assert_eq!(take_pending(&mut world), []);
    world.full();
    assert_eq!(take_pending(&mut world), [old_reference.0, young_reference.0]);
}

#[test]
fn soft_references_are_cleared_only_as_a_last_resort() {
    let mut world = World::new(textbook());
    let cache = world.held(Class::Bytes, 20 * MB);
    let (soft, weak) =
        (refer(&mut world, Class::Soft, cache), refer(&mut world, Class::Weak, cache));
    world.release(cache);
    world.young();
    world.heap.collect(CollectionKind::Full, Cause::SystemGc, &mut world.roots);
    assert!(!is_cleared(&world, soft) && !is_cleared(&world, weak));
    world.held(Class::Bytes, 20 * MB);
    assert_eq!((take_pending(&mut world), world.log().as_str()), (vec![soft.0, weak.0], "YFFF"));
}

#[test]
fn weak_goes_before_the_finalizer_and_phantom_after_it() {
    for collect in COLLECTIONS {
        let mut world = World::new(textbook());
        let (object, child) = (world.held(Class::Node, 0), world.held(Class::Node, 0));
        world.heap.set_field(world.get(child), VALUE, 42);
        world.link(object, LEFT, child);
        world.roots.weak.push(Some(world.get(child)));
        let [weak, finalizer, phantom] =
            [Class::Weak, Class::Final, Class::Phantom].map(|it| refer(&mut world, it, object));
        world.release(object);
        world.release(child);

        collect(&mut world);
        assert_eq!(take_pending(&mut world), [weak.0, finalizer.0]);
        let revived = world.heap.reference_field(world.get(finalizer), REFERENT_OFFSET).unwrap();
        let child = world.heap.reference_field(revived, LEFT);
        assert_eq!((world.heap.field(child.unwrap(), VALUE), world.roots.weak[0]), (42, child));

        collect(&mut world);
        assert_eq!(take_pending(&mut world), []);
        world.release(finalizer);
        collect(&mut world);
        assert_eq!(take_pending(&mut world), [phantom.0]);
        assert!(is_cleared(&world, phantom));
    }
}

#[test]
fn an_instance_keeps_its_keeper_alive() {
    let mut world = World::new(textbook());
    world.heap.allocate_tenured(Class::Bytes.id(), 100, &mut world.roots).unwrap();
    let keeper = world.heap.allocate_tenured(Class::Node.id(), 0, &mut world.roots).unwrap();
    world.shape(Class::Longs).keeper.set(Some(keeper));
    let instance = world.held(Class::Longs, 3);
    world.full();
    assert!(world.shape(Class::Longs).keeper.get().is_some_and(|moved| moved < keeper));
    world.release(instance);
    world.full();
    assert_eq!(world.shape(Class::Longs).keeper.get(), None);
}

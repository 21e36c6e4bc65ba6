//! What the heap needs to know about the program that uses it.

use crate::{CollectionKind, Ref, ShapeId};

/// Every reference that is held outside the heap.
///
/// # Safety
/// A collection moves objects. After any call that is given the roots, their owner must use no
/// [`Ref`] other than those that the visitors returned and those it reads from the heap afresh.
///
/// One visit must report each slot exactly once, though many slots may name one object. A
/// collection may visit several times, and so does the verifier, which poses as a full collection
/// that moves nothing.
pub unsafe trait Roots {
    /// Replaces each reference that keeps its object alive with what `relocate` returns for it.
    /// A young collection need not be told of objects from
    /// [`allocate_tenured`](crate::Heap::allocate_tenured).
    fn visit_strong(&mut self, kind: CollectionKind, relocate: &mut dyn FnMut(Ref) -> Ref);

    /// Does the same for references that keep nothing alive; `None` means that the object is dead.
    /// A full collection must be told of every [`Shape::keeper`](crate::Shape::keeper).
    fn visit_weak(&mut self, kind: CollectionKind, relocate: &mut dyn FnMut(Ref) -> Option<Ref>);

    /// Runs last in the pause of a full collection. From here on, shapes without live instances may
    /// be freed.
    fn after_full_collection(&mut self) {}

    /// Whether `shape` names a shape that has not been freed. Only the verifier asks.
    fn is_live_shape(&self, shape: ShapeId) -> bool;
}

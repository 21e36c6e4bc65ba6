//! The class space, in which a class's id is its offset.

use std::ptr::NonNull;

use demi_heap::ShapeId;

use super::ClassRef;

// SAFETY: `Allocator::class` replaces it before the class can be seen, so no heap is given it.
pub(super) const UNPLACED: ShapeId = unsafe { ShapeId::from_raw(0) };

/// Turns the class word of an object's header into its class.
#[derive(Clone, Copy)]
pub struct ClassSpace(NonNull<u8>);

impl ClassSpace {
    /// # Safety
    /// `base` is the start of the class space, in which every shape begins a [`Class`](super::Class).
    pub unsafe fn new(base: NonNull<u8>) -> Self {
        Self(base)
    }

    #[inline(always)]
    pub fn class(self, id: ShapeId) -> ClassRef {
        // SAFETY: an id promises a live shape at that offset, and so a class.
        unsafe { self.0.add(id.raw() as usize).cast().as_ref() }
    }
}

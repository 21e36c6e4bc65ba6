//! Allocating and collecting. Anything here may move objects, so references that are needed
//! afterwards must be in a frame or a [`Handle`](crate::roots::Handle).

use demi_heap::{Cause, CollectionKind, Heap, OutOfMemory, Ref, Roots, ShapeId};

use crate::class::ClassRef;
use crate::{Throw, Vm};

/// As on HotSpot.
const LONGEST_ARRAY: usize = i32::MAX as usize - 2;

type Placement = fn(&mut Heap, ShapeId, u32, &mut dyn Roots) -> Result<Ref, OutOfMemory>;

impl Vm {
    #[inline]
    pub(crate) fn class_of(&self, object: Ref) -> ClassRef {
        self.class_space.class(self.heap.shape_id(object))
    }

    /// A zeroed instance, registered for finalization if its class asks for that.
    #[inline]
    pub(crate) fn new_instance(&mut self, class: ClassRef) -> Result<Ref, Throw> {
        let object = self.allocate(class, 0, Heap::allocate)?;
        if !class.has_finalizer {
            return Ok(object);
        }
        let register = |vm: &mut Self| {
            vm.call_library("java.lang.ref.FinalReference", "register", &[object.into()])
        };
        Ok(self.holding(object, register)?.0)
    }

    /// A zeroed array of the array class `class`.
    #[inline]
    pub(crate) fn new_array(&mut self, class: ClassRef, length: usize) -> Result<Ref, Throw> {
        if length > LONGEST_ARRAY {
            return Err(Throw::new(
                "java.lang.OutOfMemoryError",
                "Requested array size exceeds VM limit",
            ));
        }
        self.allocate(class, length as u32, Heap::allocate)
    }

    /// Like [`new_array`](Self::new_array), for a length that the program chose.
    pub(crate) fn new_array_checked(&mut self, class: ClassRef, length: i32) -> Result<Ref, Throw> {
        let negative = |_| Throw::new("java.lang.NegativeArraySizeException", length.to_string());
        self.new_array(class, length.try_into().map_err(negative)?)
    }

    /// An instance or an array that class metadata will point to.
    pub(crate) fn new_tenured(&mut self, class: ClassRef, length: usize) -> Result<Ref, Throw> {
        self.allocate(class, length as u32, Heap::allocate_tenured)
    }

    pub(crate) fn collect(&mut self, kind: CollectionKind, cause: Cause) {
        let (heap, mut roots) = self.heap_and_roots();
        heap.collect(kind, cause, &mut roots);
        self.after_collections();
    }

    #[inline(always)]
    fn allocate(&mut self, class: ClassRef, length: u32, place: Placement) -> Result<Ref, Throw> {
        if self.is_out_of_memory {
            return self
                .heap
                .allocate_without_collecting(class.id, length)
                .ok_or(Throw::OutOfMemory);
        }
        loop {
            if self.allocation_sites.is_some() {
                self.note_allocation_site(class);
            }
            let collections = self.heap.collection_count();
            let (heap, mut roots) = self.heap_and_roots();
            let outcome = place(heap, class.id, length, &mut roots);
            if collections != self.heap.collection_count() || self.heap.has_events() {
                self.after_collections();
            }
            match outcome {
                Ok(object) => return Ok(object),
                // What waits for its finalizer can be freed only after that has run.
                Err(OutOfMemory) if self.run_pending_references()? => {}
                Err(OutOfMemory) => return Err(Throw::OutOfMemory),
            }
        }
    }

    #[cold]
    fn after_collections(&mut self) {
        self.strings.sort_by_generation(&self.heap);
        self.loaders.forget_tenured(&self.heap);
        // The slow path of allocation is where the interpreter looks for a safe point.
        self.heap.force_slow_allocation(self.heap.has_pending_references());
        if self.options.heap.verify {
            self.verify_metadata();
        }
        self.report_heap_events();
    }
}

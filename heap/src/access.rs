//! Objects as the VM sees them: fields, elements, identity hashes and the write barrier.
//!
//! The safe methods check offsets and types against the object's shape, and panic on a mismatch,
//! which is a bug in the VM. The interpreter has verified its code, and uses the unchecked ones.

use std::slice;

use crate::object::{Address, Header, SLOT, Slot, Slots};
use crate::{Element, FIELDS_OFFSET, Heap, Ref, Shape, ShapeId};

/// A type that fields and elements can be read as.
///
/// # Safety
/// Every bit pattern is a value, and the type is aligned to no more than its size, which is at most
/// 8.
pub unsafe trait Primitive: Copy {}

macro_rules! primitives {
    ($($type:ty),*) => {$(
        // SAFETY: this is a plain number.
        unsafe impl Primitive for $type {}
    )*};
}
primitives!(u8, i8, u16, i16, u32, i32, u64, i64, f32, f64);

impl Heap {
    /// Stores a reference `offset` bytes into `holder`, with the write barrier. Makes no call.
    ///
    /// # Safety
    /// `holder` has a reference field or element at `offset`.
    #[inline(always)]
    pub unsafe fn store_reference(&mut self, holder: Ref, offset: usize, value: Option<Ref>) {
        // SAFETY: the caller vouches for the slot.
        self.write(unsafe { Slot::at(holder.start() + offset) }, value);
    }

    #[inline(always)]
    pub(crate) fn write(&mut self, slot: Slot, value: Option<Ref>) {
        self.memory.store(slot, value);
        let young = self.generations.young_start();
        if slot.address() < young && Address(value.map_or(0, Ref::address)) >= young {
            self.remembered.insert::<false>(slot);
        }
    }

    #[inline(always)]
    pub fn shape_id(&self, object: Ref) -> ShapeId {
        self.memory.header(object).shape()
    }

    #[inline(always)]
    pub fn shape_of(&self, object: Ref) -> &Shape {
        self.memory.shape_of(object)
    }

    /// The bytes that `object` takes, header and padding included.
    #[inline]
    pub fn size_of(&self, object: Ref) -> usize {
        self.memory.size(object, self.shape_of(object))
    }

    /// How many young collections have copied `object` to a Survivor, up to 15.
    pub fn age_of(&self, object: Ref) -> u8 {
        self.memory.header(object).age()
    }

    /// A non-negative number that stays with `object` wherever it moves, and is the same in every
    /// run.
    #[inline]
    pub fn identity_hash(&mut self, object: Ref) -> i32 {
        let mut header = self.memory.header(object);
        if header.hash_serial() == 0 {
            self.last_hash_serial = self.last_hash_serial % Header::MAX_HASH_SERIAL + 1;
            header = header.with_hash_serial(self.last_hash_serial);
            self.memory.set_header(object, header);
        }
        spread(header.hash_serial())
    }

    #[inline]
    pub fn field<T: Primitive>(&self, object: Ref, offset: usize) -> T {
        // SAFETY: the field is aligned and inside the object.
        unsafe { self.primitive_field::<T>(object, offset).read() }
    }

    #[inline]
    pub fn set_field<T: Primitive>(&mut self, object: Ref, offset: usize, value: T) {
        // SAFETY: the field is aligned, inside the object, and overlaps no reference.
        unsafe { self.primitive_field::<T>(object, offset).write(value) }
    }

    #[inline]
    pub fn reference_field(&self, object: Ref, offset: usize) -> Option<Ref> {
        self.memory.load(self.field_slot(object, offset))
    }

    #[inline]
    pub fn set_reference_field(&mut self, object: Ref, offset: usize, value: Option<Ref>) {
        self.write(self.field_slot(object, offset), value);
    }

    /// The number of elements of an array; zero for an instance.
    #[inline]
    pub fn length(&self, array: Ref) -> usize {
        self.memory.length(array, self.shape_of(array)) as usize
    }

    /// The elements of an array of primitives that are as large as `T`.
    #[inline]
    pub fn elements<T: Primitive>(&self, array: Ref) -> &[T] {
        // SAFETY: the array has these elements, and nothing moves while the heap is borrowed.
        unsafe { &*self.primitive_elements(array) }
    }

    #[inline]
    pub fn elements_mut<T: Primitive>(&mut self, array: Ref) -> &mut [T] {
        // SAFETY: as for `elements`, and the borrow is exclusive.
        unsafe { &mut *self.primitive_elements(array) }
    }

    /// The elements of an array of references.
    #[inline]
    pub fn references(&self, array: Ref) -> &[Option<Ref>] {
        let first = self.element_address(array, Element::Reference, 0, 0);
        // SAFETY: the array has these elements, and nothing moves while the heap is borrowed.
        unsafe { slice::from_raw_parts(self.memory.pointer(first), self.length(array)) }
    }

    #[inline]
    pub fn set_element(&mut self, array: Ref, index: usize, value: Option<Ref>) {
        let address = self.element_address(array, Element::Reference, index, 1);
        // SAFETY: the array has a reference there.
        self.write(unsafe { Slot::at(address) }, value);
    }

    /// Copies `count` elements between arrays of one kind, or within one array, with the write
    /// barrier.
    #[inline]
    pub fn copy_elements(
        &mut self,
        source: Ref,
        source_index: usize,
        target: Ref,
        target_index: usize,
        count: usize,
    ) {
        let element = self.shape_of(source).element().expect("the source is an array");
        let from = self.element_address(source, element, source_index, count);
        let to = self.element_address(target, element, target_index, count);
        // SAFETY: both arrays have `count` elements of one kind there.
        unsafe { self.memory.move_bytes(from..from + count * element.size(), to) };
        if element == Element::Reference && !self.generations.is_young(target) {
            // SAFETY: those elements are references.
            unsafe { Slots::at(to, count) }.for_each(|slot| self.remember_if_young(slot));
        }
    }

    /// Gives `target` the fields or elements of `source`, as `clone` does. They have one shape and
    /// length.
    pub fn copy_contents(&mut self, source: Ref, target: Ref) {
        let size = self.size_of(source);
        let are_alike = self.shape_id(source) == self.shape_id(target)
            && self.length(source) == self.length(target);
        assert!(are_alike && source != target, "the objects are distinct and alike");
        // SAFETY: as just checked.
        unsafe { self.memory.copy_body(source, target, size) };
        if !self.generations.is_young(target) {
            self.remember_young_references(target);
        }
    }

    /// Tells `visit` the offset and the target of each reference in `object` that is not null, in
    /// no particular order. That includes the referent of a reference object, which
    /// [`Shape::strength`] tells apart.
    pub fn for_each_reference(&self, object: Ref, mut visit: impl FnMut(usize, Ref)) {
        self.memory.for_each_slot(object, self.shape_of(object), |slot| {
            if let Some(target) = self.memory.load(slot) {
                visit(slot.address() - object.start(), target);
            }
        });
    }

    /// Runs the write barrier for every slot of a tenured object.
    pub(crate) fn remember_young_references(&self, object: Ref) {
        self.memory
            .for_each_slot(object, self.shape_of(object), |slot| self.remember_if_young(slot));
    }

    #[inline(always)]
    fn remember_if_young(&self, slot: Slot) {
        if self.memory.load(slot).is_some_and(|value| self.generations.is_young(value)) {
            self.remembered.insert::<false>(slot);
        }
    }

    #[inline]
    fn field_slot(&self, object: Ref, offset: usize) -> Slot {
        assert!(
            self.shape_of(object).has_reference_at(offset),
            "no reference field at offset {offset}"
        );
        // SAFETY: as just checked.
        unsafe { Slot::at(object.start() + offset) }
    }

    #[inline]
    fn primitive_field<T>(&self, object: Ref, offset: usize) -> *mut T {
        let shape = self.shape_of(object);
        let is_reference = |byte: usize| shape.has_reference_at(byte - byte % SLOT);
        let is_primitive = shape.element().is_none()
            && (FIELDS_OFFSET..shape.instance_size()).contains(&offset)
            && offset.is_multiple_of(size_of::<T>())
            && !is_reference(offset)
            && !is_reference(offset + size_of::<T>() - 1);
        assert!(is_primitive, "no primitive field of that size at offset {offset}");
        self.memory.pointer(object.start() + offset)
    }

    #[inline]
    fn primitive_elements<T>(&self, array: Ref) -> *mut [T] {
        let element = match size_of::<T>() {
            1 => Element::Bits8,
            2 => Element::Bits16,
            4 => Element::Bits32,
            _ => Element::Bits64,
        };
        let first = self.element_address(array, element, 0, 0);
        std::ptr::slice_from_raw_parts_mut(self.memory.pointer(first), self.length(array))
    }

    /// Where `count` elements start, once it is certain that `array` has them.
    #[inline]
    fn element_address(&self, array: Ref, element: Element, index: usize, count: usize) -> Address {
        assert!(self.shape_of(array).element() == Some(element), "not an array of {element:?}");
        assert!(
            index.saturating_add(count) <= self.length(array),
            "index {index} is out of bounds"
        );
        array.start() + element.first_offset() + index * element.size()
    }
}

/// Scatters serial numbers over 31 bits. Each step can be undone, so distinct serials get distinct
/// hashes.
fn spread(serial: u32) -> i32 {
    const MASK: u32 = i32::MAX as u32;
    let mixed = serial.wrapping_mul(0x9E37_79B1) & MASK;
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) & MASK;
    (mixed ^ mixed >> 13) as i32
}

//! Reading and writing objects. Every pointer into the heap is made here.
//!
//! Methods that take a [`Ref`] or a [`Slot`] are safe, since those types vouch for what they point
//! at. Methods that take a bare [`Address`] are not.

use std::ops::Range;
use std::ptr::{self, NonNull};
use std::slice;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cache::{prefetch, stream};
use super::{
    Address, Element, Header, Kind, LENGTH_OFFSET, Ref, Shape, ShapeId, Slot, Slots, WORD,
};

/// The two bases that references and shape ids count from.
#[derive(Clone, Copy)]
pub(crate) struct Memory {
    heap: NonNull<u8>,
    class_space: NonNull<u8>,
}

// SAFETY: only a collection's workers share it, while the program waits. They claim an object
// atomically before they write to it, and only read shapes.
unsafe impl Send for Memory {}
// SAFETY: as above.
unsafe impl Sync for Memory {}

/// As a shape, a reference or a length, this is far out of range, so a stale reference fails at
/// once.
const POISON: u8 = 0xDB;

impl Memory {
    /// # Safety
    /// Both ranges outlive the result and its copies.
    pub unsafe fn new(heap: NonNull<u8>, class_space: NonNull<u8>) -> Self {
        Self { heap, class_space }
    }

    #[inline(always)]
    pub fn base(self) -> NonNull<u8> {
        self.heap
    }

    #[inline(always)]
    pub fn pointer<T>(self, address: Address) -> *mut T {
        self.heap.as_ptr().wrapping_add(address.0).cast()
    }

    #[inline(always)]
    pub fn shape<'a>(self, id: ShapeId) -> &'a Shape {
        // SAFETY: whoever made the id promised a shape there, for as long as it has instances.
        unsafe { self.class_space.add(id.raw() as usize).cast().as_ref() }
    }

    #[inline(always)]
    pub fn shape_of<'a>(self, object: Ref) -> &'a Shape {
        self.shape(self.header(object).shape())
    }

    #[inline(always)]
    pub fn header(self, object: Ref) -> Header {
        Header::from_bits(self.header_word(object).load(Relaxed))
    }

    #[inline(always)]
    pub fn set_header(self, object: Ref, header: Header) {
        self.header_word(object).store(header.to_bits(), Relaxed);
    }

    /// Replaces the header unless another thread already has, in which case it returns that
    /// thread's.
    #[inline(always)]
    pub fn exchange_header(self, object: Ref, old: Header, new: Header) -> Result<(), Header> {
        let outcome = self.header_word(object).compare_exchange(
            old.to_bits(),
            new.to_bits(),
            Relaxed,
            Relaxed,
        );
        outcome.map(drop).map_err(Header::from_bits)
    }

    #[inline(always)]
    fn header_word<'a>(self, object: Ref) -> &'a AtomicU64 {
        // SAFETY: every object starts with an aligned word.
        unsafe { AtomicU64::from_ptr(self.pointer(object.start())) }
    }

    /// The number of elements of `object`, whose shape is `shape`; zero for an instance.
    #[inline(always)]
    pub fn length(self, object: Ref, shape: &Shape) -> u32 {
        // SAFETY: every array has a length.
        shape
            .element()
            .map_or(0, |_| unsafe { self.pointer::<u32>(object.start() + LENGTH_OFFSET).read() })
    }

    /// The bytes that `object`, whose shape is `shape`, takes.
    #[inline(always)]
    pub fn size(self, object: Ref, shape: &Shape) -> usize {
        shape.size(self.length(object, shape))
    }

    #[inline(always)]
    pub fn load(self, slot: Slot) -> Option<Ref> {
        // SAFETY: a slot holds null or a good reference.
        unsafe { self.pointer::<Option<Ref>>(slot.address()).read() }
    }

    /// Stores with no write barrier.
    #[inline(always)]
    pub fn store(self, slot: Slot, value: Option<Ref>) {
        // SAFETY: a slot is four aligned bytes of an object.
        unsafe { self.pointer::<Option<Ref>>(slot.address()).write(value) }
    }

    /// Visits every slot of `object`, whose shape is `shape`, mostly from last to first.
    #[inline(always)]
    pub fn for_each_slot(self, object: Ref, shape: &Shape, mut visit: impl FnMut(Slot)) {
        for slot in shape.near_slots(object) {
            visit(slot);
        }
        if shape.kind != Kind::Plain {
            for &offset in shape.far_references {
                // SAFETY: the shape says that a reference lies there.
                visit(unsafe { Slot::at(object.start() + offset as usize) });
            }
            for slot in self.element_slots(object, shape).rev() {
                visit(slot);
            }
        }
    }

    /// The elements of `object`, whose shape is `shape`, if they are references; otherwise none.
    #[inline(always)]
    pub fn element_slots(self, object: Ref, shape: &Shape) -> Slots {
        let count = if shape.element() == Some(Element::Reference) {
            self.length(object, shape)
        } else {
            0
        };
        // SAFETY: the array has that many references.
        unsafe { Slots::at(object.start() + Element::Reference.first_offset(), count as usize) }
    }

    /// Drops from the front of `slots` most of a run that holds only nulls and objects below `bound`.
    /// Large arrays have long such runs, which this passes a vector at a time.
    #[inline]
    pub fn skip_below(self, slots: &mut Slots, bound: Address) {
        const GROUP: usize = 16;
        let bound = u32::try_from(bound.0 / WORD).unwrap_or(u32::MAX);
        // SAFETY: the slots are elements of one array, and only their holder writes to them.
        let targets = unsafe { slice::from_raw_parts(self.pointer(slots.start()), slots.len()) };
        let is_below =
            |group: &[u32; GROUP]| group.iter().fold(true, |all, &it| all & (it < bound));
        let groups = targets.as_chunks().0.iter().take_while(|group| is_below(group)).count();
        slots.take_front(groups * GROUP);
    }

    /// Makes an object of zeroed memory.
    ///
    /// # Safety
    /// The memory at `start` is committed, zero, unused, and as large as the shape and length need.
    #[inline(always)]
    pub unsafe fn create(self, start: Address, shape: ShapeId, length: Option<u32>) -> Ref {
        // SAFETY: the caller vouches for the memory.
        unsafe {
            self.pointer::<Header>(start).write(Header::new(shape));
            if let Some(length) = length {
                self.pointer::<u32>(start + LENGTH_OFFSET).write(length);
            }
            Ref::at(start)
        }
    }

    /// Copies all but the header. Most objects are a few words, for which two moves that may
    /// overlap are far cheaper than a call or a loop.
    ///
    /// # Safety
    /// The objects are distinct, and `size` bytes each.
    #[inline(always)]
    pub unsafe fn copy_body(self, from: Ref, to: Ref, size: usize) {
        #[inline(always)]
        unsafe fn copy_ends<const BYTES: usize>(from: *const u8, to: *mut u8, size: usize) {
            // SAFETY: `size` is at least `BYTES`, so both moves stay within the bodies.
            unsafe {
                ptr::copy_nonoverlapping(from, to, BYTES);
                ptr::copy_nonoverlapping(from.add(size - BYTES), to.add(size - BYTES), BYTES);
            }
        }
        let (from, to, size) =
            (self.pointer(from.start() + WORD), self.pointer(to.start() + WORD), size - WORD);
        // SAFETY: the caller vouches for both bodies, and each arm's moves are no longer than
        // `size`.
        unsafe {
            match size {
                8..=16 => copy_ends::<8>(from, to, size),
                17..=32 => copy_ends::<16>(from, to, size),
                33..=64 => copy_ends::<32>(from, to, size),
                _ => ptr::copy_nonoverlapping(from, to, size),
            }
        }
    }

    /// # Safety
    /// Both ranges are committed, and the destination holds nothing that is needed. They may
    /// overlap.
    #[inline(always)]
    pub unsafe fn move_bytes(self, from: Range<Address>, to: Address) {
        // SAFETY: the caller vouches for both ranges.
        unsafe {
            ptr::copy(self.pointer::<u8>(from.start), self.pointer(to), from.end - from.start)
        }
    }

    /// Like [`move_bytes`](Self::move_bytes), for more bytes in all than the cache would keep.
    ///
    /// # Safety
    /// As there, but nothing may overlap.
    pub unsafe fn stream_bytes(self, moves: &[(Range<Address>, Address)]) {
        let run = |(from, to): &(Range<Address>, Address)| {
            (self.pointer::<u8>(from.start).cast_const(), self.pointer(*to), from.end - from.start)
        };
        // SAFETY: the caller vouches for the ranges.
        unsafe { stream(moves.iter().map(run)) }
    }

    /// # Safety
    /// `range` is committed and holds no live object.
    #[inline]
    pub unsafe fn zero(self, range: Range<Address>) {
        // SAFETY: the caller vouches for the range.
        unsafe { self.pointer::<u8>(range.start).write_bytes(0, range.end - range.start) }
    }

    /// # Safety
    /// `range` is committed and holds no live object.
    pub unsafe fn poison(self, range: Range<Address>) {
        // SAFETY: the caller vouches for the range.
        unsafe { self.pointer::<u8>(range.start).write_bytes(POISON, range.end - range.start) }
    }

    /// Marks a gap, so that [`objects`](Self::objects) steps over it.
    ///
    /// # Safety
    /// `gap` is committed and holds no live object.
    pub unsafe fn fill(self, gap: Range<Address>) {
        if !gap.is_empty() {
            // SAFETY: the caller vouches for the gap, which is at least a word.
            unsafe { self.pointer::<Header>(gap.start).write(Header::filler(gap.end - gap.start)) }
        }
    }

    /// The objects of `range` in order. Each is measured only when the next is asked for, so the
    /// verifier can look at a header before it is trusted.
    ///
    /// # Safety
    /// Objects and fillers cover `range` exactly, for as long as the walk lasts.
    pub unsafe fn objects(self, range: Range<Address>) -> impl Iterator<Item = Ref> {
        let first_from = move |mut address: Address| {
            while address < range.end {
                // SAFETY: an object or a filler starts here, and both have a header.
                let object = unsafe { Ref::at(address) };
                match self.header(object).filler_size() {
                    Some(size) => address += size.max(WORD),
                    None => return Some(object),
                }
            }
            None
        };
        let mut previous: Option<Ref> = None;
        std::iter::from_fn(move || {
            let end =
                previous.map(|object| object.start() + self.size(object, self.shape_of(object)));
            previous = Some(first_from(end.unwrap_or(range.start))?);
            previous
        })
    }

    #[inline(always)]
    pub fn prefetch(self, address: Address) {
        prefetch(self.pointer::<u8>(address));
    }

    /// Fetches the first few words of `object`, which often straddle two cache lines.
    #[inline(always)]
    pub fn prefetch_object(self, object: Ref) {
        self.prefetch(object.start());
        self.prefetch(object.start() + 3 * WORD);
    }
}

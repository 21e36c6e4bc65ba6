//! Side tables: arrays with an entry for every so many bytes of the heap.
//!
//! A table covers the whole reservation, but costs memory only where it has been written.

use std::marker::PhantomData;
use std::ops::{Deref, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::Zeroable;
use demi_memory::{Error, HUGE_PAGE_SIZE, Reservation};

use super::GRANULE;
use crate::Ref;
use crate::object::{Address, Slot};

/// An entry for every `SPAN` bytes of the heap, all zero at first.
pub(crate) struct Table<T, const SPAN: usize> {
    reservation: Reservation,
    len: usize,
    entries: PhantomData<T>,
}

/// Something that is known to lie in the heap.
pub(crate) trait InHeap: Copy {
    fn place(self) -> Address;
}

impl InHeap for Ref {
    #[inline(always)]
    fn place(self) -> Address {
        self.start()
    }
}

impl InHeap for Slot {
    #[inline(always)]
    fn place(self) -> Address {
        self.address()
    }
}

impl<T: Zeroable, const SPAN: usize> Table<T, SPAN> {
    pub fn new(heap_end: Address) -> Result<Self, Error> {
        // The top of a full space is the heap's end, so the granule that starts there is covered
        // too.
        let len = (heap_end + GRANULE).0 / SPAN;
        let reservation = Reservation::new(len * size_of::<T>(), HUGE_PAGE_SIZE)?;
        reservation.commit(0..reservation.size())?;
        Ok(Self { reservation, len, entries: PhantomData })
    }

    #[inline(always)]
    pub fn at(&self, address: Address) -> &T {
        &self[address.0 / SPAN]
    }

    /// The entry for an object or a slot. It needs no check, so the write barrier makes no call.
    #[inline(always)]
    pub fn of(&self, place: impl InHeap) -> &T {
        // SAFETY: the place lies below the end of the heap, which the table covers.
        unsafe { self.get_unchecked(place.place().0 / SPAN) }
    }

    /// Has the system back the entries for `range` now, on huge pages.
    pub fn populate(&self, range: &Range<Address>) {
        let [start, end] =
            [range.start, range.end].map(|address| address.0 / SPAN * size_of::<T>());
        let end = end.next_multiple_of(HUGE_PAGE_SIZE).min(self.reservation.size());
        let pages = start - start % HUGE_PAGE_SIZE..end;
        self.reservation.advise_huge_pages(pages.clone());
        self.reservation.populate(pages);
    }

    /// Gives the pages back, once every entry is zero or no longer matters.
    pub fn release(&mut self) {
        self.reservation.release(0..self.reservation.size());
    }
}

impl<T: Zeroable, const SPAN: usize> Deref for Table<T, SPAN> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: this many entries are committed, and they start as zeros.
        unsafe { std::slice::from_raw_parts(self.reservation.base().as_ptr().cast(), self.len) }
    }
}

/// A table whose entries are 64 bits, each for 1/64 of the span.
pub(crate) type Bitmap<const SPAN: usize> = Table<AtomicU64, SPAN>;

impl<const SPAN: usize> Bitmap<SPAN> {
    /// Which bit of its entry stands for `address`.
    #[inline(always)]
    pub fn bit_index(address: Address) -> usize {
        address.0 % SPAN / (SPAN / 64)
    }

    #[inline(always)]
    pub fn contains(&self, place: impl InHeap) -> bool {
        self.of(place).load(Relaxed) >> Self::bit_index(place.place()) & 1 != 0
    }
}

/// Sets `bits` in `entry`. A thread that works alone spares itself the atomic instruction.
#[inline(always)]
pub(crate) fn set_bits<const SHARED: bool>(entry: &AtomicU64, bits: u64) {
    if SHARED {
        entry.fetch_or(bits, Relaxed);
    } else {
        entry.store(entry.load(Relaxed) | bits, Relaxed);
    }
}

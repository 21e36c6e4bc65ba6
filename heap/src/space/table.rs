//! Side tables: arrays with an entry for every so many bytes of the heap.
//!
//! A table covers the whole reservation, but costs memory only where it has been written.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64, Ordering::Relaxed};

use demi_memory::{Error, HUGE_PAGE_SIZE, Reservation};

use crate::object::Address;

/// An entry for every `SPAN` bytes of the heap, all zero at first.
pub(crate) struct Table<T, const SPAN: usize> {
    reservation: Reservation,
    /// The index of the entry for the heap's end.
    last: usize,
    entries: PhantomData<T>,
}

/// # Safety
/// All zeros is a value, and the type has interior mutability.
pub(crate) unsafe trait Entry {}
// SAFETY: an atomic integer.
unsafe impl Entry for AtomicU8 {}
// SAFETY: an atomic integer.
unsafe impl Entry for AtomicU32 {}
// SAFETY: an atomic integer.
unsafe impl Entry for AtomicU64 {}

impl<T: Entry, const SPAN: usize> Table<T, SPAN> {
    pub fn new(heap_end: Address) -> Result<Self, Error> {
        let last = heap_end.0 / SPAN;
        let reservation = Reservation::new((last + 1) * size_of::<T>(), HUGE_PAGE_SIZE)?;
        reservation.commit(0..reservation.size())?;
        Ok(Self { reservation, last, entries: PhantomData })
    }

    /// The entry that covers `address`. It never panics, since the write barrier must make no call:
    /// an address beyond the heap gets the last entry.
    #[inline(always)]
    pub fn at(&self, address: Address) -> &T {
        // SAFETY: the index is at most `last`.
        unsafe { self.get_unchecked((address.0 / SPAN).min(self.last)) }
    }

    pub fn use_huge_pages(&self) {
        self.reservation.advise_huge_pages(0..self.reservation.size());
    }

    /// Gives the pages back, once every entry is zero or no longer matters.
    pub fn release(&mut self) {
        self.reservation.release(0..self.reservation.size());
    }
}

impl<T: Entry, const SPAN: usize> Deref for Table<T, SPAN> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: this many entries are committed, and they start as zeros.
        unsafe {
            std::slice::from_raw_parts(self.reservation.base().as_ptr().cast(), self.last + 1)
        }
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
    pub fn contains(&self, address: Address) -> bool {
        self.at(address).load(Relaxed) >> Self::bit_index(address) & 1 != 0
    }

    /// Sets `bits` in the entry for `address`, and returns what it was. A thread that works alone
    /// spares itself the atomic instruction.
    #[inline(always)]
    pub fn set<const SHARED: bool>(&self, address: Address, bits: u64) -> u64 {
        let entry = self.at(address);
        if SHARED {
            return entry.fetch_or(bits, Relaxed);
        }
        let old = entry.load(Relaxed);
        entry.store(old | bits, Relaxed);
        old
    }
}

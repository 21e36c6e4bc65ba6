//! Places in the heap: any byte, an object, and a reference field.

use std::fmt;
use std::num::NonZeroU32;
use std::ops::{Add, AddAssign, Sub};

use super::{SLOT, WORD};

/// An object: its distance from [`Heap::base`](crate::Heap::base) in 8-byte words. Null is `None`.
///
/// It is good until the next collection; [`Roots`](crate::Roots) carries references across one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Ref(NonZeroU32);

impl Ref {
    /// The reference with these bits, or `None` for zero.
    ///
    /// # Safety
    /// `raw` is zero, or the bits of a reference that is still good.
    #[inline(always)]
    pub unsafe fn from_raw(raw: u32) -> Option<Self> {
        NonZeroU32::new(raw).map(Self)
    }

    /// The bits, as a field holds them.
    #[inline(always)]
    pub fn raw(self) -> u32 {
        self.0.get()
    }

    /// The bits of a reference that may be null.
    #[inline(always)]
    pub fn raw_or_zero(reference: Option<Self>) -> u32 {
        reference.map_or(0, Self::raw)
    }

    /// The distance from the heap's base in bytes, which is the same in every run.
    #[inline(always)]
    pub fn address(self) -> usize {
        self.raw() as usize * WORD
    }

    /// # Safety
    /// An object starts at `address`, or will before the reference is followed.
    #[inline(always)]
    pub(crate) unsafe fn at(address: Address) -> Self {
        // SAFETY: no object lies at the heap's base, and none beyond 32 bits of words.
        Self(unsafe { NonZeroU32::new_unchecked((address.0 / WORD) as u32) })
    }

    #[inline(always)]
    pub(crate) fn start(self) -> Address {
        Address(self.address())
    }
}

impl fmt::Debug for Ref {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.start().fmt(formatter)
    }
}

/// A distance from the heap's base in bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address(pub usize);

impl Add<usize> for Address {
    type Output = Self;

    #[inline(always)]
    fn add(self, bytes: usize) -> Self {
        Self(self.0 + bytes)
    }
}

impl AddAssign<usize> for Address {
    #[inline(always)]
    fn add_assign(&mut self, bytes: usize) {
        self.0 += bytes;
    }
}

impl Sub<usize> for Address {
    type Output = Self;

    #[inline(always)]
    fn sub(self, bytes: usize) -> Self {
        Self(self.0 - bytes)
    }
}

impl Sub for Address {
    type Output = usize;

    #[inline(always)]
    fn sub(self, lower: Self) -> usize {
        self.0 - lower.0
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:#x}", self.0)
    }
}

/// A field or an element that holds a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(Address);

impl Slot {
    /// # Safety
    /// An object has a reference at `address`.
    #[inline(always)]
    pub unsafe fn at(address: Address) -> Self {
        Self(address)
    }

    #[inline(always)]
    pub fn address(self) -> Address {
        self.0
    }
}

/// Consecutive elements of an array of references.
#[derive(Clone, Debug)]
pub(crate) struct Slots {
    start: Address,
    end: Address,
}

impl Slots {
    /// # Safety
    /// An array has `count` references from `start` on.
    #[inline(always)]
    pub unsafe fn at(start: Address, count: usize) -> Self {
        Self { start, end: start + count * SLOT }
    }

    #[inline(always)]
    pub fn start(&self) -> Address {
        self.start
    }

    /// Removes and returns the first `count` slots, or all if there are fewer.
    #[inline(always)]
    pub fn take_front(&mut self, count: usize) -> Self {
        let front = Self { start: self.start, end: self.end.min(self.start + count * SLOT) };
        self.start = front.end;
        front
    }
}

impl Iterator for Slots {
    type Item = Slot;

    #[inline(always)]
    fn next(&mut self) -> Option<Slot> {
        (self.start < self.end).then(|| {
            self.start += SLOT;
            Slot(self.start - SLOT)
        })
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = (self.end - self.start) / SLOT;
        (count, Some(count))
    }
}

impl DoubleEndedIterator for Slots {
    #[inline(always)]
    fn next_back(&mut self) -> Option<Slot> {
        (self.start < self.end).then(|| {
            self.end = self.end - SLOT;
            Slot(self.end)
        })
    }
}

impl ExactSizeIterator for Slots {}

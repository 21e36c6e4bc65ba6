//! The spaces that a young collection copies into, which workers share by taking a buffer at a
//! time.
//!
//! A worker that needs a new buffer first hands back the rest of its old one, which succeeds unless
//! another has taken a buffer since. So one thread leaves no gaps, and places every object exactly
//! where plain bump allocation would.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::object::{Address, Memory};
use crate::space::Space;

const BUFFER_SIZE: usize = 32 << 10;
/// A buffer with more than this left is kept, and an object too large for it is placed by itself.
const MOST_WASTE: usize = 512;

pub(super) struct Destination {
    top: AtomicUsize,
    end: Address,
}

/// One worker's part of a [`Destination`].
pub(super) struct Buffer {
    space: Space,
    /// No larger object can fit. It spares a full Survivor from being asked again for every object.
    largest_possible: usize,
}

impl Destination {
    pub fn new(space: Space) -> Self {
        Self { top: AtomicUsize::new(space.top.0), end: space.end }
    }

    pub fn top(&self) -> Address {
        Address(self.top.load(Relaxed))
    }

    /// Takes `wanted` bytes, or whatever is left if that is at least `needed`.
    fn claim(&self, needed: usize, wanted: usize) -> Option<Space> {
        let end_from = |top: usize| (top + wanted).min(self.end.0);
        let start = self.top.try_update(Relaxed, Relaxed, |top| {
            (top + needed <= self.end.0).then(|| end_from(top))
        });
        start.ok().map(|start| Space {
            start: Address(start),
            top: Address(start),
            end: Address(end_from(start)),
        })
    }
}

impl Buffer {
    pub fn new() -> Self {
        Self { space: Space::default(), largest_possible: usize::MAX }
    }

    #[inline(always)]
    pub fn claim(
        &mut self,
        size: usize,
        destination: &Destination,
        memory: Memory,
    ) -> Option<Address> {
        match self.space.claim(size) {
            None if size <= self.largest_possible => self.refill(size, destination, memory),
            outcome => outcome,
        }
    }

    #[cold]
    fn refill(
        &mut self,
        size: usize,
        destination: &Destination,
        memory: Memory,
    ) -> Option<Address> {
        self.hand_back(destination);
        let is_kept = self.space.free() > MOST_WASTE;
        let Some(mut space) =
            destination.claim(size, if is_kept { size } else { size.max(BUFFER_SIZE) })
        else {
            self.largest_possible = destination.end - destination.top();
            return None;
        };
        let start = space.claim(size);
        if !is_kept {
            self.retire(destination, memory);
            self.space = space;
        }
        start
    }

    /// Gives up the latest claim, because another worker copied the object first.
    #[cold]
    pub fn undo(&mut self, start: Address, size: usize, memory: Memory) {
        if start + size == self.space.top {
            self.space.top = start;
        } else {
            // SAFETY: the memory was claimed and never used.
            unsafe { memory.fill(start..start + size) };
        }
    }

    /// Leaves the unused rest so that the space can be walked.
    pub fn retire(&mut self, destination: &Destination, memory: Memory) {
        self.hand_back(destination);
        // SAFETY: the rest belongs to this buffer, and was never used.
        unsafe { memory.fill(self.space.top..self.space.end) };
        self.space = Space::default();
    }

    fn hand_back(&mut self, destination: &Destination) {
        if destination
            .top
            .compare_exchange(self.space.end.0, self.space.top.0, Relaxed, Relaxed)
            .is_ok()
        {
            self.space.end = self.space.top;
        }
    }
}

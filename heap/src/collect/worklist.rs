//! What a worker has yet to trace, arranged so that it seldom waits for memory.
//!
//! An object near the one being scanned is as good as in the cache, so it goes into the [`Hand`]
//! and is visited at once, depth first. A far one would be a cache miss, so it waits in the
//! [`Worklist`]. When the hand is empty it takes a batch from there and prefetches them all, and
//! their misses overlap.

use std::mem::MaybeUninit;

use crate::Ref;
use crate::object::Slots;
use crate::space::GRANULE;

/// How many far items are prefetched together.
pub(super) const BATCH: usize = 64;
/// A worklist with fewer items than this is probably one list, which cannot be shared.
const WORTH_SHARING: usize = 4;

pub(super) struct Worklist<Item, Chore> {
    pub items: Vec<Item>,
    pub chores: Vec<Chore>,
}

/// A long stretch of work, such as a large array, that is turned into items a batch at a time.
pub(super) trait Chore: Send + Sized {
    /// Removes and returns about half, unless it is too short to be worth it.
    fn split(&mut self) -> Option<Self>;
}

/// A small stack in its user's frame, so that its length can stay in a register.
pub(super) struct Hand<'a, Item> {
    places: &'a mut [MaybeUninit<Item>],
    len: usize,
}

/// Whether two objects start in the same granule.
#[inline(always)]
pub(super) fn are_near(first: Ref, second: Ref) -> bool {
    first.address() ^ second.address() < GRANULE
}

impl<Item, C: Chore> Worklist<Item, C> {
    pub fn new() -> Self {
        Self { items: Vec::new(), chores: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.chores.is_empty()
    }

    /// Removes the newest items.
    #[inline(always)]
    pub fn take_batch(&mut self) -> impl Iterator<Item = Item> {
        self.items.drain(self.items.len().saturating_sub(BATCH)..)
    }

    /// Removes and returns half, if that is worth another thread's while.
    pub fn split(&mut self) -> Option<Self> {
        let mut half = Self::new();
        if self.chores.len() > 1 {
            half.chores.extend(self.chores.drain(..self.chores.len() / 2));
        } else if let Some(part) = self.chores.first_mut().and_then(C::split) {
            half.chores.push(part);
        } else if self.items.len() >= WORTH_SHARING {
            // Every second item, since in a tree the oldest alone is half of the work.
            let mut is_given = false;
            half.items.extend(self.items.extract_if(.., |_| {
                is_given = !is_given;
                is_given
            }));
        }
        (!half.is_empty()).then_some(half)
    }
}

impl Chore for Slots {
    fn split(&mut self) -> Option<Self> {
        (self.len() >= 2 * BATCH).then(|| self.take_front(self.len() / 2))
    }
}

impl<'a, Item: Copy> Hand<'a, Item> {
    /// Room for a hand: a batch, and the near objects that it leads to.
    #[inline(always)]
    pub fn places() -> [MaybeUninit<Item>; 4 * BATCH] {
        [MaybeUninit::uninit(); 4 * BATCH]
    }

    #[inline(always)]
    pub fn new(places: &'a mut [MaybeUninit<Item>]) -> Self {
        Self { places, len: 0 }
    }

    /// A hand that is always full, for callers that leave everything to the worklist.
    #[inline(always)]
    pub fn none() -> Self {
        Self::new(&mut [])
    }

    /// Returns false if the hand is full.
    #[inline(always)]
    pub fn push(&mut self, item: Item) -> bool {
        self.push_if(true, item)
    }

    /// Makes no branch on `is_wanted`, which is often unpredictable.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, item: Item) -> bool {
        let Some(place) = self.places.get_mut(self.len) else { return false };
        place.write(item);
        self.len += usize::from(is_wanted);
        true
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Item> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: every place below the old length has been written.
        Some(unsafe { self.places.get_unchecked(self.len).assume_init() })
    }

    #[inline(always)]
    pub fn into_items(self) -> &'a [Item] {
        // SAFETY: every place below the length has been written.
        unsafe { self.places[..self.len].assume_init_ref() }
    }
}

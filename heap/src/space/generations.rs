//! The four spaces, laid out in the two adjoining virtual spaces.
//!
//! ```text
//!  | Tenured |  ...  | Eden                  | lower Survivor | upper Survivor |
//! ```
//!
//! The young generation grows and shrinks at Eden's low end, so its size can change whenever Eden
//! is empty, without moving what a Survivor holds.

use std::ops::Range;
use std::ptr::NonNull;

use demi_memory::Error;

use super::adjoining::AdjoiningSpaces;
use super::{BOTTOM, GRANULE, SMALLEST_YOUNG, round_down, round_up};
use crate::object::Address;
use crate::{Ref, SpaceUsage, Usage};

/// Tenured grows by at least this much, and smaller changes after a full collection are skipped.
pub(crate) const SMALLEST_RESIZE: usize = 3 * GRANULE;

/// Small objects and promotions stay out of the last bytes of Tenured, so that the handler of an
/// `OutOfMemoryError` has something to work with. Each error opens half of what is left.
const RESERVE: usize = 64 << 10;

/// Committed memory that is filled from the bottom up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Space {
    pub start: Address,
    pub top: Address,
    pub end: Address,
}

/// The sizes of the generations, each a multiple of [`GRANULE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// The committed bytes of Tenured.
    pub tenured: usize,
    /// The bytes that Tenured may span.
    pub boundary: usize,
    /// The committed bytes of Eden and both Survivors.
    pub young: usize,
}

pub(crate) struct Generations {
    pub eden: Space,
    pub tenured: Space,
    /// The Survivor in use. If the Survivors have grown around its objects, it is only the part
    /// from them on.
    pub from: Space,
    pub to: Space,
    survivor_ratio: usize,
    reserve: usize,
    /// Whether the last collection was a full one that could not empty Eden.
    has_overflowed: bool,
    spaces: AdjoiningSpaces,
}

impl Generations {
    pub fn new(size: usize, layout: Layout, survivor_ratio: usize) -> Result<Self, Error> {
        let mut generations = Self {
            eden: Space::default(),
            tenured: Space::empty(BOTTOM..BOTTOM),
            from: Space::default(),
            to: Space::default(),
            survivor_ratio,
            reserve: RESERVE,
            has_overflowed: false,
            spaces: AdjoiningSpaces::new(size)?,
        };
        generations.resize(layout)?;
        Ok(generations)
    }

    pub fn base(&self) -> NonNull<u8> {
        self.spaces.base()
    }

    pub fn end(&self) -> Address {
        self.spaces.end()
    }

    /// Every young object is at or above this, and every tenured one below.
    #[inline(always)]
    pub fn young_start(&self) -> Address {
        self.eden.start
    }

    #[inline(always)]
    pub fn is_young(&self, object: Ref) -> bool {
        object.start() >= self.young_start()
    }

    pub fn layout(&self) -> Layout {
        let young = self.end() - self.spaces.high().start;
        Layout { tenured: self.tenured.capacity(), boundary: self.spaces.boundary(), young }
    }

    pub fn young_used(&self) -> usize {
        self.eden.used() + self.from.used() + self.to.used()
    }

    /// How far promotion may fill Tenured without moving the boundary.
    pub fn promotion_limit(&self) -> Address {
        BOTTOM + (self.spaces.boundary() - self.reserve)
    }

    /// The bytes that are left below that limit.
    pub fn tenured_room(&self) -> usize {
        self.promotion_limit().0.saturating_sub(self.tenured.top.0)
    }

    /// An object may use the reserve if it has nowhere else to go, or is too large to have been
    /// saved by it.
    pub fn tenured_can_take(&self, size: usize, is_essential: bool) -> bool {
        let may_use_reserve = is_essential || size > RESERVE;
        size <= if may_use_reserve {
            self.spaces.boundary() - self.tenured.used()
        } else {
            self.tenured_room()
        }
    }

    pub fn open_reserve(&mut self) {
        self.reserve /= 2;
    }

    pub fn survivor_capacity(&self) -> usize {
        self.to.capacity()
    }

    pub fn survivor_size_for(&self, young: usize) -> usize {
        survivor_size(young, self.survivor_ratio)
    }

    /// How far the young generation can shrink while Eden is empty: Eden is never smaller than a
    /// Survivor.
    pub fn smallest_young(&self) -> usize {
        if self.from.is_empty() { SMALLEST_YOUNG } else { 3 * self.survivor_capacity() }
    }

    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    /// The used part of each space, in address order.
    pub fn occupied(&self) -> [Range<Address>; 4] {
        let mut ranges =
            [self.tenured, self.eden, self.from, self.to].map(|space| space.occupied());
        ranges[2..].sort_by_key(|range| range.start);
        ranges
    }

    pub fn usage(&self) -> Usage {
        let capacity = self.survivor_capacity();
        let from_start = if self.to.end == self.end() { self.eden.end } else { self.to.end };
        Usage {
            eden: self.eden.usage(),
            from: SpaceUsage { start: from_start.0, used: self.from.used(), capacity },
            to: self.to.usage(),
            tenured: self.tenured.usage(),
            boundary: self.spaces.boundary(),
            reserved: self.spaces.size(),
        }
    }

    /// Takes `size` bytes of Tenured, committing more if need be.
    pub fn claim_tenured(&mut self, size: usize, is_essential: bool) -> Option<Address> {
        if !self.tenured_can_take(size, is_essential) {
            return None;
        }
        if size > self.tenured.free() {
            self.grow_tenured(round_up(size).max(SMALLEST_RESIZE));
        }
        self.tenured.claim(size)
    }

    /// Commits up to `bytes` more, as far as the boundary and the system allow.
    pub fn grow_tenured(&mut self, bytes: usize) {
        let layout = self.layout();
        self.try_resize(Layout {
            tenured: round_up(layout.tenured + bytes).min(layout.boundary),
            ..layout
        });
    }

    /// Like [`resize`](Self::resize). If the system refuses memory, the heap makes do with what it
    /// has.
    pub fn try_resize(&mut self, layout: Layout) -> bool {
        self.resize(layout).is_ok()
    }

    /// Changes the sizes. Tenured keeps its objects, and the young generation changes only if Eden
    /// is empty.
    fn resize(&mut self, layout: Layout) -> Result<(), Error> {
        let young_changes = layout.young != self.layout().young;
        assert!(layout.tenured >= self.tenured.used() && (self.eden.is_empty() || !young_changes));
        self.spaces.resize(layout.tenured, layout.boundary, layout.young)?;
        self.tenured.end = self.spaces.low().end;
        if layout.boundary - self.tenured.used() > 2 * RESERVE {
            self.reserve = RESERVE;
        }
        if young_changes {
            self.arrange_young(0);
        }
        Ok(())
    }

    /// After a young collection: Eden and the from-space are empty, and the Survivors swap roles.
    pub fn finish_young_collection(&mut self) {
        self.has_overflowed = false;
        self.from = self.to;
        self.arrange_young(0);
    }

    /// Commits everything, so that a full collection can slide objects anywhere. Returns the start
    /// of the young generation; the spaces mean nothing until
    /// [`finish_full_collection`](Self::finish_full_collection).
    pub fn commit_all(&mut self) -> Option<Address> {
        let boundary = self.spaces.boundary();
        self.spaces.resize(boundary, boundary, self.spaces.size() - boundary).ok()?;
        self.tenured.end = self.spaces.low().end;
        Some(self.spaces.high().start)
    }

    /// After a full collection, which slid objects up to `tenured_top`, and `overflow` bytes more
    /// to the start of the young generation. Objects that lie across the boundary push it up.
    pub fn finish_full_collection(&mut self, tenured_top: Address, overflow: usize) {
        if tenured_top > self.tenured.end {
            let size = round_up(tenured_top - BOTTOM);
            self.spaces
                .resize(size, size, self.spaces.size() - size)
                .expect("everything is committed already");
        }
        self.tenured = Space { top: tenured_top, ..Space::empty(self.spaces.low()) };

        self.has_overflowed = overflow > 0;
        self.from = Space::default();
        self.arrange_young(overflow);
    }

    /// Divides the young generation around what the from-space holds and the first `eden_used`
    /// bytes.
    fn arrange_young(&mut self, eden_used: usize) {
        let Range { start, end } = self.spaces.high();
        // Eden takes from the Survivors if it has no other way to hold what a full collection left.
        let wanted =
            self.survivor_size_for(end - start).min(round_down((end - start - eden_used) / 2));
        let survivors = |size| [end - 2 * size..end - size, end - size..end];
        let holds_from =
            |range: &Range<Address>| range.start <= self.from.start && self.from.top <= range.end;
        let can_resize = self.from.is_empty() || survivors(wanted).iter().any(holds_from);
        let [lower, upper] = survivors(if can_resize { wanted } else { self.survivor_capacity() });

        self.eden = Space { start, top: start + eden_used, end: lower.start };
        let (from, to) = if self.from.start < upper.start && !self.from.is_empty() {
            (lower, upper)
        } else {
            (upper, lower)
        };
        self.from = if self.from.is_empty() {
            Space::empty(from)
        } else {
            Space { end: from.end, ..self.from }
        };
        self.to = Space::empty(to);
    }

    pub(super) fn virtual_spaces(&mut self) -> &mut AdjoiningSpaces {
        &mut self.spaces
    }
}

/// The size of each Survivor in a young generation of `young` bytes.
pub(crate) fn survivor_size(young: usize, survivor_ratio: usize) -> usize {
    if young < SMALLEST_YOUNG { 0 } else { round_down(young / (survivor_ratio + 2)).max(GRANULE) }
}

impl Space {
    fn empty(range: Range<Address>) -> Self {
        Self { start: range.start, top: range.start, end: range.end }
    }

    pub fn is_empty(&self) -> bool {
        self.top == self.start
    }

    pub fn used(&self) -> usize {
        self.top - self.start
    }

    pub fn free(&self) -> usize {
        self.end - self.top
    }

    pub fn capacity(&self) -> usize {
        self.end - self.start
    }

    pub fn occupied(&self) -> Range<Address> {
        self.start..self.top
    }

    #[inline(always)]
    pub fn claim(&mut self, size: usize) -> Option<Address> {
        (size <= self.free()).then(|| {
            self.top += size;
            self.top - size
        })
    }

    fn usage(&self) -> SpaceUsage {
        SpaceUsage { start: self.start.0, used: self.used(), capacity: self.capacity() }
    }
}

//! How large the generations are, and where the boundary between them lies.
//!
//! Committed sizes follow HotSpot's Serial collector. A free boundary adds one idea: the young
//! generation never takes more than half of what Tenured's objects leave, so that Tenured can
//! always take a whole Eden. Most of the free memory is then used up between one full collection
//! and the next, and a heap that is filling reaches its end in a handful of them.

use crate::space::{Layout, SMALLEST_RESIZE, SMALLEST_YOUNG, round_down, round_up, survivor_size};
use crate::{BoundaryReason, Config, Sizes};

/// A young collection is costly if it copies more than this, and more than this share of its
/// generation.
const COSTLY_COPYING: usize = 4 << 20;
const COSTLY_SHARE: usize = 16;

pub(crate) struct Sizing {
    pub sizes: Sizes,
    survivor_ratio: usize,
    min_free_ratio: usize,
    max_free_ratio: usize,
    shrink_in_steps: bool,
    /// The percentage of its excess that Tenured gives back if the next full collection finds it
    /// too large.
    shrink_percent: usize,
    /// The bytes that young collections have emptied from a squeezed Eden since the last full
    /// collection.
    squeezed_allocation: usize,
    /// How many of those it takes to look whether the data that squeezes Eden has died.
    patience: usize,
}

/// What a young collection did and left, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct YoungOutcome {
    pub copied: usize,
    pub tenured_used: usize,
    /// What the next one is expected to promote.
    pub expected_promotion: usize,
    /// How far the young generation can shrink around its survivors.
    pub smallest_young: usize,
}

/// The allocation that a full collection should make room for, if any.
#[derive(Clone, Copy, Default)]
pub(crate) struct Waiting {
    pub size: usize,
    pub needs_tenured: bool,
}

impl Sizing {
    pub fn new(config: &Config, sizes: Sizes) -> Self {
        Self {
            sizes,
            survivor_ratio: config.survivor_ratio,
            min_free_ratio: config.min_free_ratio,
            max_free_ratio: config.max_free_ratio,
            shrink_in_steps: config.shrink_in_steps,
            shrink_percent: 0,
            squeezed_allocation: 0,
            patience: sizes.max_heap,
        }
    }

    pub fn initial_layout(&self) -> Layout {
        let Sizes { initial_heap, initial_young, max_heap, max_young, .. } = self.sizes;
        let boundary = max_heap - max_young;
        Layout {
            tenured: (initial_heap - initial_young).min(boundary),
            boundary,
            young: initial_young,
        }
    }

    /// Whether a full collection is due, in case it can give the young generation its room back.
    pub fn is_tired_of_squeeze(&self) -> bool {
        self.squeezed_allocation >= self.patience
    }

    /// How a free boundary and the layout change after a young collection, if they do.
    pub fn after_young(
        &mut self,
        current: Layout,
        outcome: YoungOutcome,
    ) -> Option<(Layout, BoundaryReason)> {
        let Sizes { max_heap, max_young, adaptive_boundary, .. } = self.sizes;
        if !adaptive_boundary {
            return None;
        }
        if self.is_squeezed(current.boundary) {
            self.squeezed_allocation += current.young;
        }
        let room = max_heap - current.boundary;
        // A young generation of half of the rest cannot promote more than the other half.
        let half = round_down((max_heap - outcome.tenured_used) / 2);
        let needed = outcome.tenured_used + outcome.expected_promotion;
        if needed > current.boundary {
            let spare = round_down(max_heap.saturating_sub(needed)).max(half);
            // Beyond a point, a full collection is the better way to make room.
            let least = outcome.smallest_young.max(max_young / 2);
            let layout = self.with_young_room(current, spare);
            return (least..room)
                .contains(&spare)
                .then_some((layout, BoundaryReason::ExpectedPromotion));
        }
        let is_costly = outcome.copied > COSTLY_COPYING.max(current.young / COSTLY_SHARE);
        let young = (2 * current.young).min(half);
        let layout = Layout { young, ..self.with_young_room(current, young.max(room)) };
        (is_costly && young > current.young).then_some((layout, BoundaryReason::HighSurvival))
    }

    /// `layout`, with the boundary `room` bytes from the top and both generations cut to fit.
    pub fn with_young_room(&self, layout: Layout, room: usize) -> Layout {
        let boundary = self.sizes.max_heap - room;
        Layout { tenured: layout.tenured.min(boundary), boundary, young: layout.young.min(room) }
    }

    /// The layout after a full collection that left `used` bytes in Tenured, which had `capacity`,
    /// and none elsewhere.
    pub fn after_full(
        &mut self,
        capacity: usize,
        used: usize,
        waiting: Waiting,
    ) -> (Layout, Option<BoundaryReason>) {
        let Sizes { max_heap, max_young, adaptive_boundary, .. } = self.sizes;
        let wanted = self.tenured_capacity(capacity, used);
        let unhurried = self.layout_around(used, wanted);
        let eden = unhurried.young - 2 * survivor_size(unhurried.young, self.survivor_ratio);
        let reach = if adaptive_boundary { max_heap } else { max_heap - max_young };
        let is_for_tenured =
            (waiting.needs_tenured || waiting.size > eden) && used + waiting.size <= reach;
        let layout = if is_for_tenured {
            self.layout_around(used + waiting.size, wanted)
        } else {
            unhurried
        };

        self.patience = match self.is_squeezed(layout.boundary) {
            true if self.is_tired_of_squeeze() => self.patience.saturating_mul(2),
            true => self.patience,
            false => max_heap,
        };
        self.squeezed_allocation = 0;
        let has_given_way = layout.boundary > unhurried.boundary;
        (layout, has_given_way.then_some(BoundaryReason::WaitingRequest(waiting.size)))
    }

    /// The layout for a Tenured that holds `used` bytes and would like a capacity of `wanted`.
    fn layout_around(&self, used: usize, wanted: usize) -> Layout {
        let Sizes { initial_heap, initial_young, max_heap, max_young, new_ratio, .. } = self.sizes;
        let room = self.young_room(used);
        let boundary = max_heap - room;
        let tenured = wanted.max(round_up(used)).min(boundary);
        let in_proportion = round_down(tenured / new_ratio).clamp(initial_young, max_young);
        let young = if tenured >= max_heap - max_young { room } else { in_proportion.min(room) };
        // What the young generation gives up of -Xms, Tenured takes.
        Layout {
            tenured: tenured.max(initial_heap.saturating_sub(young)).min(boundary),
            boundary,
            young,
        }
    }

    /// The room above the boundary when Tenured holds `used` bytes.
    fn young_room(&self, used: usize) -> usize {
        let Sizes { max_heap, max_young, adaptive_boundary, .. } = self.sizes;
        let room = round_down((max_heap - used) / 2).min(max_young);
        match adaptive_boundary {
            false => max_young,
            true if room < SMALLEST_YOUNG => 0,
            true => room,
        }
    }

    fn is_squeezed(&self, boundary: usize) -> bool {
        self.sizes.max_heap - boundary < self.sizes.max_young / 2
    }

    /// Keeps the free share of Tenured between its two ratios. It shrinks warily, since a program
    /// that calls `System.gc()` between two phases will soon want the memory back.
    fn tenured_capacity(&mut self, capacity: usize, used: usize) -> usize {
        let initial = self.initial_layout().tenured;
        let with_free = |percent: usize| {
            (used * 100).checked_div(100 - percent).unwrap_or(usize::MAX).max(initial)
        };
        let (low, high) = (with_free(self.min_free_ratio), with_free(self.max_free_ratio));
        let percent = std::mem::take(&mut self.shrink_percent);
        if capacity > high {
            self.shrink_percent = (4 * percent).clamp(10, 100);
            let percent = if self.shrink_in_steps { percent } else { 100 };
            let excess = round_down((capacity - high) * percent / 100);
            if excess >= SMALLEST_RESIZE { capacity - excess } else { capacity }
        } else if low >= capacity + SMALLEST_RESIZE {
            round_up(low)
        } else {
            capacity
        }
    }
}

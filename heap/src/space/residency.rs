//! When pages are asked of the system. None of this changes a size or a collection, only their
//! cost.
//!
//! A short run should touch little, so the heap starts on small pages and takes huge ones once the
//! program proves to allocate. A pause should not wait for the system, so the pages that the next
//! young collection is expected to copy into are touched beforehand, one at a time, while Eden
//! fills.

use std::ops::Range;

use super::{BOTTOM, MAPPING_GRANULE, Space};
use crate::Heap;
use crate::object::Address;

/// The allocated bytes after which objects go on huge pages.
const HUGE_OBJECT_PAGES_AFTER: usize = 1 << 20;
/// The tenured bytes from which the side tables would fill a good part of a huge page.
const WARM_TABLES_FROM: usize = 32 << 20;

#[derive(Default)]
pub(crate) struct Residency {
    allocated: usize,
    /// The address in Tenured up to which the side tables have been touched.
    warm_tables: Address,
    /// How far each space that the next young collection copies into has been touched for it.
    warm_survivor: Address,
    warm_tenured: Address,
}

impl Residency {
    /// A collection has changed the spaces, and may have given pages back.
    pub fn forget_warm_pages(&mut self) {
        (self.warm_survivor, self.warm_tenured) = Default::default();
    }
}

impl Heap {
    /// Runs before `bytes` more are zeroed for allocation.
    pub(crate) fn prepare_pages(&mut self, bytes: usize) {
        let before = self.residency.allocated;
        self.residency.allocated += bytes;
        if (before..self.residency.allocated).contains(&HUGE_OBJECT_PAGES_AFTER) {
            self.generations.virtual_spaces().use_huge_pages();
        }
        if before / MAPPING_GRANULE != self.residency.allocated / MAPPING_GRANULE {
            self.warm_copy_targets();
            self.warm_tables();
        }
    }

    /// Gives back the pages of the side tables, which a full collection has just emptied.
    pub(crate) fn release_tables(&mut self) {
        self.live.release();
        self.remembered.release();
        self.residency.warm_tables = Address::default();
    }

    fn warm_tables(&mut self) {
        let reach = self.generations.tenured.top.max(self.residency.warm_tenured);
        if reach > self.residency.warm_tables && reach - BOTTOM >= WARM_TABLES_FROM {
            let tenured = std::mem::replace(&mut self.residency.warm_tables, reach)..reach;
            self.remembered.populate(&tenured);
            self.live.populate(&tenured);
            self.live.populate(&(self.generations.young_start()..self.generations.end()));
        }
    }

    /// Keeps pace with Eden, a little ahead, so that the work is done just before Eden is full.
    fn warm_copy_targets(&mut self) {
        let generations = &mut self.generations;
        let eden = generations.eden;
        let progress = ((eden.used() + MAPPING_GRANULE) as f64 / eden.capacity() as f64).min(1.0);
        // Before the first collection there is no telling, so warm only memory that the user set
        // aside.
        let unknown = if self.config.initial_heap.is_some() { eden.capacity() } else { 0 };
        let (survivors, promotions) = self.tenuring.expected_copies().unwrap_or((unknown, unknown));
        let due = |bytes: usize| (bytes as f64 * progress) as usize;
        let survivor = advance(&mut self.residency.warm_survivor, &generations.to, due(survivors));
        let tenured =
            advance(&mut self.residency.warm_tenured, &generations.tenured, due(promotions));
        generations.virtual_spaces().populate(survivor);
        generations.virtual_spaces().populate(tenured);
    }
}

/// Moves `warm` on to cover `bytes` above the top of `space`, and returns the pages that it passed.
fn advance(warm: &mut Address, space: &Space, bytes: usize) -> Range<Address> {
    let start = (*warm).max(space.top - space.top.0 % MAPPING_GRANULE);
    if bytes > 0 {
        *warm = start
            .max(Address((space.top + bytes).min(space.end).0.next_multiple_of(MAPPING_GRANULE)));
    }
    start..*warm
}

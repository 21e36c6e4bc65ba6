//! Two virtual spaces that share one reservation and grow towards each other.
//!
//! ```text
//!  | low, committed -->      |      boundary      |      <-- high, committed |
//!  '-- low may span this far -------->|<-------- and high this far ----------'
//! ```
//!
//! Sizes are in granules, but the system is asked only for whole huge pages: all that is unmapped
//! is one gap between the spaces. Room that passes straight from one space to the other costs no
//! system call.

use std::ops::Range;
use std::ptr::NonNull;

use demi_memory::{Error, Reservation};

use super::{BOTTOM, MAPPING_GRANULE};
use crate::object::Address;

pub(super) struct AdjoiningSpaces {
    reservation: Reservation,
    low: usize,
    boundary: usize,
    high: usize,
    wants_huge_pages: bool,
}

impl AdjoiningSpaces {
    /// Reserves `size` bytes, a multiple of [`MAPPING_GRANULE`], and commits none.
    pub fn new(size: usize) -> Result<Self, Error> {
        let reservation = Reservation::new(BOTTOM.0 + size, MAPPING_GRANULE)?;
        Ok(Self { reservation, low: 0, boundary: 0, high: 0, wants_huge_pages: false })
    }

    pub fn base(&self) -> NonNull<u8> {
        self.reservation.base()
    }

    pub fn size(&self) -> usize {
        self.end() - BOTTOM
    }

    pub fn end(&self) -> Address {
        Address(self.reservation.size())
    }

    /// The bytes that the low space may span. The high space may span the rest.
    pub fn boundary(&self) -> usize {
        self.boundary
    }

    pub fn low(&self) -> Range<Address> {
        BOTTOM..BOTTOM + self.low
    }

    pub fn high(&self) -> Range<Address> {
        self.end() - self.high..self.end()
    }

    /// Commits or uncommits until the spaces have these sizes. Memory that stays committed keeps
    /// its contents, even if it changes hands. On failure no size changes.
    pub fn resize(&mut self, low: usize, boundary: usize, high: usize) -> Result<(), Error> {
        assert!(
            low <= boundary && boundary + high <= self.size(),
            "a space would cross the boundary"
        );
        let (old_gap, new_gap) = (self.gap(self.low, self.high), self.gap(low, high));
        for range in difference(&old_gap, &new_gap).into_iter().filter(|it| !it.is_empty()) {
            demi_memory::leaving_headroom(|| self.reservation.commit(range))?;
        }
        for range in difference(&new_gap, &old_gap) {
            // If the system will not take the pages back, they just stay.
            if self.reservation.uncommit(range.clone()).is_ok() && self.wants_huge_pages {
                self.reservation.advise_huge_pages(range);
            }
        }
        (self.low, self.boundary, self.high) = (low, boundary, high);
        Ok(())
    }

    pub fn use_huge_pages(&mut self) {
        self.wants_huge_pages = true;
        self.reservation.advise_huge_pages(BOTTOM.0..self.end().0);
    }

    /// Has the system back the committed `range` now.
    pub fn populate(&self, range: Range<Address>) {
        self.reservation.populate(range.start.0..range.end.0);
    }

    /// The unmapped offsets between spaces of these sizes.
    fn gap(&self, low: usize, high: usize) -> Range<usize> {
        let start = BOTTOM.0 + low.next_multiple_of(MAPPING_GRANULE);
        start..start.max(self.end().0 - high.next_multiple_of(MAPPING_GRANULE))
    }
}

/// The parts of `range` below and above `hole`, either of which may be empty.
fn difference(range: &Range<usize>, hole: &Range<usize>) -> [Range<usize>; 2] {
    [range.start..range.end.min(hole.start), range.start.max(hole.end)..range.end]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::GRANULE;

    const GRANULES: usize = 256;

    /// Resizes at random, with a mark in each committed granule that must last until it is
    /// uncommitted.
    #[test]
    fn spaces_trade_room_and_keep_their_contents() {
        let mut spaces = AdjoiningSpaces::new(GRANULES * GRANULE).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let mut marks = [None; GRANULES];
        for round in 0..200u8 {
            let boundary = random.usize(..=GRANULES);
            let (low, high) = (random.usize(..=boundary), random.usize(..=GRANULES - boundary));
            spaces.resize(low * GRANULE, boundary * GRANULE, high * GRANULE).unwrap();
            assert!(spaces.low().end <= spaces.high().start);
            for (index, mark) in marks.iter_mut().enumerate() {
                let address = BOTTOM + index * GRANULE;
                if !spaces.low().contains(&address) && !spaces.high().contains(&address) {
                    *mark = None;
                    continue;
                }
                // SAFETY: the granule is committed.
                let found = unsafe { spaces.base().add(address.0).replace(round) };
                assert!(mark.replace(round).is_none_or(|expected| expected == found));
            }
        }
    }

    #[test]
    #[should_panic = "cross the boundary"]
    fn spaces_cannot_overlap() {
        let mut spaces = AdjoiningSpaces::new(GRANULES * GRANULE).unwrap();
        let _ = spaces.resize(200 * GRANULE, 200 * GRANULE, 57 * GRANULE);
    }
}

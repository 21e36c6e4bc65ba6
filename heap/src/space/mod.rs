//! Where the generations lie in memory, and the tables that describe them from the side.

mod adjoining;
mod generations;
mod remembered;
mod residency;
mod table;

pub(crate) use generations::{Generations, Layout, SMALLEST_RESIZE, Space, survivor_size};
pub(crate) use remembered::{Cards, RememberedSet, SlotGroup};
pub(crate) use residency::Residency;
pub(crate) use table::{Bitmap, Table, set_bits};

use crate::object::Address;

/// Every space starts and ends on a multiple of this, as in HotSpot.
pub(crate) const GRANULE: usize = 64 << 10;
/// Memory is mapped in whole huge pages, which any smaller page divides.
pub(crate) const MAPPING_GRANULE: usize = demi_memory::HUGE_PAGE_SIZE;
/// The heap's lowest address. Nothing is mapped below it, so no object is mistaken for null.
pub(crate) const BOTTOM: Address = Address(MAPPING_GRANULE);
/// The most that keeps even the heap's end within reach of a reference.
pub(crate) const LARGEST_HEAP: usize = (32 << 30) - 2 * MAPPING_GRANULE;
/// A granule each for Eden and the Survivors.
pub(crate) const SMALLEST_YOUNG: usize = 3 * GRANULE;

pub(crate) fn round_down(bytes: usize) -> usize {
    bytes - bytes % GRANULE
}

pub(crate) fn round_up(bytes: usize) -> usize {
    bytes.next_multiple_of(GRANULE)
}

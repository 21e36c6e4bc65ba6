//! The virtual space list: the address ranges of one space, committed a granule at a time.
//!
//! The ranges, or *nodes*, are equally large and are numbered in the order that they were reserved. The
//! layers above see one run of *offsets* through all of them, so nothing that they decide depends on
//! where the system happened to put a node.

use std::ops::Range;
use std::ptr::NonNull;

use demi_memory::Reservation;

use crate::chunk_manager::ROOT_CHUNK_SIZE;
use crate::{K, Limit};

/// The unit of committing: a multiple of every common page size.
pub const GRANULE: usize = 64 * K;

const GROWING_NODE_SIZE: usize = 4 * ROOT_CHUNK_SIZE;

/// A space this large is likely to fill each new granule, and one call is cheaper than a fault per page.
const BUSY_SIZE: usize = 8 * GRANULE;

/// How many more bytes may be committed, and what to blame for a request that needs more.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub bytes: usize,
    pub limit: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Granule {
    Reserved,
    Committed,
    /// It no longer counts as committed, but keeps its pages because it is about to be used again.
    Parked,
}

#[derive(Debug)]
pub struct VirtualSpaces {
    nodes: Vec<Reservation>,
    node_size: usize,
    can_grow: bool,
    /// One entry for each granule of the root chunks handed out so far.
    granules: Vec<Granule>,
    committed: usize,
}

impl VirtualSpaces {
    /// A list that reserves nodes as it needs them.
    pub fn growing() -> Self {
        let (nodes, granules) = Default::default();
        Self { nodes, node_size: GROWING_NODE_SIZE, can_grow: true, granules, committed: 0 }
    }

    /// A list of one node, which is a whole number of root chunks.
    pub fn fixed(size: usize) -> Result<Self, demi_memory::Error> {
        let nodes = vec![Reservation::new(size, 1)?];
        Ok(Self { nodes, node_size: size, can_grow: false, ..Self::growing() })
    }

    pub fn reserved(&self) -> usize {
        self.nodes.len() * self.node_size
    }

    pub fn committed(&self) -> usize {
        self.committed
    }

    /// The offset of a root chunk that has not been handed out before.
    pub fn new_root_chunk(&mut self) -> Result<usize, Limit> {
        let start = self.granules.len() * GRANULE;
        if start == self.reserved() {
            if !self.can_grow {
                return Err(Limit::ClassSpace);
            }
            self.nodes.push(Reservation::new(self.node_size, 1).map_err(|_| Limit::System)?);
        }
        self.granules.resize((start + ROOT_CHUNK_SIZE) / GRANULE, Granule::Reserved);
        Ok(start)
    }

    /// Commits the granules that `range`, which lies in one root chunk, touches: all of them or none.
    pub fn commit(&mut self, range: Range<usize>, allowance: Allowance) -> Result<(), Limit> {
        let granules = granules_of(range);
        if self.granules[granules.clone()].iter().all(|&granule| granule == Granule::Committed) {
            return Ok(());
        }
        let missing = granules.len() * GRANULE - self.bytes_in(&granules, Granule::Committed);
        if missing > allowance.bytes {
            return Err(allowance.limit);
        }
        if self.bytes_in(&granules, Granule::Reserved) > 0 {
            let (node, bytes) = self.locate(&granules);
            node.commit(bytes.clone()).map_err(|_| Limit::System)?;
            if self.committed >= BUSY_SIZE {
                node.populate(bytes);
            }
        }
        self.granules[granules].fill(Granule::Committed);
        self.committed += missing;
        Ok(())
    }

    /// Uncommits `range`, which is whole granules of one root chunk. Its pages go back to the system,
    /// unless they fit in what is left of `room_to_park`.
    pub fn uncommit(&mut self, range: Range<usize>, room_to_park: &mut usize) {
        let granules = granules_of(range);
        self.committed -= self.bytes_in(&granules, Granule::Committed);
        let backed = granules.len() * GRANULE - self.bytes_in(&granules, Granule::Reserved);
        let (node, bytes) = self.locate(&granules);
        // Pages that the system will not take back are parked too.
        if backed > *room_to_park && node.uncommit(bytes).is_ok() {
            self.granules[granules].fill(Granule::Reserved);
        } else {
            *room_to_park = room_to_park.saturating_sub(backed);
            let backed = self.granules[granules].iter_mut().filter(|it| **it != Granule::Reserved);
            backed.for_each(|granule| *granule = Granule::Parked);
        }
    }

    /// Overwrites `range`, which is committed and lies in one root chunk.
    pub fn fill(&self, range: Range<usize>, byte: u8) {
        let granules = granules_of(range.clone());
        assert_eq!(self.bytes_in(&granules, Granule::Committed), granules.len() * GRANULE);
        assert!(range.start % self.node_size + range.len() <= self.node_size);
        // SAFETY: as just checked, the bytes are committed and in one node.
        unsafe { self.address(range.start).write_bytes(byte, range.len()) };
    }

    #[inline]
    pub fn address(&self, offset: usize) -> NonNull<u8> {
        // Most lists have one node, and a division would be the slowest part of an allocation.
        let index = if offset < self.node_size { 0 } else { offset / self.node_size };
        // SAFETY: what remains of the offset is less than the size of the node.
        unsafe { self.nodes[index].base().add(offset - index * self.node_size) }
    }

    /// The offset of `address`, if that is in a committed granule.
    pub fn committed_offset_of(&self, address: *const u8) -> Option<usize> {
        let offset = self.nodes.iter().enumerate().find_map(|(index, node)| {
            let within = address.addr().wrapping_sub(node.base().addr().get());
            (within < self.node_size).then(|| index * self.node_size + within)
        })?;
        (self.granules.get(offset / GRANULE) == Some(&Granule::Committed)).then_some(offset)
    }

    fn bytes_in(&self, granules: &Range<usize>, state: Granule) -> usize {
        self.granules[granules.clone()].iter().filter(|&&granule| granule == state).count()
            * GRANULE
    }

    /// The node that holds `granules`, and their bytes within it.
    fn locate(&self, granules: &Range<usize>) -> (&Reservation, Range<usize>) {
        let offset = granules.start * GRANULE;
        let start = offset % self.node_size;
        (&self.nodes[offset / self.node_size], start..start + granules.len() * GRANULE)
    }
}

fn granules_of(range: Range<usize>) -> Range<usize> {
    range.start / GRANULE..range.end.div_ceil(GRANULE)
}

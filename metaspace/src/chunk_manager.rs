//! The chunk manager: a buddy allocator over the virtual spaces.
//!
//! A chunk's size is a power of two and its offset is a multiple of its size, so it has one *buddy*:
//! the other half of the chunk that it was split from.
//!
//! ```text
//! |                root chunk                 |
//! |        free         |                     |   split until a half is the size wanted
//!                       |   free   |  in use  |   merge whenever both buddies are free
//! ```
//!
//! The free lists are kept outside the chunks, whose memory may be uncommitted. They hand out the lowest
//! offset first, which packs the loaders that stay into few granules.

use std::ops::Range;

use crate::free_list::FreeList;
use crate::virtual_spaces::{Allowance, GRANULE, VirtualSpaces};
use crate::{Limit, M};

/// A quarter of HotSpot's smallest chunk, so that small loaders are cheap.
pub const SMALLEST_CHUNK_SIZE: usize = 256;

/// The largest chunk, and so the largest allocation.
pub const ROOT_CHUNK_SIZE: usize = 16 * M;

const LEVELS: usize = Level::ROOT.0 as usize + 1;

/// A chunk size, as the number of doublings from the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    const SMALLEST: Self = Self(0);
    const ROOT: Self = Self::holding(ROOT_CHUNK_SIZE);

    /// The smallest level that has room for `bytes`, which is at most a root chunk.
    pub const fn holding(bytes: usize) -> Self {
        Self(bytes.div_ceil(SMALLEST_CHUNK_SIZE).next_power_of_two().ilog2() as u8)
    }

    fn size(self) -> usize {
        SMALLEST_CHUNK_SIZE << self.0
    }

    fn and_above(self) -> impl Iterator<Item = Self> {
        (self.0..=Self::ROOT.0).map(Self)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Chunk {
    /// The offset in the virtual spaces.
    pub start: usize,
    level: Level,
}

impl Chunk {
    pub fn size(self) -> usize {
        self.level.size()
    }

    /// The chunk of `level` that covers `offset`.
    fn around(offset: usize, level: Level) -> Self {
        Self { start: offset & !(level.size() - 1), level }
    }

    fn at(place: usize, level: Level) -> Self {
        Self { start: place * level.size(), level }
    }

    /// How many chunks of its size would fit below it.
    fn place(self) -> usize {
        self.start >> self.size().trailing_zeros()
    }

    fn buddy(self) -> Self {
        Self { start: self.start ^ self.size(), ..self }
    }

    fn range(self) -> Range<usize> {
        self.start..self.start + self.size()
    }
}

#[derive(Debug)]
pub struct ChunkManager {
    spaces: VirtualSpaces,
    /// Indexed by level.
    free: [FreeList; LEVELS],
    withheld: Option<Chunk>,
}

impl ChunkManager {
    pub fn new(spaces: VirtualSpaces) -> Self {
        Self { spaces, free: Default::default(), withheld: None }
    }

    #[inline]
    pub fn spaces(&self) -> &VirtualSpaces {
        &self.spaces
    }

    /// Keeps offset 0 from ever being allocated. It must come before any other request.
    pub fn withhold_first_chunk(&mut self) {
        self.withheld = self.take_uncommitted(Level::SMALLEST).ok();
    }

    /// Takes a chunk and commits its first `bytes`.
    pub fn take(
        &mut self,
        level: Level,
        bytes: usize,
        allowance: Allowance,
    ) -> Result<Chunk, Limit> {
        let chunk = self.take_uncommitted(level)?;
        self.commit(chunk, 0..bytes, allowance).inspect_err(|_| self.give_back(chunk))?;
        Ok(chunk)
    }

    /// Commits a part of a chunk that is in use.
    pub fn commit(
        &mut self,
        chunk: Chunk,
        part: Range<usize>,
        allowance: Allowance,
    ) -> Result<(), Limit> {
        self.spaces.commit(chunk.start + part.start..chunk.start + part.end, allowance)
    }

    /// Frees `chunk`, merging it with its buddy for as long as that is free too.
    pub fn give_back(&mut self, mut chunk: Chunk) {
        while chunk.level < Level::ROOT && self.free_list(chunk.level).remove(chunk.buddy().place())
        {
            chunk = Chunk::around(chunk.start, Level(chunk.level.0 + 1));
        }
        self.free_list(chunk.level).insert(chunk.place());
    }

    /// Uncommits every free chunk that covers whole granules.
    pub fn uncommit_free_chunks(&mut self, room_to_park: &mut usize) {
        for level in Level::holding(GRANULE).and_above() {
            for place in self.free[usize::from(level.0)].iter() {
                self.spaces.uncommit(Chunk::at(place, level).range(), room_to_park);
            }
        }
    }

    /// Whether `address` is in a committed part of a chunk that was taken and not given back.
    pub fn is_in_use(&self, address: *const u8) -> bool {
        self.spaces.committed_offset_of(address).is_some_and(|offset| {
            let is_withheld = self.withheld.is_some_and(|chunk| chunk.range().contains(&offset));
            let is_free = Level::SMALLEST.and_above().any(|level| {
                self.free[usize::from(level.0)].contains(Chunk::around(offset, level).place())
            });
            !is_withheld && !is_free
        })
    }

    /// Splits the smallest free chunk that is large enough, or else a new root chunk.
    fn take_uncommitted(&mut self, wanted: Level) -> Result<Chunk, Limit> {
        let free_chunk = wanted
            .and_above()
            .find_map(|level| Some(Chunk::at(self.free_list(level).pop_lowest()?, level)));
        let mut chunk = match free_chunk {
            Some(chunk) => chunk,
            None => Chunk { start: self.spaces.new_root_chunk()?, level: Level::ROOT },
        };
        while chunk.level > wanted {
            chunk.level.0 -= 1;
            self.free_list(chunk.level).insert(chunk.buddy().place());
        }
        Ok(chunk)
    }

    fn free_list(&mut self, level: Level) -> &mut FreeList {
        &mut self.free[usize::from(level.0)]
    }
}

//! A loader's arena: in each space, a list of chunks and a pointer that bumps through one of them.
//!
//! ```text
//! retired  |#######|  |##############.|  |#############################...|
//! current  |##################...............................................|
//!                             ^ used
//! ```
//!
//! Nothing is freed on its own. When the loader dies, its chunks all go back together.

use std::alloc::Layout;

use crate::chunk_manager::{Chunk, ChunkManager, Level, ROOT_CHUNK_SIZE, SMALLEST_CHUNK_SIZE};
use crate::virtual_spaces::Allowance;
use crate::{CLASS_ALIGNMENT, K, Limit, M, Space};

/// The metadata of one loader. It holds no memory until its first allocation, and must be used with one
/// [`Metaspace`](crate::Metaspace) only.
#[derive(Debug, Default)]
pub struct Arena {
    is_built_in: bool,
    /// Indexed by [`Space`].
    parts: [Part; 2],
}

impl Arena {
    /// An arena for a loader that a program makes, which may well hold just one small class.
    pub fn ordinary() -> Self {
        Self::default()
    }

    /// An arena for a loader that never dies. It has larger chunks, and
    /// [headroom](crate::BUILT_IN_HEADROOM) past the limits.
    pub fn built_in() -> Self {
        Self { is_built_in: true, ..Self::default() }
    }

    /// The bytes allocated in both spaces.
    pub fn used(&self) -> usize {
        self.parts.iter().map(|part| part.used).sum()
    }

    /// The bytes allocated in `space`, with the padding between them.
    pub fn used_in(&self, space: Space) -> usize {
        self.parts[space as usize].used
    }

    /// The size of all its chunks.
    pub fn capacity(&self) -> usize {
        self.parts.iter().flat_map(Part::chunks).map(|filling| filling.chunk.size()).sum()
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    /// The chunks in `space`, each with the bytes that are used at its start.
    pub(crate) fn chunks(&self, space: Space) -> impl Iterator<Item = (Chunk, usize)> {
        self.parts[space as usize].chunks().map(|filling| (filling.chunk, filling.used))
    }

    /// Returns an offset in the virtual spaces of `chunks`. A failure changes nothing.
    pub(crate) fn allocate(
        &mut self,
        space: Space,
        layout: Layout,
        chunks: &mut ChunkManager,
        allowance: Allowance,
    ) -> Result<usize, Limit> {
        assert!(layout.align() <= SMALLEST_CHUNK_SIZE, "chunks are not aligned for {layout:?}");
        let alignment = layout.align().max(if space == Space::Class { CLASS_ALIGNMENT } else { 1 });
        // Even an empty allocation gets an address inside its arena.
        let size = layout.size().max(1);
        let sizes = self.chunk_sizes(space);
        let part = &mut self.parts[space as usize];
        match part.bump(size, alignment, chunks, allowance) {
            Some(offset) => Ok(offset),
            None => part.start_chunk(size, sizes, chunks, allowance),
        }
    }

    /// The sizes of the first chunks; the last repeats. A large chunk is committed only as it fills.
    fn chunk_sizes(&self, space: Space) -> &'static [usize] {
        match (self.is_built_in, space) {
            (false, Space::Class) => &[256, 256, 512, K, 2 * K, 4 * K, 8 * K, 16 * K],
            (false, Space::NonClass) => {
                &[K, 512, 512, K, 2 * K, 4 * K, 8 * K, 16 * K, 32 * K, 64 * K, 256 * K]
            }
            (true, Space::Class) => &[16 * K, 32 * K, 64 * K],
            (true, Space::NonClass) => &[32 * K, 256 * K, M],
        }
    }
}

/// What an arena has in one space.
#[derive(Debug, Default)]
struct Part {
    current: Option<Filling>,
    retired: Vec<Filling>,
    used: usize,
}

/// A chunk whose first `used` bytes are allocated and committed.
#[derive(Debug)]
struct Filling {
    chunk: Chunk,
    used: usize,
}

impl Filling {
    fn room(&self) -> usize {
        self.chunk.size() - self.used
    }
}

impl Part {
    fn chunks(&self) -> impl Iterator<Item = &Filling> {
        self.retired.iter().chain(&self.current)
    }

    /// Allocates in the current chunk, if that has room and the room can be committed.
    fn bump(
        &mut self,
        size: usize,
        alignment: usize,
        chunks: &mut ChunkManager,
        allowance: Allowance,
    ) -> Option<usize> {
        let current = self.current.as_mut()?;
        let start = current.used.next_multiple_of(alignment);
        let end = Some(start + size).filter(|&end| end <= current.chunk.size())?;
        chunks.commit(current.chunk, current.used..end, allowance).ok()?;
        self.used += end - current.used;
        current.used = end;
        Some(current.chunk.start + start)
    }

    /// Allocates at the start of a new chunk.
    fn start_chunk(
        &mut self,
        size: usize,
        sizes: &[usize],
        chunks: &mut ChunkManager,
        allowance: Allowance,
    ) -> Result<usize, Limit> {
        if size > ROOT_CHUNK_SIZE {
            return Err(Limit::ChunkSize);
        }
        let count = self.retired.len() + usize::from(self.current.is_some());
        let preferred = sizes[count.min(sizes.len() - 1)].max(size);
        // At a limit, a gap between other loaders' chunks may still do: it is already committed.
        let chunk = chunks
            .take(Level::holding(preferred), size, allowance)
            .or_else(|_| chunks.take(Level::holding(size), size, allowance))?;

        // Go on in whichever of the two chunks has more room left.
        let new = Filling { chunk, used: size };
        let retired = match &self.current {
            Some(current) if current.room() > new.room() => Some(new),
            _ => self.current.replace(new),
        };
        self.retired.extend(retired);
        self.used += size;
        Ok(chunk.start)
    }
}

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
use std::ops::Range;

use crate::chunk_manager::{Chunk, ChunkManager, Level, ROOT_CHUNK_SIZE, SMALLEST_CHUNK_SIZE};
use crate::virtual_spaces::{Allowance, GRANULE};
use crate::{CLASS_ALIGNMENT, K, Limit, M, Space};

/// The metadata of one loader. It holds no memory until its first allocation, and must be used with one
/// [`Metaspace`](crate::Metaspace) only.
#[derive(Debug, Default)]
pub struct Arena {
    is_built_in: bool,
    /// Whether it makes do with the gaps between other loaders' chunks. That is a last resort, since
    /// scattered chunks keep the granules around them committed after those loaders have gone.
    pub(crate) fills_gaps: bool,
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
    #[inline]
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

    /// Allocates in what is committed of the current chunk. Gives an offset in the virtual spaces.
    #[inline]
    pub(crate) fn bump(&mut self, request: Request) -> Option<usize> {
        let part = &mut self.parts[request.space as usize];
        let current = part.current.as_mut()?;
        let Range { start, end } = current.place_for(request);
        if end > current.committed {
            return None;
        }
        part.used += end - current.used;
        current.used = end;
        Some(current.chunk.start + start)
    }

    /// Allocates by committing more of the current chunk, or else in a new one. A failure changes nothing.
    pub(crate) fn grow(
        &mut self,
        request: Request,
        chunks: &mut ChunkManager,
        allowance: Allowance,
    ) -> Result<usize, Limit> {
        let Request { space, size, .. } = request;
        if size > ROOT_CHUNK_SIZE {
            return Err(Limit::ChunkSize);
        }
        if let Some(current) = &mut self.parts[space as usize].current {
            current.commit_for(request, chunks, allowance);
        }
        if let Some(offset) = self.bump(request) {
            return Ok(offset);
        }

        let chunk = match chunks.take(
            Level::holding(self.next_chunk_size(space).max(size)),
            size,
            allowance,
        ) {
            Err(_) if self.fills_gaps => chunks.take(Level::holding(size), size, allowance)?,
            outcome => outcome?,
        };
        self.parts[space as usize].add(Filling::new(chunk, size));
        Ok(chunk.start)
    }

    /// The first chunk is meant to hold a small class, and the next few its code as that is linked.
    /// The last size repeats. A large chunk is committed only as it fills.
    fn next_chunk_size(&self, space: Space) -> usize {
        let sizes: &[usize] = match (self.is_built_in, space) {
            (false, Space::Class) => &[256, 256, 512, K, 2 * K, 4 * K, 8 * K, 16 * K],
            (false, Space::NonClass) => {
                &[K, 256, 256, 512, K, 2 * K, 4 * K, 16 * K, 64 * K, 256 * K]
            }
            (true, Space::Class) => &[16 * K, 32 * K, 64 * K],
            (true, Space::NonClass) => &[32 * K, 256 * K, M],
        };
        sizes[self.parts[space as usize].chunk_count().min(sizes.len() - 1)]
    }
}

/// An allocation that is wanted.
#[derive(Clone, Copy)]
pub struct Request {
    pub space: Space,
    pub size: usize,
    alignment: usize,
}

impl Request {
    #[inline]
    pub fn new(space: Space, layout: Layout) -> Self {
        assert!(layout.align() <= SMALLEST_CHUNK_SIZE, "chunks are not that aligned");
        let alignment = layout.align().max(if space == Space::Class { CLASS_ALIGNMENT } else { 1 });
        // Even an empty allocation gets an address inside its arena.
        Self { space, size: layout.size().max(1), alignment }
    }
}

/// What an arena has in one space.
#[derive(Debug, Default)]
struct Part {
    current: Option<Filling>,
    retired: Vec<Filling>,
    used: usize,
}

impl Part {
    fn chunks(&self) -> impl Iterator<Item = &Filling> {
        self.retired.iter().chain(&self.current)
    }

    fn chunk_count(&self) -> usize {
        self.retired.len() + usize::from(self.current.is_some())
    }

    /// Goes on in whichever has more room left: the current chunk, or the `new` one.
    fn add(&mut self, new: Filling) {
        self.used += new.used;
        let retired = match &self.current {
            Some(current) if current.room() > new.room() => Some(new),
            _ => self.current.replace(new),
        };
        self.retired.extend(retired);
    }
}

/// A chunk, and how many bytes at its start are allocated and are committed.
#[derive(Debug)]
struct Filling {
    chunk: Chunk,
    used: usize,
    committed: usize,
}

impl Filling {
    /// For a chunk whose first `used` bytes have been committed, and so the granules around them.
    fn new(chunk: Chunk, used: usize) -> Self {
        Self { chunk, used, committed: used.next_multiple_of(GRANULE).min(chunk.size()) }
    }

    fn room(&self) -> usize {
        self.chunk.size() - self.used
    }

    #[inline]
    fn place_for(&self, request: Request) -> Range<usize> {
        // `next_multiple_of` would divide, as it cannot know that this is a power of two.
        let start = (self.used + request.alignment - 1) & !(request.alignment - 1);
        start..start + request.size
    }

    /// Commits enough for `request`, if the chunk and the allowance have that much.
    fn commit_for(&mut self, request: Request, chunks: &mut ChunkManager, allowance: Allowance) {
        let end = self.place_for(request).end;
        if end <= self.chunk.size() && chunks.commit(self.chunk, self.used..end, allowance).is_ok()
        {
            self.committed = end.next_multiple_of(GRANULE);
        }
    }
}

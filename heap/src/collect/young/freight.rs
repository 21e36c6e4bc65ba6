//! The contents of large arrays of primitives, which are copied once tracing has placed them all.
//!
//! Nothing in a collection reads them, and their places are settled, so threads can share the work
//! and still leave the heap exactly as one would.

use std::ops::Range;

use crate::Ref;
use crate::collect::crew::Crew;
use crate::object::{Address, Memory, WORD};

/// Smaller objects are copied while their headers are in the cache.
pub(super) const SMALLEST_FREIGHT: usize = 1 << 10;
const LARGEST_PIECE: usize = 16 << 10;
const PIECES_PER_TURN: usize = 64;
/// Less than this is better left in the cache, for the program.
const STREAMED_FROM: usize = 2 << 20;

#[derive(Default)]
pub(super) struct Freight {
    /// Bytes in a young space, and where they go.
    pieces: Vec<(Range<Address>, Address)>,
    bytes: usize,
}

impl Freight {
    /// Takes on all of `object` but its header.
    ///
    /// # Safety
    /// `size` bytes were claimed for `copy`, and both stay in place until [`deliver`](Self::deliver).
    #[inline(never)]
    pub unsafe fn add(&mut self, object: Ref, copy: Ref, size: usize) {
        self.bytes += size;
        self.pieces.extend((WORD..size).step_by(LARGEST_PIECE).map(|offset| {
            let end = size.min(offset + LARGEST_PIECE);
            (object.start() + offset..object.start() + end, copy.start() + offset)
        }));
    }

    pub fn append(&mut self, mut other: Self) {
        self.pieces.append(&mut other.pieces);
        self.bytes += other.bytes;
    }

    pub fn deliver(self, memory: Memory, crew: &Crew) {
        crew.for_each(self.bytes, self.pieces.chunks(PIECES_PER_TURN), |turn| {
            // SAFETY: `add` was promised both places, and no two pieces overlap.
            unsafe {
                match self.bytes < STREAMED_FROM {
                    true => turn.iter().for_each(|(from, to)| memory.move_bytes(from.clone(), *to)),
                    false => memory.stream_bytes(turn),
                }
            }
        });
    }
}

//! What the metaspace reports: its sizes, the moves of its mark, and why an allocation failed.

use crate::Space;

/// The sizes of the metaspace at one moment, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub class: SpaceUsage,
    pub non_class: SpaceUsage,
    /// How much may be committed before the next full collection.
    pub high_water_mark: usize,
}

/// The sizes of one space, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpaceUsage {
    pub used: usize,
    pub committed: usize,
    pub reserved: usize,
}

impl Usage {
    pub fn used(&self) -> usize {
        self.class.used + self.non_class.used
    }

    pub fn committed(&self) -> usize {
        self.class.committed + self.non_class.committed
    }

    pub fn reserved(&self) -> usize {
        self.class.reserved + self.non_class.reserved
    }
}

/// Something that the metaspace decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The high-water mark moved, with `committed` bytes under it.
    MarkMoved { from: usize, to: usize, committed: usize, reason: MarkReason },
}

/// Why the high-water mark moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkReason {
    /// An allocation was waiting.
    Request,
    /// A full collection left too little or too much free below it.
    FullCollection,
}

/// An allocation failed. It displays as the message of the `OutOfMemoryError`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct Exhausted {
    pub space: Space,
    pub limit: Limit,
}

impl Exhausted {
    /// The message of the `OutOfMemoryError`, should collecting not help.
    pub fn message(&self) -> &'static str {
        match self.limit {
            Limit::ClassSpace => "Compressed class space",
            _ => "Metaspace",
        }
    }
}

/// What stopped an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The high-water mark, which can still be raised.
    HighWaterMark,
    /// `MaxMetaspaceSize`.
    Maximum,
    /// `CompressedClassSpaceSize`.
    ClassSpace,
    /// No chunk is as large as the request.
    ChunkSize,
    /// The operating system refused memory.
    System,
}

//! What objects look like in memory.
//!
//! ```text
//!  offset    0         4         8         12        16
//!  instance  | shape   | state   | fields ...
//!  array     | shape   | state   | length  | elements ...      (8-byte elements start at 16)
//! ```
//!
//! Objects start on 8-byte words, so a 32-bit [`Ref`] that counts words spans 32 GB. The heap does
//! its own arithmetic on [`Address`]es, which promise nothing; a `Ref` or a [`Slot`] promises that
//! an object or a reference field is there, and only [`Memory`] reads and writes through them.

mod address;
mod cache;
mod header;
mod memory;
mod shape;

pub use address::Ref;
pub(crate) use address::{Address, Slot, Slots};
pub(crate) use cache::prefetch;
pub(crate) use header::Header;
pub(crate) use memory::Memory;
pub use shape::{Element, Shape, ShapeId, Strength};
pub(crate) use shape::{Kind, RecentShape};

/// The alignment of objects, and the unit of a [`Ref`].
pub(crate) const WORD: usize = 8;
/// The size of a reference field.
pub(crate) const SLOT: usize = 4;

/// Where an instance's fields begin.
pub const FIELDS_OFFSET: usize = 8;
/// Where an array keeps its length, a `u32`.
pub const LENGTH_OFFSET: usize = 8;
/// Where a reference object keeps the object that it does not keep alive.
pub const REFERENT_OFFSET: usize = 8;
/// Where a reference object keeps its successor in the pending list.
pub const NEXT_PENDING_OFFSET: usize = 12;
/// Where a reference object keeps its queue. A soft or weak one without a queue never becomes
/// pending.
pub const QUEUE_OFFSET: usize = 16;

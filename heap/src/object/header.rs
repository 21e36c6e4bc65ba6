//! The first word of an object, as two 32-bit halves.
//!
//! ```text
//!             first half            second half
//!  object     shape (16 * n)        | hash serial: 25 | unused: 2 | inactive: 1 | age: 4 |
//!  forwarded  1                     the copy, during a young collection
//!  filler     2                     the length in words of a gap between objects
//! ```

use super::{Ref, ShapeId, WORD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(8))]
pub(crate) struct Header {
    shape: u32,
    state: u32,
}

const FORWARDED: u32 = 1;
const FILLER: u32 = 2;

const AGE_MASK: u32 = 0b1111;
const INACTIVE: u32 = 1 << 4;
const HASH_SHIFT: u32 = 7;

impl Header {
    /// The largest hash serial. Zero means that the object has none yet.
    pub const MAX_HASH_SERIAL: u32 = u32::MAX >> HASH_SHIFT;

    #[inline(always)]
    pub fn new(shape: ShapeId) -> Self {
        Self { shape: shape.raw(), state: 0 }
    }

    #[inline(always)]
    pub fn forwarding_to(copy: Ref) -> Self {
        Self { shape: FORWARDED, state: copy.raw() }
    }

    pub fn filler(bytes: usize) -> Self {
        Self { shape: FILLER, state: (bytes / WORD) as u32 }
    }

    /// Where the object has been copied to, if it has.
    #[inline(always)]
    pub fn forwardee(self) -> Option<Ref> {
        // SAFETY: only `forwarding_to` writes this tag, beside a reference, which is never zero.
        (self.shape == FORWARDED).then(|| unsafe { Ref::from_raw(self.state).unwrap_unchecked() })
    }

    /// The bytes to skip, if this is a gap and not an object.
    pub fn filler_size(self) -> Option<usize> {
        (self.shape == FILLER).then_some(self.state as usize * WORD)
    }

    #[inline(always)]
    pub fn shape(self) -> ShapeId {
        ShapeId(self.shape)
    }

    /// How many young collections have copied the object to a Survivor, up to 15.
    #[inline(always)]
    pub fn age(self) -> u8 {
        (self.state & AGE_MASK) as u8
    }

    #[inline(always)]
    pub fn older(self) -> Self {
        Self { state: self.state + u32::from(self.state & AGE_MASK != AGE_MASK), ..self }
    }

    /// Whether this reference object has been through the pending list, and so is an ordinary
    /// object now.
    #[inline(always)]
    pub fn is_inactive(self) -> bool {
        self.state & INACTIVE != 0
    }

    pub fn inactive(self) -> Self {
        Self { state: self.state | INACTIVE, ..self }
    }

    #[inline(always)]
    pub fn hash_serial(self) -> u32 {
        self.state >> HASH_SHIFT
    }

    pub fn with_hash_serial(self, serial: u32) -> Self {
        Self { state: self.state | serial << HASH_SHIFT, ..self }
    }

    /// The header as one little-endian word, for atomic access.
    #[inline(always)]
    pub(super) fn to_bits(self) -> u64 {
        u64::from(self.shape) | u64::from(self.state) << 32
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: u64) -> Self {
        Self { shape: bits as u32, state: (bits >> 32) as u32 }
    }
}

//! All that the heap knows of a class: how large its objects are, and where their references lie.

use std::cell::Cell;

use super::{FIELDS_OFFSET, NEXT_PENDING_OFFSET, REFERENT_OFFSET, Ref, SLOT, WORD};

/// Names a [`Shape`] by its distance in bytes from the base of the class space. Every object starts with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ShapeId(pub(super) u32);

impl ShapeId {
    /// What every id is a multiple of.
    pub const ALIGNMENT: u32 = 16;

    /// # Safety
    /// `offset` is a multiple of [`ALIGNMENT`](Self::ALIGNMENT), and a `Shape` lies that far into the
    /// class space of any heap that is given the id. It stays there, unchanged but for its keeper, until
    /// a full collection has found no live instance.
    #[inline(always)]
    pub const unsafe fn from_raw(offset: u32) -> Self {
        Self(offset)
    }

    #[inline(always)]
    pub const fn raw(self) -> u32 {
        self.0
    }
}

/// The layout shared by the objects of one class. It owns no memory, so it can live in an arena.
#[derive(Debug)]
#[repr(C)]
pub struct Shape {
    /// The size of an instance, or of an array before its elements.
    base_size: u32,
    pub(crate) kind: Kind,
    /// Bit `n` is set if a reference lies `4 * n` bytes into the object: all that most tracing needs.
    pub(crate) near_references: u64,
    /// The offsets of the references that are beyond the bitmap.
    pub(crate) far_references: &'static [u32],
    /// An object that must live as long as any instance does; for the VM, the `Class` of a class that can be
    /// unloaded. Full collections mark it, and its owner updates it as a weak root. It must be tenured.
    pub keeper: Cell<Option<Ref>>,
}

/// How an object is measured and traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Kind {
    /// An instance that `near_references` describes fully.
    Plain,
    /// An instance with far references too.
    Large,
    /// An instance whose referent is not traced like its other fields.
    Reference(Strength),
    Array(Element),
}

/// What an array holds. The heap tells primitives apart only by size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Element {
    // The low two bits are the base-2 logarithm of the size.
    Bits8 = 0,
    Bits16 = 1,
    Bits32 = 2,
    Bits64 = 3,
    Reference = 6,
}

/// How a reference object holds its referent, from strongest to weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Cleared only when memory is short.
    Soft,
    /// Cleared once the referent is neither strongly nor softly reachable.
    Weak,
    /// Never cleared: it becomes pending, once, and keeps the referent alive for its finalizer.
    Final,
    /// Cleared once not even a finalizer can reach the referent.
    Phantom,
}

const NEAR_LIMIT: usize = u64::BITS as usize * SLOT;

impl Shape {
    /// Instances that end `size` bytes from their start, with references at the ascending `references`.
    ///
    /// # Panics
    /// If the offsets are not ascending multiples of four between the header and the end.
    pub fn instance(size: u32, references: &'static [u32]) -> Self {
        let is_field = |&offset: &u32| {
            offset as usize >= FIELDS_OFFSET
                && offset < size
                && (offset as usize).is_multiple_of(SLOT)
        };
        assert!(
            references.iter().all(is_field) && references.is_sorted_by(|a, b| a < b),
            "bad reference offsets"
        );
        let (near, far) = references
            .split_at(references.partition_point(|&offset| (offset as usize) < NEAR_LIMIT));
        Self {
            base_size: size.max(FIELDS_OFFSET as u32).next_multiple_of(WORD as u32),
            kind: if far.is_empty() { Kind::Plain } else { Kind::Large },
            near_references: near
                .iter()
                .fold(0, |map, &offset| map | 1 << (offset as usize / SLOT)),
            far_references: far,
            keeper: Cell::new(None),
        }
    }

    /// Like [`instance`](Self::instance), for reference objects.
    ///
    /// # Panics
    /// Also if `references` does not begin with [`REFERENT_OFFSET`] and [`NEXT_PENDING_OFFSET`].
    pub fn reference(strength: Strength, size: u32, references: &'static [u32]) -> Self {
        let required = [REFERENT_OFFSET as u32, NEXT_PENDING_OFFSET as u32];
        assert!(
            references.starts_with(&required),
            "a reference object starts with its referent and its link"
        );
        Self { kind: Kind::Reference(strength), ..Self::instance(size, references) }
    }

    pub fn array(element: Element) -> Self {
        Self {
            base_size: element.first_offset() as u32,
            kind: Kind::Array(element),
            ..Self::instance(0, &[])
        }
    }

    /// What the arrays hold, or `None` for instances.
    #[inline(always)]
    pub fn element(&self) -> Option<Element> {
        if let Kind::Array(element) = self.kind { Some(element) } else { None }
    }

    /// How the referent is held, or `None` for anything but reference objects.
    #[inline(always)]
    pub fn strength(&self) -> Option<Strength> {
        if let Kind::Reference(strength) = self.kind { Some(strength) } else { None }
    }

    /// The bytes that an instance takes, header and padding included.
    #[inline(always)]
    pub fn instance_size(&self) -> usize {
        self.base_size as usize
    }

    /// The bytes that an object takes. Instances ignore `length`.
    #[inline(always)]
    pub fn size(&self, length: u32) -> usize {
        self.element().map_or(self.instance_size(), |element| element.array_size(length))
    }

    /// Whether instances have a reference field at `offset`.
    #[inline]
    pub fn has_reference_at(&self, offset: usize) -> bool {
        match offset < NEAR_LIMIT {
            true => offset.is_multiple_of(SLOT) && self.near_references >> (offset / SLOT) & 1 != 0,
            false => self.far_references.binary_search_by_key(&offset, |&far| far as usize).is_ok(),
        }
    }
}

impl Element {
    /// The bytes of one element.
    #[inline(always)]
    pub const fn size(self) -> usize {
        1 << (self as u8 & 3)
    }

    /// Where the first element lies in its array.
    #[inline(always)]
    pub const fn first_offset(self) -> usize {
        if matches!(self, Self::Bits64) { 16 } else { 12 }
    }

    /// The bytes that an array takes, header and padding included.
    #[inline(always)]
    pub const fn array_size(self, length: u32) -> usize {
        // Rounding up also adds the gap before 8-byte elements.
        (Self::Bits8.first_offset() + length as usize * self.size() + (WORD - 1)) & !(WORD - 1)
    }
}

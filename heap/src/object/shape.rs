//! All that the heap knows of a class: how large its objects are, and where their references lie.

use std::cell::Cell;
use std::num::NonZeroU64;

use super::{
    FIELDS_OFFSET, NEXT_PENDING_OFFSET, QUEUE_OFFSET, REFERENT_OFFSET, Ref, SLOT, Slot, WORD,
};

/// Names a [`Shape`] by its distance in bytes from the base of the class space. Every object starts
/// with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ShapeId(pub(super) u32);

impl ShapeId {
    /// What every id is a multiple of.
    pub const ALIGNMENT: u32 = 16;

    /// # Safety
    /// `offset` is a multiple of [`ALIGNMENT`](Self::ALIGNMENT), and a `Shape` lies that far into
    /// the class space of any heap that is given the id. It stays there, unchanged but for its
    /// keeper, until a full collection has found no live instance.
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
    /// Bit `63 - n` is set if a reference lies `4 * n` bytes into the object. The last field is the
    /// lowest bit because tracing stacks the fields from last to first.
    near_references: u64,
    /// The offsets of the references that are beyond the bitmap.
    pub(crate) far_references: &'static [u32],
    /// An object that must live as long as any instance does; for the VM, the `Class` of a class
    /// that can be unloaded. Full collections mark it, and its owner updates it as a weak root. It
    /// must be tenured.
    pub keeper: Cell<Option<Ref>>,
}

/// How an object is measured and traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Kind {
    /// An instance small enough for `near_references` to describe it fully. Most objects are.
    Plain,
    /// Any larger instance.
    Large,
    /// An instance whose referent is not traced like its other fields.
    Reference(Strength),
    Array(Element),
}

/// A copy of the latest plain shape that a collector met. The next object usually has it too, and
/// then a predicted branch replaces a chain of dependent loads, which would otherwise set the pace
/// of tracing.
#[derive(Clone, Copy)]
pub(crate) struct RecentShape {
    id: ShapeId,
    pub size: usize,
    /// A bit for each word, ready for the mark bitmap.
    pub words: u64,
    references: u64,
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

#[inline(always)]
fn near_bit(offset: usize) -> u64 {
    1 << 63 >> (offset / SLOT)
}

impl Shape {
    /// Instances that end `size` bytes from their start, with references at the ascending
    /// `references`.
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
        let base_size = size.max(FIELDS_OFFSET as u32).next_multiple_of(WORD as u32);
        let is_plain = base_size as usize <= NEAR_LIMIT;
        Self {
            base_size,
            kind: if is_plain { Kind::Plain } else { Kind::Large },
            near_references: near.iter().fold(0, |map, &offset| map | near_bit(offset as usize)),
            far_references: far,
            keeper: Cell::new(None),
        }
    }

    /// Like [`instance`](Self::instance), for reference objects.
    ///
    /// # Panics
    /// Also if `references` does not begin with [`REFERENT_OFFSET`], [`NEXT_PENDING_OFFSET`] and
    /// [`QUEUE_OFFSET`].
    pub fn reference(strength: Strength, size: u32, references: &'static [u32]) -> Self {
        let required =
            [REFERENT_OFFSET, NEXT_PENDING_OFFSET, QUEUE_OFFSET].map(|offset| offset as u32);
        assert!(
            references.starts_with(&required),
            "a reference object starts with its referent, link and queue"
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

    /// The slots that the bitmap describes in `object`, which has this shape, from last to first.
    #[inline(always)]
    pub(crate) fn near_slots(&self, object: Ref) -> impl Iterator<Item = Slot> + use<> {
        mapped_slots(object, self.near_references)
    }

    /// Whether objects have any slots at all.
    #[inline(always)]
    pub(crate) fn has_slots(&self) -> bool {
        self.near_references != 0
            || !self.far_references.is_empty()
            || self.kind == Kind::Array(Element::Reference)
    }

    /// Whether instances have a reference field at `offset`.
    #[inline]
    pub fn has_reference_at(&self, offset: usize) -> bool {
        match offset < NEAR_LIMIT {
            true => offset.is_multiple_of(SLOT) && self.near_references & near_bit(offset) != 0,
            false => self.far_references.binary_search_by_key(&offset, |&far| far as usize).is_ok(),
        }
    }
}

impl RecentShape {
    /// No id is this, since it is not aligned.
    pub const NONE: Self = Self { id: ShapeId(u32::MAX), size: 0, words: 0, references: 0 };

    #[inline(always)]
    pub fn is(&self, id: ShapeId) -> bool {
        self.id == id
    }

    /// Becomes `shape`, whose id is `id`, and returns true; unless that is not plain.
    #[inline(always)]
    pub fn switch_to(&mut self, id: ShapeId, shape: &Shape) -> bool {
        if shape.kind == Kind::Plain {
            let size = shape.instance_size();
            *self = Self {
                id,
                size,
                words: !(u64::MAX << (size / WORD)),
                references: shape.near_references,
            };
        }
        shape.kind == Kind::Plain
    }

    /// The slots of `object`, which has this shape, from last to first.
    #[inline(always)]
    pub fn slots(&self, object: Ref) -> impl Iterator<Item = Slot> + use<> {
        mapped_slots(object, self.references)
    }
}

#[inline(always)]
fn mapped_slots(object: Ref, mut map: u64) -> impl Iterator<Item = Slot> {
    let last = object.start() + (NEAR_LIMIT - SLOT);
    std::iter::from_fn(move || {
        let index = NonZeroU64::new(map)?.trailing_zeros() as usize;
        map &= map - 1;
        // SAFETY: the bitmap of the object's shape had this bit set.
        Some(unsafe { Slot::at(last - index * SLOT) })
    })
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

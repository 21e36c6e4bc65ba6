//! Where fields go.
//!
//! A class's instance fields follow its superclass's: references first, so that the collector finds
//! them close together, and then the rest from the largest down, which leaves the fewest gaps.

use std::cmp::Reverse;

use demi_bytecode::Storage;
use demi_heap::{Element, FIELDS_OFFSET};
use demi_metaspace::Exhausted;
use smallvec::SmallVec;

use super::{Field, element_offset};
use crate::loader::Allocator;

#[derive(Clone, Copy)]
pub struct Layout {
    /// Where the last instance field ends, before any padding.
    pub end: u32,
    /// The offsets of all reference fields, inherited ones included.
    pub references: &'static [u32],
    pub reference_statics: usize,
    pub primitive_statics: usize,
}

impl Layout {
    pub const EMPTY: Self = Self {
        end: FIELDS_OFFSET as u32,
        references: &[],
        reference_statics: 0,
        primitive_statics: 0,
    };

    /// Gives each of a class's own `fields` its offset.
    pub fn extend(
        inherited: Self,
        fields: &mut [Field],
        arena: &mut Allocator,
    ) -> Result<Self, Exhausted> {
        let mut layout = Self { reference_statics: 0, primitive_statics: 0, ..inherited };
        let mut unplaced = SmallVec::<[&mut Field; 16]>::new();
        for field in fields {
            if !field.is_static() {
                unplaced.push(field);
                continue;
            }
            let (element, count) = match field.ty.storage() {
                Storage::Reference => (Element::Reference, &mut layout.reference_statics),
                _ => (Element::Bits64, &mut layout.primitive_statics),
            };
            field.offset = element_offset(element, *count);
            *count += 1;
        }

        let is_reference = |field: &Field| field.ty.storage() == Storage::Reference;
        let size = |field: &Field| field.ty.storage().bytes();
        unplaced.sort_by_key(|field| Reverse((is_reference(field), size(field))));
        // A 4-byte field can fill the gap between the references and the 8-byte fields.
        let primitives = unplaced.partition_point(|field| is_reference(field));
        let leaves_gap = (layout.end.div_ceil(4) as usize + primitives) % 2 == 1;
        if let (true, Some(filler)) =
            (leaves_gap, unplaced[primitives..].iter().position(|it| size(it) == 4))
        {
            unplaced[primitives..=primitives + filler].rotate_right(1);
        }

        for field in &mut unplaced {
            field.offset = layout.end.next_multiple_of(size(field));
            layout.end = field.offset + size(field);
        }
        if primitives > 0 {
            let own = unplaced[..primitives].iter().map(|field| field.offset);
            let all: SmallVec<[u32; 16]> =
                inherited.references.iter().copied().chain(own).collect();
            layout.references = arena.slice(&all)?;
        }
        Ok(layout)
    }
}

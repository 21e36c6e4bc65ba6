//! All the proper supertypes of a class, in a small hash table.
//!
//! One probe answers a cast to a class or an interface alike, and tells an interface call where
//! that interface's methods lie in the class's table. It never changes, so it caches nothing that
//! unloading could leave behind.

use demi_heap::ShapeId;
use demi_metaspace::Exhausted;

use super::{ClassRef, TableSlot};
use crate::loader::Allocator;

/// Open addressing in a power-of-two table that is at least half empty.
#[derive(Clone, Copy)]
pub struct Supertypes(&'static [Entry]);

#[derive(Clone, Copy)]
struct Entry {
    /// A raw [`ShapeId`]; no class has zero.
    class: u32,
    first_slot: TableSlot,
}

impl Supertypes {
    /// `supertypes` are distinct, each with the slot of its first method if it is an interface.
    pub(super) fn new(
        supertypes: &[(ClassRef, TableSlot)],
        arena: &mut Allocator,
    ) -> Result<Self, Exhausted> {
        let size = (2 * supertypes.len()).next_power_of_two();
        let mut table = vec![Entry { class: 0, first_slot: TableSlot(0) }; size];
        for &(class, first_slot) in supertypes {
            let mut index = hash(class.id);
            while table[index % size].class != 0 {
                index += 1;
            }
            table[index % size] = Entry { class: class.id.raw(), first_slot };
        }
        Ok(Self(arena.slice(&table)?))
    }

    #[inline(always)]
    pub fn has(self, class: ShapeId) -> bool {
        self.first_slot(class).is_some()
    }

    #[inline(always)]
    pub(super) fn first_slot(self, class: ShapeId) -> Option<TableSlot> {
        let mut index = hash(class);
        loop {
            let entry = self.0.get(index & self.0.len().wrapping_sub(1))?;
            if entry.class == class.raw() {
                return Some(entry.first_slot);
            }
            if entry.class == 0 {
                return None;
            }
            index += 1;
        }
    }
}

/// Classes lie at regular intervals, which a multiplication scatters.
#[inline(always)]
fn hash(class: ShapeId) -> usize {
    (class.raw().wrapping_mul(0x9E37_79B1) >> 16) as usize
}

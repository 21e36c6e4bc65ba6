//! All the proper supertypes of a class, in a small hash table without collisions.
//!
//! One probe answers a cast to a class or an interface alike, and tells an interface call where
//! that interface's methods lie in the class's table. It never changes, so it caches nothing that
//! unloading could leave behind.

use demi_heap::ShapeId;
use demi_metaspace::Exhausted;
use smallvec::SmallVec;

use super::{ClassRef, TableSlot};
use crate::loader::Allocator;

/// How many multipliers are tried before the table is made larger.
const TRIES_PER_SIZE: usize = 16;
/// 2³² divided by the golden ratio. Its powers are odd, and scatter well.
const GOLDEN: u32 = 0x9E37_79B1;

#[derive(Clone, Copy)]
pub struct Supertypes {
    entries: &'static [Entry],
    /// Chosen so that no two supertypes share an entry.
    multiplier: u32,
}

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
        let mut entries = SmallVec::<[Entry; 32]>::new();
        let mut size = 2 * supertypes.len();
        let mut multiplier = GOLDEN;
        loop {
            for _ in 0..TRIES_PER_SIZE {
                entries.clear();
                entries.resize(size, Entry { class: 0, first_slot: TableSlot(0) });
                let finds_room = |&(class, first_slot): &(ClassRef, TableSlot)| {
                    let entry = &mut entries[index(class.id, multiplier, size)];
                    std::mem::replace(entry, Entry { class: class.id.raw(), first_slot }).class == 0
                };
                if supertypes.iter().all(finds_room) {
                    return Ok(Self { entries: arena.slice(&entries)?, multiplier });
                }
                multiplier = multiplier.wrapping_mul(GOLDEN);
            }
            size += size / 2;
        }
    }

    #[inline(always)]
    pub fn has(&self, class: ShapeId) -> bool {
        self.first_slot(class).is_some()
    }

    #[inline(always)]
    pub(super) fn first_slot(&self, class: ShapeId) -> Option<TableSlot> {
        let entry = self.entries.get(index(class, self.multiplier, self.entries.len()))?;
        (entry.class == class.raw()).then_some(entry.first_slot)
    }
}

/// Scales the hash to the table with a multiplication, where a remainder would need a division.
#[inline(always)]
fn index(class: ShapeId, multiplier: u32, size: usize) -> usize {
    (class.raw().wrapping_mul(multiplier) as usize * size) >> u32::BITS
}

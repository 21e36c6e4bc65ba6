//! The remembered set: every slot in Tenured that may point at a young object.
//!
//! It is a bit for each slot, under a byte for each *card* of 8K that says whether any of its bits
//! are set. A classic card table would have a young collection parse the objects on each dirty card
//! and look at all their fields. Here it visits exactly the slots that were written, in address
//! order, and needs to know neither where objects start nor what they are.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use demi_memory::Error;

use super::{BOTTOM, Bitmap, Table, set_bits};
use crate::object::{Address, SLOT, Slot};

/// The bytes that one word of the bitmap covers.
const WORD_SPAN: usize = 64 * SLOT;
const CARD: usize = 8 << 10;

pub(crate) struct RememberedSet {
    slots: Bitmap<WORD_SPAN>,
    cards: Table<AtomicU8, CARD>,
}

/// A range of cards, by index.
pub(crate) type Cards = Range<usize>;

impl RememberedSet {
    pub fn new(heap_end: Address) -> Result<Self, Error> {
        Ok(Self { slots: Table::new(heap_end)?, cards: Table::new(heap_end)? })
    }

    #[inline(always)]
    pub fn insert<const SHARED: bool>(&self, slot: Slot) {
        set_bits::<SHARED>(self.slots.of(slot), bit_of(slot));
        self.cards.of(slot).store(1, Relaxed);
    }

    pub fn contains(&self, slot: Slot) -> bool {
        self.slots.contains(slot) && self.cards.of(slot).load(Relaxed) != 0
    }

    /// The cards that lie wholly below `top`. The next one, `end`, covers `top` itself.
    pub fn cards_below(top: Address) -> Cards {
        BOTTOM.0 / CARD..top.0 / CARD
    }

    /// Drops clean cards from the front of `cards`, and then the first dirty one, which it returns.
    pub fn next_dirty(&self, cards: &mut Cards) -> Option<usize> {
        // Most cards are clean, and a group of them takes one branch.
        let is_dirty =
            |group: &[AtomicU8]| group.iter().fold(0, |any, card| any | card.load(Relaxed)) != 0;
        let (groups, _) = self.cards[cards.clone()].as_chunks::<32>();
        cards.start += 32 * groups.iter().take_while(|&group| !is_dirty(group)).count();
        let card = cards.clone().find(|&card| self.cards[card].load(Relaxed) != 0);
        cards.start = card.map_or(cards.end, |card| card + 1);
        card
    }

    /// Forgets the slots of `card`, and passes them to `visit` in ascending order.
    #[inline(always)]
    pub fn take_card(&self, card: usize, mut visit: impl FnMut(SlotGroup)) {
        self.cards[card].store(0, Relaxed);
        for start in (card * CARD..(card + 1) * CARD).step_by(WORD_SPAN).map(Address) {
            let word = self.slots.at(start);
            let bits = word.load(Relaxed);
            if bits != 0 {
                word.store(0, Relaxed);
                visit(SlotGroup { start, bits });
            }
        }
    }

    /// Remembers again those slots of a taken `group` that `keep` asks for.
    #[inline(always)]
    pub fn put_back(&self, group: SlotGroup, mut keep: impl FnMut(Slot) -> bool) {
        let kept = group.filter(|&slot| keep(slot)).fold(0, |bits, slot| bits | bit_of(slot));
        if kept != 0 {
            set_bits::<true>(self.slots.at(group.start), kept);
            self.cards.at(group.start).store(1, Relaxed);
        }
    }

    /// Forgets every slot below `top`.
    pub fn clear(&mut self, top: Address) {
        let mut cards = Self::cards_below(top + CARD);
        while let Some(card) = self.next_dirty(&mut cards) {
            self.cards[card].store(0, Relaxed);
            self.slots[card * (CARD / WORD_SPAN)..]
                .iter()
                .take(CARD / WORD_SPAN)
                .for_each(|word| word.store(0, Relaxed));
        }
    }

    /// The remembered slots below `top`, for the verifier.
    pub fn addresses(&self, top: Address) -> impl Iterator<Item = Address> {
        let dirty =
            Self::cards_below(top + CARD).filter(|&card| self.cards[card].load(Relaxed) != 0);
        let candidates =
            dirty.flat_map(|card| (card * CARD..(card + 1) * CARD).step_by(SLOT).map(Address));
        candidates.filter(|&address| {
            self.slots.at(address).load(Relaxed) >> Bitmap::<WORD_SPAN>::bit_index(address) & 1 != 0
        })
    }

    pub fn populate(&self, range: &Range<Address>) {
        self.slots.populate(range);
    }

    /// Gives the pages of an empty set back.
    pub fn release(&mut self) {
        self.slots.release();
    }
}

#[inline(always)]
fn bit_of(slot: Slot) -> u64 {
    1 << Bitmap::<WORD_SPAN>::bit_index(slot.address())
}

/// The remembered slots of one word of the bitmap.
#[derive(Clone, Copy)]
pub(crate) struct SlotGroup {
    start: Address,
    bits: u64,
}

impl SlotGroup {
    /// Whether they lie so close together that reading them needs no prefetch.
    #[inline(always)]
    pub fn is_dense(self) -> bool {
        self.bits.count_ones() >= u64::BITS / 4
    }
}

impl Iterator for SlotGroup {
    type Item = Slot;

    #[inline(always)]
    fn next(&mut self) -> Option<Slot> {
        let index = NonZero::new(self.bits)?.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        // SAFETY: only slots are inserted, and the set is emptied whenever Tenured's objects move.
        Some(unsafe { Slot::at(self.start + index * SLOT) })
    }
}

//! What the workers of a young collection share, and how they bring a slot up to date.

use super::destination::Destination;
use crate::Ref;
use crate::collect::crew::Crew;
use crate::object::{Address, Memory, Slot, Slots};
use crate::space::{RememberedSet, SlotGroup};

pub(super) struct Scavenge<'a> {
    pub memory: Memory,
    pub remembered: &'a RememberedSet,
    /// `None` if the result must not depend on how threads are scheduled.
    pub crew: Option<&'a Crew>,
    pub young_start: Address,
    pub threshold: u8,
    pub survivor: Destination,
    pub tenured: Destination,
}

impl Scavenge<'_> {
    /// Where `object` is now, or `None` if tracing has not reached it.
    #[inline]
    pub fn survivor_of(&self, object: Ref) -> Option<Ref> {
        if object.start() < self.young_start {
            Some(object)
        } else {
            self.memory.header(object).forwardee()
        }
    }

    /// Stores the new address of a slot's target, with the write barrier.
    #[inline(always)]
    pub fn update<const SHARED: bool>(&self, view: View, slot: Slot, target: Ref) {
        view.memory.store(slot, Some(target));
        if slot.address() < view.young_start && target.start() >= view.young_start {
            self.remembered.insert::<SHARED>(slot);
        }
    }

    /// Queues `slots`, but updates those whose targets have moved if the first one's has.
    #[inline(always)]
    pub fn queue_elements<const SHARED: bool>(
        &self,
        view: View,
        slots: Slots,
        items: &mut Vec<Slot>,
    ) {
        let Some(likely) = slots.clone().next().and_then(|first| view.move_of_target(first)) else {
            return items.extend(slots);
        };
        for slot in slots {
            if let Some(copy) = view.moved_or_queued(slot, likely, items) {
                self.update::<SHARED>(view, slot, copy);
            }
        }
    }

    /// Like [`queue_elements`](Self::queue_elements), with one write barrier for the whole group.
    #[inline(always)]
    pub fn queue_remembered(&self, view: View, group: SlotGroup, items: &mut Vec<Slot>) {
        let first = group.is_dense().then(|| { group }.next()).flatten();
        let Some(likely) = first.and_then(|first| view.move_of_target(first)) else {
            return group.for_each(|slot| {
                view.memory.prefetch(slot.address());
                items.push(slot);
            });
        };
        self.remembered.put_back(group, |slot| {
            view.moved_or_queued(slot, likely, items).is_some_and(|copy| {
                view.memory.store(slot, Some(copy));
                copy.start() >= view.young_start
            })
        });
    }
}

/// The two values that every step needs, copied so that they can stay in registers.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub memory: Memory,
    pub young_start: Address,
}

impl View {
    #[inline(always)]
    pub fn young_target(self, slot: Slot) -> Option<Ref> {
        self.memory.load(slot).filter(|target| target.start() >= self.young_start)
    }

    #[inline(always)]
    fn move_of_target(self, slot: Slot) -> Option<Move> {
        let from = self.young_target(slot)?;
        Some(Move { from, to: self.memory.header(from).forwardee()? })
    }

    /// The new place of a slot's target, or else `None` with the slot queued. Where a table shares a
    /// few young objects, nearly all have moved already, and often by the `likely` move.
    #[inline(always)]
    fn moved_or_queued(self, slot: Slot, likely: Move, items: &mut Vec<Slot>) -> Option<Ref> {
        if self.memory.load(slot) == Some(likely.from) {
            return Some(likely.to);
        }
        let moved = self.move_of_target(slot);
        if moved.is_none() {
            items.push(slot);
        }
        Some(moved?.to)
    }
}

#[derive(Clone, Copy)]
struct Move {
    from: Ref,
    to: Ref,
}

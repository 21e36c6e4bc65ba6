//! What the translator knows about the references in slots, along one path through the code.

use smallvec::SmallVec;

use crate::class::ClassRef;
use crate::interpreter::Slot;

/// Older facts are dropped past this many, which keeps translation linear.
const MOST_FACTS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Fact {
    NotNull,
    /// Not null, and of this very class.
    Exactly(ClassRef),
}

#[derive(Clone, Default)]
pub struct Facts(SmallVec<[(Slot, Fact); 4]>);

impl Facts {
    pub fn about(&self, slot: Slot) -> Option<Fact> {
        self.0.iter().find(|&&(known, _)| known == slot).map(|&(_, fact)| fact)
    }

    pub fn learn(&mut self, slot: Slot, fact: Fact) {
        if fact == Fact::NotNull && self.about(slot).is_some() {
            return;
        }
        self.forget(slot);
        if self.0.len() == MOST_FACTS {
            self.0.remove(0);
        }
        self.0.push((slot, fact));
    }

    pub fn forget(&mut self, slot: Slot) {
        self.0.retain(|(known, _)| *known != slot);
    }

    /// Forgets about `first` and every later slot.
    pub fn forget_from(&mut self, first: Slot) {
        self.0.retain(|(known, _)| *known < first);
    }
}

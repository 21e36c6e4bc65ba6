//! What probes have seen at one place in a method: its start, the head of a loop, or a call.

use std::cell::Cell;
use std::cmp::Reverse;

use demi_bytecode::{Instruction, Pc};
use demi_metaspace::Exhausted;
use smallvec::SmallVec;

use super::Checked;
use super::meaning::is_idle;
use crate::class::ClassRef;
use crate::interpreter::Ip;
use crate::loader::{Allocator, LoaderId};

const RECEIVERS: usize = 4;

pub struct Profile {
    pub pc: Pc,
    /// Whether this is the method's start or the head of a loop.
    pub is_head: bool,
    loader: LoaderId,
    visits: Cell<u32>,
    /// The first classes of receiver seen, each with its count.
    receivers: [Cell<(Option<ClassRef>, u32)>; RECEIVERS],
    /// Whether the method's newest code has done away with its probe here.
    pub is_settled: Cell<bool>,
    /// Where older code can move over to the newest.
    pub entry: Cell<Option<Ip>>,
}

impl Profile {
    /// Fresh profiles for a method, in ascending order of `pc`.
    pub(super) fn for_method(
        code: &Checked,
        arena: &mut Allocator,
    ) -> Result<&'static [Self], Exhausted> {
        let Checked { body, verified, .. } = code;
        let mut probed = SmallVec::<[Pc; 32]>::new();
        for (pc, instruction) in (0..).map(Pc).zip(&body.code) {
            let is_call =
                matches!(instruction, Instruction::Invoke { .. }) && !is_idle(instruction);
            if (is_call || verified.is_head(pc)) && verified.roots(pc).is_some() {
                probed.push(pc);
            }
        }
        let fresh = |&pc: &Pc, arena: &mut Allocator| {
            Ok(Self {
                pc,
                is_head: verified.is_head(pc),
                loader: arena.loader(),
                visits: Cell::new(0),
                receivers: Default::default(),
                is_settled: Cell::new(false),
                entry: Cell::new(None),
            })
        };
        Ok(arena.map(&probed, fresh)?)
    }

    #[inline(always)]
    pub fn count_visit(&self) {
        self.visits.set(self.visits.get().saturating_add(1));
    }

    #[inline(always)]
    pub fn note_receiver(&self, class: ClassRef) {
        // Remembering any other class would leave a dangling pointer when it is unloaded.
        let outlives_this = !class.is_mortal() || class.loader == self.loader;
        let place = self.receivers.iter().find(|it| it.get().0.is_none_or(|seen| seen == class));
        if let Some(place) = place.filter(|_| outlives_this) {
            place.set((Some(class), place.get().1.saturating_add(1)));
        }
    }

    pub fn visits(&self) -> u32 {
        self.visits.get()
    }

    /// The classes of receiver with their counts, commonest first.
    pub fn receivers(&self) -> Vec<(ClassRef, u32)> {
        let counted = self.receivers.iter().map(Cell::get);
        let mut seen: Vec<_> = counted.filter_map(|(class, count)| Some((class?, count))).collect();
        seen.sort_by_key(|&(_, count)| Reverse(count));
        seen
    }
}

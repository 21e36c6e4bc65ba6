//! What probes have seen at one place in a method: its start, the head of a loop, or a call.

use std::cell::Cell;
use std::cmp::Reverse;

use demi_bytecode::{Body, Instruction, Pc};

use crate::class::ClassRef;
use crate::interpreter::Ip;
use crate::loader::LoaderId;
use crate::verifier::Verified;

const RECEIVERS: usize = 4;

#[derive(Clone)]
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
    /// Fresh profiles for a method of `loader`, in ascending order of `pc`.
    pub fn for_method(body: &Body, verified: &Verified, loader: LoaderId) -> Vec<Self> {
        let code = || (0..).map(Pc).zip(&body.code).filter(|&(pc, _)| verified.roots(pc).is_some());
        let mut is_head = vec![false; body.code.len()];
        is_head[0] = true;
        for (pc, instruction) in code() {
            instruction.for_each_target(|to| is_head[to.index()] |= to <= pc);
        }
        let probed = code().filter(|(pc, instruction)| {
            is_head[pc.index()] || matches!(instruction, Instruction::Invoke { .. })
        });
        let profile = |pc: Pc| Self {
            pc,
            is_head: is_head[pc.index()],
            loader,
            visits: Cell::new(0),
            receivers: Default::default(),
            is_settled: Cell::new(false),
            entry: Cell::new(None),
        };
        probed.map(|(pc, _)| profile(pc)).collect()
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

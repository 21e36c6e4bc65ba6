//! Marking: finding every live object. Which thread finds it, and when, leaves no trace in the result.

use super::LiveMap;
use crate::collect::crew::{Crew, Worker, Worklist};
use crate::collect::references::{Discovered, Tracer};
use crate::object::{Address, Header, Kind, Memory, Slot, Slots};
use crate::{Element, Ref, Shape};

/// How many elements of a large array are queued at once. All are prefetched before the first is marked.
const BATCH: usize = 64;

pub(super) struct Marker<'a> {
    memory: Memory,
    live: &'a LiveMap,
    crew: &'a Crew,
    clears_soft_references: bool,
    /// Objects that are known to be live, but may not be marked yet.
    worklist: Worklist<Ref, Slots>,
    discovered: Discovered,
}

impl<'a> Marker<'a> {
    pub fn new(
        memory: Memory,
        live: &'a LiveMap,
        crew: &'a Crew,
        clears_soft_references: bool,
    ) -> Self {
        Self {
            memory,
            live,
            crew,
            clears_soft_references,
            worklist: Worklist::new(),
            discovered: Discovered::default(),
        }
    }

    #[inline]
    pub fn mark_root(&mut self, root: Ref) {
        self.visit::<false>(self.memory, self.live, root);
    }

    pub fn trace(&mut self) {
        self.crew.trace(self);
    }

    #[inline(always)]
    fn visit<const SHARED: bool>(&mut self, memory: Memory, live: &LiveMap, object: Ref) {
        if live.is_marked(object) {
            return;
        }
        let header = memory.header(object);
        let shape = memory.shape(header.shape());
        if !live.mark::<SHARED>(object, memory.size(object, shape)) {
            return;
        }
        if let Some(keeper) = shape.keeper.get()
            && !live.is_marked(keeper)
        {
            self.worklist.items.push(keeper);
        }
        let highest = match shape.kind {
            Kind::Plain => self.queue_all(memory, shape.near_slots(object).rev()),
            Kind::Array(Element::Reference) => {
                self.queue_elements(memory, memory.element_slots(object, shape))
            }
            Kind::Array(_) => return,
            Kind::Large | Kind::Reference(_) => self.scan_unusual(object, header, shape),
        };
        live.record_reach(object, highest);
    }

    /// Queues the targets of `slots`, and returns the highest.
    #[inline(always)]
    fn queue_all(&mut self, memory: Memory, slots: impl Iterator<Item = Slot>) -> Address {
        slots.filter_map(|slot| memory.load(slot)).fold(Address(0), |highest, target| {
            memory.prefetch(target.start());
            self.worklist.items.push(target);
            highest.max(target.start())
        })
    }

    #[inline(always)]
    fn queue_elements(&mut self, memory: Memory, slots: Slots) -> Address {
        if slots.len() > BATCH {
            self.worklist.chores.push(slots);
            // Its elements are not known yet, so assume the worst.
            return Address(usize::MAX);
        }
        self.queue_all(memory, slots.rev())
    }

    #[inline(never)]
    fn scan_unusual(&mut self, object: Ref, header: Header, shape: &Shape) -> Address {
        let memory = self.memory;
        let referent = shape.referent_slot(object).filter(|&slot| memory.load(slot).is_some());
        let skipped = referent.filter(|_| {
            self.discovered.discover(object, header, shape, self.clears_soft_references)
        });
        let mut highest = skipped.and_then(|slot| memory.load(slot)).map_or(Address(0), Ref::start);
        memory.for_each_slot(object, shape, |slot| {
            highest = highest.max(
                self.queue_all(memory, Some(slot).filter(|_| Some(slot) != skipped).into_iter()),
            );
        });
        highest
    }

    /// Queues the next batch of the newest large array. Returns false if there is none.
    #[inline(never)]
    fn continue_chore(&mut self) -> bool {
        let Some(mut slots) = self.worklist.chores.pop() else { return false };
        self.queue_all(self.memory, slots.take_front(BATCH).rev());
        self.worklist.chores.extend((slots.len() > 0).then_some(slots));
        true
    }
}

impl Worker for Marker<'_> {
    type Item = Ref;
    type Chore = Slots;

    fn worklist(&mut self) -> &mut Worklist<Ref, Slots> {
        &mut self.worklist
    }

    fn work<const SHARED: bool>(&mut self, steps: usize) {
        let (memory, live) = (self.memory, self.live);
        for _ in 0..steps {
            if let Some(object) = self.worklist.items.pop() {
                self.visit::<SHARED>(memory, live, object);
            } else if !self.continue_chore() {
                return;
            }
        }
    }

    fn helper(&self) -> Self {
        Self::new(self.memory, self.live, self.crew, self.clears_soft_references)
    }

    fn absorb(&mut self, helper: Self) {
        self.discovered.append(helper.discovered);
    }
}

impl Tracer for Marker<'_> {
    fn discovered(&mut self) -> &mut Discovered {
        &mut self.discovered
    }

    fn retain(&mut self, _slot: Slot, referent: Ref) -> bool {
        self.live.is_marked(referent)
    }

    fn prefetch(&self, referent: Ref) {
        self.live.prefetch(referent);
    }

    fn keep_alive(&mut self, slots: impl Iterator<Item = Slot>) {
        self.queue_all(self.memory, slots);
        self.trace();
    }
}

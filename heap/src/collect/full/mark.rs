//! Marking: finding every live object. Which thread finds it, and when, leaves no trace in the
//! result: two that reach an object at the same moment both scan it, which is cheaper than agreeing
//! who should.

use super::live_map::{LiveMap, Pen};
use crate::collect::crew::{Crew, Worker};
use crate::collect::references::{Discovered, Tracer};
use crate::collect::worklist::{BATCH, Hand, Worklist, are_near};
use crate::object::{Address, Memory, RecentShape, Slot, Slots, WORD};
use crate::space::BOTTOM;
use crate::{Ref, Shape};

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
        let (mut pen, mut recent) = (self.live.pen::<false>(), RecentShape::NONE);
        self.visit(self.memory, &mut pen, &mut Hand::none(), &mut recent, root);
        pen.lift();
    }

    pub fn trace(&mut self) {
        self.crew.trace(self);
    }

    #[inline(always)]
    fn visit<const SHARED: bool>(
        &mut self,
        memory: Memory,
        pen: &mut Pen<SHARED>,
        hand: &mut Hand<Ref>,
        recent: &mut RecentShape,
        object: Ref,
    ) {
        if pen.move_to(object) {
            return;
        }
        let live = self.live;
        let id = memory.header(object).shape();
        if !recent.is(id) {
            let shape = memory.shape(id);
            if let Some(keeper) = shape.keeper.get() {
                self.defer(live, keeper);
            }
            if !recent.switch_to(id, shape) {
                let size = memory.size(object, shape);
                pen.mark(object, size, u64::MAX >> 64usize.saturating_sub(size / WORD));
                if shape.has_slots() {
                    self.scan(object, shape);
                }
                return;
            }
        }
        pen.mark(object, recent.size, recent.words);
        for target in recent.slots(object).filter_map(|slot| memory.load(slot)) {
            if !(are_near(object, target) && hand.push(target)) {
                self.follow(live, object, target);
            }
        }
    }

    /// Follows the slots of any kind of object.
    #[inline(never)]
    fn scan(&mut self, object: Ref, shape: &Shape) {
        let (memory, live) = (self.memory, self.live);
        let elements = memory.element_slots(object, shape);
        if elements.len() > BATCH {
            self.worklist.chores.push(elements);
            // Its elements are not known yet, so assume the worst.
            return live.record_reach(object, Address(usize::MAX));
        }
        let header = memory.header(object);
        let is_unmarked = |referent| !live.is_marked(referent);
        let skipped = self.discovered.discover(
            memory,
            (object, header),
            self.clears_soft_references,
            is_unmarked,
        );
        memory.for_each_slot(object, shape, |slot| match memory.load(slot) {
            Some(referent) if Some(slot) == skipped => live.record_reach(object, referent.start()),
            Some(target) => self.follow(live, object, target),
            None => {}
        });
    }

    #[inline(always)]
    fn follow(&mut self, live: &LiveMap, object: Ref, target: Ref) {
        live.record_reach(object, target.start());
        self.defer(live, target);
    }

    #[inline(always)]
    fn defer(&mut self, live: &LiveMap, object: Ref) {
        if !live.is_marked(object) {
            self.worklist.items.push(object);
        }
    }

    fn defer_targets(&mut self, slots: impl Iterator<Item = Slot>) {
        let memory = self.memory;
        self.worklist.items.extend(slots.filter_map(|slot| memory.load(slot)));
    }

    /// Takes the next batch of the newest large array, if there is nothing else to do.
    #[inline(never)]
    fn continue_chore(&mut self) {
        if self.worklist.items.is_empty()
            && let Some(mut slots) = self.worklist.chores.pop()
        {
            self.memory.skip_below(&mut slots, BOTTOM);
            self.defer_targets(slots.take_front(BATCH).rev());
            self.worklist.chores.extend((slots.len() > 0).then_some(slots));
        }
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
        let mut places = Hand::places();
        let mut hand = Hand::new(&mut places);
        let (mut pen, mut recent) = (live.pen::<SHARED>(), RecentShape::NONE);
        for _ in 0..steps {
            if let Some(object) = hand.pop() {
                self.visit(memory, &mut pen, &mut hand, &mut recent, object);
            } else if self.worklist.is_empty() {
                break;
            } else {
                self.continue_chore();
                for object in self.worklist.take_batch() {
                    memory.prefetch_object(object);
                    hand.push_if(!live.is_marked(object), object);
                }
            }
        }
        pen.lift();
        self.worklist.items.extend(hand.into_items());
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
        self.defer_targets(slots);
        self.trace();
    }
}

//! Copying the young graph, depth first.
//!
//! The worklist holds slots that point at young objects. Depth-first order reads a structure much as it
//! was allocated, and leaves each object next to its children. The first to reach an object replaces its
//! header with the address of the copy. An object that fits nowhere is *stranded*: it is forwarded to
//! itself, so that the collection can finish with every slot correct, and a full collection follows.

use super::destination::{Buffer, Destination};
use crate::collect::crew::{self, Crew, Worker, Worklist};
use crate::collect::references::{Discovered, Tracer};
use crate::object::{Address, Header, Kind, Memory, Slot, Slots};
use crate::space::{Cards, RememberedSet};
use crate::{Element, Ref, Shape};

/// About how many slots of a chore are queued at once. Their targets are all prefetched before the first is copied.
const BATCH: usize = 64;

/// What all workers of one young collection share.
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

pub(super) struct Evacuator<'a> {
    scavenge: &'a Scavenge<'a>,
    worklist: Worklist<Slot, Chore>,
    survivor: Buffer,
    tenured: Buffer,
    discovered: Discovered,
    outcome: Outcome,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// The bytes of each age in the to-space.
    pub ages: [usize; 16],
    /// The objects that could not be moved, with the headers that they must get back.
    pub stranded: Vec<(Ref, Header)>,
}

pub(super) enum Chore {
    Elements(Slots),
    Cards(Cards),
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
}

/// The two values that every step needs, copied so that they can stay in registers.
#[derive(Clone, Copy)]
struct View {
    memory: Memory,
    young_start: Address,
}

impl View {
    #[inline(always)]
    fn young_target(self, slot: Slot) -> Option<Ref> {
        self.memory.load(slot).filter(|target| target.start() >= self.young_start)
    }
}

impl<'a> Evacuator<'a> {
    pub fn new(scavenge: &'a Scavenge<'a>) -> Self {
        Self {
            scavenge,
            worklist: Worklist::new(),
            survivor: Buffer::new(),
            tenured: Buffer::new(),
            discovered: Discovered::default(),
            outcome: Outcome::default(),
        }
    }

    /// Queues the remembered slots below `top`, before anything is copied.
    pub fn add_remembered_slots(&mut self, top: Address) {
        let (view, cards) = (self.view(), RememberedSet::cards_below(top));
        // Promotion will add slots to the card that `top` is on, and those must not be visited again.
        self.scavenge.remembered.take_card(cards.end, |slot| self.queue(view, slot));
        self.worklist.chores.push(Chore::Cards(cards));
    }

    #[inline]
    pub fn evacuate_root(&mut self, root: Ref) -> Ref {
        let view = self.view();
        if root.start() < view.young_start { root } else { self.evacuate::<false>(view, root) }
    }

    pub fn trace(&mut self) {
        match self.scavenge.crew {
            Some(crew) => crew.trace(self),
            None => self.work::<false>(usize::MAX),
        }
    }

    pub fn finish(mut self) -> Outcome {
        self.survivor.retire(&self.scavenge.survivor, self.scavenge.memory);
        self.tenured.retire(&self.scavenge.tenured, self.scavenge.memory);
        self.outcome
    }

    #[inline(always)]
    fn view(&self) -> View {
        View { memory: self.scavenge.memory, young_start: self.scavenge.young_start }
    }

    /// Returns where the young `object` is from now on, and queues its slots if this is the first visit.
    #[inline(always)]
    fn evacuate<const SHARED: bool>(&mut self, view: View, object: Ref) -> Ref {
        let memory = view.memory;
        let header = memory.header(object);
        if let Some(copy) = header.forwardee() {
            return copy;
        }
        let shape = memory.shape(header.shape());
        let size = memory.size(object, shape);
        let Some(start) = self.claim(header, size, memory) else {
            return self.strand(object, header);
        };
        // SAFETY: the copy is complete before anything reads it: other workers only pass its address on.
        let copy = unsafe { Ref::at(start) };
        let stays_young = start >= view.young_start;
        if !SHARED {
            memory.set_header(object, Header::forwarding_to(copy));
        } else if let Err(theirs) =
            memory.exchange_header(object, header, Header::forwarding_to(copy))
        {
            if stays_young { &mut self.survivor } else { &mut self.tenured }
                .undo(start, size, memory);
            return theirs.forwardee().expect("headers change only to forward");
        }

        if stays_young {
            self.outcome.ages[usize::from(header.older().age())] += size;
        }
        memory.set_header(copy, if stays_young { header.older() } else { header });
        // SAFETY: `size` bytes were claimed for the copy.
        unsafe { memory.copy_body(object, copy, size) };
        self.scan(view, copy, header, shape);
        copy
    }

    #[inline(always)]
    fn claim(&mut self, header: Header, size: usize, memory: Memory) -> Option<Address> {
        if header.age() < self.scavenge.threshold
            && let Some(start) = self.survivor.claim(size, &self.scavenge.survivor, memory)
        {
            return Some(start);
        }
        self.tenured.claim(size, &self.scavenge.tenured, memory)
    }

    #[cold]
    fn strand(&mut self, object: Ref, header: Header) -> Ref {
        let view = self.view();
        if let Err(theirs) =
            view.memory.exchange_header(object, header, Header::forwarding_to(object))
        {
            return theirs.forwardee().expect("headers change only to forward");
        }
        self.outcome.stranded.push((object, header));
        self.scan(view, object, header, view.memory.shape(header.shape()));
        object
    }

    /// Queues the slots of `object`, last first, so that they are visited in order.
    #[inline(always)]
    fn scan(&mut self, view: View, object: Ref, header: Header, shape: &Shape) {
        match shape.kind {
            Kind::Plain => shape.near_slots(object).rev().for_each(|slot| self.queue(view, slot)),
            Kind::Array(Element::Reference) => {
                self.queue_elements(view, view.memory.element_slots(object, shape))
            }
            Kind::Array(_) => {}
            Kind::Large | Kind::Reference(_) => self.scan_unusual(view, object, header, shape),
        }
    }

    #[inline(never)]
    fn scan_unusual(&mut self, view: View, object: Ref, header: Header, shape: &Shape) {
        let referent =
            shape.referent_slot(object).filter(|&slot| view.young_target(slot).is_some());
        let skipped = referent.filter(|_| self.discovered.discover(object, header, shape, false));
        view.memory.for_each_slot(object, shape, |slot| {
            if Some(slot) != skipped {
                self.queue(view, slot);
            }
        });
    }

    #[inline(always)]
    fn queue_elements(&mut self, view: View, slots: Slots) {
        if slots.len() > BATCH {
            self.worklist.chores.push(Chore::Elements(slots));
        } else {
            slots.rev().for_each(|slot| self.queue(view, slot));
        }
    }

    #[inline(always)]
    fn queue(&mut self, view: View, slot: Slot) {
        if let Some(target) = view.young_target(slot) {
            view.memory.prefetch(target.start());
            self.worklist.items.push(slot);
        }
    }

    /// Stores the new address of a slot's target, with the write barrier.
    #[inline(always)]
    fn update<const SHARED: bool>(&self, view: View, slot: Slot, target: Ref) {
        view.memory.store(slot, Some(target));
        if slot.address() < view.young_start && target.start() >= view.young_start {
            self.scavenge.remembered.insert::<SHARED>(slot);
        }
    }

    /// Queues the next batch of the newest chore. Returns false if there is none.
    #[inline(never)]
    fn continue_chore(&mut self) -> bool {
        let view = self.view();
        match self.worklist.chores.pop() {
            None => return false,
            Some(Chore::Elements(mut slots)) => {
                let batch = slots.take_front(BATCH);
                self.worklist.chores.extend((slots.len() > 0).then_some(Chore::Elements(slots)));
                self.queue_elements(view, batch);
            }
            Some(Chore::Cards(cards)) => self.queue_cards(view, cards),
        }
        true
    }

    /// Fetches a batch of remembered slots, and only then their targets, so that the cache misses overlap.
    fn queue_cards(&mut self, view: View, mut cards: Cards) {
        let (remembered, slots) = (self.scavenge.remembered, &mut self.worklist.items);
        while slots.len() < BATCH
            && let Some(card) = remembered.next_dirty(&mut cards)
        {
            remembered.take_card(card, |slot| {
                view.memory.prefetch(slot.address());
                slots.push(slot);
            });
        }
        slots.retain(|&slot| {
            view.young_target(slot).inspect(|target| view.memory.prefetch(target.start())).is_some()
        });
        slots.reverse();
        self.worklist.chores.extend((!cards.is_empty()).then_some(Chore::Cards(cards)));
    }
}

impl Worker for Evacuator<'_> {
    type Item = Slot;
    type Chore = Chore;

    fn worklist(&mut self) -> &mut Worklist<Slot, Chore> {
        &mut self.worklist
    }

    fn work<const SHARED: bool>(&mut self, steps: usize) {
        let view = self.view();
        for _ in 0..steps {
            if let Some(slot) = self.worklist.items.pop() {
                let Some(object) = view.memory.load(slot) else { continue };
                let copy = self.evacuate::<SHARED>(view, object);
                self.update::<SHARED>(view, slot, copy);
            } else if !self.continue_chore() {
                return;
            }
        }
    }

    fn helper(&self) -> Self {
        Self::new(self.scavenge)
    }

    fn absorb(&mut self, mut helper: Self) {
        self.discovered.append(std::mem::take(&mut helper.discovered));
        let mut outcome = helper.finish();
        self.outcome.stranded.append(&mut outcome.stranded);
        std::iter::zip(&mut self.outcome.ages, outcome.ages)
            .for_each(|(ours, theirs)| *ours += theirs);
    }
}

impl crew::Chore for Chore {
    fn split(&mut self) -> Option<Self> {
        match self {
            Self::Elements(slots) => slots.split().map(Self::Elements),
            Self::Cards(cards) => (cards.len() > 1).then(|| {
                let middle = cards.start.midpoint(cards.end);
                Self::Cards(middle..std::mem::replace(&mut cards.end, middle))
            }),
        }
    }
}

impl Tracer for Evacuator<'_> {
    fn discovered(&mut self) -> &mut Discovered {
        &mut self.discovered
    }

    fn retain(&mut self, slot: Slot, referent: Ref) -> bool {
        self.scavenge
            .survivor_of(referent)
            .inspect(|&copy| self.update::<false>(self.view(), slot, copy))
            .is_some()
    }

    fn prefetch(&self, referent: Ref) {
        self.scavenge.memory.prefetch(referent.start());
    }

    fn keep_alive(&mut self, slots: impl Iterator<Item = Slot>) {
        self.worklist.items.extend(slots);
        self.trace();
    }
}

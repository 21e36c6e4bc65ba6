//! Copying the young graph, depth first.
//!
//! The worklist holds slots that point at young objects. Depth-first order reads a structure much
//! as it was allocated, and leaves each object next to its children. The first to reach an object
//! replaces its header with the address of the copy. An object that fits nowhere is *stranded*: it
//! is forwarded to itself, so that the collection can finish with every slot correct, and a full
//! collection follows.

use super::destination::Buffer;
use super::freight::{Freight, SMALLEST_FREIGHT};
use super::scavenge::{Scavenge, View};
use crate::collect::crew::{Crew, Worker};
use crate::collect::references::{Discovered, Tracer};
use crate::collect::worklist::{self, BATCH, Hand, Worklist, are_near};
use crate::object::{Address, Header, Memory, RecentShape, Slot, Slots};
use crate::space::{Cards, RememberedSet};
use crate::{Ref, Shape};

/// How far ahead of the copies memory is fetched, so that stores do not pile up behind cache
/// misses.
const WRITE_AHEAD: usize = 512;

pub(super) struct Evacuator<'a> {
    scavenge: &'a Scavenge<'a>,
    worklist: Worklist<Slot, Chore>,
    survivor: Buffer,
    tenured: Buffer,
    discovered: Discovered,
    freight: Freight,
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

impl<'a> Evacuator<'a> {
    pub fn new(scavenge: &'a Scavenge<'a>) -> Self {
        Self {
            scavenge,
            worklist: Worklist::new(),
            survivor: Buffer::new(),
            tenured: Buffer::new(),
            discovered: Discovered::default(),
            freight: Freight::default(),
            outcome: Outcome::default(),
        }
    }

    /// Queues the remembered slots below `top`, before anything is copied.
    pub fn add_remembered_slots(&mut self, top: Address) {
        let cards = RememberedSet::cards_below(top);
        // Promotion will add slots to the card that `top` is on, and those must not be visited
        // again.
        self.scavenge.remembered.take_card(cards.end, |group| self.worklist.items.extend(group));
        self.worklist.chores.push(Chore::Cards(cards));
    }

    #[inline]
    pub fn evacuate_root(&mut self, root: Ref) -> Ref {
        let view = self.view();
        if root.start() < view.young_start {
            root
        } else {
            self.evacuate::<false>(view, &mut Hand::none(), &mut { RecentShape::NONE }, root)
        }
    }

    pub fn trace(&mut self) {
        match self.scavenge.crew {
            Some(crew) => crew.trace(self),
            None => self.work::<false>(usize::MAX),
        }
    }

    pub fn finish(mut self, crew: &Crew) -> Outcome {
        self.retire_buffers();
        self.freight.deliver(self.scavenge.memory, crew);
        self.outcome
    }

    fn retire_buffers(&mut self) {
        self.survivor.retire(&self.scavenge.survivor, self.scavenge.memory);
        self.tenured.retire(&self.scavenge.tenured, self.scavenge.memory);
    }

    #[inline(always)]
    fn view(&self) -> View {
        View { memory: self.scavenge.memory, young_start: self.scavenge.young_start }
    }

    /// Returns where the young `object` is from now on, and queues its slots if this is the first
    /// visit.
    #[inline(always)]
    fn evacuate<const SHARED: bool>(
        &mut self,
        view: View,
        hand: &mut Hand<Slot>,
        recent: &mut RecentShape,
        object: Ref,
    ) -> Ref {
        let memory = view.memory;
        let header = memory.header(object);
        if let Some(copy) = header.forwardee() {
            return copy;
        }
        let shape = memory.shape(header.shape());
        let is_plain = recent.is(header.shape()) || recent.switch_to(header.shape(), shape);
        let size = if is_plain { recent.size } else { memory.size(object, shape) };
        let Some(start) = self.claim(header, size, memory) else {
            return self.strand(object, header);
        };
        // SAFETY: the copy is complete before anything reads it: other workers only pass its
        // address on.
        let copy = unsafe { Ref::at(start) };

        memory.prefetch(start + WRITE_AHEAD);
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
        if !is_plain && size >= SMALLEST_FREIGHT && !shape.has_slots() {
            // SAFETY: `size` bytes were claimed for the copy, and `finish` delivers it.
            unsafe { self.freight.add(object, copy, size) };
            return copy;
        }
        // SAFETY: `size` bytes were claimed for the copy.
        unsafe { memory.copy_body(object, copy, size) };
        if !is_plain {
            if shape.has_slots() {
                self.scan(copy, header, shape);
            }
            return copy;
        }
        for slot in recent.slots(copy) {
            if let Some(target) = view.young_target(slot) {
                memory.prefetch(target.start());
                if !(are_near(object, target) && hand.push(slot)) {
                    self.worklist.items.push(slot);
                }
            }
        }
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
        self.scan(object, header, view.memory.shape(header.shape()));
        object
    }

    /// Queues the slots of any kind of object.
    #[inline(never)]
    fn scan(&mut self, object: Ref, header: Header, shape: &Shape) {
        let view = self.view();
        let elements = view.memory.element_slots(object, shape);
        if elements.len() > BATCH {
            return self.worklist.chores.push(Chore::Elements(elements));
        }
        let is_young = |referent: Ref| referent.start() >= view.young_start;
        let skipped = self.discovered.discover(view.memory, (object, header), false, is_young);
        view.memory.for_each_slot(object, shape, |slot| {
            if Some(slot) != skipped && view.young_target(slot).is_some() {
                self.worklist.items.push(slot);
            }
        });
    }

    /// Takes the next batch of the newest chore, if there is nothing else to do.
    #[inline(never)]
    fn continue_chore<const SHARED: bool>(&mut self) {
        let (view, scavenge) = (self.view(), self.scavenge);
        let Worklist { items, chores } = &mut self.worklist;
        let Some(chore) = chores.last_mut().filter(|_| items.is_empty()) else { return };
        let is_finished = match chore {
            Chore::Elements(slots) => {
                view.memory.skip_below(slots, view.young_start);
                scavenge.queue_elements::<SHARED>(view, slots.take_front(BATCH), items);
                slots.len() == 0
            }
            Chore::Cards(cards) => {
                while items.len() < BATCH
                    && let Some(card) = scavenge.remembered.next_dirty(cards)
                {
                    scavenge
                        .remembered
                        .take_card(card, |group| scavenge.queue_remembered(view, group, items));
                }
                Cards::is_empty(cards)
            }
        };
        items.reverse();
        chores.truncate(chores.len() - usize::from(is_finished));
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
        let mut places = Hand::places();
        let mut hand = Hand::new(&mut places);
        let mut recent = RecentShape::NONE;
        for _ in 0..steps {
            if let Some(slot) = hand.pop() {
                let Some(object) = view.memory.load(slot) else { continue };
                let copy = self.evacuate::<SHARED>(view, &mut hand, &mut recent, object);
                self.scavenge.update::<SHARED>(view, slot, copy);
            } else if self.worklist.is_empty() {
                return;
            } else {
                self.continue_chore::<SHARED>();
                for slot in self.worklist.take_batch() {
                    if let Some(target) = view.young_target(slot) {
                        view.memory.prefetch_object(target);
                        hand.push(slot);
                    }
                }
            }
        }
        self.worklist.items.extend(hand.into_items());
    }

    fn helper(&self) -> Self {
        Self::new(self.scavenge)
    }

    fn absorb(&mut self, mut helper: Self) {
        helper.retire_buffers();
        let Self { discovered, freight, mut outcome, .. } = helper;
        self.discovered.append(discovered);
        self.freight.append(freight);
        self.outcome.stranded.append(&mut outcome.stranded);
        std::iter::zip(&mut self.outcome.ages, outcome.ages)
            .for_each(|(ours, theirs)| *ours += theirs);
    }
}

impl worklist::Chore for Chore {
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
            .inspect(|&copy| self.scavenge.update::<false>(self.view(), slot, copy))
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

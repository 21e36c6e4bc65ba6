//! Soft, weak, final and phantom references, in Java's order, for both collectors.
//!
//! A collector that meets a reference object *discovers* it and leaves its referent alone. Once all
//! that is strongly reachable has been traced, the referents that were not reached are dealt with
//! here.

use crate::object::{Header, Memory, Slot};
use crate::{Heap, NEXT_PENDING_OFFSET, QUEUE_OFFSET, REFERENT_OFFSET, Ref, Strength};

/// The reference objects whose referents tracing has skipped.
#[derive(Default)]
pub(super) struct Discovered {
    soft_and_weak: Vec<Ref>,
    finals: Vec<Ref>,
    phantoms: Vec<Ref>,
}

/// What reference processing needs of a collector.
pub(super) trait Tracer {
    fn discovered(&mut self) -> &mut Discovered;

    /// Whether tracing has reached `referent`, which `slot` holds. If so, the slot is brought up to
    /// date.
    fn retain(&mut self, slot: Slot, referent: Ref) -> bool;

    /// Hints that `retain` will soon be asked about `referent`.
    fn prefetch(&self, referent: Ref);

    /// Traces from `slots` as if they were strong.
    fn keep_alive(&mut self, slots: impl Iterator<Item = Slot>);
}

/// How far ahead of its turn a referent is prefetched. Its reference object is fetched twice as
/// early.
const LOOKAHEAD: usize = 16;

impl Discovered {
    /// Takes note of `object` if it is a reference object that counts as one in this collection,
    /// and has a referent that `is_at_stake`. If so, returns the slot that the collector must not
    /// trace.
    #[inline(always)]
    pub fn discover(
        &mut self,
        memory: Memory,
        (object, header): (Ref, Header),
        clears_soft: bool,
        is_at_stake: impl FnOnce(Ref) -> bool,
    ) -> Option<Slot> {
        let list = match memory.shape(header.shape()).strength()? {
            Strength::Soft if !clears_soft => return None,
            Strength::Soft | Strength::Weak => &mut self.soft_and_weak,
            Strength::Final => &mut self.finals,
            Strength::Phantom => &mut self.phantoms,
        };
        let slot = referent_slot(object);
        (!header.is_inactive() && memory.load(slot).is_some_and(is_at_stake)).then(|| {
            list.push(object);
            slot
        })
    }

    pub fn append(&mut self, mut other: Self) {
        self.soft_and_weak.append(&mut other.soft_and_weak);
        self.finals.append(&mut other.finals);
        self.phantoms.append(&mut other.phantoms);
    }
}

/// Returns the reference objects that become pending, in address order whichever thread found them.
pub(super) fn process(memory: Memory, tracer: &mut impl Tracer) -> Vec<Ref> {
    let clear = |reference| memory.store(referent_slot(reference), None);
    let mut pending = Vec::new();
    // What a finalizer can reach may hold more reference objects.
    loop {
        let weak = std::mem::take(&mut tracer.discovered().soft_and_weak);
        for_each_unreached(memory, tracer, &weak, |reference| {
            clear(reference);
            pending.extend(memory.load(field(reference, QUEUE_OFFSET)).and(Some(reference)));
        });
        let (finals, first_final) =
            (std::mem::take(&mut tracer.discovered().finals), pending.len());
        for_each_unreached(memory, tracer, &finals, |reference| pending.push(reference));
        if pending.len() == first_final {
            break;
        }
        tracer.keep_alive(pending[first_final..].iter().map(|&reference| referent_slot(reference)));
    }
    let phantoms = std::mem::take(&mut tracer.discovered().phantoms);
    for_each_unreached(memory, tracer, &phantoms, |reference| {
        clear(reference);
        pending.push(reference);
    });
    pending.sort();
    // Two markers may have discovered the same one.
    pending.dedup();
    pending
}

/// Visits those of `references` whose referents have not been reached.
fn for_each_unreached(
    memory: Memory,
    tracer: &mut impl Tracer,
    references: &[Ref],
    mut visit: impl FnMut(Ref),
) {
    for (index, &reference) in references.iter().enumerate() {
        if let Some(&later) = references.get(index + 2 * LOOKAHEAD) {
            memory.prefetch_object(later);
        }
        if let Some(referent) =
            references.get(index + LOOKAHEAD).and_then(|&soon| memory.load(referent_slot(soon)))
        {
            tracer.prefetch(referent);
        }
        let slot = referent_slot(reference);
        if memory.load(slot).is_some_and(|referent| !tracer.retain(slot, referent)) {
            visit(reference);
        }
    }
}

fn referent_slot(reference: Ref) -> Slot {
    field(reference, REFERENT_OFFSET)
}

fn field(reference: Ref, offset: usize) -> Slot {
    // SAFETY: only reference objects are discovered, and this module names only the fields that all
    // have.
    unsafe { Slot::at(reference.start() + offset) }
}

impl Heap {
    /// Puts `references` at the front of the pending list, once a collection has finished moving
    /// them.
    pub(super) fn enqueue(&mut self, references: &[Ref]) {
        for &reference in references.iter().rev() {
            self.memory.set_header(reference, self.memory.header(reference).inactive());
            let next = self.pending.replace(reference);
            self.write(field(reference, NEXT_PENDING_OFFSET), next);
        }
    }
}

//! Soft, weak, final and phantom references, in Java's order, for both collectors.
//!
//! A collector that meets a reference object *discovers* it and leaves its referent alone. Once all that
//! is strongly reachable has been traced, the referents that were not reached are dealt with here.

use crate::object::{Header, Memory, Slot};
use crate::{Heap, REFERENT_OFFSET, Ref, Shape, Strength};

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

    /// Whether tracing has reached `referent`, which `slot` holds. If so, the slot is brought up to date.
    fn retain(&mut self, slot: Slot, referent: Ref) -> bool;

    /// Hints that `retain` will soon be asked about `referent`.
    fn prefetch(&self, referent: Ref);

    /// Traces from `slots` as if they were strong.
    fn keep_alive(&mut self, slots: impl Iterator<Item = Slot>);
}

/// How far ahead of its turn a referent is prefetched. Its reference object is fetched twice as early.
const LOOKAHEAD: usize = 16;

impl Discovered {
    /// Takes note of `reference`, unless it counts as an ordinary object in this collection.
    /// Returns whether it did, in which case the collector must not trace the referent.
    #[inline]
    pub fn discover(
        &mut self,
        reference: Ref,
        header: Header,
        shape: &Shape,
        clears_soft: bool,
    ) -> bool {
        let list = match shape.strength() {
            _ if header.is_inactive() => return false,
            Some(Strength::Soft) if clears_soft => &mut self.soft_and_weak,
            Some(Strength::Weak) => &mut self.soft_and_weak,
            Some(Strength::Final) => &mut self.finals,
            Some(Strength::Phantom) => &mut self.phantoms,
            Some(Strength::Soft) | None => return false,
        };
        list.push(reference);
        true
    }

    pub fn append(&mut self, mut other: Self) {
        self.soft_and_weak.append(&mut other.soft_and_weak);
        self.finals.append(&mut other.finals);
        self.phantoms.append(&mut other.phantoms);
    }
}

/// Returns the reference objects that become pending, in address order whichever thread found them.
pub(super) fn process(memory: Memory, tracer: &mut impl Tracer) -> Vec<Ref> {
    let mut pending = Vec::new();
    // What a finalizer can reach may hold more reference objects.
    loop {
        let weak = std::mem::take(&mut tracer.discovered().soft_and_weak);
        pending.append(&mut clear(memory, unreached(memory, tracer, weak)));
        let finals = std::mem::take(&mut tracer.discovered().finals);
        let finals = unreached(memory, tracer, finals);
        if finals.is_empty() {
            break;
        }
        tracer.keep_alive(finals.iter().map(|&reference| referent_slot(reference)));
        pending.extend(finals);
    }
    let phantoms = std::mem::take(&mut tracer.discovered().phantoms);
    pending.append(&mut clear(memory, unreached(memory, tracer, phantoms)));
    pending.sort();
    // Two markers may have discovered the same one.
    pending.dedup();
    pending
}

/// Those of `references` whose referents have not been reached.
fn unreached(memory: Memory, tracer: &mut impl Tracer, mut references: Vec<Ref>) -> Vec<Ref> {
    let mut kept = 0;
    for index in 0..references.len() {
        if let Some(later) = references.get(index + 2 * LOOKAHEAD) {
            memory.prefetch(later.start());
        }
        if let Some(referent) =
            references.get(index + LOOKAHEAD).and_then(|&soon| memory.load(referent_slot(soon)))
        {
            tracer.prefetch(referent);
        }
        let slot = referent_slot(references[index]);
        if memory.load(slot).is_some_and(|referent| !tracer.retain(slot, referent)) {
            references[kept] = references[index];
            kept += 1;
        }
    }
    references.truncate(kept);
    references
}

fn clear(memory: Memory, references: Vec<Ref>) -> Vec<Ref> {
    references.iter().for_each(|&reference| memory.store(referent_slot(reference), None));
    references
}

fn referent_slot(reference: Ref) -> Slot {
    // SAFETY: only reference objects are discovered.
    unsafe { Slot::at(reference.start() + REFERENT_OFFSET) }
}

impl Heap {
    /// Puts `references` at the front of the pending list, once a collection has finished moving them.
    pub(super) fn enqueue(&mut self, references: &[Ref]) {
        for &reference in references.iter().rev() {
            self.memory.set_header(reference, self.memory.header(reference).inactive());
            let next = self.pending.replace(reference);
            self.set_reference_field(reference, crate::NEXT_PENDING_OFFSET, next);
        }
    }
}

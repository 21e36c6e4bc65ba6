//! The young collection: copy what is live in Eden and the from-space, and forget the rest.

mod destination;
mod evacuator;
mod freight;
mod scavenge;

use self::destination::Destination;
use self::evacuator::{Evacuator, Outcome};
use self::scavenge::Scavenge;
use super::references;
use crate::policy::YoungOutcome;
use crate::sites::Fate;
use crate::space::{Layout, Space, round_up};
use crate::{
    BoundaryReason, Collection, CollectionKind, Collector, Heap, Promotion, PromotionReason, Ref,
    Roots,
};

/// Tenured is grown in advance only for promotions large enough for page faults to matter.
const GROW_AHEAD_FROM: usize = 4 << 20;

impl Heap {
    /// Returns why the boundary moved, if it did.
    pub(super) fn scavenge(
        &mut self,
        roots: &mut dyn Roots,
        record: &mut Collection,
    ) -> Option<BoundaryReason> {
        let capacity = self.generations.tenured.capacity();
        self.commit_for_promotion();
        let old_top = self.generations.tenured.top;
        let (outcome, pending) = self.evacuate(roots);
        record.promoted = self.generations.tenured.top - old_top;
        record.early_promotions = self.follow_sites_through_scavenge();
        for &(object, header) in &outcome.stranded {
            self.memory.set_header(object, header);
        }
        self.enqueue(&pending);
        record.references_enqueued = pending.len();
        self.tenuring.record_promotion(record.promoted);
        record.promotion_failed = !outcome.stranded.is_empty();
        if record.promotion_failed {
            return None;
        }
        record.ages = Some(
            self.tenuring.adjust_threshold(outcome.ages, self.generations.survivor_capacity()),
        );
        self.generations.finish_young_collection();
        self.resize_after_scavenge(capacity, record.promoted)
    }

    /// Copies every live young object. Also returns the reference objects that become pending.
    fn evacuate(&mut self, roots: &mut dyn Roots) -> (Outcome, Vec<Ref>) {
        let generations = &mut self.generations;
        let tenured = generations.tenured;
        let promotion_end = tenured.top + tenured.free().min(generations.tenured_room());
        let scavenge = Scavenge {
            memory: self.memory,
            remembered: &self.remembered,
            crew: (self.config.collector == Collector::Parallel).then_some(&self.crew),
            young_start: generations.young_start(),
            threshold: self.tenuring.threshold,
            survivor: Destination::new(generations.to),
            tenured: Destination::new(Space { end: promotion_end, ..tenured }),
        };

        let mut evacuator = Evacuator::new(&scavenge);
        evacuator.add_remembered_slots(tenured.top);
        self.pending = self.pending.map(|head| evacuator.evacuate_root(head));
        roots.visit_strong(CollectionKind::Young, &mut |root| evacuator.evacuate_root(root));
        evacuator.trace();
        let pending = references::process(self.memory, &mut evacuator);
        roots.visit_weak(CollectionKind::Young, &mut |root| scavenge.survivor_of(root));

        let outcome = evacuator.finish(&self.crew);
        generations.to.top = scavenge.survivor.top();
        generations.tenured.top = scavenge.tenured.top();
        (outcome, pending)
    }

    /// Commits enough of Tenured for the worst case, which costs nothing until it is touched, so
    /// that copying never has to stop and grow it. Threads leave small gaps, for which there is an
    /// eighth more.
    fn commit_for_promotion(&mut self) {
        let worst_case = self.generations.young_used() / 8 * 9;
        self.generations.grow_tenured(worst_case.saturating_sub(self.generations.tenured.free()));
    }

    /// `capacity` is what Tenured had before the collection.
    fn resize_after_scavenge(
        &mut self,
        capacity: usize,
        promoted: usize,
    ) -> Option<BoundaryReason> {
        let generations = &mut self.generations;
        let (layout, used) = (generations.layout(), generations.tenured.used());
        let ahead = if promoted >= GROW_AHEAD_FROM { promoted } else { 0 };
        let layout =
            Layout { tenured: round_up(used + ahead).max(capacity).min(layout.boundary), ..layout };
        let outcome = YoungOutcome {
            copied: promoted + generations.from.used(),
            tenured_used: used,
            expected_promotion: self.tenuring.expected_promotion(layout.young),
            smallest_young: generations.smallest_young(),
        };
        let change = self.sizing.after_young(layout, outcome);
        generations.try_resize(change.map_or(layout, |(layout, _)| layout));
        change.map(|(_, reason)| reason)
    }

    /// Reads each object's fate from the forwarding header that it left behind.
    fn follow_sites_through_scavenge(&mut self) -> Vec<Promotion> {
        let (memory, generations) = (self.memory, &self.generations);
        let (threshold, max_threshold) =
            (self.tenuring.threshold, self.config.max_tenuring_threshold);
        self.sites.update(|object| {
            let Some(copy) = memory.header(object).forwardee() else { return Fate::Forgotten };
            if generations.is_young(copy) {
                return Fate::StillYoung(copy);
            }
            let (age, bytes) =
                (memory.header(copy).age(), memory.size(copy, memory.shape_of(copy)));
            let reason = if age >= max_threshold {
                return Fate::Forgotten;
            } else if bytes > generations.survivor_capacity() {
                PromotionReason::LargerThanSurvivor
            } else if age >= threshold {
                PromotionReason::LoweredThreshold
            } else {
                PromotionReason::SurvivorOverflow
            };
            Fate::PromotedEarly { reason, bytes }
        })
    }
}

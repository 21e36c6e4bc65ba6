//! Collections: which one runs, and everything around the collector itself that makes up a pause.

mod crew;
mod full;
mod references;
mod worklist;
mod young;

use std::time::{Duration, Instant};

pub(crate) use crew::Crew;
pub(crate) use full::LiveMap;

use crate::allocate::{Birthplace, Request};
use crate::policy::Waiting;
use crate::space::{Layout, round_down};
use crate::{
    BoundaryMove, BoundaryReason, Cause, Collection, CollectionKind, CpuTime, Escalation, Event,
    Heap, Roots,
};

/// What a collection is for.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub cause: Cause,
    pub escalation: Option<Escalation>,
    pub request: Option<Request>,
}

impl Goal {
    pub fn because(self, escalation: Escalation) -> Self {
        Self { escalation: Some(escalation), ..self }
    }

    fn waiting(self) -> Waiting {
        let waiting = |request: Request| Waiting {
            size: request.size,
            needs_tenured: request.birthplace != Birthplace::Anywhere,
        };
        self.request.map_or_else(Waiting::default, waiting)
    }

    fn clears_soft_references(self) -> bool {
        self.escalation == Some(Escalation::LastResort)
            || self.cause == Cause::MetadataClearSoftReferences
    }

    fn tolerates_garbage(self) -> bool {
        !self.clears_soft_references() && self.cause != Cause::Requested
    }
}

impl Heap {
    /// Collects now. A young collection becomes a full one if Tenured is short of room.
    pub fn collect(&mut self, kind: CollectionKind, cause: Cause, roots: &mut dyn Roots) {
        let goal = Goal { cause, escalation: None, request: None };
        match kind {
            CollectionKind::Young => drop(self.collect_young(goal, roots)),
            CollectionKind::Full => self.collect_full(goal, roots),
        }
    }

    /// Returns the kind of the last collection that it took.
    pub(crate) fn collect_young(&mut self, goal: Goal, roots: &mut dyn Roots) -> CollectionKind {
        let expected = self.tenuring.expected_promotion(self.generations.young_used());
        let available = self.generations.tenured_room();
        let escalation = if expected > available {
            Escalation::Guarantee { expected, available }
        } else if goal.request.is_some() && self.sizing.is_tired_of_squeeze() {
            Escalation::YoungSqueezed
        } else if self.pause(CollectionKind::Young, goal, roots) {
            return CollectionKind::Young;
        } else {
            Escalation::PromotionFailed
        };
        self.collect_full(goal.because(escalation), roots);
        CollectionKind::Full
    }

    pub(crate) fn collect_full(&mut self, goal: Goal, roots: &mut dyn Roots) {
        self.pause(CollectionKind::Full, goal, roots);
    }

    /// Runs one collection and reports it. Returns false if promotion failed, which leaves the heap
    /// fit only for a full collection.
    fn pause(&mut self, kind: CollectionKind, goal: Goal, roots: &mut dyn Roots) -> bool {
        self.peak = self.peak_usage();
        let cpu_before = self.config.record_events.then(CpuTime::now);
        let mut collection = self.begin_record(kind, goal);
        if goal.escalation != Some(Escalation::PromotionFailed) {
            self.verify_if_asked("before", &collection, roots);
        }

        let occupied = self.generations.occupied();
        let mut reason = match kind {
            CollectionKind::Young => self.scavenge(roots, &mut collection),
            CollectionKind::Full => self.mark_and_compact(goal, roots, &mut collection),
        };
        let has_succeeded = !collection.promotion_failed;
        if has_succeeded {
            if goal.cause == Cause::Stress && self.shake_boundary() {
                reason = Some(BoundaryReason::Stress);
            }
            self.allocator.restart(self.generations.eden.top);
            self.budget.renew(collection.promoted + self.generations.from.used());
            self.tenuring
                .scale_to_eden(collection.before.eden.capacity, self.generations.eden.capacity());
            self.residency.forget_warm_pages();
            if self.config.verify {
                self.poison_vacated(occupied);
            }
            self.verify_if_asked("after", &collection, roots);
        }
        collection.pause = collection.started.elapsed();
        collection.cpu = cpu_before.map(CpuTime::elapsed).unwrap_or_default();
        self.finish_record(collection, reason);
        has_succeeded
    }

    fn begin_record(&self, kind: CollectionKind, goal: Goal) -> Collection {
        let before = self.usage();
        Collection {
            id: self.collection_count(),
            kind,
            cause: goal.cause,
            escalation: goal.escalation,
            request: goal.request.map(|request| request.size),
            started: Instant::now(),
            pause: Duration::ZERO,
            cpu: CpuTime::default(),
            before,
            after: before,
            phases: Vec::new(),
            ages: None,
            promotion_failed: false,
            promoted: 0,
            early_promotions: Vec::new(),
            references_enqueued: 0,
        }
    }

    fn finish_record(&mut self, collection: Collection, reason: Option<BoundaryReason>) {
        let totals = &mut self.totals[collection.kind as usize];
        totals.count += 1;
        totals.pause += collection.pause;
        let after = self.usage();
        let (from, to) = (collection.before.boundary, after.boundary);
        self.report(|| Event::Collection(Box::new(Collection { after, ..collection })));
        if from != to {
            let reason = reason.unwrap_or(if to > from {
                BoundaryReason::LiveData
            } else {
                BoundaryReason::RoomFreed
            });
            self.report(|| Event::BoundaryMoved(BoundaryMove { from, to, reason }));
        }
    }

    /// Lets a seeded schedule put a free boundary anywhere that it could be. Returns whether it
    /// did.
    fn shake_boundary(&mut self) -> bool {
        let (sizes, generations) = (self.sizes(), &mut self.generations);
        let Some(stress) =
            self.stress.as_mut().filter(|_| sizes.adaptive_boundary && generations.eden.is_empty())
        else {
            return false;
        };
        let largest =
            round_down(sizes.max_heap - generations.tenured.used()).min(sizes.max_heap / 2);
        stress.young_size(generations.smallest_young()..=largest).is_some_and(|room| {
            let young = sizes.initial_young.max(generations.smallest_young());
            generations.try_resize(
                self.sizing.with_young_room(Layout { young, ..generations.layout() }, room),
            )
        })
    }
}

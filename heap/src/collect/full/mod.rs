//! The full collection: mark everything that is live, slide it low, and size the generations
//! afresh.

mod compact;
mod live_map;
mod mark;

use std::ops::Range;
use std::time::Instant;

use self::compact::Compaction;
pub(crate) use self::live_map::LiveMap;
use self::live_map::REGION;
use self::mark::Marker;
use super::{Goal, references};

use crate::object::{Address, Memory};
use crate::policy::Waiting;
use crate::sites::{Fate, Sites};
use crate::space::Generations;
use crate::{
    BoundaryReason, Collection, CollectionKind::Full, Escalation, Heap, Phase, Promotion,
    PromotionReason, Ref, Roots,
};

/// Shrinking by this much is worth giving the pages of the side tables back too.
const RELEASE_TABLES_FROM: usize = 32 << 20;

impl Heap {
    /// Returns why the boundary moved, if it was for more than the amount of live data.
    pub(super) fn mark_and_compact(
        &mut self,
        goal: Goal,
        roots: &mut dyn Roots,
        record: &mut Collection,
    ) -> Option<BoundaryReason> {
        let mut phases = Phases { done: Vec::new(), started: Instant::now() };
        let old_tenured = self.generations.tenured;
        let mut pending = self.mark(goal, roots);
        phases.end("Phase 1: Mark live objects");
        self.compact(goal, roots, &mut pending, &mut phases, record);
        record.phases = phases.done;

        if let Some(Escalation::Guarantee { .. }) = goal.escalation {
            // Otherwise one bad spell would rule out young collections for ever.
            self.tenuring.record_promotion(record.promoted + self.generations.eden.used());
        }
        self.remembered.clear(old_tenured.top);
        let mut reason = None;
        if self.generations.has_overflowed() {
            self.remember_overflow();
        } else {
            reason = self.resize_after_full(old_tenured.capacity(), goal.waiting());
        }
        self.enqueue(&pending);
        record.references_enqueued = pending.len();
        roots.after_full_collection();
        reason
    }

    /// Returns the reference objects that become pending.
    fn mark(&self, goal: Goal, roots: &mut dyn Roots) -> Vec<Ref> {
        let mut marker =
            Marker::new(self.memory, &self.live, &self.crew, goal.clears_soft_references());
        self.pending.into_iter().for_each(|head| marker.mark_root(head));
        roots.visit_strong(Full, &mut |root| {
            marker.mark_root(root);
            root
        });
        marker.trace();
        references::process(self.memory, &mut marker)
    }

    /// Slides the marked objects low, and brings `roots` and `pending` up to date.
    fn compact(
        &mut self,
        goal: Goal,
        roots: &mut dyn Roots,
        pending: &mut [Ref],
        phases: &mut Phases,
        record: &mut Collection,
    ) {
        let (memory, live, generations) = (self.memory, &self.live, &mut self.generations);
        let regions = regions_of(generations);
        let young_regions = regions.iter().filter(|&&region| region >= generations.young_start());
        let young_live: usize = young_regions.map(|&region| live.live_bytes(region)).sum();
        let dead_ratio = if goal.tolerates_garbage() { self.config.dead_ratio } else { 0 };
        let mut compaction =
            Compaction::plan(memory, live, &regions, generations.tenured.top, dead_ratio);
        let is_free = self.sizing.sizes.adaptive_boundary;
        let tenured_top = make_room(generations, &mut compaction, is_free, goal.waiting());
        phases.end("Phase 2: Compute new object addresses");

        let survivor_of = |object| live.is_marked(object).then(|| compaction.forward(object));
        roots.visit_strong(Full, &mut |root| compaction.forward(root));
        roots.visit_weak(Full, &mut |root| survivor_of(root));
        for reference in self.pending.iter_mut().chain(pending) {
            *reference = compaction.forward(*reference);
        }
        record.early_promotions =
            follow_sites(&mut self.sites, memory, goal, tenured_top, survivor_of);
        compaction.adjust_prefix(&self.crew);
        phases.end("Phase 3: Adjust pointers");

        compaction.slide(&self.crew);
        regions.iter().for_each(|&region| live.clear(region));
        let overflow = compaction.end - tenured_top;
        generations.finish_full_collection(tenured_top, overflow);
        record.promoted = young_live - overflow;
        phases.end("Phase 4: Move objects");
    }

    /// `capacity` is what Tenured had before the collection.
    fn resize_after_full(&mut self, capacity: usize, waiting: Waiting) -> Option<BoundaryReason> {
        let (layout, reason) =
            self.sizing.after_full(capacity, self.generations.tenured.used(), waiting);
        self.generations.try_resize(layout);
        if layout.tenured + RELEASE_TABLES_FROM <= capacity {
            self.release_tables();
        }
        reason
    }

    /// Rebuilds the remembered set, for the objects that had to stay in Eden.
    fn remember_overflow(&self) {
        let tenured = self.objects().take_while(|&object| !self.generations.is_young(object));
        tenured.for_each(|object| self.remember_young_references(object));
    }
}

/// The start of each region that holds objects, in ascending order.
fn regions_of(generations: &Generations) -> Vec<Address> {
    let starts = |range: Range<Address>| (range.start.0..range.end.0).step_by(REGION).map(Address);
    generations.occupied().into_iter().flat_map(starts).collect()
}

/// Commits the memory that the objects will land in, and returns where those bound for Tenured will
/// end. A free boundary will give way to them all. Below a pinned one, a waiting request that can
/// go nowhere else comes before young objects.
fn make_room(
    generations: &mut Generations,
    compaction: &mut Compaction,
    is_free: bool,
    waiting: Waiting,
) -> Address {
    let reserved = if waiting.needs_tenured && !is_free { waiting.size } else { 0 };
    let young = generations.young_start();
    let mut limit = Address(generations.promotion_limit().0.saturating_sub(reserved));
    let mut overflow_start = young;
    if compaction.end <= limit {
        generations.grow_tenured(compaction.end.0.saturating_sub(generations.tenured.end.0));
    } else if let Some(start) = generations.commit_all() {
        if is_free {
            return compaction.end;
        }
        overflow_start = start;
    }
    // The system may have refused the memory.
    limit = limit.min(generations.tenured.end);
    if compaction.end <= limit {
        compaction.end
    } else {
        compaction.split(young, limit, overflow_start)
    }
}

fn follow_sites(
    sites: &mut Sites,
    memory: Memory,
    goal: Goal,
    tenured_top: Address,
    survivor_of: impl Fn(Ref) -> Option<Ref>,
) -> Vec<Promotion> {
    let reason = match goal.escalation {
        Some(Escalation::PromotionFailed) => PromotionReason::PromotionFailure,
        _ => PromotionReason::FullCollection,
    };
    sites.update(|object| match survivor_of(object) {
        None => Fate::Forgotten,
        Some(moved) if moved.start() >= tenured_top => Fate::StillYoung(moved),
        Some(_) => {
            Fate::PromotedEarly { reason, bytes: memory.size(object, memory.shape_of(object)) }
        }
    })
}

/// A stopwatch for consecutive phases.
struct Phases {
    done: Vec<Phase>,
    started: Instant,
}

impl Phases {
    fn end(&mut self, name: &'static str) {
        let started = std::mem::replace(&mut self.started, Instant::now());
        self.done.push(Phase { name, started, duration: self.started - started });
    }
}

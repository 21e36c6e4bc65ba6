//! The full collection: mark everything that is live, slide it low, and size the generations afresh.

mod compact;
mod live_map;
mod mark;

use std::time::Instant;

use self::compact::Compaction;
pub(crate) use self::live_map::LiveMap;
use self::live_map::REGION;
use self::mark::Marker;
use super::{Goal, references};
use crate::allocate::Birthplace;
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
        let waiting = goal.request.map_or_else(Waiting::default, |request| Waiting {
            size: request.size,
            needs_tenured: request.birthplace != Birthplace::Anywhere,
        });
        let (old_top, old_layout) = (self.generations.tenured.top, self.generations.layout());
        let young_start = self.generations.young_start();
        let occupied = self.generations.occupied();
        let regions: Vec<_> = occupied
            .iter()
            .flat_map(|range| (range.start.0..range.end.0).step_by(REGION).map(Address))
            .collect();

        let mut phases = Phases { done: &mut record.phases, started: Instant::now() };
        let mut pending = self.mark(goal, roots);
        phases.end("Phase 1: Mark live objects");

        let (memory, live) = (self.memory, &self.live);
        let dead_ratio = if goal.tolerates_garbage() { self.config.dead_ratio } else { 0 };
        let mut compaction = Compaction::plan(memory, live, &regions, old_top, dead_ratio);
        let reserved = if waiting.needs_tenured { waiting.size } else { 0 };
        let is_free = self.sizing.sizes.adaptive_boundary;
        let tenured_top = make_room(&mut self.generations, &mut compaction, is_free, reserved);
        let overflow = compaction.end - tenured_top;
        let young_live: usize = regions
            .iter()
            .filter(|&&region| region >= young_start)
            .map(|&region| live.live_bytes(region))
            .sum();
        phases.end("Phase 2: Compute new object addresses");

        let forward = |object| compaction.forward(object);
        let survivor_of = |object| live.is_marked(object).then(|| forward(object));
        roots.visit_strong(Full, &mut |root| forward(root));
        roots.visit_weak(Full, &mut |root| survivor_of(root));
        self.pending
            .iter_mut()
            .chain(&mut pending)
            .for_each(|reference| *reference = forward(*reference));
        record.early_promotions =
            follow_sites(&mut self.sites, memory, goal, tenured_top, survivor_of);
        compaction.adjust_prefix(&self.crew);
        phases.end("Phase 3: Adjust pointers");

        compaction.slide(&self.crew);
        phases.end("Phase 4: Move objects");

        regions.iter().for_each(|&region| live.clear(region));
        self.remembered.clear(old_top);
        self.generations.finish_full_collection(tenured_top, overflow);
        record.promoted = young_live - overflow;
        if let Some(Escalation::Guarantee { .. }) = goal.escalation {
            // Otherwise one bad spell would rule out young collections for ever.
            self.tenuring.record_promotion(young_live);
        }
        let reason = if overflow == 0 {
            self.resize_after_full(old_layout.tenured, waiting)
        } else {
            self.remember_overflow()
        };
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

    /// `capacity` is what Tenured had before the collection.
    fn resize_after_full(&mut self, capacity: usize, waiting: Waiting) -> Option<BoundaryReason> {
        let (current, used) = (self.generations.layout(), self.generations.tenured.used());
        let (layout, reason) = self.sizing.after_full(capacity, used, waiting);
        self.generations.try_resize(layout);
        if layout.tenured + RELEASE_TABLES_FROM <= current.tenured.min(capacity) {
            self.live.release();
            self.remembered.release();
        }
        reason
    }

    /// Rebuilds the remembered set, for the objects that had to stay in Eden. No size changes.
    fn remember_overflow(&mut self) -> Option<BoundaryReason> {
        let tenured = self.objects().take_while(|&object| !self.generations.is_young(object));
        tenured.for_each(|object| self.remember_young_references(object));
        None
    }
}

/// Commits the memory that the objects will land in, and returns where those bound for Tenured will end.
/// A free boundary will give way to them all. A pinned one keeps `reserved` bytes below it from young objects.
fn make_room(
    generations: &mut Generations,
    compaction: &mut Compaction,
    is_free: bool,
    reserved: usize,
) -> Address {
    let young = generations.young_start();
    let mut limit =
        Address(generations.promotion_limit().0.saturating_sub(if is_free { 0 } else { reserved }));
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
struct Phases<'a> {
    done: &'a mut Vec<Phase>,
    started: Instant,
}

impl Phases<'_> {
    fn end(&mut self, name: &'static str) {
        let started = std::mem::replace(&mut self.started, Instant::now());
        self.done.push(Phase { name, started, duration: self.started - started });
    }
}

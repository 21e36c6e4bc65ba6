//! The events of a run, added up. Its size does not grow with the length of the run.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use demi_heap::{
    Cause, Collection, CollectionKind, Promotion, PromotionReason, Site, Sizes, Usage,
};
use demi_vm::event::{AllocationSite, Event, Holding, Memory, MetaspaceChange, Shortage};

use super::words;

pub struct Totals {
    pub started: Instant,
    pub sizes: Sizes,
    /// As the latest event left it.
    pub memory: Memory,
    /// By whether they were full, and then by [`words::trigger`].
    pub collections: BTreeMap<(bool, &'static str), Pauses>,
    pub full_collections: FullCollections,

    pub allocated: usize,
    /// The bytes that entered Tenured, by promotion or by birth.
    pub tenured: usize,
    class_data: usize,
    pub died_in_tenured: usize,
    /// The most that came out of the young generation alive in one young collection.
    pub most_survivors: usize,
    /// The most that a full collection left.
    pub most_live: Option<usize>,
    pub boundary_moves: usize,
    early: BTreeMap<(PromotionReason, Site), Promotion>,
    /// Site number `n` is at index `n - 1`.
    site_names: Vec<AllocationSite>,

    pub classes_loaded: usize,
    pub most_metaspace: usize,
    /// By the name of the loaders' own class.
    pub unloaded: BTreeMap<String, Unloaded>,
    pub out_of_memory: Option<OutOfMemory>,
    /// The size of the largest object that the heap refused.
    pub refused: usize,
}

/// How an object came to be in Tenured.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arrival {
    Early(PromotionReason),
    OldAge,
    /// `Class` objects and statics are born there, with no event.
    ClassData,
}

#[derive(Clone, Copy, Default)]
pub struct Pauses {
    pub count: usize,
    pub total: Duration,
    pub longest: Duration,
}

/// How many there were of those that flags can prevent.
#[derive(Default)]
pub struct FullCollections {
    pub for_heap: usize,
    pub for_metaspace: usize,
    pub explicit: usize,
}

#[derive(Default)]
pub struct Unloaded {
    pub loaders: usize,
    pub classes: usize,
    pub bytes: usize,
}

/// The latest `OutOfMemoryError`.
pub struct OutOfMemory {
    pub message: String,
    pub shortage: Shortage,
    pub largest: Vec<Holding>,
}

impl Totals {
    pub fn new(sizes: Sizes, memory: Memory) -> Self {
        Self {
            started: Instant::now(),
            sizes,
            memory,
            collections: BTreeMap::new(),
            full_collections: FullCollections::default(),
            allocated: 0,
            tenured: 0,
            class_data: 0,
            died_in_tenured: 0,
            most_survivors: 0,
            most_live: None,
            boundary_moves: 0,
            early: BTreeMap::new(),
            site_names: Vec::new(),
            classes_loaded: 0,
            most_metaspace: 0,
            unloaded: BTreeMap::new(),
            out_of_memory: None,
            refused: 0,
        }
    }

    pub fn add(&mut self, event: &Event) {
        match *event {
            Event::Collected { collection, metaspace } => {
                self.add_collection(collection);
                self.add_unloading(metaspace);
            }
            Event::Heap(demi_heap::Event::BornTenured(birth)) => {
                self.allocated += birth.bytes;
                self.tenured += birth.bytes;
                self.memory.heap.tenured.used += birth.bytes;
                self.add_promotion(birth);
            }
            Event::Heap(demi_heap::Event::BoundaryMoved(_)) => self.boundary_moves += 1,
            Event::Heap(&demi_heap::Event::OutOfMemory { request }) => {
                self.refused = self.refused.max(request)
            }
            Event::ClassLoaded { .. } => self.classes_loaded += 1,
            Event::SiteNamed { name, .. } => self.site_names.push(name.clone()),
            Event::OutOfMemory { message, shortage, largest } => {
                let (message, largest) = (message.into(), largest.into());
                self.out_of_memory = Some(OutOfMemory { message, shortage, largest });
            }
            Event::Exited { memory, .. } => {
                self.add_allocation(memory.heap);
                self.most_metaspace = self.most_metaspace.max(memory.metaspace.committed());
                self.memory = memory;
            }
            _ => {}
        }
    }

    /// The collections of one kind, or of both.
    pub fn pauses(&self, kind: Option<CollectionKind>) -> Pauses {
        let is_wanted = |is_full| kind.is_none_or(|kind| is_full == (kind == CollectionKind::Full));
        let wanted = self.collections.iter().filter(|&(&(is_full, _), _)| is_wanted(is_full));
        wanted.fold(Pauses::default(), |sum, (_, &pauses)| sum.plus(pauses))
    }

    /// The sums for each reason and site, largest first. What a full collection moves is left out:
    /// it promotes whatever is live, so that says nothing about a site.
    pub fn early_by_site(&self) -> Vec<Promotion> {
        let mut sums: Vec<_> = self.early.values().copied().filter(is_telling).collect();
        sums.sort_by_key(|sum| Reverse(sum.bytes));
        sums
    }

    /// All the bytes that entered Tenured, by how they did, largest first.
    pub fn arrivals(&self) -> Vec<(Arrival, usize)> {
        let early: usize = self.early.values().map(|sum| sum.bytes).sum();
        let aged = self.tenured.saturating_sub(early + self.class_data);
        let mut sums =
            BTreeMap::from([(Arrival::OldAge, aged), (Arrival::ClassData, self.class_data)]);
        for sum in self.early.values() {
            *sums.entry(Arrival::Early(sum.reason)).or_default() += sum.bytes;
        }
        let mut sums: Vec<_> = sums.into_iter().filter(|&(_, bytes)| bytes > 0).collect();
        sums.sort_by_key(|&(_, bytes)| Reverse(bytes));
        sums
    }

    /// The class, and the place in the program.
    pub fn site_name(&self, site: Site) -> (&str, &str) {
        match self.site_names.get((site.0 as usize).wrapping_sub(1)) {
            Some(name) => (&name.class, name.place.as_deref().unwrap_or("the VM")),
            None => ("other classes", "elsewhere"),
        }
    }

    fn add_collection(&mut self, collection: &Collection) {
        let &Collection { before, after, pause, promoted, .. } = collection;
        let is_full = collection.kind == CollectionKind::Full;
        let pauses = self.collections.entry((is_full, words::trigger(collection))).or_default();
        *pauses = pauses.plus(Pauses { count: 1, total: pause, longest: pause });
        self.add_allocation(before);
        self.memory.heap = after;
        self.tenured += promoted;
        collection.early_promotions.iter().for_each(|promotion| self.add_promotion(promotion));
        if !is_full {
            self.most_survivors = self.most_survivors.max(after.from.used + promoted);
            return;
        }

        self.died_in_tenured += (before.tenured.used + promoted).saturating_sub(after.tenured.used);
        self.most_live = self.most_live.max(Some(after.used()));
        match collection.cause {
            Cause::AllocationFailure => self.full_collections.for_heap += 1,
            Cause::MetadataThreshold => self.full_collections.for_metaspace += 1,
            Cause::SystemGc => self.full_collections.explicit += 1,
            _ => {}
        }
    }

    /// Accounts for the growth since the latest event, which left the heap in a known state.
    fn add_allocation(&mut self, now: Usage) {
        let known = self.memory.heap;
        let class_data = now.tenured.used.saturating_sub(known.tenured.used);
        self.allocated += now.used().saturating_sub(known.used());
        self.tenured += class_data;
        self.class_data += class_data;
    }

    fn add_promotion(&mut self, promotion: &Promotion) {
        let empty = Promotion { objects: 0, bytes: 0, ..*promotion };
        let sum = self.early.entry((promotion.reason, promotion.site)).or_insert(empty);
        sum.objects += promotion.objects;
        sum.bytes += promotion.bytes;
    }

    fn add_unloading(&mut self, change: &MetaspaceChange) {
        self.most_metaspace = self.most_metaspace.max(change.before.committed());
        self.memory.metaspace = change.after;
        for loader in &change.unloaded {
            self.unloaded.entry(loader.class_name.clone()).or_default().add(loader);
        }
    }
}

pub fn is_telling(promotion: &Promotion) -> bool {
    promotion.reason != PromotionReason::FullCollection
}

impl Pauses {
    fn plus(self, other: Self) -> Self {
        let longest = self.longest.max(other.longest);
        Self { count: self.count + other.count, total: self.total + other.total, longest }
    }
}

impl Unloaded {
    pub fn add(&mut self, loader: &demi_vm::event::UnloadedLoader) {
        self.loaders += 1;
        self.classes += loader.classes.len();
        self.bytes += loader.used;
    }
}

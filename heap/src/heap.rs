//! The heap itself: its parts, its creation, and what can be asked of it.

use std::ptr::NonNull;
use std::time::Duration;

use crate::allocate::Allocator;
use crate::collect::{Crew, LiveMap};
use crate::object::Memory;
use crate::policy::{Budget, Sizing, Stress, Tenuring};
use crate::sites::Sites;
use crate::space::{GRANULE, Generations, RememberedSet, Residency};
use crate::{CollectionKind, Config, ConfigError, Event, Ref, Sizes, SpaceUsage, Usage};

/// A generational heap. One thread uses it; collections may borrow others.
pub struct Heap {
    pub(crate) memory: Memory,
    pub(crate) allocator: Allocator,
    pub(crate) generations: Generations,
    pub(crate) remembered: RememberedSet,
    pub(crate) live: LiveMap,
    pub(crate) residency: Residency,

    pub(crate) config: Config,
    pub(crate) sizing: Sizing,
    pub(crate) budget: Budget,
    pub(crate) tenuring: Tenuring,
    pub(crate) stress: Option<Stress>,
    pub(crate) crew: Crew,

    /// The head of the list of reference objects that the VM has yet to serve.
    pub(crate) pending: Option<Ref>,
    pub(crate) last_hash_serial: u32,

    pub(crate) sites: Sites,
    pub(crate) totals: [Totals; 2],
    /// The peak as of the start of the last collection. Between collections, usage only rises.
    pub(crate) peak: Usage,
    events: Vec<Event>,
}

/// Why a heap could not be made.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("the system has no room for the heap, so try a smaller -Xmx or -Xms: {0}")]
    Memory(#[from] demi_memory::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpaceKind {
    Eden,
    Survivor,
    Tenured,
}

/// All collections of one kind so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub count: u64,
    pub pause: Duration,
}

impl Heap {
    /// Reserves the heap. No page of it is touched until an object needs it.
    ///
    /// # Safety
    /// `class_space` is the address that [`ShapeId`](crate::ShapeId)s count from, and outlives the
    /// heap. The heap is given only its own references.
    pub unsafe fn new(config: &Config, class_space: NonNull<u8>) -> Result<Self, StartError> {
        let sizes = config.sizes()?;
        let sizing = Sizing::new(config, sizes);
        let generations =
            Generations::new(sizes.max_heap, sizing.initial_layout(), config.survivor_ratio)?;
        Ok(Self {
            // SAFETY: the heap owns its reservation, and the caller vouches for the class space.
            memory: unsafe { Memory::new(generations.base(), class_space) },
            allocator: Allocator::new(config, generations.eden.start),
            remembered: RememberedSet::new(generations.end())?,
            live: LiveMap::new(generations.end())?,
            residency: Residency::default(),
            peak: generations.usage(),
            generations,
            config: config.clone(),
            sizing,
            budget: Budget::new(config),
            tenuring: Tenuring::new(config),
            stress: Stress::new(config),
            crew: Crew::new(config),
            pending: None,
            last_hash_serial: 0,
            sites: Sites::default(),
            totals: Default::default(),
            events: Vec::new(),
        })
    }

    /// The address that references count from. It never changes.
    #[inline(always)]
    pub fn base(&self) -> NonNull<u8> {
        self.memory.base()
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn sizes(&self) -> Sizes {
        self.sizing.sizes
    }

    pub fn usage(&self) -> Usage {
        self.generations.usage()
    }

    /// Like [`usage`](Self::usage), with the most that each space has ever held and committed.
    pub fn peak_usage(&self) -> Usage {
        let (now, peak) = (self.usage(), self.peak);
        let higher = |now: SpaceUsage, peak: SpaceUsage| SpaceUsage {
            used: now.used.max(peak.used),
            capacity: now.capacity.max(peak.capacity),
            ..now
        };
        Usage {
            eden: higher(now.eden, peak.eden),
            from: higher(now.from, peak.from),
            to: higher(now.to, peak.to),
            tenured: higher(now.tenured, peak.tenured),
            ..now
        }
    }

    /// `Runtime.maxMemory()`: the heap, less the Survivor that is always empty.
    pub fn max_capacity(&self) -> usize {
        let Sizes { max_heap, max_young, adaptive_boundary, .. } = self.sizes();
        let survivor =
            if adaptive_boundary { GRANULE } else { self.generations.survivor_size_for(max_young) };
        (max_heap - survivor).max(self.usage().capacity())
    }

    /// The most that a space can grow to while the boundary stays where it is.
    pub fn max_capacity_of(&self, space: SpaceKind) -> usize {
        let Usage { boundary, reserved, eden, from, .. } = self.usage();
        let survivor = self.generations.survivor_size_for(reserved - boundary);
        match space {
            SpaceKind::Eden => eden.capacity.max(reserved - boundary - 2 * survivor),
            SpaceKind::Survivor => from.capacity.max(survivor),
            SpaceKind::Tenured => boundary,
        }
    }

    pub fn totals(&self, kind: CollectionKind) -> Totals {
        self.totals[kind as usize]
    }

    /// How many collections of either kind have run. While it stays the same, no object has moved.
    #[inline]
    pub fn collection_count(&self) -> u64 {
        self.totals[0].count + self.totals[1].count
    }

    #[inline]
    pub fn space_of(&self, object: Ref) -> SpaceKind {
        match object.start() {
            address if address < self.generations.eden.start => SpaceKind::Tenured,
            address if address < self.generations.eden.end => SpaceKind::Eden,
            _ => SpaceKind::Survivor,
        }
    }

    /// Every object in address order, including those that are dead but not yet collected.
    pub fn objects(&self) -> impl Iterator<Item = Ref> {
        // SAFETY: between collections, objects and fillers cover the used part of each space.
        self.generations
            .occupied()
            .into_iter()
            .flat_map(|range| unsafe { self.memory.objects(range) })
    }

    /// Whether a collection has left reference objects for the VM to serve.
    #[inline(always)]
    pub fn has_pending_references(&self) -> bool {
        self.pending.is_some()
    }

    /// Hands over the pending list, which runs on through
    /// [`NEXT_PENDING_OFFSET`](crate::NEXT_PENDING_OFFSET).
    pub fn take_pending_references(&mut self) -> Option<Ref> {
        self.pending.take()
    }

    #[inline]
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// What has happened since the last call, if [`Config::record_events`] is set.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(crate) fn report(&mut self, event: impl FnOnce() -> Event) {
        if self.config.record_events {
            self.events.push(event());
        }
    }
}

//! The metaspace: native memory for class metadata, allocated per loader and freed in bulk.
//!
//! ```text
//! Arena           one per loader: bumps a pointer through its chunks
//!   | takes chunks from
//! ChunkManager    one per space: splits free chunks in halves and merges them again
//!   | takes root chunks from
//! VirtualSpaces   one per space: reserves addresses, commits and uncommits granules
//! ```
//!
//! There are two [spaces](Space). Class structures go in the *class space*, a single range small
//! enough for an object header to name any place in it; all other metadata goes in the *non-class
//! space*. Their committed bytes together are held under a *high-water mark*: an allocation that would
//! pass it fails, so that the VM can unload dead loaders before the metaspace grows.
//!
//! ```
//! use demi_metaspace::{Arena, Config, Growth, Metaspace, Space};
//! use std::alloc::Layout;
//!
//! let mut metaspace = Metaspace::new(Config::default())?;
//! let mut arena = Arena::ordinary();
//! let table = Layout::new::<[u64; 10]>();
//! let address = metaspace.allocate(&mut arena, Space::NonClass, table, Growth::UpToMark)?;
//! assert!(metaspace.contains(address.as_ptr()));
//!
//! metaspace.release(arena);
//! metaspace.after_full_collection();
//! assert_eq!(metaspace.usage().committed(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(unsafe_code)]

mod arena;
mod chunk_manager;
mod config;
mod event;
mod free_list;
mod high_water_mark;
#[expect(unsafe_code)]
mod virtual_spaces;

use std::alloc::Layout;
use std::ptr::NonNull;

pub use arena::Arena;
pub use chunk_manager::SMALLEST_CHUNK_SIZE;
pub use config::{Config, MAX_CLASS_SPACE_SIZE};
pub use event::{Event, Exhausted, Limit, MarkReason, SpaceUsage, Usage};

use arena::Request;
use chunk_manager::ChunkManager;
use high_water_mark::HighWaterMark;
use virtual_spaces::{Allowance, VirtualSpaces};

/// Every allocation in the class space starts at a multiple of this from its base.
pub const CLASS_ALIGNMENT: usize = 16;

/// The byte that fills released memory when [`Config::poison`] is set.
pub const POISON: u8 = 0xDB;

/// How far built-in loaders may commit past the limits that stop the others. The handler of an
/// `OutOfMemoryError` may be the first caller of a method that has yet to be linked.
pub const BUILT_IN_HEADROOM: usize = 2 * M;

/// The end of the class space that is kept for built-in loaders, for the same reason.
const BUILT_IN_CLASS_HEADROOM: usize = 256 * K;

const K: usize = 1 << 10;
const M: usize = 1 << 20;

/// One of the two halves of the metaspace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// Class structures, which object headers point to.
    Class,
    /// Everything else: tables, constants, code and stack maps.
    NonClass,
}

/// How far an allocation may grow the metaspace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// Fail at the high-water mark. For the first try.
    UpToMark,
    /// Raise the mark if need be, up to the maximum. For after a full collection has not helped.
    RaiseMark,
    /// Also pass the maximum, by half of the built-in loaders' headroom. For the code of a class that is
    /// already defined: programs expect to run out when they define a class, not when they use one.
    IntoHeadroom,
}

/// The memory that all of a VM's arenas draw on. Dropping it frees every one of them.
#[derive(Debug)]
pub struct Metaspace {
    config: Config,
    /// Indexed by [`Space`].
    chunks: [ChunkManager; 2],
    used: [usize; 2],
    /// The peak as of the last release. Between releases, usage only rises.
    peak: Usage,
    mark: HighWaterMark,
    /// Whether an allocation has failed since the last full collection.
    is_request_waiting: bool,
    events: Vec<Event>,
}

impl Metaspace {
    /// Starts up in HotSpot's three steps. It reserves the class space and commits nothing.
    pub fn new(config: Config) -> Result<Self, demi_memory::Error> {
        let mut metaspace = Self::initialize_globals(config.with_ergonomics())?;
        metaspace.post_initialize();
        Ok(metaspace)
    }

    fn initialize_globals(config: Config) -> Result<Self, demi_memory::Error> {
        let mut class_chunks = ChunkManager::new(VirtualSpaces::fixed(config.class_space_size)?);
        class_chunks.withhold_first_chunk();
        Ok(Self {
            chunks: [class_chunks, ChunkManager::new(VirtualSpaces::growing())],
            used: [0; 2],
            peak: Usage::default(),
            mark: HighWaterMark::at(config.max_size),
            is_request_waiting: false,
            events: Vec::new(),
            config,
        })
    }

    fn post_initialize(&mut self) {
        self.mark = HighWaterMark::at(self.committed().max(self.config.initial_mark));
    }

    /// The start of the class space. No allocation is at this very address, so offset 0 can mean "none".
    pub fn class_space_base(&self) -> NonNull<u8> {
        self.chunks[Space::Class as usize].spaces().address(0)
    }

    /// Allocates uninitialised memory, which stays in place until `arena` is released.
    ///
    /// # Panics
    /// If `layout` asks for an alignment above 256 bytes.
    #[inline]
    pub fn allocate(
        &mut self,
        arena: &mut Arena,
        space: Space,
        layout: Layout,
        growth: Growth,
    ) -> Result<NonNull<u8>, Exhausted> {
        let request = Request::new(space, layout);
        let used_before = arena.used_in(space);
        let offset = match arena.bump(request) {
            Some(offset) => offset,
            None => self.grow(arena, request, growth)?,
        };
        self.used[space as usize] += arena.used_in(space) - used_before;
        Ok(self.chunks[space as usize].spaces().address(offset))
    }

    /// Frees everything that `arena` allocated, at a cost per chunk. The pages go back to the system
    /// in [`after_full_collection`](Self::after_full_collection), many loaders' worth at a time.
    pub fn release(&mut self, arena: Arena) {
        self.peak = self.peak_usage();
        for space in [Space::Class, Space::NonClass] {
            self.used[space as usize] -= arena.used_in(space);
            let chunks = &mut self.chunks[space as usize];
            for (chunk, used) in arena.chunks(space) {
                if self.config.poison {
                    chunks.spaces().fill(chunk.start..chunk.start + used, POISON);
                }
                chunks.give_back(chunk);
            }
        }
    }

    /// Uncommits free memory and recomputes the high-water mark. Call it once the arenas of the loaders
    /// that a full collection found dead have been released.
    pub fn after_full_collection(&mut self) {
        // A program that has just run out will go on defining classes, and clearing new pages for them
        // would be a fifth of its work. So the system does not get the first few megabytes back yet.
        let is_waiting = std::mem::take(&mut self.is_request_waiting);
        let mut room_to_park = if is_waiting { self.config.initial_mark } else { 0 };
        self.chunks.iter_mut().for_each(|chunks| chunks.uncommit_free_chunks(&mut room_to_park));
        self.move_mark(MarkReason::FullCollection, HighWaterMark::recompute);
    }

    /// The sizes of both spaces, in constant time.
    pub fn usage(&self) -> Usage {
        let of = |space: Space| {
            let spaces = self.chunks[space as usize].spaces();
            let used = self.used[space as usize];
            SpaceUsage { used, committed: spaces.committed(), reserved: spaces.reserved() }
        };
        let high_water_mark = self.mark.bytes();
        Usage { class: of(Space::Class), non_class: of(Space::NonClass), high_water_mark }
    }

    /// Like [`usage`](Self::usage), with the most that each space has ever used and committed.
    pub fn peak_usage(&self) -> Usage {
        let (now, peak) = (self.usage(), self.peak);
        let higher = |now: SpaceUsage, peak: SpaceUsage| SpaceUsage {
            used: now.used.max(peak.used),
            committed: now.committed.max(peak.committed),
            ..now
        };
        Usage {
            class: higher(now.class, peak.class),
            non_class: higher(now.non_class, peak.non_class),
            ..now
        }
    }

    /// The settings in force, after [ergonomics](Config::with_ergonomics).
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Takes the events since the last call. They only arise when the mark moves.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> + '_ {
        self.events.drain(..)
    }

    /// Whether `address` is in committed memory that belongs to an arena.
    pub fn contains(&self, address: *const u8) -> bool {
        self.space_of(address).is_some()
    }

    /// The space in which `address` belongs to an arena, if any.
    pub fn space_of(&self, address: *const u8) -> Option<Space> {
        [Space::Class, Space::NonClass]
            .into_iter()
            .find(|&space| self.chunks[space as usize].is_in_use(address))
    }

    /// Commits more for `arena`, and allocates there.
    fn grow(
        &mut self,
        arena: &mut Arena,
        request: Request,
        growth: Growth,
    ) -> Result<usize, Exhausted> {
        let space = request.space;
        loop {
            let allowance = self.allowance(arena, space, growth);
            match arena.grow(request, &mut self.chunks[space as usize], allowance) {
                Ok(offset) => return Ok(offset),
                Err(limit) if growth == Growth::UpToMark => {
                    self.is_request_waiting = true;
                    return Err(Exhausted { space, limit });
                }
                Err(Limit::HighWaterMark) => {
                    self.move_mark(MarkReason::Request, |mark, _, config| {
                        mark.raise_for(request.size, config);
                    })
                }
                Err(_) if !arena.fills_gaps => arena.fills_gaps = true,
                Err(limit) => return Err(Exhausted { space, limit }),
            }
        }
    }

    fn committed(&self) -> usize {
        self.chunks.iter().map(|chunks| chunks.spaces().committed()).sum()
    }

    /// How much more `arena` may commit in `space`, and which limit stands in its way after that.
    fn allowance(&self, arena: &Arena, space: Space, growth: Growth) -> Allowance {
        let (headroom, kept_back) = match growth {
            _ if arena.is_built_in() => (BUILT_IN_HEADROOM, 0),
            Growth::IntoHeadroom => (BUILT_IN_HEADROOM / 2, BUILT_IN_CLASS_HEADROOM),
            Growth::UpToMark | Growth::RaiseMark => (0, BUILT_IN_CLASS_HEADROOM),
        };
        let bytes = self.mark.bytes().saturating_add(headroom).saturating_sub(self.committed());
        let class_bytes = (self.config.class_space_size - kept_back)
            .saturating_sub(self.chunks[Space::Class as usize].spaces().committed());

        if space == Space::Class && class_bytes <= bytes {
            Allowance { bytes: class_bytes, limit: Limit::ClassSpace }
        } else if self.mark.bytes() < self.config.max_size {
            Allowance { bytes, limit: Limit::HighWaterMark }
        } else {
            Allowance { bytes, limit: Limit::Maximum }
        }
    }

    fn move_mark(
        &mut self,
        reason: MarkReason,
        policy: impl FnOnce(&mut HighWaterMark, usize, &Config),
    ) {
        let (from, committed) = (self.mark.bytes(), self.committed());
        policy(&mut self.mark, committed, &self.config);
        let to = self.mark.bytes();
        if to != from {
            self.events.push(Event::MarkMoved { from, to, committed, reason });
        }
    }
}

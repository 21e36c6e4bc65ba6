//! The heap's settings, and the sizes that follow from them.

use std::num::{NonZeroU64, NonZeroUsize};

use crate::space::{GRANULE, LARGEST_HEAP, MAPPING_GRANULE, SMALLEST_YOUNG, round_down};

/// What the user asked for. Sizes are in bytes; `None` leaves the choice to the heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// `-Xms`; by default 1/64 of the machine's memory.
    pub initial_heap: Option<usize>,
    /// `-Xmx`; by default a quarter of the machine's memory.
    pub max_heap: Option<usize>,
    /// `NewSize`. `-Xmn` sets this and `max_young`.
    pub initial_young: Option<usize>,
    /// `MaxNewSize`.
    pub max_young: Option<usize>,
    /// `NewRatio`: how many times larger Tenured is than the young generation; by default 2.
    pub new_ratio: Option<usize>,
    /// `SurvivorRatio`: how many times larger Eden is than a Survivor.
    pub survivor_ratio: usize,
    /// `UseAdaptiveGCBoundary`; by default on, unless `max_young` or `new_ratio` is given.
    pub adaptive_boundary: Option<bool>,
    /// `MaxTenuringThreshold`, up to 16, which never promotes for age.
    pub max_tenuring_threshold: u8,
    /// `TargetSurvivorRatio`: the percentage of a Survivor above which the threshold drops.
    pub target_survivor_ratio: usize,
    /// `PretenureSizeThreshold`: objects this large are born in Tenured. Zero turns it off.
    pub pretenure_threshold: usize,
    /// `MinHeapFreeRatio`: the percentage of Tenured that a full collection leaves free, at least.
    pub min_free_ratio: usize,
    /// `MaxHeapFreeRatio`: the percentage of Tenured that may stay free before it shrinks.
    pub max_free_ratio: usize,
    /// `ShrinkHeapInSteps`.
    pub shrink_in_steps: bool,
    /// `MarkSweepDeadRatio`: the percentage of garbage tolerated among old objects to avoid moving
    /// them.
    pub dead_ratio: usize,
    /// Which collections may use threads.
    pub collector: Collector,
    /// `ParallelGCThreads`; by default the number of cores, up to 8.
    pub threads: Option<NonZeroUsize>,
    /// `--gc-every`: collect at every Nth allocation, or about that often if there is a seed.
    pub gc_every: Option<NonZeroU64>,
    /// `--gc-seed`: collect and move the boundary on a random, repeatable schedule.
    pub gc_seed: Option<u64>,
    /// `--verify-heap`: check the heap around each collection, and poison vacated memory.
    pub verify: bool,
    /// Keep [`Event`](crate::Event)s until they are taken.
    pub record_events: bool,
    /// Remember where each young object was allocated, so that events can name early promotions.
    /// Every allocation then takes the slow path.
    pub track_sites: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            initial_heap: None,
            max_heap: None,
            initial_young: None,
            max_young: None,
            new_ratio: None,
            survivor_ratio: 8,
            adaptive_boundary: None,
            max_tenuring_threshold: 15,
            target_survivor_ratio: 50,
            pretenure_threshold: 0,
            min_free_ratio: 40,
            max_free_ratio: 70,
            shrink_in_steps: true,
            dead_ratio: 5,
            collector: Collector::Repeatable,
            threads: None,
            gc_every: None,
            gc_seed: None,
            verify: false,
            record_events: false,
            track_sites: false,
        }
    }
}

/// Which collections may use threads. None does so until it has found enough work to pay for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collector {
    /// `UseSerialGC`: none.
    Serial,
    /// The default: full collections, which leave the heap exactly as one thread would.
    Repeatable,
    /// `UseParallelGC`: young collections too, so addresses and promotions may vary from run to
    /// run.
    Parallel,
}

/// The sizes in force, in bytes, with defaults filled in and everything rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    pub initial_heap: usize,
    pub max_heap: usize,
    pub initial_young: usize,
    /// The room above the boundary at the start. It is less than was asked for if that left Tenured
    /// nothing.
    pub max_young: usize,
    pub new_ratio: usize,
    pub adaptive_boundary: bool,
}

/// Settings that no heap can satisfy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error("Too small maximum heap: give -Xmx2m or more")]
    HeapTooSmall,
    #[error("Too large heap: references are 32 bits wide, so give at most 32g to -Xmx and -Xms")]
    HeapTooLarge,
    #[error(
        "Initial heap size set to a larger value than the maximum heap size: lower -Xms or raise -Xmx"
    )]
    InitialAboveMax,
    #[error("NewSize is larger than MaxNewSize: lower -XX:NewSize, or set both with -Xmn")]
    InitialYoungAboveMax,
    #[error(
        "MinHeapFreeRatio is larger than MaxHeapFreeRatio: lower the first or raise the second"
    )]
    FreeRatiosCrossed,
    #[error("-XX:{flag}={value} is out of range: give a value from {min} to {max}")]
    OutOfRange { flag: &'static str, value: usize, min: usize, max: usize },
}

const SMALLEST_HEAP: usize = 2 << 20;
/// What 32-bit references to 8-byte words can span.
const ADDRESSABLE: usize = 32 << 30;
const MOST_THREADS: usize = 1024;

impl Config {
    /// Checks the settings and works out the sizes, by HotSpot's rules.
    pub fn sizes(&self) -> Result<Sizes, ConfigError> {
        self.check_ranges()?;
        let (initial_heap, max_heap) = self.heap_sizes()?;
        let new_ratio = self.new_ratio.unwrap_or(2);
        let young_in = |heap: usize, asked: Option<usize>| {
            round_down(asked.unwrap_or(heap / (new_ratio + 1)))
                .clamp(SMALLEST_YOUNG, heap - GRANULE)
        };
        let mut max_young = young_in(max_heap, self.max_young);
        if self.max_young.is_none() && self.initial_young.is_some() {
            max_young = max_young.max(young_in(max_heap, self.initial_young));
        }
        // A default initial heap yields to the young generation that was asked for.
        let initial_heap = match (self.initial_heap, self.initial_young) {
            (None, Some(young)) => {
                initial_heap.max(round_heap(young.min(max_heap) + GRANULE)).min(max_heap)
            }
            _ => initial_heap,
        };
        let initial_young = match initial_heap == max_heap {
            true => max_young,
            false => young_in(initial_heap, self.initial_young).min(max_young),
        };
        let is_pinned = self.max_young.is_some() || self.new_ratio.is_some();
        let adaptive_boundary = self.adaptive_boundary.unwrap_or(!is_pinned);
        Ok(Sizes { initial_heap, max_heap, initial_young, max_young, new_ratio, adaptive_boundary })
    }

    fn heap_sizes(&self) -> Result<(usize, usize), ConfigError> {
        if self.initial_heap.max(self.max_heap) > Some(ADDRESSABLE) {
            return Err(ConfigError::HeapTooLarge);
        }
        let memory = demi_memory::physical_memory();
        let least = self.initial_heap.unwrap_or(0).max(SMALLEST_HEAP);
        let max = self.max_heap.unwrap_or((memory / 4).max(least));
        let initial = self.initial_heap.unwrap_or((memory / 64).min(max));
        if max < SMALLEST_HEAP {
            Err(ConfigError::HeapTooSmall)
        } else if initial > max {
            Err(ConfigError::InitialAboveMax)
        } else {
            Ok((round_heap(initial), round_heap(max)))
        }
    }

    fn check_ranges(&self) -> Result<(), ConfigError> {
        let largest_ratio = i32::MAX as usize;
        let ranges = [
            ("NewRatio", self.new_ratio.unwrap_or(1), 1, largest_ratio),
            ("SurvivorRatio", self.survivor_ratio, 1, largest_ratio),
            ("MaxTenuringThreshold", self.max_tenuring_threshold.into(), 0, 16),
            ("TargetSurvivorRatio", self.target_survivor_ratio, 0, 100),
            ("MinHeapFreeRatio", self.min_free_ratio, 0, 99),
            ("MaxHeapFreeRatio", self.max_free_ratio, 0, 100),
            ("MarkSweepDeadRatio", self.dead_ratio, 0, 100),
            ("ParallelGCThreads", self.threads.map_or(1, NonZeroUsize::get), 1, MOST_THREADS),
        ];
        for (flag, value, min, max) in ranges {
            if !(min..=max).contains(&value) {
                return Err(ConfigError::OutOfRange { flag, value, min, max });
            }
        }
        if self.min_free_ratio > self.max_free_ratio {
            return Err(ConfigError::FreeRatiosCrossed);
        }
        match (self.initial_young, self.max_young) {
            (Some(initial), Some(max)) if initial > max => Err(ConfigError::InitialYoungAboveMax),
            _ => Ok(()),
        }
    }
}

fn round_heap(bytes: usize) -> usize {
    bytes.next_multiple_of(MAPPING_GRANULE).clamp(SMALLEST_HEAP, LARGEST_HEAP)
}

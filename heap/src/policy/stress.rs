//! The schedules of `--gc-every` and `--gc-seed`, which collect far more often than memory demands.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::space::GRANULE;
use crate::{CollectionKind, Config};

/// One collection in this many is full.
const FULL_PERIOD: u64 = 16;
/// With a seed, one collection in this many moves the boundary.
const BOUNDARY_PERIOD: u64 = 4;
/// A seed alone picks a mean interval of two to the power of one of these.
const INTERVAL_EXPONENTS: RangeInclusive<u32> = 8..=14;

pub(crate) struct Stress {
    /// The allocations between collections; with a generator, their mean.
    interval: u64,
    countdown: u64,
    collections: u64,
    random: Option<Rng>,
}

impl Stress {
    pub fn new(config: &Config) -> Option<Self> {
        let mut random = config.gc_seed.map(Rng::with_seed);
        let interval = config
            .gc_every
            .map(NonZeroU64::get)
            .or_else(|| Some(1 << random.as_mut()?.u32(INTERVAL_EXPONENTS)))?;
        let mut stress = Self { interval, countdown: 0, collections: 0, random };
        stress.rewind();
        Some(stress)
    }

    /// Counts an allocation, and says which collection is due before it.
    pub fn on_allocation(&mut self) -> Option<CollectionKind> {
        self.countdown -= 1;
        if self.countdown > 0 {
            return None;
        }
        self.rewind();
        self.collections += 1;
        let draw = self.random.as_mut().map_or(self.collections, |random| random.u64(..));
        Some(if draw.is_multiple_of(FULL_PERIOD) {
            CollectionKind::Full
        } else {
            CollectionKind::Young
        })
    }

    /// Now and then, one of `sizes` for the young generation. Small ones are as likely as large
    /// ones.
    pub fn young_size(&mut self, sizes: RangeInclusive<usize>) -> Option<usize> {
        let random = self.random.as_mut().filter(|_| !sizes.is_empty())?;
        let spare_granules = (sizes.end() - sizes.start()) / GRANULE;
        let granules =
            random.usize(..=spare_granules) >> random.u32(..=spare_granules.max(1).ilog2());
        (random.u64(..BOUNDARY_PERIOD) == 0).then(|| sizes.start() + granules * GRANULE)
    }

    fn rewind(&mut self) {
        let longest = self.interval.saturating_add(self.interval - 1);
        self.countdown =
            self.random.as_mut().map_or(self.interval, |random| random.u64(1..=longest));
    }
}

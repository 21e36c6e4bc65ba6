//! At what age objects are promoted, and how much the next young collection is expected to promote.

use crate::{Ages, Config};

/// The least weight of a new sample in the average. The first few weigh more.
const SAMPLE_WEIGHT: f64 = 0.1;
/// How many deviations are added to the average, to be on the safe side.
const PADDING: f64 = 3.0;

pub(crate) struct Tenuring {
    /// Objects of this age or more are promoted.
    pub threshold: u8,
    max_threshold: u8,
    target_survivor_ratio: usize,
    samples: u32,
    average: f64,
    deviation: f64,
    last_survived: usize,
    last_promoted: usize,
}

impl Tenuring {
    pub fn new(config: &Config) -> Self {
        Self {
            threshold: config.max_tenuring_threshold,
            max_threshold: config.max_tenuring_threshold,
            target_survivor_ratio: config.target_survivor_ratio,
            samples: 0,
            average: 0.0,
            deviation: 0.0,
            last_survived: 0,
            last_promoted: 0,
        }
    }

    /// Sets the threshold to the first age at which the Survivor is fuller than its target.
    pub fn adjust_threshold(&mut self, bytes: [usize; 16], survivor_capacity: usize) -> Ages {
        let desired_survivor_size = survivor_capacity * self.target_survivor_ratio / 100;
        self.last_survived = 0;
        self.threshold = self.max_threshold;
        for (age, &of_age) in (0..).zip(&bytes) {
            self.last_survived += of_age;
            if self.last_survived > desired_survivor_size {
                self.threshold = self.threshold.min(age);
            }
        }
        Ages {
            bytes,
            desired_survivor_size,
            threshold: self.threshold,
            max_threshold: self.max_threshold,
        }
    }

    pub fn record_promotion(&mut self, bytes: usize) {
        self.last_promoted = bytes;
        self.samples = self.samples.saturating_add(1);
        let weight = SAMPLE_WEIGHT.max(1.0 / f64::from(self.samples));
        self.average += weight * (bytes as f64 - self.average);
        // Promoting nothing is no cause for alarm.
        if bytes != 0 {
            self.deviation += weight * ((bytes as f64 - self.average).abs() - self.deviation);
        }
    }

    /// A smaller Eden promotes less, and waiting for the average to learn that would cost full
    /// collections.
    pub fn scale_to_eden(&mut self, old_capacity: usize, new_capacity: usize) {
        if new_capacity < old_capacity {
            let factor = new_capacity as f64 / old_capacity as f64;
            self.average *= factor;
            self.deviation *= factor;
        }
    }

    /// A cautious guess at what a young collection of `young_used` bytes would promote.
    pub fn expected_promotion(&self, young_used: usize) -> usize {
        ((self.average + PADDING * self.deviation) as usize).min(young_used)
    }

    /// What the next young collection may well copy to the Survivor and to Tenured, if there has
    /// been one.
    pub fn expected_copies(&self) -> Option<(usize, usize)> {
        let copied = self.last_survived + self.last_promoted;
        let is_crowded = self.threshold < self.max_threshold;
        (self.samples > 0).then_some((copied, if is_crowded { copied } else { self.last_promoted }))
    }
}

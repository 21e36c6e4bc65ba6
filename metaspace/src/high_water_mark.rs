//! The high-water mark: how much may be committed before a full collection looks for dead loaders.
//!
//! The rules are those of HotSpot's `capacity_until_GC`.

use crate::Config;
use crate::virtual_spaces::GRANULE;

/// The percentage of the excess that consecutive collections give up. The first gives up none, since a
/// program that has just dropped its classes often loads as many again.
const SHRINK_STEPS: [usize; 4] = [0, 10, 40, 100];

#[derive(Debug)]
pub struct HighWaterMark {
    bytes: usize,
    /// An index into [`SHRINK_STEPS`].
    shrink_step: usize,
}

impl HighWaterMark {
    pub fn at(bytes: usize) -> Self {
        Self { bytes, shrink_step: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Makes room for a waiting request, as far as the maximum allows.
    pub fn raise_for(&mut self, request: usize, config: &Config) {
        let request = request.next_multiple_of(GRANULE);
        let step = [config.min_expansion, config.max_expansion]
            .into_iter()
            .find(|&step| step >= request)
            .unwrap_or(request.saturating_add(config.min_expansion));
        self.raise_by(step, config);
    }

    /// Moves the mark so that the share of it that is free lies between the two free ratios.
    pub fn recompute(&mut self, committed: usize, config: &Config) {
        let mark_with_free = |percent: u8| {
            let mark = (committed * 100).checked_div(100_usize.saturating_sub(percent.into()));
            mark.unwrap_or(usize::MAX).clamp(config.initial_mark, config.max_size)
        };
        let low = mark_with_free(config.min_free_ratio);
        let high = mark_with_free(config.max_free_ratio);

        let shrink_step = std::mem::take(&mut self.shrink_step);
        if self.bytes < low {
            let step = (low - self.bytes).checked_next_multiple_of(GRANULE).unwrap_or(usize::MAX);
            if step >= config.min_expansion {
                self.raise_by(step, config);
            }
        } else if self.bytes > high {
            self.shrink_step = (shrink_step + 1).min(SHRINK_STEPS.len() - 1);
            let step = (self.bytes - high) / 100 * SHRINK_STEPS[shrink_step] / GRANULE * GRANULE;
            if step >= config.min_expansion {
                self.bytes -= step;
            }
        }
    }

    fn raise_by(&mut self, step: usize, config: &Config) {
        self.bytes = self.bytes.saturating_add(step).min(config.max_size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{K, M};

    fn after_request(request: usize, config: &Config) -> usize {
        let mut mark = HighWaterMark::at(21 * M);
        mark.raise_for(request, config);
        mark.bytes() - 21 * M
    }

    #[test]
    fn a_request_raises_the_mark_by_the_smallest_step_that_covers_it() {
        let config = Config::default();
        assert_eq!(after_request(100, &config), 320 * K);
        assert_eq!(after_request(321 * K, &config), 5312 * K);
        assert_eq!(after_request(6 * M, &config), 6 * M + 320 * K);
        assert_eq!(after_request(6 * M, &Config { max_size: 22 * M, ..config }), M);
    }

    #[test]
    fn the_mark_rises_until_the_minimum_ratio_is_free() {
        let mut mark = HighWaterMark::at(21 * M);
        mark.recompute(21 * M, &Config::default());
        assert_eq!(mark.bytes(), 35 * M);
        mark.recompute(21 * M + 64 * K, &Config::default());
        assert_eq!(mark.bytes(), 35 * M, "a step under the minimum expansion is skipped");
    }

    #[test]
    fn the_mark_falls_in_steps_and_any_other_outcome_starts_them_again() {
        let mut mark = HighWaterMark::at(121 * M);
        let marks = [0, 0, 50 * M, 0, 0, 0, 0].map(|committed| {
            mark.recompute(committed, &Config::default());
            mark.bytes() / M
        });
        assert_eq!(marks, [121, 111, 111, 111, 102, 69, 21]);
    }
}

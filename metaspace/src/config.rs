//! The settings of a metaspace, with HotSpot's defaults.

use crate::chunk_manager::ROOT_CHUNK_SIZE;
use crate::virtual_spaces::GRANULE;
use crate::{K, M};

/// As much class space as the class field of an object header can address.
pub const MAX_CLASS_SPACE_SIZE: usize = 1 << 30;

/// Sizes are in bytes. The mark and the maximum limit *committed* bytes, free chunks included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    /// `MetaspaceSize`: the first high-water mark, and the lowest.
    pub initial_mark: usize,
    /// `MaxMetaspaceSize`; `usize::MAX` for no limit.
    pub max_size: usize,
    /// `MinMetaspaceExpansion`: the smallest step by which the mark moves.
    pub min_expansion: usize,
    /// `MaxMetaspaceExpansion`: the step for a request that the smallest does not cover.
    pub max_expansion: usize,
    /// `MinMetaspaceFreeRatio`: the mark rises if less than this percentage of it is free.
    pub min_free_ratio: u8,
    /// `MaxMetaspaceFreeRatio`: the mark falls if more than this percentage of it is free.
    pub max_free_ratio: u8,
    /// `CompressedClassSpaceSize`.
    pub class_space_size: usize,
    /// Whether released memory is filled with [`POISON`](crate::POISON).
    pub poison: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            initial_mark: 21 * M,
            max_size: usize::MAX,
            min_expansion: 320 * K,
            max_expansion: 5312 * K,
            min_free_ratio: 40,
            max_free_ratio: 70,
            // It is reserved in one piece, and must leave room for the heap under `ulimit -v`.
            class_space_size: MAX_CLASS_SPACE_SIZE.min(demi_memory::mapping_limit() / 16),
            poison: false,
        }
    }
}

impl Config {
    /// Aligns the sizes and makes them agree with the maximum. Doing it twice changes nothing more.
    #[must_use]
    pub fn with_ergonomics(self) -> Self {
        let whole_granules = |bytes: usize| (bytes / GRANULE).max(1) * GRANULE;
        let max_size = match self.max_size {
            usize::MAX => usize::MAX,
            bytes => whole_granules(bytes),
        };
        let class_space_size =
            self.class_space_size.min(max_size / 10 * 8).clamp(1, MAX_CLASS_SPACE_SIZE);
        Self {
            max_size,
            initial_mark: whole_granules(self.initial_mark).min(max_size),
            min_expansion: whole_granules(self.min_expansion),
            max_expansion: whole_granules(self.max_expansion),
            class_space_size: class_space_size.next_multiple_of(ROOT_CHUNK_SIZE),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_maximum_caps_the_mark_and_the_class_space() {
        let config = Config { max_size: 8 * M + 100, ..Config::default() }.with_ergonomics();
        assert_eq!((config.max_size, config.initial_mark), (8 * M, 8 * M));
        assert_eq!(config.class_space_size, 16 * M);
        assert_eq!(config, config.with_ergonomics());

        let config = Config { max_size: 100 * M, ..Config::default() }.with_ergonomics();
        assert_eq!((config.initial_mark, config.class_space_size), (21 * M, 80 * M));
    }

    #[test]
    fn the_defaults_need_no_adjustment() {
        assert_eq!(Config::default().with_ergonomics(), Config::default());
    }
}

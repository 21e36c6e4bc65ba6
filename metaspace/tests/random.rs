//! Loaders allocate and die at random, while a model checks contents, counters and overlap.

use std::alloc::Layout;
use std::collections::BTreeMap;
use std::ptr::NonNull;

use demi_metaspace::{Arena, BUILT_IN_HEADROOM, CLASS_ALIGNMENT, Config, Growth, Metaspace, Space};
use fastrand::Rng;

const M: usize = 1 << 20;

#[test]
fn random_loaders_agree_with_the_model() {
    for seed in 0..12 {
        let max_size = [2 * M, 24 * M, usize::MAX][seed as usize % 3];
        let config = Config { max_size, initial_mark: M, poison: true, ..Config::default() };
        let mut model = Model::new(config, seed);
        for _ in 0..10_000 {
            model.step();
        }
        assert!(model.refusals > 0, "seed {seed} never met a limit");
        model.finish();
    }
}

struct Model {
    metaspace: Metaspace,
    loaders: Vec<Loader>,
    /// The end of each live block, by its start.
    extents: BTreeMap<usize, usize>,
    refusals: usize,
    random: Rng,
}

struct Loader {
    arena: Arena,
    blocks: Vec<Block>,
}

struct Block {
    memory: NonNull<[u8]>,
    pattern: u8,
}

impl Model {
    fn new(config: Config, seed: u64) -> Self {
        let metaspace = Metaspace::new(config).unwrap();
        let (loaders, extents) = Default::default();
        Self { metaspace, loaders, extents, refusals: 0, random: Rng::with_seed(seed) }
    }

    fn step(&mut self) {
        match self.random.u32(..100) {
            _ if self.loaders.is_empty() => self.add_loader(Arena::built_in()),
            0..6 => self.add_loader(Arena::ordinary()),
            6..11 => self.drop_loader(),
            11 => self.metaspace.after_full_collection(),
            _ => self.allocate(),
        }
        self.check_counters();
    }

    fn add_loader(&mut self, arena: Arena) {
        self.loaders.push(Loader { arena, blocks: Vec::new() });
    }

    fn allocate(&mut self) {
        let random = &mut self.random;
        let space = if random.u8(..4) == 0 { Space::Class } else { Space::NonClass };
        let growth = if random.bool() { Growth::UpToMark } else { Growth::RaiseMark };
        let largest = if random.u8(..) == 0 { 2 * M } else { 1 << random.u32(3..14) };
        let size = random.usize(1..largest);
        let layout = Layout::from_size_align(size, 1 << random.u32(..7)).unwrap();
        let index = random.usize(..self.loaders.len());
        let loader = &mut self.loaders[index];

        let Ok(address) = self.metaspace.allocate(&mut loader.arena, space, layout, growth) else {
            self.refusals += 1;
            return;
        };
        let pattern = random.u8(..);
        // SAFETY: the block was just allocated.
        unsafe { address.write_bytes(pattern, size) };
        loader.blocks.push(Block { memory: NonNull::slice_from_raw_parts(address, size), pattern });
        self.check_placement(address, layout, space);
    }

    fn check_placement(&mut self, address: NonNull<u8>, layout: Layout, space: Space) {
        let start = address.addr().get();
        let end = start + layout.size();
        assert_eq!(start % layout.align(), 0);
        assert_eq!(self.metaspace.space_of(address.as_ptr()), Some(space));
        if space == Space::Class {
            let offset = start - self.metaspace.class_space_base().addr().get();
            assert!(offset > 0 && offset.is_multiple_of(CLASS_ALIGNMENT));
            assert!(offset + layout.size() <= self.metaspace.config().class_space_size);
        }
        let neighbour = self.extents.range(..end).next_back();
        assert!(neighbour.is_none_or(|(_, &its_end)| its_end <= start), "blocks overlap");
        self.extents.insert(start, end);
    }

    fn drop_loader(&mut self) {
        let loader = self.loaders.swap_remove(self.random.usize(..self.loaders.len()));
        for block in &loader.blocks {
            // SAFETY: the block's arena has yet to be released.
            let contents = unsafe { block.memory.as_ref() };
            assert!(contents == vec![block.pattern; contents.len()], "a block was overwritten");
        }
        let requested: usize = loader.blocks.iter().map(|block| block.memory.len()).sum();
        assert!((requested..=loader.arena.capacity()).contains(&loader.arena.used()));

        self.metaspace.release(loader.arena);
        for block in loader.blocks {
            assert!(!self.metaspace.contains(block.memory.cast().as_ptr()));
            self.extents.remove(&block.memory.addr().get());
        }
    }

    fn check_counters(&self) {
        let usage = self.metaspace.usage();
        assert_eq!(usage.used(), self.loaders.iter().map(|loader| loader.arena.used()).sum());
        for space in [usage.class, usage.non_class] {
            assert!(space.used <= space.committed && space.committed <= space.reserved);
        }
        assert!(usage.committed() <= usage.high_water_mark + BUILT_IN_HEADROOM);
        assert!(usage.high_water_mark <= self.metaspace.config().max_size);
    }

    /// Once every loader is gone, only the granule at the base of the class space may be committed.
    fn finish(mut self) {
        while !self.loaders.is_empty() {
            self.drop_loader();
        }
        self.metaspace.after_full_collection();
        let usage = self.metaspace.usage();
        assert_eq!((usage.used(), usage.non_class.committed), (0, 0));
        assert!(usage.class.committed <= 64 << 10);
    }
}

//! Mutates a random graph in the heap and in a shadow copy, under random settings, and compares the
//! two.
//!
//! `DEMI_MODEL_SEEDS=5000` runs more seeds than the default.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::num::{NonZeroU64, NonZeroUsize};

use demi_heap::{
    Cause, CollectionKind, Collector, Config, Event, NEXT_PENDING_OFFSET, QUEUE_OFFSET,
    REFERENT_OFFSET, Ref, Site,
};
use fastrand::Rng;

use crate::world::{Class, KB, LEFT, MB, RIGHT, VALUE, WIDE_REFERENCES, World, fixed};

const ROOTS: usize = 24;
const STEPS: usize = 1_000;

#[test]
fn the_heap_matches_its_shadow_on_every_path() {
    let seeds = std::env::var("DEMI_MODEL_SEEDS").map_or(90, |count| count.parse().unwrap());
    let mut paths = BTreeSet::new();
    for seed in 0..seeds {
        println!("seed {seed}");
        let collector =
            [Collector::Serial, Collector::Repeatable, Collector::Parallel][seed as usize % 3];
        let mut model = Model::new(seed, Config { collector, ..random_config(seed) });
        model.run();
        paths.extend(model.world.heap.take_events().iter().flat_map(paths_of));
    }
    let expected = "EdenFull FullCollection Guarantee LargerThanEden LargerThanSurvivor LastResort LiveData \
        LoweredThreshold OutOfMemory Pretenured PromotionFailed PromotionFailure RoomFreed Stress SurvivorOverflow \
        TenuredFull WaitingRequest ExpectedPromotion";
    let missed: Vec<_> = expected.split(' ').filter(|&path| !paths.contains(path)).collect();
    assert!(missed.is_empty(), "no seed reached {missed:?}");
}

#[test]
fn neither_threads_nor_observers_change_a_run() {
    for seed in 100..104 {
        let history = |config| {
            let mut model = Model::new(seed, Config { gc_seed: Some(seed), ..config });
            model.run();
            let usages: Vec<_> =
                model.world.collections().iter().map(|it| (it.before, it.after)).collect();
            (usages, model.world.heap.objects().collect::<Vec<_>>())
        };
        let config = random_config(seed);
        let plain = history(Config {
            collector: Collector::Serial,
            verify: false,
            track_sites: false,
            ..config
        });
        assert!(
            plain
                == history(Config {
                    collector: Collector::Repeatable,
                    track_sites: true,
                    ..config
                }),
            "seed {seed}"
        );
    }
}

fn random_config(seed: u64) -> Config {
    let mut random = Rng::with_seed(seed);
    let heap = random.usize(1..=4) * 2 * MB;
    let young = random.bool().then(|| random.usize(..heap * 3 / 4));
    Config {
        initial_heap: Some(random.usize(..=heap)),
        initial_young: young.filter(|_| random.bool()),
        max_young: young,
        survivor_ratio: random.usize(1..10),
        adaptive_boundary: (random.u8(..4) == 0).then(|| random.bool()),
        max_tenuring_threshold: random.u8(..=16),
        pretenure_threshold: if random.u8(..4) == 0 { random.usize(..100 * KB) } else { 0 },
        shrink_in_steps: random.bool(),
        threads: NonZeroUsize::new(random.usize(2..=4)),
        gc_every: NonZeroU64::new(random.u64(300..5000)).filter(|_| random.bool()),
        gc_seed: random.bool().then_some(seed),
        track_sites: random.bool(),
        ..fixed(heap)
    }
}

/// The names of the reasons that an event gives.
fn paths_of(event: &Event) -> Vec<String> {
    let name = |reason: &dyn std::fmt::Debug| {
        format!("{reason:?}").chars().take_while(|c| c.is_alphabetic()).collect()
    };
    match event {
        Event::Collection(it) => it
            .early_promotions
            .iter()
            .map(|it| name(&it.reason))
            .chain(it.escalation.map(|it| name(&it)))
            .collect(),
        Event::BoundaryMoved(it) => vec![name(&it.reason)],
        Event::BornTenured(it) => vec![name(&it.reason)],
        Event::OutOfMemory { .. } => vec![name(event)],
    }
}

/// An index into the shadows.
type Id = usize;

#[derive(Clone)]
struct Shadow {
    class: Class,
    length: usize,
    /// What the primitive part holds.
    stamp: u8,
    hash: Option<i32>,
    /// The strong references.
    edges: Vec<Option<Id>>,
    referent: Option<Id>,
}

impl Shadow {
    fn edge_offset(&self, index: usize) -> usize {
        match self.class {
            Class::Node => [LEFT, RIGHT][index],
            Class::Wide => WIDE_REFERENCES[index] as usize,
            _ => QUEUE_OFFSET,
        }
    }
}

struct Model {
    world: World,
    shadows: Vec<Shadow>,
    roots: [Option<Id>; ROOTS],
    random: Rng,
}

impl Model {
    fn new(seed: u64, config: Config) -> Self {
        let mut world = World::new(config);
        world.roots.strong = vec![None; ROOTS];
        Self { world, shadows: Vec::new(), roots: [None; ROOTS], random: Rng::with_seed(!seed) }
    }

    fn run(&mut self) {
        for _ in 0..STEPS {
            let collections = self.world.heap.collection_count();
            self.step();
            if collections != self.world.heap.collection_count() {
                self.unlink_pending();
                self.compare();
            }
        }
        self.world.full();
        self.unlink_pending();
        self.world.full();
        let live = self.compare();
        assert_eq!(
            self.world.heap.usage().used(),
            live.values().map(|&it| self.world.heap.size_of(it)).sum::<usize>()
        );
    }

    fn step(&mut self) {
        let (first, second) = (self.pick(), self.pick());
        let root = self.random.usize(..ROOTS);
        match (self.random.u32(..200), first) {
            (0, _) => self.world.young(),
            (1, _) => self.world.heap.collect(
                CollectionKind::Full,
                Cause::SystemGc,
                &mut self.world.roots,
            ),
            (2..6, _) => self.set_root(root, None),
            (6..12, _) => self.set_root(root, first),
            (12..16, _) => self.grow_tree(root),
            (16..24, Some((object, id))) => {
                let hash = self.world.heap.identity_hash(object);
                assert_eq!(*self.shadows[id].hash.get_or_insert(hash), hash);
            }
            (24..32, Some(array)) => self.shift_elements(array),
            (32..40, Some(_)) => self.clone_root(root),
            (40..100, Some(holder)) => self.set_random_edge(holder, second),
            _ => self.add_object(root),
        }
    }

    /// A live object, found by a random walk from a root.
    fn pick(&mut self) -> Option<(Ref, Id)> {
        let root = self.random.usize(..ROOTS);
        let (mut object, mut id) = self.world.roots.strong[root].zip(self.roots[root])?;
        for _ in 0..self.random.u32(..8) {
            let Some(index) = self.random.choice(0..self.shadows[id].edges.len()) else { break };
            let Some(next) = self.shadows[id].edges[index] else { break };
            (object, id) = (self.edge(object, id, index).unwrap(), next);
        }
        Some((object, id))
    }

    fn add_object(&mut self, root: usize) {
        let heap = self.world.heap.sizes().max_heap;
        let (class, length) = match self.random.u32(..200) {
            0 => (Class::Bytes, self.random.usize(..heap)),
            1..6 => (Class::Bytes, self.random.usize(..heap / 8)),
            6..40 => (Class::Bytes, self.random.usize(..40 * KB)),
            40..44 => (Class::References, self.random.usize(..20_000)),
            44..80 => (Class::References, self.random.usize(..100)),
            80..100 => (Class::Bytes, self.random.usize(..100)),
            100..110 => (Class::Wide, 0),
            110..120 => (Class::Empty, 0),
            120..150 => (Class::Weak, 0),
            _ => (Class::Node, 0),
        };
        let Some(object) = self.create(class, length) else { return };
        let other = self.pick();
        self.set_random_edge(object, other);
        if class == Class::Weak {
            let referent = self.pick();
            self.world.heap.set_reference_field(object.0, REFERENT_OFFSET, referent.map(|it| it.0));
            self.shadows[object.1].referent = referent.map(|it| it.1);
        }
        match self.pick() {
            Some(holder) if self.random.u8(..8) != 0 => self.set_random_edge(holder, Some(object)),
            _ => self.set_root(root, Some(object)),
        }
    }

    /// Enough nodes to bring out the worker threads, each pointing at the last and at any live
    /// object.
    fn grow_tree(&mut self, root: usize) {
        for _ in 0..self.random.usize(..600) {
            let Some(node) = self.create(Class::Node, 0) else { return };
            let other = self.pick();
            self.set_edge(node, 0, self.world.roots.strong[root].zip(self.roots[root]));
            self.set_edge(node, 1, other);
            self.set_root(root, Some(node));
        }
    }

    fn clone_root(&mut self, root: usize) {
        let Some(id) = self.roots[root].filter(|&id| self.shadows[id].class != Class::Weak) else {
            return;
        };
        let Some((copy, copy_id)) = self.create(self.shadows[id].class, self.shadows[id].length)
        else {
            return;
        };
        self.world.heap.copy_contents(self.world.roots.strong[root].unwrap(), copy);
        self.shadows[copy_id] = Shadow { hash: None, ..self.shadows[id].clone() };
        self.set_root(root, Some((copy, copy_id)));
    }

    fn shift_elements(&mut self, (array, id): (Ref, Id)) {
        let Shadow { class: Class::References, length, ref mut edges, .. } = self.shadows[id]
        else {
            return;
        };
        let count = self.random.usize(..=length);
        let [from, to] = [(); 2].map(|()| self.random.usize(..=length - count));
        self.world.heap.copy_elements(array, from, array, to, count);
        edges.copy_within(from..from + count, to);
    }

    fn create(&mut self, class: Class, length: usize) -> Option<(Ref, Id)> {
        let World { heap, roots } = &mut self.world;
        heap.set_allocation_site(Site(class as u32));
        let object = match self.random.u32(..50) {
            0 => heap.allocate_tenured(class.id(), length as u32, roots).ok()?,
            _ => heap.allocate(class.id(), length as u32, roots).ok()?,
        };
        let stamp = self.random.u8(1..);
        let edges = match class {
            Class::Bytes => {
                assert!(is_all(heap.elements(object), 0));
                heap.elements_mut(object).fill(stamp);
                0
            }
            Class::References => length,
            Class::Empty => 0,
            _ => {
                heap.set_field(object, VALUE, stamp);
                [(Class::Node, 2), (Class::Wide, 4)]
                    .iter()
                    .find(|it| it.0 == class)
                    .map_or(1, |it| it.1)
            }
        };
        self.shadows.push(Shadow {
            class,
            length,
            stamp,
            hash: None,
            edges: vec![None; edges],
            referent: None,
        });
        Some((object, self.shadows.len() - 1))
    }

    fn set_root(&mut self, root: usize, value: Option<(Ref, Id)>) {
        (self.world.roots.strong[root], self.roots[root]) = value.unzip();
    }

    fn set_random_edge(&mut self, holder: (Ref, Id), value: Option<(Ref, Id)>) {
        if let Some(index) = self.random.choice(0..self.shadows[holder.1].edges.len()) {
            self.set_edge(holder, index, value);
        }
    }

    fn set_edge(&mut self, (object, id): (Ref, Id), index: usize, value: Option<(Ref, Id)>) {
        let (shadow, (target, target_id)) = (&mut self.shadows[id], value.unzip());
        shadow.edges[index] = target_id;
        match shadow.class {
            Class::References => self.world.heap.set_element(object, index, target),
            _ => self.world.heap.set_reference_field(object, shadow.edge_offset(index), target),
        }
    }

    fn edge(&self, object: Ref, id: Id, index: usize) -> Option<Ref> {
        match self.shadows[id].class {
            Class::References => self.world.heap.references(object)[index],
            _ => self.world.heap.reference_field(object, self.shadows[id].edge_offset(index)),
        }
    }

    fn unlink_pending(&mut self) {
        let heap = &mut self.world.heap;
        let mut next = heap.take_pending_references();
        while let Some(reference) = next {
            assert_eq!(heap.reference_field(reference, REFERENT_OFFSET), None);
            next = heap.reference_field(reference, NEXT_PENDING_OFFSET);
            heap.set_reference_field(reference, NEXT_PENDING_OFFSET, None);
        }
    }

    /// Walks both graphs in step, and returns where each live object is.
    fn compare(&mut self) -> HashMap<Id, Ref> {
        let mut live = HashMap::new();
        let mut waiting: Vec<_> = self.world.roots.strong.iter().copied().zip(self.roots).collect();
        while let Some((object, id)) = waiting.pop() {
            assert_eq!(object.is_some(), id.is_some());
            let Some((object, id)) = object.zip(id) else { continue };
            if let Some(earlier) = live.insert(id, object) {
                assert_eq!(earlier, object, "one object became two");
                continue;
            }
            self.compare_contents(object, id);
            let edges = self.shadows[id]
                .edges
                .iter()
                .enumerate()
                .map(|(index, &to)| (self.edge(object, id, index), to));
            waiting.extend(edges.filter(|&edge| edge != (None, None)));
        }
        assert_eq!(
            live.values().collect::<HashSet<_>>().len(),
            live.len(),
            "two objects became one"
        );
        for (&id, &object) in &live {
            if let Some(&referent) =
                self.shadows[id].referent.and_then(|referent| live.get(&referent))
            {
                assert_eq!(
                    self.world.heap.reference_field(object, REFERENT_OFFSET),
                    Some(referent)
                );
            }
        }
        live
    }

    fn compare_contents(&mut self, object: Ref, id: Id) {
        let (heap, shadow) = (&mut self.world.heap, &self.shadows[id]);
        assert_eq!(
            (heap.shape_id(object), heap.length(object)),
            (shadow.class.id(), shadow.length)
        );
        assert!(shadow.hash.is_none_or(|hash| hash == heap.identity_hash(object)));
        match shadow.class {
            Class::Bytes => assert!(is_all(heap.elements(object), shadow.stamp)),
            Class::References | Class::Empty => {}
            _ => assert_eq!(heap.field::<u8>(object, VALUE), shadow.stamp),
        }
    }
}

fn is_all(bytes: &[u8], value: u8) -> bool {
    bytes.is_empty() || (bytes[0] == value && bytes[1..] == bytes[..bytes.len() - 1])
}

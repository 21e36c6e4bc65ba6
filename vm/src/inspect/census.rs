//! What fills the heap or the metaspace when it runs out, and what holds that.

use std::cmp::Reverse;

use demi_heap::Ref;
use hashbrown::HashMap;

use super::reach::{Follow, Reach};
use crate::Vm;
use crate::class::ClassRef;
use crate::event::{Event, Holding, Shortage};

const MOST_CLASSES: usize = 5;
/// A class with less than one part in this many is not worth a mention.
const SMALLEST_SHARE: usize = 100;

impl Vm {
    /// Tells the observers, and writes the dump, before a handler can let go of anything.
    #[cold]
    pub(crate) fn inspect_out_of_memory(&mut self, message: &str) {
        if self.allocation_sites.is_some() {
            let shortage = Shortage::of(message);
            let largest = match shortage {
                Shortage::Heap => self.census(|object| self.heap.size_of(object)),
                Shortage::Metaspace | Shortage::ClassSpace => {
                    let loaders = self.loaders.iter().map(|(_, loader)| loader);
                    let sizes: HashMap<Ref, usize> =
                        loaders.filter_map(|it| Some((it.object?, it.arena.used()))).collect();
                    self.census(|object| sizes.get(&object).copied().unwrap_or(0))
                }
                Shortage::Other => Vec::new(),
            };
            self.report(&Event::OutOfMemory { message, shortage, largest: &largest });
        }
        self.dump_as_planned(message);
    }

    /// The classes whose live objects weigh most. Those of one name count together, whatever their
    /// loaders, since a leak of loaders makes many.
    fn census(&self, weigh: impl Fn(Ref) -> usize) -> Vec<Holding> {
        let reach = Reach::from_the_program(self);
        let mut by_shape = HashMap::new();
        for object in reach.objects().filter(|&object| weigh(object) > 0) {
            let (objects, bytes) = by_shape.entry(self.heap.shape_id(object)).or_insert((0, 0));
            *objects += 1;
            *bytes += weigh(object);
        }
        let mut by_name = HashMap::new();
        for (shape, (objects, bytes)) in by_shape {
            let class = self.class_space.class(shape);
            let sum = by_name.entry(class.name()).or_insert((class, 0, 0));
            *sum = (class, sum.1 + objects, sum.2 + bytes);
        }

        let mut sums: Vec<_> = by_name.into_values().collect();
        let total: usize = sums.iter().map(|&(.., bytes)| bytes).sum();
        sums.retain(|&(.., bytes)| bytes >= total / SMALLEST_SHARE);
        sums.sort_by_key(|&(class, _, bytes)| (Reverse(bytes), class.name()));
        let holding = |(class, objects, bytes): (ClassRef, usize, usize)| {
            let is_counted = |object| self.class_of(object).name() == class.name();
            let typical = typical_node(&reach, |it| if is_counted(it) { weigh(it) } else { 0 });
            let path = self.describe_path(&reach, typical, Follow::Strong);
            Holding { class: class.ty.to_string(), objects, bytes, path }
        };
        sums.into_iter().take(MOST_CLASSES).map(holding).collect()
    }
}

/// The node that stands best for a weight: the median one, under the root that holds most of it.
fn typical_node(reach: &Reach, weigh: impl Fn(Ref) -> usize) -> usize {
    let origins = reach.origins();
    let weighed =
        || origins.iter().zip(reach.objects()).map(|(&origin, object)| (origin, weigh(object)));
    let mut held = HashMap::new();
    for (origin, weight) in weighed().filter(|&(_, weight)| weight > 0) {
        *held.entry(origin).or_insert(0) += weight;
    }
    let (heaviest, total) = held
        .into_iter()
        .max_by_key(|&(origin, weight)| (weight, Reverse(origin)))
        .expect("the class has weight");

    let mut passed = 0;
    let median = weighed().position(|(origin, weight)| {
        passed += if origin == heaviest { weight } else { 0 };
        2 * passed > total
    });
    median.expect("the weights add up to the total")
}

impl Shortage {
    fn of(message: &str) -> Self {
        match message {
            crate::throw::HEAP_IS_FULL => Self::Heap,
            "Metaspace" => Self::Metaspace,
            "Compressed class space" => Self::ClassSpace,
            _ => Self::Other,
        }
    }
}

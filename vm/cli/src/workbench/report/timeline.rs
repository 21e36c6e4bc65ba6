//! The collections of a run, thinned out so that a page of them stays small however long it is.

use demi_heap::{Collection, CollectionKind, Usage};
use demi_vm::event::{Memory, MetaspaceChange};
use serde::Serialize;

use crate::workbench::words::{self, milliseconds};

/// Past this many steps, neighbours are merged. It is even.
const MOST_STEPS: usize = 1200;

#[derive(Serialize)]
pub struct Timeline {
    /// How many collections each step stands for. It shows the one with the longest pause.
    stride: u64,
    steps: Vec<Step>,
    /// Whether the latest collection is the one that the last step shows.
    #[serde(skip)]
    shows_latest: bool,
}

#[derive(Serialize)]
struct Step {
    id: u64,
    full: bool,
    /// In milliseconds, as is the pause.
    time: f64,
    pause: f64,
    why: String,
    notes: Vec<String>,
    before: Snapshot,
    after: Snapshot,
    promoted: usize,
    /// The Survivor's bytes of each age from 1 on, as far as there are any.
    ages: Vec<usize>,
    threshold: Option<u8>,
}

/// The used and committed bytes of Eden, the Survivor, Tenured and the metaspace; then the boundary
/// and the high-water mark. It is a list, since names would double the size of the page.
#[derive(Clone, Copy, Serialize)]
pub struct Snapshot([usize; 10]);

impl Snapshot {
    pub fn of(memory: &Memory) -> Self {
        Self::new(&memory.heap, &memory.metaspace)
    }

    #[rustfmt::skip]
    fn new(heap: &Usage, metaspace: &demi_metaspace::Usage) -> Self {
        Self([
            heap.eden.used, heap.eden.capacity,
            heap.from.used, heap.from.capacity,
            heap.tenured.used, heap.tenured.capacity,
            metaspace.used(), metaspace.committed(),
            heap.boundary, metaspace.high_water_mark,
        ])
    }
}

impl Timeline {
    pub fn new() -> Self {
        Self { stride: 1, steps: Vec::new(), shows_latest: false }
    }

    pub fn add(&mut self, time: f64, collection: &Collection, metaspace: &MetaspaceChange) {
        if collection.id == self.stride * MOST_STEPS as u64 {
            self.halve();
        }
        let (place, pause) =
            ((collection.id / self.stride) as usize, milliseconds(collection.pause));
        self.shows_latest = self.steps.get(place).is_none_or(|shown| shown.pause < pause);
        if !self.shows_latest {
            return;
        }
        let ages = collection.ages.as_ref().map_or(&[][..], |ages| &ages.bytes[1..]);
        let oldest = ages.iter().rposition(|&bytes| bytes > 0).map_or(0, |index| index + 1);
        self.steps.truncate(place);
        self.steps.push(Step {
            id: collection.id,
            full: collection.kind == CollectionKind::Full,
            time,
            pause,
            why: words::why(collection),
            notes: Vec::new(),
            before: Snapshot::new(&collection.before, &metaspace.before),
            after: Snapshot::new(&collection.after, &metaspace.after),
            promoted: collection.promoted,
            ages: ages[..oldest].to_vec(),
            threshold: collection.ages.as_ref().map(|ages| ages.threshold),
        });
    }

    /// Says more about the latest collection, if it is shown.
    pub fn note(&mut self, note: impl FnOnce() -> String) {
        if let Some(step) = self.steps.last_mut().filter(|_| self.shows_latest) {
            step.notes.push(note());
        }
    }

    fn halve(&mut self) {
        let mut steps = std::mem::take(&mut self.steps).into_iter();
        while let (Some(first), Some(second)) = (steps.next(), steps.next()) {
            self.steps.push(if second.pause > first.pause { second } else { first });
        }
        self.stride *= 2;
    }
}

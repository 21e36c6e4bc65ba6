//! Compaction: sliding the live objects to the low end, in order.
//!
//! ```text
//!           dense prefix       these slide into Tenured             these would not fit
//!  before  |######.########|..##...###.#..|      |.##..#.##..|...#..##...|
//!  after   |######.########|#############|        |###|
//!                                                 start of the young generation
//! ```
//!
//! The *dense prefix* is so nearly all live that it stays where it is. The rest is handled a region
//! at a time: move its objects a run at a time, then, while they are still in the cache, adjust
//! their pointers. Threads take regions in order, and wait until the objects that lay at the
//! destination have left.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::live_map::{LiveMap, REGION};
use crate::Ref;
use crate::collect::crew::{Crew, wait_for};
use crate::collect::worklist::BATCH;
use crate::object::{Address, Memory};
use crate::space::BOTTOM;

/// A shorter prefix is cheap to move, so it tolerates no garbage and small heaps stay exact.
const SHORTEST_IMPURE_PREFIX: usize = 8 << 20;

/// Where every live object will go.
pub(super) struct Compaction<'a> {
    memory: Memory,
    live: &'a LiveMap,
    /// The regions of the dense prefix, and then the others.
    regions: &'a [Address],
    prefix_end: Address,
    /// Where the objects would end if all slid low.
    pub end: Address,
    /// The first object that does not fit in Tenured, and how much higher it and its successors
    /// land.
    split: Address,
    gap: usize,
}

impl<'a> Compaction<'a> {
    /// Plans for the ascending `regions`, which cover the used parts of all spaces. The dense
    /// prefix lies below `tenured_top`, and may be up to `dead_ratio` percent garbage.
    pub fn plan(
        memory: Memory,
        live: &'a LiveMap,
        regions: &'a [Address],
        tenured_top: Address,
        dead_ratio: usize,
    ) -> Self {
        let prefix_end = dense_prefix_end(live, tenured_top, dead_ratio);
        let mut compaction = Self {
            memory,
            live,
            regions,
            prefix_end,
            end: prefix_end,
            split: Address(usize::MAX),
            gap: 0,
        };
        compaction.end = compaction
            .moving_regions()
            .iter()
            .fold(prefix_end, |end, &region| live.plan(region, end));
        compaction
    }

    /// Sends the first object from `young` on that would end above `limit`, and all after it, to
    /// `overflow_start` instead. Returns where the others end.
    pub fn split(&mut self, young: Address, limit: Address, overflow_start: Address) -> Address {
        let (memory, live) = (self.memory, self.live);
        let regions = self.moving_regions();
        // The object that crosses the limit starts no lower than this region.
        let below_limit = regions.partition_point(|&region| live.destination(region) <= limit);
        let has_objects = |&region: &Address| !live.objects_starting_in(region).is_empty();
        let first =
            regions[..below_limit.saturating_sub(1)].iter().rposition(has_objects).unwrap_or(0);
        let overflows = |&object: &Ref| {
            object.start() >= young
                && live.destination(object.start()) + memory.size(object, memory.shape_of(object))
                    > limit
        };
        let objects_of = |&region: &Address| self.objects(live.objects_starting_in(region));
        let found = regions[first..].iter().flat_map(objects_of).find(overflows);
        let Some(object) = found else { return self.end };
        let tenured_top = live.destination(object.start());
        (self.split, self.gap) = (object.start(), overflow_start - tenured_top);
        tenured_top
    }

    /// Where the live `object` will be.
    #[inline(always)]
    pub fn forward(&self, object: Ref) -> Ref {
        // SAFETY: the object will start there by the time the program runs again.
        unsafe { Ref::at(self.destination(object.start())) }
    }

    #[inline(always)]
    fn destination(&self, address: Address) -> Address {
        match address < self.prefix_end {
            true => address,
            false => {
                self.live.destination(address) + if address >= self.split { self.gap } else { 0 }
            }
        }
    }

    /// Adjusts the objects of the dense prefix that point out of it, and makes fillers of its
    /// garbage, whose shapes may be about to go.
    pub fn adjust_prefix(&self, crew: &Crew) {
        let regions = &self.regions[..self.regions.len() - self.moving_regions().len()];
        let pointing_out: Vec<_> =
            regions.iter().filter(|&&region| self.live.reaches(region, self.prefix_end)).collect();
        crew.for_each(pointing_out.len() * REGION, pointing_out.into_iter(), |&region| {
            let runs = self.live.runs(self.live.objects_starting_in(region), true);
            runs.for_each(|run| self.adjust(run.clone(), run.start));
        });
        for gap in self.live.runs(BOTTOM..self.prefix_end, false) {
            // SAFETY: the gap is in Tenured, and nothing in it is marked.
            unsafe { self.memory.fill(gap) };
        }
    }

    /// Adjusts and moves every object beyond the dense prefix.
    pub fn slide(&self, crew: &Crew) {
        let parcels = self.parcels();
        let has_left: Vec<AtomicBool> = parcels.iter().map(|_| AtomicBool::new(false)).collect();
        let next = AtomicUsize::new(0);
        crew.run(self.end - self.prefix_end, || {
            // Every parcel before this one has been moved.
            let mut first_unmoved = 0;
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(parcel) = parcels.get(index) else { return };

                let destination_end =
                    parcels.get(index + 1).map_or(parcel.end, |next| self.destination(next.start));
                while first_unmoved < index && parcels[first_unmoved].start < destination_end {
                    wait_for(|| has_left[first_unmoved].load(Ordering::Acquire).then_some(()));
                    first_unmoved += 1;
                }
                for (run, destination) in self.moves(parcel).filter(|(run, to)| run.start != *to) {
                    // SAFETY: the destination is committed, and whatever was live there has been
                    // moved.
                    unsafe { self.memory.move_bytes(run, destination) };
                }
                has_left[index].store(true, Ordering::Release);
                self.moves(parcel).for_each(|(run, destination)| self.adjust(run, destination));
            }
        });
    }

    /// The objects that move, in ascending groups that start in one region and land side by side.
    fn parcels(&self) -> Vec<Range<Address>> {
        let by_region =
            self.moving_regions().iter().map(|&region| self.live.objects_starting_in(region));
        let halves = |objects: Range<Address>| {
            let split = self.split.clamp(objects.start, objects.end);
            [objects.start..split, split..objects.end]
        };
        by_region.flat_map(halves).filter(|parcel| !parcel.is_empty()).collect()
    }

    /// Each run of `parcel`, and where it goes.
    fn moves(&self, parcel: &Range<Address>) -> impl Iterator<Item = (Range<Address>, Address)> {
        let mut next = self.destination(parcel.start);
        self.live.runs(parcel.clone(), true).map(move |run| {
            let destination = next;
            next += run.end - run.start;
            (run, destination)
        })
    }

    /// Adjusts the objects that were in `run` and now start at `start`.
    fn adjust(&self, run: Range<Address>, start: Address) {
        let (memory, size, distance) = (self.memory, run.end - run.start, run.start - start);
        let adjust_slot = |slot| {
            let Some(target) = memory.load(slot).map(Ref::start) else { return };
            // Most pointers stay within their run, all of which moves by the same distance.
            let is_in_run = target.0.wrapping_sub(run.start.0) < size;
            let moved = if is_in_run { target - distance } else { self.destination(target) };
            // SAFETY: the target will start there by the time the program runs again.
            memory.store(slot, Some(unsafe { Ref::at(moved) }));
        };
        let mut address = start;
        while address < start + size {
            // SAFETY: a run is live objects side by side.
            let object = unsafe { Ref::at(address) };
            let shape = memory.shape_of(object);
            address += memory.size(object, shape);
            let mut elements = memory.element_slots(object, shape);
            if elements.len() <= BATCH {
                memory.for_each_slot(object, shape, adjust_slot);
                continue;
            }
            while elements.len() > 0 {
                memory.skip_below(&mut elements, self.prefix_end);
                elements.take_front(BATCH).for_each(adjust_slot);
            }
        }
    }

    fn objects(&self, range: Range<Address>) -> impl Iterator<Item = Ref> {
        // SAFETY: a run is live objects side by side, none of which has moved yet.
        self.live.runs(range, true).flat_map(|run| unsafe { self.memory.objects(run) })
    }

    fn moving_regions(&self) -> &'a [Address] {
        &self.regions[(self.prefix_end - BOTTOM) / REGION..]
    }
}

/// The end of the last dense region of Tenured up to which the garbage is tolerable.
fn dense_prefix_end(live: &LiveMap, tenured_top: Address, dead_ratio: usize) -> Address {
    let most_dead = (tenured_top - BOTTOM) / 100 * dead_ratio;
    let (mut prefix_end, mut dead) = (BOTTOM, 0);
    for size in (REGION..=tenured_top - BOTTOM).step_by(REGION) {
        let dead_here = REGION - live.live_bytes(BOTTOM + size - REGION);
        dead += dead_here;
        if dead > most_dead {
            break;
        }
        let is_dense = dead_here * 100 <= REGION * dead_ratio && dead * 100 <= size * dead_ratio;
        if dead == 0 || (is_dense && size >= SHORTEST_IMPURE_PREFIX) {
            prefix_end = BOTTOM + size;
        }
    }
    prefix_end
}

//! The words of the log: what HotSpot's Serial collector would say of each event.

use std::fmt::{self, Arguments, Display};
use std::time::{Duration, Instant};

use demi_heap::{Ages, Collection, CollectionKind, Collector, Sizes, SpaceUsage, Usage};

use super::selection::{Level, Tags};
use crate::event::{Event, Memory, MetaspaceChange};

const K: usize = 1 << 10;
const M: usize = 1 << 20;

/// Takes a line: when it happened, its level, its tags and its message.
type Sink<'a> = &'a mut dyn FnMut(Instant, Level, Tags, Arguments);

/// `fulls` is how many full collections came before `event`.
pub fn describe(event: &Event, fulls: u64, sink: Sink) {
    let mut lines = Lines { sink, time: Instant::now(), collection: None };
    match *event {
        Event::Started { sizes, collector, memory } => lines.start(sizes, collector, memory),
        Event::Collected { collection, metaspace } => {
            lines.collection(collection, metaspace, fulls)
        }
        Event::ClassLoaded { name, source } => {
            let (name, source) = (OneLine(name), OneLine(source));
            lines.info(Tags::CLASS_LOAD, format_args!("{name} source: {source}"));
        }
        Event::Metaspace(demi_metaspace::Event::MarkMoved { from, to, .. }) => {
            let message = format_args!("metaspace HWM: {}K->{}K", from / K, to / K);
            lines.write(Level::Trace, Tags::METASPACE, message);
        }
        Event::Exited { memory, .. } => lines.exit(memory),
        Event::Heap(_) | Event::SiteNamed { .. } | Event::OutOfMemory { .. } => {}
    }
}

struct Lines<'a> {
    sink: Sink<'a>,
    /// A collection is reported once it is over, but each line bears the time of what it tells.
    time: Instant,
    /// The `n` of the `GC(n)` that starts each line.
    collection: Option<u64>,
}

impl Lines<'_> {
    fn start(&mut self, sizes: Sizes, collector: Collector, memory: Memory) {
        let name = if collector == Collector::Parallel { "Parallel" } else { "Serial" };
        // As in HotSpot, a line of gc,init comes first, and so widens the column for the next.
        self.info(Tags::INIT, format_args!("Version: {} (Demi)", env!("CARGO_PKG_VERSION")));
        self.info(Tags::GC, format_args!("Using {name}"));
        self.info(Tags::INIT, format_args!("Memory: {}M", demi_memory::physical_memory() / M));
        self.info(Tags::INIT, format_args!("Compressed Oops: Enabled (Non-zero based)"));
        let Sizes { initial_heap: initial, max_heap: max, .. } = sizes;
        for (which, bytes) in [("Min", initial), ("Initial", initial), ("Max", max)] {
            let size = crate::options::show_size(bytes).to_uppercase();
            self.info(Tags::INIT, format_args!("Heap {which} Capacity: {size}"));
        }
        let (start, size) = (0, memory.metaspace.class.reserved);
        let range = format_args!("{start:#018x}-{size:#018x}, reserved size: {size}");
        self.info(Tags::METASPACE, format_args!("Compressed class space mapped at: {range}"));
    }

    fn collection(&mut self, collection: &Collection, metaspace: &MetaspaceChange, fulls: u64) {
        let Collection { id, kind, cause, before, after, pause, cpu, .. } = *collection;
        (self.collection, self.time) = (Some(id), collection.started);
        self.info(Tags::START, format_args!("Pause {kind} ({cause})"));
        self.heap_at("Before", id, fulls, &before);
        if kind == CollectionKind::Full {
            self.phases(collection, metaspace);
        }

        self.time = collection.started + pause;
        if collection.promotion_failed {
            self.info(Tags::PROMOTION, format_args!("Promotion failed"));
        }
        if let Some(ages) = &collection.ages {
            self.ages(ages);
        }
        self.heap_change(&before, &after);
        self.metaspace_change(metaspace);
        self.heap_at("After", id + 1, fulls + u64::from(kind == CollectionKind::Full), &after);

        let [from, to, capacity] =
            [before.used(), after.used(), after.capacity()].map(|size| size / M);
        let time = Milliseconds(pause);
        self.info(
            Tags::GC,
            format_args!("Pause {kind} ({cause}) {from}M->{to}M({capacity}M) {time}"),
        );
        let [user, system, real] = [cpu.user, cpu.system, pause].map(|time| time.as_secs_f64());
        self.info(Tags::CPU, format_args!("User={user:.2}s Sys={system:.2}s Real={real:.2}s"));
    }

    fn heap_at(&mut self, when: &str, collections: u64, fulls: u64, heap: &Usage) {
        let title = format_args!("Heap {when} GC invocations={collections} (full {fulls}):");
        self.spaces(Level::Debug, Tags::HEAP, heap, title);
    }

    fn phases(&mut self, collection: &Collection, metaspace: &MetaspaceChange) {
        for (index, phase) in collection.phases.iter().enumerate() {
            self.time = phase.started;
            self.info(Tags::PHASE_START, format_args!("{}", phase.name));
            self.time += phase.duration;
            // Marking is what finds the dead loaders.
            if index == 0 {
                self.unloading(metaspace);
            }
            self.info(
                Tags::PHASES,
                format_args!("{} {}", phase.name, Milliseconds(phase.duration)),
            );
        }
    }

    fn unloading(&mut self, metaspace: &MetaspaceChange) {
        for class in metaspace.unloaded.iter().flat_map(|loader| &loader.classes) {
            let message =
                format_args!("unloading class {} {:#018x}", OneLine(&class.name), class.address);
            (self.sink)(self.time, Level::Info, Tags::CLASS_UNLOAD, message);
        }
    }

    fn ages(&mut self, ages: &Ages) {
        let Ages { desired_survivor_size: desired, threshold, max_threshold: max, .. } = *ages;
        let message = format_args!(
            "Desired survivor size {desired} bytes, new threshold {threshold} (max threshold {max})"
        );
        self.write(Level::Debug, Tags::AGE, message);
        self.write(Level::Trace, Tags::AGE, format_args!("Age table:"));
        let mut total = 0;
        for (age, bytes) in ages.bytes.into_iter().enumerate().filter(|&(_, bytes)| bytes > 0) {
            total += bytes;
            let message = format_args!("- age {age:3}: {bytes:10} bytes, {total:10} total");
            self.write(Level::Trace, Tags::AGE, message);
        }
    }

    fn heap_change(&mut self, before: &Usage, after: &Usage) {
        let of = |space: fn(&Usage) -> SpaceUsage| {
            Change([before, after].map(space).map(|space| (space.used, space.capacity)))
        };
        let young = Change([before, after].map(|heap| (heap.young_used(), heap.young_capacity())));
        let (eden, from, tenured) =
            (of(|heap| heap.eden), of(|heap| heap.from), of(|heap| heap.tenured));
        self.info(Tags::HEAP, format_args!("DefNew: {young} Eden: {eden} From: {from}"));
        self.info(Tags::HEAP, format_args!("Tenured: {tenured}"));
    }

    fn metaspace_change(&mut self, change: &MetaspaceChange) {
        let usages = [change.before, change.after];
        let all = Change(usages.map(|usage| (usage.used(), usage.committed())));
        let non_class =
            Change(usages.map(|usage| (usage.non_class.used, usage.non_class.committed)));
        let class = Change(usages.map(|usage| (usage.class.used, usage.class.committed)));
        self.info(
            Tags::METASPACE,
            format_args!("Metaspace: {all} NonClass: {non_class} Class: {class}"),
        );
    }

    fn exit(&mut self, Memory { heap, metaspace, .. }: Memory) {
        self.spaces(Level::Info, Tags::EXIT, &heap, format_args!("Heap"));
        let class = metaspace.class;
        let rows = [
            ("Metaspace", [metaspace.used(), metaspace.committed(), metaspace.reserved()]),
            (" class space", [class.used, class.committed, class.reserved]),
        ];
        for (name, sizes) in rows {
            let [used, committed, reserved] = sizes.map(|size| size / K);
            let message = format_args!(
                " {name:15} used {used}K, committed {committed}K, reserved {reserved}K"
            );
            self.info(Tags::EXIT, message);
        }
    }

    /// A picture of the heap: each generation's `[start, committed end, limit)`, then each of its
    /// spaces' `[start, used end, end)`.
    fn spaces(&mut self, level: Level, tags: Tags, heap: &Usage, title: Arguments) {
        let Usage { eden, from, to, tenured, .. } = *heap;
        let mut line = |message: Arguments| self.write(level, tags, message);
        line(title);

        let (total, used, end) =
            (heap.young_capacity() / K, heap.young_used() / K, tenured.start + heap.reserved);
        line(format_args!(
            " DefNew     total {total}K, used {used}K {}",
            Span([eden.start, end, end])
        ));
        line(format_args!("  eden {}", Space(eden)));
        line(format_args!("  from {}", Space(from)));
        line(format_args!("  to   {}", Space(to)));

        let (total, used) = (tenured.capacity / K, tenured.used / K);
        let span = Span([0, tenured.capacity, heap.boundary].map(|offset| tenured.start + offset));
        line(format_args!(" Tenured    total {total}K, used {used}K {span}"));
        line(format_args!("  the  {}", Space(tenured)));
    }

    fn info(&mut self, tags: Tags, message: Arguments) {
        self.write(Level::Info, tags, message);
    }

    fn write(&mut self, level: Level, tags: Tags, message: Arguments) {
        match self.collection {
            Some(id) => (self.sink)(self.time, level, tags, format_args!("GC({id}) {message}")),
            None => (self.sink)(self.time, level, tags, message),
        }
    }
}

/// Used and committed bytes, before and after: `8137K(9216K)->143K(9216K)`.
struct Change([(usize, usize); 2]);

impl Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [before, after] = self.0.map(|(used, committed)| (used / K, committed / K));
        write!(formatter, "{}K({}K)->{}K({}K)", before.0, before.1, after.0, after.1)
    }
}

struct Space(SpaceUsage);

impl Display for Space {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let SpaceUsage { start, used, capacity } = self.0;
        let percent = (used * 100).checked_div(capacity).unwrap_or(0);
        let span = Span([start, start + used, start + capacity]);
        write!(formatter, "space {}K, {percent:3}% used {span}", capacity / K)
    }
}

struct Span([usize; 3]);

impl Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [low, middle, high] = self.0;
        write!(formatter, "[{low:#018x}, {middle:#018x}, {high:#018x})")
    }
}

struct Milliseconds(Duration);

impl Display for Milliseconds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:.3}ms", self.0.as_secs_f64() * 1000.0)
    }
}

/// Text that a program chose, with control characters escaped so that it cannot pass for another line.
struct OneLine<'a>(&'a str);

impl Display for OneLine<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character.is_control() {
            true => character.escape_default().fmt(formatter),
            false => character.fmt(formatter),
        })
    }
}

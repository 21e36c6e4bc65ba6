//! `--explain`: each event in plain words, on stderr, and a summary at the end.
//!
//! A long run does the same few things again and again. So each line has a *topic*, which leaves out
//! its figures, and an event is told only while one of its topics is fresh. The rest are counted.

use std::collections::{BTreeMap, HashMap};

use demi_heap::{Collection, CollectionKind, Promotion, PromotionReason, Site};
use demi_vm::Console;
use demi_vm::console::Stream;
use demi_vm::event::{Event, Holding, MetaspaceChange, Shortage};

use super::advice::Advice;
use super::totals::{self, Totals, Unloaded};
use super::words::{self, Bytes, counted, milliseconds};

/// How often a kind of event is told. A detail makes its event worth telling only once.
const TELLINGS: usize = 3;
/// Of the sites, loaders or classes in one event, only so many are named.
const MOST_NAMED: usize = 3;
/// A sum is slight beside one that is this many times larger.
const SLIGHT_SHARE: usize = 50;
const MOST_SITES_IN_SUMMARY: usize = 5;

pub struct Explainer {
    console: Console,
    times_told: HashMap<Topic, usize>,
    /// What has been left out since the last line, by noun.
    folded: BTreeMap<&'static str, usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Topic {
    /// A kind of event, and its reason.
    Event(&'static str, &'static str),
    Birth(PromotionReason, Option<Site>),
    Promotion(PromotionReason, Site),
    PromotionFailure,
    Unloading(String),
    OutOfMemory(Shortage, Option<String>),
}

type Line = (Option<Topic>, String);

impl Explainer {
    pub fn new(console: Console) -> Self {
        Self { console, times_told: HashMap::new(), folded: BTreeMap::new() }
    }

    pub fn explain(&mut self, event: &Event, totals: &Totals) {
        let about = |noun, reason, text| (noun, vec![(Some(Topic::Event(noun, reason)), text)]);
        let (noun, lines) = match *event {
            Event::Collected { collection, metaspace } => {
                (noun_for(collection.kind), collected(collection, metaspace, totals))
            }
            Event::Heap(demi_heap::Event::BornTenured(birth)) => {
                ("Tenured allocation", vec![born_tenured(birth, totals)])
            }
            Event::Heap(demi_heap::Event::BoundaryMoved(moved)) => about(
                "boundary move",
                words::boundary_reason(moved.reason),
                words::boundary_move(moved),
            ),
            Event::Metaspace(demi_metaspace::Event::MarkMoved { from, to, committed, reason }) => {
                let (movement, why) =
                    (words::movement(from, to), words::mark_reason(reason, to > from));
                let text = format!(
                    "The high-water mark moved {movement}, because {why} ({} committed).",
                    Bytes(committed)
                );
                about("high-water mark move", why, text)
            }
            Event::OutOfMemory { message, shortage, largest } => {
                ("OutOfMemoryError", out_of_memory(message, shortage, largest))
            }
            _ => return,
        };
        self.tell(noun, lines);
    }

    pub fn sum_up(&mut self, totals: &Totals, advice: &[Advice]) {
        self.count_folded();
        summary(totals).iter().for_each(|line| self.say(line));
        for Advice { finding, remedy, flags } in advice {
            self.say(&format!("Advice: {finding}"));
            self.say(&format!("  {remedy}: {flags}"));
        }
    }

    fn tell(&mut self, noun: &'static str, lines: Vec<Line>) {
        let (topics, texts): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
        let mut is_fresh = false;
        for topic in topics.into_iter().flatten() {
            let limit =
                if matches!(topic, Topic::Event(..) | Topic::Birth(..)) { TELLINGS } else { 1 };
            let times = self.times_told.entry(topic).or_default();
            is_fresh |= *times < limit;
            *times += 1;
        }
        if is_fresh {
            self.count_folded();
            texts.iter().for_each(|text| self.say(text));
        } else {
            *self.folded.entry(noun).or_default() += 1;
        }
    }

    fn count_folded(&mut self) {
        let folded = std::mem::take(&mut self.folded).into_iter();
        let counts: Vec<_> = folded.map(|(noun, count)| counted(count, noun)).collect();
        if !counts.is_empty() {
            self.say(&format!("... more of the same: {}.", counts.join(", ")));
        }
    }

    /// Names come from the program, which must not be able to steer the terminal through them.
    fn say(&self, line: &str) {
        self.console
            .print(Stream::Err, &format!("[explain] {}\n", line.replace(char::is_control, "?")));
    }
}

fn noun_for(kind: CollectionKind) -> &'static str {
    match kind {
        CollectionKind::Young => "young collection",
        CollectionKind::Full => "full collection",
    }
}

fn collected(collection: &Collection, metaspace: &MetaspaceChange, totals: &Totals) -> Vec<Line> {
    let noun = noun_for(collection.kind);
    let headline = format!("GC({}) {noun}, because {}.", collection.id, words::why(collection));
    let topic = Topic::Event(noun, words::trigger(collection));
    let mut lines = vec![(Some(topic), headline), outcome(collection)];

    if let Some(ages) = collection.ages.as_ref().filter(|it| it.threshold < it.max_threshold) {
        let (age, target) = (ages.threshold, Bytes(ages.desired_survivor_size));
        let text =
            format!("That is over its target of {target}, so the tenuring threshold is {age}");
        lines.push((None, format!("  {text}.")));
    }
    for early in notable(collection.early_promotions.iter().copied()).take(MOST_NAMED) {
        lines.push((Some(Topic::Promotion(early.reason, early.site)), promotion(early, totals)));
    }
    lines.extend(unloading(metaspace));
    lines
}

fn outcome(collection: &Collection) -> Line {
    let &Collection { kind, before, after, promoted, promotion_failed, .. } = collection;
    let [used, left, kept, promoted] =
        [before.used(), after.used(), after.from.used, promoted].map(Bytes);
    let text = match kind {
        _ if promotion_failed => format!("Promotion failure: Tenured was full after {promoted}"),
        CollectionKind::Young => format!("It promoted {promoted}, and left {kept} in the Survivor"),
        CollectionKind::Full => format!("Of {used} in the heap, {left} stayed"),
    };
    (promotion_failed.then_some(Topic::PromotionFailure), format!("  {text}."))
}

fn born_tenured(&Promotion { reason, site, bytes, .. }: &Promotion, totals: &Totals) -> Line {
    let ((class, place), why) = (totals.site_name(site), words::promotion_reason(reason));
    let object = format!("A new {class} of {} from {place}", Bytes(bytes));
    // Without an Eden, every site goes this way.
    let topic = Topic::Birth(reason, Some(site).filter(|_| reason != PromotionReason::EdenFull));
    (Some(topic), format!("{object} went straight to Tenured: {why}."))
}

/// The largest sums, which come first, without those that are slight beside them.
fn notable(sums: impl IntoIterator<Item = Promotion>) -> impl Iterator<Item = Promotion> {
    let mut sums = sums.into_iter().filter(totals::is_telling).peekable();
    let smallest = sums.peek().map_or(0, |largest| largest.bytes / SLIGHT_SHARE);
    sums.take_while(move |sum| sum.bytes >= smallest)
}

fn promotion(Promotion { reason, site, objects, bytes }: Promotion, totals: &Totals) -> String {
    let ((class, place), why) = (totals.site_name(site), words::promotion_reason(reason));
    format!("  Promoted early: {} from {place} ({why}).", amount(bytes, objects, class))
}

fn amount(bytes: usize, objects: usize, class: &str) -> String {
    format!("{} in {} of {class}", Bytes(bytes), counted(objects, "object"))
}

/// A line for each class of loader.
fn unloading(metaspace: &MetaspaceChange) -> impl Iterator<Item = Line> {
    let mut kinds: BTreeMap<&str, (Unloaded, Vec<&str>)> = BTreeMap::new();
    for loader in &metaspace.unloaded {
        let (sum, examples) = kinds.entry(&loader.class_name).or_default();
        sum.add(loader);
        for class in &loader.classes {
            if examples.len() < MOST_NAMED && !examples.contains(&&*class.name) {
                examples.push(&class.name);
            }
        }
    }
    kinds.into_iter().take(MOST_NAMED).map(|(name, (sum, examples))| {
        let such_as = if examples.is_empty() {
            "".into()
        } else {
            format!(", such as {}", examples.join(", "))
        };
        (Some(Topic::Unloading(name.into())), format!("  {}{such_as}.", unloaded(name, &sum)))
    })
}

fn unloaded(name: &str, sum: &Unloaded) -> String {
    let (loaders, classes) = (counted(sum.loaders, "loader"), counted(sum.classes, "class"));
    format!("Unloaded {loaders} ({name}) with {} of metadata for {classes}", Bytes(sum.bytes))
}

fn out_of_memory(message: &str, shortage: Shortage, largest: &[Holding]) -> Vec<Line> {
    let lead = match shortage {
        _ if largest.is_empty() => "",
        Shortage::Heap => " The largest classes, and what holds them:",
        _ => " The loaders with the most metadata, and what holds them:",
    };
    let topic = Topic::OutOfMemory(shortage, largest.first().map(|it| it.class.clone()));
    let mut lines = vec![(Some(topic), format!("OutOfMemoryError: {message}.{lead}"))];
    for Holding { class, objects, bytes, path } in largest {
        lines.push((None, format!("  {}", amount(*bytes, *objects, class))));
        lines.extend(path.iter().map(|step| (None, format!("      {step}"))));
    }
    lines
}

fn summary(totals: &Totals) -> Vec<String> {
    let [young, full] =
        [CollectionKind::Young, CollectionKind::Full].map(|it| totals.pauses(Some(it)).count);
    let pauses = totals.pauses(None);
    let [paused, longest, elapsed] =
        [pauses.total, pauses.longest, totals.started.elapsed()].map(milliseconds);
    let mut lines = vec![format!(
        "Summary: {} ({young} young, {full} full) took {paused:.1} ms of {elapsed:.1} ms, \
         the longest {longest:.1} ms.",
        counted(young + full, "collection")
    )];
    for (&(is_full, trigger), pauses) in &totals.collections {
        lines.push(format!("  {} {}, because {trigger}.", pauses.count, words::kind(is_full)));
    }
    let [allocated, tenured, died] =
        [totals.allocated, totals.tenured, totals.died_in_tenured].map(Bytes);
    lines.push(format!("  Of {allocated} allocated, {tenured} reached Tenured."));
    if let Some(live) = totals.most_live.map(Bytes) {
        lines.push(format!("  Full collections freed {died} there, and left at most {live} live."));
    }
    let sites = notable(totals.early_by_site()).take(MOST_SITES_IN_SUMMARY);
    lines.extend(sites.map(|sum| promotion(sum, totals)));
    let loaders = totals.unloaded.iter().take(MOST_NAMED);
    lines.extend(loaders.map(|(name, sum)| format!("  {}.", unloaded(name, sum))));
    lines
}

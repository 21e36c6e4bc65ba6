//! Flags that would have spared a run its full collections, or its `OutOfMemoryError`.
//!
//! A later flag overrides an earlier one, so each suggestion can simply be added after the run's own.

use demi_heap::PromotionReason;
use demi_vm::Options;
use demi_vm::event::Shortage;
use demi_vm::options::show_size;

use super::totals::{Arrival, Totals};
use super::words::{self, Bytes, counted};

const MEGABYTE: usize = 1 << 20;
const LARGEST_HEAP: usize = 32 << 30;
/// Live data "fills" a space when it takes this percentage of it.
const FULL_PERCENT: usize = 60;
/// Fewer calls of `System.gc()` than this are taken to be deliberate.
const MANY_EXPLICIT: usize = 10;

#[derive(serde::Serialize)]
pub struct Advice {
    pub finding: String,
    pub remedy: &'static str,
    pub flags: String,
}

pub fn advise(totals: &Totals, options: &Options) -> Vec<Advice> {
    let for_heap = larger_heap(totals).or_else(|| fewer_promotions(totals, options));
    [for_heap, larger_metaspace(totals, options), no_explicit_gc(totals)]
        .into_iter()
        .flatten()
        .collect()
}

fn larger_heap(totals: &Totals) -> Option<Advice> {
    let (sizes, live) = (totals.sizes, totals.most_live?);
    let young = if sizes.adaptive_boundary { 0 } else { sizes.max_young };
    let room = sizes.max_heap - young;
    let has_run_out = totals.refused > 0 && shortage(totals) == Some(Shortage::Heap);
    let is_full = totals.full_collections.for_heap > 0 && 100 * live > FULL_PERCENT * room;

    let [live_data, heap] = [live, sizes.max_heap].map(Bytes);
    let (finding, remedy) = if has_run_out {
        let refused = Bytes(totals.refused);
        let finding =
            format!("{live_data} of live data left no room for {refused} more in the {heap} heap.");
        (finding, "Unless that data is a leak, try a larger heap")
    } else if is_full {
        let finding = format!(
            "Live data reached {live_data} and Tenured can span {}, so collections free little.",
            Bytes(room)
        );
        (finding, "Try a larger heap")
    } else {
        return None;
    };
    let needed = 3 * live + totals.refused / 2 * 3 + young;
    let flags = heap_flags(totals, needed.max(2 * sizes.max_heap))?;
    Some(Advice { finding, remedy, flags })
}

/// For a run whose full collections mostly swept up objects that Tenured should never have had.
fn fewer_promotions(totals: &Totals, options: &Options) -> Option<Advice> {
    let full_collections = totals.full_collections.for_heap;
    if full_collections == 0 || 3 * totals.died_in_tenured < totals.tenured {
        return None;
    }
    // What full collections move is their effect, and so counts for less as their cause.
    let (arrival, _) = totals.arrivals().into_iter().max_by_key(|&(arrival, bytes)| {
        if arrival == Arrival::Early(PromotionReason::FullCollection) { bytes / 10 } else { bytes }
    })?;
    let finding = format!(
        "{} of short-lived data was promoted (mostly: {}) and died in Tenured, which took {}.",
        Bytes(totals.died_in_tenured),
        words::arrival(arrival),
        counted(full_collections, "full collection"),
    );
    let (remedy, flags) = match arrival {
        Arrival::ClassData => return None,
        Arrival::Early(PromotionReason::Pretenured) => {
            ("Try letting it be born in Eden", "-XX:PretenureSizeThreshold=0".into())
        }
        Arrival::OldAge if options.heap.max_tenuring_threshold < 15 => {
            ("Try letting it age for longer", "-XX:MaxTenuringThreshold=15".into())
        }
        _ => ("Try a larger young generation", young_flags(totals, options)?),
    };
    Some(Advice { finding, remedy, flags })
}

/// A young generation whose Survivor holds all that is in use at once, within the heap if possible.
fn young_flags(totals: &Totals, options: &Options) -> Option<String> {
    let (sizes, live) = (totals.sizes, totals.most_live?);
    // When most of Eden survives, Eden itself was the limit, and says nothing of how much is in use.
    let is_measured = (1..sizes.initial_young / 2).contains(&totals.most_survivors);
    let in_use = if is_measured { totals.most_survivors } else { live.max(totals.most_survivors) };
    let objects = totals.early_by_site().into_iter().map(|sum| sum.bytes / sum.objects);
    let survivor = in_use.max(objects.max().unwrap_or(0)) / 4 * 5;

    let young_for = |ratio: usize| round_up((survivor * (ratio + 2)).max(sizes.max_young / 2 * 3));
    let heap_for = |ratio| young_for(ratio) + round_up(2 * live);
    let ratios = [options.heap.survivor_ratio, 4, 2];
    let ratio = ratios.into_iter().find(|&ratio| heap_for(ratio) <= sizes.max_heap).unwrap_or(2);
    let (young, heap) = (young_for(ratio), heap_for(ratio));

    // A heap that starts smaller would cut the young generation down.
    let flags = [
        (heap > sizes.initial_heap, format!("-Xms{}", show_size(heap))),
        (heap > sizes.max_heap, format!("-Xmx{}", show_size(heap))),
        (true, format!("-Xmn{}", show_size(young))),
        (ratio != options.heap.survivor_ratio, format!("-XX:SurvivorRatio={ratio}")),
    ];
    let needed = flags.into_iter().filter_map(|(is_needed, flag)| is_needed.then_some(flag));
    (heap <= LARGEST_HEAP).then(|| needed.collect::<Vec<_>>().join(" "))
}

/// A heap of fixed size stays so. None if the heap can be no larger.
fn heap_flags(totals: &Totals, bytes: usize) -> Option<String> {
    let (sizes, size) = (totals.sizes, show_size(round_up(bytes).min(LARGEST_HEAP)));
    let initial =
        if sizes.initial_heap == sizes.max_heap { format!("-Xms{size} ") } else { "".into() };
    (sizes.max_heap < LARGEST_HEAP / 10 * 9).then(|| format!("{initial}-Xmx{size}"))
}

fn larger_metaspace(totals: &Totals, options: &Options) -> Option<Advice> {
    let limits = options.metaspace;
    let (most, collections) = (totals.most_metaspace, totals.full_collections.for_metaspace);
    let size = |bytes: usize| show_size(round_up(bytes));
    let limit = match shortage(totals) {
        Some(Shortage::Metaspace) => Some(("MaxMetaspaceSize", limits.max_size)),
        Some(Shortage::ClassSpace) => Some(("CompressedClassSpaceSize", limits.class_space_size)),
        _ => None,
    };
    if let Some((flag, limit)) = limit {
        return Some(Advice {
            finding: format!("Live class metadata reached {flag}, which is {}.", Bytes(limit)),
            remedy: "Unless loaders are leaking, try a higher limit",
            flags: format!("-XX:{flag}={}", size(limit.checked_mul(2)?)),
        });
    }
    let mark = 4 * most;
    let maximum = (limits.max_size < mark).then(|| format!(" -XX:MaxMetaspaceSize={}", size(mark)));
    (collections > 1).then(|| Advice {
        finding: format!("Class metadata reached the high-water mark {collections} times."),
        remedy: "Try a higher first mark",
        flags: format!("-XX:MetaspaceSize={}{}", size(mark), maximum.unwrap_or_default()),
    })
}

fn no_explicit_gc(totals: &Totals) -> Option<Advice> {
    let calls = totals.full_collections.explicit;
    (calls >= MANY_EXPLICIT).then(|| Advice {
        finding: format!("The program called System.gc() {calls} times, each a full collection."),
        remedy: "Unless it relies on them, try ignoring the calls",
        flags: "-XX:+DisableExplicitGC".into(),
    })
}

fn shortage(totals: &Totals) -> Option<Shortage> {
    totals.out_of_memory.as_ref().map(|error| error.shortage)
}

/// The heap is sized in steps of two megabytes.
fn round_up(bytes: usize) -> usize {
    bytes.next_multiple_of(2 * MEGABYTE)
}

//! What the heap and the metaspace did, in plain words.

use std::fmt;
use std::time::Duration;

use demi_heap::{BoundaryMove, BoundaryReason, Cause, Collection, Escalation, PromotionReason};
use demi_metaspace::MarkReason;

use super::totals::Arrival;

/// Displays a number of bytes to about three digits: `1.5 MB`.
#[derive(Clone, Copy)]
pub struct Bytes(pub usize);

impl fmt::Display for Bytes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const UNITS: [&str; 5] = ["B", "KB", "MB", "GB", "TB"];
        let power = (self.0.max(1).ilog(1024) as usize).min(UNITS.len() - 1);
        let number = self.0 as f64 / 1024f64.powi(power as i32);
        let decimals = usize::from(power > 0 && number < 100.0);
        out.pad(&format!("{number:.decimals$} {}", UNITS[power]))
    }
}

/// `1 loader`, `2 classes`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn kind(is_full: bool) -> &'static str {
    if is_full { "full" } else { "young" }
}

/// Why a collection ran, without figures, so that equal reasons can be counted together.
pub fn trigger(collection: &Collection) -> &'static str {
    match (collection.escalation, collection.cause) {
        (Some(Escalation::TenuredFull), _) => "Tenured had no room for a new object",
        (Some(Escalation::Guarantee { .. }), _) => "Tenured was too full for a young collection",
        (Some(Escalation::PromotionFailed), _) => "the young collection's promotion failed",
        (Some(Escalation::YoungSqueezed), _) => "old data, perhaps dead, had long squeezed Eden",
        (Some(Escalation::LastResort), _) => "memory was still short, so soft references had to go",
        (None, Cause::AllocationFailure) => state_of_eden(collection),
        (None, Cause::SystemGc) => "the program called System.gc()",
        (None, Cause::Requested) => "the program asked through demi.Heap",
        (None, Cause::Stress) => "--gc-every or --gc-seed scheduled it",
        (None, Cause::MetadataThreshold) => {
            "class metadata reached the metaspace's high-water mark"
        }
        (None, Cause::MetadataClearSoftReferences) => {
            "the metaspace was still full, so soft references had to go"
        }
    }
}

fn state_of_eden(collection: &Collection) -> &'static str {
    let eden = collection.before.eden;
    let free = eden.capacity - eden.used;
    match collection.request {
        Some(request) if request <= free => {
            "Eden had used the budget that keeps a default heap small"
        }
        _ if free > eden.capacity / 10 => "Eden had no room for a large object",
        _ => "Eden was full",
    }
}

/// The [`trigger`], with the figures behind it.
pub fn why(collection: &Collection) -> String {
    let before = &collection.before;
    let figures = match (collection.escalation, collection.request) {
        (Some(Escalation::Guarantee { expected, available }), _) => {
            format!(" ({} expected to be promoted, {} free)", Bytes(expected), Bytes(available))
        }
        (Some(Escalation::TenuredFull), Some(request)) => {
            let free = before.boundary.saturating_sub(before.tenured.used);
            format!(" ({} wanted, {} free)", Bytes(request), Bytes(free))
        }
        (None, Some(request)) => {
            let [used, capacity] = [before.eden.used, before.eden.capacity].map(Bytes);
            format!(" ({used} of {capacity} used, {} wanted)", Bytes(request))
        }
        _ => String::new(),
    };
    format!("{}{figures}", trigger(collection))
}

pub fn arrival(arrival: Arrival) -> &'static str {
    match arrival {
        Arrival::Early(reason) => promotion_reason(reason),
        Arrival::OldAge => "old age",
        Arrival::ClassData => "classes' own objects, which are born there",
    }
}

pub fn promotion_reason(reason: PromotionReason) -> &'static str {
    match reason {
        PromotionReason::LargerThanEden => "larger than Eden",
        PromotionReason::Pretenured => "at least PretenureSizeThreshold",
        PromotionReason::EdenFull => "live data leaves Eden no room",
        PromotionReason::LargerThanSurvivor => "larger than a Survivor",
        PromotionReason::SurvivorOverflow => "Survivor overflow",
        PromotionReason::LoweredThreshold => "lowered tenuring threshold",
        PromotionReason::PromotionFailure => "promotion failure",
        PromotionReason::FullCollection => "moved by a full collection",
    }
}

/// Why the boundary moved, without figures.
pub fn boundary_reason(reason: BoundaryReason) -> &'static str {
    match reason {
        BoundaryReason::WaitingRequest(_) => "a new object needed the room in Tenured",
        BoundaryReason::LiveData => "live data takes much of the heap",
        BoundaryReason::ExpectedPromotion => "the next young collection needs room to promote",
        BoundaryReason::RoomFreed => "Tenured no longer needs the room",
        BoundaryReason::HighSurvival => {
            "much of Eden survives, and a larger one gives it time to die"
        }
        BoundaryReason::Stress => "--gc-seed scheduled it",
    }
}

pub fn boundary_move(&BoundaryMove { from, to, reason }: &BoundaryMove) -> String {
    format!("The boundary moved {}, because {}.", movement(from, to), boundary_reason(reason))
}

pub fn mark_reason(reason: MarkReason, has_risen: bool) -> &'static str {
    match (reason, has_risen) {
        (MarkReason::Request, _) => "new metadata did not fit below it",
        (MarkReason::FullCollection, true) => "a full collection left too little free below it",
        (MarkReason::FullCollection, false) => "a full collection left most of it free",
    }
}

pub fn movement(from: usize, to: usize) -> String {
    format!("{} from {} to {}", if to > from { "up" } else { "down" }, Bytes(from), Bytes(to))
}

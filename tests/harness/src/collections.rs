//! Matching the collections of a run against a pattern such as `Full (System.gc()), 5+ Young`.
//!
//! A pattern is `none` or a list of steps. A step is an optional count (`3`, `3+` or `2..5`), and then
//! `any` or the start of the collection's title in the log.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use libtest_mimic::Failed;

/// Checks a log that was written without decorators.
pub fn check(pattern: &str, log: &str) -> Result<(), Failed> {
    let titles: Vec<_> = log.lines().filter_map(title_of_finished_collection).collect();
    if matches(pattern, &titles) {
        return Ok(());
    }
    let runs = titles.chunk_by(|a, b| a == b).map(|run| format!("{} {}", run.len(), run[0]));
    let found = runs.take(100).collect::<Vec<_>>().join(", ");
    Err(format!("expected collections: {pattern}\nfound: {found}").into())
}

/// Takes `Full (System.gc())` from `GC(1) Pause Full (System.gc()) 3M->1M(39M) 1.666ms`.
fn title_of_finished_collection(line: &str) -> Option<&str> {
    line.strip_suffix("ms")?.split_once(") Pause ")?.1.rsplitn(3, ' ').nth(2)
}

fn matches(pattern: &str, titles: &[&str]) -> bool {
    // Every number of collections that the steps so far can account for.
    let mut ends = BTreeSet::from([0]);
    for (count, prefix) in pattern.split(", ").filter(|&step| step != "none").map(parse_step) {
        let ends_from = |start: usize| {
            let alike =
                titles[start..].iter().take_while(|title| title.starts_with(prefix)).count();
            start + count.start()..=start + alike.min(*count.end())
        };
        ends = ends.into_iter().flat_map(ends_from).collect();
    }
    ends.contains(&titles.len())
}

fn parse_step(step: &str) -> (RangeInclusive<usize>, &str) {
    let counted = step.split_once(' ').and_then(|(count, rest)| Some((parse_count(count)?, rest)));
    let (count, title) = counted.unwrap_or((1..=1, step));
    (count, if title == "any" { "" } else { title })
}

fn parse_count(count: &str) -> Option<RangeInclusive<usize>> {
    if let Some(least) = count.strip_suffix('+') {
        return Some(least.parse().ok()?..=usize::MAX);
    }
    let (least, most) = count.split_once("..").unwrap_or((count, count));
    Some(least.parse().ok()?..=most.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOG: &str = "GC(0) Pause Young (Allocation Failure)\n\
        GC(0) Pause Young (Allocation Failure) 9M->1M(39M) 0.404ms\n\
        GC(1) Pause Young (Allocation Failure) 9M->1M(39M) 0.404ms\n\
        GC(2) Pause Full (System.gc()) 3M->1M(39M) 1.666ms\n";

    #[test]
    fn a_pattern_must_account_for_every_collection() {
        for pattern in ["2 Young, Full (System.gc())", "1+ Young, Young, Full", "2..3 any"] {
            assert!(check(pattern, LOG).is_ok(), "{pattern}");
        }
        for pattern in ["none", "2 Young", "3+ Young, Full", "0+ any, Full (Allocation Failure)"] {
            assert!(check(pattern, LOG).is_err(), "{pattern}");
        }
        assert!(check("none", "Using Serial\n").is_ok());
    }
}

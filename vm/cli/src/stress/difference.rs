//! Shows how one run differs from another.

use std::time::Duration;

use similar::TextDiff;

use super::runner::{Limits, Outcome};

const MOST_LINES: usize = 30;
const WIDEST_LINE: usize = 300;
/// After this, a rougher difference will do.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn describe(expected: &Outcome, found: &Outcome, limits: Limits) -> String {
    let mut lines = Vec::new();
    if let Some(usual) = expected.status.filter(|_| found.status != expected.status) {
        lines.push(match found.status {
            Some(status) => format!("It ended with {status}, instead of {usual}."),
            None => format!(
                "It did not end within the time limit of {} s; undisturbed, it took {:.2} s.",
                limits.time.as_secs(),
                expected.elapsed.as_secs_f64()
            ),
        });
    }
    lines.extend(compare("stdout", &expected.stdout, &found.stdout));
    lines.extend(compare("stderr", &expected.stderr, &found.stderr));
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// The start of a unified diff; nothing if the streams are the same.
fn compare(stream: &str, expected: &[u8], found: &[u8]) -> Vec<String> {
    let [expected, found] = [expected, found].map(String::from_utf8_lossy);
    let whole = TextDiff::configure()
        .timeout(PATIENCE)
        .diff_lines(&*expected, &*found)
        .unified_diff()
        .context_radius(2)
        .header(&format!("{stream}, undisturbed"), &format!("{stream}, this run"))
        .to_string();
    let mut lines: Vec<String> = whole.lines().take(MOST_LINES).map(shorten).collect();
    if let left_out @ 1.. = whole.lines().count() - lines.len() {
        lines.push(format!("... {left_out} more lines"));
    }
    lines
}

fn shorten(line: &str) -> String {
    let printable = |it: char| if it.is_control() && it != '\t' { '?' } else { it };
    let kept: String = line.chars().take(WIDEST_LINE).map(printable).collect();
    if line.chars().count() > WIDEST_LINE { kept + "..." } else { kept }
}

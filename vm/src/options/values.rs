//! Reading the values of options, and finding the name that a misspelt one stands for.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

const UNITS: [char; 4] = ['k', 'm', 'g', 't'];

/// Reads a number of bytes with an optional unit: `20971520`, `20480k`, `20M`.
pub fn parse_size(text: &str) -> Result<usize, String> {
    let lower = text.to_ascii_lowercase();
    let unit = UNITS.iter().position(|&unit| lower.ends_with(unit));
    let digits = &lower[..lower.len() - usize::from(unit.is_some())];
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let example = likely_size(&lower).unwrap_or_else(|| "64m".to_owned());
        return Err(format!("a size is a whole number and then k, m or g, as in {example}"));
    }
    let scale = 1 << unit.map_or(0, |index| 10 * (index + 1));
    let bytes = digits.parse::<usize>().ok().and_then(|number| number.checked_mul(scale));
    bytes.ok_or_else(|| "the size is too large".to_owned())
}

/// What someone who wrote `20mb`, `=20m` or `1.5g` meant.
fn likely_size(text: &str) -> Option<String> {
    let text = text.trim_start_matches(['=', ':']).trim_end_matches(['b', 'i']);
    let unit = UNITS.iter().position(|&unit| text.ends_with(unit))?;
    let number: f64 = text[..text.len() - 1].parse().ok()?;
    let kilobytes = (number * f64::from(1 << (10 * unit))) as usize;
    kilobytes.checked_mul(1024).filter(|&bytes| bytes > 0).map(show_size)
}

/// Writes a size as it would be typed, in the largest unit that keeps it whole.
pub fn show_size(bytes: usize) -> String {
    let (mut number, mut unit) = (bytes, None);
    for larger in UNITS {
        if number == 0 || !number.is_multiple_of(1024) {
            break;
        }
        (number, unit) = (number / 1024, Some(larger));
    }
    format!("{number}{}", String::from_iter(unit))
}

pub fn parse_number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("the value must be a number from {} to {}", range.start(), range.end())
    })
}

/// The candidate that is fewest slips away from `name`, if one is near enough to have been meant.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (name, allowed) = (name.to_ascii_lowercase(), 1 + name.len() / 5);
    let slips = |candidate: &str| strsim::osa_distance(&name, &candidate.to_ascii_lowercase());
    let similar =
        candidates.into_iter().filter(|other| other.len().abs_diff(name.len()) <= allowed);
    similar.min_by_key(|other| slips(other)).filter(|other| slips(other) <= allowed)
}

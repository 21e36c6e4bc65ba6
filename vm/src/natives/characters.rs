//! Unicode's tables, for the characters beyond ASCII.

use unicode_general_category::{GeneralCategory, get_general_category};

use super::Native;
use crate::class::MethodRef;

/// The general categories, each at the number that `Character.getType` gives it.
const CATEGORIES: [&str; 31] = [
    "Cn", "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Me", "Mc", "Nd", "Nl", "No", "Zs", "Zl", "Zp", "Cc",
    "Cf", "", "Co", "Cs", "Pd", "Ps", "Pe", "Pc", "Po", "Sm", "Sc", "Sk", "So", "Pi", "Pf",
];

pub fn character(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "getType" => native!(|_, c: i32| category(c)),
        "hasAlphabeticProperty" => native!(|_, c: i32| scalar(c).is_some_and(char::is_alphabetic)),
        "hasUppercaseProperty" => native!(|_, c: i32| scalar(c).is_some_and(char::is_uppercase)),
        "hasLowercaseProperty" => native!(|_, c: i32| scalar(c).is_some_and(char::is_lowercase)),
        "digitValueOf" => native!(|_, c: i32| digit_value(c as u32).map_or(-1, |it| it as i32)),
        "upperCaseOf" => native!(|_, c: i32| upper_case(c)),
        // Only İ becomes several characters, and it is the dot that is dropped.
        "lowerCaseOf" => native!(|_, c: i32| first_or(scalar(c).map(char::to_lowercase), c)),
        _ => return None,
    })
}

/// The value of a decimal digit of any script, or 10 to 35 for a Latin letter.
#[inline]
pub fn digit_value(code_point: u32) -> Option<u32> {
    let is_digit = |&c: &u32| {
        char::from_u32(c).map(get_general_category) == Some(GeneralCategory::DecimalNumber)
    };
    match code_point {
        ..0x80 => char::from(code_point as u8).to_digit(36),
        // The full-width forms of ASCII.
        0xFF01..=0xFF5E => char::from((code_point - 0xFEE0) as u8).to_digit(36),
        // Unicode lays out decimal digits in runs from zero to nine.
        _ => {
            (0..=code_point).rev().take_while(is_digit).last().map(|zero| (code_point - zero) % 10)
        }
    }
}

/// Applies `change` to UTF-16 text, and leaves any lone surrogates where they are.
pub fn map_text(units: &[u16], change: fn(&str) -> String) -> Vec<u16> {
    let mut changed = Vec::with_capacity(units.len());
    let mut run = String::with_capacity(units.len());
    for decoded in char::decode_utf16(units.iter().copied()) {
        match decoded {
            Ok(character) => run.push(character),
            Err(lone) => {
                changed.extend(change(&run).encode_utf16().chain([lone.unpaired_surrogate()]));
                run.clear();
            }
        }
    }
    changed.extend(change(&run).encode_utf16());
    changed
}

/// A letter that would become several, as ß becomes SS, stays as it is, except that Greek has
/// capitals with an iota beneath.
fn upper_case(c: i32) -> i32 {
    match c {
        0x1F80..=0x1F87 | 0x1F90..=0x1F97 | 0x1FA0..=0x1FA7 => c + 8,
        0x1FB3 | 0x1FC3 | 0x1FF3 => c + 9,
        _ => first_or(scalar(c).map(char::to_uppercase).filter(|upper| upper.len() == 1), c),
    }
}

fn scalar(code_point: i32) -> Option<char> {
    char::from_u32(code_point as u32)
}

fn first_or(characters: Option<impl Iterator<Item = char>>, fallback: i32) -> i32 {
    characters.and_then(|mut characters| characters.next()).map_or(fallback, |first| first as i32)
}

fn category(code_point: i32) -> i32 {
    let name = match scalar(code_point) {
        Some(character) => get_general_category(character).abbreviation(),
        None if (0xD800..0xE000).contains(&code_point) => "Cs",
        None => "Cn",
    };
    CATEGORIES.iter().position(|&category| category == name).unwrap_or(0) as i32
}

//! The boxes: bit counts, bit patterns, and digits in and out.

use std::str::FromStr;

use demi_compiler::hexadecimal;
use demi_heap::Ref;

use super::Native;
use super::characters::digit_value;
use crate::Throw;
use crate::class::MethodRef;

macro_rules! bit_functions {
    ($table:ident, $ty:ty) => {
        pub fn $table(method: MethodRef) -> Option<Native> {
            Some(match method.name {
                "bitCount" => native!(|_, bits: $ty| bits.count_ones() as i32),
                "numberOfLeadingZeros" => native!(|_, bits: $ty| bits.leading_zeros() as i32),
                "numberOfTrailingZeros" => native!(|_, bits: $ty| bits.trailing_zeros() as i32),
                "reverse" => native!(|_, bits: $ty| bits.reverse_bits()),
                "reverseBytes" => native!(|_, bits: $ty| bits.swap_bytes()),
                _ => return None,
            })
        }
    };
}

bit_functions!(integer, i32);
bit_functions!(long, i64);

pub fn floating(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "parseFloat" => native!(|vm, text: Ref| parse(&vm.text(text), |wide| wide as f32)?),
        "parseDouble" => native!(|vm, text: Ref| parse(&vm.text(text), |wide| wide)?),
        // A register holds bits without a type.
        "floatToRawIntBits" | "intBitsToFloat" => native!(|_, bits: i32| bits),
        "doubleToRawLongBits" | "longBitsToDouble" => native!(|_, bits: i64| bits),
        _ => return None,
    })
}

pub fn digits(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "unsigned" => native!(|vm, number: i64, radix: i32| {
            let radix = if (2..=36).contains(&radix) { radix as u64 } else { 10 };
            let quotients = std::iter::successors(Some(number as u64), |&rest| {
                (rest >= radix).then_some(rest / radix)
            });
            let digits: Vec<_> = quotients.map(|rest| DIGITS[(rest % radix) as usize]).collect();
            vm.new_string_of(digits.len(), digits.into_iter().rev().map(u16::from))?
        }),
        "parseSigned" => native!(|vm, text: Ref, radix: i32, max: i64| {
            let range = i128::from(-max - 1)..=max.into();
            let number = parse_integer(vm.chars(text), radix).filter(|it| range.contains(it));
            number.ok_or_else(|| bad_input(&vm.text(text), radix))? as i64
        }),
        "parseMagnitude" => native!(|vm, text: Ref, radix: i32, max: i64, ty: Ref| {
            let number = parse_integer(vm.chars(text), radix)
                .ok_or_else(|| bad_input(&vm.text(text), radix))?;
            if number > (max as u64).into() {
                let (text, ty) = (vm.text(text), vm.text(ty));
                return Err(bad_number(format!(
                    "String value {text} exceeds range of unsigned {ty}."
                )));
            }
            number as i64
        }),
        _ => return None,
    })
}

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// Reads a sign and digits. A number too large for any of Java's types comes out just too large.
fn parse_integer(units: &[u16], radix: i32) -> Option<i128> {
    let (sign, digits) = match u8::try_from(*units.first()?) {
        Ok(b'-') => (-1, &units[1..]),
        Ok(b'+') => (1, &units[1..]),
        _ => (1, units),
    };
    let magnitude = digits.iter().try_fold(0, |sum: i128, &unit| {
        let digit = digit_value(unit.into()).filter(|&digit| digit < radix as u32)?;
        Some((sum * i128::from(radix) + i128::from(digit)).min(1 << u64::BITS))
    })?;
    (!digits.is_empty()).then_some(sign * magnitude)
}

fn bad_input(text: &str, radix: i32) -> Throw {
    let under = if radix == 10 { String::new() } else { format!(" under radix {radix}") };
    bad_number(format!("For input string: \"{text}\"{under}"))
}

fn bad_number(message: impl Into<String>) -> Throw {
    Throw::new("java.lang.NumberFormatException", message)
}

/// Reads what `Double.parseDouble` reads: a literal as in source, `NaN` or `Infinity`.
fn parse<T: FromStr>(text: &str, narrow: fn(f64) -> T) -> Result<T, Throw> {
    let trimmed = text.trim_matches(|c| c <= ' ');
    let unsigned = trimmed.strip_prefix(['+', '-']).unwrap_or(trimmed);
    let sign = if trimmed.starts_with('-') { -1.0 } else { 1.0 };
    let number = if matches!(unsigned, "NaN" | "Infinity") {
        trimmed.parse().ok()
    } else if let Some(hex) = unsigned.strip_prefix("0x").or_else(|| unsigned.strip_prefix("0X")) {
        let is_float = size_of::<T>() == size_of::<f32>();
        hexadecimal(&without_suffix(hex).to_ascii_lowercase(), is_float)
            .map(|magnitude| narrow(sign * magnitude))
    } else {
        // Rust would also take words such as `inf`.
        let is_numeral = unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        without_suffix(trimmed).parse().ok().filter(|_| is_numeral)
    };
    number.ok_or_else(|| {
        let mantissa = unsigned.chars().take_while(|&c| c.is_ascii_digit() || c == '.');
        match mantissa.filter(|&c| c == '.').count() {
            _ if trimmed.is_empty() => bad_number("empty String"),
            2.. => bad_number("multiple points"),
            _ => bad_input(text, 10),
        }
    })
}

fn without_suffix(literal: &str) -> &str {
    literal.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(literal)
}

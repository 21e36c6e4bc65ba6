//! The values of number, character and string literals.

use crate::ast::Literal;
use crate::lexer::unicode_escape;

/// A value, or what is wrong with its spelling.
type Parsed<T> = Result<T, &'static str>;

/// `is_negated` says whether a unary minus stands right before the literal, which is the only place
/// for the magnitude of the smallest value.
pub fn integer(text: &str, is_negated: impl Fn() -> bool) -> Parsed<Literal<'static>> {
    let text = text.to_ascii_lowercase();
    let (text, bits) = text.strip_suffix('l').map_or((&*text, 32), |text| (text, 64));
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x', ..] => (&text[2..], 16),
        [b'0', b'b', ..] => (&text[2..], 2),
        [b'0', _, ..] => (text, 8),
        _ => (text, 10),
    };
    let digits = without_underscores(digits, radix.max(10))?;
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Err(match radix {
            8 => "illegal digit in a number that starts with 0, which makes it octal",
            _ => "malformed integer literal",
        });
    }
    let fits = |value: u64| match radix {
        10 => value < 1 << (bits - 1) || (value == 1 << (bits - 1) && is_negated()),
        _ => value <= u64::MAX >> (64 - bits),
    };
    match u64::from_str_radix(&digits, radix) {
        Ok(value) if fits(value) && bits == 32 => Ok(Literal::Int(value as i32)),
        Ok(value) if fits(value) => Ok(Literal::Long(value as i64)),
        Ok(_) if bits == 32 => Err("integer number too large for an `int`; a `long` ends in `L`"),
        _ => Err("integer number too large"),
    }
}

pub fn floating(text: &str) -> Parsed<Literal<'static>> {
    let text = text.to_ascii_lowercase();
    let is_float = text.ends_with('f');
    let text = text.strip_suffix(['f', 'd']).unwrap_or(&text);
    let (digits, value) = match text.strip_prefix("0x") {
        Some(text) => {
            let text = without_underscores(text, 16)?;
            (text.split('p').next().map(str::to_owned), hexadecimal(&text, is_float))
        }
        None => {
            let text = without_underscores(text, 10)?;
            let value = if is_float { text.parse::<f32>().map(f64::from) } else { text.parse() };
            (text.split('e').next().map(str::to_owned), value.ok())
        }
    };
    match value.ok_or("malformed floating-point literal")? {
        f64::INFINITY => Err("floating-point number too large"),
        0.0 if digits.is_some_and(|digits| digits.contains(|digit| !"0.".contains(digit))) => {
            Err("floating-point number too small")
        }
        value if is_float => Ok(Literal::Float(value as f32)),
        value => Ok(Literal::Double(value)),
    }
}

/// Rounds `digits.digits p exponent` once, to the nearest value of its type, ties to even. `text`
/// is in lower case. `Double.parseDouble` reads the same.
pub fn hexadecimal(text: &str, is_float: bool) -> Option<f64> {
    let (digits, exponent) = text.split_once('p')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    // Any exponent may be written, and no number of digits makes up for one this large.
    let is_integer = !exponent.contains(|it: char| it == '.' || it.is_alphabetic());
    let exponent = exponent.parse::<f64>().ok().filter(|_| is_integer)?.clamp(-1e15, 1e15);
    let mut exponent = exponent as i64 - 4 * fraction.len() as i64;
    let mut mantissa = None::<u128>;
    for digit in whole.chars().chain(fraction.chars()) {
        let (so_far, digit) = (mantissa.unwrap_or(0), u128::from(digit.to_digit(16)?));
        // Digits far below the precision matter only in being zero or not.
        let is_full = so_far >> 100 != 0;
        mantissa =
            Some(if is_full { so_far | u128::from(digit != 0) } else { so_far << 4 | digit });
        exponent += if is_full { 4 } else { 0 };
    }
    let mantissa = mantissa?;
    let (precision, least_exponent) = if is_float { (24, -149) } else { (53, -1074) };
    let length = i64::from(u128::BITS - mantissa.leading_zeros());
    let dropped = (length - precision).max(least_exponent - exponent).clamp(0, 120);
    let (kept, rest) = (mantissa >> dropped, mantissa & ((1 << dropped) - 1));
    let rounded = kept + u128::from(2 * rest + (kept & 1) > 1 << dropped);
    // In two steps, since a subnormal's power of two is itself out of `powi`'s reach.
    let scale = (exponent + dropped).clamp(-2000, 2000) as i32;
    let value = rounded as f64 * 2f64.powi(scale / 2) * 2f64.powi(scale - scale / 2);
    Some(if is_float { f64::from(value as f32) } else { value })
}

fn without_underscores(text: &str, radix: u32) -> Parsed<String> {
    let is_digit = |character: char| character.is_digit(radix);
    let runs: Vec<&str> = text.split('_').filter(|run| !run.is_empty()).collect();
    let is_between_digits =
        runs.windows(2).all(|pair| pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit));
    if text.starts_with('_') || text.ends_with('_') || !is_between_digits {
        return Err("illegal underscore: it may only stand between digits");
    }
    Ok(runs.concat())
}

pub fn character(text: &str) -> Parsed<Literal<'static>> {
    match string(text)?[..] {
        [unit] => Ok(Literal::Char(unit)),
        [] => Err("empty character literal"),
        _ => Err("a character literal holds one UTF-16 unit; a string takes double quotes"),
    }
}

pub fn string(text: &str) -> Parsed<Vec<u16>> {
    unescape(&text[1..text.len() - 1])
}

pub fn text_block(text: &str) -> Parsed<Vec<u16>> {
    let content = text[3..text.len() - 3].trim_start_matches([' ', '\t', '\x0C']);
    let content = content.strip_prefix('\n').ok_or("a text block's `\"\"\"` must end its line")?;
    let lines: Vec<&str> = content.split('\n').collect();
    // The last line counts even when blank: the closing quotes can set the margin.
    let significant = lines.iter().filter(|line| !line.chars().all(is_space)).chain(lines.last());
    let indents = significant.map(|line| line.chars().take_while(|&next| is_space(next)).count());
    let margin = indents.min().unwrap_or(0);
    let stripped = lines.iter().map(|line| line.trim_end_matches(is_space).chars().skip(margin));
    unescape(&stripped.map(String::from_iter).collect::<Vec<_>>().join("\n"))
}

/// Java's `Character.isWhitespace`.
fn is_space(character: char) -> bool {
    match character {
        '\u{85}' | '\u{A0}' | '\u{2007}' | '\u{202F}' => false,
        _ => character.is_whitespace() || ('\x1C'..='\x1F').contains(&character),
    }
}

fn unescape(mut text: &str) -> Parsed<Vec<u16>> {
    let mut units = Vec::with_capacity(text.len());
    while let Some(index) = text.find('\\') {
        units.extend(text[..index].encode_utf16());
        let (unit, rest) = escape(&text[index..]).ok_or("illegal escape character")?;
        units.extend(unit);
        text = rest;
    }
    units.extend(text.encode_utf16());
    Ok(units)
}

/// What the escape at the start of `text` stands for, and the text after it.
fn escape(text: &str) -> Option<(Option<u16>, &str)> {
    let unit = match *text.as_bytes().get(1)? {
        b'b' => b'\x08',
        b's' => b' ',
        b't' => b'\t',
        b'n' => b'\n',
        b'f' => b'\x0C',
        b'r' => b'\r',
        itself @ (b'"' | b'\'' | b'\\') => itself,
        b'\n' => return Some((None, &text[2..])),
        b'u' => return unicode_escape(text).map(|(unit, rest)| (Some(unit), rest)),
        first @ b'0'..=b'7' => {
            let longest = if first <= b'3' { 3 } else { 2 };
            let octal =
                text[1..].bytes().take(longest).take_while(|digit| (b'0'..=b'7').contains(digit));
            let (digits, rest) = text[1..].split_at(octal.count());
            return Some((u16::from_str_radix(digits, 8).ok(), rest));
        }
        _ => return None,
    };
    Some((Some(unit.into()), &text[2..]))
}

//! The syntax of the patterns that `split`, `replaceAll` and a scanner's delimiter take.
//!
//! Demi has no regular expressions, only the part of their syntax that separators are commonly
//! written in. The checker reads a constant pattern in order to refuse anything else early. The
//! library's `SimplePattern` has each pattern read through a native method, and does the matching.

use std::iter::Peekable;

use Refusal::{LeftOut, Malformed};

/// What a pattern may hold, for an error's advice.
pub(crate) const SYNTAX: &str =
    r"a pattern can have literals, `.`, `\s`, `\d`, `\w`, `[..]`, `?`, `*`, `+` and `|`";

/// `\R` is the one escape that stands for more than one character, so it must stand alone.
const LINE_BREAK: &str = "\r\n|[\n-\r\u{85}\u{2028}\u{2029}]";

/// One position of a pattern: a set of characters, and how often it may repeat.
pub struct Step {
    pub least: i32,
    pub most: i32,
    pub is_negated: bool,
    pub ranges: Vec<Range>,
}

/// A first and a last code point.
pub type Range = [u32; 2];

pub enum Refusal {
    /// The first piece that only regular expressions have.
    LeftOut(String),
    /// Java refuses it too, but only once it is used.
    Malformed,
}

/// The steps of each alternative.
pub fn read(pattern: &[u16]) -> Result<Vec<Vec<Step>>, Refusal> {
    if pattern.iter().copied().eq(r"\R".encode_utf16()) {
        return read(&Vec::from_iter(LINE_BREAK.encode_utf16()));
    }
    let points = char::decode_utf16(pattern.iter().copied())
        .map(|point| point.map_or_else(|lone| lone.unpaired_surrogate().into(), u32::from));
    let mut reader = Reader(points.peekable());
    let (mut alternatives, mut steps) = (Vec::new(), Vec::new());
    while let Some(first) = reader.0.next() {
        match sign(first) {
            '|' => alternatives.push(std::mem::take(&mut steps)),
            _ => steps.push(reader.step(first)?),
        }
    }
    alternatives.push(steps);
    Ok(alternatives)
}

struct Reader<Points: Iterator<Item = u32>>(Peekable<Points>);

impl<Points: Iterator<Item = u32>> Reader<Points> {
    fn step(&mut self, first: u32) -> Result<Step, Refusal> {
        let (is_negated, ranges) = match sign(first) {
            '[' => (self.skip('^'), self.brackets()?),
            '.' => (true, ranges("\n\n\r\r\u{85}\u{85}\u{2028}\u{2029}")),
            piece @ ('(' | ')' | '{' | '*' | '+' | '?' | '^' | '$') => {
                return Err(LeftOut(piece.into()));
            }
            _ => (false, self.character(first)?),
        };
        let repeats = [('+', 1, i32::MAX), ('*', 0, i32::MAX), ('?', 0, 1)];
        let written = repeats.into_iter().find(|&(sign, ..)| self.skip(sign));
        let (least, most) = written.map_or((1, 1), |(_, least, most)| (least, most));
        Ok(Step { least, most, is_negated, ranges })
    }

    /// The rest of a set. A `]` at its start, and a `-` at either end, mean themselves.
    fn brackets(&mut self) -> Result<Vec<Range>, Refusal> {
        let mut set = Vec::new();
        while set.is_empty() || !self.skip(']') {
            let member = self.member()?;
            match single(&member).filter(|_| self.skip('-')) {
                None => set.extend(member),
                Some(first) if self.is_at(']') => set.extend([[first; 2], ['-'.into(); 2]]),
                Some(first) => {
                    let last = single(&self.member()?).filter(|&last| first <= last);
                    set.push([first, last.ok_or(Malformed)?]);
                }
            }
        }
        Ok(set)
    }

    fn member(&mut self) -> Result<Vec<Range>, Refusal> {
        let first = self.0.next().ok_or(Malformed)?;
        match sign(first) {
            '[' => Err(LeftOut("[[".into())),
            '&' if self.is_at('&') => Err(LeftOut("&&".into())),
            _ => self.character(first),
        }
    }

    /// The character or the escape that starts with `first`.
    fn character(&mut self, first: u32) -> Result<Vec<Range>, Refusal> {
        if sign(first) != '\\' {
            return Ok(vec![[first; 2]]);
        }
        let escaped = self.0.next().ok_or(Malformed)?;
        Ok(ranges(match sign(escaped) {
            's' => "\t\r  ",
            'S' => "\0\x08\x0E\x1F!\u{10FFFF}",
            'd' => "09",
            'D' => "\0/:\u{10FFFF}",
            'w' => "09AZ__az",
            'W' => "\0/:@[^``{\u{10FFFF}",
            't' => "\t\t",
            'n' => "\n\n",
            'r' => "\r\r",
            'f' => "\x0C\x0C",
            letter if letter.is_ascii_alphanumeric() => return Err(LeftOut(format!(r"\{letter}"))),
            _ => return Ok(vec![[escaped; 2]]),
        }))
    }

    fn is_at(&mut self, expected: char) -> bool {
        self.0.peek() == Some(&expected.into())
    }

    fn skip(&mut self, expected: char) -> bool {
        self.0.next_if_eq(&expected.into()).is_some()
    }
}

/// What a code point counts as in the syntax, where a lone surrogate is nothing special.
fn sign(point: u32) -> char {
    char::from_u32(point).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// `pairs` holds the first and the last character of each range.
fn ranges(pairs: &str) -> Vec<Range> {
    Vec::from_iter(pairs.chars().map(u32::from)).as_chunks().0.to_vec()
}

fn single(set: &[Range]) -> Option<u32> {
    if let [[first, last]] = *set { (first == last).then_some(first) } else { None }
}

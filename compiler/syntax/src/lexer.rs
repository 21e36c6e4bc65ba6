//! Splits a file into tokens, after replacing the `\uXXXX` escapes that Java allows anywhere.

use std::borrow::Cow;

use logos::Logos;

use crate::token::{Lexeme, Token};
use crate::{Diagnostic, SourceFile, Span};

pub fn lex(file: &SourceFile) -> Result<Vec<Lexeme>, Diagnostic> {
    let unescaped = Unescaped::new(file.text);
    let position = |offset| file.start + unescaped.original_offset(offset) as u32;
    if let Some(offset) = unescaped.malformed {
        let span = Span::new(position(offset), position(offset) + 2);
        return Err(Diagnostic::new(span, "illegal unicode escape: `\\u` needs four hex digits"));
    }
    let mut lexemes = Vec::with_capacity(file.text.len() / 4);
    for (token, range) in Token::lexer(&unescaped.text).spanned() {
        let text = &unescaped.text[range.clone()];
        let illegal = match token {
            Err(()) => text.char_indices().next(),
            Ok(Token::Identifier) => illegal_in_identifier(text),
            Ok(_) => None,
        };
        if let Some((index, character)) = illegal {
            let start = range.start + index;
            let span = Span::new(position(start), position(start + character.len_utf8()));
            return Err(Diagnostic::new(span, complaint(&text[index..], character)));
        }
        let span = Span::new(position(range.start), position(range.end));
        match token {
            Ok(Token::GreaterRun) => split_greater_run(span, text.len() as u32, &mut lexemes),
            _ => lexemes.extend(token.map(|token| Lexeme { token, span })),
        }
    }
    Ok(lexemes)
}

fn illegal_in_identifier(text: &str) -> Option<(usize, char)> {
    let is_currency = |character| matches!(character, '¢'..='¥' | '\u{20A0}'..='\u{20C0}');
    text.char_indices().find(|&(_, character)| {
        !(character.is_ascii()
            || unicode_ident::is_xid_continue(character)
            || is_currency(character))
    })
}

fn complaint(text: &str, first: char) -> String {
    match first {
        '"' if text.starts_with("\"\"\"") => "unclosed text block".into(),
        '"' => "unclosed string literal".into(),
        '\'' => "unclosed character literal".into(),
        '/' => "unclosed comment".into(),
        _ => format!("illegal character `{}` (U+{:04X})", first.escape_debug(), u32::from(first)),
    }
}

fn split_greater_run(span: Span, count: u32, lexemes: &mut Vec<Lexeme>) {
    let last = span.start + count - 1;
    lexemes.extend(
        (span.start..last)
            .map(|start| Lexeme { token: Token::JoinedGreater, span: Span::new(start, start + 1) }),
    );
    lexemes.push(Lexeme { token: Token::Greater, span: Span::new(last, span.end) });
}

/// Text with its unicode escapes replaced. Those of surrogates stay, for `literal` to decode,
/// since a `str` cannot hold them.
pub struct Unescaped<'a> {
    pub text: Cow<'a, str>,
    /// The offset just after each replacement: in `text`, and in the original.
    landmarks: Vec<(usize, usize)>,
    /// The offset in `text` of a `\u` without four digits.
    malformed: Option<usize>,
}

impl<'a> Unescaped<'a> {
    pub fn new(original: &'a str) -> Self {
        let mut unescaped = Self { text: original.into(), landmarks: Vec::new(), malformed: None };
        if !original.contains("\\u") {
            return unescaped;
        }
        let mut text = String::with_capacity(original.len());
        let mut rest = original;
        while let Some(index) = rest.find('\\') {
            text.push_str(&rest[..index]);
            rest = &rest[index..];
            let escape = unicode_escape(rest);
            if let Some((unit, after)) = escape
                && let Some(character) = char::from_u32(unit.into())
            {
                text.push(if character == '\r' { '\n' } else { character });
                rest = after;
                unescaped.landmarks.push((text.len(), original.len() - rest.len()));
                continue;
            }
            if escape.is_none() && rest.starts_with("\\u") {
                unescaped.malformed.get_or_insert(text.len());
            }
            // The second of two backslashes cannot start an escape.
            let (kept, after) = rest.split_at(if rest.starts_with("\\\\") { 2 } else { 1 });
            text.push_str(kept);
            rest = after;
        }
        Self { text: (text + rest).into(), ..unescaped }
    }

    fn original_offset(&self, offset: usize) -> usize {
        let passed = self.landmarks.partition_point(|&(here, _)| here <= offset);
        self.landmarks[..passed].last().map_or(offset, |(here, there)| offset - here + there)
    }
}

/// The code unit of the `\uXXXX` that `text` starts with, and the text after it.
pub fn unicode_escape(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.strip_prefix("\\u")?.trim_start_matches('u').split_at_checked(4)?;
    let unit = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    Some((unit, rest))
}

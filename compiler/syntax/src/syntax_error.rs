//! Words the error for a token that the grammar cannot take.
//!
//! The parser's own list of what it expected is long, and the offending token often stands on the
//! line after the mistake. So a missing `;` or `)` is reported where it belongs, as javac does.

use crate::relabel::{Tokens, is_part_of_type};
use crate::token::Token::*;
use crate::{Diagnostic, Span};

pub const PATTERN_SWITCH: &str = "pattern `switch`";
const NESTED_METHOD: &str = "a method cannot be declared here; is a `}` missing before it?";

/// A point at which parsing stopped.
pub struct Stuck<'a> {
    pub tokens: &'a Tokens<'a>,
    /// The offending token, or the number of tokens at the end of the file.
    pub index: usize,
    /// The grammar's names for what could have come instead, in double quotes.
    pub expected: &'a [std::string::String],
}

impl Stuck<'_> {
    pub fn diagnostic(&self) -> Diagnostic {
        let error = self.error();
        match self.advice() {
            Some(advice) if !error.is_left_out() => error.with_help(advice),
            _ => error,
        }
    }

    fn error(&self) -> Diagnostic {
        let Some(offender) = self.tokens.lexemes.get(self.index) else {
            let help =
                if self.expects("}") { "a `}` is missing" } else { "the code is unfinished" };
            return Diagnostic::new(self.gap(), "reached the end of the file while parsing")
                .with_help(help);
        };
        if let Some(feature) = self.left_out_feature() {
            return Diagnostic::left_out(offender.span, feature);
        }
        if let Some(mistake) = self.known_mistake() {
            return Diagnostic::new(offender.span, mistake);
        }
        if let Some(missing) = self.missing() {
            let is_after_end = matches!(self.tokens.before(self.index), OpenBrace | Semicolon)
                || self.expects("case");
            let span = if is_after_end { offender.span } else { self.gap() };
            return Diagnostic::new(span, format!("expected {missing}"));
        }
        let found = match offender.token {
            String | TextBlock => "a string".into(),
            _ => format!("`{}`", self.tokens.text(self.index)),
        };
        let message = match self.wanted() {
            Some(wanted) => format!("expected {wanted}, found {found}"),
            None => format!("did not expect {found} here"),
        };
        Diagnostic::new(offender.span, message)
    }

    /// Whether a line lacks its `;`, which is a safe enough guess to go on parsing with.
    pub fn lacks_final_semicolon(&self) -> bool {
        let file = self.tokens.file;
        let next = self.tokens.lexemes.get(self.index);
        self.missing().as_deref() == Some("`;`")
            && self.tokens.before(self.index) != OpenBrace
            && next.is_some_and(|next| file.line(next.span) > file.line(self.gap()))
    }

    /// The place right after the last good token.
    pub fn gap(&self) -> Span {
        let previous = self.tokens.lexemes[..self.index].last();
        let end = previous.map_or(self.tokens.file.start, |previous| previous.span.end);
        Span::new(end, end)
    }

    fn expects(&self, terminal: &str) -> bool {
        self.expected.iter().any(|name| name.trim_matches('"') == terminal)
    }

    fn left_out_feature(&self) -> Option<&'static str> {
        let Self { tokens, index, .. } = *self;
        let start = (0..index).rev().find(|&earlier| {
            !is_part_of_type(tokens.at(earlier)) && tokens.at(earlier) != OpenParen
        });
        let start = start.unwrap_or(usize::MAX);
        let first_word = tokens.text(start.wrapping_add(1));
        match (tokens.at(start), tokens.at(index)) {
            (InstanceOf, OpenParen) => Some("a record pattern"),
            (Case, Identifier | Final | Question | Comma)
                if self.index > start + 1 || tokens.at(index) == Final =>
            {
                Some(PATTERN_SWITCH)
            }
            (Import, Identifier) if first_word == "module" => Some("`import module`"),
            (Semicolon, _)
                if matches!(first_word, "module" | "open") && self.is_first_declaration() =>
            {
                Some("a module declaration")
            }
            (_, This) if self.expects("...") => Some("a receiver parameter"),
            _ => None,
        }
    }

    fn is_first_declaration(&self) -> bool {
        self.tokens.lexemes[..self.index].iter().all(|lexeme| lexeme.token != OpenBrace)
    }

    fn known_mistake(&self) -> Option<&'static str> {
        let is_after_statement_start =
            self.expects(";") && self.expects("++") && !self.expects("+");
        let Self { tokens, index, .. } = *self;
        let (before, after) = (tokens.before(index), tokens.at(index + 1));
        match tokens.at(index) {
            Void if !self.expects("void") && self.expects("class") => Some(NESTED_METHOD),
            Identifier if after == OpenParen && before == Void => Some(NESTED_METHOD),
            OpenParen if self.expects("=") && self.expects(",") => Some(NESTED_METHOD),
            OpenParen
                if self.expects("identifier") && tokens.before(index.wrapping_sub(1)) == Dot =>
            {
                Some("a statement must stand inside a method")
            }
            Identifier if matches!(before, Primitive(_)) && self.expects(".") => {
                Some("a variable cannot be declared here")
            }
            Identifier if before == Void => Some("a variable cannot be `void`"),
            _ if after == Assign
                && self.expects("identifier")
                && tokens.text(index).starts_with(char::is_alphabetic) =>
            {
                Some("a keyword cannot be used as a name")
            }
            Else if self.expects("if") => Some("`else` without `if`"),
            Catch if self.expects("if") => Some("`catch` without `try`"),
            Finally if self.expects("if") => Some("`finally` without `try`"),
            Case | CaseDefault if self.expects("if") => Some("a case label outside a `switch`"),
            Import | Package if self.expects("class") => {
                Some("`package` and then the imports must come first in a file")
            }
            Plus | Minus | Star | Slash | Percent | Equal | NotEqual | And | Or | Question
            | Greater
                if is_after_statement_start =>
            {
                Some("not a statement")
            }
            _ => None,
        }
    }

    /// How to write what beginners most often mean when they get stuck here.
    fn advice(&self) -> Option<&'static str> {
        let Self { tokens, index, .. } = *self;
        let line = |index: usize| Some(tokens.file.line(tokens.lexemes.get(index)?.span));
        let mut on_this_line = (0..index).rev().take_while(|&earlier| line(earlier) == line(index));
        if on_this_line.any(|earlier| matches!(tokens.text(earlier), "elif" | "elseif"))
            && self.expects(";")
        {
            return Some("Java spells it `else if`");
        }
        match (tokens.before(index), tokens.at(index)) {
            (If | While | For | Switch, _) if self.expects("(") => {
                Some("what follows the keyword goes in parentheses")
            }
            (_, Else) if self.expects("if") => Some(
                "look for a `;` right after `if (..)`, or for several statements without `{ }`",
            ),
            (String, Identifier | String) | (Identifier, String) if self.expects("+") => {
                Some("join text and values with `+`")
            }
            (OpenBracket, Integer) if self.expects("]") => {
                Some("the length goes with `new`, as in `int[] numbers = new int[5];`")
            }
            (Identifier, Comma | CloseParen) if self.expects("...") => {
                Some("each parameter needs a type and a name")
            }
            _ => None,
        }
    }

    /// The token that most likely was forgotten.
    fn missing(&self) -> Option<std::string::String> {
        if self.wanted().is_some() {
            return None;
        }
        if let Some(closer) = [";", ")", "]"].into_iter().find(|closer| self.expects(closer)) {
            return Some(format!("`{closer}`"));
        }
        if self.expects("identifier") {
            return Some("a name".into());
        }
        let few = self.expected.iter().filter_map(|name| name.trim_matches('"').rsplit(' ').next());
        let mut few: Vec<_> = few.map(|name| format!("`{name}`")).collect();
        few.dedup();
        match few.len() {
            1..=3 => Some(few.join(" or ")),
            _ => {
                ["{", ":", "}"].into_iter().find(|it| self.expects(it)).map(|it| format!("`{it}`"))
            }
        }
    }

    /// The kind of construct that could have started here.
    fn wanted(&self) -> Option<&'static str> {
        let kinds = [("if", "a statement"), ("class", "a declaration"), ("!", "an expression")];
        let is_class_literal = self.tokens.before(self.index) == Dot;
        let kind = kinds.into_iter().find(|(first, _)| self.expects(first) && !is_class_literal);
        let is_closable = self.tokens.at(self.index) == Semicolon && self.expects(")");
        kind.filter(|_| !is_closable).map(|(_, kind)| kind)
    }
}

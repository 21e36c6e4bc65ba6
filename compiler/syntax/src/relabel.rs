//! Prepares tokens for an LR(1) grammar.
//!
//! Java needs unbounded lookahead in a few places: `(a)` may open a cast, a lambda or a plain
//! operand. This pass drops what Demi ignores and gives each such token a kind of its own. Every
//! scan stops at the next `(` or the previous `::`, so the whole pass is linear.

use crate::token::Token::{self, *};
use crate::{Lexeme, SourceFile, preview};

pub fn relabel(file: &SourceFile, lexemes: Vec<Lexeme>) -> Vec<Lexeme> {
    let mut tokens = Tokens { file, lexemes };
    tokens.lexemes = tokens.without_annotations();
    let mut context = Context::default();
    for index in 0..tokens.lexemes.len() {
        let token = context.label(&mut tokens, index);
        tokens.lexemes[index].token = token;
        context.advance(&tokens, index);
    }
    tokens.lexemes
}

/// The tokens of a file, with the look-arounds that tell them apart.
pub struct Tokens<'a> {
    pub file: &'a SourceFile<'a>,
    pub lexemes: Vec<Lexeme>,
}

impl Tokens<'_> {
    /// Beyond either end of the file this is `;`, which stops every scan.
    pub fn at(&self, index: usize) -> Token {
        self.lexemes.get(index).map_or(Semicolon, |lexeme| lexeme.token)
    }

    pub fn before(&self, index: usize) -> Token {
        self.at(index.wrapping_sub(1))
    }

    pub fn text(&self, index: usize) -> &str {
        self.lexemes.get(index).map_or("", |lexeme| self.file.slice(lexeme.span))
    }

    fn without_annotations(&self) -> Vec<Lexeme> {
        let mut kept: Vec<Lexeme> = Vec::with_capacity(self.lexemes.len());
        let mut index = 0;
        while let Some(&lexeme) = self.lexemes.get(index) {
            let next = self.ignored_until(index, kept.last().map(|last| last.token));
            let token = match (lexeme.token, next - index) {
                (token, 0) => Some(preview::fuse(self, index).unwrap_or(token)),
                (At, 2) if self.text(index + 1) == "Override" => Some(Override),
                (At, 2) if self.text(index + 1) == "FunctionalInterface" => {
                    Some(FunctionalInterface)
                }
                _ => None,
            };
            index = next.max(index + 1 + usize::from(token == Some(NullSafeDot)));
            let span = lexeme.span.to(self.lexemes[index.min(self.lexemes.len()) - 1].span);
            kept.extend(token.map(|token| Lexeme { token, span }));
        }
        kept
    }

    /// The end of the run of ignored tokens that starts at `index`; `index` if none does.
    fn ignored_until(&self, index: usize, last_kept: Option<Token>) -> usize {
        let is_sealed = |index| self.text(index) == "sealed" && self.continues_header(index + 1);
        match self.at(index) {
            At if self.at(index + 1) == Interface => index + 1,
            At if self.at(index + 1) == Identifier => self.annotation_end(index + 2),
            Identifier if is_sealed(index) => index + 1,
            Identifier if self.text(index) == "non" && is_sealed(index + 2) => index + 3,
            // The default value of an annotation's element.
            Default if matches!(last_kept, Some(CloseParen | CloseBracket)) => {
                (index..).find(|&end| self.at(end) == Semicolon).unwrap_or(index)
            }
            _ => index,
        }
    }

    fn continues_header(&self, index: usize) -> bool {
        matches!(
            self.at(index),
            Public | Protected | Private | Static | Abstract | Strictfp | At | Class | Interface
        )
    }

    /// Skips the rest of an annotation's dotted name, and its arguments.
    fn annotation_end(&self, mut index: usize) -> usize {
        while self.at(index) == Dot && self.at(index + 1) == Identifier {
            index += 2;
        }
        let mut depth = 0;
        loop {
            match self.at(index) {
                OpenParen => depth += 1,
                _ if depth == 0 => return index,
                CloseParen if depth == 1 => return index + 1,
                CloseParen => depth -= 1,
                Semicolon => return index,
                _ => {}
            }
            index += 1;
        }
    }

    fn label_paren(&self, index: usize, is_in_case_label: bool) -> Token {
        if matches!(self.before(index), Identifier | If | While | For) {
            return OpenParen;
        }
        let close = (index + 1..).find(|&end| !is_part_of_type(self.at(end))).unwrap_or(index);
        match (self.at(index + 1), self.at(close), self.at(close + 1)) {
            (_, CloseParen, Arrow) if !is_in_case_label => LambdaParen,
            (Primitive(_), CloseParen, _) if close == index + 2 => CastParen,
            (Primitive(_) | Identifier, CloseParen, next) if starts_operand(next) => CastParen,
            _ => OpenParen,
        }
    }

    /// Labels each `<` that opens type arguments in the type before the `::` at `index`.
    fn label_reference_type(&mut self, mut index: usize) {
        while matches!(self.before(index), OpenBracket | CloseBracket) {
            index -= 1;
        }
        loop {
            while self.before(index) == Identifier && self.before(index - 1) == Dot {
                index -= 2;
            }
            let Some(less) = self.opening_less(index) else { return };
            self.lexemes[less].token = ReferenceLess;
            index = less;
        }
    }

    /// The `<` of the type arguments that end just before `index`.
    fn opening_less(&self, index: usize) -> Option<usize> {
        let mut depth = 0;
        (0..index)
            .rev()
            .take_while(|&earlier| is_part_of_type(self.at(earlier)))
            .find(|&earlier| {
                depth += match self.at(earlier) {
                    Greater | JoinedGreater => 1,
                    Less => -1,
                    _ => 0,
                };
                depth <= 0
            })
            .filter(|&found| self.at(found) == Less && depth == 0)
    }

    fn starts_record(&self, index: usize) -> bool {
        self.at(index + 1) == Identifier && matches!(self.at(index + 2), OpenParen | Less)
    }

    fn starts_value(&self, index: usize) -> bool {
        match self.at(index) {
            Plus | Minus => true,
            Increment | Decrement => starts_operand(self.at(index + 1)),
            token => starts_operand(token),
        }
    }
}

/// What the tokens so far say about the next one.
#[derive(Default)]
struct Context {
    is_in_case_label: bool,
    is_in_cast: bool,
    is_at_statement: bool,
    /// How many `?` await their `:`, inside the innermost braces.
    open_conditionals: u32,
    outer_conditionals: Vec<u32>,
}

impl Context {
    fn label(&self, tokens: &mut Tokens, index: usize) -> Token {
        match tokens.at(index) {
            OpenParen => tokens.label_paren(index, self.is_in_case_label),
            Arrow if self.is_in_case_label => CaseArrow,
            Default if matches!(tokens.at(index + 1), Colon | Arrow) => CaseDefault,
            DoubleColon => {
                tokens.label_reference_type(index);
                DoubleColon
            }
            Identifier => match tokens.text(index) {
                "record" if tokens.starts_record(index) => Record,
                "yield" if self.is_at_statement && tokens.starts_value(index + 1) => Yield,
                _ => preview::keyword(tokens, index, self.is_at_statement)
                    .map_or(Identifier, Preview),
            },
            token => token,
        }
    }

    fn advance(&mut self, tokens: &Tokens, index: usize) {
        let token = tokens.at(index);
        self.is_at_statement = matches!(token, Semicolon | OpenBrace | CloseBrace | Else | Do);
        match token {
            Case | CaseDefault => self.is_in_case_label = true,
            CaseArrow => self.is_in_case_label = false,
            CastParen => self.is_in_cast = true,
            CloseParen => self.is_at_statement = !std::mem::take(&mut self.is_in_cast),
            Question if !matches!(tokens.before(index), Less | Comma) => {
                self.open_conditionals += 1
            }
            Colon if self.open_conditionals > 0 => self.open_conditionals -= 1,
            Colon => (self.is_in_case_label, self.is_at_statement) = (false, true),
            OpenBrace => self.outer_conditionals.push(std::mem::take(&mut self.open_conditionals)),
            CloseBrace => self.open_conditionals = self.outer_conditionals.pop().unwrap_or(0),
            _ => {}
        }
    }
}

/// Whether a token can occur in a type or in a lambda's parameters.
pub fn is_part_of_type(token: Token) -> bool {
    matches!(token, Identifier | Primitive(_) | Extends | Super | Final | Question | Ampersand)
        || matches!(token, Dot | Comma | Ellipsis | OpenBracket | CloseBracket)
        || matches!(token, Less | Greater | JoinedGreater)
}

/// Whether a token starts an operand, and cannot instead continue one.
fn starts_operand(token: Token) -> bool {
    is_literal(token)
        || matches!(token, Identifier | Primitive(_) | This | Super | New | Switch | Void)
        || matches!(token, OpenParen | Bang | Tilde)
}

pub fn is_literal(token: Token) -> bool {
    matches!(token, Integer | Floating | Character | String | TextBlock | True | False | Null)
}

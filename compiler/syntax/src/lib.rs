//! Demi's lexer, grammar and syntax tree.
//!
//! A file is decoded into [`Sources`], split into tokens, relabelled so that one token of
//! lookahead is enough, and parsed into an [`ast::Unit`] in an arena.

#![forbid(unsafe_code)]

pub mod ast;
mod build;
mod decode;
mod diagnostic;
mod lexer;
mod literal;
mod preview;
mod relabel;
mod source;
mod syntax_error;
mod token;
lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all, unused_imports)]
    grammar
);

use bumpalo::Bump;
use lalrpop_util::ParseError;

use build::Builder;
pub use build::MAX_DEPTH;
pub use decode::Encoding;
pub use diagnostic::Diagnostic;
pub use literal::hexadecimal;
use relabel::Tokens;
pub use source::{SourceFile, Sources, Span};
use syntax_error::Stuck;
pub use token::{Lexeme, Token};

/// How many forgotten semicolons one run reports. Each costs another parse of the file.
const MAX_REPAIRS: usize = 10;

/// The tokens of a file, as the grammar sees them.
pub fn tokenize(file: &SourceFile) -> Result<Vec<Lexeme>, Diagnostic> {
    Ok(relabel::relabel(file, lexer::lex(file)?))
}

pub fn parse<'a>(
    arena: &'a Bump,
    file: &'a SourceFile<'a>,
    enable_preview: bool,
) -> Result<ast::Unit<'a>, Vec<Diagnostic>> {
    let mut lexemes = tokenize(file).map_err(|error| vec![error])?;
    let mut errors = Vec::new();
    loop {
        let builder = Builder::new(arena, file, lexemes, enable_preview);
        let input = builder.lexemes.iter().map(|next| (next.span.start, next.token, next.span.end));
        let (offset, expected) = match grammar::UnitParser::new().parse(&builder, input) {
            Ok(unit) => {
                errors.extend(builder.errors.take());
                return if errors.is_empty() { Ok(unit) } else { Err(errors) };
            }
            Err(ParseError::UnrecognizedToken { token, expected }) => (token.2, expected),
            Err(ParseError::UnrecognizedEof { expected, .. }) => (u32::MAX, expected),
            Err(other) => unreachable!("the grammar raises no {other:?}"),
        };
        let tokens = Tokens { file, lexemes: builder.lexemes };
        let index = tokens.lexemes.partition_point(|lexeme| lexeme.span.end < offset);
        let stuck = Stuck { tokens: &tokens, index, expected: &expected };
        let diagnostic = stuck.diagnostic();
        // Anything wrong on the line after a repair suggests that the repair was a wrong guess.
        let line = |error: &Diagnostic| file.line(error.span);
        let is_repairable = stuck.lacks_final_semicolon() && errors.len() < MAX_REPAIRS;
        if is_repairable || errors.last().is_none_or(|last| line(last) + 1 < line(&diagnostic)) {
            errors.push(diagnostic);
        }
        if !is_repairable {
            return Err(errors);
        }
        let semicolon = Lexeme { token: Token::Semicolon, span: stuck.gap() };
        lexemes = tokens.lexemes;
        lexemes.insert(index, semicolon);
    }
}

//! Demi's lexer, grammar and syntax tree.

#![forbid(unsafe_code)]

pub mod ast;
mod diagnostic;
mod source;

pub use diagnostic::Diagnostic;
pub use source::{SourceFile, Sources, Span};

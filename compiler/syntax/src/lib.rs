//! Demi's lexer, grammar and syntax tree.

#![forbid(unsafe_code)]

pub mod ast;
mod decode;
mod diagnostic;
mod source;

pub use decode::Encoding;
pub use diagnostic::Diagnostic;
pub use source::{SourceFile, Sources, Span};

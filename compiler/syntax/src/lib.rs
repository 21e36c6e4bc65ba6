//! Demi's lexer, grammar and syntax tree.

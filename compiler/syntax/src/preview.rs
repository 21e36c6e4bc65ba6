//! The syntax of the preview features `a?.b` and `become f(x);`, apart from their grammar rules.

use crate::ast::{Expr, ExprKind, StmtKind};
use crate::build::Builder;
use crate::relabel::Tokens;
use crate::token::Token;
use crate::{Diagnostic, Span};

/// Makes one token of `?` and `.`. The lexer cannot, or it would misread `a?.5:1`.
pub(crate) fn fuse(tokens: &Tokens, index: usize) -> Option<Token> {
    let is_pair = tokens.at(index) == Token::Question && tokens.at(index + 1) == Token::Dot;
    is_pair.then_some(Token::NullSafeDot)
}

/// The words that preview features use. Wherever Java could mean a name, they stay names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyword {
    Become,
}

/// The keyword that the identifier at `index` is, if any.
pub(crate) fn keyword(tokens: &Tokens, index: usize, opens_statement: bool) -> Option<Keyword> {
    match tokens.text(index) {
        "become" if opens_statement && starts_become(tokens, index) => Some(Keyword::Become),
        _ => None,
    }
}

/// Whether a call follows, so that `become` cannot be a variable, method or type.
fn starts_become(tokens: &Tokens, index: usize) -> bool {
    match tokens.at(index + 1) {
        Token::Identifier => match tokens.at(index + 2) {
            Token::OpenBracket => tokens.at(index + 3) != Token::CloseBracket,
            next => matches!(next, Token::OpenParen | Token::Dot),
        },
        next => matches!(next, Token::This | Token::Super | Token::New),
    }
}

impl<'a> Builder<'a> {
    pub(crate) fn null_safe(&self, at: Span, access: ExprKind<'a>, span: Span) -> ExprKind<'a> {
        self.require_preview(at, "`?.`");
        ExprKind::NullSafe(self.expr(access, span))
    }

    pub(crate) fn tail_call(&self, at: Span, call: &'a Expr<'a>) -> StmtKind<'a> {
        self.require_preview(at, "`become`");
        if !matches!(call.kind, ExprKind::Call(_)) {
            self.error(call.span, "`become` needs a method call");
        }
        StmtKind::Become(call)
    }

    fn require_preview(&self, span: Span, feature: &str) {
        if !self.enable_preview {
            self.report(Diagnostic::preview(span, feature));
        }
    }
}

impl Diagnostic {
    /// The error for a preview feature that was not switched on.
    pub fn preview(span: Span, feature: &str) -> Self {
        Self::new(span, format!("{feature} is a preview feature; it needs `--enable-preview`"))
    }
}

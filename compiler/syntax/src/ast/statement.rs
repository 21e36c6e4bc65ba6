//! Statements.

use super::{Class, Expr, ExprKind, Ident, Literal, Parameter, Type, Variable};
use crate::Span;

#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    pub statements: &'a [Stmt<'a>],
    /// Includes the braces; [`Span::last`] is the closing one.
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Stmt<'a> {
    pub kind: StmtKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum StmtKind<'a> {
    Empty,
    Block(&'a Block<'a>),
    Locals(&'a [Variable<'a>]),
    Class(&'a Class<'a>),
    /// Always one for which [`Expr::is_statement`] holds.
    Expr(&'a Expr<'a>),
    /// `this(..)`, `super(..)` or `outer.super(..)`, wherever it was written.
    ConstructorCall(&'a ConstructorCall<'a>),
    If {
        condition: &'a Expr<'a>,
        then: &'a Stmt<'a>,
        otherwise: Option<&'a Stmt<'a>>,
    },
    While {
        condition: &'a Expr<'a>,
        body: &'a Stmt<'a>,
    },
    DoWhile {
        body: &'a Stmt<'a>,
        condition: &'a Expr<'a>,
    },
    For {
        init: &'a [Stmt<'a>],
        condition: Option<&'a Expr<'a>>,
        update: &'a [Stmt<'a>],
        body: &'a Stmt<'a>,
    },
    ForEach {
        variable: &'a Parameter<'a>,
        iterable: &'a Expr<'a>,
        body: &'a Stmt<'a>,
    },
    Labeled {
        label: Ident<'a>,
        body: &'a Stmt<'a>,
    },
    Switch(&'a Switch<'a>),
    Break(Option<Ident<'a>>),
    Continue(Option<Ident<'a>>),
    Yield(&'a Expr<'a>),
    Return(Option<&'a Expr<'a>>),
    /// Preview: `become f(x);`. The expression is always a [`ExprKind::Call`].
    Become(&'a Expr<'a>),
    Throw(&'a Expr<'a>),
    Try(&'a Try<'a>),
    Synchronized {
        lock: &'a Expr<'a>,
        body: &'a Block<'a>,
    },
    Assert {
        condition: &'a Expr<'a>,
        message: Option<&'a Expr<'a>>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct ConstructorCall<'a> {
    pub is_super: bool,
    pub outer: Option<&'a Expr<'a>>,
    pub type_arguments: &'a [Type<'a>],
    pub arguments: &'a [Expr<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Switch<'a> {
    pub selector: &'a Expr<'a>,
    /// All with `:` or all with `->`.
    pub cases: &'a [Case<'a>],
    /// From `switch` to the closing brace.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// Empty for `default`; only the `null` for `case null, default`.
    pub labels: &'a [Expr<'a>],
    pub is_default: bool,
    pub body: CaseBody<'a>,
    /// From `case` to the last label.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum CaseBody<'a> {
    /// What follows a `:`, which may be nothing. It falls through.
    Statements(&'a [Stmt<'a>]),
    /// `-> expression;`. In a switch statement, [`Expr::is_statement`] holds for it.
    Expr(&'a Expr<'a>),
    /// `-> { .. }` or `-> throw ..;`.
    Stmt(&'a Stmt<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Try<'a> {
    pub resources: &'a [Resource<'a>],
    pub body: &'a Block<'a>,
    pub catches: &'a [Catch<'a>],
    pub finally: Option<&'a Block<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Resource<'a> {
    /// Always with an initialiser.
    Declared(&'a Variable<'a>),
    /// A name, a field or `this`.
    Existing(&'a Expr<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Catch<'a> {
    pub is_final: bool,
    pub types: &'a [Type<'a>],
    pub name: Ident<'a>,
    pub body: &'a Block<'a>,
    /// The word `catch`.
    pub span: Span,
}

impl Switch<'_> {
    /// Whether, as a statement, it always enters a case. One with `case null` has to.
    pub fn is_exhaustive(&self) -> bool {
        self.cases.iter().any(|case| case.is_default || case.has_null())
    }
}

impl Case<'_> {
    pub fn has_null(&self) -> bool {
        self.labels.iter().any(|label| matches!(label.kind, ExprKind::Literal(Literal::Null)))
    }
}

impl<'a> CaseBody<'a> {
    /// None for `-> expression;`.
    pub fn statements(self) -> &'a [Stmt<'a>] {
        match self {
            Self::Statements(statements) => statements,
            Self::Expr(_) => &[],
            Self::Stmt(statement) => std::slice::from_ref(statement),
        }
    }
}

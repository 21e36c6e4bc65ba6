//! Expressions, literals and operators.

use std::fmt;

use super::{Block, ClassBody, Ident, Parameter, Switch, Type};
use crate::Span;

#[derive(Clone, Copy)]
pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    Literal(Literal<'a>),
    /// A variable, or as the target of a member also a class or a package.
    Name(Ident<'a>),
    /// `this` or `Outer.this`.
    This(Option<&'a Type<'a>>),
    /// `super` or `Outer.super`: only the target of a field, a call or a method reference.
    Super(Option<&'a Type<'a>>),
    /// `int[]` or `List<T>`: only the target of a method reference. A plain name is a `Name`.
    Type(&'a Type<'a>),
    ClassLiteral(&'a Type<'a>),
    Parenthesized(&'a Expr<'a>),
    /// `target.name`, which may also turn out to be a class or a package.
    Field {
        target: &'a Expr<'a>,
        name: Ident<'a>,
    },
    Index {
        array: &'a Expr<'a>,
        index: &'a Expr<'a>,
    },
    Call(&'a Call<'a>),
    /// Preview: `a?.b` or `a?.m()`. It wraps the `Field` or `Call` that `.` would have given.
    NullSafe(&'a Expr<'a>),
    New(&'a New<'a>),
    /// `new T[a][b][]` or `new T[] { .. }`, where `ty` is the type of the whole array.
    NewArray {
        ty: &'a Type<'a>,
        lengths: &'a [Expr<'a>],
        initializer: Option<&'a Expr<'a>>,
    },
    /// `{ a, b }`: only as the initialiser of a variable or a `NewArray`, or inside another.
    ArrayInitializer(&'a [Expr<'a>]),
    /// `-2147483648` is the negation of `Int(i32::MIN)`, which wraps to itself.
    Unary {
        operator: UnaryOperator,
        operand: &'a Expr<'a>,
    },
    /// `++` or `--`; `operator` is `Add` or `Subtract`.
    Increment {
        operator: BinaryOperator,
        is_prefix: bool,
        target: &'a Expr<'a>,
    },
    Binary {
        operator: BinaryOperator,
        at: Span,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
    },
    /// `=`, or with an operator `+=` and its kin. The target may be any expression.
    Assign {
        operator: Option<BinaryOperator>,
        at: Span,
        target: &'a Expr<'a>,
        value: &'a Expr<'a>,
    },
    Conditional {
        at: Span,
        condition: &'a Expr<'a>,
        then: &'a Expr<'a>,
        otherwise: &'a Expr<'a>,
    },
    /// More than one type is an intersection.
    Cast {
        types: &'a [Type<'a>],
        operand: &'a Expr<'a>,
    },
    /// A `binding` repeats `ty`.
    InstanceOf {
        operand: &'a Expr<'a>,
        ty: &'a Type<'a>,
        binding: Option<&'a Parameter<'a>>,
    },
    Switch(&'a Switch<'a>),
    Lambda(&'a Lambda<'a>),
    /// `target::name`; the name is `new` for a constructor.
    MethodReference {
        target: &'a Expr<'a>,
        type_arguments: &'a [Type<'a>],
        name: Ident<'a>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    pub target: Option<&'a Expr<'a>>,
    pub type_arguments: &'a [Type<'a>],
    pub name: Ident<'a>,
    pub arguments: &'a [Expr<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct New<'a> {
    /// The `outer` of `outer.new Inner()`.
    pub outer: Option<&'a Expr<'a>>,
    /// Those of the constructor, as in `new <T>A()`.
    pub type_arguments: &'a [Type<'a>],
    /// Always a [`TypeKind::Named`].
    pub ty: &'a Type<'a>,
    pub arguments: &'a [Expr<'a>],
    pub body: Option<&'a ClassBody<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lambda<'a> {
    /// Their types are all [`TypeKind::Inferred`], or none is.
    pub parameters: &'a [Parameter<'a>],
    pub arrow: Span,
    pub body: LambdaBody<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum LambdaBody<'a> {
    Expr(&'a Expr<'a>),
    Block(&'a Block<'a>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Literal<'a> {
    Null,
    Boolean(bool),
    Char(u16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// In UTF-16, since a Java string may hold half of a surrogate pair.
    String(&'a [u16]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Plus,
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    UnsignedShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Expr<'_> {
    /// The part that javac points at, which decides the line of an error or a stack frame.
    pub fn focus(&self) -> Span {
        match self.kind {
            ExprKind::Field { name, .. } | ExprKind::Call(&Call { name, .. }) => name.span,
            ExprKind::Binary { at, .. }
            | ExprKind::Assign { at, .. }
            | ExprKind::Conditional { at, .. } => at,
            ExprKind::Lambda(lambda) => lambda.arrow,
            ExprKind::NullSafe(access) => access.focus(),
            _ => self.span,
        }
    }

    /// Whether Java lets this expression stand as a statement.
    pub fn is_statement(&self) -> bool {
        match self.kind {
            ExprKind::Assign { .. } | ExprKind::Increment { .. } => true,
            ExprKind::Call(_) | ExprKind::New(_) => true,
            ExprKind::NullSafe(access) => access.is_statement(),
            _ => false,
        }
    }

    /// This expression without the parentheses around it.
    pub fn unparenthesized(&self) -> &Self {
        match self.kind {
            ExprKind::Parenthesized(inner) => inner.unparenthesized(),
            _ => self,
        }
    }
}

impl UnaryOperator {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Plus => "+",
            Self::Negate => "-",
            Self::Complement => "~",
            Self::Not => "!",
        }
    }
}

impl BinaryOperator {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            Self::UnsignedShiftRight => ">>>",
            Self::BitAnd => "&",
            Self::BitOr => "|",
            Self::BitXor => "^",
            Self::And => "&&",
            Self::Or => "||",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
        }
    }
}

impl fmt::Debug for Literal<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Null => write!(out, "null"),
            Self::Boolean(value) => write!(out, "{value}"),
            Self::Char(unit) => {
                write!(out, "'{}'", String::from_utf16_lossy(&[unit]).escape_debug())
            }
            Self::Int(value) => write!(out, "{value}"),
            Self::Long(value) => write!(out, "{value}L"),
            Self::Float(value) => write!(out, "{value:?}f"),
            Self::Double(value) => write!(out, "{value:?}"),
            Self::String(units) => write!(out, "{:?}", String::from_utf16_lossy(units)),
        }
    }
}

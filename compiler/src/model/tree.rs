//! The typed tree: a program with every name resolved and every type known.
//!
//! Conversions to and from primitives are explicit, operands are promoted, variable arguments are
//! packed, constant expressions are folded, and a method reference has become a lambda. Erasure
//! has not happened yet: wherever a reference is used, its erased type may be wider than the use
//! needs, and lowering adds the cast.

use std::cell::OnceCell;
use std::fmt;

use demi_syntax::Span;
pub use demi_syntax::ast::{BinaryOperator, UnaryOperator};

use super::{Class, Constant, Field, Local, Method, Primitive, Signature, Type};

#[derive(Clone, Copy, Debug)]
pub struct ClassDef<'a> {
    pub class: &'a Class<'a>,
    /// In the order they run. An enum constant is a field whose value is a `New`.
    pub initializers: &'a [Initializer<'a>],
    /// Those with a body in the source, and every constructor, implicit ones too. What an enum or
    /// a record gets besides is left to lowering.
    pub methods: &'a [MethodDef<'a>],
    /// Member classes. Local and anonymous ones are where the code declares them.
    pub classes: &'a [ClassDef<'a>],
}

#[derive(Clone, Copy, Debug)]
pub enum Initializer<'a> {
    Field { field: &'a Field<'a>, value: &'a Expr<'a> },
    Block { is_static: bool, body: Block<'a> },
}

#[derive(Clone, Copy, Debug)]
pub struct MethodDef<'a> {
    pub method: &'a Method<'a>,
    pub parameters: &'a [&'a Local<'a>],
    /// Every constructor but `Object`'s has one [`StmtKind::ConstructorCall`] directly in it. A
    /// record's compact or implicit constructor ends by assigning the fields.
    pub body: Block<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    pub statements: &'a [Stmt<'a>],
    /// [`Span::last`] is the closing brace.
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Stmt<'a> {
    pub kind: StmtKind<'a>,
    pub span: Span,
}

/// Names a statement or a switch that a jump aims at. It is unique within a top-level class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub u32);

#[derive(Clone, Copy, Debug)]
pub enum StmtKind<'a> {
    Empty,
    Block(Block<'a>),
    Local {
        local: &'a Local<'a>,
        value: Option<&'a Expr<'a>>,
    },
    Class(&'a ClassDef<'a>),
    Expr(&'a Expr<'a>),
    /// `this(..)` if the constructor's owner is the current class, or else `super(..)`.
    ConstructorCall(&'a Construction<'a>),
    If {
        condition: &'a Expr<'a>,
        then: &'a Stmt<'a>,
        otherwise: Option<&'a Stmt<'a>>,
        /// Whether a pattern's variable stays in scope after it, as one arm cannot complete.
        binds: bool,
    },
    /// A `while` is a `for` with only a condition.
    For {
        label: Label,
        init: &'a [Stmt<'a>],
        condition: Option<&'a Expr<'a>>,
        update: &'a [Stmt<'a>],
        body: &'a Stmt<'a>,
    },
    DoWhile {
        label: Label,
        body: &'a Stmt<'a>,
        condition: &'a Expr<'a>,
    },
    ForEach(&'a ForEach<'a>),
    /// A `continue` that names it aims at the loop inside.
    Labeled {
        label: Label,
        body: &'a Stmt<'a>,
    },
    Switch(&'a Switch<'a>),
    Break(Label),
    Continue(Label),
    Yield {
        label: Label,
        value: &'a Outcome<'a>,
    },
    Return(Option<&'a Outcome<'a>>),
    /// Preview: a call whose erased result is exactly that of the method it stands in.
    Become(&'a Call<'a>),
    Throw(&'a Expr<'a>),
    Try(&'a Try<'a>),
    Synchronized {
        lock: &'a Expr<'a>,
        body: Block<'a>,
    },
    Assert {
        condition: &'a Expr<'a>,
        message: Option<&'a Expr<'a>>,
    },
}

/// The value of a `return` or a `yield`, which it dereferences to. The checker fills it in last,
/// because a lambda's or a switch's type may depend on the call that it is an argument of.
#[derive(Default)]
pub struct Outcome<'a>(pub OnceCell<Expr<'a>>);

#[derive(Clone, Copy, Debug)]
pub struct ForEach<'a> {
    pub label: Label,
    /// Its type erases to an array, or else is an `Iterable`.
    pub iterable: &'a Expr<'a>,
    /// A synthetic variable for each element as it comes.
    pub element: &'a Local<'a>,
    pub variable: &'a Local<'a>,
    /// `element`, converted to the type of `variable`.
    pub value: &'a Expr<'a>,
    pub body: &'a Stmt<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Switch<'a> {
    pub label: Label,
    /// An `int` or narrower, a `String` or an enum.
    pub selector: &'a Expr<'a>,
    /// An expression without a default covers every constant of its enum.
    pub cases: &'a [Case<'a>],
    /// Whether, as a statement, it always enters a case.
    pub is_exhaustive: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub labels: &'a [CaseLabel<'a>],
    pub is_default: bool,
    /// With `->`, control leaves the switch at the end of the body, instead of falling through.
    pub is_arrow: bool,
    /// Whether control can get to the end of the body.
    pub completes: bool,
    /// In a switch expression, `-> value;` has become a `yield`.
    pub body: &'a [Stmt<'a>],
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CaseLabel<'a> {
    Int(i32),
    String(&'a [u16]),
    Enum {
        constant: &'a Field<'a>,
        ordinal: u32,
    },
    /// Only where the selector is a `String` or an enum.
    Null,
}

#[derive(Clone, Copy, Debug)]
pub struct Try<'a> {
    pub resources: &'a [Resource<'a>],
    pub body: Block<'a>,
    pub catches: &'a [Catch<'a>],
    pub finally: Option<Block<'a>>,
    /// Whether `finally` cannot complete, so that no exception from before it gets out.
    pub discards_exceptions: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Resource<'a> {
    /// Synthetic, if the source names a variable that exists already.
    pub local: &'a Local<'a>,
    pub value: &'a Expr<'a>,
    /// The call of `close` on `local`.
    pub close: &'a Expr<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Catch<'a> {
    pub types: &'a [Type<'a>],
    pub local: &'a Local<'a>,
    pub body: Block<'a>,
    /// The word `catch`.
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    pub ty: Type<'a>,
    /// The part that javac points at: the name of a member, an operator, or else all of it.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    Constant(Constant<'a>),
    Null,
    Local(&'a Local<'a>),
    /// The instance of the current class, or of one around it, whether written or implied.
    This(&'a Class<'a>),
    /// The receiver of a static field, if there is one, is evaluated and dropped.
    Field {
        receiver: Option<&'a Expr<'a>>,
        field: &'a Field<'a>,
    },
    ArrayLength(&'a Expr<'a>),
    ArrayClone(&'a Expr<'a>),
    Index {
        array: &'a Expr<'a>,
        index: &'a Expr<'a>,
    },
    ClassLiteral(Type<'a>),
    Call(&'a Call<'a>),
    /// With the body of an anonymous class, whose own constructor is then the one called.
    New {
        construction: &'a Construction<'a>,
        body: Option<&'a ClassDef<'a>>,
    },
    /// With the lengths of the first few dimensions.
    NewArray(&'a [Expr<'a>]),
    /// A new array of these elements.
    ArrayOf(&'a [Expr<'a>]),
    /// Never `+`, which is only a conversion.
    Unary {
        operator: UnaryOperator,
        operand: &'a Expr<'a>,
    },
    /// Both operands are references, or have one promoted type; but a shift's count is an `int`.
    Binary {
        operator: BinaryOperator,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
    },
    /// `+` on strings. The operands keep their own types.
    Concatenate {
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
    },
    /// The target is a `Local`, a `Field` or an `Index`.
    Assign {
        target: &'a Expr<'a>,
        value: &'a Expr<'a>,
    },
    Update(&'a Update<'a>),
    Conditional {
        condition: &'a Expr<'a>,
        then: &'a Expr<'a>,
        otherwise: &'a Expr<'a>,
    },
    /// From the type of the operand to the type of this expression.
    Convert {
        conversion: Conversion,
        operand: &'a Expr<'a>,
    },
    InstanceOf {
        operand: &'a Expr<'a>,
        ty: Type<'a>,
        binding: Option<&'a Local<'a>>,
    },
    Switch(&'a Switch<'a>),
    /// Its type is the functional interface, or an intersection that starts with it.
    Lambda(&'a Lambda<'a>),
    /// Preview: sets `local` to `value`; then gives null if that is null, or else `access`.
    NullSafe {
        local: &'a Local<'a>,
        value: &'a Expr<'a>,
        access: &'a Expr<'a>,
    },
    /// Only after an error has been reported.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// Between primitives, perhaps the same ones.
    Primitive,
    /// From a primitive to its own box.
    Box,
    /// To a primitive from a reference, which may first need a cast to that primitive's box.
    Unbox,
    /// A cast between references that the source asks for. It may need no check.
    Cast,
}

/// `target op= value`, `++` or `--`.
#[derive(Clone, Copy, Debug)]
pub struct Update<'a> {
    /// A `Local`, a `Field` or an `Index`. Its type may be a box.
    pub target: &'a Expr<'a>,
    pub operator: BinaryOperator,
    /// The type that the target is promoted to for the operation; none for a concatenation.
    pub operation: Option<Primitive>,
    /// Converted as the right operand of a `Binary` or a `Concatenate` is.
    pub value: &'a Expr<'a>,
    /// Whether the result is the old value.
    pub is_postfix: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    /// That of a static method, if there is one, is evaluated and dropped.
    pub receiver: Option<&'a Expr<'a>>,
    /// Whether the call is through `super`. The receiver is then a `This`, perhaps an outer one.
    pub is_super: bool,
    pub method: &'a Method<'a>,
    pub arguments: &'a [Expr<'a>],
    pub thrown: &'a [Type<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Construction<'a> {
    pub constructor: &'a Method<'a>,
    /// Present if the constructor's class has an [outer instance](Class::outer_instance), except
    /// in `this(..)`, which passes its own on. Unless it is a `This`, it may be null.
    pub outer: Option<&'a Expr<'a>>,
    pub arguments: &'a [Expr<'a>],
    pub thrown: &'a [Type<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Lambda<'a> {
    /// The abstract methods that it implements: several only if they differ in erasure.
    pub methods: &'a [&'a Method<'a>],
    /// That of those methods, with the interface's type arguments put in.
    pub signature: Signature<'a>,
    pub parameters: &'a [&'a Local<'a>],
    /// An expression has become a `return` or a statement.
    pub body: Block<'a>,
    /// Whether the source has a method reference, which leaves no frame in a stack trace.
    pub is_reference: bool,
    /// For `value::method`: a variable that the body reads, and the value that it gets, and that
    /// is checked for null, when the lambda is made.
    pub bound_receiver: Option<(&'a Local<'a>, &'a Expr<'a>)>,
}

impl Initializer<'_> {
    pub fn is_static(&self) -> bool {
        match *self {
            Self::Field { field, .. } => field.is_static(),
            Self::Block { is_static, .. } => is_static,
        }
    }
}

impl<'a> Expr<'a> {
    pub fn constant(&self) -> Option<Constant<'a>> {
        if let ExprKind::Constant(constant) = self.kind { Some(constant) } else { None }
    }

    /// The value of a constant condition.
    pub fn truth(&self) -> Option<bool> {
        if let Some(Constant::Boolean(value)) = self.constant() { Some(value) } else { None }
    }

    /// The span of its leftmost part, which is where javac puts the calls that it adds.
    pub fn start(&self) -> Span {
        let first_part = |expr: &&Self| match expr.kind {
            // javac wraps these in a cast, which it places at the member's name.
            ExprKind::Field { field: Field { ty: Type::Variable(_), .. }, .. } => None,
            ExprKind::Call(call) if matches!(call.method.signature.result, Type::Variable(_)) => {
                None
            }
            ExprKind::Field { receiver, .. } | ExprKind::Call(&Call { receiver, .. }) => receiver,
            ExprKind::ArrayLength(first)
            | ExprKind::ArrayClone(first)
            | ExprKind::Binary { left: first, .. }
            | ExprKind::Concatenate { left: first, .. }
            | ExprKind::Assign { target: first, .. }
            | ExprKind::Update(&Update { target: first, .. })
            | ExprKind::Conditional { condition: first, .. }
            | ExprKind::Convert { operand: first, .. }
            | ExprKind::NullSafe { value: first, .. } => Some(first),
            _ => None,
        };
        let spans = std::iter::successors(Some(self), first_part).map(|part| part.span);
        spans.min_by_key(|span| span.start).unwrap_or(self.span)
    }
}

impl<'a> std::ops::Deref for Outcome<'a> {
    type Target = Expr<'a>;

    fn deref(&self) -> &Expr<'a> {
        self.0.get().expect("the checker fills in every outcome")
    }
}

impl fmt::Debug for Stmt<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(out)
    }
}

impl fmt::Debug for Expr<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(out)?;
        write!(out, " as {}", self.ty)
    }
}

impl fmt::Debug for Outcome<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(out)
    }
}

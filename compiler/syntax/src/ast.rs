//! The syntax tree: a source file as it was written, with no name resolved and no type known.
//!
//! Nodes live in the compilation's arena and are `Copy`. The parser hands out only well-formed
//! trees: what the comments below call "always" or "only" has been checked.

use std::fmt;

use crate::Span;

/// One source file.
#[derive(Clone, Copy, Debug)]
pub struct Unit<'a> {
    /// Empty for the unnamed package.
    pub package: &'a [Ident<'a>],
    pub imports: &'a [Import<'a>],
    /// Only classes, unless this is a compact source file.
    pub members: &'a [Member<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Import<'a> {
    pub path: &'a [Ident<'a>],
    pub is_static: bool,
    /// Whether `.*` follows the path.
    pub on_demand: bool,
}

/// A name and where it stands. An unnamed variable is called `_`.
#[derive(Clone, Copy)]
pub struct Ident<'a> {
    pub text: &'a str,
    pub span: Span,
}

bitflags::bitflags! {
    /// The modifiers written on a declaration, and the two annotations that javac checks.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u16 {
        const PUBLIC = 1 << 0;
        const PROTECTED = 1 << 1;
        const PRIVATE = 1 << 2;
        const STATIC = 1 << 3;
        const FINAL = 1 << 4;
        const ABSTRACT = 1 << 5;
        const DEFAULT = 1 << 6;
        const NATIVE = 1 << 7;
        const SYNCHRONIZED = 1 << 8;
        const TRANSIENT = 1 << 9;
        const VOLATILE = 1 << 10;
        const STRICTFP = 1 << 11;
        const OVERRIDE = 1 << 12;
        const FUNCTIONAL_INTERFACE = 1 << 13;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Class<'a> {
    pub modifiers: Modifiers,
    pub kind: ClassKind,
    pub name: Ident<'a>,
    pub type_parameters: &'a [TypeParameter<'a>],
    pub superclass: Option<&'a Type<'a>>,
    /// What a class implements, or an interface extends.
    pub interfaces: &'a [Type<'a>],
    /// The components of a record.
    pub components: &'a [Parameter<'a>],
    /// The constants of an enum.
    pub constants: &'a [EnumConstant<'a>],
    pub body: ClassBody<'a>,
    /// From the first modifier to the closing brace.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassKind {
    Class,
    /// Also an annotation's declaration, without its default values.
    Interface,
    Enum,
    Record,
}

#[derive(Clone, Copy, Debug)]
pub struct ClassBody<'a> {
    pub members: &'a [Member<'a>],
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Member<'a> {
    /// `int a, b[] = {};` declares two.
    Fields(&'a [Variable<'a>]),
    Method(&'a Method<'a>),
    Initializer {
        is_static: bool,
        body: &'a Block<'a>,
    },
    Class(&'a Class<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct EnumConstant<'a> {
    pub name: Ident<'a>,
    pub arguments: &'a [Expr<'a>],
    pub body: Option<&'a ClassBody<'a>>,
}

/// A method or a constructor.
#[derive(Clone, Copy, Debug)]
pub struct Method<'a> {
    pub modifiers: Modifiers,
    pub type_parameters: &'a [TypeParameter<'a>],
    /// `None` for a constructor.
    pub result: Option<&'a Type<'a>>,
    pub name: Ident<'a>,
    pub parameters: &'a [Parameter<'a>],
    /// Whether this is a record's constructor written without a parameter list.
    pub is_compact: bool,
    pub throws: &'a [Type<'a>],
    pub body: Option<&'a Block<'a>>,
    /// From the first modifier to the end of the body.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct TypeParameter<'a> {
    pub name: Ident<'a>,
    pub bounds: &'a [Type<'a>],
}

/// A variable without an initialiser: of a method, lambda, record, for-each or pattern.
#[derive(Clone, Copy, Debug)]
pub struct Parameter<'a> {
    pub is_final: bool,
    /// For `T... name`, this is `T[]`. [`TypeKind::Inferred`] only in a lambda or for-each.
    pub ty: &'a Type<'a>,
    /// Only ever set on the last parameter.
    pub is_varargs: bool,
    pub name: Ident<'a>,
}

/// A field or a local variable. Brackets after the name are already part of the type.
#[derive(Clone, Copy, Debug)]
pub struct Variable<'a> {
    pub modifiers: Modifiers,
    /// [`TypeKind::Inferred`] only for a local, whose initialiser is then present.
    pub ty: &'a Type<'a>,
    pub name: Ident<'a>,
    pub initializer: Option<&'a Expr<'a>>,
}

#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub kind: TypeKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum TypeKind<'a> {
    Primitive(Primitive),
    /// Only as a method's result and in `void.class`.
    Void,
    /// `var`, or nothing at all before a lambda's parameter.
    Inferred,
    /// `qualifier.name<arguments>`, where the qualifier may turn out to be a package.
    Named {
        qualifier: Option<&'a Type<'a>>,
        name: Ident<'a>,
        arguments: TypeArguments<'a>,
    },
    Array(&'a Type<'a>),
    /// Only as a type argument.
    Wildcard(Bound<'a>),
}

#[derive(Clone, Copy, Debug)]
pub enum TypeArguments<'a> {
    None,
    /// `<>`, which type resolution refuses anywhere but after `new`.
    Diamond,
    Given(&'a [Type<'a>]),
}

#[derive(Clone, Copy, Debug)]
pub enum Bound<'a> {
    None,
    Extends(&'a Type<'a>),
    Super(&'a Type<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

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

impl<'a> Class<'a> {
    /// A plain class with nothing but a name and a body.
    pub fn new(name: Ident<'a>, body: ClassBody<'a>) -> Self {
        Self {
            modifiers: Modifiers::empty(),
            kind: ClassKind::Class,
            name,
            type_parameters: &[],
            superclass: None,
            interfaces: &[],
            components: &[],
            constants: &[],
            body,
            span: body.span,
        }
    }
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

/// Prints a node as one of its fields, so that a dump of the tree is not buried in spans.
macro_rules! debug_as_field {
    ($($node:ident.$field:ident),*) => {$(
        impl fmt::Debug for $node<'_> {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.$field, out)
            }
        }
    )*};
}

debug_as_field!(Ident.text, Type.kind, Stmt.kind, Expr.kind);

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

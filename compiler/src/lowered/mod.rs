//! The small language that all of Demi is lowered to before code is generated.
//!
//! It has classes, methods, locals, one kind of loop, labelled breaks, integer switches, calls and
//! exceptions. Types are erased, every conversion is spelled out, and `this` is a parameter like
//! any other. Nodes live in an arena and are never changed, so one subtree may be used twice.

mod build;
mod print;

use demi_bytecode::{
    BinaryOp, Comparison, Constant, Dispatch, Field, FieldRef, Flags, Kind, MethodRef, MethodType,
    Nesting, Type,
};
use demi_syntax::Span;

pub use build::Builder;

pub struct Class<'a> {
    pub ty: Type<'a>,
    pub flags: Flags,
    pub superclass: Option<Type<'a>>,
    pub interfaces: Vec<Type<'a>>,
    pub source_file: &'a str,
    pub nesting: Option<Nesting<'a>>,
    pub fields: Vec<Field<'a>>,
    pub methods: Vec<Method<'a>>,
    /// The classes of this one's lambdas, which travel in its class file.
    pub companions: Vec<Class<'a>>,
}

impl<'a> Class<'a> {
    /// A class with no members that extends `Object`.
    pub fn new(ty: Type<'a>, flags: Flags, source_file: &'a str) -> Self {
        Self {
            ty,
            flags,
            superclass: Some(Type::OBJECT),
            interfaces: Vec::new(),
            source_file,
            nesting: None,
            fields: Vec::new(),
            methods: Vec::new(),
            companions: Vec::new(),
        }
    }
}

pub struct Method<'a> {
    pub name: &'a str,
    pub ty: MethodType<'a>,
    pub flags: Flags,
    /// None for a static method.
    pub receiver: Option<&'a Local<'a>>,
    pub parameters: Vec<&'a Local<'a>>,
    /// None for abstract and native methods.
    pub body: Option<Stmt<'a>>,
    /// Where to report that the method is too large.
    pub span: Span,
}

impl<'a> Method<'a> {
    pub fn static_initializer(body: Stmt<'a>, span: Span) -> Self {
        let (ty, flags, body) = (MethodType::VOID, Flags::STATIC, Some(body));
        Self { name: "<clinit>", ty, flags, receiver: None, parameters: Vec::new(), body, span }
    }
}

#[derive(Debug)]
pub struct Local<'a> {
    /// Tells apart locals of the same name.
    pub id: u32,
    pub name: &'a str,
    pub ty: Type<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub u32);

#[derive(Clone, Copy, Debug)]
pub enum Stmt<'a> {
    /// Declares a local, which lives to the end of the enclosing block.
    Let(&'a Local<'a>, Option<Node<'a>>),
    /// Evaluates an expression for its effects.
    Do(Node<'a>),
    Block(&'a [Stmt<'a>]),
    If(Node<'a>, &'a Stmt<'a>, &'a Stmt<'a>),
    /// `while`, or `do`-`while` if it does not test first.
    Loop {
        tests_first: bool,
        condition: Node<'a>,
        body: &'a Stmt<'a>,
    },
    /// A statement that `Break` can leave. To `continue` is to leave a loop's body.
    Labelled(Label, &'a Stmt<'a>),
    Break(Label),
    /// A switch on an `int`. Control falls from each case into the next.
    Switch(Node<'a>, &'a [Case<'a>]),
    Return(Option<Node<'a>>),
    /// Preview: a call that takes over the frame. A block may be around it.
    TailCall(Node<'a>),
    Throw(Node<'a>),
    TryCatch(&'a Stmt<'a>, &'a [Catch<'a>]),
    TryFinally(&'a Stmt<'a>, &'a Stmt<'a>),
    /// A region in which no finalizer runs.
    Synchronized(&'a Stmt<'a>),
}

impl Stmt<'_> {
    pub const NOTHING: Stmt<'static> = Stmt::Block(&[]);
}

#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub keys: &'a [i32],
    pub is_default: bool,
    pub body: Stmt<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Catch<'a> {
    pub classes: &'a [Type<'a>],
    pub exception: &'a Local<'a>,
    pub body: Stmt<'a>,
}

pub type Node<'a> = &'a Expr<'a>;

#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    /// None for `void`.
    pub ty: Option<Type<'a>>,
    pub line: u32,
    /// The locals that evaluating this may assign.
    pub assigns: LocalSet,
}

/// Operands are evaluated from left to right.
#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    Constant(Constant),
    String(&'a [u16]),
    Class(Type<'a>),
    Read(Place<'a>),
    Assign(Place<'a>, Node<'a>),
    Binary(BinaryOp, Node<'a>, Node<'a>),
    Negate(Node<'a>),
    Convert(Node<'a>, Type<'a>),
    Compare(Comparison, Node<'a>, Node<'a>),
    Not(Node<'a>),
    And(Node<'a>, Node<'a>),
    Or(Node<'a>, Node<'a>),
    Conditional(Node<'a>, Node<'a>, Node<'a>),
    Cast(Node<'a>, Type<'a>),
    InstanceOf(Node<'a>, Type<'a>),
    /// The operand, or `NullPointerException`.
    NonNull(Node<'a>),
    /// Allocates an object, evaluates the arguments, and calls the constructor.
    New(&'a MethodRef<'a>, &'a [Node<'a>]),
    /// An array of the given length and array type.
    NewArray(Node<'a>, Type<'a>),
    Length(Node<'a>),
    /// The receiver is the first argument.
    Call(Dispatch, &'a MethodRef<'a>, &'a [Node<'a>]),
    /// Statements, and then a value that may use their locals.
    Block(&'a [Stmt<'a>], Node<'a>),
}

/// Something that can be read and assigned.
#[derive(Clone, Copy, Debug)]
pub enum Place<'a> {
    Local(&'a Local<'a>),
    Static(&'a FieldRef<'a>),
    Field(Node<'a>, &'a FieldRef<'a>),
    Element(Node<'a>, Node<'a>),
}

impl<'a> Expr<'a> {
    /// The type of an expression that is not `void`.
    pub fn value_type(&self) -> Type<'a> {
        self.ty.expect("the checker lets no `void` be used as a value")
    }

    pub fn value_kind(&self) -> Kind {
        self.value_type().kind()
    }
}

impl<'a> Place<'a> {
    pub fn ty(self) -> Type<'a> {
        match self {
            Self::Local(local) => local.ty,
            Self::Static(field) | Self::Field(_, field) => field.ty,
            Self::Element(array, _) => {
                array.value_type().element().expect("only arrays are indexed")
            }
        }
    }

    /// The expressions that say which place is meant.
    pub fn operands(self) -> impl Iterator<Item = Node<'a>> {
        let operands = match self {
            Self::Local(_) | Self::Static(_) => [None, None],
            Self::Field(object, _) => [Some(object), None],
            Self::Element(array, index) => [Some(array), Some(index)],
        };
        operands.into_iter().flatten()
    }
}

/// A set of locals in one word. It may claim to hold locals that were never put in, which only
/// ever costs a needless copy.
#[derive(Clone, Copy, Debug)]
pub struct LocalSet(u64);

impl LocalSet {
    pub const NONE: Self = Self(0);
    const ALL: Self = Self(u64::MAX);

    fn of(local: &Local) -> Self {
        Self(1 << (local.id % u64::BITS))
    }

    pub fn may_contain(self, local: &Local) -> bool {
        self.0 & Self::of(local).0 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Self> for LocalSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::union)
    }
}

/// The value that a variable of this kind starts with.
pub fn zero(kind: Kind) -> Constant {
    match kind {
        Kind::Int => Constant::Int(0),
        Kind::Long => Constant::Long(0),
        Kind::Float => Constant::Float(0.0),
        Kind::Double => Constant::Double(0.0),
        Kind::Reference => Constant::Null,
    }
}

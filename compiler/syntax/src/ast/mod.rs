//! The syntax tree: a source file as it was written, with no name resolved and no type known.
//!
//! Nodes live in the compilation's arena and are `Copy`. The parser hands out only well-formed
//! trees: what the comments below call "always" or "only" has been checked.

mod expression;
mod statement;

use std::fmt;

pub use self::expression::*;
pub use self::statement::*;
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

impl Modifiers {
    /// Each modifier as it is written.
    pub fn keywords(self) -> impl Iterator<Item = String> {
        self.iter_names().map(|(name, modifier)| match modifier {
            Self::OVERRIDE => "@Override".into(),
            Self::FUNCTIONAL_INTERFACE => "@FunctionalInterface".into(),
            _ => name.to_ascii_lowercase(),
        })
    }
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

//! Classes, fields, methods and local variables. A symbol is equal only to itself.

use std::cell::Cell;

use demi_syntax::{Span, ast};

use super::{ClassType, Constant, Context, Flags, Scope, Type, TypeVariable, Unknown};
use crate::resolve;

/// The name of every constructor.
pub const CONSTRUCTOR: &str = "<init>";

pub struct Class<'a> {
    /// The simple name; empty for an anonymous class.
    pub name: &'a str,
    /// As in `java.util.Map$Entry` or `Main$1Local`.
    pub binary_name: &'a str,
    /// Empty for the unnamed package.
    pub package: &'a str,
    /// Implicit modifiers too: a nested enum is `STATIC`, an interface is `ABSTRACT`.
    pub flags: Flags,
    pub nesting: Nesting,
    /// The class whose body holds this one.
    pub enclosing: Option<&'a Class<'a>>,
    /// The class of the instance that each instance of this one is tied to. It is `enclosing`,
    /// except for a class declared before a `super(..)`, which gets the next instance out.
    pub outer_instance: Option<&'a Class<'a>>,
    /// The class's own, and then, for an inner member class, all those of `enclosing`. So
    /// `Outer<A>.Inner<B>` is simply `Inner` with the arguments `B, A`.
    pub type_parameters: &'a [Type<'a>],
    /// None for a class read from a class file.
    pub source: Option<ClassSource<'a>>,
    pub origin: resolve::Origin<'a>,
    /// Read through [`Context::header`].
    pub header: Cell<Option<&'a Header<'a>>>,
    /// Read through [`Context::members`].
    pub members: Cell<Option<&'a Members<'a>>>,
    /// Read through [`Context::ancestors`].
    pub ancestors: Cell<Option<&'a [ClassType<'a>]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nesting {
    TopLevel,
    Member,
    Local,
    Anonymous,
}

#[derive(Clone, Copy)]
pub struct ClassSource<'a> {
    /// Made up for an anonymous class, and for the class of a compact source file.
    pub declaration: &'a ast::Class<'a>,
    /// The scope around the declaration.
    pub scope: Scope<'a>,
}

/// The direct supertypes of a class. They never form a cycle.
#[derive(Clone, Copy, Default)]
pub struct Header<'a> {
    /// `Object` for an interface; none for `Object` alone.
    pub superclass: Option<ClassType<'a>>,
    pub interfaces: &'a [ClassType<'a>],
    /// Whether a supertype had an error, so that a member which seems missing may not be.
    pub is_broken: bool,
}

pub struct Members<'a> {
    /// In source order, enum constants and record components first.
    pub fields: &'a [&'a Field<'a>],
    /// In source order, constructors included.
    pub methods: &'a [&'a Method<'a>],
    fields_by_name: &'a [&'a Field<'a>],
    methods_by_name: &'a [&'a Method<'a>],
}

pub struct Field<'a> {
    pub name: &'a str,
    pub owner: &'a Class<'a>,
    /// An enum constant has `ENUM`.
    pub flags: Flags,
    pub ty: Type<'a>,
    /// The name in the declaration; empty for a field from a class file.
    pub span: Span,
    pub initializer: Option<&'a ast::Expr<'a>>,
    /// Read through [`check::constant_of`](crate::check::constant_of).
    pub value: Cell<FieldValue<'a>>,
}

/// Whether a field is a constant variable.
#[derive(Clone, Copy)]
pub enum FieldValue<'a> {
    NotYetKnown,
    Known(Option<Constant<'a>>),
}

pub struct Method<'a> {
    pub name: &'a str,
    pub owner: &'a Class<'a>,
    /// A default method is one of an interface that is not `ABSTRACT`, `STATIC` or `PRIVATE`.
    pub flags: Flags,
    /// As in source: without an outer instance, captured values or an enum's name and ordinal.
    pub signature: Signature<'a>,
    /// The name in the declaration, or else that of the class.
    pub span: Span,
    /// None for an implicit method, and for one from a class file.
    pub declaration: Option<&'a ast::Method<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Signature<'a> {
    /// Each is a [`Type::Variable`].
    pub type_parameters: &'a [Type<'a>],
    pub parameters: &'a [Type<'a>],
    /// `void` for a constructor.
    pub result: Type<'a>,
    pub thrown: &'a [Type<'a>],
}

/// A local variable or a parameter.
pub struct Local<'a> {
    pub id: LocalId,
    pub name: &'a str,
    pub ty: Type<'a>,
    pub kind: LocalKind,
    /// Implicitly so for a resource and for the parameter of a multi-catch.
    pub is_final: bool,
    pub span: Span,
    pub constant: Cell<Option<Constant<'a>>>,
}

/// Counts from zero within a top-level class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LocalId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKind {
    Variable,
    /// A variable that is declared without a value.
    Blank,
    /// A `var` inside its own initializer, where it is in scope but has no type yet.
    Untyped,
    Parameter,
    Caught,
    Resource,
    /// Bound by a pattern.
    Binding,
    /// Made by the compiler.
    Synthetic,
}

impl<'a> Class<'a> {
    pub fn is_interface(&self) -> bool {
        self.flags.contains(Flags::INTERFACE)
    }

    /// Whether this is an enum, or the body of one of its constants.
    pub fn is_enum(&self) -> bool {
        self.flags.contains(Flags::ENUM)
    }

    pub fn is_record(&self) -> bool {
        self.flags.contains(Flags::RECORD)
    }

    /// Whether this class is declared in code, with or without a name.
    pub fn is_local(&self) -> bool {
        matches!(self.nesting, Nesting::Local | Nesting::Anonymous)
    }

    pub fn is_abstract(&self) -> bool {
        self.flags.contains(Flags::ABSTRACT)
    }

    pub fn is_final(&self) -> bool {
        self.flags.contains(Flags::FINAL)
    }

    /// The name in the declaration; empty for a class from a class file.
    pub fn name_span(&self) -> Span {
        self.source.map(|source| source.declaration.name.span).unwrap_or_default()
    }

    /// The type of `this` in the body of the class.
    pub fn this_type(&'a self) -> ClassType<'a> {
        ClassType { class: self, arguments: self.type_parameters }
    }

    pub fn raw_type(&'a self) -> ClassType<'a> {
        ClassType { class: self, arguments: &[] }
    }

    /// The type parameters that are written on this class.
    pub fn own_type_parameters(&self) -> &'a [Type<'a>] {
        let outer = self.outer_instance.filter(|_| self.nesting == Nesting::Member);
        let inherited = outer.map_or(0, |outer| outer.type_parameters.len());
        &self.type_parameters[..self.type_parameters.len() - inherited]
    }

    /// This class, and then each one around it.
    pub fn and_enclosing(&'a self) -> impl Iterator<Item = &'a Class<'a>> {
        std::iter::successors(Some(self), |class| class.enclosing)
    }

    pub fn top_level(&'a self) -> &'a Class<'a> {
        self.and_enclosing().last().unwrap_or(self)
    }
}

impl<'a> Header<'a> {
    pub fn supertypes(&self) -> impl Iterator<Item = ClassType<'a>> + use<'a> {
        self.superclass.into_iter().chain(self.interfaces.iter().copied())
    }
}

impl<'a> Members<'a> {
    pub fn new(cx: &Context<'a>, fields: &[&'a Field<'a>], methods: &[&'a Method<'a>]) -> Self {
        let fields_by_name = cx.arena.alloc_slice_copy(fields);
        fields_by_name.sort_by_key(|field| field.name);
        let methods_by_name = cx.arena.alloc_slice_copy(methods);
        methods_by_name.sort_by_key(|method| method.name);
        Self {
            fields: cx.arena.alloc_slice_copy(fields),
            methods: cx.arena.alloc_slice_copy(methods),
            fields_by_name,
            methods_by_name,
        }
    }

    pub fn field(&self, name: &str) -> Option<&'a Field<'a>> {
        let index = self.fields_by_name.partition_point(|field| field.name < name);
        self.fields_by_name.get(index).copied().filter(|field| field.name == name)
    }

    /// The overloads of `name`, in source order.
    pub fn methods_named(&self, name: &str) -> &'a [&'a Method<'a>] {
        let start = self.methods_by_name.partition_point(|method| method.name < name);
        let rest = &self.methods_by_name[start..];
        &rest[..rest.partition_point(|method| method.name == name)]
    }
}

impl Field<'_> {
    pub fn is_static(&self) -> bool {
        self.flags.contains(Flags::STATIC)
    }

    pub fn is_final(&self) -> bool {
        self.flags.contains(Flags::FINAL)
    }

    pub fn is_enum_constant(&self) -> bool {
        self.flags.contains(Flags::ENUM)
    }
}

impl Method<'_> {
    pub fn is_static(&self) -> bool {
        self.flags.contains(Flags::STATIC)
    }

    pub fn is_abstract(&self) -> bool {
        self.flags.contains(Flags::ABSTRACT)
    }

    pub fn is_private(&self) -> bool {
        self.flags.contains(Flags::PRIVATE)
    }

    pub fn is_varargs(&self) -> bool {
        self.flags.contains(Flags::VARARGS)
    }

    pub fn is_constructor(&self) -> bool {
        self.name == CONSTRUCTOR
    }
}

/// As messages name it: `max(int, int)`, or `Point(int, int)` for a constructor.
impl std::fmt::Display for Method<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let name = if self.is_constructor() { self.owner.name } else { self.name };
        let list = Type::list(self.signature.parameters, ", ");
        match list.strip_suffix("[]").filter(|_| self.is_varargs()) {
            Some(list) => write!(out, "{name}({list}...)"),
            None => write!(out, "{name}({list})"),
        }
    }
}

/// As messages name it: by its simple name, if it has one.
impl std::fmt::Display for Class<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.header.get().filter(|_| self.nesting == Nesting::Anonymous) {
            Some(header) => match header.supertypes().last() {
                Some(supertype) => write!(out, "<anonymous {supertype}>"),
                None => out.write_str("<anonymous>"),
            },
            None => out.write_str(self.name),
        }
    }
}

/// Makes symbols compare and hash by address, and print as `demi show typed` shows them.
macro_rules! identified_by_address {
    ($($symbol:ident: $name:expr),*) => {$(
        impl PartialEq for $symbol<'_> {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self, other)
            }
        }

        impl Eq for $symbol<'_> {}

        impl std::hash::Hash for $symbol<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::ptr::hash(self, state);
            }
        }

        impl std::fmt::Debug for $symbol<'_> {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let name: fn(&Self) -> String = $name;
                out.write_str(&name(self))
            }
        }
    )*};
}

identified_by_address! {
    Class: |class| class.binary_name.into(),
    Field: |field| format!("{}.{}", field.owner, field.name),
    Method: |method| format!("{}.{method}", method.owner),
    Local: |local| local.name.into(),
    TypeVariable: |variable| variable.name.into(),
    Unknown: |unknown| unknown.name.into()
}

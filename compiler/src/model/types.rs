//! Types, and the ways to make one from another: substitution, erasure, boxing and capture.

use std::cell::Cell;
use std::fmt;

use demi_bytecode::Storage;

use super::{Class, Context, Primitive, Unknown};

pub(super) const OBJECT: &str = "java.lang.Object";
pub(super) const STRING: &str = "java.lang.String";

/// Each primitive with its storage and its box, in the order of [`Primitive`].
const PRIMITIVES: [(Primitive, Storage, &str); 8] = [
    (Primitive::Boolean, Storage::Boolean, "java.lang.Boolean"),
    (Primitive::Byte, Storage::Byte, "java.lang.Byte"),
    (Primitive::Short, Storage::Short, "java.lang.Short"),
    (Primitive::Char, Storage::Char, "java.lang.Character"),
    (Primitive::Int, Storage::Int, "java.lang.Integer"),
    (Primitive::Long, Storage::Long, "java.lang.Long"),
    (Primitive::Float, Storage::Float, "java.lang.Float"),
    (Primitive::Double, Storage::Double, "java.lang.Double"),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Type<'a> {
    Primitive(Primitive),
    Void,
    Null,
    Class(ClassType<'a>),
    Array(&'a Type<'a>),
    /// A type parameter, or a captured wildcard.
    Variable(&'a TypeVariable<'a>),
    /// Only as a type argument.
    Wildcard(Wildcard<'a>),
    /// `A & B`, which erases to `A`.
    Intersection(&'a [Type<'a>]),
    /// A type argument that inference is looking for. None is left open in the typed tree.
    Unknown(&'a Unknown<'a>),
    /// Stands in after an error has been reported, and fits everywhere, so that no more follow.
    Error,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClassType<'a> {
    pub class: &'a Class<'a>,
    /// One for each of [`Class::type_parameters`], or none at all in a raw type.
    pub arguments: &'a [Type<'a>],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wildcard<'a> {
    Any,
    Extends(&'a Type<'a>),
    Super(&'a Type<'a>),
}

pub struct TypeVariable<'a> {
    pub name: &'a str,
    /// None for `Object`. It is set afterwards, since it may mention the variable. Following
    /// bounds from one variable to the next never leads in a circle.
    pub bound: Cell<Option<Type<'a>>>,
    /// The wildcard that this variable captures.
    pub captured: Option<Wildcard<'a>>,
}

/// The type that class files have for `primitive`.
pub fn primitive_type(primitive: Primitive) -> demi_bytecode::Type<'static> {
    demi_bytecode::Type::primitive(PRIMITIVES[primitive as usize].1).expect("it is no reference")
}

impl<'a> Type<'a> {
    pub const BOOLEAN: Self = Self::Primitive(Primitive::Boolean);
    pub const INT: Self = Self::Primitive(Primitive::Int);

    pub fn primitive(self) -> Option<Primitive> {
        if let Self::Primitive(primitive) = self { Some(primitive) } else { None }
    }

    pub fn as_class(self) -> Option<ClassType<'a>> {
        if let Self::Class(class) = self.known() { Some(class) } else { None }
    }

    pub fn as_variable(self) -> Option<&'a TypeVariable<'a>> {
        if let Self::Variable(variable) = self { Some(variable) } else { None }
    }

    /// The type of an array's elements.
    pub fn element(self) -> Option<Self> {
        if let Self::Array(element) = self.known() { Some(*element) } else { None }
    }

    pub fn is_primitive(self) -> bool {
        matches!(self, Self::Primitive(_))
    }

    pub fn is_reference(self) -> bool {
        !matches!(self, Self::Primitive(_) | Self::Void)
    }

    pub fn is_interface(self) -> bool {
        self.as_class().is_some_and(|ty| ty.class.is_interface())
    }

    pub fn is_class_named(self, binary_name: &str) -> bool {
        self.as_class().is_some_and(|ty| ty.class.binary_name == binary_name)
    }

    pub fn is_object(self) -> bool {
        self.is_class_named(OBJECT)
    }

    pub fn is_string(self) -> bool {
        self.is_class_named(STRING)
    }

    pub fn has_error(self) -> bool {
        self.mentions(&mut |part| part == Self::Error)
    }

    /// This type, or the one that inference has found it to be.
    pub fn known(mut self) -> Self {
        while let Self::Unknown(unknown) = self
            && let Some(solution) = unknown.solution()
        {
            self = solution;
        }
        self
    }

    /// The primitive that this type is, or unboxes to.
    pub fn unboxed(self) -> Option<Primitive> {
        match self.known() {
            Self::Primitive(primitive) => Some(primitive),
            Self::Class(ty) => {
                PRIMITIVES.iter().find(|row| row.2 == ty.class.binary_name).map(|row| row.0)
            }
            Self::Variable(variable) => variable.bound.get()?.unboxed(),
            Self::Intersection(parts) => parts[0].unboxed(),
            _ => None,
        }
    }

    /// Whether `test` holds for this type or for any that is written inside it.
    pub fn mentions(self, test: &mut impl FnMut(Self) -> bool) -> bool {
        let ty = self.known();
        test(ty) || ty.parts().iter().any(|part| part.mentions(test))
    }

    /// The types that are written directly inside this one.
    fn parts(self) -> &'a [Self] {
        match self {
            Self::Class(ClassType { arguments: parts, .. }) | Self::Intersection(parts) => parts,
            Self::Array(part) | Self::Wildcard(Wildcard::Extends(part) | Wildcard::Super(part)) => {
                std::slice::from_ref(part)
            }
            _ => &[],
        }
    }

    pub fn list(types: &[Self], separator: &str) -> String {
        types.iter().map(Self::to_string).collect::<Vec<_>>().join(separator)
    }
}

impl<'a> From<ClassType<'a>> for Type<'a> {
    fn from(ty: ClassType<'a>) -> Self {
        Self::Class(ty)
    }
}

impl ClassType<'_> {
    pub fn is_raw(self) -> bool {
        self.arguments.is_empty() && !self.class.type_parameters.is_empty()
    }

    pub fn has_wildcards(self) -> bool {
        self.arguments.iter().any(|argument| matches!(argument, Type::Wildcard(_)))
    }
}

impl<'a> Context<'a> {
    /// A type parameter that has no bound yet.
    pub fn type_parameter(&self, name: &'a str) -> Type<'a> {
        Type::Variable(self.alloc(TypeVariable { name, bound: Cell::new(None), captured: None }))
    }

    pub fn array_of(&self, element: Type<'a>) -> Type<'a> {
        Type::Array(self.alloc(element))
    }

    /// The box of a primitive; any other type as it is.
    pub fn boxed(&self, ty: Type<'a>) -> Type<'a> {
        ty.primitive().map_or(ty, |primitive| self.library_type(PRIMITIVES[primitive as usize].2))
    }

    /// The first type above `ty` that is not a variable or a wildcard.
    pub fn upper_bound(&self, ty: Type<'a>) -> Type<'a> {
        match ty.known() {
            Type::Variable(variable) => match variable.bound.get() {
                Some(bound) => self.upper_bound(bound),
                None => self.object(),
            },
            Type::Wildcard(Wildcard::Extends(bound)) => self.upper_bound(*bound),
            Type::Wildcard(_) => self.object(),
            ty => ty,
        }
    }

    /// A primitive, `void`, the null type, a raw class, an array of these, or the error type.
    pub fn erasure(&self, ty: Type<'a>) -> Type<'a> {
        match self.upper_bound(ty) {
            Type::Class(ty) => ty.class.raw_type().into(),
            Type::Array(element) if !element.is_primitive() => {
                self.array_of(self.erasure(*element))
            }
            Type::Intersection(parts) => self.erasure(parts[0]),
            Type::Unknown(_) => self.object(),
            ty => ty,
        }
    }

    /// `ty` with each of the type parameters `from` replaced by its partner in `to`.
    pub fn substitute(&self, ty: Type<'a>, from: &[Type<'a>], to: &[Type<'a>]) -> Type<'a> {
        if from.is_empty() {
            return ty;
        }
        self.rewrite(ty, &mut |part| match part {
            Type::Variable(_) => to.get(from.iter().position(|&each| each == part)?).copied(),
            _ => None,
        })
    }

    /// `ty` with every part replaced for which `replace` has a replacement.
    pub fn rewrite(
        &self,
        ty: Type<'a>,
        replace: &mut impl FnMut(Type<'a>) -> Option<Type<'a>>,
    ) -> Type<'a> {
        self.limit_size(self.rewrite_parts(ty, replace))
    }

    fn rewrite_parts(
        &self,
        ty: Type<'a>,
        replace: &mut impl FnMut(Type<'a>) -> Option<Type<'a>>,
    ) -> Type<'a> {
        let ty = ty.known();
        if let Some(replacement) = replace(ty) {
            return replacement;
        }
        if ty.parts().is_empty() {
            return ty;
        }
        let parts = self.slice(ty.parts().iter().map(|&part| self.rewrite_parts(part, replace)));
        match (ty, parts[0]) {
            (Type::Class(ty), _) => ClassType { arguments: parts, ..ty }.into(),
            (Type::Array(_), _) => Type::Array(&parts[0]),
            (Type::Intersection(_), _) => Type::Intersection(parts),
            (
                Type::Wildcard(Wildcard::Extends(_)),
                Type::Wildcard(inner @ Wildcard::Extends(_)),
            )
            | (Type::Wildcard(Wildcard::Super(_)), Type::Wildcard(inner @ Wildcard::Super(_))) => {
                Type::Wildcard(inner)
            }
            (_, Type::Wildcard(_)) => Type::Wildcard(Wildcard::Any),
            (Type::Wildcard(Wildcard::Super(_)), _) => Type::Wildcard(Wildcard::Super(&parts[0])),
            _ => Type::Wildcard(Wildcard::Extends(&parts[0])),
        }
    }

    /// `ty` with a fresh variable for each wildcard among its arguments.
    pub fn capture(&self, ty: Type<'a>) -> Type<'a> {
        let Some(generic) = ty.as_class().filter(|ty| ty.has_wildcards()) else { return ty };
        self.header(generic.class);
        let arguments = self.slice(generic.arguments.iter().map(|&argument| match argument {
            Type::Wildcard(wildcard) => {
                let (bound, captured) = (Cell::new(None), Some(wildcard));
                Type::Variable(self.alloc(TypeVariable { name: "?", bound, captured }))
            }
            argument => argument,
        }));
        let parameters = generic.class.type_parameters;
        for ((written, fresh), parameter) in generic.arguments.iter().zip(arguments).zip(parameters)
        {
            if let (Type::Wildcard(wildcard), Type::Variable(fresh)) = (written, fresh) {
                let declared = self.declared_bound(*parameter);
                let declared = declared.map(|bound| self.substitute(bound, parameters, arguments));
                fresh.bound.set(match (wildcard, declared) {
                    (Wildcard::Extends(bound), Some(declared)) => {
                        Some(self.greatest_lower_bound(&[**bound, declared]))
                    }
                    (Wildcard::Extends(bound), None) => Some(**bound),
                    _ => declared,
                });
            }
        }
        ClassType { arguments, ..generic }.into()
    }

    /// The bound that is written on a type parameter.
    pub fn declared_bound(&self, parameter: Type<'a>) -> Option<Type<'a>> {
        parameter.as_variable()?.bound.get()
    }

    /// The nearest supertype of `ty` that mentions no captured wildcard: what `var` declares.
    pub fn without_captures(&self, ty: Type<'a>) -> Type<'a> {
        let is_captured = |ty| matches!(ty, Type::Variable(TypeVariable { captured: Some(_), .. }));
        let mut ty = ty.known();
        while is_captured(ty) {
            ty = self.declared_bound(ty).unwrap_or_else(|| self.object()).known();
        }
        match ty {
            Type::Array(element) => self.array_of(self.without_captures(*element)),
            _ => self.rewrite(ty, &mut |part| match part {
                Type::Variable(variable) => variable.captured.map(Type::Wildcard),
                _ => None,
            }),
        }
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.known() {
            Type::Primitive(primitive) => out.write_str(primitive_type(primitive).name()),
            Type::Void => out.write_str("void"),
            Type::Null => out.write_str("null"),
            Type::Class(ty) => ty.fmt(out),
            Type::Array(element) => write!(out, "{element}[]"),
            Type::Variable(variable) => match variable.captured {
                Some(wildcard) => write!(out, "capture of {}", Type::Wildcard(wildcard)),
                None => out.write_str(variable.name),
            },
            Type::Wildcard(Wildcard::Any) => out.write_str("?"),
            Type::Wildcard(Wildcard::Extends(bound)) => write!(out, "? extends {bound}"),
            Type::Wildcard(Wildcard::Super(bound)) => write!(out, "? super {bound}"),
            Type::Intersection(parts) => out.write_str(&Type::list(parts, " & ")),
            Type::Unknown(unknown) => out.write_str(unknown.name),
            Type::Error => out.write_str("_"),
        }
    }
}

impl fmt::Display for ClassType<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.class.own_type_parameters().len().min(self.arguments.len());
        let (own, arguments) = self.arguments.split_at(count);
        if let Some(class) = self.class.enclosing.filter(|_| !arguments.is_empty()) {
            write!(out, "{}.", ClassType { class, arguments })?;
        }
        match own {
            [] => write!(out, "{}", self.class),
            _ => write!(out, "{}<{}>", self.class, Type::list(own, ", ")),
        }
    }
}

impl fmt::Debug for Type<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

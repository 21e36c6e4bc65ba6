//! The `declarations` of a class file: what the compiler needs to compile against its class.
//!
//! They are read in three steps, as a class from source is completed: first its names, then its
//! header, then its members. Most classes that a program touches never get past the first.

use std::borrow::Cow;
use std::cell::Cell;

use demi_bytecode::ClassFile;
use demi_syntax::Span;
use serde::{Deserialize, Serialize};

use super::{Origin, find_class, split_package};
use crate::check;
use crate::model::{
    Class, ClassType, Constant, Context, Field, FieldValue, Flags, Header, Members, Method,
    Nesting, Primitive, Signature, Type, Wildcard,
};

#[derive(Serialize, Deserialize)]
struct Declarations<'a> {
    type_parameters: Vec<&'a str>,
    member_names: Vec<&'a str>,
    #[serde(borrow)]
    parts: Parts<'a>,
}

/// An encoded [`StoredHeader`] and [`StoredMembers`].
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Parts<'a> {
    header: &'a [u8],
    members: &'a [u8],
}

#[derive(Serialize, Deserialize)]
struct StoredHeader<'a> {
    #[serde(borrow)]
    bounds: Vec<Option<StoredType<'a>>>,
    superclass: Option<StoredType<'a>>,
    interfaces: Vec<StoredType<'a>>,
}

type StoredMembers<'a> = (Vec<StoredField<'a>>, Vec<StoredMethod<'a>>);

#[derive(Serialize, Deserialize)]
struct StoredField<'a> {
    name: &'a str,
    flags: Flags,
    ty: StoredType<'a>,
    value: Option<StoredConstant>,
}

#[derive(Serialize, Deserialize)]
struct StoredMethod<'a> {
    name: &'a str,
    flags: Flags,
    type_parameters: Vec<&'a str>,
    bounds: Vec<Option<StoredType<'a>>>,
    parameters: Vec<StoredType<'a>>,
    result: StoredType<'a>,
    thrown: Vec<StoredType<'a>>,
}

#[derive(Serialize, Deserialize)]
enum StoredType<'a> {
    Primitive(#[serde(with = "StoredPrimitive")] Primitive),
    Void,
    Class(&'a str, Vec<Self>),
    Array(Box<Self>),
    /// An index into the type parameters of the method, and then those of the class.
    Variable(usize),
    Any,
    Extends(Box<Self>),
    Super(Box<Self>),
    Intersection(Vec<Self>),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Primitive")]
enum StoredPrimitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

#[derive(Serialize, Deserialize)]
enum StoredConstant {
    Boolean(bool),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(Vec<u16>),
}

/// The declarations of a class without errors. They are empty if no other file can name it.
pub fn declarations<'a>(cx: &Context<'a>, class: &'a Class<'a>) -> Vec<u8> {
    if class.and_enclosing().any(Class::is_local) {
        return Vec::new();
    }
    let (header, members) = (cx.header(class), cx.members(class));
    let codec = Codec { cx, class, method_parameters: &[] };
    let header = encode(&StoredHeader {
        bounds: codec.store_bounds(class.own_type_parameters()),
        superclass: header.superclass.map(|ty| codec.store(ty.into())),
        interfaces: header.interfaces.iter().map(|&ty| codec.store(ty.into())).collect(),
    });
    let members = encode::<StoredMembers>(&(
        members.fields.iter().map(|field| codec.store_field(field)).collect(),
        members.methods.iter().map(|method| codec.store_method(method)).collect(),
    ));
    encode(&Declarations {
        type_parameters: names(class.own_type_parameters()),
        member_names: class.origin.member_names.to_vec(),
        parts: Parts { header: &header, members: &members },
    })
}

/// Makes the symbol of a class on the class path.
pub(super) fn load<'a>(cx: &Context<'a>, binary_name: &'a str) -> Option<&'a Class<'a>> {
    let bytes = match cx.resolver.class_path.class_file(binary_name)? {
        Cow::Borrowed(bytes) => bytes,
        Cow::Owned(bytes) => cx.arena.alloc_slice_copy(&bytes),
    };
    let ClassFile { flags, nesting, declarations, .. } = ClassFile::decode(bytes).ok()?;
    let Declarations { type_parameters, member_names, parts } =
        postcard::from_bytes(declarations).ok()?;
    let (package, unqualified) = split_package(binary_name);
    let name = nesting.map_or(unqualified, |nesting| nesting.simple_name);
    let enclosing = match nesting {
        Some(_) => Some(find_class(cx, binary_name.strip_suffix(name)?.strip_suffix('$')?)?),
        None => None,
    };
    let outer_instance = enclosing.filter(|_| !flags.contains(Flags::STATIC));
    Some(cx.alloc(Class {
        name,
        binary_name,
        package,
        flags,
        nesting: if enclosing.is_some() { Nesting::Member } else { Nesting::TopLevel },
        enclosing,
        outer_instance,
        type_parameters: super::enter::type_parameters(cx, type_parameters, outer_instance),
        source: None,
        origin: Origin { member_names: cx.slice(member_names), stored: parts },
        header: Cell::new(None),
        members: Cell::new(None),
        ancestors: Cell::new(None),
    }))
}

/// None if the header is damaged, or names a class that is not there.
pub(super) fn header<'a>(cx: &Context<'a>, class: &'a Class<'a>) -> Option<Header<'a>> {
    let stored: StoredHeader = postcard::from_bytes(class.origin.stored.header).ok()?;
    let codec = Codec { cx, class, method_parameters: &[] };
    codec.load_bounds(class.own_type_parameters(), &stored.bounds)?;
    let supertype = |ty| codec.load(ty)?.as_class();
    let interfaces: Option<Vec<_>> = stored.interfaces.iter().map(supertype).collect();
    let superclass = match &stored.superclass {
        Some(superclass) => Some(supertype(superclass)?),
        None => None,
    };
    Some(Header { superclass, interfaces: cx.slice(interfaces?), is_broken: false })
}

/// Leaves out each member that names a class that is not there.
pub(super) fn members<'a>(cx: &Context<'a>, class: &'a Class<'a>) -> Option<Members<'a>> {
    let (fields, methods): StoredMembers =
        postcard::from_bytes(class.origin.stored.members).ok()?;
    let codec = Codec { cx, class, method_parameters: &[] };
    let fields = Vec::from_iter(fields.into_iter().filter_map(|field| codec.load_field(field)));
    let methods = Vec::from_iter(methods.iter().filter_map(|method| codec.load_method(method)));
    Some(Members::new(cx, &fields, &methods))
}

fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every length is known")
}

fn names<'a>(type_parameters: &[Type<'a>]) -> Vec<&'a str> {
    type_parameters.iter().filter_map(|ty| Some(ty.as_variable()?.name)).collect()
}

/// Converts the parts of one class, or of one of its methods, in either direction.
#[derive(Clone, Copy)]
struct Codec<'c, 'a> {
    cx: &'c Context<'a>,
    class: &'a Class<'a>,
    method_parameters: &'a [Type<'a>],
}

impl<'a> Codec<'_, 'a> {
    fn store_field(self, field: &'a Field<'a>) -> StoredField<'a> {
        let value = check::constant_of(self.cx, field).map(|value| match value {
            Constant::Boolean(value) => StoredConstant::Boolean(value),
            Constant::Int(value) => StoredConstant::Int(value),
            Constant::Long(value) => StoredConstant::Long(value),
            Constant::Float(value) => StoredConstant::Float(value),
            Constant::Double(value) => StoredConstant::Double(value),
            Constant::String(units) => StoredConstant::String(units.to_vec()),
        });
        StoredField { name: field.name, flags: field.flags, ty: self.store(field.ty), value }
    }

    fn load_field(self, stored: StoredField<'a>) -> Option<&'a Field<'a>> {
        let value = stored.value.map(|value| match value {
            StoredConstant::Boolean(value) => Constant::Boolean(value),
            StoredConstant::Int(value) => Constant::Int(value),
            StoredConstant::Long(value) => Constant::Long(value),
            StoredConstant::Float(value) => Constant::Float(value),
            StoredConstant::Double(value) => Constant::Double(value),
            StoredConstant::String(units) => Constant::String(self.cx.slice(units)),
        });
        Some(self.cx.alloc(Field {
            name: stored.name,
            owner: self.class,
            flags: stored.flags,
            ty: self.load(&stored.ty)?,
            span: Span::default(),
            initializer: None,
            value: Cell::new(FieldValue::Known(value)),
        }))
    }

    fn store_method(self, method: &Method<'a>) -> StoredMethod<'a> {
        let Signature { type_parameters, parameters, result, thrown } = method.signature;
        let codec = Self { method_parameters: type_parameters, ..self };
        StoredMethod {
            name: method.name,
            flags: method.flags,
            type_parameters: names(type_parameters),
            bounds: codec.store_bounds(type_parameters),
            parameters: codec.store_all(parameters),
            result: codec.store(result),
            thrown: codec.store_all(thrown),
        }
    }

    fn load_method(self, stored: &StoredMethod<'a>) -> Option<&'a Method<'a>> {
        let cx = self.cx;
        let type_parameters =
            cx.slice(stored.type_parameters.iter().map(|it| cx.type_parameter(it)));
        let codec = Self { method_parameters: type_parameters, ..self };
        codec.load_bounds(type_parameters, &stored.bounds)?;
        let signature = Signature {
            type_parameters,
            parameters: codec.load_all(&stored.parameters)?,
            result: codec.load(&stored.result)?,
            thrown: codec.load_all(&stored.thrown)?,
        };
        let (name, flags, span) = (stored.name, stored.flags, Span::default());
        Some(cx.alloc(Method {
            name,
            owner: self.class,
            flags,
            signature,
            span,
            declaration: None,
        }))
    }

    fn store_bounds(self, parameters: &[Type<'a>]) -> Vec<Option<StoredType<'a>>> {
        parameters.iter().map(|&ty| Some(self.store(self.cx.declared_bound(ty)?))).collect()
    }

    fn load_bounds(self, parameters: &[Type<'a>], bounds: &[Option<StoredType<'a>>]) -> Option<()> {
        for (parameter, bound) in parameters.iter().zip(bounds) {
            if let Some(bound) = bound {
                parameter.as_variable()?.bound.set(Some(self.load(bound)?));
            }
        }
        Some(())
    }

    fn store(self, ty: Type<'a>) -> StoredType<'a> {
        let boxed = |inner: &Type<'a>| Box::new(self.store(*inner));
        match ty {
            Type::Primitive(primitive) => StoredType::Primitive(primitive),
            Type::Void => StoredType::Void,
            Type::Class(ty) => {
                StoredType::Class(ty.class.binary_name, self.store_all(ty.arguments))
            }
            Type::Array(element) => StoredType::Array(boxed(element)),
            Type::Variable(_) => {
                StoredType::Variable(self.variables().take_while(|&it| it != ty).count())
            }
            Type::Wildcard(Wildcard::Any) => StoredType::Any,
            Type::Wildcard(Wildcard::Extends(bound)) => StoredType::Extends(boxed(bound)),
            Type::Wildcard(Wildcard::Super(bound)) => StoredType::Super(boxed(bound)),
            Type::Intersection(parts) => StoredType::Intersection(self.store_all(parts)),
            Type::Null | Type::Unknown(_) | Type::Error => {
                unreachable!("`{ty}` cannot be declared")
            }
        }
    }

    fn load(self, stored: &StoredType<'a>) -> Option<Type<'a>> {
        let boxed = |inner| Some(self.cx.alloc(self.load(inner)?));
        Some(match stored {
            StoredType::Primitive(primitive) => Type::Primitive(*primitive),
            StoredType::Void => Type::Void,
            StoredType::Class(name, arguments) => {
                // A class may have been redefined with other type parameters since.
                let class = find_class(self.cx, name)?;
                let fits = arguments.len() == class.type_parameters.len();
                ClassType { class, arguments: if fits { self.load_all(arguments)? } else { &[] } }
                    .into()
            }
            StoredType::Array(element) => Type::Array(boxed(element)?),
            StoredType::Variable(index) => self.variables().nth(*index)?,
            StoredType::Any => Type::Wildcard(Wildcard::Any),
            StoredType::Extends(bound) => Type::Wildcard(Wildcard::Extends(boxed(bound)?)),
            StoredType::Super(bound) => Type::Wildcard(Wildcard::Super(boxed(bound)?)),
            StoredType::Intersection(parts) => Type::Intersection(self.load_all(parts)?),
        })
    }

    fn store_all(self, types: &[Type<'a>]) -> Vec<StoredType<'a>> {
        types.iter().map(|&ty| self.store(ty)).collect()
    }

    fn load_all(self, types: &[StoredType<'a>]) -> Option<&'a [Type<'a>]> {
        let loaded =
            self.cx.arena.alloc_slice_try_fill_iter(types.iter().map(|ty| self.load(ty).ok_or(())));
        loaded.ok().map(|loaded| &*loaded)
    }

    fn variables(self) -> impl Iterator<Item = Type<'a>> + use<'a> {
        self.method_parameters.iter().chain(self.class.type_parameters).copied()
    }
}

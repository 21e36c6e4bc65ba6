//! Turns the types that are written in source into types of the model.

use demi_syntax::ast::{self, Bound, Ident, TypeArguments, TypeKind};
use hashbrown::HashSet;

use super::{dotted, lookup, missing};
use crate::model::{Class, ClassType, Context, Scope, Type, Wildcard};

/// A generic type as it was written. Its bounds are checked last, when every header is complete.
pub struct Instantiation<'a> {
    ty: ClassType<'a>,
    written: &'a [ast::Type<'a>],
}

/// What the part of a type before a dot turns out to be.
enum Prefix<'a> {
    Type(Type<'a>),
    Package(Vec<Ident<'a>>),
}

/// The type that `ty` names, or an error. It checks access, arity and bounds.
pub fn resolve_type<'a>(cx: &Context<'a>, scope: Scope<'a>, ty: &ast::Type<'a>) -> Type<'a> {
    match resolve_prefix(cx, scope, ty) {
        Prefix::Type(ty) => ty,
        Prefix::Package(path) => {
            let explained = missing::explain_missing_class(cx, scope, &path);
            cx.report(explained.unwrap_or_else(|| missing::unknown_class(&path)));
            Type::Error
        }
    }
}

/// `A & B`, in a bound or a cast, or else an error.
pub fn intersection<'a>(
    cx: &Context<'a>,
    parts: &'a [Type<'a>],
    written: &[ast::Type],
) -> Type<'a> {
    let mut seen = HashSet::new();
    for (index, (part, written)) in parts.iter().zip(written).enumerate() {
        let complaint = match part.as_class() {
            None => "an intersection may hold only classes and interfaces",
            Some(_) if index > 0 && !part.is_interface() => "only an interface may follow `&`",
            Some(ty) if !seen.insert(ty.class) => "repeated interface",
            Some(_) => continue,
        };
        cx.error(written.span, complaint);
        return Type::Error;
    }
    Type::Intersection(parts)
}

fn resolve_prefix<'a>(cx: &Context<'a>, scope: Scope<'a>, ty: &ast::Type<'a>) -> Prefix<'a> {
    Prefix::Type(match ty.kind {
        TypeKind::Primitive(primitive) => Type::Primitive(primitive),
        TypeKind::Void => Type::Void,
        TypeKind::Inferred => unreachable!("the checker infers these"),
        TypeKind::Array(element) => match resolve_type(cx, scope, element) {
            Type::Error => Type::Error,
            element => cx.array_of(element),
        },
        TypeKind::Wildcard(bound) => Type::Wildcard(match bound {
            Bound::None => Wildcard::Any,
            Bound::Extends(bound) => Wildcard::Extends(cx.alloc(argument(cx, scope, bound))),
            Bound::Super(bound) => Wildcard::Super(cx.alloc(argument(cx, scope, bound))),
        }),
        TypeKind::Named { qualifier, name, arguments } => {
            let (found, site) = match qualifier.map(|it| resolve_prefix(cx, scope, it)) {
                None => match lookup::find_type_and_site(cx, scope, name) {
                    Some(found) => found,
                    None => return Prefix::Package(vec![name]),
                },
                Some(Prefix::Package(path)) => {
                    match lookup::find_in_package(cx, scope, &dotted(&path), name) {
                        Some(class) => (class.raw_type().into(), None),
                        None => return Prefix::Package([&path[..], &[name]].concat()),
                    }
                }
                Some(Prefix::Type(outer)) => (member(cx, scope, outer, name), outer.as_class()),
            };
            instantiate(cx, scope, found, site, name, arguments)
        }
    })
}

fn member<'a>(cx: &Context<'a>, scope: Scope<'a>, outer: Type<'a>, name: Ident<'a>) -> Type<'a> {
    let Some(ClassType { class, .. }) = outer.as_class() else {
        if outer != Type::Error {
            cx.error(name.span, format!("cannot select from the type variable `{outer}`"));
        }
        return Type::Error;
    };
    let Some(member) = lookup::find_member_class(cx, scope, class, name) else {
        cx.report(missing::unknown_member_class(class, name));
        return Type::Error;
    };
    member.raw_type().into()
}

/// Gives a class its written arguments, and then those of the `site` that it is a member of.
fn instantiate<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    found: Type<'a>,
    site: Option<ClassType<'a>>,
    name: Ident<'a>,
    arguments: TypeArguments<'a>,
) -> Type<'a> {
    let refuse = |message: String| {
        cx.error(name.span, message);
        Type::Error
    };
    let written = match arguments {
        TypeArguments::None => &[],
        TypeArguments::Given(written) => written,
        TypeArguments::Diamond => return refuse("`<>` may only follow `new`".into()),
    };
    let mut arguments = Vec::from_iter(written.iter().map(|each| argument(cx, scope, each)));
    let class = found.as_class().map(|ty| ty.class);
    let wanted = class.map_or(0, |class| class.own_type_parameters().len());
    if found != Type::Error && !written.is_empty() && written.len() != wanted {
        return refuse(match wanted {
            0 => format!("type `{found}` does not take type arguments"),
            _ => format!("wrong number of type arguments: `{found}` takes {wanted}"),
        });
    }
    let Some(class) = class.filter(|_| written.len() == wanted) else { return found };
    if wanted < class.type_parameters.len() {
        match site.and_then(|site| outer_arguments(cx, site, class)) {
            Some(outer) => arguments.extend(outer),
            None if written.is_empty() => return found,
            None => arguments.resize(class.type_parameters.len(), Type::Wildcard(Wildcard::Any)),
        }
    }
    let ty = ClassType { class, arguments: cx.slice(arguments) };
    if !written.is_empty() {
        cx.resolver.unchecked_bounds.borrow_mut().push(Instantiation { ty, written });
    }
    ty.into()
}

/// The arguments that `site` gives to the class around `inner`; none if it is raw.
fn outer_arguments<'a>(
    cx: &Context<'a>,
    mut site: ClassType<'a>,
    inner: &'a Class<'a>,
) -> Option<&'a [Type<'a>]> {
    while !site.is_raw() && Some(site.class) != inner.enclosing {
        let superclass = cx.header(site.class).superclass?.into();
        site = cx.substitute(superclass, site.class.type_parameters, site.arguments).as_class()?;
    }
    (!site.is_raw()).then_some(site.arguments)
}

fn argument<'a>(cx: &Context<'a>, scope: Scope<'a>, written: &ast::Type<'a>) -> Type<'a> {
    let ty = resolve_type(cx, scope, written);
    if !ty.is_primitive() {
        return ty;
    }
    let message = format!("a type argument cannot be the primitive `{ty}`; use `{}`", cx.boxed(ty));
    cx.error(written.span, message);
    Type::Error
}

/// Checks every type argument that was written so far against the bound of its parameter.
pub fn check_bounds(cx: &Context<'_>) {
    for Instantiation { ty, written } in cx.resolver.unchecked_bounds.take() {
        cx.header(ty.class);
        let parameters = ty.class.type_parameters;
        for ((&parameter, &argument), written) in parameters.iter().zip(ty.arguments).zip(written) {
            let Some(declared) = cx.declared_bound(parameter) else { continue };
            let bound = match ty.has_wildcards() {
                true => cx.erasure(declared),
                false => cx.substitute(declared, parameters, ty.arguments),
            };
            let fits = match argument {
                Type::Wildcard(Wildcard::Any) => true,
                Type::Wildcard(Wildcard::Extends(other) | Wildcard::Super(other)) => {
                    cx.is_castable(*other, bound)
                }
                _ => cx.is_subtype(argument, bound),
            };
            if !fits {
                let limit = format!("the bounds of `{parameter} extends {declared}`");
                cx.error(written.span, format!("type argument `{argument}` is not within {limit}"));
            }
        }
    }
}

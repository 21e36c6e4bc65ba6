//! Resolves the supertypes of classes and the bounds of type parameters, and breaks their cycles.

use demi_syntax::Diagnostic;
use demi_syntax::ast::{self, ClassKind};
use hashbrown::HashSet;

use super::{intersection, resolve_type, stored};
use crate::model::{Class, ClassSource, ClassType, Context, Entry, Header, Scope, Type};

/// How many direct and indirect supertypes a class may have.
const MAX_SUPERTYPES: usize = 1000;

/// Sets `class.header`, and bounds the type parameters of the class and of those around it.
pub fn complete_header<'a>(cx: &Context<'a>, class: &'a Class<'a>) -> &'a Header<'a> {
    if let Some(enclosing) = class.enclosing {
        cx.header(enclosing);
    }
    if let Some(header) = class.header.get() {
        return header;
    }
    let object = cx.object().as_class().filter(|object| object.class != class);
    let broken = Header { superclass: object, interfaces: &[], is_broken: true };
    // This is what the class looks like to any lookup that its own header leads to.
    class.header.set(Some(cx.alloc(broken)));

    let open = &cx.resolver.open_headers;
    open.set(open.get() + 1);
    let header = match class.source {
        Some(source) => declared_header(cx, class, source, object),
        None => stored::header(cx, class).unwrap_or(broken),
    };
    let header = cx.alloc(if is_well_founded(cx, class, header) { header } else { broken });
    open.set(open.get() - 1);
    class.header.set(Some(header));
    header
}

fn declared_header<'a>(
    cx: &Context<'a>,
    class: &'a Class<'a>,
    ClassSource { declaration, scope }: ClassSource<'a>,
    object: Option<ClassType<'a>>,
) -> Header<'a> {
    let scope = if class.is_local() { scope.with_local_class(cx, class) } else { scope };
    let scope = scope.with(cx, Entry::TypeParameters(class.own_type_parameters()));
    let written = declaration.superclass.map(|ty| supertype(cx, scope, ty, false));
    let superclass = match declaration.kind {
        ClassKind::Enum => {
            let arguments = cx.slice([class.raw_type().into()]);
            Some(ClassType { class: cx.library_class("java.lang.Enum"), arguments })
        }
        ClassKind::Record => Some(cx.library_class("java.lang.Record").raw_type()),
        ClassKind::Class | ClassKind::Interface => written.flatten().or(object),
    };
    let mut is_broken = written == Some(None);
    let mut interfaces: Vec<ClassType> = Vec::new();
    for ty in declaration.interfaces {
        match supertype(cx, scope, ty, true) {
            Some(new) if interfaces.iter().any(|earlier| earlier.class == new.class) => {
                cx.error(ty.span, "repeated interface");
            }
            Some(new) => interfaces.push(new),
            None => is_broken = true,
        }
    }
    set_bounds(cx, scope, declaration.type_parameters, class.own_type_parameters());
    Header { superclass, interfaces: cx.slice(interfaces), is_broken }
}

fn supertype<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    written: &ast::Type<'a>,
    wants_interface: bool,
) -> Option<ClassType<'a>> {
    let complaint = match resolve_type(cx, scope, written) {
        Type::Error => return None,
        Type::Class(ty) if ty.has_wildcards() => "a supertype cannot have a wildcard".into(),
        Type::Class(ty) if ty.class.is_interface() == wants_interface => return Some(ty),
        Type::Class(ty) if wants_interface => {
            format!("interface expected here, but `{ty}` is a class")
        }
        Type::Class(ty) => format!("no interface expected here: a class `implements` `{ty}`"),
        ty => format!("cannot inherit from the type variable `{ty}`"),
    };
    cx.error(written.span, complaint);
    None
}

/// Completes every class that `class` depends on, and reports if it is among them or they are too
/// many. A class depends on its supertypes and on the classes that those are members of.
fn is_well_founded<'a>(cx: &Context<'a>, class: &'a Class<'a>, header: Header<'a>) -> bool {
    let mut seen = HashSet::new();
    let mut pending = Vec::from_iter(header.supertypes());
    while let Some(ClassType { class: next, .. }) = pending.pop() {
        if next == class {
            cx.error(class.name_span(), format!("cyclic inheritance involving `{class}`"));
            return false;
        }
        if seen.len().max(cx.resolver.open_headers.get()) > MAX_SUPERTYPES {
            let message = format!("a class may have at most {MAX_SUPERTYPES} supertypes");
            cx.give_up(Diagnostic::new(class.name_span(), message));
            return false;
        }
        if seen.insert(next) {
            pending.extend(cx.header(next).supertypes());
            pending.extend(next.enclosing.filter(|_| !next.is_local()).map(Class::raw_type));
        }
    }
    true
}

/// Gives each of `variables` the bounds written on it. `scope` already holds them all.
pub(super) fn set_bounds<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    written: &[ast::TypeParameter<'a>],
    variables: &[Type<'a>],
) {
    for (parameter, &ty) in written.iter().zip(variables) {
        let Type::Variable(variable) = ty else { continue };
        let bounds = cx.slice(parameter.bounds.iter().map(|bound| resolve_type(cx, scope, bound)));
        let Some(&first) = bounds.first() else { continue };
        let mut above = std::iter::successors(Some(first), |&ty| cx.declared_bound(ty));
        variable.bound.set(Some(if bounds.contains(&Type::Error) {
            Type::Error
        } else if above.any(|bound| bound == ty) {
            cx.error(parameter.name.span, format!("cyclic inheritance involving `{ty}`"));
            Type::Error
        } else if bounds.len() == 1 {
            first
        } else {
            intersection(cx, bounds, parameter.bounds)
        }));
    }
}

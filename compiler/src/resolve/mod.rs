//! Finds classes by name, and makes symbols of declarations and of class files.

use std::marker::PhantomData;

use demi_syntax::ast::{self, Ident};
use demi_syntax::{Diagnostic, Span};

use crate::model::{Class, ClassType, Context, Header, Members, Scope, Type};

pub struct State<'a>(PhantomData<&'a ()>);

/// A source file's package and imports.
pub struct Unit<'a>(PhantomData<&'a ()>);

/// Whatever completing a class needs.
pub struct Origin<'a>(PhantomData<&'a ()>);

pub fn find_class<'a>(_cx: &Context<'a>, _binary_name: &str) -> Option<&'a Class<'a>> {
    todo!()
}

/// Sets `class.header`, and bounds the type parameters of the class and of those around it.
pub fn complete_header<'a>(_cx: &Context<'a>, _class: &'a Class<'a>) -> &'a Header<'a> {
    todo!()
}

/// Sets `class.members`, after completing the header.
pub fn complete_members<'a>(_cx: &Context<'a>, _class: &'a Class<'a>) -> &'a Members<'a> {
    todo!()
}

/// The type that `ty` names, or an error. It checks access, arity and bounds.
pub fn resolve_type<'a>(_cx: &Context<'a>, _scope: Scope<'a>, _ty: &ast::Type<'a>) -> Type<'a> {
    todo!()
}

/// The class or type variable that a simple name means, if any. A generic class comes raw.
pub fn find_type<'a>(_cx: &Context<'a>, _scope: Scope<'a>, _name: Ident<'a>) -> Option<Type<'a>> {
    todo!()
}

/// A member class that `class` declares or inherits. It reports one that `scope` may not use.
pub fn find_member_class<'a>(
    _cx: &Context<'a>,
    _scope: Scope<'a>,
    _class: &'a Class<'a>,
    _name: Ident<'a>,
) -> Option<&'a Class<'a>> {
    todo!()
}

/// A top-level class of `package`. It reports one that `scope` may not use.
pub fn find_in_package<'a>(
    _cx: &Context<'a>,
    _scope: Scope<'a>,
    _package: &str,
    _name: Ident<'a>,
) -> Option<&'a Class<'a>> {
    todo!()
}

/// The error for a dotted name whose class is missing, if the JDK has that class or a class of a
/// like name is in scope. The class may be any part of the path.
pub fn explain_missing_class<'a>(
    _cx: &Context<'a>,
    _scope: Scope<'a>,
    _path: &[Ident<'a>],
) -> Option<Diagnostic> {
    todo!()
}

/// The classes that the file imports a static `name` from: by name, and then on demand.
pub fn static_imports<'a>(
    _cx: &Context<'a>,
    _scope: Scope<'a>,
    _name: &str,
) -> [Vec<&'a Class<'a>>; 2] {
    todo!()
}

/// Makes the symbol of a local class, whose own scope then includes itself.
pub fn enter_local_class<'a>(
    _cx: &Context<'a>,
    _scope: Scope<'a>,
    _declaration: &'a ast::Class<'a>,
) -> &'a Class<'a> {
    todo!()
}

/// Makes the symbol of an anonymous class or an enum constant's body. It has no constructor.
pub fn enter_anonymous_class<'a>(
    _cx: &Context<'a>,
    _scope: Scope<'a>,
    _supertype: ClassType<'a>,
    _body: &'a ast::ClassBody<'a>,
    _at: Span,
) -> &'a Class<'a> {
    todo!()
}

/// The member classes that a class from source declares, in order.
pub fn member_classes<'a>(_cx: &Context<'a>, _class: &'a Class<'a>) -> Vec<&'a Class<'a>> {
    todo!()
}

/// Checks all of a class but its code and its member classes.
pub fn check_declaration<'a>(_cx: &Context<'a>, _class: &'a Class<'a>) {
    todo!()
}

/// The candidate that is most like `name`, if any is like it.
pub fn closest<'n>(_name: &str, _candidates: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
    todo!()
}

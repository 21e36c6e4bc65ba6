//! Finds the class or type variable that a name means, and checks that it may be used.

use demi_syntax::ast::Ident;
use hashbrown::HashSet;

use super::{find_class, imports, qualified};
use crate::model::{Class, ClassType, Context, Entry, Flags, Scope, Type, is_inherited};

/// The class or type variable that a simple name means, if any. A generic class comes raw.
pub fn find_type<'a>(cx: &Context<'a>, scope: Scope<'a>, name: Ident<'a>) -> Option<Type<'a>> {
    find_type_and_site(cx, scope, name).map(|(ty, _)| ty)
}

/// For a member class, also gives the type of the `this` that it was found in.
pub(super) fn find_type_and_site<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    name: Ident<'a>,
) -> Option<(Type<'a>, Option<ClassType<'a>>)> {
    let mut is_beyond_static = false;
    scope.entries().find_map(|entry| {
        let variable = |parameters: &[Type<'a>]| {
            let is_named = |ty: &&Type| matches!(ty, Type::Variable(it) if it.name == name.text);
            let &variable = parameters.iter().find(is_named)?;
            if is_beyond_static {
                let what = format!("non-static type variable `{variable}`");
                cx.error(name.span, format!("{what} cannot be referenced from a static context"));
            }
            Some((if is_beyond_static { Type::Error } else { variable }, None))
        };
        let local = |class: &'a Class<'a>| {
            (class.name == name.text && class.is_local()).then(|| (class.raw_type().into(), None))
        };
        match entry {
            Entry::TypeParameters(parameters) => variable(parameters),
            Entry::Class(class) => variable(class.own_type_parameters()).or_else(|| {
                let Some(member) = member_class(cx, class, name) else { return local(class) };
                Some((member.raw_type().into(), (!is_beyond_static).then(|| class.this_type())))
            }),
            Entry::Locals(locals) => local(locals.classes.get(name.text)?),
            Entry::Unit(_) => Some((imports::find(cx, scope, name)?, None)),
            Entry::Static => {
                is_beyond_static = true;
                None
            }
            _ => None,
        }
    })
}

/// A member class that `class` declares or inherits. It reports one that `scope` may not use.
pub fn find_member_class<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    class: &'a Class<'a>,
    name: Ident<'a>,
) -> Option<&'a Class<'a>> {
    member_class(cx, class, name).inspect(|member| check_access(cx, scope, member, name))
}

/// A top-level class of `package`. It reports one that `scope` may not use.
pub fn find_in_package<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    package: &str,
    name: Ident<'a>,
) -> Option<&'a Class<'a>> {
    top_level_class(cx, package, name.text).inspect(|class| check_access(cx, scope, class, name))
}

pub(super) fn top_level_class<'a>(
    cx: &Context<'a>,
    package: &str,
    name: &str,
) -> Option<&'a Class<'a>> {
    find_class(cx, &qualified(package, name)).filter(|class| class.enclosing.is_none())
}

pub(super) fn declared_member<'a>(
    cx: &Context<'a>,
    class: &'a Class<'a>,
    name: &str,
) -> Option<&'a Class<'a>> {
    class.origin.member_names.binary_search(&name).ok()?;
    find_class(cx, &[class.binary_name, "$", name].concat())
}

/// This runs while headers are still being completed, so it cannot use the cached ancestors.
pub(super) fn member_class<'a>(
    cx: &Context<'a>,
    class: &'a Class<'a>,
    name: Ident<'a>,
) -> Option<&'a Class<'a>> {
    if let Some(member) = declared_member(cx, class, name.text) {
        return Some(member);
    }
    let mut inherited = Vec::new();
    visit_supertypes(cx, class, |supertype| {
        let member = declared_member(cx, supertype, name.text);
        inherited.extend(member.filter(|member| is_inherited(member.flags, supertype, class)));
        member.is_none()
    });
    only_one(cx, &inherited, name)
}

/// Visits each supertype once, but none beyond one for which `visit` gives false.
fn visit_supertypes<'a>(
    cx: &Context<'a>,
    class: &'a Class<'a>,
    mut visit: impl FnMut(&'a Class<'a>) -> bool,
) {
    let direct = |class| cx.header(class).supertypes().filter(|&ty| !Type::from(ty).is_object());
    let (mut pending, mut seen) = (Vec::from_iter(direct(class)), HashSet::new());
    while let Some(ClassType { class: next, .. }) = pending.pop() {
        if seen.insert(next) && visit(next) {
            pending.extend(direct(next));
        }
    }
}

/// The first of `candidates`. It reports if there is a different one too.
pub(super) fn only_one<'a>(
    cx: &Context<'a>,
    candidates: &[&'a Class<'a>],
    name: Ident<'a>,
) -> Option<&'a Class<'a>> {
    let &first = candidates.first()?;
    if let Some(other) = candidates.iter().find(|&&other| other != first) {
        let both = format!("both `{}` and `{}` match", first.binary_name, other.binary_name);
        cx.error(name.span, format!("reference to `{}` is ambiguous: {both}", name.text));
    }
    Some(first)
}

pub(super) fn is_accessible<'a>(cx: &Context<'a>, scope: Scope<'a>, class: &'a Class<'a>) -> bool {
    let extends_owner = |around: &'a Class<'a>| {
        let mut found = false;
        visit_supertypes(cx, around, |supertype| {
            found |= Some(supertype) == class.enclosing;
            !found
        });
        found
    };
    if class.flags.contains(Flags::PRIVATE) {
        return scope.class().is_some_and(|user| user.top_level() == class.top_level());
    }
    class.flags.contains(Flags::PUBLIC)
        || class.package == scope.unit().package
        || class.flags.contains(Flags::PROTECTED)
            && scope.class().is_some_and(|user| user.and_enclosing().any(extends_owner))
}

pub(super) fn check_access<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    class: &'a Class<'a>,
    name: Ident<'a>,
) {
    if is_accessible(cx, scope, class) {
        return;
    }
    let message = match class.enclosing {
        Some(owner) if class.flags.contains(Flags::PRIVATE) => {
            format!("`{class}` has private access in `{owner}`")
        }
        Some(owner) if class.flags.contains(Flags::PROTECTED) => {
            format!("`{class}` has protected access in `{owner}`")
        }
        _ => format!("`{class}` is not public, so it cannot be used outside `{}`", class.package),
    };
    cx.error(name.span, message);
}

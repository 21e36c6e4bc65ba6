//! Makes the symbols of classes that are declared in source.

use std::cell::Cell;

use demi_syntax::Span;
use demi_syntax::ast::{self, ClassKind, Ident, Member, Modifiers};

use super::{Origin, lookup, qualified};
use crate::model::{
    Class, ClassSource, ClassType, Context, Entry, Flags, Header, Nesting, Scope, Type,
};

/// None if the name is taken.
pub(super) fn top_level_class<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    declaration: &'a ast::Class<'a>,
) -> Option<&'a Class<'a>> {
    let name = qualified(scope.unit().package, declaration.name.text);
    is_free(cx, &name, declaration)
        .then(|| enter(cx, scope, declaration, Nesting::TopLevel, &name, Flags::empty()))
}

/// Makes the symbol of a local class, whose own scope then includes itself.
pub fn enter_local_class<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    declaration: &'a ast::Class<'a>,
) -> &'a Class<'a> {
    let name = declaration.name;
    if scope.own_locals().any(|locals| locals.classes.get(name.text).is_some()) {
        cx.error(name.span, format!("class `{}` is already defined in this method", name.text));
    }
    let binary_name = numbered_name(cx, scope, name.text);
    enter(cx, scope, declaration, Nesting::Local, &binary_name, Flags::empty())
}

/// Makes the symbol of an anonymous class or an enum constant's body. It has no constructor.
pub fn enter_anonymous_class<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    supertype: ClassType<'a>,
    body: &'a ast::ClassBody<'a>,
    at: Span,
) -> &'a Class<'a> {
    let declaration = cx.alloc(ast::Class::new(Ident { text: "", span: at }, *body));
    let flags = if supertype.class.is_enum() { Flags::ENUM | Flags::FINAL } else { Flags::empty() };
    let class =
        enter(cx, scope, declaration, Nesting::Anonymous, &numbered_name(cx, scope, ""), flags);
    let (superclass, interfaces) = match supertype.class.is_interface() {
        true => (cx.object().as_class(), cx.slice([supertype])),
        false => (Some(supertype), &[][..]),
    };
    class.header.set(Some(cx.alloc(Header { superclass, interfaces, is_broken: false })));
    class
}

/// The member classes that a class from source declares, in order and without duplicates.
pub fn member_classes<'a>(cx: &Context<'a>, class: &'a Class<'a>) -> Vec<&'a Class<'a>> {
    let members = class.source.map_or(&[][..], |source| source.declaration.body.members);
    let symbol = |declaration: &ast::Class| {
        lookup::declared_member(cx, class, declaration.name.text)
            .filter(|member| member.name_span() == declaration.name.span)
    };
    classes_among(members).filter_map(symbol).collect()
}

pub(super) fn classes_among<'a>(
    members: &'a [Member<'a>],
) -> impl Iterator<Item = &'a ast::Class<'a>> {
    members.iter().filter_map(|member| match *member {
        Member::Class(class) => Some(class),
        _ => None,
    })
}

/// Fresh variables of the names `own`, and then those of the class that this is an inner member of.
pub(super) fn type_parameters<'a>(
    cx: &Context<'a>,
    own: impl IntoIterator<Item = &'a str>,
    outer: Option<&'a Class<'a>>,
) -> &'a [Type<'a>] {
    let inherited = outer.into_iter().flat_map(|outer| outer.type_parameters).copied();
    cx.slice(Vec::from_iter(own.into_iter().map(|name| cx.type_parameter(name)).chain(inherited)))
}

/// The flags for the modifiers that mean something at run time.
pub(super) fn written_flags(modifiers: Modifiers) -> Flags {
    modifiers.iter_names().filter_map(|(name, _)| Flags::from_name(name)).collect()
}

/// `Outer$1` or `Outer$1Name`, with the first number that is free, as javac chooses it.
fn numbered_name<'a>(cx: &Context<'a>, scope: Scope<'a>, name: &'a str) -> String {
    let enclosing = scope.class().expect("code lies in a class");
    let mut counts = cx.resolver.local_counts.borrow_mut();
    let count = counts.entry((enclosing, name)).or_default();
    loop {
        *count += 1;
        let binary_name = format!("{}${count}{name}", enclosing.binary_name);
        if !is_entered(cx, &binary_name) {
            return binary_name;
        }
    }
}

fn is_entered(cx: &Context, binary_name: &str) -> bool {
    matches!(cx.resolver.classes.borrow().get(binary_name), Some(Some(_)))
}

fn is_free(cx: &Context, binary_name: &str, declaration: &ast::Class) -> bool {
    let is_taken = is_entered(cx, binary_name);
    if is_taken {
        let name = declaration.name;
        cx.error(name.span, format!("duplicate class: `{}` is already defined", name.text));
    }
    !is_taken
}

fn enter<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    declaration: &'a ast::Class<'a>,
    nesting: Nesting,
    binary_name: &str,
    extra_flags: Flags,
) -> &'a Class<'a> {
    let enclosing = scope.class();
    let name = declaration.name;
    if enclosing.into_iter().flat_map(Class::and_enclosing).any(|outer| outer.name == name.text)
        && nesting != Nesting::Anonymous
        && !scope.unit().is_compact
    {
        cx.error(name.span, format!("`{}` is already defined, as a class around this", name.text));
    }
    let flags = extra_flags | class_flags(declaration, nesting, enclosing);
    let scope = if flags.contains(Flags::STATIC) { scope.with(cx, Entry::Static) } else { scope };
    let outer_instance = scope.instance();
    let own = declaration.type_parameters.iter().map(|each| each.name.text);
    let outer = outer_instance.filter(|_| nesting == Nesting::Member);
    let mut member_names =
        Vec::from_iter(classes_among(declaration.body.members).map(|member| member.name.text));
    member_names.sort_unstable();
    let class = cx.alloc(Class {
        name: declaration.name.text,
        binary_name: cx.arena.alloc_str(binary_name),
        package: scope.unit().package,
        flags,
        nesting,
        enclosing,
        outer_instance,
        type_parameters: type_parameters(cx, own, outer),
        source: Some(ClassSource { declaration, scope }),
        origin: Origin { member_names: cx.slice(member_names), stored: <_>::default() },
        header: Cell::new(None),
        members: Cell::new(None),
        ancestors: Cell::new(None),
    });
    cx.resolver.classes.borrow_mut().insert(class.binary_name, Some(class));

    let inside = scope.with(cx, Entry::Class(class));
    for member in classes_among(declaration.body.members) {
        let binary_name = format!("{binary_name}${}", member.name.text);
        if is_free(cx, &binary_name, member) {
            enter(cx, inside, member, Nesting::Member, &binary_name, Flags::empty());
        }
    }
    class
}

fn class_flags(declaration: &ast::Class, nesting: Nesting, enclosing: Option<&Class>) -> Flags {
    let mut flags = written_flags(declaration.modifiers);
    flags |= match declaration.kind {
        ClassKind::Class => Flags::empty(),
        ClassKind::Interface => Flags::INTERFACE | Flags::ABSTRACT | Flags::STATIC,
        ClassKind::Record => Flags::RECORD | Flags::FINAL | Flags::STATIC,
        ClassKind::Enum => Flags::ENUM | Flags::STATIC | enum_flags(declaration),
    };
    match nesting {
        Nesting::TopLevel => flags - Flags::STATIC,
        Nesting::Member if enclosing.is_some_and(Class::is_interface) => {
            flags | Flags::PUBLIC | Flags::STATIC
        }
        _ => flags,
    }
}

fn enum_flags(declaration: &ast::Class) -> Flags {
    let is_abstract = |member: &Member| match member {
        Member::Method(method) => method.modifiers.contains(Modifiers::ABSTRACT),
        _ => false,
    };
    if declaration.constants.iter().all(|constant| constant.body.is_none()) {
        Flags::FINAL
    } else if declaration.body.members.iter().any(is_abstract) {
        Flags::ABSTRACT
    } else {
        Flags::empty()
    }
}

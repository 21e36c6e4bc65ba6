//! Types as source code could write them, for a REPL to declare its variables with.

use crate::model::tree::StmtKind;
use crate::model::{ClassType, Context, Flags, Nesting, Type, Wildcard};
use crate::{Source, Spelling, driver};

/// The type of the first local in the methods of `source`. None if there were errors.
pub fn first_local(cx: &Context, source: &Source) -> Option<Spelling> {
    let classes = driver::analyze(cx, std::slice::from_ref(source))?.classes;
    let statements =
        classes.iter().flat_map(|class| class.methods).flat_map(|it| it.body.statements);
    let mut types = statements.filter_map(|statement| match statement.kind {
        StmtKind::Local { local, .. } => Some(local.ty),
        _ => None,
    });
    let ty = writable(cx, types.next().unwrap_or(Type::Void));
    Some(Spelling { short: ty.to_string(), qualified: qualified(ty) })
}

/// A near supertype of `ty` that can be written anywhere in the package.
fn writable<'a>(cx: &Context<'a>, ty: Type<'a>) -> Type<'a> {
    match cx.upper_bound(ty) {
        Type::Intersection(parts) => writable(cx, parts[0]),
        Type::Array(&element) => cx.array_of(writable(cx, element)),
        Type::Class(ty) if ty.class.nesting == Nesting::Anonymous => {
            writable(cx, cx.header(ty.class).supertypes().last().map_or(cx.object(), Type::from))
        }
        Type::Class(ty) if is_hidden(ty) => {
            // Raw, since its arguments may name the hidden class again.
            writable(cx, cx.erasure(cx.header(ty.class).superclass.map_or(cx.object(), Type::from)))
        }
        Type::Class(ty) => {
            let arguments = ty.arguments.iter().map(|&it| writable_argument(cx, it.known()));
            ClassType { arguments: cx.slice(arguments), ..ty }.into()
        }
        plain => plain,
    }
}

fn writable_argument<'a>(cx: &Context<'a>, argument: Type<'a>) -> Type<'a> {
    let is_writable = |ty| qualified(writable(cx, ty)) == qualified(ty);
    match argument {
        Type::Wildcard(Wildcard::Super(&bound)) if is_writable(bound) => argument,
        Type::Wildcard(Wildcard::Super(_) | Wildcard::Any) => Type::Wildcard(Wildcard::Any),
        _ => match writable(cx, argument) {
            same if qualified(same) == qualified(argument) => same,
            bound => Type::Wildcard(Wildcard::Extends(cx.alloc(bound))),
        },
    }
}

fn is_hidden(ty: ClassType) -> bool {
    ty.class.and_enclosing().any(|class| {
        let is_internal =
            class.package.starts_with("java.") && !class.flags.contains(Flags::PUBLIC);
        is_internal || class.flags.contains(Flags::PRIVATE) || class.nesting == Nesting::Local
    })
}

fn qualified(ty: Type) -> String {
    match ty.known() {
        Type::Class(ClassType { class, arguments }) => {
            let count = class.own_type_parameters().len().min(arguments.len());
            let (own, arguments) = arguments.split_at(count);
            let name = match class.enclosing {
                Some(outer) => {
                    format!(
                        "{}.{}",
                        qualified(ClassType { class: outer, arguments }.into()),
                        class.name
                    )
                }
                None => class.binary_name.into(),
            };
            let own = Vec::from_iter(own.iter().map(|&argument| qualified(argument)));
            if own.is_empty() { name } else { format!("{name}<{}>", own.join(", ")) }
        }
        Type::Array(&element) => qualified(element) + "[]",
        Type::Wildcard(Wildcard::Extends(&bound)) => format!("? extends {}", qualified(bound)),
        Type::Wildcard(Wildcard::Super(&bound)) => format!("? super {}", qualified(bound)),
        other => other.to_string(),
    }
}

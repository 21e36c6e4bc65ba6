//! What the imports and the package of a file make visible in it.

use demi_syntax::Diagnostic;
use demi_syntax::ast::{Ident, Import};
use hashbrown::HashMap;

use super::{dotted, files, lookup, missing};
use crate::jdk;
use crate::model::{Class, Context, Flags, Scope, Type};

/// The class that a simple name means at the top level of a file, or an error that was reported.
pub(super) fn find<'a>(cx: &Context<'a>, scope: Scope<'a>, name: Ident<'a>) -> Option<Type<'a>> {
    let unit = scope.unit();
    let key = (unit.file.start, name.text);
    if let Some(class) = cx.resolver.imported.borrow().get(&key) {
        return Some(class.raw_type().into());
    }
    let mut by_name = unit.imports.iter().filter(|import| imports_name(import, name.text));
    let named = by_name.clone().find_map(|import| class_at(cx, import.path));
    if named.is_none()
        && let Some(import) = by_name.find(|import| !import.is_static)
    {
        // Any other import that fails has its error where it stands.
        if let Some(class) = missing::left_out_class(cx, import.path) {
            cx.report(Diagnostic::left_out(name.span, class));
        }
        return Some(Type::Error);
    }
    let class = named
        .or_else(|| lookup::top_level_class(cx, unit.package, name.text))
        .or_else(|| find_on_demand(cx, scope, name))
        .or_else(|| find_in_java_base(cx, name.text).filter(|_| unit.is_compact))?;
    cx.resolver.imported.borrow_mut().insert(key, class);
    Some(class.raw_type().into())
}

/// The classes that the file imports a static `name` from: by name, and then on demand.
pub fn static_imports<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    name: &str,
) -> [Vec<&'a Class<'a>>; 2] {
    let imports = scope.unit().imports.iter().filter(|import| import.is_static);
    let by_name = imports.clone().filter(|import| imports_name(import, name));
    [by_name.collect(), imports.filter(|import| import.on_demand).collect()].map(
        |imports: Vec<_>| {
            let mut classes = Vec::new();
            for class in imports.into_iter().filter_map(|import| class_at(cx, container(import))) {
                if !classes.contains(&class) {
                    classes.push(class);
                }
            }
            classes
        },
    )
}

pub(super) fn imports_name(import: &Import, name: &str) -> bool {
    !import.on_demand && import.path.last().is_some_and(|last| last.text == name)
}

/// The package or class that an import takes its names from.
fn container<'a>(import: &Import<'a>) -> &'a [Ident<'a>] {
    &import.path[..import.path.len() - usize::from(!import.on_demand)]
}

/// The class that a fully qualified name means.
pub(super) fn class_at<'a>(cx: &Context<'a>, path: &[Ident<'a>]) -> Option<&'a Class<'a>> {
    let (index, top_level) = (1..path.len()).find_map(|index| {
        Some((index, lookup::top_level_class(cx, &dotted(&path[..index]), path[index].text)?))
    })?;
    path[index + 1..]
        .iter()
        .try_fold(top_level, |class, &name| lookup::member_class(cx, class, name))
}

fn find_on_demand<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    name: Ident<'a>,
) -> Option<&'a Class<'a>> {
    let imports = scope.unit().imports.iter().filter(|import| import.on_demand);
    let imported = imports.filter_map(|import| match class_at(cx, import.path) {
        Some(class) => lookup::member_class(cx, class, name)
            .filter(|member| !import.is_static || member.flags.contains(Flags::STATIC)),
        None => lookup::top_level_class(cx, &dotted(import.path), name.text),
    });
    let candidates = imported.chain(lookup::top_level_class(cx, "java.lang", name.text));
    let visible =
        Vec::from_iter(candidates.filter(|class| lookup::is_accessible(cx, scope, class)));
    lookup::only_one(cx, &visible, name)
}

/// A compact source file imports all of the module `java.base`.
pub(super) fn find_in_java_base<'a>(cx: &Context<'a>, name: &str) -> Option<&'a Class<'a>> {
    jdk::packages_with(name).find_map(|package| lookup::top_level_class(cx, package, name))
}

/// Reports the imports of a file that name nothing or clash. What Demi leaves out of the JDK is an
/// error only where it is used.
pub(super) fn check<'a>(cx: &Context<'a>, scope: Scope<'a>) {
    let mut by_name = HashMap::new();
    for import in scope.unit().imports {
        let path = if import.is_static { container(import) } else { import.path };
        let last = import.path[import.path.len() - 1];
        match class_at(cx, path) {
            Some(class) if import.is_static && !import.on_demand => check_member(cx, class, last),
            Some(class) => {
                lookup::check_access(cx, scope, class, last);
                if !import.on_demand {
                    let earlier = *by_name.entry(last.text).or_insert(class);
                    check_clash(cx, scope, class, earlier, last);
                }
            }
            None if import.on_demand && !import.is_static => {
                if !files::package_may_exist(cx, &dotted(path)) {
                    cx.error(last.span, format!("package `{}` does not exist", dotted(path)));
                }
            }
            None if missing::left_out_class(cx, path).is_some() => {}
            None => cx.report(missing::unknown_class(import.path)),
        }
    }
}

fn check_clash<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    imported: &'a Class<'a>,
    earlier: &'a Class<'a>,
    name: Ident<'a>,
) {
    let unit = scope.unit();
    let own =
        cx.resolver.classes.borrow().get(&*super::qualified(unit.package, name.text)).copied();
    let is_in_file =
        |class: &Class| class.source.is_some_and(|it| std::ptr::eq(it.scope.unit(), unit));
    let other = own.flatten().filter(|own| is_in_file(own) && !unit.is_compact).unwrap_or(earlier);
    if other != imported {
        cx.error(name.span, format!("`{other}` is already defined, as `{}`", other.binary_name));
    }
}

fn check_member<'a>(cx: &Context<'a>, class: &'a Class<'a>, name: Ident<'a>) {
    let has_member = cx.ancestors(class).iter().map(|each| cx.members(each.class)).any(|members| {
        members.field(name.text).is_some_and(|field| field.is_static())
            || members.methods_named(name.text).iter().any(|method| method.is_static())
    });
    let may_be_left_out = class.package.starts_with("java.");
    if !has_member && !may_be_left_out && lookup::member_class(cx, class, name).is_none() {
        cx.error(name.span, format!("cannot find a static member `{}` in `{class}`", name.text));
    }
}

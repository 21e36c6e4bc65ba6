//! Explains a class that was not found: left out of Demi, not imported, or misspelt.

use demi_syntax::Diagnostic;
use demi_syntax::ast::Ident;

use super::{dotted, imports, lookup};
use crate::jdk;
use crate::model::{Class, Context, Entry, Scope, Type};

/// The error for a dotted name whose class is missing, if the JDK has that class or a class of a
/// like name is in scope. The class may be any part of the path.
pub fn explain_missing_class<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    path: &[Ident<'a>],
) -> Option<Diagnostic> {
    if cx.has_given_up() {
        return None;
    }
    let (first, unit) = (path[0], scope.unit());
    if let Some(class) = left_out_class(cx, path) {
        return Some(Diagnostic::left_out(first.span, class));
    }
    let unknown = Diagnostic::new(first.span, format!("cannot find class `{}`", first.text));
    let on_demand = unit.imports.iter().filter(|import| import.on_demand && !import.is_static);
    let packages = Vec::from_iter(on_demand.map(|it| dotted(it.path)).chain(["java.lang".into()]));
    let is_imported = |package: &&str| unit.is_compact || packages.iter().any(|it| it == package);
    if let Some(package) = jdk::packages_with(first.text).find(is_imported) {
        return Some(Diagnostic::left_out(first.span, format!("`{package}.{}`", first.text)));
    }
    if let Some(class) = imports::find_in_java_base(cx, first.text) {
        return Some(unknown.with_help(format!("add `import {};`", class.binary_name)));
    }
    let mut known = names_in_scope(cx, scope);
    known.extend(
        packages.iter().flat_map(|package| jdk::classes_in(package)).map(|name| name as &str),
    );
    if let Some(like) = closest(first.text, known) {
        return Some(unknown.with_help(format!("did you mean `{like}`?")));
    }
    let package = packages.iter().find(|package| jdk::is_unlisted_package(package))?;
    let class = format!("`{}`, if it is a class of `{package}`,", first.text);
    first.text.starts_with(char::is_uppercase).then(|| Diagnostic::left_out(first.span, class))
}

/// The error for a missing variable or method that a static import may have taken from the JDK.
pub fn explain_missing_import<'a>(
    cx: &Context<'a>,
    scope: Scope<'a>,
    name: Ident<'a>,
) -> Option<Diagnostic> {
    let mut statics = scope.unit().imports.iter().filter(|import| import.is_static);
    let what = statics.find_map(|import| {
        if !import.on_demand {
            return left_out_class(cx, import.path)
                .filter(|_| imports::imports_name(import, name.text));
        }
        let is_missing = imports::class_at(cx, import.path).is_none();
        let class = left_out_class(cx, import.path).filter(|_| is_missing)?;
        Some(format!("`{}`, if it is a member of {class},", name.text))
    })?;
    Some(Diagnostic::left_out(name.span, what))
}

/// The plain error for a name that means no class.
pub(super) fn unknown_class(path: &[Ident]) -> Diagnostic {
    let (first, last) = (path[0], path[path.len() - 1]);
    let span = first.span.to(last.span);
    if path.len() == 1 && first.text == "var" {
        return Diagnostic::new(span, "`var` is not allowed here");
    }
    let package = dotted(&path[..path.len() - 1]);
    let help =
        closest(last.text, jdk::classes_in(&package)).map(|it| format!("did you mean `{it}`?"));
    Diagnostic { help, ..Diagnostic::new(span, format!("cannot find class `{}`", dotted(path))) }
}

pub(super) fn unknown_member_class(outer: &Class, name: Ident) -> Diagnostic {
    let unknown =
        Diagnostic::new(name.span, format!("cannot find class `{}` in `{outer}`", name.text));
    match closest(name.text, outer.origin.member_names.iter().copied()) {
        Some(like) => unknown.with_help(format!("did you mean `{like}`?")),
        None if outer.package.starts_with("java.") => {
            Diagnostic::left_out(name.span, format!("`{outer}.{}`", name.text))
        }
        None => unknown,
    }
}

/// The class of the JDK that Demi lacks and that a fully qualified `path` starts with, quoted.
pub(super) fn left_out_class<'a>(cx: &Context<'a>, path: &[Ident<'a>]) -> Option<String> {
    let index = path.iter().position(|part| part.text.starts_with(char::is_uppercase))?;
    let (package, name) = (dotted(&path[..index]), path[index].text);
    let is_in_jdk =
        jdk::is_unlisted_package(&package) || jdk::classes_in(&package).any(|it| it == name);
    let is_present = lookup::top_level_class(cx, &package, name).is_some();
    let class = path.get(..=index + usize::from(is_present))?;
    is_in_jdk.then(|| format!("`{}`", dotted(class)))
}

/// Whether `package` is one of the JDK's or Demi's own.
pub(super) fn is_platform_package(package: &str) -> bool {
    package == "demi"
        || jdk::is_unlisted_package(package)
        || jdk::classes_in(package).next().is_some()
}

fn names_in_scope<'a>(cx: &Context<'a>, scope: Scope<'a>) -> Vec<&'a str> {
    let variables =
        |types: &'a [Type<'a>]| types.iter().filter_map(|ty| Some(ty.as_variable()?.name));
    let mut names = Vec::new();
    for entry in scope.entries() {
        match entry {
            Entry::TypeParameters(parameters) => names.extend(variables(parameters)),
            Entry::Class(class) => names.extend(class.origin.member_names),
            Entry::Locals(locals) => names.extend(locals.classes.keys()),
            Entry::Unit(unit) => {
                let by_name = unit.imports.iter().filter(|it| !it.on_demand && !it.is_static);
                names.extend(by_name.filter_map(|import| Some(import.path.last()?.text)));
                let classes = cx.resolver.classes.borrow();
                let siblings = classes.values().flatten().filter(|it| it.package == unit.package);
                names.extend(siblings.filter(|it| it.enclosing.is_none()).map(|it| it.name));
            }
            _ => {}
        }
    }
    names
}

/// The candidate that is most like `name`, if any is like it.
pub fn closest<'n>(name: &str, candidates: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
    /// Comparing costs the product of two lengths, and nobody types a longer name by hand.
    const LONGEST_NAME: usize = 100;
    let (folded, tolerance) = (name.to_lowercase(), name.chars().count() / 3);
    candidates
        .into_iter()
        .filter(|&it| {
            it != name && it.len() < LONGEST_NAME && it.len().abs_diff(name.len()) <= tolerance
        })
        .map(|candidate| (strsim::osa_distance(&folded, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}

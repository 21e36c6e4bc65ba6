//! Reads source files: those that a compilation is given, and those that it finds it needs.

use std::path::{Path, PathBuf};

use demi_syntax::ast::{self, Ident, Member, Modifiers};
use demi_syntax::{Diagnostic, SourceFile, Span};

use super::{Unit, dotted, enter, imports, missing, split_package};
use crate::Source;
use crate::model::{Class, Context, Scope};

/// Where the first source lies, which decides where the others are looked for.
#[derive(Clone, Copy)]
pub struct Folders<'a> {
    first: &'a SourceFile<'a>,
    package: &'a str,
}

impl Folders<'_> {
    /// A file need not lie in the folder that its package names. If it does not, only the sources
    /// beside it can be found.
    fn of(self, package: &str) -> Option<PathBuf> {
        let beside = Path::new(self.first.path).parent()?;
        if package == self.package {
            return Some(beside.to_owned());
        }
        let own: PathBuf = self.package.split_terminator('.').collect();
        let root_of = |folder: &Path| {
            let root = folder.ancestors().nth(own.components().count())?;
            folder.ends_with(&own).then(|| root.to_owned())
        };
        let root = root_of(beside)
            .or_else(|| root_of(&Path::new(".").join(beside).canonicalize().ok()?))?;
        Some(root.join(package.replace('.', "/")))
    }
}

/// Enters the classes of `sources`, and gives the top-level ones of the first.
pub fn enter_sources<'a>(cx: &Context<'a>, sources: &[Source]) -> Vec<&'a Class<'a>> {
    let mut entered = sources.iter().filter_map(|source| read(cx, source)).map(|(file, tree)| {
        let (state, package) = (&cx.resolver, cx.arena.alloc_str(&dotted(tree.package)));
        if state.options.find_sources && state.folders.get().is_none() {
            state.folders.set(Some(Folders { first: file, package }));
        }
        enter_file(cx, file, package, tree)
    });
    let first = entered.next().unwrap_or_default();
    entered.for_each(drop);
    first
}

/// The next top-level class from source to check. Checking one may bring in more.
pub fn next_class<'a>(cx: &Context<'a>) -> Option<&'a Class<'a>> {
    while let Some(file) = { cx.resolver.unchecked_files.borrow_mut().pop() } {
        imports::check(cx, file);
    }
    cx.resolver.unchecked_classes.borrow_mut().pop_front()
}

/// Enters the file that is named after a class, if there is one and it is of the right package.
pub(super) fn enter_source_of<'a>(cx: &Context<'a>, binary_name: &'a str) -> Option<()> {
    let (package, name) = split_package(binary_name);
    let folders = cx.resolver.folders.get().filter(|_| !package.starts_with("java."))?;
    let path = folders.of(package)?.join(format!("{name}.java"));
    if path == Path::new(folders.first.path) {
        return None;
    }
    let (file, tree) = read(cx, &Source::read(&path).ok()?)?;
    let declares = |member: &Member| matches!(member, Member::Class(it) if it.name.text == name);
    if dotted(tree.package) == package && tree.members.iter().any(declares) && !is_compact(tree) {
        enter_file(cx, file, package, tree);
    }
    Some(())
}

/// False only if `package` surely has no classes. A class path cannot be listed.
pub(super) fn package_may_exist(cx: &Context, package: &str) -> bool {
    let has_class =
        || cx.resolver.classes.borrow().values().flatten().any(|it| it.package == package);
    let has_folder = |folders: Folders| folders.of(package).is_some_and(|it| it.join(".").is_dir());
    missing::is_platform_package(package)
        || has_class()
        || cx.resolver.folders.get().is_none_or(has_folder)
}

/// None after a fatal error.
pub fn decode<'a>(cx: &Context<'a>, source: &Source) -> Option<&'a SourceFile<'a>> {
    let path = source.path.to_string_lossy();
    let file = cx.sources.decode(&path, &source.bytes, cx.resolver.options.encoding);
    file.map_err(|error| cx.fatal_errors.borrow_mut().push(error)).ok()
}

/// None after fatal errors.
pub fn parse<'a>(cx: &Context<'a>, file: &'a SourceFile<'a>) -> Option<ast::Unit<'a>> {
    let tree = demi_syntax::parse(cx.arena, file, cx.preview);
    tree.map_err(|errors| cx.fatal_errors.borrow_mut().extend(errors)).ok()
}

fn read<'a>(cx: &Context<'a>, source: &Source) -> Option<(&'a SourceFile<'a>, ast::Unit<'a>)> {
    let file = decode(cx, source)?;
    Some((file, parse(cx, file)?))
}

fn is_compact(tree: ast::Unit) -> bool {
    tree.members.iter().any(|member| !matches!(member, Member::Class(_)))
}

fn enter_file<'a>(
    cx: &Context<'a>,
    file: &'a SourceFile<'a>,
    package: &'a str,
    tree: ast::Unit<'a>,
) -> Vec<&'a Class<'a>> {
    let unit =
        cx.alloc(Unit { file, package, imports: tree.imports, is_compact: is_compact(tree) });
    let scope = Scope::of_unit(cx, unit);
    let declarations = match unit.is_compact {
        true => vec![compact_class(cx, file, tree)],
        false => enter::classes_among(tree.members).collect(),
    };
    let classes = declarations.into_iter().filter_map(|it| enter::top_level_class(cx, scope, it));
    let classes: Vec<_> = classes.collect();
    cx.resolver.unchecked_files.borrow_mut().push(scope);
    cx.resolver.unchecked_classes.borrow_mut().extend(&classes);
    classes
}

/// The class that a file with top-level methods or fields stands for.
fn compact_class<'a>(
    cx: &Context<'a>,
    file: &'a SourceFile<'a>,
    tree: ast::Unit<'a>,
) -> &'a ast::Class<'a> {
    let start = name_span(&tree.members[0]);
    let is_main = |member: &Member| matches!(member, Member::Method(it) if it.name.text == "main");
    if !tree.members.iter().any(is_main) {
        let loose = tree.members.iter().find(|member| !matches!(member, Member::Class(_)));
        let line = file.line(loose.map_or(start, name_span));
        let help = format!("line {line} stands outside any class, which makes the file compact");
        cx.report(Diagnostic::new(start, "a compact source file needs a `main`").with_help(help));
    } else if let Some(package) = tree.package.first() {
        cx.error(package.span, "a compact source file cannot declare a package");
    }
    for member in tree.members {
        if let Member::Initializer { body, .. } = member {
            cx.error(body.span, "an initializer must stand inside a class");
        }
    }
    let stem = file.name().strip_suffix(".java").unwrap_or(file.name());
    let text =
        stem.replace(|character: char| !character.is_alphanumeric() && character != '$', "_");
    let name = Ident { text: cx.arena.alloc_str(&text), span: start };
    let span = Span::new(file.start, file.start + file.text.len() as u32);
    let body = ast::ClassBody { members: tree.members, span };
    cx.alloc(ast::Class { modifiers: Modifiers::FINAL, ..ast::Class::new(name, body) })
}

fn name_span(member: &Member) -> Span {
    match member {
        Member::Fields(fields) => fields[0].name.span,
        Member::Method(method) => method.name.span,
        Member::Initializer { body, .. } => body.span,
        Member::Class(class) => class.name.span,
    }
}

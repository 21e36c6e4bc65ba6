//! Finds classes by name, and makes symbols of declarations and of class files.
//!
//! Entering a class records only its name. Its supertypes and its members are resolved when
//! something first asks for them, so order does not matter and unused declarations cost little.

mod enter;
mod files;
mod header;
mod imports;
mod lookup;
mod members;
mod missing;
mod stored;
mod types;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use demi_syntax::{SourceFile, ast};
pub use enter::{enter_anonymous_class, enter_local_class, member_classes};
pub use files::{decode, enter_sources, next_class, parse};
use hashbrown::HashMap;
pub use header::complete_header;
pub use imports::static_imports;
pub use lookup::{find_in_package, find_member_class, find_type};
pub use members::complete_members;
pub use missing::{closest, explain_missing_class, explain_missing_import};
pub use stored::declarations;
pub use types::{check_bounds, intersection, resolve_type};

use crate::model::{Class, Context, Scope};
use crate::{ClassPath, Options};

pub struct State<'a> {
    class_path: &'a dyn ClassPath,
    options: Options,
    /// Every binary name that was entered or looked for.
    classes: RefCell<HashMap<&'a str, Option<&'a Class<'a>>>>,
    /// What a simple name means at the top level of the file that starts at an offset.
    imported: RefCell<HashMap<(u32, &'a str), &'a Class<'a>>>,
    /// How many local classes of each name, anonymous ones included, a class holds so far.
    local_counts: RefCell<HashMap<(&'a Class<'a>, &'a str), u32>>,
    /// Where other sources are looked for.
    folders: Cell<Option<files::Folders<'a>>>,
    /// The files that were entered, and whose imports await checking.
    unchecked_files: RefCell<Vec<Scope<'a>>>,
    unchecked_classes: RefCell<VecDeque<&'a Class<'a>>>,
    unchecked_bounds: RefCell<Vec<types::Instantiation<'a>>>,
    /// How many headers are being completed, each for the sake of the one before.
    open_headers: Cell<usize>,
}

/// A source file's package and imports.
pub struct Unit<'a> {
    file: &'a SourceFile<'a>,
    package: &'a str,
    imports: &'a [ast::Import<'a>],
    is_compact: bool,
}

/// What completing a class needs, beside its source.
pub struct Origin<'a> {
    /// The simple names of the member classes, sorted.
    member_names: &'a [&'a str],
    /// Empty for a class from source.
    stored: stored::Parts<'a>,
}

impl<'a> State<'a> {
    pub fn new(class_path: &'a dyn ClassPath, options: Options) -> Self {
        Self {
            class_path,
            options,
            classes: <_>::default(),
            imported: <_>::default(),
            local_counts: <_>::default(),
            folders: <_>::default(),
            unchecked_files: <_>::default(),
            unchecked_classes: <_>::default(),
            unchecked_bounds: <_>::default(),
            open_headers: <_>::default(),
        }
    }
}

/// Looks among the sources entered so far, then on the class path, and then for another source.
pub fn find_class<'a>(cx: &Context<'a>, binary_name: &str) -> Option<&'a Class<'a>> {
    let classes = &cx.resolver.classes;
    if let Some(&known) = classes.borrow().get(binary_name) {
        return known;
    }
    let binary_name = &*cx.arena.alloc_str(binary_name);
    let compiled = stored::load(cx, binary_name);
    classes.borrow_mut().insert(binary_name, compiled);
    compiled.or_else(|| {
        files::enter_source_of(cx, binary_name);
        classes.borrow()[binary_name]
    })
}

fn qualified(package: &str, name: &str) -> String {
    if package.is_empty() { name.to_owned() } else { [package, ".", name].concat() }
}

fn dotted(path: &[ast::Ident]) -> String {
    path.iter().map(|part| part.text).collect::<Vec<_>>().join(".")
}

/// The package and the rest of a binary name.
fn split_package(binary_name: &str) -> (&str, &str) {
    binary_name.rsplit_once('.').unwrap_or(("", binary_name))
}

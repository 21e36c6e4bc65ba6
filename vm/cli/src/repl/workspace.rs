//! The declarations that are in force, each compiled as a unit that will get a loader of its own.
//!
//! A change recompiles the units that mention or use what changed. One keeps its loader, and so
//! its statics, if its bytes come out the same and everything that it uses has kept its own.
//! A workspace is cheap to clone, so a change is tried on a copy.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use demi_compiler::{CompiledClass, Errors, Options, Source, Spelling};
use demi_syntax::{Diagnostic, Span, Token};
use demi_vm::ClassPath;
use demi_vm::snippets::{PACKAGE, SnippetId};

use super::snippet::{Import, range, tokenize};
use super::wrapper::Wrapper;

const IMPORTED_PACKAGES: [&str; 7] = [
    "demi",
    "java.io",
    "java.lang.ref",
    "java.nio.file",
    "java.util",
    "java.util.concurrent",
    "java.util.function",
];

#[derive(Clone)]
pub struct Workspace {
    pub units: BTreeMap<Key, Unit>,
    pub imports: Vec<Import>,
    pub options: Options,
    libraries: Rc<ClassPath>,
    next_id: SnippetId,
}

/// A unit replaces any other with the same key. Methods go by their signatures.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Class(String),
    Variable(String),
    Header(String),
    Body(String),
    /// The code that is about to run.
    Action,
}

#[derive(Clone)]
pub struct Unit {
    pub wrapper: Rc<Wrapper>,
    /// What users of the unit rely on: a variable's type, a method's header, a class's keyword.
    pub shape: Rc<Spelling>,
    pub state: State,
    /// Every identifier in the wrapper.
    mentions: Rc<BTreeSet<String>>,
}

#[derive(Clone)]
pub enum State {
    /// To be compiled.
    New,
    Ready(Rc<Code>),
    /// It has these errors, until some other declaration changes.
    Waiting(Rc<[Diagnostic]>),
}

pub struct Code {
    pub id: SnippetId,
    pub classes: Vec<CompiledClass>,
    pub uses: Vec<SnippetId>,
}

impl Key {
    /// The identifier that code uses for it.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Class(name) | Self::Variable(name) => Some(name),
            Self::Header(signature) => signature.split('(').next(),
            Self::Body(_) | Self::Action => None,
        }
    }
}

impl Unit {
    pub fn new(wrapper: Wrapper, shape: Spelling) -> Self {
        let lexemes = tokenize(&wrapper.text).unwrap_or_default().into_iter();
        let identifiers = lexemes.filter(|lexeme| lexeme.token == Token::Identifier);
        let mentions = Rc::new(identifiers.map(|it| wrapper.text[range(it.span)].into()).collect());
        Self { wrapper: wrapper.into(), shape: shape.into(), state: State::New, mentions }
    }

    pub fn code(&self) -> Option<&Rc<Code>> {
        if let State::Ready(code) = &self.state { Some(code) } else { None }
    }

    pub fn errors(&self) -> &[Diagnostic] {
        if let State::Waiting(errors) = &self.state { errors } else { &[] }
    }

    pub fn binary_name(&self) -> String {
        format!("{PACKAGE}.{}", self.wrapper.class)
    }

    /// Whether the class of this binary name is the unit's, or is nested in it.
    fn declares(&self, class: &str) -> bool {
        let rest = in_package(class).and_then(|name| name.strip_prefix(&self.wrapper.class));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('$'))
    }

    /// Stack traces show the last part.
    fn path(&self) -> String {
        format!("{}/#{}", self.wrapper.class, self.wrapper.snippet.number)
    }
}

impl Workspace {
    pub fn new(libraries: ClassPath, options: Options) -> Self {
        Self {
            units: BTreeMap::new(),
            imports: default_imports(),
            options: Options { find_sources: false, encoding: None, ..options },
            libraries: libraries.into(),
            next_id: SnippetId::default(),
        }
    }

    pub fn clear(&mut self) {
        (self.units, self.imports) = (BTreeMap::new(), default_imports());
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.units.keys().filter_map(Key::name).collect::<BTreeSet<_>>().into_iter()
    }

    pub fn loaders(&self) -> BTreeSet<SnippetId> {
        self.units.values().filter_map(|unit| Some(unit.code()?.id)).collect()
    }

    /// Adds an import, in place of any other of the same class name.
    pub fn import(&mut self, import: &Import) {
        let is_class = |it: &Import| it.name.is_some() && !it.text.starts_with("static ");
        self.imports.retain(|old| old != import && !(is_class(old) && old.name == import.name));
        self.imports.push(import.clone());
        for unit in self.units.values_mut().filter(|unit| unit.code().is_none()) {
            unit.state = State::New;
        }
    }

    /// The type of the local that `action` declares.
    pub fn type_of_local(&self, action: Wrapper) -> Result<Spelling, Vec<Diagnostic>> {
        let unit = Unit::new(action, Spelling::default());
        let visible = Visible { workspace: self, recompiled: &BTreeSet::new() };
        demi_compiler::type_of_local(&visible.source(&unit), &visible, self.options)
            .map_err(|errors| visible.errors_of(&unit, &errors))
    }

    /// Compiles the new units, and all that they or the loss of the name `dropped` could affect.
    pub fn rebuild(&mut self, dropped: Option<&str>) {
        let mut recompiled = self.affected(dropped);
        let classes = self.compile_those_that_can(&mut recompiled);
        let classes_of = |unit: &Unit| {
            Vec::from_iter(classes.iter().filter(|class| unit.declares(&class.name)).cloned())
        };

        let mut replaced = BTreeMap::new();
        loop {
            let loaders = self.loaders();
            let is_current = |unit: &Unit, code: &Code| {
                code.uses.iter().all(|id| loaders.contains(id)) && code.classes == classes_of(unit)
            };
            let before = replaced.len();
            for key in &recompiled {
                let unit = &self.units[key];
                if !replaced.contains_key(key)
                    && !unit.code().is_some_and(|it| is_current(unit, it))
                {
                    self.set_state(key, State::New);
                    replaced.insert(key.clone(), self.next_id);
                    self.next_id.0 += 1;
                }
            }
            if replaced.len() == before {
                break;
            }
        }

        for (key, &id) in &replaced {
            let classes = classes_of(&self.units[key]);
            let used = self.used_by(key, &classes);
            let id_of = |(key, unit): (&Key, &Unit)| {
                replaced.get(key).copied().or(unit.code().map(|it| it.id))
            };
            let code = Code { id, uses: used.filter_map(id_of).collect(), classes };
            self.set_state(key, State::Ready(code.into()));
        }
    }

    fn affected(&self, dropped: Option<&str>) -> BTreeSet<Key> {
        let (mut affected, mut untouched) = (BTreeSet::new(), self.loaders());
        let mut names = BTreeSet::from_iter(dropped);
        loop {
            let before = affected.len();
            for (key, unit) in &self.units {
                let is_hit = || {
                    matches!(unit.state, State::New)
                        || unit.mentions.iter().any(|name| names.contains(name.as_str()))
                        || unit
                            .code()
                            .is_some_and(|it| it.uses.iter().any(|id| !untouched.contains(id)))
                };
                if !affected.contains(key) && is_hit() {
                    affected.insert(key.clone());
                    names.extend(key.name().into_iter().chain([unit.wrapper.class.as_str()]));
                    unit.code().into_iter().for_each(|code| _ = untouched.remove(&code.id));
                }
            }
            if affected.len() == before {
                return affected;
            }
        }
    }

    /// Those that have errors leave `recompiled` to wait, which may give errors to others in turn.
    fn compile_those_that_can(&mut self, recompiled: &mut BTreeSet<Key>) -> Vec<CompiledClass> {
        while !recompiled.is_empty() {
            let visible = Visible { workspace: self, recompiled };
            let units = || recompiled.iter().map(|key| (key, &self.units[key]));
            let sources = Vec::from_iter(units().map(|(_, unit)| visible.source(unit)));
            let errors = match demi_compiler::compile(&sources, &visible, self.options) {
                Ok(program) => return program.classes,
                Err(errors) => errors,
            };
            let mut failed = Vec::from_iter(
                units().map(|(key, unit)| (key.clone(), visible.errors_of(unit, &errors))),
            );
            failed.retain(|(_, errors)| !errors.is_empty());
            for (key, errors) in failed {
                self.set_state(&key, State::Waiting(errors.into()));
                recompiled.remove(&key);
            }
        }
        Vec::new()
    }

    /// The other units whose classes a unit names: in descriptors, or only in type arguments.
    fn used_by(
        &self,
        user: &Key,
        classes: &[CompiledClass],
    ) -> impl Iterator<Item = (&Key, &Unit)> {
        let marker = format!("L{PACKAGE}.");
        let mut named = BTreeSet::new();
        for text in classes.iter().map(|class| String::from_utf8_lossy(&class.bytes)) {
            let starts = text.match_indices(&marker).map(|(start, _)| &text[start + 1..]);
            named.extend(starts.filter_map(|rest| Some(rest.split_once(';')?.0.to_owned())));
        }
        let mentions = &self.units[user].mentions;
        self.units.iter().filter(move |&(key, unit)| {
            let is_mentioned = matches!(key, Key::Class(name) if mentions.contains(name));
            key != user && (is_mentioned || named.iter().any(|class| unit.declares(class)))
        })
    }

    /// The variable of this name, and the headers of the methods.
    fn members_named(&self, name: &str) -> impl Iterator<Item = (&Key, &Unit)> {
        // Their signatures start with `name(`, and `)` is the next character after `(`.
        let headers = Key::Header(format!("{name}("))..Key::Header(format!("{name})"));
        let variable = self.units.get_key_value(&Key::Variable(name.into()));
        variable.into_iter().chain(self.units.range(headers))
    }

    fn set_state(&mut self, key: &Key, state: State) {
        self.units.get_mut(key).expect("rebuilding removes no unit").state = state;
    }
}

/// What one compilation can see: the units that are ready, and the sources of those in it.
struct Visible<'a> {
    workspace: &'a Workspace,
    recompiled: &'a BTreeSet<Key>,
}

impl Visible<'_> {
    fn source(&self, unit: &Unit) -> Source {
        Source::new(unit.path(), self.prelude(unit) + &unit.wrapper.text)
    }

    /// What goes before a wrapper, on its first line.
    fn prelude(&self, user: &Unit) -> String {
        let Workspace { imports, units, .. } = self.workspace;
        let mut prelude = format!("package {PACKAGE}; ");
        // A declaration wins over an import of its name.
        let is_declared = |name: &String| units.contains_key(&Key::Class(name.clone()));
        for import in imports.iter().filter(|import| !import.name.as_ref().is_some_and(is_declared))
        {
            prelude += &format!("import {}; ", import.text);
        }
        for name in user.mentions.iter() {
            for (key, unit) in self.workspace.members_named(name) {
                if unit.code().is_some() || self.recompiled.contains(key) {
                    prelude += &format!("import static {}.{name}; ", unit.binary_name());
                }
            }
        }
        prelude
    }

    fn errors_of(&self, unit: &Unit, errors: &Errors) -> Vec<Diagnostic> {
        if errors.by_source.is_empty() {
            // The compiler itself has failed, which no source is more to blame for than another.
            return vec![Diagnostic::new(Span::default(), errors.to_string())];
        }
        let (path, offset) = (unit.path(), self.prelude(unit).len());
        let own = errors.by_source.iter().filter(|(source, _)| *source == path);
        own.map(|(_, error)| unit.wrapper.in_snippet(error, offset)).collect()
    }
}

impl demi_compiler::ClassPath for Visible<'_> {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        if in_package(name).is_none() {
            return demi_compiler::ClassPath::class_file(&*self.workspace.libraries, name);
        }
        let mut units = self.workspace.units.iter();
        let (_, unit) =
            units.find(|(key, unit)| unit.declares(name) && !self.recompiled.contains(key))?;
        Some(unit.code()?.classes.iter().find(|class| class.name == name)?.bytes.as_slice().into())
    }
}

fn in_package(class: &str) -> Option<&str> {
    class.strip_prefix(PACKAGE)?.strip_prefix('.')
}

fn default_imports() -> Vec<Import> {
    IMPORTED_PACKAGES.map(|package| Import { text: format!("{package}.*"), name: None }).into()
}

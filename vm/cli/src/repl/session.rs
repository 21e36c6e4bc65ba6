//! Runs snippets in the VM. Each is tried on a copy of the workspace, which takes the place of the
//! real one only if all goes well.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use demi_compiler::{Source, Spelling};
use demi_syntax::{Diagnostic, Span};
use demi_vm::snippets::{Echo, Stop};
use demi_vm::{Console, Vm};

use super::feedback::missing_name;
use super::snippet::{self, Kind, Method, Snippet, Start, Variable};
use super::workspace::{Key, Unit, Workspace};
use super::wrapper::Wrapper;

pub struct Session {
    pub vm: Vm,
    pub console: Console,
    pub interruption: Arc<AtomicBool>,
    pub workspace: Workspace,
    /// The lines of a snippet that has yet to end.
    pub unfinished: String,
    /// The snippets that have succeeded and still matter, each with what it declares.
    pub active: Vec<(Rc<Snippet>, Vec<Key>)>,
    /// The last code of the user's to be compiled.
    pub latest: Option<Unit>,
    /// How many files are being read, one inside another.
    pub open_files: usize,
    snippets: usize,
}

/// Why the rest of some input is not run.
pub enum Halt {
    Interrupted,
    Exit(i32),
}

/// Why a snippet or a command did nothing, or not everything.
pub enum Problem {
    /// With spans in the snippet.
    Errors(Vec<Diagnostic>),
    Stop(Stop),
    Misuse(String),
}

impl From<Vec<Diagnostic>> for Problem {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Self::Errors(errors)
    }
}

impl From<Stop> for Problem {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl Session {
    pub fn new(mut vm: Vm, console: Console, workspace: Workspace) -> Self {
        Self {
            interruption: vm.interruption_flag(),
            vm,
            console,
            workspace,
            unfinished: String::new(),
            active: Vec::new(),
            latest: None,
            open_files: 0,
            snippets: 0,
        }
    }

    /// Takes lines of input, and runs whatever they complete.
    pub fn feed(&mut self, text: &str) -> Result<(), Halt> {
        self.interruption.store(false, Ordering::Relaxed);
        text.lines().flat_map(|line| line.split('\r')).try_for_each(|line| self.feed_line(line))
    }

    pub fn feed_file(&mut self, file: &Source) -> Result<(), Halt> {
        self.open_files += 1;
        let outcome =
            self.feed(String::from_utf8_lossy(&file.bytes).trim_start_matches('\u{FEFF}'));
        self.open_files -= 1;
        self.end_input();
        outcome
    }

    pub fn end_input(&mut self) {
        let text = std::mem::take(&mut self.unfinished);
        if !text.is_empty() {
            let end = text.trim_end().len() as u32;
            let error =
                Diagnostic::new(Span::new(end, end), "the input ends before this snippet does");
            self.show_errors(&text, &[error]);
        }
    }

    fn feed_line(&mut self, line: &str) -> Result<(), Halt> {
        let command = line.trim().strip_prefix('/').filter(|it| !it.starts_with(['/', '*']));
        if let Some(command) = command.filter(|_| self.unfinished.is_empty()) {
            return self.command(command).or_else(|problem| self.report("", problem));
        }
        let input = std::mem::take(&mut self.unfinished) + line + "\n";
        let mut input = input.as_str();
        loop {
            match snippet::first_of(input) {
                Start::Nothing => {}
                Start::Unfinished => self.unfinished = input.into(),
                Start::Invalid(error) => self.show_errors(input, &[error]),
                Start::Snippet { text, kind, rest } => {
                    let snippet = Rc::new(Snippet { text, kind, number: self.snippets + 1 });
                    let outcome = self.evaluate(&snippet);
                    if !matches!(outcome, Err(Problem::Errors(_))) {
                        self.snippets = snippet.number;
                    }
                    outcome.or_else(|problem| self.report(&snippet.text, problem))?;
                    input = rest;
                    continue;
                }
            }
            return Ok(());
        }
    }

    fn evaluate(&mut self, snippet: &Rc<Snippet>) -> Result<(), Problem> {
        match &snippet.kind {
            Kind::Import(import) => {
                let mut trial = self.workspace.clone();
                trial.imports.retain(|old| old.name.is_none() || old.name != import.name);
                trial.units.insert(Key::Action, action(Wrapper::import(snippet)));
                trial.rebuild(None);
                check(&trial.units[&Key::Action])?;
                let mut next = self.workspace.clone();
                next.import(import);
                next.rebuild(import.name.as_deref());
                self.adopt(next, Some((snippet, None)))
            }
            Kind::Variables(variables) => (0..)
                .zip(variables)
                .try_for_each(|(index, variable)| self.declare_variable(snippet, index, variable)),
            Kind::Method(method) => self.declare_method(snippet, method),
            Kind::Class { keyword, name, start } => {
                let (key, mut next) = (Key::Class(name.clone()), self.workspace.clone());
                let shape = Spelling { short: keyword.to_string(), ..Spelling::default() };
                next.units
                    .insert(key.clone(), Unit::new(Wrapper::class(snippet, name, *start), shape));
                self.declare(next, snippet, key)
            }
            Kind::Expression { subject, is_statement } => {
                self.evaluate_expression(snippet, subject.as_deref(), *is_statement)
            }
            Kind::Statement => self.execute(snippet),
        }
    }

    fn execute(&mut self, snippet: &Rc<Snippet>) -> Result<(), Problem> {
        let whole = Wrapper::action(snippet, |code| code.quote(0..snippet.text.len()));
        let next = self.run(self.workspace.clone(), whole)?;
        self.adopt(next, Some((snippet, None)))
    }

    /// Unless it is just a variable, or has no value, its value goes into a new variable.
    fn evaluate_expression(
        &mut self,
        snippet: &Rc<Snippet>,
        subject: Option<&str>,
        is_statement: bool,
    ) -> Result<(), Problem> {
        let is_ready = |name: &&str| self.variable(name).is_some();
        if let Some(name) = subject.filter(is_ready) {
            if is_statement {
                self.execute(snippet)?;
            }
            return self.echo(name);
        }
        let name = format!("${}", snippet.number);
        let local = |ty: &str, code: Wrapper| {
            code.write(&format!("{ty} {name}$ = (")).quote(0..snippet.text.len() - 1).write(");")
        };
        let type_as =
            |ty| self.workspace.type_of_local(Wrapper::action(snippet, |code| local(ty, code)));
        // What `var` refuses has no value, or is `null`, or has an error that shows again.
        let (written, ty) = match type_as("var") {
            Ok(ty) => ("var", ty),
            Err(_) if is_statement => return self.execute(snippet),
            Err(_) => ("Object", type_as("Object")?),
        };
        self.assign_new(snippet, 0, &name, ty, |code| local(written, code))
    }

    fn declare_variable(
        &mut self,
        snippet: &Rc<Snippet>,
        index: usize,
        variable: &Variable,
    ) -> Result<(), Problem> {
        // With a written type, the value may use the variable itself, as a recursive lambda does.
        let is_inferred = snippet.text[variable.ty.clone()].trim_end() == "var";
        let ty = self
            .workspace
            .type_of_local(Wrapper::action(snippet, |code| code.local(variable, is_inferred)))?;
        let name = &variable.name;
        let default = format!("var {name}$ = {};", zero(&ty.qualified));
        self.assign_new(snippet, index, name, ty, |code| match variable.initializer.is_empty() {
            true => code.write(&default),
            false => code.local(variable, true),
        })
    }

    /// Makes a variable, unless there is one of that type, and gives it the value of the local `name$`.
    fn assign_new(
        &mut self,
        snippet: &Rc<Snippet>,
        index: usize,
        name: &str,
        ty: Spelling,
        local: impl FnOnce(Wrapper) -> Wrapper,
    ) -> Result<(), Problem> {
        let (key, mut next) = (Key::Variable(name.into()), self.workspace.clone());
        if self.variable(name).is_none_or(|old| *old.shape != ty) {
            let holder = Wrapper::holder(snippet, index, &ty.qualified, name);
            next.units.insert(key.clone(), Unit::new(holder, ty));
        }
        let assignment =
            Wrapper::action(snippet, |code| local(code).write(&format!(" {name} = {name}$;")));
        let next = self.run(next, assignment)?;
        let updates = self.updates(&next, Some(&key));
        self.commit(next, Some((snippet, Some(key))))?;
        self.echo(name)?;
        self.say(&updates);
        Ok(())
    }

    fn declare_method(&mut self, snippet: &Rc<Snippet>, method: &Method) -> Result<(), Problem> {
        let mut next = self.workspace.clone();
        let (key, shape) = (Key::Header(method.signature.clone()), shape_of(snippet, method));
        let is_same = |old: &Unit| old.shape.qualified == shape.qualified && old.code().is_some();
        if !next.units.get(&key).is_some_and(is_same) {
            let header = Wrapper::header(snippet, method, next.options.enable_preview);
            next.units.insert(key.clone(), Unit::new(header, shape.clone()));
        }
        let body = Wrapper::body(snippet, method, &next.units[&key].wrapper.class);
        let key = Key::Body(method.signature.clone());
        next.units.insert(key.clone(), Unit::new(body, shape));
        self.declare(next, snippet, key)
    }

    /// Accepts the new class or method `key`, even if it uses names that are yet to be declared.
    fn declare(
        &mut self,
        mut next: Workspace,
        snippet: &Rc<Snippet>,
        key: Key,
    ) -> Result<(), Problem> {
        next.rebuild(None);
        let mistakes = next.errors_of(&key).iter().filter(|error| missing_name(error).is_none());
        let mistakes = Vec::from_iter(mistakes.cloned());
        if !mistakes.is_empty() {
            return Err(mistakes.into());
        }
        self.latest = Some(next.units[&key].clone());
        let news = self.announcement(&next, &key) + &self.updates(&next, Some(&key));
        self.load(&next)?;
        self.commit(next, Some((snippet, Some(key))))?;
        self.say(&news);
        Ok(())
    }

    /// Compiles `next` with `code`, loads it, and runs the code. If that fails, nothing stays loaded.
    fn run(&mut self, mut next: Workspace, code: Wrapper) -> Result<Workspace, Problem> {
        next.units.insert(Key::Action, action(code));
        next.rebuild(None);
        check(&next.units[&Key::Action])?;
        self.load(&next)?;
        let unit = next.units.remove(&Key::Action).expect("it was just put there");
        let outcome = self.enter(&unit, Echo::Nothing);
        unit.code().into_iter().try_for_each(|code| self.vm.drop_snippet(code.id))?;
        self.latest = Some(unit);
        if outcome.is_err() {
            self.unload(&next)?;
        }
        Ok(outcome.map(|_| next)?)
    }

    /// Makes `next` the workspace, and says what that does to the other declarations.
    pub fn adopt(&mut self, next: Workspace, cause: Cause) -> Result<(), Problem> {
        let updates = self.updates(&next, None);
        self.load(&next)?;
        self.commit(next, cause)?;
        self.say(&updates);
        Ok(())
    }

    /// Gives a loader to each unit that is new in `next`.
    fn load(&mut self, next: &Workspace) -> Result<(), Stop> {
        let loaded = self.workspace.loaders();
        let mut fresh =
            next.units.values().filter_map(Unit::code).filter(|it| !loaded.contains(&it.id));
        let outcome = fresh.try_for_each(|it| self.vm.define_snippet(it.id, &it.classes, &it.uses));
        outcome.or_else(|stop| self.unload(next).and(Err(stop)))
    }

    /// Drops the loaders of `other` that the workspace does not have.
    fn unload(&mut self, other: &Workspace) -> Result<(), Stop> {
        let kept = self.workspace.loaders();
        other.loaders().difference(&kept).try_for_each(|&id| self.vm.drop_snippet(id))
    }

    /// Makes `next`, which is loaded, the workspace, and puts each method's body behind its header.
    fn commit(&mut self, next: Workspace, cause: Cause) -> Result<(), Stop> {
        let old = std::mem::replace(&mut self.workspace, next);
        if let Some((snippet, key)) = cause {
            self.record(snippet, key);
        }
        let id_of = |unit: &Unit| unit.code().map(|code| code.id);
        let units = &self.workspace.units;
        let entries = Vec::from_iter(units.iter().filter_map(|(key, unit)| {
            let Key::Body(signature) = key else { return None };
            (id_of(unit) != old.units.get(key).and_then(id_of)).then(|| match unit.code() {
                Some(_) => unit.clone(),
                None => units[&Key::Header(signature.clone())].clone(),
            })
        }));
        // Too late to stop now: the entries that follow are only a few instructions each.
        self.interruption.store(false, Ordering::Relaxed);
        for unit in &entries {
            self.enter(unit, Echo::Nothing)?;
        }
        self.unload(&old)
    }

    fn record(&mut self, snippet: &Rc<Snippet>, key: Option<Key>) {
        key.iter().for_each(|key| self.retire(key));
        if self.active.last().is_none_or(|(last, _)| !Rc::ptr_eq(last, snippet)) {
            self.active.push((snippet.clone(), Vec::new()));
        }
        self.active.last_mut().into_iter().for_each(|(_, keys)| keys.extend(key.clone()));
        self.snippets = snippet.number;
    }

    /// Forgets the snippet that declared `key`, unless it declares something else too.
    pub fn retire(&mut self, key: &Key) {
        self.active.retain_mut(|(_, keys)| {
            keys.extract_if(.., |it| it == key).count() == 0 || !keys.is_empty()
        });
    }

    fn echo(&mut self, name: &str) -> Result<(), Problem> {
        let unit = self.workspace.units[&Key::Variable(name.into())].clone();
        let value = self.enter(&unit, Echo::Value)?;
        self.print(&format!("{name} ==> {value}\n"));
        Ok(())
    }

    /// Calls the entry of a unit, if it is ready.
    pub fn enter(&mut self, unit: &Unit, echo: Echo) -> Result<String, Stop> {
        let Some(code) = unit.code() else { return Ok("(not ready)".into()) };
        self.vm.run_snippet(code.id, &unit.binary_name(), echo)
    }

    fn variable(&self, name: &str) -> Option<&Unit> {
        self.workspace.units.get(&Key::Variable(name.into())).filter(|unit| unit.code().is_some())
    }
}

/// The snippet that makes a change, and what it declares.
type Cause<'a> = Option<(&'a Rc<Snippet>, Option<Key>)>;

fn action(code: Wrapper) -> Unit {
    Unit::new(code, Spelling::default())
}

fn check(unit: &Unit) -> Result<(), Problem> {
    if unit.code().is_some() { Ok(()) } else { Err(unit.errors().to_vec().into()) }
}

/// The method's header as written, and without its layout and the names of its parameters.
fn shape_of(snippet: &Snippet, method: &Method) -> Spelling {
    let lexemes = snippet::tokenize(&snippet.text).unwrap_or_default();
    let tokens = lexemes.iter().map(|lexeme| snippet::range(lexeme.span));
    let tokens =
        tokens.filter(|it| method.header.contains(&it.start) && !method.parameters.contains(it));
    let words = Vec::from_iter(snippet.text[method.header.clone()].split_whitespace());
    Spelling {
        short: words.join(" "),
        qualified: Vec::from_iter(tokens.map(|it| &snippet.text[it])).join(" "),
    }
}

/// The value that a variable of this type starts with.
fn zero(ty: &str) -> String {
    match ty {
        "boolean" => "false".into(),
        "byte" | "short" | "char" | "int" | "long" | "float" | "double" => format!("({ty}) 0"),
        _ => format!("({ty}) null"),
    }
}

//! The lines that start with `/`.

use demi_heap::SpaceUsage;
use demi_vm::snippets::{ENTRY, Echo, Stop};

use super::session::{Halt, Problem, Session};
use super::workspace::{Key, Unit};
use crate::compile::read_source;
use crate::show::class_listings;
use crate::workbench::{Bytes, counted};

/// How deep files may open files. Only one that opens itself goes deeper.
const MOST_OPEN_FILES: usize = 20;

/// A command takes the rest of its line.
type Command = fn(&mut Session, &str) -> Result<(), Problem>;

const COMMANDS: &[(&str, &str, &str, Command)] = &[
    ("/list", "", "the snippets that are in force", list),
    ("/vars", "", "the variables, with their values", variables),
    ("/methods", "", "the methods", methods),
    ("/types", "", "the classes, interfaces, enums and records", types),
    ("/imports", "", "the imports", imports),
    ("/bytecode", "[NAME]", "the code of a method or class, or else of the last snippet", bytecode),
    ("/heap", "", "the spaces, the loaders, and where each variable's object is", heap),
    ("/gc", "", "collect fully, which unloads replaced snippets, and show the heap", collect),
    ("/drop", "NAME", "forget a variable, method or class", drop),
    ("/reset", "", "forget everything", reset),
    ("/open", "FILE", "read a file as if it were typed", open),
    ("/save", "FILE", "write the snippets that are in force to a file", save),
    ("/help", "", "this list", help),
    ("/exit", "[STATUS]", "leave; so does Ctrl-D", exit),
];

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    COMMANDS.iter().map(|command| command.0)
}

impl Session {
    /// Any start of a command's name will do, if no other has it.
    pub fn command(&mut self, line: &str) -> Result<(), Problem> {
        let (typed, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let typed = if typed == "?" { "help" } else { typed };
        match Vec::from_iter(COMMANDS.iter().filter(|it| it.0[1..].starts_with(typed)))[..] {
            [(name, "", ..)] if !argument.is_empty() => misuse(format!("{name} takes no argument")),
            [(name, wanted @ ("NAME" | "FILE"), ..)] if argument.is_empty() => {
                misuse(format!("usage: {name} {wanted}"))
            }
            [(.., command)] => command(self, argument.trim()),
            [] => misuse(format!("there is no command /{typed}; /help lists them")),
            ref several => {
                let names = Vec::from_iter(several.iter().map(|it| it.0));
                misuse(format!("/{typed} could be {}", names.join(", ")))
            }
        }
    }

    /// The units that `is_wanted`, in the order of their declaration.
    fn declared(&self, is_wanted: impl Fn(&Key) -> bool) -> Vec<(Key, Unit)> {
        let keys = self.active.iter().flat_map(|(_, keys)| keys).filter(|key| is_wanted(key));
        keys.map(|key| (key.clone(), self.workspace.units[key].clone())).collect()
    }

    /// A variable, a class, a method's signature, or all the methods of one name.
    fn named(&self, name: &str) -> Result<Vec<(Key, Unit)>, Problem> {
        let found = self.declared(|key| match key {
            Key::Body(signature) => {
                *signature == name.replace(' ', "") || signature.starts_with(&format!("{name}("))
            }
            _ => key.name() == Some(name),
        });
        if found.is_empty() { misuse(format!("nothing is called `{name}`")) } else { Ok(found) }
    }
}

fn list(session: &mut Session, _: &str) -> Result<(), Problem> {
    for (snippet, _) in &session.active {
        session.print(&format!(
            "{:>4} : {}\n",
            snippet.number,
            snippet.text.replace('\n', "\n       ")
        ));
    }
    Ok(())
}

fn variables(session: &mut Session, _: &str) -> Result<(), Problem> {
    for (key, unit) in session.declared(|key| matches!(key, Key::Variable(_))) {
        let value = session.enter(&unit, Echo::Value)?;
        session.say(&format!(
            "  {} {} = {value}",
            unit.shape.short,
            key.name().unwrap_or_default()
        ));
    }
    Ok(())
}

fn methods(session: &mut Session, _: &str) -> Result<(), Problem> {
    for (key, unit) in session.declared(|key| matches!(key, Key::Body(_))) {
        session.say(&format!("  {}{}", unit.shape.short, session.workspace.caveat(&key)));
    }
    Ok(())
}

fn types(session: &mut Session, _: &str) -> Result<(), Problem> {
    for (key, _) in session.declared(|key| matches!(key, Key::Class(_))) {
        session.say(&format!("  {}", session.workspace.status(&key)));
    }
    Ok(())
}

fn imports(session: &mut Session, _: &str) -> Result<(), Problem> {
    session.workspace.imports.iter().for_each(|it| session.say(&format!("  import {}", it.text)));
    Ok(())
}

fn bytecode(session: &mut Session, name: &str) -> Result<(), Problem> {
    let units = match name {
        "" => Vec::from_iter(session.latest.clone()),
        _ => session.named(name)?.into_iter().map(|(_, unit)| unit).collect(),
    };
    let mut listings = Vec::new();
    for unit in &units {
        let lines = Vec::from_iter(unit.wrapper.snippet.text.lines());
        for class in unit.code().into_iter().flat_map(|code| &code.classes) {
            let is_wrapper =
                class.name == unit.binary_name() && unit.wrapper.class.starts_with('$');
            let is_scaffolding =
                |method: &str| method == "<init>" || (method == ENTRY && !unit.wrapper.is_action());
            let shown =
                class_listings(&class.bytes, &lines, |it| !(is_wrapper && is_scaffolding(it)));
            listings.extend(shown.map_err(|error| Problem::Misuse(error.to_string()))?);
        }
    }
    if listings.is_empty() {
        return misuse("there is no code to show".into());
    }
    session.print(&listings.join("\n"));
    Ok(())
}

fn heap(session: &mut Session, _: &str) -> Result<(), Problem> {
    let memory = session.vm.memory();
    let (heap, metaspace) = (memory.heap, memory.metaspace);
    for (name, space) in [("Eden", heap.eden), ("Survivor", heap.from), ("Tenured", heap.tenured)] {
        let SpaceUsage { used, capacity, .. } = space;
        session.say(&format!("{name:<10}{:>9} of {}", Bytes(used), Bytes(capacity)));
    }
    let (used, committed) = (Bytes(metaspace.used()), Bytes(metaspace.committed()));
    session.say(&format!(
        "Metaspace {used:>9} of {committed}, with {}",
        counted(memory.loaders, "loader")
    ));

    for (key, unit) in session.declared(|key| matches!(key, Key::Variable(_))) {
        if unit.shape.qualified.contains(['.', '[']) {
            let place = session.enter(&unit, Echo::Place)?;
            session.say(&format!("  {}: {place}", key.name().unwrap_or_default()));
        }
    }
    Ok(())
}

fn collect(session: &mut Session, _: &str) -> Result<(), Problem> {
    let before = session.vm.memory().loaders;
    session.vm.collect_garbage()?;
    let unloaded = before.saturating_sub(session.vm.memory().loaders);
    session.say(&format!("unloaded {}", counted(unloaded, "loader")));
    heap(session, "")
}

fn drop(session: &mut Session, name: &str) -> Result<(), Problem> {
    for (key, _) in session.named(name)? {
        let mut next = session.workspace.clone();
        let visible = if let Key::Body(signature) = &key {
            Key::Header(signature.clone())
        } else {
            key.clone()
        };
        next.units.retain(|it, _| *it != key && *it != visible);
        next.rebuild(visible.name());
        session.say(&format!("dropped {}", session.workspace.title(&key)));
        session.retire(&key);
        session.adopt(next, None)?;
    }
    Ok(())
}

fn reset(session: &mut Session, _: &str) -> Result<(), Problem> {
    let mut next = session.workspace.clone();
    next.clear();
    (session.active, session.latest) = (Vec::new(), None);
    session.say("Resetting state.");
    session.adopt(next, None)
}

fn open(session: &mut Session, file: &str) -> Result<(), Problem> {
    if session.open_files == MOST_OPEN_FILES {
        session.say(&format!("{file} opens itself"));
        return Err(Stop::Interrupted.into());
    }
    session.feed_file(&read_source(file).map_err(Problem::Misuse)?).map_err(|halt| match halt {
        Halt::Interrupted => Stop::Interrupted.into(),
        Halt::Exit(status) => Stop::Exited(status).into(),
    })
}

fn save(session: &mut Session, file: &str) -> Result<(), Problem> {
    let text =
        String::from_iter(session.active.iter().map(|(snippet, _)| format!("{}\n", snippet.text)));
    std::fs::write(file, text).or_else(|error| misuse(format!("cannot write {file}: {error}")))
}

fn help(session: &mut Session, _: &str) -> Result<(), Problem> {
    session.say("Type an expression, a statement, an import, a variable, a method or a class.");
    session.say("Tab completes a name. Ctrl-C stops running code, or abandons a snippet.");
    for (name, argument, purpose, _) in COMMANDS {
        session.say(&format!("  {:<18}{purpose}", format!("{name} {argument}")));
    }
    Ok(())
}

fn exit(_: &mut Session, status: &str) -> Result<(), Problem> {
    match if status.is_empty() { Ok(0) } else { status.parse() } {
        Ok(status) => Err(Stop::Exited(status).into()),
        Err(_) => misuse(format!("`{status}` is not an exit status")),
    }
}

fn misuse<T>(complaint: String) -> Result<T, Problem> {
    Err(Problem::Misuse(complaint))
}

//! What the user is told, in the words of `jshell` where it has any.

use std::io::{self, IsTerminal};

use bumpalo::Bump;
use demi_syntax::{Diagnostic, Sources};
use demi_vm::console::Stream;
use demi_vm::snippets::{ENTRY, PACKAGE, Stop};

use super::session::{Halt, Problem, Session};
use super::workspace::{Key, Unit, Workspace};
use super::wrapper::HEADER_PREFIX;

const LONGEST_TRACE: usize = 40;

impl Session {
    pub fn print(&self, text: &str) {
        self.console.print(Stream::Out, text);
    }

    /// Prints lines that are the REPL's own, and not the program's.
    pub fn say(&self, text: &str) {
        text.lines().for_each(|line| self.print(&format!("{}\n", format!("|  {line}").trim_end())));
    }

    /// Explains what went wrong with `snippet`, and says whether the input after it should still run.
    pub fn report(&self, snippet: &str, problem: Problem) -> Result<(), Halt> {
        match problem {
            Problem::Errors(errors) => self.show_errors(snippet, &errors),
            Problem::Misuse(complaint) => self.say(&complaint),
            Problem::Stop(Stop::Threw(trace)) => self.say(&format!("Exception {}", tidy(&trace))),
            Problem::Stop(Stop::Exited(status)) => return Err(Halt::Exit(status)),
            Problem::Stop(Stop::Interrupted) => {
                if self.open_files == 0 {
                    // A terminal has just shown `^C`.
                    self.print(if io::stdout().is_terminal() { "\n" } else { "" });
                    self.say("Interrupted");
                }
                return Err(Halt::Interrupted);
            }
        }
        Ok(())
    }

    pub fn show_errors(&self, snippet: &str, errors: &[Diagnostic]) {
        let arena = Bump::new();
        let sources = Sources::new(&arena);
        sources.add("snippet", snippet);
        for error in errors {
            let waiting = missing_name(error).and_then(|name| {
                let key = self.workspace.units.keys().find(|key| key.name() == Some(name))?;
                Some(format!("{} {}", self.workspace.title(key), self.workspace.obstacle(key)?))
            });
            let error = Diagnostic { help: waiting.or(error.help.clone()), ..error.clone() };
            self.say(&error.render(&sources, self.workspace.options.styled));
        }
    }

    /// The line that greets the class or method `key` of `next`.
    pub fn announcement(&self, next: &Workspace, key: &Key) -> String {
        let verb =
            if self.workspace.units.contains_key(key) { self.change(next, key) } else { "created" };
        format!("{verb} {}\n", next.status(key))
    }

    /// A line for each declaration but `cause` that `next` changes in a way that shows.
    pub fn updates(&self, next: &Workspace, cause: Option<&Key>) -> String {
        let line = |(key, unit): (&Key, &Unit)| {
            let [old, new] =
                [self.workspace.units.get(key)?, unit].map(|it| it.code().map(|it| it.id));
            if old == new || Some(key) == cause {
                return None;
            }
            let status = next.status(key);
            Some(match (key, old, new) {
                (Key::Header(_), ..) | (Key::Body(_), Some(_), Some(_)) => return None,
                (Key::Variable(_), _, Some(_)) => {
                    format!("  update replaced {status}, reset to null\n")
                }
                _ => format!("  update {} {status}\n", self.change(next, key)),
            })
        };
        next.units.iter().filter_map(line).collect()
    }

    /// A method is only modified if its callers can stay as they are.
    fn change(&self, next: &Workspace, key: &Key) -> &'static str {
        let Key::Body(signature) = key else { return "replaced" };
        let header =
            |it: &Workspace| Some(it.units.get(&Key::Header(signature.clone()))?.code()?.id);
        if header(&self.workspace) == header(next) { "modified" } else { "replaced" }
    }
}

impl Workspace {
    /// `method f(int)`
    pub fn title(&self, key: &Key) -> String {
        match key {
            Key::Class(name) => format!("{} {name}", self.units[key].shape.short),
            Key::Variable(name) => format!("variable {name}"),
            Key::Header(signature) | Key::Body(signature) => format!("method {signature}"),
            Key::Action => "snippet".into(),
        }
    }

    /// The title, and why the declaration cannot be used, if it cannot.
    pub fn status(&self, key: &Key) -> String {
        self.title(key) + &self.caveat(key)
    }

    pub fn caveat(&self, key: &Key) -> String {
        self.obstacle(key).map(|obstacle| format!(", however, it {obstacle}")).unwrap_or_default()
    }

    fn obstacle(&self, key: &Key) -> Option<String> {
        let errors = self.errors_of(key);
        let mut names = Vec::from_iter(errors.iter().filter_map(missing_name));
        names.sort_unstable();
        names.dedup();
        let condition = match (&names[..], errors) {
            (_, []) => return None,
            ([], [first, ..]) => format!("this error is corrected: {}", first.message),
            ([name], _) => format!("`{name}` is declared"),
            _ => format!("`{}` are declared", names.join("`, `")),
        };
        Some(format!("cannot be used until {condition}"))
    }

    /// While a method's header has errors, those of its body mean nothing.
    pub fn errors_of(&self, key: &Key) -> &[Diagnostic] {
        let header = match key {
            Key::Body(signature) => self.units[&Key::Header(signature.clone())].errors(),
            _ => &[],
        };
        if header.is_empty() { self.units[key].errors() } else { header }
    }
}

/// The name that `error` is about, if declaring it could be the cure.
pub fn missing_name(error: &Diagnostic) -> Option<&str> {
    let (_, quoted) = error.message.strip_prefix("cannot find ")?.split_once('`')?;
    quoted.strip_suffix('`').filter(|name| !name.contains(['`', '.']))
}

/// A stack trace without the wrappers, and with recursion folded.
fn tidy(trace: &str) -> String {
    let lines = Vec::from_iter(
        trace.lines().filter(|it| !it.starts_with("\tat demi.Snippet")).filter_map(tidy_line),
    );
    let mut folded = Vec::from_iter(lines.chunk_by(String::eq).map(|run| match run {
        [line] => line.clone(),
        _ => format!("{}, {} times", run[0], run.len()),
    }));
    if folded.len() > LONGEST_TRACE {
        folded.truncate(LONGEST_TRACE);
        folded.push("      ...".into());
    }
    folded.join("\n")
}

/// `\tat REPL.$B3.f$(#3:1)` becomes `at f (#3:1)`.
fn tidy_line(line: &str) -> Option<String> {
    let Some(detail) = line.strip_prefix('\t') else { return Some(line.into()) };
    let frame = detail.strip_prefix(&format!("at {PACKAGE}.")).and_then(|it| it.split_once('('));
    let Some((method, place)) = frame else { return Some(format!("      {detail}")) };
    let shown = match method.split_once('.') {
        _ if method.starts_with(HEADER_PREFIX) => return None,
        Some((_, ENTRY)) => String::new(),
        Some((_, name)) if method.starts_with('$') => format!("{} ", name.trim_end_matches('$')),
        _ => format!("{method} "),
    };
    Some(format!("      at {shown}({place}"))
}

//! The classes that snippets are compiled as. Their names start with `$`, except for the user's own.
//!
//! ```text
//! int x = 1;       class $V1 { static int x; }                          holder
//!                  class $S1 { static void $run() { int x$ = 1; x = x$; } }   action
//! int f() { .. }   interface $M2 { int f$(); static int f() { return $body[0].f$(); } }   header
//!                  class $B2 implements $M2 { public int f$() { .. } }  body
//! ```
//!
//! Callers know only a method's header. So its body can be replaced, or be missing for a while,
//! without disturbing the classes and the objects that use it.

use std::ops::Range;
use std::rc::Rc;

use demi_syntax::{Diagnostic, Span};
use demi_vm::snippets::{ENTRY, PACKAGE};

use super::snippet::{Method, Snippet, Variable};

pub const HEADER_PREFIX: &str = "$M";
const ACTION_PREFIX: &str = "$S";

/// The source of one top-level class. What it quotes from its snippet stays on the same line.
pub struct Wrapper {
    pub class: String,
    pub text: String,
    pub snippet: Rc<Snippet>,
    /// Where each quotation starts in `text`, and what it is in the snippet.
    quotations: Vec<(usize, Range<usize>)>,
}

impl Wrapper {
    pub fn class(snippet: &Rc<Snippet>, name: &str, start: usize) -> Self {
        Self::new(snippet, name.into()).quote(start..snippet.text.len())
    }

    /// Keeps a variable, which its entry returns.
    pub fn holder(snippet: &Rc<Snippet>, index: usize, ty: &str, name: &str) -> Self {
        let class = format!("$V{}_{index}", snippet.number);
        let text = format!(
            "class {class} {{ static {ty} {name}; static Object {ENTRY}() {{ return {name}; }} }}"
        );
        Self::new(snippet, class).write(&text)
    }

    /// Runs once, the `statements` that are written into it.
    pub fn action(snippet: &Rc<Snippet>, statements: impl FnOnce(Self) -> Self) -> Self {
        let class = format!("{ACTION_PREFIX}{}", snippet.number);
        let start = format!("class {class} {{ static void {ENTRY}() throws Throwable {{ ");
        statements(Self::new(snippet, class).write(&start)).write(" } }")
    }

    /// Does nothing, but has the import checked.
    pub fn import(snippet: &Rc<Snippet>) -> Self {
        let action = Self::action(snippet, |empty| empty);
        Self::new(snippet, action.class).quote(0..snippet.text.len()).write(&action.text)
    }

    /// What callers of `method` are compiled against. Its entry takes the body away.
    pub fn header(snippet: &Rc<Snippet>, method: &Method, has_tail_calls: bool) -> Self {
        let class = format!("{HEADER_PREFIX}{}", snippet.number);
        let name = &snippet.text[method.name.clone()];
        let arguments =
            Vec::from_iter(method.parameters.iter().map(|it| &snippet.text[it.clone()]));
        let verb = match (has_tail_calls, method.is_void) {
            (true, _) => "become",
            (false, true) => "",
            (false, false) => "return",
        };
        let complaint = format!("{} needs something that is not declared yet", method.signature);
        Self::new(snippet, class.clone())
            .write(&format!("interface {class} {{ {class}[] $body = new {class}[1]; "))
            .write(&format!("static void {ENTRY}() {{ $body[0] = null; }} static "))
            .quote(method.header.clone())
            .write(&format!(
                "{{ if ($body[0] == null) throw new IllegalStateException(\"{complaint}\"); "
            ))
            .write(&format!("{verb} $body[0].{name}$({}); }} ", arguments.join(", ")))
            .renamed(method, method.header.end)
            .write("; }")
    }

    /// The code of `method`. Its entry puts it behind `header`.
    pub fn body(snippet: &Rc<Snippet>, method: &Method, header: &str) -> Self {
        let class = format!("$B{}", snippet.number);
        Self::new(snippet, class.clone())
            .write(&format!("class {class} implements {header} {{ "))
            .write(&format!("static void {ENTRY}() {{ $body[0] = new {class}(); }} public "))
            .renamed(method, snippet.text.len())
            .write(" }")
    }

    /// Declares the local `name$` as `variable` is declared, with or without its value.
    pub fn local(self, variable: &Variable, has_value: bool) -> Self {
        let end = if has_value { variable.initializer.end } else { variable.brackets.end };
        let named = self.quote(variable.ty.clone()).write(&format!(" {}$", variable.name));
        named.quote(variable.brackets.start..end).write(";")
    }

    pub fn is_action(&self) -> bool {
        self.class.starts_with(ACTION_PREFIX)
    }

    pub fn write(mut self, text: &str) -> Self {
        self.text += text;
        self
    }

    pub fn quote(mut self, range: Range<usize>) -> Self {
        let lines = |text: &str| text.matches('\n').count();
        let missing = lines(&self.snippet.text[..range.start]).saturating_sub(lines(&self.text));
        self.text += &"\n".repeat(missing);
        self.quotations.push((self.text.len(), range.clone()));
        self.text += &self.snippet.text[range];
        self
    }

    /// Moves an error into the snippet, from a source in which this wrapper starts at `offset`.
    pub fn in_snippet(&self, error: &Diagnostic, offset: usize) -> Diagnostic {
        let place = |position: u32| {
            let position = (position as usize).saturating_sub(offset);
            let quotation = self.quotations.iter().rfind(|(start, _)| *start <= position);
            quotation.map_or(0, |(start, range)| range.end.min(range.start + position - start))
                as u32
        };
        let (start, end) = (place(error.span.start), place(error.span.end));
        let message = error.message.replace("$`", "`").replace("$(", "(");
        let message = message.replace(&format!("`{PACKAGE}."), "`");
        Diagnostic { span: Span::new(start, end.max(start)), message, help: error.help.clone() }
    }

    fn new(snippet: &Rc<Snippet>, class: String) -> Self {
        Self { class, text: String::new(), snippet: snippet.clone(), quotations: Vec::new() }
    }

    /// Quotes `method` up to `end`, under a name that does not hide its overloads.
    fn renamed(self, method: &Method, end: usize) -> Self {
        self.quote(method.header.start..method.name.end).write("$").quote(method.name.end..end)
    }
}

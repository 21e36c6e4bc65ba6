//! What is in scope at a point of the source: a list that runs from that point out to its file.
//!
//! Scopes share their tails and never change, so whoever needs one later just keeps a copy.

use super::shared_map::SharedMap;
use super::{Class, Context, Local, Type};
use crate::resolve;

#[derive(Clone, Copy)]
pub struct Scope<'a>(&'a Link<'a>);

struct Link<'a> {
    entry: Entry<'a>,
    outer: Option<Scope<'a>>,
}

#[derive(Clone, Copy)]
pub enum Entry<'a> {
    /// A source file, with its package and imports. Always the outermost entry.
    Unit(&'a resolve::Unit<'a>),
    /// The body of a class: its type parameters and its members, inherited ones included.
    Class(&'a Class<'a>),
    /// Those of a method, or of a class within its header.
    TypeParameters(&'a [Type<'a>]),
    /// A static member of the next class out: there is no instance of it, nor of any beyond.
    Static,
    /// The code before a `super(..)` ends: the instance of the next class out is not made yet.
    Prologue,
    Locals(Locals<'a>),
}

/// What a stretch of code has declared, as one entry, so that no lookup walks past each in turn.
#[derive(Clone, Copy, Default)]
pub struct Locals<'a> {
    pub variables: SharedMap<'a, &'a str, &'a Local<'a>>,
    pub classes: SharedMap<'a, &'a str, &'a Class<'a>>,
}

impl<'a> Scope<'a> {
    pub fn of_unit(cx: &Context<'a>, unit: &'a resolve::Unit<'a>) -> Self {
        Self(cx.alloc(Link { entry: Entry::Unit(unit), outer: None }))
    }

    pub fn with(self, cx: &Context<'a>, entry: Entry<'a>) -> Self {
        Self(cx.alloc(Link { entry, outer: Some(self) }))
    }

    pub fn with_variable(self, cx: &Context<'a>, local: &'a Local<'a>) -> Self {
        let (locals, outer) = self.split_locals();
        let variables = locals.variables.with(cx.arena, local.name, local);
        outer.with(cx, Entry::Locals(Locals { variables, ..locals }))
    }

    pub fn with_local_class(self, cx: &Context<'a>, class: &'a Class<'a>) -> Self {
        let (locals, outer) = self.split_locals();
        let classes = locals.classes.with(cx.arena, class.name, class);
        outer.with(cx, Entry::Locals(Locals { classes, ..locals }))
    }

    /// The locals that a new declaration joins, and the scope around them.
    fn split_locals(self) -> (Locals<'a>, Self) {
        match *self.0 {
            Link { entry: Entry::Locals(locals), outer: Some(outer) } => (locals, outer),
            _ => (Locals::default(), self),
        }
    }

    /// The locals inside the innermost class, whose names may not be declared again.
    pub fn own_locals(self) -> impl Iterator<Item = Locals<'a>> {
        let in_class = self.entries().take_while(|entry| !matches!(entry, Entry::Class(_)));
        in_class.filter_map(|entry| match entry {
            Entry::Locals(locals) => Some(locals),
            _ => None,
        })
    }

    /// From the innermost outwards.
    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        std::iter::successors(Some(self), |scope| scope.0.outer).map(|scope| scope.0.entry)
    }

    pub fn unit(self) -> &'a resolve::Unit<'a> {
        match self.entries().last() {
            Some(Entry::Unit(unit)) => unit,
            _ => unreachable!("every scope ends in its file"),
        }
    }

    /// The innermost class whose body this scope lies in.
    pub fn class(self) -> Option<&'a Class<'a>> {
        self.entries().find_map(|entry| match entry {
            Entry::Class(class) => Some(class),
            _ => None,
        })
    }

    /// The innermost class that has an instance here.
    pub fn instance(self) -> Option<&'a Class<'a>> {
        let mut in_prologue = false;
        for entry in self.entries() {
            match entry {
                Entry::Static => return None,
                Entry::Prologue => in_prologue = true,
                Entry::Class(class) if in_prologue => return class.outer_instance,
                Entry::Class(class) => return Some(class),
                _ => {}
            }
        }
        None
    }
}

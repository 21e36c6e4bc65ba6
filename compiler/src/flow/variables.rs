//! The rules for declaring, reading and assigning a variable, given the [`State`] that
//! [`assignment`](super::assignment) has worked out: definite assignment, `final`, and that a
//! captured local is effectively final.

use demi_syntax::{Diagnostic, Span};
use hashbrown::HashSet;

use super::state::{State, Variable};
use crate::model::tree::{Expr, ExprKind};
use crate::model::{Class, Context, Field, Local, LocalId};

pub struct Variables<'a, 'cx> {
    cx: &'cx Context<'a>,
    pub state: State,
    pub boundary: Boundary<'a>,
    /// The variables in scope that were declared without a value, innermost last.
    pub blanks: Vec<Variable>,
    /// The targets of assignments to `blanks` so far, which loops and `try` blocks look back at.
    pub assignments: Vec<&'a Expr<'a>>,
    /// The locals that are not effectively final.
    reassigned: HashSet<LocalId>,
    /// The uses that need a local to be effectively final, each with the name of what uses it.
    captures: Vec<(&'a Local<'a>, Span, &'static str)>,
}

/// The innermost lambda or class body. Code cannot assign what is declared outside it.
#[derive(Clone, Copy)]
pub struct Boundary<'a> {
    pub what: &'static str,
    pub class: &'a Class<'a>,
    /// Locals declared before this offset in the source are captured.
    pub start: u32,
    /// How many of the blanks are declared outside.
    pub outer_blanks: usize,
}

impl<'a, 'cx> Variables<'a, 'cx> {
    pub fn new(cx: &'cx Context<'a>, class: &'a Class<'a>) -> Self {
        Self {
            cx,
            state: State::default(),
            boundary: Boundary { what: "a class", class, start: 0, outer_blanks: 0 },
            blanks: Vec::new(),
            assignments: Vec::new(),
            reassigned: HashSet::new(),
            captures: Vec::new(),
        }
    }

    /// Checks the captures, now that all assignments are known, and gives the reassigned locals.
    pub fn finish(self) -> HashSet<LocalId> {
        for &(local, span, user) in &self.captures {
            if self.reassigned.contains(&local.id) {
                let message = format!(
                    "`{}` must be final or effectively final to be used in {user}",
                    local.name
                );
                let help =
                    "it is assigned more than once; copy it to a new local, or keep it in a field";
                self.cx.report(Diagnostic::new(span, message).with_help(help));
            }
        }
        self.reassigned
    }

    pub fn declare_blank(&mut self, variable: Variable) {
        self.blanks.push(variable);
        self.state.declare(variable);
    }

    /// Ends the scope of all but the first `count` blanks.
    pub fn keep_blanks(&mut self, count: usize) {
        self.blanks.drain(count..).for_each(|variable| self.state.forget(variable));
    }

    pub fn read(&mut self, expr: &'a Expr<'a>) {
        self.note_capture(expr);
        // Removing it saves reporting it at each later use too.
        if self.variable(expr).is_some_and(|it| self.state.maybe_unassigned.remove(&it)) {
            self.cx.error(expr.span, format!("`{}` might not have been initialised", name(expr)));
        }
    }

    pub fn assign(&mut self, target: &'a Expr<'a>) {
        let own_blanks = &self.blanks[self.boundary.outer_blanks..];
        match self.variable(target).filter(|variable| own_blanks.contains(variable)) {
            Some(blank) if self.state.maybe_assigned.contains(&blank) => {
                self.reassign(target, "might already have been assigned");
                self.state.assign(blank);
            }
            Some(blank) => {
                self.assignments.push(target);
                self.state.assign(blank);
            }
            None => {
                self.reassign(target, "cannot be assigned");
                self.variable(target).inspect(|it| _ = self.state.maybe_unassigned.remove(it));
            }
        }
    }

    /// Notes an assignment that may not be the variable's first, which `final` forbids.
    pub fn reassign(&mut self, target: &'a Expr<'a>, fault: &str) {
        let is_final = match target.kind {
            ExprKind::Local(local) => local.is_final,
            ExprKind::Field { field, .. } => field.is_final(),
            _ => false,
        };
        if is_final {
            self.cx.error(target.span, format!("the final variable `{}` {fault}", name(target)));
        } else if let ExprKind::Local(local) = target.kind {
            self.reassigned.insert(local.id);
        }
    }

    pub fn note_capture(&mut self, expr: &'a Expr<'a>) {
        if matches!(expr.kind, ExprKind::Local(local) if local.span.start < self.boundary.start) {
            self.need_effectively_final(expr, self.boundary.what);
        }
    }

    pub fn need_effectively_final(&mut self, expr: &'a Expr<'a>, user: &'static str) {
        if let ExprKind::Local(local) = expr.kind {
            self.captures.push((local, expr.span, user));
        }
    }

    /// Reports each of `fields` that may be unassigned in `state`, at `end` or else at its name.
    pub fn need_assigned(&self, fields: &[&'a Field<'a>], state: &State, end: Option<Span>) {
        for &field in
            fields.iter().filter(|&&it| state.maybe_unassigned.contains(&Variable::of(it)))
        {
            let message =
                format!("the final field `{}` might not have been initialised", field.name);
            self.cx.error(end.unwrap_or(field.span), message);
        }
    }

    /// The variable that `expr` names, if it is a local, or a field as `x` or `this.x`.
    pub fn variable(&self, expr: &Expr<'a>) -> Option<Variable> {
        match expr.kind {
            ExprKind::Local(local) => Some(Variable::of(local)),
            ExprKind::Field { receiver, field }
                if field.is_final() && field.owner == self.boundary.class =>
            {
                let is_own = match receiver {
                    Some(receiver) => matches!(receiver.kind, ExprKind::This(_)),
                    None => !self.follows_dot(expr.span),
                };
                is_own.then(|| Variable::of(field))
            }
            _ => None,
        }
    }

    /// The typed tree does not tell `Owner.field` from `field`.
    fn follows_dot(&self, name: Span) -> bool {
        let file = self.cx.sources.file(name);
        file.slice(Span::new(file.start, name.start)).ends_with('.')
    }
}

fn name<'a>(variable: &Expr<'a>) -> &'a str {
    match variable.kind {
        ExprKind::Local(local) => local.name,
        ExprKind::Field { field, .. } => field.name,
        _ => unreachable!("only locals and fields are followed"),
    }
}

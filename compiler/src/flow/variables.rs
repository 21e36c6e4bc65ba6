//! The rules for declaring, reading and assigning a variable, given the [`State`] that
//! [`assignment`](super::assignment) has worked out: definite assignment, `final`, and that a
//! captured local is effectively final.

use demi_syntax::{Diagnostic, Span};
use hashbrown::{HashMap, HashSet};

use super::state::{State, Variable};
use crate::model::tree::{Expr, ExprKind};
use crate::model::{Class, Context, Field, Local, LocalId};

pub struct Variables<'a, 'cx> {
    cx: &'cx Context<'a>,
    pub state: State,
    pub boundary: Boundary<'a>,
    /// The addresses of the symbols of the variables in scope, innermost last.
    scope: Vec<usize>,
    by_address: HashMap<usize, Variable>,
    /// The targets of first assignments so far, which loops and `try` blocks look back at.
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
    /// The variables before this one are declared outside.
    pub first_own: Variable,
}

/// A final field that has no initialiser.
pub type BlankField<'a> = (&'a Field<'a>, Variable);

impl<'a, 'cx> Variables<'a, 'cx> {
    pub fn new(cx: &'cx Context<'a>, class: &'a Class<'a>) -> Self {
        Self {
            cx,
            state: State::default(),
            boundary: Boundary { what: "a class", class, start: 0, first_own: Variable(0) },
            scope: Vec::new(),
            by_address: HashMap::new(),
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

    /// Brings a local or a field into scope, unassigned.
    pub fn declare<Symbol>(&mut self, symbol: &Symbol) -> Variable {
        let variable = self.next();
        self.scope.push(address(symbol));
        self.by_address.insert(address(symbol), variable);
        self.state.set(variable, true, false);
        variable
    }

    /// The variable that will be declared next.
    pub fn next(&self) -> Variable {
        Variable(self.scope.len())
    }

    /// Ends the scope of `first` and of those declared after it.
    pub fn end_scope(&mut self, first: Variable) {
        self.scope.drain(first.0..).for_each(|address| _ = self.by_address.remove(&address));
    }

    pub fn read(&mut self, expr: &'a Expr<'a>) {
        self.note_capture(expr);
        if let Some(variable) = self.named_by(expr).filter(|&it| self.state.may_be_unassigned(it)) {
            self.cx.error(expr.span, format!("`{}` might not have been initialised", name(expr)));
            // Once is enough.
            self.state.set(variable, false, self.state.may_be_assigned(variable));
        }
    }

    pub fn assign(&mut self, target: &'a Expr<'a>) {
        let Some(variable) = self.named_by(target).filter(|&it| it >= self.boundary.first_own)
        else {
            return self.reassign(target, "cannot be assigned here");
        };
        if self.state.may_be_assigned(variable) {
            self.reassign(target, "might already have been assigned");
        } else {
            self.assignments.push(target);
        }
        self.state.assign(variable);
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
    pub fn need_assigned(&self, fields: &[BlankField<'a>], state: &State, end: Option<Span>) {
        for (field, _) in fields.iter().filter(|(_, variable)| state.may_be_unassigned(*variable)) {
            let message =
                format!("the final field `{}` might not have been initialised", field.name);
            self.cx.error(end.unwrap_or(field.span), message);
        }
    }

    /// The variable in scope that `expr` names. A field counts only as `x` or `this.x`.
    pub fn named_by(&self, expr: &Expr<'a>) -> Option<Variable> {
        let address = match expr.kind {
            ExprKind::Local(local) => address(local),
            ExprKind::Field { receiver, field } if field.owner == self.boundary.class => {
                match receiver {
                    Some(Expr { kind: ExprKind::This(_), .. }) => address(field),
                    None if !self.follows_dot(expr.span) => address(field),
                    _ => return None,
                }
            }
            _ => return None,
        };
        self.by_address.get(&address).copied()
    }

    /// The typed tree does not tell `Owner.field` from `field`.
    fn follows_dot(&self, name: Span) -> bool {
        let file = self.cx.sources.file(name);
        file.slice(Span::new(file.start, name.start)).ends_with('.')
    }
}

fn address<Symbol>(symbol: &Symbol) -> usize {
    std::ptr::from_ref(symbol).addr()
}

fn name<'a>(variable: &Expr<'a>) -> &'a str {
    match variable.kind {
        ExprKind::Local(local) => local.name,
        ExprKind::Field { field, .. } => field.name,
        _ => unreachable!("only locals and fields are followed"),
    }
}

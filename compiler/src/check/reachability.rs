//! Where control can get to in a body: unreachable statements, and whether its end is reached.
//!
//! This works on syntax, because the checker needs the answer before it has a typed tree: the end
//! of a lambda decides among overloads, and that of a branch the scope of a pattern's variable. It
//! looks into no expression or class; the checker brings their bodies here in their turn.

use std::mem::replace;

use demi_syntax::ast::{Block, CaseBody, Expr, ExprKind, Literal, Stmt, StmtKind, Switch, Try};
use demi_syntax::{Diagnostic, Span};
use hashbrown::HashMap;

use super::Checker;
use crate::model::Type;

/// Whether control can get to a place. Where paths join, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    Dead,
    /// Dead, but that is an error already, so neither it nor a missing `return` is another.
    Excused,
    Alive,
}

/// What following some statements from their start has found.
pub(super) struct Paths<'a, 'checker> {
    pub reach: Reach,
    /// The value of the first `return` that has one.
    pub returned_value: Option<Span>,
    /// The first `return` that has none.
    pub bare_return: Option<Span>,
    unreachable: Vec<Span>,
    /// The jumps that have not yet met their statement.
    jumps: Vec<Jump<'a>>,
    /// The label directly before the next statement.
    label: Option<&'a str>,
    constant_conditions: &'checker HashMap<Span, bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Jump<'a> {
    Break(Option<&'a str>),
    Continue(Option<&'a str>),
}

impl<'a> Checker<'_, 'a> {
    /// Follows `statements`. Until they are checked, only a literal is a constant condition.
    pub(super) fn paths(&self, statements: &'a [Stmt<'a>]) -> Paths<'a, '_> {
        let (returned_value, bare_return, unreachable, jumps, label) = Default::default();
        let (reach, constant_conditions) = (Reach::Alive, &self.constant_conditions);
        let mut paths = Paths {
            reach,
            returned_value,
            bare_return,
            unreachable,
            jumps,
            label,
            constant_conditions,
        };
        paths.statements(statements);
        paths
    }

    /// Whether control can go on after `statements`.
    pub(super) fn completes(&self, statements: &'a [Stmt<'a>]) -> bool {
        self.paths(statements).reach != Reach::Dead
    }

    /// Follows the checked body of a method or a lambda. `blame` is for a missing `return`.
    pub(super) fn follow_function(&mut self, body: &Block<'a>, result: Type<'a>, blame: Span) {
        if self.end_of_body(body.statements) == Reach::Alive && result != Type::Void {
            let help = format!("every path must return a value of type `{result}`, or throw");
            self.flow_errors
                .push(Diagnostic::new(blame, "missing return statement").with_help(help));
        }
    }

    pub(super) fn follow_initializer(&mut self, body: &Block<'a>) {
        if self.end_of_body(body.statements) == Reach::Dead {
            let message = "an initializer must be able to complete";
            self.flow_errors.push(Diagnostic::new(body.span, message));
        }
    }

    pub(super) fn follow_switch_expression(&mut self, switch: &Switch<'a>) {
        for (index, case) in switch.cases.iter().enumerate() {
            let end = match case.body {
                CaseBody::Expr(_) => continue,
                CaseBody::Stmt(body) => Some(body.span),
                CaseBody::Statements(_) => (index + 1 == switch.cases.len()).then_some(switch.span),
            };
            if self.end_of_body(case.body.statements()) == Reach::Alive
                && let Some(end) = end
            {
                let error =
                    Diagnostic::new(end.last(), "this case ends without giving the switch a value");
                self.flow_errors.push(error.with_help("end it with `yield` or `throw`"));
            }
        }
    }

    /// Notes what is unreachable in a whole checked body, and says whether its end is.
    fn end_of_body(&mut self, statements: &'a [Stmt<'a>]) -> Reach {
        let Paths { reach, unreachable, .. } = self.paths(statements);
        let errors = unreachable.into_iter().map(|it| Diagnostic::new(it, "unreachable statement"));
        self.flow_errors.extend(errors);
        reach
    }
}

impl<'a> Paths<'a, '_> {
    fn statements(&mut self, statements: &'a [Stmt<'a>]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &'a Stmt<'a>) {
        if self.reach == Reach::Dead {
            self.unreachable.push(match statement.kind {
                StmtKind::Locals(variables) => variables[0].name.span,
                _ => statement.span,
            });
            self.reach = Reach::Excused;
        }
        let (earlier, own_label) = (self.jumps.len(), self.label.take());
        match statement.kind {
            StmtKind::Block(body) | StmtKind::Synchronized { body, .. } => {
                self.statements(body.statements);
            }
            StmtKind::If { then, otherwise, .. } => {
                let before = self.reach;
                self.statement(then);
                let after_then = replace(&mut self.reach, before);
                otherwise.inspect(|otherwise| self.statement(otherwise));
                self.reach = self.reach.max(after_then);
            }
            StmtKind::While { condition, body } => self.repeat(self.truth(condition), body),
            StmtKind::For { condition, body, .. } => {
                self.repeat(condition.map_or(Some(true), |it| self.truth(it)), body);
            }
            StmtKind::ForEach { body, .. } => self.repeat(None, body),
            StmtKind::DoWhile { body, condition } => {
                self.statement(body);
                self.land(Jump::Continue(own_label), earlier);
                self.land(Jump::Continue(None), earlier);
                if self.truth(condition) == Some(true) {
                    self.reach = Reach::Dead;
                }
                self.land(Jump::Break(None), earlier);
            }
            StmtKind::Labeled { label, body } => {
                self.label = Some(label.text);
                self.statement(body);
                self.land(Jump::Break(Some(label.text)), earlier);
            }
            StmtKind::Switch(switch) => self.switch(switch),
            StmtKind::Try(attempt) => self.try_statement(attempt),
            StmtKind::Break(label) => self.jump(Jump::Break(label.map(|it| it.text))),
            StmtKind::Continue(label) => self.jump(Jump::Continue(label.map(|it| it.text))),
            StmtKind::Return(value) => {
                match value {
                    Some(value) => self.returned_value.get_or_insert(value.focus()),
                    None => self.bare_return.get_or_insert(statement.span),
                };
                self.reach = Reach::Dead;
            }
            StmtKind::Yield(_) | StmtKind::Become(_) | StmtKind::Throw(_) => {
                self.reach = Reach::Dead;
            }
            StmtKind::Empty
            | StmtKind::Locals(_)
            | StmtKind::Class(_)
            | StmtKind::Expr(_)
            | StmtKind::ConstructorCall(_)
            | StmtKind::Assert { .. } => {}
        }
    }

    /// The value of a constant condition.
    fn truth(&self, condition: &Expr) -> Option<bool> {
        match condition.unparenthesized().kind {
            ExprKind::Literal(Literal::Boolean(value)) => Some(value),
            _ => self.constant_conditions.get(&condition.span).copied(),
        }
    }

    fn jump(&mut self, jump: Jump<'a>) {
        self.jumps.push(jump);
        self.reach = Reach::Dead;
    }

    /// Joins the paths that end in `jump`, none of which is among the `earlier` jumps.
    fn land(&mut self, jump: Jump<'a>, earlier: usize) {
        if self.jumps.extract_if(earlier.., |pending| *pending == jump).count() > 0 {
            self.reach = Reach::Alive;
        }
    }

    /// A loop that tests at its top, where the test may `always` have one outcome.
    fn repeat(&mut self, always: Option<bool>, body: &'a Stmt<'a>) {
        let (earlier, before) = (self.jumps.len(), self.reach);
        self.reach = if always == Some(false) { Reach::Dead } else { before };
        self.statement(body);
        self.land(Jump::Continue(None), earlier);
        self.reach = if always == Some(true) { Reach::Dead } else { before };
        self.land(Jump::Break(None), earlier);
    }

    fn switch(&mut self, switch: &'a Switch<'a>) {
        let earlier = self.jumps.len();
        let mut after = if switch.is_exhaustive() { Reach::Dead } else { Reach::Alive };
        for case in switch.cases {
            self.reach = Reach::Alive;
            self.statements(case.body.statements());
            if !matches!(case.body, CaseBody::Statements(_)) {
                after = after.max(self.reach);
            }
        }
        self.reach = self.reach.max(after);
        self.land(Jump::Break(None), earlier);
    }

    fn try_statement(&mut self, attempt: &'a Try<'a>) {
        let earlier = self.jumps.len();
        self.statements(attempt.body.statements);
        for catch in attempt.catches {
            let so_far = replace(&mut self.reach, Reach::Alive);
            self.statements(catch.body.statements);
            self.reach = self.reach.max(so_far);
        }
        if let Some(finally) = attempt.finally {
            let interrupted = earlier..self.jumps.len();
            let so_far = replace(&mut self.reach, Reach::Alive);
            self.statements(finally.statements);
            if self.reach == Reach::Dead {
                self.jumps.drain(interrupted);
            }
            self.reach = self.reach.min(so_far);
        }
    }
}

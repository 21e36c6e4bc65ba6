//! Unreachable statements, and code that ends without the value it owes.

use demi_syntax::{Diagnostic, Span};

use super::{Jump, constructors};
use crate::model::tree::{
    Block, ClassDef, Expr, ExprKind, Initializer, Stmt, StmtKind, Switch, Try,
};
use crate::model::walk::{Node, Visitor};
use crate::model::{Constant, Context, Type};

pub fn check<'a>(cx: &Context<'a>, class: &'a ClassDef<'a>) {
    Reachability::new(Some(cx)).class(class);
}

/// Whether control can get to the end of `statements`.
pub fn can_complete<'a>(statements: &'a [Stmt<'a>]) -> bool {
    Reachability::new(None).end_of(statements) != Reach::Dead
}

/// Whether control can get to a place. Where paths join, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Dead,
    /// Dead, but that has been reported, so neither it nor a missing `return` is reported again.
    Excused,
    Alive,
}

struct Reachability<'a, 'cx> {
    /// Where errors go, if anywhere.
    cx: Option<&'cx Context<'a>>,
    reach: Reach,
    /// The jumps that have not yet met their statement.
    jumps: Vec<Jump>,
}

impl<'a> Visitor<'a> for Reachability<'a, '_> {
    fn class(&mut self, class: &'a ClassDef<'a>) {
        self.cx.inspect(|cx| constructors::check_cycles(cx, class));
        for initializer in class.initializers {
            match *initializer {
                Initializer::Field { value, .. } => self.expr(value),
                Initializer::Block { body, .. } if self.end_of(body.statements) == Reach::Dead => {
                    self.report(Diagnostic::new(
                        body.span,
                        "an initialiser must be able to complete",
                    ));
                }
                Initializer::Block { .. } => {}
            }
        }
        for method in class.methods {
            // The stores that end a compact constructor are not the programmer's to answer for.
            let is_compact = method.method.declaration.is_some_and(|it| it.is_compact);
            let Block { statements, span } = method.body;
            let written = statements.len() - if is_compact { method.parameters.len() } else { 0 };
            self.function(&statements[..written], method.method.signature.result, span.last());
        }
        class.classes.iter().for_each(|member| self.class(member));
    }

    fn statement(&mut self, statement: &'a Stmt<'a>) {
        if self.reach == Reach::Dead {
            self.report(Diagnostic::new(statement.span, "unreachable statement"));
            self.reach = Reach::Excused;
        }
        let earlier = self.jumps.len();
        match statement.kind {
            StmtKind::If { condition, then, otherwise } => {
                self.expr(condition);
                let before = self.reach;
                self.statement(then);
                let after_then = std::mem::replace(&mut self.reach, before);
                otherwise.inspect(|otherwise| self.statement(otherwise));
                self.reach = self.reach.max(after_then);
            }
            StmtKind::For { label, init, condition, update, body } => {
                self.statements(init);
                condition.inspect(|condition| self.expr(condition));
                let (before, always) = (self.reach, condition.map_or(Some(true), truth));
                self.reach = if always == Some(false) { Reach::Dead } else { before };
                self.statement(body);
                self.reach = Reach::Alive;
                self.statements(update);
                self.reach = if always == Some(true) { Reach::Dead } else { before };
                self.land(Jump::Break(label), earlier);
            }
            StmtKind::DoWhile { label, body, condition } => {
                self.statement(body);
                self.land(Jump::Continue(label), earlier);
                self.expr(condition);
                if truth(condition) == Some(true) {
                    self.reach = Reach::Dead;
                }
                self.land(Jump::Break(label), earlier);
            }
            StmtKind::ForEach(_) => {
                self.children(Node::Stmt(statement));
                self.reach = Reach::Alive;
            }
            StmtKind::Labeled { label, body } => {
                self.statement(body);
                self.land(Jump::Break(label), earlier);
            }
            StmtKind::Switch(switch) => self.switch_statement(switch),
            StmtKind::Try(attempt) => self.try_statement(attempt),
            StmtKind::Break(label) | StmtKind::Yield { label, .. } => {
                self.leave(statement, Some(Jump::Break(label)));
            }
            StmtKind::Continue(label) => self.leave(statement, Some(Jump::Continue(label))),
            StmtKind::Return(_) | StmtKind::Become(_) | StmtKind::Throw(_) => {
                self.leave(statement, None)
            }
            _ => self.children(Node::Stmt(statement)),
        }
    }

    fn expr(&mut self, expr: &'a Expr<'a>) {
        match expr.kind {
            ExprKind::Switch(switch) => self.switch_expression(switch),
            ExprKind::Lambda(lambda) => {
                lambda.bound_receiver.inspect(|(_, value)| self.expr(value));
                self.function(lambda.body.statements, lambda.signature.result, expr.span);
            }
            _ => self.children(Node::Expr(expr)),
        }
    }
}

impl<'a, 'cx> Reachability<'a, 'cx> {
    fn new(cx: Option<&'cx Context<'a>>) -> Self {
        Self { cx, reach: Reach::Alive, jumps: Vec::new() }
    }

    fn report(&self, error: Diagnostic) {
        self.cx.inspect(|cx| cx.report(error));
    }

    fn function(&mut self, body: &'a [Stmt<'a>], result: Type<'a>, blame: Span) {
        if self.end_of(body) == Reach::Alive && result != Type::Void {
            let help = format!("every path must return a value of type `{result}`, or throw");
            self.report(Diagnostic::new(blame, "missing return statement").with_help(help));
        }
    }

    /// Checks code that runs by itself, and says whether its end can be reached.
    fn end_of(&self, statements: &'a [Stmt<'a>]) -> Reach {
        let mut inner = Self::new(self.cx);
        inner.statements(statements);
        inner.reach
    }

    fn leave(&mut self, statement: &'a Stmt<'a>, jump: Option<Jump>) {
        self.children(Node::Stmt(statement));
        self.jumps.extend(jump);
        self.reach = Reach::Dead;
    }

    /// Joins the paths that end in `jump`, none of which is among the `earlier` jumps.
    fn land(&mut self, jump: Jump, earlier: usize) {
        if self.jumps.extract_if(earlier.., |pending| *pending == jump).count() > 0 {
            self.reach = Reach::Alive;
        }
    }

    fn switch_statement(&mut self, switch: &'a Switch<'a>) {
        self.expr(switch.selector);
        let earlier = self.jumps.len();
        let mut after = if switch.is_exhaustive() { Reach::Dead } else { Reach::Alive };
        for case in switch.cases {
            self.reach = Reach::Alive;
            self.statements(case.body);
            if case.is_arrow {
                after = after.max(self.reach);
            }
        }
        self.reach = self.reach.max(after);
        self.land(Jump::Break(switch.label), earlier);
    }

    fn switch_expression(&mut self, switch: &'a Switch<'a>) {
        self.expr(switch.selector);
        let before = self.reach;
        for (index, case) in switch.cases.iter().enumerate() {
            self.reach = Reach::Alive;
            self.statements(case.body);
            if self.reach == Reach::Alive && (case.is_arrow || index + 1 == switch.cases.len()) {
                let end = if case.is_arrow { case.span.last() } else { switch.span.last() };
                let error =
                    Diagnostic::new(end, "this case ends without giving the switch a value");
                self.report(error.with_help("end it with `yield` or `throw`"));
            }
        }
        self.reach = before;
    }

    fn try_statement(&mut self, attempt: &'a Try<'a>) {
        attempt.resources.iter().for_each(|resource| self.expr(resource.value));
        let earlier = self.jumps.len();
        self.statements(attempt.body.statements);
        for catch in attempt.catches {
            let so_far = std::mem::replace(&mut self.reach, Reach::Alive);
            self.statements(catch.body.statements);
            self.reach = self.reach.max(so_far);
        }
        if let Some(finally) = attempt.finally {
            let interrupted = earlier..self.jumps.len();
            let so_far = std::mem::replace(&mut self.reach, Reach::Alive);
            self.statements(finally.statements);
            if self.reach == Reach::Dead {
                self.jumps.drain(interrupted);
            }
            self.reach = self.reach.min(so_far);
        }
    }
}

/// The value of a constant condition.
pub fn truth(condition: &Expr) -> Option<bool> {
    if let Some(Constant::Boolean(value)) = condition.constant() { Some(value) } else { None }
}

//! Follows which variables have been assigned along every path, for [`Variables`] to judge.

use std::mem::{replace, take};

use demi_syntax::Span;
use hashbrown::HashSet;

use super::constructors;
use super::state::{State, Variable};
use super::variables::{BlankField, Boundary, Variables};
use crate::model::tree::{
    BinaryOperator, ClassDef, Expr, ExprKind, Initializer, Label, Lambda, MethodDef, Stmt,
    StmtKind, Switch, Try, UnaryOperator,
};
use crate::model::walk::{Node, Visitor};
use crate::model::{Context, LocalId, LocalKind};

/// Gives the locals that are not effectively final.
pub fn check<'a>(cx: &Context<'a>, class: &'a ClassDef<'a>) -> HashSet<LocalId> {
    let mut paths = Paths { cx, variables: Variables::new(cx, class.class), jumps: Vec::new() };
    paths.class(class);
    paths.variables.finish()
}

struct Paths<'a, 'cx> {
    cx: &'cx Context<'a>,
    variables: Variables<'a, 'cx>,
    /// The jumps that have not yet met their statement, each with the state that it carries.
    jumps: Vec<(Jump, Span, State)>,
}

/// Where a statement can send control.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    /// A `yield` too.
    Break(Label),
    /// The way out of a `yield` whose value is false.
    YieldFalse(Label),
    Continue(Label),
    Return,
}

impl<'a> Visitor<'a> for Paths<'a, '_> {
    fn class(&mut self, definition: &'a ClassDef<'a>) {
        constructors::check_cycles(self.cx, definition);
        let class = definition.class;
        let start = class.name_span().start;
        let boundary = Boundary { what: "an inner class", class, start, ..self.variables.boundary };
        self.apart(boundary, |this| {
            let fields = this.initializers(definition, true);
            this.variables.need_assigned(&fields, &this.variables.state, None);
        });
        self.apart(boundary, |this| {
            let fields = this.initializers(definition, false);
            let initialised = this.state().clone();
            for method in definition.methods.iter().filter(|it| it.method.is_constructor()) {
                *this.state() = initialised.clone();
                this.constructor(method, &fields, &initialised);
            }
        });
        for method in definition.methods.iter().filter(|it| !it.method.is_constructor()) {
            self.apart(boundary, |this| this.block(method.body.statements));
        }
        definition.classes.iter().for_each(|member| self.class(member));
    }

    fn statement(&mut self, statement: &'a Stmt<'a>) {
        let earlier = self.jumps.len();
        match statement.kind {
            StmtKind::Block(block) => self.block(block.statements),
            StmtKind::Local { local, value } => {
                let variable = self.variables.declare(local);
                if let Some(value) = value {
                    self.expr(value);
                    self.state().assign(variable);
                }
            }
            StmtKind::If { condition, then, otherwise, .. } => {
                let when_false = self.condition(condition);
                self.statement(then);
                let after_then = replace(self.state(), when_false);
                otherwise.inspect(|otherwise| self.statement(otherwise));
                self.state().join(&after_then);
            }
            StmtKind::For { label, init, condition, update, body } => {
                self.statements(init);
                self.repeat(label, |this| {
                    let exit = condition.map(|condition| this.condition(condition));
                    this.loop_body(label, body);
                    this.statements(update);
                    exit.unwrap_or_default()
                });
            }
            StmtKind::DoWhile { label, body, condition } => self.repeat(label, |this| {
                this.loop_body(label, body);
                this.condition(condition)
            }),
            StmtKind::ForEach(each) => {
                self.expr(each.iterable);
                self.repeat(each.label, |this| {
                    let exit = this.state().clone();
                    this.loop_body(each.label, each.body);
                    exit
                });
            }
            StmtKind::Labeled { label, body } => {
                self.statement(body);
                self.land(Jump::Break(label), earlier);
            }
            StmtKind::Switch(switch) => self.switch(switch, switch.is_exhaustive),
            StmtKind::Try(attempt) => self.try_statement(attempt),
            StmtKind::Assert { condition, message } => {
                let when_disabled = self.state().clone();
                let when_false = self.condition(condition);
                let when_true = replace(self.state(), when_false);
                message.inspect(|message| self.expr(message));
                *self.state() = when_true;
                self.state().join(&when_disabled);
            }
            StmtKind::Yield { label, value } => {
                let (when_false, when_true) = (self.condition(value), take(self.state()));
                self.jumps.push((Jump::Break(label), statement.span, when_true));
                self.jumps.push((Jump::YieldFalse(label), statement.span, when_false));
            }
            StmtKind::Break(label) => self.leave(statement, Some(Jump::Break(label))),
            StmtKind::Continue(label) => self.leave(statement, Some(Jump::Continue(label))),
            StmtKind::Return(_) | StmtKind::Become(_) => self.leave(statement, Some(Jump::Return)),
            StmtKind::Throw(_) => self.leave(statement, None),
            _ => self.children(Node::Stmt(statement)),
        }
    }

    fn expr(&mut self, expr: &'a Expr<'a>) {
        match expr.kind {
            ExprKind::Local(_) | ExprKind::Field { .. } => {
                self.children(Node::Expr(expr));
                self.variables.read(expr);
            }
            ExprKind::Assign { target, value } => {
                self.children(Node::Expr(target));
                self.expr(value);
                self.variables.note_capture(target);
                self.variables.assign(target);
            }
            ExprKind::Update(update) => {
                self.children(Node::Expr(expr));
                self.variables.assign(update.target);
            }
            ExprKind::Binary { operator: BinaryOperator::And | BinaryOperator::Or, .. }
            | ExprKind::Conditional { .. }
            | ExprKind::Switch(_) => {
                let when_false = self.condition(expr);
                self.state().join(&when_false);
            }
            ExprKind::NullSafe { value, access, .. } => {
                self.expr(value);
                let when_null = self.state().clone();
                self.expr(access);
                self.state().join(&when_null);
            }
            ExprKind::Lambda(lambda) => self.lambda(lambda),
            _ => self.children(Node::Expr(expr)),
        }
    }
}

impl<'a> Paths<'a, '_> {
    fn state(&mut self) -> &mut State {
        &mut self.variables.state
    }

    /// Follows code that runs at some other time, and so changes nothing here.
    fn apart(&mut self, boundary: Boundary<'a>, follow: impl FnOnce(&mut Self)) {
        let boundary = Boundary { first_own: self.variables.next(), ..boundary };
        let outer_boundary = replace(&mut self.variables.boundary, boundary);
        let (state, jumps) = (self.state().clone(), take(&mut self.jumps));
        follow(self);
        self.variables.end_scope(boundary.first_own);
        (self.variables.boundary, *self.state(), self.jumps) = (outer_boundary, state, jumps);
    }

    /// Follows the static or the instance initialisers, and gives the blank final fields.
    fn initializers(&mut self, class: &'a ClassDef<'a>, of_statics: bool) -> Vec<BlankField<'a>> {
        let blanks = self.cx.members(class.class).fields.iter().filter(|field| {
            let has_value = field.initializer.is_some() || field.is_enum_constant();
            field.is_final() && field.is_static() == of_statics && !has_value
        });
        let fields = blanks.map(|&field| (field, self.variables.declare(field))).collect();
        for initializer in class.initializers {
            match *initializer {
                Initializer::Field { field, value } if field.is_static() == of_statics => {
                    self.expr(value)
                }
                Initializer::Block { is_static, body } if is_static == of_statics => {
                    self.block(body.statements)
                }
                _ => {}
            }
        }
        fields
    }

    fn constructor(
        &mut self,
        method: &MethodDef<'a>,
        fields: &[BlankField<'a>],
        initialised: &State,
    ) {
        fields.iter().for_each(|&(_, field)| self.state().set(field, true, false));
        let first = self.variables.next();
        for statement in method.body.statements {
            self.statement(statement);
            let StmtKind::ConstructorCall(call) = statement.kind else { continue };
            for &(_, field) in fields {
                if call.constructor.owner == method.method.owner
                    || !initialised.may_be_unassigned(field)
                {
                    self.state().assign(field);
                } else if initialised.may_be_assigned(field) {
                    self.state().allow_assignment(field);
                }
            }
        }
        self.variables.end_scope(first);
        let end = method.method.declaration.map(|_| method.body.span.last());
        self.variables.need_assigned(fields, &self.variables.state, end);
        for (_, span, state) in self.jumps.drain(..) {
            self.variables.need_assigned(fields, &state, Some(span));
        }
    }

    fn block(&mut self, statements: &'a [Stmt<'a>]) {
        let first = self.variables.next();
        self.statements(statements);
        self.variables.end_scope(first);
    }

    fn leave(&mut self, statement: &'a Stmt<'a>, jump: Option<Jump>) {
        self.children(Node::Stmt(statement));
        let state = take(self.state());
        self.jumps.extend(jump.map(|jump| (jump, statement.span, state)));
    }

    /// Joins the paths that end in `jump`, none of which is among the `earlier` jumps.
    fn land(&mut self, jump: Jump, earlier: usize) {
        for (.., state) in self.jumps.extract_if(earlier.., |pending| pending.0 == jump) {
            self.variables.state.join(&state);
        }
    }

    fn loop_body(&mut self, label: Label, body: &'a Stmt<'a>) {
        let earlier = self.jumps.len();
        self.statement(body);
        self.land(Jump::Continue(label), earlier);
    }

    /// Follows a loop. `round` goes from its top back to its top, and gives the state in which its
    /// condition fails. One round is enough: all that a second adds is the first one's assignments.
    fn repeat(&mut self, label: Label, round: impl FnOnce(&mut Self) -> State) {
        let (earlier_jumps, earlier_assignments) =
            (self.jumps.len(), self.variables.assignments.len());
        let exit = round(self);
        let at_bottom = replace(self.state(), exit);
        for target in self.variables.assignments.split_off(earlier_assignments) {
            if self.variables.named_by(target).is_some_and(|it| at_bottom.may_be_assigned(it)) {
                self.variables.reassign(target, "might be assigned again by the loop");
            } else {
                self.variables.assignments.push(target);
            }
        }
        self.land(Jump::Break(label), earlier_jumps);
        self.state().allow_assignments(&at_bottom);
    }

    fn switch(&mut self, switch: &'a Switch<'a>, is_exhaustive: bool) {
        self.expr(switch.selector);
        let (earlier, first) = (self.jumps.len(), self.variables.next());
        let mut entry = take(self.state());
        let mut after = if is_exhaustive { State::default() } else { entry.clone() };
        for case in switch.cases {
            self.state().join(&entry);
            for statement in case.body {
                self.statement(statement);
                // A jump to a later case passes this declaration by.
                if let StmtKind::Local { value, .. } = statement.kind {
                    entry.set(Variable(self.variables.next().0 - 1), true, value.is_some());
                }
            }
            if case.is_arrow {
                after.join(&take(self.state()));
            }
        }
        self.state().join(&after);
        self.land(Jump::Break(switch.label), earlier);
        self.variables.end_scope(first);
    }

    fn try_statement(&mut self, attempt: &'a Try<'a>) {
        let (earlier_jumps, earlier_assignments) =
            (self.jumps.len(), self.variables.assignments.len());
        let before = self.state().clone();
        // An exception may come before any of the assignments so far, or after them all.
        let on_exception = |variables: &Variables<'a, '_>| {
            let mut state = before.clone();
            let targets = variables.assignments[earlier_assignments..].iter();
            targets
                .filter_map(|it| variables.named_by(it))
                .for_each(|it| state.allow_assignment(it));
            state
        };
        for resource in attempt.resources {
            self.expr(resource.value);
            if resource.local.kind == LocalKind::Synthetic {
                self.variables.need_effectively_final(resource.value, "a `try` as its resource");
            }
        }
        self.block(attempt.body.statements);
        let caught = on_exception(&self.variables);
        for catch in attempt.catches {
            let so_far = replace(self.state(), caught.clone());
            self.block(catch.body.statements);
            self.state().join(&so_far);
        }
        if let Some(finally) = attempt.finally {
            let (interrupted, entry) =
                (earlier_jumps..self.jumps.len(), on_exception(&self.variables));
            let so_far = replace(self.state(), entry);
            self.block(finally.statements);
            let finished = replace(self.state(), so_far);
            self.state().follow_with(&finished);
            self.jumps[interrupted].iter_mut().for_each(|(.., state)| state.follow_with(&finished));
        }
    }

    /// Leaves the state for when `condition` is true, and gives that for when it is false.
    fn condition(&mut self, condition: &'a Expr<'a>) -> State {
        match condition.kind {
            _ if condition.truth() == Some(true) => State::default(),
            _ if condition.truth() == Some(false) => take(self.state()),
            ExprKind::Unary { operator: UnaryOperator::Not, operand } => {
                let when_false = self.condition(operand);
                replace(self.state(), when_false)
            }
            ExprKind::Binary { operator: BinaryOperator::And, left, right } => {
                let mut when_false = self.condition(left);
                when_false.join(&self.condition(right));
                when_false
            }
            ExprKind::Binary { operator: BinaryOperator::Or, left, right } => {
                let left_false = self.condition(left);
                let left_true = replace(self.state(), left_false);
                let when_false = self.condition(right);
                self.state().join(&left_true);
                when_false
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                let second = self.condition(condition);
                let mut when_false = self.condition(then);
                let first_true = replace(self.state(), second);
                when_false.join(&self.condition(otherwise));
                self.state().join(&first_true);
                when_false
            }
            ExprKind::Switch(switch) => {
                let earlier = self.jumps.len();
                self.switch(switch, true);
                let when_true = take(self.state());
                self.land(Jump::YieldFalse(switch.label), earlier);
                replace(self.state(), when_true)
            }
            _ => {
                self.expr(condition);
                self.state().clone()
            }
        }
    }

    fn lambda(&mut self, lambda: &'a Lambda<'a>) {
        lambda.bound_receiver.inspect(|(_, value)| self.expr(value));
        let start = lambda.parameters.first().map_or(lambda.body.span, |first| first.span).start;
        let boundary = Boundary { what: "a lambda", start, ..self.variables.boundary };
        self.apart(boundary, |this| this.statements(lambda.body.statements));
    }
}

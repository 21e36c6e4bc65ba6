//! Statements: the plain ones are lowered here, and the others handed to their features.

use demi_bytecode::Type;

use super::Lowerer;
use super::pattern::may_declare;
use crate::lowered::{Label, Node, Stmt};
use crate::model::tree::{self, StmtKind};

/// The label of the whole statement, which `break` leaves.
pub fn break_label(label: tree::Label) -> Label {
    Label(2 * label.0)
}

/// The label of a loop's body, which `continue` leaves.
fn continue_label(label: tree::Label) -> Label {
    Label(2 * label.0 + 1)
}

impl<'a> Lowerer<'a, '_> {
    pub fn block(&mut self, block: tree::Block<'a>) -> Stmt<'a> {
        self.build.block(&self.statements(block.statements))
    }

    pub fn statements(&mut self, statements: &'a [tree::Stmt<'a>]) -> Vec<Stmt<'a>> {
        let mut lowered = Vec::with_capacity(statements.len());
        for statement in statements {
            let (bindings, code) = self.with_bindings(|this| this.statement(statement));
            if bindings.is_empty() || may_declare(statement) {
                lowered.extend(bindings.into_iter().chain([code]));
            } else {
                lowered.push(self.confine((bindings, code)));
            }
        }
        lowered
    }

    /// A statement that is a part of another, such as a loop's body.
    fn substatement(&mut self, statement: &'a tree::Stmt<'a>) -> Stmt<'a> {
        let code = self.with_bindings(|this| this.statement(statement));
        self.confine(code)
    }

    fn statement(&mut self, statement: &'a tree::Stmt<'a>) -> Stmt<'a> {
        let build = self.build;
        self.at(statement.span);
        match statement.kind {
            StmtKind::Empty => Stmt::NOTHING,
            StmtKind::Block(block) => self.block(block),
            StmtKind::Local { local, value } => {
                let local = self.declare(local);
                Stmt::Let(local, value.map(|value| self.expr_as(value, local.ty)))
            }
            StmtKind::Class(class) => {
                self.local_class(class);
                Stmt::NOTHING
            }
            StmtKind::Expr(expr) => self.effect(expr),
            StmtKind::ConstructorCall(call) => self.constructor_call(call),
            StmtKind::If { condition, then, otherwise, .. } => {
                let (condition, then) = (self.expr(condition), self.substatement(then));
                let otherwise = otherwise.map_or(Stmt::NOTHING, |it| self.substatement(it));
                build.if_else(condition, then, otherwise)
            }
            StmtKind::For { label, init, condition, update, body } => {
                let mut statements = self.statements(init);
                let condition = condition.map_or(build.boolean(true), |it| self.condition(it));
                let round = [vec![self.loop_body(label, body)], self.statements(update)].concat();
                statements.push(self.repeat(label, true, condition, &round));
                build.block(&statements)
            }
            StmtKind::DoWhile { label, body, condition } => {
                let (body, condition) = (self.loop_body(label, body), self.condition(condition));
                self.repeat(label, false, condition, &[body])
            }
            StmtKind::ForEach(each) => self.for_each(each),
            StmtKind::Labeled { label, body } => {
                build.labelled(break_label(label), self.statement(body))
            }
            StmtKind::Switch(switch) => self.switch_statement(switch),
            StmtKind::Break(label) => Stmt::Break(break_label(label)),
            StmtKind::Continue(label) => Stmt::Break(continue_label(label)),
            StmtKind::Yield { label, value } => self.yield_value(label, value),
            StmtKind::Return(None) => Stmt::Return(None),
            StmtKind::Return(Some(value)) => self.return_value(value),
            StmtKind::Become(call) => Stmt::TailCall(self.call(call, statement.span)),
            StmtKind::Throw(exception) => Stmt::Throw(self.expr_as(exception, Type::THROWABLE)),
            StmtKind::Try(attempt) => self.try_statement(attempt),
            StmtKind::Synchronized { lock, body } => {
                let lock = build.non_null(self.expr(lock));
                let hold = Stmt::Let(build.local("$lock", Type::OBJECT), Some(lock));
                build.block(&[hold, Stmt::Synchronized(build.arena.alloc(self.block(body)))])
            }
            StmtKind::Assert { condition, message } => self.assertion(condition, message),
        }
    }

    pub fn return_value(&mut self, value: &'a tree::Expr<'a>) -> Stmt<'a> {
        match (value.kind, self.frame().result) {
            // With no variable for its result, the switch returns at each `yield`.
            (tree::ExprKind::Switch(switch), _) => self.exhaustive_switch(switch),
            (_, Some(ty)) => Stmt::Return(Some(self.expr_as(value, ty))),
            (_, None) => unreachable!("the checker lets only methods with results return values"),
        }
    }

    pub fn loop_body(&mut self, label: tree::Label, body: &'a tree::Stmt<'a>) -> Stmt<'a> {
        self.build.labelled(continue_label(label), self.substatement(body))
    }

    pub fn repeat(
        &self,
        label: tree::Label,
        tests_first: bool,
        condition: Node<'a>,
        round: &[Stmt<'a>],
    ) -> Stmt<'a> {
        let body = self.build.arena.alloc(self.build.block(round));
        self.build.labelled(break_label(label), Stmt::Loop { tests_first, condition, body })
    }
}

//! Code for statements.

use demi_bytecode::{self as bytecode, Instruction, Operand};

use super::Generator;
use super::assembler::Mark;
use super::exit::Enclosing;
use crate::lowered::{Case, ExprKind, Local, Node, Stmt, zero};

impl<'a> Generator<'a, '_> {
    pub fn statements(&mut self, statements: &[Stmt<'a>]) {
        statements.iter().for_each(|&statement| self.statement(statement));
    }

    pub fn statement(&mut self, statement: Stmt<'a>) {
        if self.code.excess().is_some() {
            return;
        }
        match statement {
            Stmt::Let(local, value) => self.let_statement(local, value),
            Stmt::Do(expr) => self.discard(expr),
            Stmt::Block(statements) => self.scope(|this| this.statements(statements)),
            Stmt::If(condition, &then, &otherwise) => {
                self.choose(condition, [then, otherwise], Self::statement);
            }
            Stmt::Loop { tests_first, condition, body } => {
                self.inverted_loop(tests_first, condition, *body);
            }
            Stmt::Labelled(label, body) => {
                let end = self.code.new_mark();
                self.enclosing.push(Enclosing::Labelled { label, end });
                self.statement(*body);
                self.enclosing.pop();
                self.code.place(end);
            }
            Stmt::Break(label) => self.leave_statement(label),
            Stmt::Switch(value, cases) => self.switch(value, cases),
            Stmt::Return(Some(value)) => self.return_value(value),
            Stmt::Return(None) => self.leave_method(None),
            Stmt::TailCall(call) => self.tail_call(call),
            Stmt::Throw(exception) => {
                let [exception] = self.operands(exception, [exception]);
                self.code.emit(Instruction::Throw { exception });
            }
            Stmt::TryCatch(body, catches) => self.try_catch(*body, catches),
            Stmt::TryFinally(body, finalizer) => self.try_finally(*body, *finalizer),
            Stmt::Synchronized(body) => {
                let start = self.code.pc();
                self.statement(*body);
                self.code.add_synchronized(start);
            }
        }
    }

    fn let_statement(&mut self, local: &'a Local<'a>, value: Option<Node<'a>>) {
        let register = self.code.top();
        self.registers.insert(local.id, register);
        // `int x = (x = 1) + 1` needs its register before it has its value.
        if value.is_none_or(|value| value.assigns.may_contain(local)) {
            self.code.reserve();
            if self.presets_locals {
                self.copy(register, Operand::Constant(zero(local.ty.kind())));
            }
        }
        if let Some(value) = value {
            self.compute(value, register);
        }
        self.declare(local, register);
    }

    /// Tests once before the loop and again at its bottom, so that a round takes one branch.
    fn inverted_loop(&mut self, tests_first: bool, condition: Node<'a>, body: Stmt<'a>) {
        let (start, end) = (self.code.new_mark(), self.code.new_mark());
        if tests_first {
            self.branch(condition, false, end);
        }
        self.code.place(start);
        self.statement(body);
        self.branch(condition, true, start);
        self.code.place(end);
    }

    fn switch(&mut self, value: Node<'a>, cases: &[Case<'a>]) {
        let marks: Vec<Mark> = cases.iter().map(|_| self.code.new_mark()).collect();
        let end = self.code.new_mark();
        let default = cases.iter().position(|case| case.is_default).map_or(end, |at| marks[at]);
        let mut table = Vec::new();
        for (case, mark) in cases.iter().zip(&marks) {
            table.extend(
                case.keys.iter().map(|&key| bytecode::Case { key, to: mark.placeholder() }),
            );
        }
        table.sort_by_key(|case| case.key);

        let [value] = self.operands(value, [value]);
        self.code.emit(Instruction::Switch { value, cases: table, default: default.placeholder() });
        for (case, mark) in cases.iter().zip(marks) {
            self.code.place(mark);
            self.statement(case.body);
        }
        self.code.place(end);
    }

    fn tail_call(&mut self, call: Node<'a>) {
        match call.kind {
            ExprKind::Call(dispatch, &method, arguments) => {
                let arguments = self.operand_list(call, arguments);
                self.code.emit(Instruction::TailCall { dispatch, method, arguments });
            }
            ExprKind::Block(statements, call) => self.scope(|this| {
                this.statements(statements);
                this.tail_call(call);
            }),
            _ => unreachable!("the checker lets `become` have only a call"),
        }
    }

    /// Each outcome of a condition returns by itself, which saves joining them first.
    fn return_value(&mut self, value: Node<'a>) {
        match value.kind {
            ExprKind::Conditional(condition, then, otherwise) => {
                self.choose(condition, [then, otherwise], Self::return_value);
            }
            _ if value.is_condition() => {
                self.choose(value, Self::TRUTH_VALUES, |this, truth| {
                    this.leave_method(Some(truth))
                });
            }
            _ => {
                let [value] = self.operands(value, [value]);
                self.leave_method(Some(value));
            }
        }
    }
}

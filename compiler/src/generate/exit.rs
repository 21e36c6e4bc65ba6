//! Code for leaving a statement early: `break`, `return`, `catch` and `finally`.
//!
//! A `finally` block is generated once. Each way into it notes in a register where it was going,
//! and a switch after the block sends it on. Copying the block to every exit, as javac does, would
//! double the code with each level of nesting.

use demi_bytecode::{Case, Constant, Instruction, Operand, Register};

use super::Generator;
use super::assembler::Mark;
use crate::lowered::{Catch, Label, Stmt, zero};

/// A statement around the one being generated.
pub enum Enclosing {
    Labelled { label: Label, end: Mark },
    Finally(Finally),
}

pub struct Finally {
    start: Mark,
    /// Holds an index into `exits`.
    exit: Register,
    /// Holds the value that is being returned.
    result: Register,
    exits: Vec<Exit>,
}

/// Where control goes after a `finally` block.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Next,
    Rethrow,
    Return,
    Break(Label),
}

impl Finally {
    fn index_of(&mut self, exit: Exit) -> Operand {
        let index = self.exits.iter().position(|&known| known == exit).unwrap_or_else(|| {
            self.exits.push(exit);
            self.exits.len() - 1
        });
        Operand::Constant(Constant::Int(index as i32))
    }
}

impl<'a> Generator<'a, '_> {
    pub fn leave_method(&mut self, value: Option<Operand>) {
        self.leave(Exit::Return, value);
    }

    pub fn leave_statement(&mut self, label: Label) {
        self.leave(Exit::Break(label), None);
    }

    /// Goes as far towards `exit` as the first `finally` on the way.
    fn leave(&mut self, exit: Exit, value: Option<Operand>) {
        for enclosing in self.enclosing.iter_mut().rev() {
            match enclosing {
                Enclosing::Labelled { label, end } if exit == Exit::Break(*label) => {
                    return self.code.jump(*end);
                }
                Enclosing::Labelled { .. } => {}
                Enclosing::Finally(finally) => {
                    if let Some(src) = value {
                        self.code.emit(Instruction::Move { dst: finally.result, src });
                    }
                    let src = finally.index_of(exit);
                    self.code.emit(Instruction::Move { dst: finally.exit, src });
                    return self.code.jump(finally.start);
                }
            }
        }
        self.code.emit(Instruction::Return { value });
    }

    pub fn try_catch(&mut self, body: Stmt<'a>, catches: &[Catch<'a>]) {
        let (start, end) = (self.code.pc(), self.code.new_mark());
        self.statement(body);
        let covers = self.code.range_from(start);
        for catch in catches {
            self.code.jump(end);
            self.scope(|this| {
                let (handler, exception) = (this.code.new_mark(), this.code.reserve());
                for &class in catch.classes {
                    this.code.add_handler(covers, Some(class), handler);
                }
                this.code.place(handler);
                this.declare(catch.exception, exception);
                this.statement(catch.body);
            });
        }
        self.code.place(end);
    }

    pub fn try_finally(&mut self, body: Stmt<'a>, finalizer: Stmt<'a>) {
        self.has_finally = true;
        let outside = self.code.top();
        let [start, handler, end] = [(); 3].map(|()| self.code.new_mark());
        let [exit, result, exception] = [(); 3].map(|()| self.code.reserve());
        let mut finally = Finally { start, exit, result, exits: Vec::new() };
        self.copy(exit, finally.index_of(Exit::Next));
        if let Some(ty) = self.result_type {
            self.copy(result, Operand::Constant(zero(ty.kind())));
        }
        self.copy(exception, Operand::Constant(Constant::Null));

        let body_start = self.code.pc();
        self.enclosing.push(Enclosing::Finally(finally));
        self.statement(body);
        let Some(Enclosing::Finally(mut finally)) = self.enclosing.pop() else {
            unreachable!("statements nest")
        };
        if !self.code.is_reachable() {
            // Keeps the indices, and lets the statement be seen not to complete.
            finally.exits[0] = Exit::Rethrow;
        }
        self.code.jump(start);
        self.code.add_handler(self.code.range_from(body_start), None, handler);
        self.code.place(handler);
        self.copy(exit, finally.index_of(Exit::Rethrow));

        self.code.place(start);
        self.statement(finalizer);
        self.resume(&finally, exception, end);
        self.code.forget_from(outside);
        self.code.place(end);
    }

    /// Goes on with the exit that a `finally` block interrupted.
    fn resume(&mut self, finally: &Finally, exception: Register, end: Mark) {
        let marks: Vec<Mark> = finally.exits.iter().map(|_| self.code.new_mark()).collect();
        let cases = (0..).zip(&marks).map(|(key, mark)| Case { key, to: mark.placeholder() });
        self.code.emit(Instruction::Switch {
            value: Operand::Take(finally.exit),
            cases: cases.skip(1).collect(),
            default: marks[0].placeholder(),
        });
        for (&exit, mark) in finally.exits.iter().zip(marks) {
            self.code.place(mark);
            match exit {
                Exit::Next => self.code.jump(end),
                Exit::Rethrow => {
                    self.code.emit(Instruction::Throw { exception: Operand::Take(exception) });
                }
                Exit::Return => {
                    self.leave_method(self.result_type.map(|_| Operand::Take(finally.result)));
                }
                Exit::Break(label) => self.leave_statement(label),
            }
        }
    }
}

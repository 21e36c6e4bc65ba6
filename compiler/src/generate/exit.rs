//! Code for leaving a statement early: `break`, `return`, `catch` and `finally`.
//!
//! A `finally` block is copied for each place that control goes on to after it, which costs nothing
//! at run time. But where it holds another `finally`, copies would double with each level. Then all
//! ways in share one copy: each notes in a register where it was going, and a switch sends it on.

use demi_bytecode::{Case, Constant, Instruction, Operand, Register};

use super::Generator;
use super::assembler::{Assembler, Mark};
use crate::lowered::{Catch, Label, Stmt, zero};

/// A statement around the one being generated.
pub enum Enclosing {
    Labelled { label: Label, end: Mark },
    Finally(Finally),
}

pub struct Finally {
    /// Holds the value that is being returned.
    result: Register,
    exception: Register,
    /// The exits that the `try` block takes, each with its way into the `finally` block.
    exits: Vec<(Exit, Mark)>,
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
    fn entry(&mut self, exit: Exit, code: &mut Assembler) -> Mark {
        let known = self.exits.iter().find(|known| known.0 == exit).map(|known| known.1);
        known.unwrap_or_else(|| {
            let mark = code.new_mark();
            self.exits.push((exit, mark));
            mark
        })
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
                    let entry = finally.entry(exit, &mut self.code);
                    return self.code.jump(entry);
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
        let (outside, start, end) = (self.code.top(), self.code.pc(), self.code.new_mark());
        let [result, exception] = [(); 2].map(|()| self.code.reserve());
        self.enclosing.push(Enclosing::Finally(Finally { result, exception, exits: Vec::new() }));
        self.statement(body);
        let Some(Enclosing::Finally(mut finally)) = self.enclosing.pop() else {
            unreachable!("statements nest")
        };
        let handler = finally.entry(Exit::Rethrow, &mut self.code);
        self.code.add_handler(self.code.range_from(start), None, handler);
        if self.code.is_reachable() {
            let entry = finally.entry(Exit::Next, &mut self.code);
            self.code.jump(entry);
        }
        if has_finally(&finalizer) {
            self.shared_finalizer(&finally, finalizer, end);
        } else {
            for &(exit, entry) in &finally.exits {
                self.code.place(entry);
                self.statement(finalizer);
                self.resume(&finally, exit, end);
            }
        }
        self.code.forget_from(outside);
        self.code.place(end);
    }

    fn shared_finalizer(&mut self, finally: &Finally, finalizer: Stmt<'a>, end: Mark) {
        self.presets_locals = true;
        let (start, going_to) = (self.code.new_mark(), self.code.reserve());
        let mut ways_out = Vec::new();
        for (key, &(exit, entry)) in (0..).zip(&finally.exits) {
            self.code.place(entry);
            if self.code.is_reachable() {
                ways_out.push((key, exit, self.code.new_mark()));
            }
            // A register stays readable after the join only if every way in has set it.
            self.copy(going_to, Operand::Constant(Constant::Int(key)));
            if let Some(ty) = self.result_type.filter(|_| exit != Exit::Return) {
                self.copy(finally.result, Operand::Constant(zero(ty.kind())));
            }
            if exit != Exit::Rethrow {
                self.copy(finally.exception, Operand::Constant(Constant::Null));
            }
            self.code.jump(start);
        }
        self.code.place(start);
        self.statement(finalizer);
        let mut cases = Vec::from_iter(
            ways_out.iter().map(|&(key, _, way)| Case { key, to: way.placeholder() }),
        );
        if let Some(Case { to: default, .. }) = cases.pop() {
            self.code.emit(Instruction::Switch { value: Operand::Take(going_to), cases, default });
        }
        for (_, exit, way) in ways_out {
            self.code.place(way);
            self.resume(finally, exit, end);
        }
    }

    /// Goes on with the exit that a `finally` block interrupted.
    fn resume(&mut self, finally: &Finally, exit: Exit, end: Mark) {
        match exit {
            Exit::Next => self.code.jump(end),
            Exit::Rethrow => {
                self.code.emit(Instruction::Throw { exception: Operand::Take(finally.exception) });
            }
            Exit::Return => {
                self.leave_method(self.result_type.map(|_| Operand::Take(finally.result)))
            }
            Exit::Break(label) => self.leave_statement(label),
        }
    }
}

/// Whether there is a `finally` in `statement`, outside its expressions.
fn has_finally(statement: &Stmt) -> bool {
    match *statement {
        Stmt::TryFinally(..) => true,
        Stmt::Block(statements) => statements.iter().any(has_finally),
        Stmt::If(_, then, otherwise) => has_finally(then) || has_finally(otherwise),
        Stmt::Loop { body, .. } | Stmt::Labelled(_, body) | Stmt::Synchronized(body) => {
            has_finally(body)
        }
        Stmt::Switch(_, cases) => cases.iter().any(|case| has_finally(&case.body)),
        Stmt::TryCatch(body, catches) => {
            has_finally(body) || catches.iter().any(|catch| has_finally(&catch.body))
        }
        Stmt::Let(..)
        | Stmt::Do(_)
        | Stmt::Break(_)
        | Stmt::Return(_)
        | Stmt::TailCall(_)
        | Stmt::Throw(_) => false,
    }
}

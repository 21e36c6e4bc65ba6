//! Preview: translates `TailCall`, the instruction behind `become f(x);`.
//!
//! ```text
//! r5 = FindCallee r0     may bind, throw or collect, with the frame still as the verifier saw it
//! r6 = Move r0           the arguments are staged above the registers, as they may be swapped
//! r7 = Move r3
//! Become +2 r5           slides them down to r0 and r1, and jumps
//! ```
//!
//! Only the first word can trap, so the instruction's ordinary stack map is all that is needed.

use demi_bytecode::{Dispatch, Instruction, MethodRef, Pc};

use super::Checked;
use super::bind::{Binding, Symbol};
use super::plan::{Input, Step};
use super::translate::{Scope, Translator};
use crate::interpreter::{Immediate, Operation};

impl Translator<'_> {
    pub fn tail_call(
        &mut self,
        scope: &Scope,
        pc: Pc,
        dispatch: Dispatch,
        method: MethodRef<'static>,
        arguments: &[Input],
    ) {
        let (callee, site) = (scope.top, self.site(scope, pc));
        let receiver = &arguments[..usize::from(dispatch != Dispatch::Static)];
        let (find, _) = self.bound_step(scope, Symbol::Callee(dispatch, method), receiver);
        self.emit(scope, find.writing(callee).at(site));
        for (position, &argument) in (1..).zip(arguments) {
            self.copy(callee.plus(position), argument);
        }
        let jump = Step::new(Operation::Become, &[Input::Last(callee)]);
        self.push(jump.with(Immediate::NONE, arguments.len() as u32));
    }
}

impl Binding {
    /// The first half of this call: it finds the method, and stops there.
    pub fn only_finding(self) -> Self {
        let Operation::Call { route, .. } = self.operation else { unreachable!("not a call") };
        Self { operation: Operation::FindCallee(route), ..self }
    }
}

impl Checked {
    /// Such a method cannot be inlined, since the frame would not be its own to give.
    pub fn gives_away_its_frame(&self) -> bool {
        self.body.code.iter().any(|instruction| matches!(instruction, Instruction::TailCall { .. }))
    }
}

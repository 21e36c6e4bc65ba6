//! Code for expressions: for their value, for their effects, or to branch on.

use demi_bytecode::{
    Comparison, Constant, Dispatch, Instruction, Kind, MethodRef, Operand, Register,
};

use super::Generator;
use super::assembler::Mark;
use crate::lowered::{Expr, ExprKind, Local, LocalSet, Node, Place};

impl<'a> Generator<'a, '_> {
    pub const TRUTH_VALUES: [Operand; 2] =
        [Operand::Constant(Constant::Int(1)), Operand::Constant(Constant::Int(0))];

    /// Puts the value of `expr` into `dst`, which is a local or the first free register. A local
    /// is written last of all, so the expression may read it or throw. A free register is claimed.
    pub fn compute(&mut self, expr: Node<'a>, dst: Register) {
        let before = self.code.top();
        let after = before.max(Register(dst.0.saturating_add(1)));
        match expr.kind {
            ExprKind::Conditional(condition, then, otherwise) => {
                self.choose(condition, [then, otherwise], |this, value| this.compute(value, dst));
            }
            _ if expr.is_condition() => self.choose(expr, Self::TRUTH_VALUES, |this, truth| {
                this.copy(dst, truth);
                this.code.set_top(after);
            }),
            ExprKind::Block(statements, value) => self.scope_keeping(after, |this| {
                this.statements(statements);
                this.compute(value, dst);
            }),
            ExprKind::Assign(place, value) => {
                let value = self.assign(expr, place, value, true);
                self.copy(dst, value);
            }
            ExprKind::NonNull(value) => {
                let [value] = self.operands(expr, [value]);
                self.code.emit(Instruction::CheckNull { src: kept(value) });
                self.copy(dst, value);
            }
            ExprKind::New(constructor, arguments) => {
                let object = self.construct(expr, constructor, arguments);
                self.copy(dst, Operand::Take(object));
            }
            _ => match self.immediate(expr) {
                Some(src) => {
                    self.code.line = expr.line;
                    self.copy(dst, src);
                }
                None => {
                    let instruction = self.instruction(expr, dst);
                    self.code.emit(instruction);
                }
            },
        }
        self.code.set_top(after);
    }

    /// Evaluates the operands of an expression that is one instruction, and gives that instruction.
    fn instruction(&mut self, expr: Node<'a>, dst: Register) -> Instruction<'a> {
        self.code.line = expr.line;
        match expr.kind {
            ExprKind::String(text) => {
                Instruction::LoadString { dst, string: self.strings.index(text) }
            }
            ExprKind::Class(ty) => Instruction::LoadClass { dst, ty },
            ExprKind::Read(Place::Static(&field)) => Instruction::GetStatic { dst, field },
            ExprKind::Read(Place::Field(object, &field)) => {
                let [object] = self.operands(expr, [object]);
                Instruction::GetField { dst, object, field }
            }
            ExprKind::Read(place @ Place::Element(array, index)) => {
                let [array, index] = self.operands(expr, [array, index]);
                Instruction::GetElement { dst, element: place.ty().storage(), array, index }
            }
            ExprKind::Binary(op, left, right) => {
                let [lhs, rhs] = self.operands(expr, [left, right]);
                Instruction::Binary { dst, op, kind: left.value_kind(), lhs, rhs }
            }
            ExprKind::Negate(value) => {
                let [src] = self.operands(expr, [value]);
                Instruction::Negate { dst, kind: value.value_kind(), src }
            }
            ExprKind::Convert(value, to) => {
                let [src] = self.operands(expr, [value]);
                let (from, to) = (value.value_kind(), to.storage());
                Instruction::Convert { dst, from, to, src }
            }
            ExprKind::Cast(value, ty) => {
                let [src] = self.operands(expr, [value]);
                Instruction::Cast { dst, ty, src }
            }
            ExprKind::InstanceOf(value, ty) => {
                let [src] = self.operands(expr, [value]);
                Instruction::InstanceOf { dst, ty, src }
            }
            ExprKind::NewArray(length, ty) => {
                let [length] = self.operands(expr, [length]);
                Instruction::NewArray { dst, ty, length }
            }
            ExprKind::Length(array) => {
                let [array] = self.operands(expr, [array]);
                Instruction::ArrayLength { dst, array }
            }
            ExprKind::Call(dispatch, &method, arguments) => {
                let arguments = self.operand_list(expr, arguments);
                Instruction::Invoke { dst: Some(dst), dispatch, method, arguments }
            }
            _ => unreachable!("`compute` handles the others"),
        }
    }

    /// Evaluates `expr` for its effects alone.
    pub fn discard(&mut self, expr: Node<'a>) {
        match expr.kind {
            ExprKind::Constant(_) | ExprKind::String(_) | ExprKind::Read(Place::Local(_)) => {}
            ExprKind::Assign(place, value) => _ = self.assign(expr, place, value, false),
            ExprKind::Call(dispatch, &method, arguments) => {
                let arguments = self.operand_list(expr, arguments);
                self.code.emit(Instruction::Invoke { dst: None, dispatch, method, arguments });
            }
            ExprKind::NonNull(value) => {
                let [src] = self.operands(expr, [value]);
                self.code.emit(Instruction::CheckNull { src });
            }
            ExprKind::Block(statements, value) => self.scope(|this| {
                this.statements(statements);
                this.discard(value);
            }),
            ExprKind::Conditional(condition, then, otherwise) => {
                self.choose(condition, [then, otherwise], Self::discard);
            }
            _ => self.scope(|this| this.compute(expr, this.code.top())),
        }
    }

    /// Jumps to `target` if `condition` comes out as `when`.
    pub fn branch(&mut self, condition: Node<'a>, when: bool, target: Mark) {
        let to = target.placeholder();
        match condition.kind {
            ExprKind::Constant(value) if (value != Constant::Int(0)) == when => {
                self.code.jump(target);
            }
            ExprKind::Constant(_) => {}
            ExprKind::Not(operand) => self.branch(operand, !when, target),
            ExprKind::And(left, right) | ExprKind::Or(left, right) => {
                let decisive = matches!(condition.kind, ExprKind::Or(..));
                let end = self.code.new_mark();
                self.branch(left, decisive, if decisive == when { target } else { end });
                self.branch(right, when, target);
                self.code.place(end);
            }
            ExprKind::Conditional(test, then, otherwise) => {
                self.choose(test, [then, otherwise], |this, arm| this.branch(arm, when, target));
            }
            ExprKind::Block(statements, value) => self.scope(|this| {
                this.presets_locals |= matches!(value.kind, ExprKind::Read(Place::Local(_)));
                this.statements(statements);
                this.branch(value, when, target);
            }),
            ExprKind::Compare(test, left, right) => {
                let [lhs, rhs] = self.operands(condition, [left, right]);
                let kind = left.value_kind();
                self.code.emit(Instruction::Branch { test, kind, lhs, rhs, when, to });
            }
            _ => {
                let [lhs] = self.operands(condition, [condition]);
                let (test, rhs) = (Comparison::NotEqual, Operand::Constant(Constant::Int(0)));
                self.code.emit(Instruction::Branch { test, kind: Kind::Int, lhs, rhs, when, to });
            }
        }
    }

    /// Runs the first arm if `condition` holds, and else the second.
    pub fn choose<Arm>(
        &mut self,
        condition: Node<'a>,
        [then, otherwise]: [Arm; 2],
        generate: impl Fn(&mut Self, Arm),
    ) {
        let (second, end, top) = (self.code.new_mark(), self.code.new_mark(), self.code.top());
        self.branch(condition, false, second);
        generate(self, then);
        self.code.jump(end);
        self.code.set_top(top);
        self.code.place(second);
        generate(self, otherwise);
        self.code.place(end);
    }

    pub fn copy(&mut self, dst: Register, src: Operand) {
        if src.register() != Some(dst) {
            self.code.emit(Instruction::Move { dst, src });
        }
    }

    /// Gives the assigned value, which can be read only if `keep_value` is set.
    fn assign(
        &mut self,
        assignment: Node<'a>,
        place: Place<'a>,
        value: Node<'a>,
        keep_value: bool,
    ) -> Operand {
        if let Place::Local(local) = place {
            self.compute(value, self.register_of(local));
            return Operand::Copy(self.register_of(local));
        }
        let operands =
            self.operand_list(assignment, &Vec::from_iter(place.operands().chain([value])));
        let result = operands[operands.len() - 1];
        let value = if keep_value { kept(result) } else { result };
        self.code.emit(match (place, &operands[..]) {
            (Place::Static(&field), _) => Instruction::PutStatic { field, value },
            (Place::Field(_, &field), &[object, _]) => {
                Instruction::PutField { object, field, value }
            }
            (_, &[array, index, _]) => {
                Instruction::PutElement { element: place.ty().storage(), array, index, value }
            }
            _ => unreachable!("each place has its own number of operands"),
        });
        result
    }

    fn construct(
        &mut self,
        creation: Node<'a>,
        &method: &MethodRef<'a>,
        arguments: &[Node<'a>],
    ) -> Register {
        let object = self.code.reserve();
        self.code.line = creation.line;
        self.code.emit(Instruction::New { dst: object, class: method.owner });
        let mut arguments = self.operand_list(creation, arguments);
        arguments.insert(0, Operand::Copy(object));
        let dispatch = Dispatch::Direct;
        self.code.emit(Instruction::Invoke { dst: None, dispatch, method, arguments });
        object
    }

    pub fn operands<const N: usize>(&mut self, user: &Expr, exprs: [Node<'a>; N]) -> [Operand; N] {
        self.operand_list(user, &exprs).try_into().expect("one operand for each expression")
    }

    /// Evaluates the operands of `user`, whose instruction must come next: the registers of their
    /// temporaries are free again already.
    pub fn operand_list(&mut self, user: &Expr, exprs: &[Node<'a>]) -> Vec<Operand> {
        let top = self.code.top();
        let operands = exprs.iter().enumerate().map(|(index, expr)| {
            let later = exprs[index + 1..].iter().map(|later| later.assigns);
            self.operand(expr, later.collect())
        });
        let operands = operands.collect();
        self.code.set_top(top);
        self.code.line = user.line;
        operands
    }

    /// A local stands for its own value, unless it is assigned before that value is used.
    fn operand(&mut self, expr: Node<'a>, assigned_later: LocalSet) -> Operand {
        if let ExprKind::Constant(constant) = expr.kind {
            return Operand::Constant(constant);
        }
        if let Some(local) = holder(expr).filter(|local| !assigned_later.may_contain(local)) {
            self.discard(expr);
            return Operand::Copy(self.register_of(local));
        }
        let temporary = self.code.top();
        self.compute(expr, temporary);
        Operand::Take(temporary)
    }

    /// The operand for an expression that needs no instruction.
    fn immediate(&self, expr: &Expr) -> Option<Operand> {
        match expr.kind {
            ExprKind::Constant(constant) => Some(Operand::Constant(constant)),
            ExprKind::Read(Place::Local(local)) => Some(Operand::Copy(self.register_of(local))),
            _ => None,
        }
    }
}

impl Expr<'_> {
    /// Whether the value exists only as the outcome of a branch.
    pub(super) fn is_condition(&self) -> bool {
        use ExprKind::{And, Compare, Not, Or};
        matches!(self.kind, Compare(..) | Not(_) | And(..) | Or(..))
    }
}

/// The local that holds the value of `expr` once it has been evaluated.
fn holder<'a>(expr: &Expr<'a>) -> Option<&'a Local<'a>> {
    match expr.kind {
        ExprKind::Read(Place::Local(local)) | ExprKind::Assign(Place::Local(local), _) => {
            Some(local)
        }
        ExprKind::NonNull(value) => holder(value),
        _ => None,
    }
}

/// The same operand, left in its register for one more use.
fn kept(operand: Operand) -> Operand {
    operand.register().map_or(operand, Operand::Copy)
}

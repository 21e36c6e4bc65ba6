//! What each instruction becomes in threaded code, its operands and targets aside.

use demi_bytecode::{Dispatch, Instruction, MethodType, Type};

use super::bind::Symbol;
use crate::class::MethodRef;
use crate::interpreter::{Function, Operation, Trap};

pub enum Meaning {
    Nothing,
    Copy,
    Plain(Operation),
    /// The operation depends on what the name turns out to stand for.
    Named(Symbol),
}

impl Meaning {
    #[inline]
    pub fn of(instruction: &Instruction<'static>, within: MethodRef) -> Self {
        use Instruction::*;
        use Meaning::{Named, Plain};
        match *instruction {
            Forget { .. } => Self::Nothing,
            Invoke { .. } if is_idle(instruction) => Self::Nothing,
            Move { .. } => Self::Copy,

            Binary { op, kind, .. } => Plain(Operation::Binary(op, kind)),
            Negate { kind, .. } => Plain(Operation::Unary(Function::Negate, kind)),
            Convert { from, to, .. } => Plain(Operation::Unary(Function::To(to), from)),
            Jump { .. } => Plain(Operation::Jump),
            Branch { test, kind, when, .. } => Plain(Operation::Branch(test, kind, when)),
            Switch { .. } => Plain(Operation::Switch),
            ArrayLength { .. } => Plain(Operation::ArrayLength),
            GetElement { element, .. } => Plain(Operation::GetElement(element)),
            PutElement { element, .. } => Plain(Operation::PutElement(element)),
            CheckNull { .. } => Plain(Operation::CheckNull),
            Throw { .. } => Plain(Operation::Delegate(Trap::Throw)),
            Return { .. } => Plain(match within.ty.result() {
                Some(result) => Operation::Return(result.kind().into()),
                None => Operation::ReturnVoid,
            }),

            LoadString { string, .. } => Named(Symbol::Literal(string)),
            LoadClass { ty, .. } => Named(Symbol::Mirror(ty)),
            New { class, .. } => Named(Symbol::New(class)),
            NewArray { ty, .. } => Named(Symbol::NewArray(ty)),
            GetField { field, .. } => Named(Symbol::GetField(field)),
            PutField { field, .. } => Named(Symbol::PutField(field)),
            GetStatic { field, .. } => Named(Symbol::GetStatic(field)),
            PutStatic { field, .. } => Named(Symbol::PutStatic(field)),
            Cast { ty, .. } => Named(Symbol::Cast(ty)),
            InstanceOf { ty, .. } => Named(Symbol::InstanceOf(ty)),
            Invoke { dispatch, method, .. } => Named(Symbol::Call(dispatch, method)),
            TailCall { dispatch, method, .. } => Named(Symbol::Callee(dispatch, method)),
        }
    }
}

/// Whether `instruction` needs no word. `Object`'s constructor does nothing, and every other one
/// ends up calling it.
pub fn is_idle(instruction: &Instruction) -> bool {
    match instruction {
        Instruction::Invoke { dispatch: Dispatch::Direct, method, .. } => {
            (method.name, method.owner, method.ty) == ("<init>", Type::OBJECT, MethodType::VOID)
        }
        other => matches!(other, Instruction::Forget { .. }),
    }
}

//! The operations of threaded code as data, for the linker to plan with.

use demi_bytecode::{BinaryOp, Comparison, Kind, Storage};

use super::code::Word;
use super::machine::Bank;
use super::trap::Trap;

/// Each is described with the type of the same name in [`ops`](super::ops).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Move(Bank),
    Unary(Function, Kind),
    Binary(BinaryOp, Kind),
    DivideByPowerOfTwo(Kind),
    RemainderByPowerOfTwo(Kind),
    Min(Kind),
    Max(Kind),
    Jump,
    /// Taken when the comparison's outcome is the `bool`.
    Branch(Comparison, Kind, bool),
    Switch,
    Poll,
    Probe,
    ProbeReceiver,
    GetField(Storage),
    PutField(Storage),
    GetStatic(Storage),
    PutStatic(Storage),
    GetMirror,
    GetClass,
    ArrayLength,
    GetElement(Storage),
    PutElement(Storage),
    New,
    NewArray(Storage),
    Cast,
    InstanceOf,
    CheckNull,
    Call {
        route: Route,
        copied: u8,
        result: Bank,
    },
    Return(Bank),
    ReturnVoid,
    GuardClass,
    GuardMethod,
    FindCallee(Route),
    Become,
    Delegate(Trap),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Negate,
    Abs,
    Sqrt,
    BitCount,
    LeadingZeros,
    TrailingZeros,
    To(Storage),
}

/// How a call finds its method.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Static,
    Direct,
    Virtual,
    Interface,
    ExpectingVirtual,
    ExpectingInterface,
}

/// Where an operand comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Frame,
    Acc,
    /// For a `double`, the accumulator's value before its last change.
    Older,
    Imm,
}

pub type Forms = [Form; Word::OPERANDS];

impl From<Kind> for Bank {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Int | Kind::Long | Kind::Reference => Self::General,
            Kind::Float => Self::Float,
            Kind::Double => Self::Double,
        }
    }
}

impl Operation {
    /// The accumulator from which the operand at `position` could come.
    pub fn operand_bank(self, position: usize) -> Bank {
        match (self, position) {
            (Self::Binary(op, _), 1) if op.is_shift() => Bank::General,
            (Self::Move(bank) | Self::Return(bank), _) => bank,
            (Self::Unary(_, kind) | Self::Binary(_, kind) | Self::Branch(_, kind, _), _) => {
                kind.into()
            }
            (Self::PutStatic(value), 0)
            | (Self::PutField(value), 1)
            | (Self::PutElement(value), 2) => value.kind().into(),
            _ => Bank::General,
        }
    }

    /// The accumulator in which the result is left. Unknown until the word is bound.
    pub fn result_bank(self) -> Option<Bank> {
        Some(match self {
            Self::Delegate(Trap::Resolve) => return None,
            Self::Move(bank) | Self::Call { result: bank, .. } => bank,
            Self::Unary(Function::To(value), _)
            | Self::GetField(value)
            | Self::GetStatic(value)
            | Self::GetElement(value) => value.kind().into(),
            Self::Unary(_, kind) | Self::Binary(_, kind) => kind.into(),
            _ => Bank::General,
        })
    }

    /// Whether other code can run, or control can arrive from elsewhere, before the next word.
    pub fn disturbs_accumulators(self) -> bool {
        matches!(self, Self::Call { .. } | Self::Delegate(_)) || self.is_probe()
    }

    pub fn is_probe(self) -> bool {
        matches!(self, Self::Probe | Self::ProbeReceiver)
    }

    pub fn falls_through(self) -> bool {
        let leaves =
            matches!(self, Self::Return(_) | Self::ReturnVoid | Self::Delegate(Trap::Throw));
        !leaves && !matches!(self, Self::Jump | Self::Switch | Self::Become)
    }
}

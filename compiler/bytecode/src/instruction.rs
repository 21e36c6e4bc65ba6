//! The instruction table. Encoding, the disassembler and control-flow queries all derive from it.
//!
//! An instruction reads all its operands before it writes `dst`, and writes nothing if it throws.
//! Class files store an instruction's position in the table, so new ones go at the end.

use serde::{Deserialize, Serialize};

use crate::operand::Parts;
use crate::{
    BinaryOp, Case, Comparison, Dispatch, FieldRef, Kind, MethodRef, Operand, Part, Pc, Register,
    Storage, StringIndex, Type,
};

macro_rules! instructions {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $ty:ty),* }),* $(,)?) => {
        /// Typed register bytecode with symbolic references.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(bound(deserialize = "'de: 'a"))]
        pub enum Instruction<'a> {
            $($(#[$doc])* $name { $($field: $ty),* }),*
        }

        impl<'a> Instruction<'a> {
            pub fn mnemonic(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => stringify!($name)),*
                }
            }

            /// Visits the instruction's parts in the order of the table.
            pub fn for_each_part(&self, mut visitor: impl FnMut(Part<'a>)) {
                match self {
                    $(Self::$name { $($field),* } => { $($field.visit(&mut visitor);)* })*
                }
            }
        }
    };
}

instructions! {
    /// `dst = src`
    Move { dst: Register, src: Operand },
    /// Ends scopes: all but the first `keep` registers are no roots and cannot be read. It costs
    /// nothing at run time. Where paths join, a register that is dead on one of them is dead.
    Forget { keep: u16 },

    /// `dst = lhs op rhs`
    Binary { dst: Register, op: BinaryOp, kind: Kind, lhs: Operand, rhs: Operand },
    /// `dst = -src`
    Negate { dst: Register, kind: Kind, src: Operand },
    /// `dst = (to) src`, from any numeric kind to any numeric storage.
    Convert { dst: Register, from: Kind, to: Storage, src: Operand },

    /// `goto to`
    Jump { to: Pc },
    /// `if ((lhs test rhs) == when) goto to`
    Branch { test: Comparison, kind: Kind, lhs: Operand, rhs: Operand, when: bool, to: Pc },
    /// Jumps to the case whose key is the `Int` `value`. Keys ascend strictly.
    Switch { value: Operand, cases: Vec<Case>, default: Pc },

    /// `dst = "literal"`, interned when first executed.
    LoadString { dst: Register, string: StringIndex },
    /// `dst = ty.class`
    LoadClass { dst: Register, ty: Type<'a> },
    /// `dst` = a zeroed instance of `class`, which is initialised first. No constructor runs.
    New { dst: Register, class: Type<'a> },
    /// `dst` = a zeroed array of the array type `ty`.
    NewArray { dst: Register, ty: Type<'a>, length: Operand },

    /// `dst = array.length`
    ArrayLength { dst: Register, array: Operand },
    /// `dst = array[index]`
    GetElement { dst: Register, element: Storage, array: Operand, index: Operand },
    /// `array[index] = value`, with the store check for references.
    PutElement { element: Storage, array: Operand, index: Operand, value: Operand },
    /// `dst = object.field`
    GetField { dst: Register, object: Operand, field: FieldRef<'a> },
    /// `object.field = value`
    PutField { object: Operand, field: FieldRef<'a>, value: Operand },
    /// `dst = Owner.field`, once the declaring class is initialised.
    GetStatic { dst: Register, field: FieldRef<'a> },
    /// `Owner.field = value`, once the declaring class is initialised.
    PutStatic { field: FieldRef<'a>, value: Operand },

    /// `dst = (ty) src`
    Cast { dst: Register, ty: Type<'a>, src: Operand },
    /// `dst = src instanceof ty`, as 0 or 1.
    InstanceOf { dst: Register, ty: Type<'a>, src: Operand },
    /// Throws `NullPointerException` if `src` is null.
    CheckNull { src: Operand },

    /// `dst = method(arguments)`, the receiver first. Without `dst` the result is dropped.
    /// An array's `clone` is `Object`'s, and returns `Object`.
    Invoke { dst: Option<Register>, dispatch: Dispatch, method: MethodRef<'a>, arguments: Vec<Operand> },
    /// `return value`
    Return { value: Option<Operand> },
    /// `throw exception`
    Throw { exception: Operand },

    /// Preview: `return method(arguments)`, with the callee's frame in place of this one.
    TailCall { dispatch: Dispatch, method: MethodRef<'a>, arguments: Vec<Operand> },
}

impl Instruction<'_> {
    /// Whether control can go on to the next instruction.
    pub fn falls_through(&self) -> bool {
        !matches!(
            self,
            Self::Jump { .. }
                | Self::Switch { .. }
                | Self::Return { .. }
                | Self::Throw { .. }
                | Self::TailCall { .. }
        )
    }

    /// Whether an exception can leave this instruction. Only these reach a handler, and only at
    /// these can a collection run.
    pub fn can_throw(&self) -> bool {
        match self {
            Self::Binary { op, kind, .. } => {
                matches!(op, BinaryOp::Divide | BinaryOp::Remainder)
                    && matches!(kind, Kind::Int | Kind::Long)
            }
            Self::Move { .. }
            | Self::Forget { .. }
            | Self::Negate { .. }
            | Self::Convert { .. }
            | Self::Jump { .. }
            | Self::Branch { .. }
            | Self::Switch { .. }
            | Self::Return { .. } => false,
            _ => true,
        }
    }

    pub fn destination(&self) -> Option<Register> {
        let mut found = None;
        self.for_each_part(|part| {
            if let Part::Destination(register) = part {
                found = Some(register);
            }
        });
        found
    }

    pub fn for_each_operand(&self, mut visitor: impl FnMut(Operand)) {
        self.for_each_part(|part| {
            if let Part::Operand(operand) = part {
                visitor(operand);
            }
        });
    }

    /// Visits each place that the instruction can jump to.
    pub fn for_each_target(&self, mut visitor: impl FnMut(Pc)) {
        self.for_each_part(|part| {
            if let Part::Target(to) | Part::Case(Case { to, .. }) = part {
                visitor(to);
            }
        });
    }
}

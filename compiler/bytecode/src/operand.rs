//! The parts that instructions are made of.

use serde::{Deserialize, Serialize};

use crate::{Kind, MethodType, Storage, Type};

/// One of a method's registers. Each holds one value of any [`Kind`]. The receiver and the
/// parameters arrive in the first ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Register(pub u16);

impl Register {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The index of an instruction in its method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pc(pub u32);

impl Pc {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// An index into [`ClassFile::strings`](crate::ClassFile::strings).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StringIndex(pub u32);

/// A value that an instruction reads.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Operand {
    /// A register that keeps its value: a local, or a temporary that is read again later.
    Copy(Register),
    /// The last use of a temporary. Once the instruction has read all its operands, the register
    /// is no root and cannot be read. Never take a register whose value is a local in scope.
    Take(Register),
    Constant(Constant),
}

impl Operand {
    pub fn register(self) -> Option<Register> {
        match self {
            Self::Copy(register) | Self::Take(register) => Some(register),
            Self::Constant(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Constant {
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Null,
}

impl Constant {
    pub fn kind(self) -> Kind {
        match self {
            Self::Int(_) => Kind::Int,
            Self::Long(_) => Kind::Long,
            Self::Float(_) => Kind::Float,
            Self::Double(_) => Kind::Double,
            Self::Null => Kind::Reference,
        }
    }
}

/// Java's arithmetic. The bitwise operations and shifts take integers only, and the right operand
/// of a shift is always an `Int`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
}

impl BinaryOp {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned)
    }

    pub fn is_bitwise(self) -> bool {
        self.is_shift() || matches!(self, Self::And | Self::Or | Self::Xor)
    }
}

/// Java's comparisons: with a NaN, all but `NotEqual` are false. References have only the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Comparison {
    /// The comparison that holds for two integers exactly when this one does not.
    pub fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
        }
    }
}

/// How a call finds its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dispatch {
    /// No receiver. Initialises the declaring class.
    Static,
    /// The named method itself, on a receiver: constructors, private methods and `super` calls.
    Direct,
    /// By the receiver's class, for methods of classes, interfaces and arrays alike.
    Virtual,
}

/// A field, looked up in `owner` and then its supertypes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FieldRef<'a> {
    #[serde(borrow)]
    pub owner: Type<'a>,
    pub name: &'a str,
    #[serde(borrow)]
    pub ty: Type<'a>,
}

/// A method, looked up in `owner` and then its supertypes, `Object` included. A constructor is
/// named `<init>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MethodRef<'a> {
    #[serde(borrow)]
    pub owner: Type<'a>,
    pub name: &'a str,
    #[serde(borrow)]
    pub ty: MethodType<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub key: i32,
    pub to: Pc,
}

/// One part of an instruction, for code that treats all instructions alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part<'a> {
    Destination(Register),
    Operand(Operand),
    Target(Pc),
    Case(Case),
    Type(Type<'a>),
    Field(FieldRef<'a>),
    Method(MethodRef<'a>),
    String(StringIndex),
    Kind(Kind),
    Storage(Storage),
    Operation(BinaryOp),
    Comparison(Comparison),
    Dispatch(Dispatch),
    Outcome(bool),
    Count(u16),
}

/// What a field of an instruction may be: a part, or any number of them.
pub(crate) trait Parts<'a> {
    fn visit(&self, visitor: &mut impl FnMut(Part<'a>));
}

macro_rules! parts {
    ($($variant:ident: $field:ty),* $(,)?) => {$(
        impl<'a> Parts<'a> for $field {
            fn visit(&self, visitor: &mut impl FnMut(Part<'a>)) {
                visitor(Part::$variant(*self));
            }
        }
    )*};
}

parts! {
    Destination: Register, Operand: Operand, Target: Pc, Case: Case, Type: Type<'a>,
    Field: FieldRef<'a>, Method: MethodRef<'a>, String: StringIndex, Kind: Kind, Storage: Storage,
    Operation: BinaryOp, Comparison: Comparison, Dispatch: Dispatch, Outcome: bool, Count: u16,
}

impl<'a, T: Parts<'a>> Parts<'a> for Option<T> {
    fn visit(&self, visitor: &mut impl FnMut(Part<'a>)) {
        self.iter().for_each(|each| each.visit(visitor));
    }
}

impl<'a, T: Parts<'a>> Parts<'a> for Vec<T> {
    fn visit(&self, visitor: &mut impl FnMut(Part<'a>)) {
        self.iter().for_each(|each| each.visit(visitor));
    }
}

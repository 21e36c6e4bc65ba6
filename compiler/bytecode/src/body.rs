//! A method's code, with the tables that describe it.

use serde::{Deserialize, Serialize};

use crate::{FormatError, Instruction, Pc, Register, Type};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct Body<'a> {
    /// How many registers the code uses, the receiver and parameters included.
    pub registers: u16,
    /// Unreachable instructions are allowed, and ignored.
    pub code: Vec<Instruction<'a>>,
    /// The first one that covers the throwing instruction and matches the exception is taken.
    pub handlers: Vec<Handler<'a>>,
    /// In ascending order of `start`.
    pub lines: Vec<Line>,
    /// The names of locals and parameters, for messages and tools only.
    pub locals: Vec<Local<'a>>,
    /// The `synchronized` blocks, inside which no finalizer may run.
    pub synchronized: Vec<PcRange>,
}

impl<'a> Body<'a> {
    /// Half of what a [`Register`] can name: the rest is the linker's, for inlined calls.
    pub const MAX_REGISTERS: u16 = 32_000;
    pub const MAX_INSTRUCTIONS: usize = 1_000_000;

    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("every length is known")
    }

    pub fn decode(bytes: &'a [u8]) -> Result<Self, FormatError> {
        crate::class_file::decode_whole(bytes)
    }

    /// The source line of the instruction at `pc`.
    pub fn line_at(&self, pc: Pc) -> Option<u32> {
        let following = self.lines.partition_point(|line| line.start <= pc);
        self.lines[..following].last().map(|line| line.number)
    }

    /// The local that lives in `register` at `pc`.
    pub fn local_at(&self, register: Register, pc: Pc) -> Option<&Local<'a>> {
        self.locals.iter().find(|local| local.register == register && local.scope.contains(pc))
    }
}

/// The instructions from `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PcRange {
    pub start: Pc,
    pub end: Pc,
}

impl PcRange {
    pub fn contains(self, pc: Pc) -> bool {
        (self.start..self.end).contains(&pc)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handler<'a> {
    pub covers: PcRange,
    /// None catches everything, for `finally`.
    #[serde(borrow)]
    pub catches: Option<Type<'a>>,
    /// Where the exception is put. All later registers are forgotten.
    pub exception: Register,
    pub target: Pc,
}

/// From `start` until the next entry, code comes from this source line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub start: Pc,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Local<'a> {
    pub name: &'a str,
    pub register: Register,
    pub scope: PcRange,
}

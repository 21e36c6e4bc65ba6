//! A method's threaded code while it is being planned: jumps go to labels, operands are not yet
//! in accumulators, and nothing is in the arena.

use std::rc::Rc;

use demi_bytecode::{BinaryOp, Comparison, Constant, Kind, Pc};
use smallvec::SmallVec;

use super::bind::Symbol;
use crate::class::{ClassRef, MethodRef};
use crate::interpreter::{Expectation, Form, Forms, Immediate, Operation, Slot, Word};

#[derive(Default)]
pub struct Plan {
    pub items: Vec<Item>,
    pub sites: Vec<PlannedSite>,
    /// How many labels have been made.
    pub labels: usize,
    /// Where running code may move over from an older version of the method.
    pub entries: Vec<(Pc, Label)>,
    /// The labels that the runtime jumps to: handlers and entries.
    pub pinned: Vec<Label>,
    pub is_optimised: bool,
    /// How many visits each probe waits for.
    pub countdown: u32,
}

impl Plan {
    pub fn new_label(&mut self) -> Label {
        self.new_labels(1)
    }

    /// The first of `count` labels in a row.
    pub fn new_labels(&mut self, count: usize) -> Label {
        self.labels += count;
        Label((self.labels - count) as u32)
    }

    pub fn add_site(&mut self, site: PlannedSite) -> SiteIndex {
        self.sites.push(site);
        SiteIndex(self.sites.len() as u32 - 1)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.items.iter().filter_map(Item::step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(u32);

impl Label {
    pub fn plus(self, labels: u32) -> Self {
        Self(self.0 + labels)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SiteIndex(u32);

impl SiteIndex {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone)]
pub enum Item {
    Label(Label),
    Step(Step),
}

impl Item {
    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) => Some(step),
            Self::Label(_) => None,
        }
    }
}

/// What will become one word.
#[derive(Clone)]
pub struct Step {
    pub operation: Operation,
    pub destination: Option<Slot>,
    pub inputs: [Option<Input>; Word::OPERANDS],
    pub payload: Payload,
    pub offset: u32,
    pub target: Option<Label>,
    pub site: Option<SiteIndex>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Slot(Slot),
    /// A slot that nothing reads afterwards.
    Last(Slot),
    /// A slot whose value is in the accumulator too.
    Accumulated(Slot),
    /// A slot whose `double` was in the accumulator before the latest one.
    Older(Slot),
    Constant(Constant),
}

impl Input {
    pub fn slot(self) -> Option<Slot> {
        match self {
            Self::Slot(slot) | Self::Last(slot) | Self::Accumulated(slot) | Self::Older(slot) => {
                Some(slot)
            }
            Self::Constant(_) => None,
        }
    }
}

/// What a word's immediate will be, unless an input is a constant.
#[derive(Clone)]
pub enum Payload {
    Immediate(Immediate),
    /// To be bound when the word first runs.
    Symbol(Rc<Symbol>),
    Cases(Vec<(i32, Label)>),
    Expectation(Rc<Expectation>),
}

impl Step {
    pub fn new(operation: Operation, inputs: &[Input]) -> Self {
        Self {
            operation,
            destination: None,
            inputs: std::array::from_fn(|position| inputs.get(position).copied()),
            payload: Payload::Immediate(Immediate::NONE),
            offset: 0,
            target: None,
            site: None,
        }
    }

    pub fn jump(target: Label) -> Self {
        Self::new(Operation::Jump, &[]).to(target)
    }

    pub fn to(self, target: Label) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn writing(self, destination: Slot) -> Self {
        Self { destination: Some(destination), ..self }
    }

    pub fn with(self, immediate: Immediate, offset: u32) -> Self {
        Self { payload: Payload::Immediate(immediate), offset, ..self }
    }

    pub fn at(self, site: SiteIndex) -> Self {
        Self { site: Some(site), ..self }
    }

    pub fn forms(&self) -> Forms {
        self.inputs.map(|input| match input {
            Some(Input::Constant(_)) => Form::Imm,
            Some(Input::Accumulated(_)) => Form::Acc,
            Some(Input::Older(_)) => Form::Older,
            _ => Form::Frame,
        })
    }

    /// Whether a handler exists for the operation with its inputs where they are.
    pub fn has_handler(&self) -> bool {
        self.operation.select(self.forms()).is_some()
    }

    /// Picks one of the equivalent ways to write this step. With fewer handlers in use, more fuse.
    pub fn normalize(&mut self) {
        use Comparison::{Greater, GreaterOrEqual, Less, LessOrEqual};
        if let Operation::Branch(test, kind @ (Kind::Int | Kind::Long | Kind::Reference), false) =
            self.operation
        {
            self.operation = Operation::Branch(test.opposite(), kind, true);
        }
        let leans_right = matches!(self.operation, Operation::Branch(Greater | LessOrEqual, ..));
        match self.forms() {
            [Form::Imm, ..] | [Form::Frame, Form::Acc, _] => self.commute(),
            [Form::Frame, Form::Frame, _] if leans_right => self.commute(),
            _ => {}
        }
        let is_power_of_two = match self.inputs[1] {
            Some(Input::Constant(Constant::Int(constant))) => {
                constant > 0 && constant.count_ones() == 1
            }
            Some(Input::Constant(Constant::Long(constant))) => {
                constant > 0 && constant.count_ones() == 1
            }
            _ => false,
        };
        self.operation = match self.operation {
            Operation::Binary(BinaryOp::Divide, kind) if is_power_of_two => {
                Operation::DivideByPowerOfTwo(kind)
            }
            Operation::Binary(BinaryOp::Remainder, kind) if is_power_of_two => {
                Operation::RemainderByPowerOfTwo(kind)
            }
            other => other,
        };
        let Some(Input::Constant(Constant::Int(constant))) = &mut self.inputs[1] else { return };
        match &mut self.operation {
            Operation::Binary(op @ BinaryOp::Subtract, Kind::Int) => {
                (*op, *constant) = (BinaryOp::Add, constant.wrapping_neg());
            }
            Operation::Branch(test @ (LessOrEqual | Greater), ..) if *constant < i32::MAX => {
                *test = if *test == Greater { GreaterOrEqual } else { Less };
                *constant += 1;
            }
            _ => {}
        }
    }

    /// Swaps the first two inputs, if some operation gives the same outcome that way round.
    fn commute(&mut self) {
        use BinaryOp::{Add, And, Multiply, Or, Xor};
        use Comparison::{Greater, GreaterOrEqual, Less, LessOrEqual};
        match &mut self.operation {
            Operation::Binary(Add | Multiply | And | Or | Xor, _) => {}
            Operation::Min(_) | Operation::Max(_) => {}
            Operation::Branch(test, ..) => {
                *test = match *test {
                    Less => Greater,
                    LessOrEqual => GreaterOrEqual,
                    Greater => Less,
                    GreaterOrEqual => LessOrEqual,
                    symmetric => symmetric,
                };
            }
            _ => return,
        }
        self.inputs.swap(0, 1);
    }

    pub fn targets(&self) -> impl Iterator<Item = Label> {
        let cases = match &self.payload {
            Payload::Cases(cases) => cases.as_slice(),
            _ => &[],
        };
        self.target.into_iter().chain(cases.iter().map(|&(_, label)| label))
    }
}

pub type Roots = SmallVec<[Slot; 8]>;

/// A [`Site`](crate::interpreter::Site) to be.
#[derive(Clone)]
pub struct PlannedSite {
    pub method: MethodRef,
    pub caller: Option<SiteIndex>,
    pub catches: Vec<PlannedCatch>,
    pub roots: Roots,
    pub roots_during_call: usize,
    pub top: Slot,
    pub pc: Pc,
    pub line: u32,
    pub is_synchronized: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct PlannedCatch {
    pub class: Option<ClassRef>,
    pub exception: Slot,
    pub target: Label,
}

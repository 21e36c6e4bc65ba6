//! What every register holds at one point in a method.

use std::rc::Rc;

use demi_bytecode::{Constant, Instruction, Operand, Register};

use super::Problem;
use super::values::{Value, Values};

#[derive(Clone, Default)]
pub struct Frame<'a> {
    /// Registers past the end are dead, which keeps frames short.
    registers: Vec<Value<'a>>,
    /// The stack map, shared by all instructions until a register gains or loses a reference.
    roots: Option<Rc<[Register]>>,
}

impl<'a> Frame<'a> {
    pub fn len(&self) -> usize {
        self.registers.len()
    }

    pub fn read(&self, operand: Operand) -> Result<Value<'a>, Problem> {
        match operand {
            Operand::Constant(Constant::Null) => Ok(Value::Null),
            Operand::Constant(number) => Ok(Value::Number(number.kind())),
            Operand::Copy(register) | Operand::Take(register) => {
                let value = self.registers.get(register.index()).filter(|&&it| it != Value::Dead);
                value.copied().ok_or_else(|| format!("{register} holds no value"))
            }
        }
    }

    pub fn set(&mut self, register: Register, value: Value<'a>) {
        if register.index() >= self.len() {
            self.registers.resize(register.index() + 1, Value::Dead);
        }
        let old = std::mem::replace(&mut self.registers[register.index()], value);
        if old.is_reference() != value.is_reference() {
            self.roots = None;
        }
    }

    pub fn forget(&mut self, keep: u16) {
        self.registers.truncate(keep.into());
        self.roots = None;
    }

    /// Kills the registers that `instruction` takes or forgets.
    pub fn release_operands(&mut self, instruction: &Instruction) {
        if let Instruction::Forget { keep } = *instruction {
            self.forget(keep);
        }
        instruction.for_each_operand(|operand| {
            if let Operand::Take(register) = operand {
                self.set(register, Value::Dead);
            }
        });
    }

    /// Weakens this frame to what also holds in `other`, and says whether that changed it.
    pub fn merge(&mut self, other: &Self, values: &mut Values<'a>) -> bool {
        let mut changed = self.len() > other.len();
        self.registers.truncate(other.len());
        for (mine, &theirs) in self.registers.iter_mut().zip(&other.registers) {
            let merged = values.merge(*mine, theirs);
            changed |= std::mem::replace(mine, merged) != merged;
        }
        self.roots = None;
        changed
    }

    pub fn roots(&mut self) -> Rc<[Register]> {
        let held = (0..).map(Register).zip(&self.registers);
        let roots = held.filter(|(_, value)| value.is_reference()).map(|(register, _)| register);
        self.roots.get_or_insert_with(|| roots.collect()).clone()
    }
}

impl<'a> FromIterator<Value<'a>> for Frame<'a> {
    fn from_iter<I: IntoIterator<Item = Value<'a>>>(values: I) -> Self {
        Self { registers: values.into_iter().collect(), roots: None }
    }
}

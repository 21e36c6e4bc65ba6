//! What every register holds at one point in a method.

use demi_bytecode::{Constant, Instruction, Operand, Register};
use smallvec::SmallVec;

use super::Problem;
use super::values::{Value, Values};

#[derive(Clone, Default)]
pub struct Frame<'a> {
    /// Registers past the end are dead, which keeps frames short.
    registers: SmallVec<[Value<'a>; 6]>,
    /// The stack map, shared by all instructions until a register gains or loses a reference.
    map: Option<MapIndex>,
}

impl<'a> Frame<'a> {
    pub fn len(&self) -> usize {
        self.registers.len()
    }

    pub fn push(&mut self, value: Value<'a>) {
        self.registers.push(value);
        self.map = None;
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
            self.map = None;
        }
    }

    pub fn forget(&mut self, keep: u16) {
        if self.registers.iter().skip(keep.into()).any(|value| value.is_reference()) {
            self.map = None;
        }
        self.registers.truncate(keep.into());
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
        self.map = None;
        changed
    }

    pub fn stack_map(&mut self, maps: &mut StackMaps) -> MapIndex {
        *self.map.get_or_insert_with(|| {
            let start = maps.0.len() as u32;
            let held = (0..).map(Register).zip(&self.registers);
            held.filter(|(_, value)| value.is_reference()).for_each(|(root, _)| maps.0.push(root));
            MapIndex { start, end: maps.0.len() as u32 }
        })
    }
}

/// All the stack maps of a method, end to end.
#[derive(Default)]
pub struct StackMaps(SmallVec<[Register; 16]>);

#[derive(Clone, Copy)]
pub struct MapIndex {
    start: u32,
    end: u32,
}

impl StackMaps {
    pub fn get(&self, index: MapIndex) -> &[Register] {
        &self.0[index.start as usize..index.end as usize]
    }
}

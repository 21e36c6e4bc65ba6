//! Makes steps read their inputs from the accumulators, wherever those hold them.

use super::plan::{Input, Item, Plan, Step};
use crate::interpreter::{Bank, Slot};

/// For each bank, the slot that its accumulator mirrors; and last, that of the older `double`.
#[derive(Clone, Copy, Default)]
struct Mirrored([Option<Slot>; 4]);

const OLDER: usize = 3;

impl Mirrored {
    fn after(mut self, step: &Step) -> Self {
        if step.operation.disturbs_accumulators() {
            self = Self::default();
        }
        if let Some(written) = step.destination {
            self.0 = self.0.map(|slot| slot.filter(|&slot| slot != written));
            if let Some(bank) = step.operation.result_bank() {
                let before = self.0[bank as usize].replace(written);
                if bank == Bank::Double {
                    self.0[OLDER] = before;
                }
            }
        }
        self
    }

    /// What holds on both of two paths. None stands for no path at all.
    fn join(one: Option<Self>, other: Self) -> Self {
        let Some(one) = one else { return other };
        Self(std::array::from_fn(|bank| one.0[bank].filter(|_| one.0[bank] == other.0[bank])))
    }
}

pub fn use_accumulators(plan: &mut Plan) {
    let by_jumps = states_at_jumps(plan);
    let mut falling = Some(Mirrored::default());
    for item in &mut plan.items {
        falling = match item {
            Item::Label(label) => {
                by_jumps[label.index()].map(|state| Mirrored::join(falling, state)).or(falling)
            }
            Item::Step(step) => {
                let state = falling.unwrap_or_default();
                read_accumulators(step, state);
                step.operation.falls_through().then(|| state.after(step))
            }
        };
    }
}

/// What all the jumps to each label agree on, assuming nothing at the labels before them.
fn states_at_jumps(plan: &Plan) -> Vec<Option<Mirrored>> {
    let mut states = vec![None; plan.labels];
    plan.pinned.iter().for_each(|label| states[label.index()] = Some(Mirrored::default()));
    let mut state = Mirrored::default();
    for item in &plan.items {
        let Item::Step(step) = item else {
            state = Mirrored::default();
            continue;
        };
        for target in step.targets() {
            states[target.index()] = Some(Mirrored::join(states[target.index()], state));
        }
        state = state.after(step);
    }
    states
}

fn read_accumulators(step: &mut Step, state: Mirrored) {
    let try_reading =
        |step: &mut Step, position: usize, mirrored: Option<Slot>, form: fn(Slot) -> Input| {
            let input = step.inputs[position];
            if let Some(slot) = input.and_then(Input::slot).filter(|&slot| Some(slot) == mirrored) {
                step.inputs[position] = Some(form(slot));
                if !step.has_handler() {
                    step.inputs[position] = input;
                }
            }
        };
    for position in 0..step.inputs.len() {
        let bank = step.operation.operand_bank(position);
        try_reading(step, position, state.0[bank as usize], Input::Accumulated);
    }
    try_reading(step, 0, state.0[OLDER], Input::Older);
    step.normalize();
}

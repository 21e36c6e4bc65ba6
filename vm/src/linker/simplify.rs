//! Tidies the control flow that inlining leaves behind, so that the common path runs straight.

use demi_bytecode::{Comparison, Constant, Kind};

use super::plan::{Input, Item, Label, Plan, Step};
use crate::interpreter::{Operation, Trap};

/// How many jumps in a row are followed. It also ends the walk round a loop of jumps.
const LONGEST_JUMP_CHAIN: usize = 8;
/// How far ahead a branch looks for its label, to move what lies between out of the way.
const LONGEST_COLD_BLOCK: usize = 64;

pub fn simplify(plan: &mut Plan) {
    // Each round exposes the next level of an inlined condition.
    for _ in 0..3 {
        label_fall_throughs(plan);
        thread_jumps(plan);
        remove_unreachable(plan);
        merge_neighbours(plan);
    }
    remove_unreachable(plan);
    move_cold_blocks(plan);
    remove_unreachable(plan);
    merge_neighbours(plan);
    remove_unreachable(plan);
}

/// Puts a label after each branch, so that either outcome can be jumped to.
fn label_fall_throughs(plan: &mut Plan) {
    for item in std::mem::take(&mut plan.items) {
        let is_branch =
            item.step().is_some_and(|step| matches!(step.operation, Operation::Branch(..)));
        plan.items.push(item);
        if is_branch {
            let label = plan.new_label();
            plan.items.push(Item::Label(label));
        }
    }
}

/// Finds where control really goes.
struct Map {
    positions: Vec<usize>,
}

impl Map {
    fn of(plan: &Plan) -> Self {
        let mut positions = vec![0; plan.labels];
        for (position, item) in plan.items.iter().enumerate() {
            if let Item::Label(label) = item {
                positions[label.index()] = position;
            }
        }
        Self { positions }
    }

    fn first_step<'p>(&self, items: &'p [Item], from: usize) -> Option<(usize, &'p Step)> {
        (from..items.len()).find_map(|position| Some((position, items[position].step()?)))
    }

    /// The label that a jump to `label` ends up at.
    fn final_label(&self, items: &[Item], label: Label) -> Label {
        let onward = |label: &Label| {
            let (_, step) = self.first_step(items, self.positions[label.index()])?;
            step.target.filter(|_| step.operation == Operation::Jump)
        };
        std::iter::successors(Some(label), onward).take(LONGEST_JUMP_CHAIN).last().unwrap_or(label)
    }

    /// The next step after `position` that is no jump.
    fn next_work<'p>(&self, items: &'p [Item], position: usize) -> Option<(usize, &'p Step)> {
        match self.first_step(items, position + 1)? {
            (_, Step { operation: Operation::Jump, target: Some(label), .. }) => {
                self.first_step(items, self.positions[self.final_label(items, *label).index()])
            }
            work => Some(work),
        }
    }
}

fn thread_jumps(plan: &mut Plan) {
    let map = Map::of(plan);
    for position in 0..plan.items.len() {
        let items = &plan.items;
        let Some(step) = items[position].step() else { continue };
        let mut step =
            decided_branch(&map, items, position).map_or_else(|| step.clone(), Step::jump);
        step.target = step.target.map(|label| map.final_label(items, label));

        if let (Operation::Jump, Some(label)) = (step.operation, step.target)
            && let Some((_, next)) = map.first_step(items, map.positions[label.index()])
            && matches!(next.operation, Operation::Return(_) | Operation::ReturnVoid)
        {
            step = next.clone();
        }
        plan.items[position] = Item::Step(step);
    }
}

/// Where control goes from a constant that is made only to be tested, as when an inlined method
/// returns `true` to an `if`.
fn decided_branch(map: &Map, items: &[Item], position: usize) -> Option<Label> {
    let made =
        items[position].step().filter(|step| matches!(step.operation, Operation::Move(_)))?;
    let (at, branch) = map.next_work(items, position)?;
    let (Operation::Branch(test, Kind::Int, when), [Some(Input::Last(tested)), right, _]) =
        (branch.operation, branch.inputs)
    else {
        return None;
    };
    let (Input::Constant(Constant::Int(left)), Input::Constant(Constant::Int(right))) =
        (made.inputs[0]?, right?)
    else {
        return None;
    };
    let holds = match test {
        Comparison::Equal => left == right,
        Comparison::NotEqual => left != right,
        Comparison::Less => left < right,
        Comparison::LessOrEqual => left <= right,
        Comparison::Greater => left > right,
        Comparison::GreaterOrEqual => left >= right,
    };
    match items[at + 1] {
        _ if made.destination != Some(tested) => None,
        Item::Label(otherwise) if holds != when => Some(otherwise),
        _ => branch.target.filter(|_| holds == when),
    }
}

/// Drops the steps that nothing reaches, and the labels that nothing jumps to.
fn remove_unreachable(plan: &mut Plan) {
    let map = Map::of(plan);
    let mut is_target = vec![false; plan.labels];
    let mut is_reached = vec![false; plan.items.len()];
    plan.pinned.iter().for_each(|label| is_target[label.index()] = true);
    let mut starts: Vec<usize> =
        plan.pinned.iter().map(|label| map.positions[label.index()]).collect();
    starts.push(0);

    while let Some(start) = starts.pop() {
        for (item, is_reached) in plan.items[start..].iter().zip(&mut is_reached[start..]) {
            if std::mem::replace(is_reached, true) {
                break;
            }
            let Some(step) = item.step() else { continue };
            for label in step.targets() {
                is_target[label.index()] = true;
                starts.push(map.positions[label.index()]);
            }
            if !step.operation.falls_through() {
                break;
            }
        }
    }
    let mut is_reached = is_reached.into_iter();
    plan.items.retain(|item| {
        is_reached.next() == Some(true)
            && !matches!(item, Item::Label(label) if !is_target[label.index()])
    });
}

/// Rewrites short runs of items, looking back from each as it is added.
fn merge_neighbours(plan: &mut Plan) {
    let mut merged: Vec<Item> = Vec::with_capacity(plan.items.len());
    for mut item in std::mem::take(&mut plan.items) {
        match &mut item {
            Item::Label(label) => drop_jump_to(*label, &mut merged),
            Item::Step(access) => absorb_null_check(access, &mut merged),
        }
        merged.push(item);
    }
    plan.items = merged;
}

/// Removes a jump just before `label` that goes there, or that a branch there only hops over.
fn drop_jump_to(label: Label, before: &mut Vec<Item>) {
    let Some(last) = before.iter().rposition(|item| item.step().is_some()) else { return };
    let Item::Step(Step { operation: Operation::Jump, target, .. }) = before[last] else { return };
    if target != Some(label) {
        match before[..last].last_mut() {
            Some(Item::Step(Step {
                operation: Operation::Branch(.., when), target: hop, ..
            })) if *hop == Some(label) => {
                (*when, *hop) = (!*when, target);
            }
            _ => return,
        }
    }
    before.remove(last);
}

/// Lets an inlined method's first field access be the null check of the call. It takes over the
/// check's site, so the exception still comes from the caller.
fn absorb_null_check(access: &mut Step, before: &mut Vec<Item>) {
    if let Some(Item::Step(check)) = before.last()
        && check.operation == Operation::CheckNull
        && matches!(access.operation, Operation::GetField(_) | Operation::PutField(_))
        && check.inputs[0].and_then(Input::slot) == access.inputs[0].and_then(Input::slot)
    {
        access.site = check.site;
        before.pop();
    }
}

/// Moves to the end each block that a branch or a jump skips, and that throws or has never run.
fn move_cold_blocks(plan: &mut Plan) {
    let map = Map::of(plan);
    let items = std::mem::take(&mut plan.items);
    let mut cold = Vec::new();
    let mut position = 0;
    while let Some(mut item) = items.get(position).cloned() {
        position += 1;
        if let Item::Step(Step { operation, target: Some(target), .. }) = &mut item
            && let Some(block) = items.get(position..map.positions[target.index()])
            && is_cold(*operation, block)
        {
            let moved = plan.new_label();
            cold.push(Item::Label(moved));
            cold.extend_from_slice(block);
            cold.push(Item::Step(Step::jump(*target)));
            if let Operation::Branch(.., when) = operation {
                (*when, *target) = (!*when, moved);
            }
            position += block.len();
        }
        plan.items.push(item);
    }
    plan.items.extend(cold);
}

fn is_cold(skipper: Operation, block: &[Item]) -> bool {
    let entered = match (skipper, block) {
        _ if block.len() > LONGEST_COLD_BLOCK => return false,
        (Operation::Branch(..), _) => block,
        // Typically a handler. A second label might be the way into warm code.
        (Operation::Jump, [_, rest @ ..]) if rest.iter().all(|item| item.step().is_some()) => rest,
        _ => return false,
    };
    let mut straight =
        entered.iter().map_while(Item::step).take_while(|step| step.target.is_none());
    straight
        .any(|step| step.operation.is_probe() || step.operation == Operation::Delegate(Trap::Throw))
}

//! Writes a finished [`Plan`] into its loader's arena.

use std::cell::Cell;

use demi_bytecode::Pc;
use demi_metaspace::Exhausted;
use smallvec::SmallVec;

use super::plan::{Input, Item, Label, Payload, Plan, PlannedCatch, PlannedSite, Step};
use crate::interpreter::{Catch, ENTER, Immediate, Ip, Site, Slot, SwitchTable, Word, fuse};
use crate::loader::Allocator;
use crate::value::Value;

/// A switch is a table if at least one entry in this many is a case.
const SPARSEST_TABLE: usize = 8;

pub struct Installed {
    pub start: Ip,
    entries: Vec<(Pc, Ip)>,
}

impl Installed {
    pub fn entry_at(&self, pc: Pc) -> Option<Ip> {
        let found = self.entries.binary_search_by_key(&pc, |&(pc, _)| pc);
        found.ok().map(|index| self.entries[index].1)
    }
}

pub fn install(plan: &Plan, arena: &mut Allocator) -> Result<Installed, Exhausted> {
    let mut emitter = Emitter {
        plan,
        arena,
        positions: label_positions(plan),
        sites: SmallVec::from_elem(None, plan.sites.len()),
        previous: None,
        catches: Vec::new(),
    };

    let opcode = |step: &Step| step.operation.select(step.forms()).expect("forms were checked");
    let fused = plan.is_optimised.then(|| fuse(&Vec::from_iter(plan.steps().map(opcode))));
    let length = plan.steps().count();
    let mut words = SmallVec::<[Word; 32]>::with_capacity(length);
    let mut sites = SmallVec::<[&Site; 32]>::new();
    for (index, step) in plan.steps().enumerate() {
        let link = match (step.target, step.site) {
            (Some(target), _) => emitter.link(index, target),
            (None, Some(site)) => {
                sites.push(emitter.site(site.index())?);
                Word::site_link(index, length, sites.len() - 1)
            }
            (None, None) => 0,
        };
        let is_probe = step.operation.is_probe();
        words.push(Word {
            handler: fused.as_ref().map_or_else(|| opcode(step).handler, |fused| fused[index]),
            immediate: emitter.immediate(index, step)?,
            link,
            offset: if is_probe { plan.countdown } else { step.offset },
            destination: step.destination.unwrap_or(Slot(0)),
            operands: step
                .inputs
                .map(|input| input.and_then(Input::slot).unwrap_or(Slot::IMMEDIATE)),
        });
    }

    let word_at = Ip::install(emitter.arena, &words, &sites)?;
    let address = |label: Label| word_at(emitter.positions[label.index()]);
    emitter.catches.iter().for_each(|(catch, target)| catch.target.set(address(*target)));
    let entries = plan.entries.iter().map(|&(pc, label)| (pc, address(label))).collect();
    Ok(Installed { start: word_at(0), entries })
}

/// The index of the word at each label.
type Positions = SmallVec<[usize; 16]>;

pub fn label_positions(plan: &Plan) -> Positions {
    let mut positions = Positions::from_elem(0, plan.labels);
    let mut words = 0;
    for item in &plan.items {
        match item {
            Item::Label(label) => positions[label.index()] = words,
            Item::Step(_) => words += 1,
        }
    }
    positions
}

struct Emitter<'a, 'arena> {
    plan: &'a Plan,
    arena: &'a mut Allocator<'arena>,
    positions: Positions,
    sites: SmallVec<[Option<&'static Site>; 16]>,
    /// The last site made. Neighbours mostly have the same roots and handlers, and share them.
    previous: Option<(&'a PlannedSite, &'static Site)>,
    /// The handlers whose targets are set once the code has an address.
    catches: Vec<(&'static Catch, Label)>,
}

impl Emitter<'_, '_> {
    fn link(&self, from: usize, target: Label) -> i32 {
        Word::jump_link(from, self.positions[target.index()])
    }

    fn immediate(&mut self, index: usize, step: &Step) -> Result<Immediate, Exhausted> {
        for input in step.inputs {
            if let Some(Input::Constant(constant)) = input {
                return Ok(Value::from(constant).into());
            }
        }
        Ok(match &step.payload {
            Payload::Immediate(immediate) => *immediate,
            Payload::Symbol(symbol) => Immediate::pointer(self.arena.value(**symbol)?),
            Payload::Expectation(call) => Immediate::pointer(self.arena.value(**call)?),
            Payload::Cases(cases) => {
                let default = step.target.map_or(0, |target| self.link(index, target));
                let jumps = cases.iter().map(|&(key, target)| (key, self.link(index, target)));
                Immediate::pointer(self.switch_table(jumps.collect(), default)?)
            }
        })
    }

    fn switch_table(
        &mut self,
        jumps: Vec<(i32, i32)>,
        default: i32,
    ) -> Result<&'static SwitchTable, Exhausted> {
        let first_key = jumps.first().map_or(0, |&(key, _)| key);
        let position = |key: i32| key.abs_diff(first_key) as usize;
        let span = jumps.last().map_or(0, |&(key, _)| position(key) + 1);
        let (keys, distances) = if span <= jumps.len() * SPARSEST_TABLE {
            let mut distances = vec![default; span];
            jumps.into_iter().for_each(|(key, distance)| distances[position(key)] = distance);
            (Vec::new(), distances)
        } else {
            jumps.into_iter().unzip()
        };
        let (keys, distances) = (self.arena.slice(&keys)?, self.arena.slice(&distances)?);
        self.arena.value(SwitchTable { keys, first_key, distances })
    }

    fn site(&mut self, index: usize) -> Result<&'static Site, Exhausted> {
        if let Some(made) = self.sites[index] {
            return Ok(made);
        }
        let planned = &self.plan.sites[index];
        let caller = planned.caller.map(|caller| self.site(caller.index())).transpose()?;
        let roots = match self.previous {
            Some((before, made)) if before.roots == planned.roots => made.roots,
            _ => self.arena.slice(&planned.roots)?,
        };
        let catches = match self.previous {
            Some((before, made)) if before.catches == planned.catches => made.catches,
            _ => self.catches(&planned.catches)?,
        };
        let &PlannedSite { method, top, pc, line, is_synchronized, .. } = planned;
        let roots_during_call = planned.roots_during_call as u16;
        let site = Site {
            method,
            caller,
            catches,
            roots,
            roots_during_call,
            top,
            pc,
            line,
            is_synchronized,
        };
        let made = self.arena.value(site)?;
        self.previous = Some((planned, made));
        Ok(*self.sites[index].insert(made))
    }

    fn catches(&mut self, planned: &[PlannedCatch]) -> Result<&'static [Catch], Exhausted> {
        let catches = &*self.arena.map(planned, |&PlannedCatch { class, exception, .. }, _| {
            Ok(Catch { class, exception, target: Cell::new(ENTER) })
        })?;
        self.catches.extend(catches.iter().zip(planned.iter().map(|catch| catch.target)));
        Ok(catches)
    }
}

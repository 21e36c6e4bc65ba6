//! Translates bytecode into a [`Plan`], an instruction at a time.

use std::cell::OnceCell;

use demi_bytecode::{Flags, Instruction, Operand, Pc, Register};
use smallvec::SmallVec;

use super::bind::{Binding, Effort, Symbol};
use super::facts::{Fact, Facts};
use super::meaning::Meaning;
use super::plan::{
    Input, Item, Label, Payload, Plan, PlannedCatch, PlannedSite, Roots, SiteIndex, Step,
};
use super::{Checked, Profile, Tier};
use crate::Vm;
use crate::interpreter::{Bank, Immediate, Operation, Slot, Trap, Word};

pub fn translate(vm: &mut Vm, code: &Checked, tier: Tier) -> Plan {
    let length = code.body.code.len();
    let (items, sites) = (Vec::with_capacity(length + length / 2), Vec::with_capacity(length));
    let plan = Plan { items, sites, ..Plan::default() };
    let mut translator = Translator { vm, tier, plan, cold: Vec::new(), facts: Facts::default() };
    if !code.method.is_static() && !assigns(code, Register(0)) {
        translator.facts.learn(Slot(0), Fact::NotNull);
    }
    translator.method(code, Slot(0), None);
    let Translator { mut plan, cold, .. } = translator;
    plan.items.extend(cold);
    plan
}

/// Whether `register` is ever written.
pub fn assigns(code: &Checked, register: Register) -> bool {
    code.body.code.iter().any(|instruction| instruction.destination() == Some(register))
        || code.body.handlers.iter().any(|handler| handler.exception == register)
}

pub struct Translator<'vm> {
    pub vm: &'vm mut Vm,
    pub tier: Tier,
    pub plan: Plan,
    /// Rare paths, which go after all the rest.
    pub cold: Vec<Item>,
    pub facts: Facts,
}

/// One method being translated: the one being linked, or one that is inlined into it.
pub struct Scope<'a> {
    pub code: &'a Checked,
    /// The slot of register 0.
    base: Slot,
    /// The first slot past the registers, where scratch values and callees go.
    pub top: Slot,
    /// The label of instruction 0. Those of the others follow it.
    first_label: Label,
    pub inlining: Option<Inlining>,
    /// A probe neither throws nor collects, so all of a method's can share one site.
    probe_site: OnceCell<SiteIndex>,
}

/// How an inlined method sits in its caller.
pub struct Inlining {
    pub call: SiteIndex,
    /// For each argument that is never assigned, the caller's value, used in place of a copy.
    pub aliases: Vec<Option<Input>>,
    /// The roots of the caller, the aliased ones included.
    pub roots: Roots,
    pub result: Option<Slot>,
    pub exit: Label,
}

impl Scope<'_> {
    pub fn slot(&self, register: Register) -> Slot {
        self.base.plus(register.0)
    }

    pub fn input(&self, operand: Operand) -> Input {
        match operand {
            Operand::Constant(constant) => Input::Constant(constant),
            Operand::Copy(register) => {
                self.alias(register).unwrap_or(Input::Slot(self.slot(register)))
            }
            Operand::Take(register) => {
                self.alias(register).unwrap_or(Input::Last(self.slot(register)))
            }
        }
    }

    pub fn profile(&self, pc: Pc) -> Option<&'static Profile> {
        let profiles = self.code.method.profiles.get();
        profiles.binary_search_by_key(&pc, |profile| profile.pc).ok().map(|index| &profiles[index])
    }

    fn alias(&self, register: Register) -> Option<Input> {
        *self.inlining.as_ref()?.aliases.get(register.index())?
    }

    fn label(&self, pc: Pc) -> Label {
        self.first_label.plus(pc.0)
    }

    /// The caller's slot for the result of the instruction at `pc`, if all that follows is to
    /// return that result from an inlined call.
    fn forwarded_result(&self, pc: Pc) -> Option<Slot> {
        let Checked { body, verified, .. } = self.code;
        let result = self.inlining.as_ref()?.result?;
        let written = body.code[pc.index()].destination()?;
        let value = Some(Operand::Take(written));
        let returns = body.code[pc.next().index()] == Instruction::Return { value };
        (returns && !verified.is_join(pc.next())).then_some(result)
    }
}

impl Translator<'_> {
    /// Translates `code` with its registers from `base` on.
    pub fn method(&mut self, code: &Checked, base: Slot, inlining: Option<Inlining>) {
        let first_label = self.plan.new_labels(code.body.code.len());
        let top = base.plus(code.body.registers);
        let scope = Scope { code, base, top, first_label, inlining, probe_site: OnceCell::new() };
        // These are about slots that the method never writes, so they hold all through it.
        let lasting_facts = self.facts.clone();
        let mut has_result = false;

        for (pc, instruction) in (0..).map(Pc).zip(&code.body.code) {
            if code.verified.roots(pc).is_none() {
                continue;
            }
            if self.enters_at(&scope, pc) || code.verified.is_join(pc) {
                self.place(scope.label(pc));
                self.facts = lasting_facts.clone();
            }
            self.poll(&scope, pc);
            self.observe(&scope, pc, instruction);
            match (instruction, &scope.inlining) {
                (Instruction::Return { value }, Some(inlining)) => {
                    if let (Some(value), Some(result), false) = (value, inlining.result, has_result)
                    {
                        self.copy(result, scope.input(*value));
                    }
                    self.push(Step::jump(inlining.exit));
                    has_result = false;
                }
                _ => {
                    let forwarded = scope.forwarded_result(pc);
                    let own = instruction.destination().map(|register| scope.slot(register));
                    self.instruction(&scope, pc, instruction, forwarded.or(own));
                    has_result = forwarded.is_some();
                }
            }
        }
    }

    /// Whether older code may move over at `pc`. If so, this records the entry.
    fn enters_at(&mut self, scope: &Scope, pc: Pc) -> bool {
        let (Tier::Optimised(from), None) = (self.tier, &scope.inlining) else { return false };
        let is_warm_head = scope.profile(pc).is_some_and(|it| it.is_head && it.visits() > 0);
        let enters = is_warm_head || from == Some(pc);
        if enters {
            self.plan.entries.push((pc, scope.label(pc)));
            self.plan.pinned.push(scope.label(pc));
        }
        enters
    }

    /// In a VM that can be interrupted, emits a poll at the heads of the program's own code.
    fn poll(&mut self, scope: &Scope, pc: Pc) {
        if self.vm.interruption.is_some()
            && !self.vm.is_library(scope.code.method.class())
            && scope.profile(pc).is_some_and(|profile| profile.is_head)
        {
            // The method's own handlers are left out, since one could lead straight back here.
            let (site, sites) = (self.site(scope, pc), &mut self.plan.sites);
            let outer = sites[site.index()].caller.map(|call| sites[call.index()].catches.clone());
            sites[site.index()].catches = outer.unwrap_or_default();
            self.push(Step::new(Operation::Poll, &[]).at(site));
        }
    }

    /// Emits the probe or the trace that goes before an instruction, if any.
    fn observe(&mut self, scope: &Scope, pc: Pc, instruction: &Instruction) {
        if self.tier == Tier::Traced {
            let site = self.site(scope, pc);
            return self.push(Step::new(Operation::Delegate(Trap::Trace), &[]).at(site));
        }
        let is_wanted = |profile: &&Profile| self.tier == Tier::Baseline || profile.visits() == 0;
        let Some(profile) = scope.profile(pc).filter(is_wanted) else { return };
        let probe = match super::calls::dispatched_receiver(instruction) {
            Some(receiver) => Step::new(Operation::ProbeReceiver, &[scope.input(receiver)]),
            None => Step::new(Operation::Probe, &[]),
        };
        let site = *scope.probe_site.get_or_init(|| self.site(scope, pc));
        self.emit(scope, probe.with(Immediate::pointer(profile), 0).at(site));
    }

    fn instruction(
        &mut self,
        scope: &Scope,
        pc: Pc,
        instruction: &Instruction<'static>,
        destination: Option<Slot>,
    ) {
        let mut inputs = SmallVec::<[Input; 6]>::new();
        instruction.for_each_operand(|operand| inputs.push(scope.input(operand)));
        let (mut step, class) = match Meaning::of(instruction, scope.code.method) {
            Meaning::Nothing => return,
            Meaning::Copy => {
                return destination.into_iter().for_each(|slot| self.copy(slot, inputs[0]));
            }
            Meaning::Named(symbol @ Symbol::Call(..)) => {
                return self.call(scope, pc, symbol, &inputs, destination);
            }
            Meaning::Named(Symbol::Callee(dispatch, method)) => {
                return self.tail_call(scope, pc, dispatch, method, &inputs);
            }
            Meaning::Plain(Operation::CheckNull) if self.fact(inputs[0]).is_some() => return,
            Meaning::Plain(operation) => (Step::new(operation, &inputs), None),
            Meaning::Named(symbol) => {
                let (step, binding) = self.bound_step(scope, symbol, &inputs);
                (step, binding.and_then(|binding| binding.class))
            }
        };
        match *instruction {
            Instruction::Jump { to } | Instruction::Branch { to, .. } => {
                step.target = Some(scope.label(to))
            }
            Instruction::Switch { ref cases, default, .. } => {
                let cases = cases.iter().map(|case| (case.key, scope.label(case.to))).collect();
                (step.target, step.payload) = (Some(scope.label(default)), Payload::Cases(cases));
            }
            _ => {}
        }
        let operation = step.operation;
        let can_trap = match operation {
            Operation::GetField(_) | Operation::PutField(_) => self.fact(inputs[0]).is_none(),
            Operation::GetStatic(_) | Operation::PutStatic(_) | Operation::GetMirror => false,
            _ => instruction.can_throw(),
        };
        step.destination = destination;
        step.site = can_trap.then(|| self.site(scope, pc));
        self.emit(scope, step);

        match (operation, destination, class) {
            (Operation::New, Some(object), Some(class)) => {
                self.facts.learn(object, Fact::Exactly(class))
            }
            (Operation::GetField(_) | Operation::PutField(_) | Operation::CheckNull, ..) => {
                if let Some(object) = inputs[0].slot().filter(|&slot| Some(slot) != destination) {
                    self.facts.learn(object, Fact::NotNull);
                }
            }
            _ => {}
        }
    }

    /// The step for `symbol`: bound now if that takes nothing, or else when it first runs.
    pub fn bound_step(
        &mut self,
        scope: &Scope,
        symbol: Symbol,
        inputs: &[Input],
    ) -> (Step, Option<Binding>) {
        match symbol.bind(self.vm, scope.code.method.class(), Effort::Peek) {
            Ok(binding) => (binding.step(inputs), Some(binding)),
            // An error is found again, and thrown, if the instruction ever runs.
            Err(_) => {
                let step = Step::new(Operation::Delegate(Trap::Resolve), inputs);
                (Step { payload: Payload::Symbol(symbol.into()), ..step }, None)
            }
        }
    }

    /// Describes the frame before the instruction at `pc`.
    pub fn site(&mut self, scope: &Scope, pc: Pc) -> SiteIndex {
        let Checked { method, body, verified } = scope.code;
        let caller = scope.inlining.as_ref().map(|inlining| inlining.call);

        let own = verified.roots(pc).into_iter().flatten().filter(|&&it| scope.alias(it).is_none());
        let mut roots = scope.inlining.as_ref().map_or_else(Roots::new, |it| it.roots.clone());
        own.for_each(|&register| roots.push(scope.slot(register)));

        let mut catches = Vec::new();
        // Verification sends only instructions that can throw to their handlers.
        if body.code[pc.index()].can_throw() {
            for handler in body.handlers.iter().filter(|handler| handler.covers.contains(pc)) {
                let loaded = |ty| self.vm.loaded_class(method.class().loader, ty);
                let class = handler.catches.map(|ty| loaded(ty).expect("loaded before linking"));
                let target = scope.label(handler.target);
                catches.push(PlannedCatch {
                    class,
                    exception: scope.slot(handler.exception),
                    target,
                });
                self.plan.pinned.push(target);
            }
            catches.extend(caller.iter().flat_map(|call| &self.plan.sites[call.index()].catches));
        }

        self.plan.add_site(PlannedSite {
            method,
            caller,
            catches,
            roots_during_call: roots.len(),
            roots,
            top: scope.top.plus(Word::OPERANDS as u16),
            pc,
            line: body.line_at(pc).unwrap_or(0),
            is_synchronized: method.flags.contains(Flags::SYNCHRONIZED)
                || scope.code.is_synchronized(pc),
        })
    }

    pub fn fact(&self, input: Input) -> Option<Fact> {
        self.facts.about(input.slot()?)
    }

    pub fn copy(&mut self, destination: Slot, source: Input) {
        let bank = match source {
            Input::Constant(constant) => constant.kind().into(),
            _ if source.slot() == Some(destination) => return,
            _ => Bank::General,
        };
        let fact = self.fact(source);
        self.push(Step::new(Operation::Move(bank), &[source]).writing(destination));
        fact.into_iter().for_each(|fact| self.facts.learn(destination, fact));
    }

    /// Adds `step`, after moving into scratch slots the constants that its word cannot hold.
    pub fn emit(&mut self, scope: &Scope, mut step: Step) {
        step.normalize();
        for position in 0..Word::OPERANDS {
            if let Some(constant @ Input::Constant(_)) = step.inputs[position]
                && !step.has_handler()
            {
                let scratch = scope.top.plus(position as u16);
                self.copy(scratch, constant);
                step.inputs[position] = Some(Input::Last(scratch));
            }
        }
        self.push(step);
    }

    pub fn push(&mut self, step: Step) {
        step.destination.into_iter().for_each(|slot| self.facts.forget(slot));
        self.plan.items.push(Item::Step(step));
    }

    pub fn place(&mut self, label: Label) {
        self.plan.items.push(Item::Label(label));
    }
}

impl Binding {
    pub fn step(&self, inputs: &[Input]) -> Step {
        Step::new(self.operation, inputs).with(self.immediate, self.offset.unwrap_or(0))
    }
}

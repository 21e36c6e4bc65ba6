//! Translates calls: as calls, or by inlining the callee.
//!
//! A callee is inlined only when it is bound statically or behind a guard on the receiver's class,
//! so no class that is loaded later can make the code wrong.

use std::rc::Rc;

use demi_bytecode::{Dispatch, Instruction, Kind, Operand, Pc, Register};

use super::bind::{Binding, Symbol};
use super::facts::Fact;
use super::plan::{Input, Label, Payload, Roots, SiteIndex, Step};
use super::translate::{Inlining, Scope, Translator, assigns};
use super::{Checked, Profile, Tier, intrinsics};
use crate::class::{ClassRef, MethodRef};
use crate::interpreter::{Expectation, HEADER_SLOTS, Immediate, Operation, Route, Slot, Word};

/// A callee of this many instructions is hardly larger than a call to it.
const TINY_CALLEE: u32 = 12;
/// The largest callee that is inlined, at a call that has had this fraction of a hot one's visits.
const LARGEST_CALLEE: u32 = 70;
const WARM_FRACTION: usize = 25;
/// Guards pay if this few of them let at most one call in [`CALLS_PER_MISS`] through.
const MOST_GUARDS: usize = 2;
const CALLS_PER_MISS: u32 = 16;
const DEEPEST_INLINING: usize = 7;
/// Once a method's code is this long, only tiny callees are inlined.
const GROWTH_LIMIT: usize = 1500;
/// Inlined registers end here, which leaves a callee room for all that it may have.
const LAST_INLINED_SLOT: u16 = 32_000;

/// The receiver of `instruction`, if that is a call whose target depends on it.
pub fn dispatched_receiver(instruction: &Instruction) -> Option<Operand> {
    match instruction {
        Instruction::Invoke { dispatch: Dispatch::Virtual, arguments, .. } => {
            arguments.first().copied()
        }
        _ => None,
    }
}

/// A call in the bytecode.
#[derive(Clone, Copy)]
struct Call<'a> {
    scope: &'a Scope<'a>,
    pc: Pc,
    arguments: &'a [Input],
    result: Option<Slot>,
    site: SiteIndex,
}

/// What must hold of the receiver for a call to reach `callee`.
struct Guarded {
    /// None if it is enough that the receiver's class inherits `callee`.
    class: Option<ClassRef>,
    callee: Checked,
}

impl Translator<'_> {
    pub fn call(
        &mut self,
        scope: &Scope,
        pc: Pc,
        symbol: Symbol,
        arguments: &[Input],
        result: Option<Slot>,
    ) {
        let call = Call { scope, pc, arguments, result, site: self.site(scope, pc) };
        let receiver = arguments.first().and_then(|&receiver| self.fact(receiver));
        let (step, binding) = self.bound_step(scope, symbol, &[]);
        let Some(Binding { operation: Operation::Call { route, .. }, callee: Some(named), .. }) =
            binding
        else {
            return self.invoke(call, step);
        };

        match (route, receiver) {
            (Route::Static, _) => self.call_exactly(call, named, Route::Static),
            (Route::Direct, None) => self.call_exactly(call, named, Route::Direct),
            (Route::Direct, Some(_)) => self.call_exactly(call, named, Route::Static),
            (_, Some(Fact::Exactly(class)))
                if let Some(callee) = class.implementation_of(named) =>
            {
                self.call_exactly(call, callee, Route::Static);
            }
            _ if self.tier == Tier::Baseline => self.invoke(call, step),
            _ => match self.likely_callees(call, named) {
                Some(candidates) => self.call_with_guards(call, &candidates, step),
                None => self.invoke(call, expecting_step(call, named).unwrap_or(step)),
            },
        }
        if route != Route::Static
            && let Some(receiver) = arguments[0].slot().filter(|&slot| Some(slot) != result)
        {
            self.facts.learn(receiver, Fact::NotNull);
        }
    }

    /// A call whose callee is known. By [`Route::Direct`], the receiver may be null.
    fn call_exactly(&mut self, call: Call, callee: MethodRef, route: Route) {
        if let Some(intrinsic) = intrinsics::step_for(self.vm, callee, call.arguments) {
            self.emit(
                call.scope,
                intrinsic.writing(call.result.unwrap_or(call.scope.top)).at(call.site),
            );
        } else if let Some(code) = self.inlinable(call, callee) {
            if route == Route::Direct {
                let check = Step::new(Operation::CheckNull, &call.arguments[..1]);
                self.emit(call.scope, check.at(call.site));
            }
            let exit = self.plan.new_label();
            self.inline(call, &code, Fact::NotNull, exit);
            self.place(exit);
        } else {
            self.invoke(call, Binding::call(callee, route).step(&[]));
        }
    }

    /// Inlines each of `candidates` behind its guard, and falls back on the call `step`.
    fn call_with_guards(&mut self, call: Call, candidates: &[Guarded], step: Step) {
        let exit = self.plan.new_label();
        let mut mismatch = None;
        for Guarded { class, callee } in candidates {
            mismatch.into_iter().for_each(|label| self.place(label));
            let (guard, immediate) = match class {
                Some(class) => (Operation::GuardClass, class.id.into()),
                None => (Operation::GuardMethod, Immediate::pointer(callee.method)),
            };
            let guard =
                Step::new(guard, &call.arguments[..1]).with(immediate, callee.method.slot().0);
            let otherwise = *mismatch.insert(self.plan.new_label());
            self.emit(call.scope, guard.to(otherwise));
            self.inline(call, callee, class.map_or(Fact::NotNull, Fact::Exactly), exit);
        }

        let hot = self.plan.items.len();
        mismatch.into_iter().for_each(|label| self.place(label));
        self.invoke(call, step);
        self.push(Step::jump(exit));
        self.cold.extend(self.plan.items.drain(hot..));
        self.place(exit);
    }

    /// The callees that nearly all the receivers at `call` have led to, if they are worth inlining.
    fn likely_callees(&self, call: Call, named: MethodRef) -> Option<Vec<Guarded>> {
        let profile = call.scope.profile(call.pc)?;
        let receivers = profile.receivers();
        let callee = receivers.first()?.0.implementation_of(named)?;
        let is_inherited =
            |&(class, _): &(ClassRef, u32)| class.implementation_of(named) == Some(callee);
        if receivers.len() > 1
            && receivers.iter().all(is_inherited)
            && !named.class().is_interface()
        {
            return Some(vec![Guarded { class: None, callee: self.inlinable(call, callee)? }]);
        }

        let mut guarded = Vec::new();
        let mut unguarded = profile.visits();
        for (class, count) in receivers.into_iter().take(MOST_GUARDS) {
            let callee = self.inlinable(call, class.implementation_of(named)?)?;
            guarded.push(Guarded { class: Some(class), callee });
            unguarded = unguarded.saturating_sub(count);
            if unguarded <= profile.visits() / CALLS_PER_MISS {
                return Some(guarded);
            }
        }
        None
    }

    /// The code of `callee`, if it should be inlined at `call`.
    fn inlinable(&self, call: Call, callee: MethodRef) -> Option<Checked> {
        let Tier::Optimised(_) = self.tier else { return None };
        let visits = call.scope.profile(call.pc).map_or(0, Profile::visits);
        let chain =
            std::iter::successors(Some(call.site), |site| self.plan.sites[site.index()].caller);
        let callers: Vec<MethodRef> =
            chain.map(|site| self.plan.sites[site.index()].method).collect();

        let is_warm = visits as usize >= self.vm.hot_visits() / WARM_FRACTION
            && self.plan.items.len() < GROWTH_LIMIT;
        let pays = callee.size.get() <= if is_warm { LARGEST_CALLEE } else { TINY_CALLEE };
        // A linked method has been verified and its handlers' classes are loaded. A trace shows every call.
        let is_ready = callee.is_linked() && !self.vm.options.trace;
        let fits = callers.len() <= DEEPEST_INLINING
            && callers.iter().filter(|&&caller| caller == callee).count() < 2
            && self.plan.items.len() < 4 * GROWTH_LIMIT
            && call.scope.top.0 < LAST_INLINED_SLOT;
        let inlines = visits > 0 && pays && is_ready && fits;
        inlines.then(|| Checked::new(callee).ok())?.filter(|code| !code.gives_away_its_frame())
    }

    /// Emits the body of `callee`, whose receiver (if it has one) is as `receiver` says.
    fn inline(&mut self, call: Call, callee: &Checked, receiver: Fact, exit: Label) {
        let base = call.scope.top;
        let mut facts_after = self.facts.clone();
        call.result.into_iter().for_each(|slot| facts_after.forget(slot));

        let mut roots = self.roots_during(call);
        let mut aliases = Vec::new();
        let parameters = (0..).map(Register).zip(callee.method.argument_kinds());
        for ((register, kind), &argument) in parameters.zip(call.arguments) {
            let shared = argument.slot().map_or(argument, Input::Slot);
            let alias = (!assigns(callee, register)).then_some(shared);
            match alias.map(Input::slot) {
                None => self.copy(base.plus(register.0), argument),
                Some(Some(slot)) if kind == Kind::Reference && !roots.contains(&slot) => {
                    roots.push(slot)
                }
                Some(_) => {}
            }
            aliases.push(alias);
        }
        // Only facts about the caller's own slots hold all through the callee.
        self.facts.forget_from(base);
        if let (false, Some(&Some(Input::Slot(this)))) =
            (callee.method.is_static(), aliases.first())
        {
            self.facts.learn(this, receiver);
        }

        let inlining = Inlining { call: call.site, aliases, roots, result: call.result, exit };
        self.method(callee, base, Some(inlining));
        self.facts = facts_after;
        self.facts.forget_from(base);
    }

    /// Emits `step` as a real call, after moving into place the arguments that it does not copy.
    fn invoke(&mut self, call: Call, mut step: Step) {
        let frame = call.scope.top.plus(HEADER_SLOTS);
        let mut site = self.plan.sites[call.site.index()].clone();
        let mut passed = Roots::new();
        for (position, &argument) in call.arguments.iter().enumerate() {
            let place = frame.plus(position as u16);
            let is_copied = position < Word::OPERANDS && argument.slot().is_some();
            if !is_copied {
                self.copy(place, argument);
                passed.extend(argument.slot().filter(|it| site.roots.contains(it)).map(|_| place));
            }
            if let Some(input) = step.inputs.get_mut(position) {
                *input = Some(if is_copied { argument } else { Input::Last(place) });
            }
        }

        // Until the callee has its arguments they are the caller's roots, and afterwards only its own.
        let mut roots = self.roots_during(call);
        site.roots.retain(|slot| roots.binary_search(slot).is_err());
        site.roots_during_call = roots.len();
        roots.extend_from_slice(&site.roots);
        roots.extend_from_slice(&passed);
        site.roots = roots;
        site.top = site.top.max(frame.plus(call.arguments.len() as u16));

        step.offset = frame.0.into();
        step.site = Some(self.plan.add_site(site));
        self.push(step.writing(call.result.unwrap_or(call.scope.top)));
    }

    /// The caller's roots without the temporaries that it hands over, in ascending order.
    fn roots_during(&self, call: Call) -> Roots {
        let mut roots = Roots::from_slice(&self.plan.sites[call.site.index()].roots);
        roots.retain(|&mut slot| !call.arguments.contains(&Input::Last(slot)));
        roots.sort_unstable();
        roots
    }
}

/// A call of `named` that expects the callees which have been seen at `call`, if any have.
fn expecting_step(call: Call, named: MethodRef) -> Option<Step> {
    let receivers = call.scope.profile(call.pc)?.receivers();
    let mut seen: Vec<_> =
        receivers.iter().filter_map(|(class, _)| class.implementation_of(named)).collect();
    seen.dedup();
    let &commonest = seen.first()?;
    let callees = std::array::from_fn(|index| seen.get(index).copied().unwrap_or(commonest));

    let is_interface = named.class().is_interface();
    let binding = Binding::call(
        named,
        if is_interface { Route::ExpectingInterface } else { Route::ExpectingVirtual },
    );
    let payload = Payload::Expectation(Rc::new(Expectation { member: binding.immediate, callees }));
    Some(Step { payload, ..binding.step(&[]) })
}

//! The linker: turns verified bytecode into threaded code.
//!
//! A method is linked on its first call, quickly and with *probes* that count visits and note the
//! classes of receivers. When a probe's countdown ends, the method is linked again with what has
//! been learnt: calls are inlined, jumps are straightened and words are fused. Every version keeps
//! the method's own registers in the same slots, so a running loop just jumps to the new code.
//!
//! ```text
//! translate (with calls, bind) -> simplify -> accumulate -> emit
//! ```

mod accumulate;
mod bind;
mod calls;
mod emit;
mod facts;
mod intrinsics;
mod listing;
mod meaning;
mod plan;
mod profile;
mod simplify;
mod tail_call;
mod translate;

use std::cmp::Reverse;

use demi_bytecode::{Body, Flags, Instruction, Pc};
use demi_metaspace::Growth;

pub use bind::{Effort, Symbol, Unbound};
pub use profile::Profile;

use crate::class::MethodRef;
use crate::interpreter::{Ip, RETURN};
use crate::verifier::{self, Obligation, Signature, Verified};
use crate::{Throw, Vm};
use meaning::is_idle;
use plan::Plan;

/// How many visits to a probe make a small method worth linking again.
const HOT_VISITS: usize = 500;
/// A method waits that long again for each this many words, so that linking stays a small share of
/// the time spent in it.
const WORDS_PER_WAIT: usize = 125;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tier {
    /// With every probe and no inlining.
    Baseline,
    /// With probes only where control has never been. Older code will enter at the `Pc`.
    Optimised(Option<Pc>),
    /// Reports each instruction, and is never linked again.
    Traced,
}

/// A method's decoded and verified body.
struct Checked {
    method: MethodRef,
    body: Body<'static>,
    verified: Verified<'static>,
}

impl Checked {
    fn new(method: MethodRef) -> Result<Self, Throw> {
        let class = method.class();
        let mut body = Body::decode(method.body)
            .map_err(|error| Throw::class_format(format!("{error}, in {method}")))?;
        let receiver = (!method.is_static()).then_some(class.ty);
        let signature = Signature { receiver, ty: method.ty, strings: class.strings.len() };
        let verified =
            verifier::verify(signature, &body).map_err(|error| refused(method, error))?;
        // Keep only the outermost blocks, in order, so that they can be searched.
        body.synchronized.sort_by_key(|block| (block.start, Reverse(block.end)));
        body.synchronized.dedup_by(|inner, outer| inner.end <= outer.end);
        Ok(Self { method, body, verified })
    }

    fn is_synchronized(&self, pc: Pc) -> bool {
        let blocks = &self.body.synchronized;
        blocks
            .get(blocks.partition_point(|block| block.end <= pc))
            .is_some_and(|it| it.contains(pc))
    }

    /// How many instructions do work.
    fn size(&self) -> u32 {
        self.body.code.iter().filter(|instruction| !is_idle(instruction)).count() as u32
    }

    /// Whether it only returns, as most default constructors do.
    fn is_empty(&self) -> bool {
        let first_to_work = self.body.code.iter().find(|instruction| !is_idle(instruction));
        matches!(first_to_work, Some(Instruction::Return { value: None }))
    }
}

fn refused(method: MethodRef, reason: impl std::fmt::Display) -> Throw {
    Throw::new("java.lang.VerifyError", format!("{method}: {reason}"))
}

impl Vm {
    /// Verifies and links `method`, which sets its entry. May load classes, and so collect.
    pub(crate) fn link(&mut self, method: MethodRef) -> Result<(), Throw> {
        let code = self.prepare(method)?;
        if method.is_linked() {
            // A class loader called it meanwhile.
            return Ok(());
        }
        let loader = method.class().loader;
        // The library's instructions would drown the program's.
        let is_traced = self.options.trace && !self.is_library(method.class());
        let tier = if is_traced { Tier::Traced } else { Tier::Baseline };
        if code.is_empty() && !is_traced {
            method.entry.set(RETURN);
            return Ok(());
        }
        method.profiles.set(self.allocate_code(loader, |arena| Profile::for_method(&code, arena))?);
        method.size.set(code.size());

        let plan = self.plan(&code, tier);
        let installed = self.allocate_code(loader, |arena| emit::install(&plan, arena))?;
        method.entry.set(installed.start);
        Ok(())
    }

    /// Links a hot method again. If `from` is given, running code may move over at that place.
    /// This never collects: when the metaspace is short, the method keeps the code that it has.
    pub(crate) fn relink(&mut self, method: MethodRef, from: Option<Pc>) {
        let Ok(code) = Checked::new(method) else { return };
        let plan = self.plan(&code, Tier::Optimised(from));
        let mut arena = self.allocator(method.class().loader, Growth::UpToMark);
        let Ok(installed) = emit::install(&plan, &mut arena) else { return };

        method.entry.set(installed.start);
        method.versions.set(method.versions.get().saturating_add(1));
        for profile in method.profiles.get() {
            profile.is_settled.set(profile.visits() > 0);
            profile.entry.set(installed.entry_at(profile.pc));
        }
    }

    /// Answers a probe whose countdown has ended. Gives the place in newer code to go on from.
    pub(crate) fn on_hot_probe(&mut self, method: MethodRef, profile: &Profile) -> Option<Ip> {
        if !profile.is_settled.get() {
            self.relink(method, Some(profile.pc));
        }
        profile.entry.get()
    }

    /// Verifies `method`, and loads the classes that its verification and its handlers need.
    fn prepare(&mut self, method: MethodRef) -> Result<Checked, Throw> {
        if method.flags.contains(Flags::ABSTRACT) {
            return Err(Throw::new("java.lang.AbstractMethodError", method.to_string()));
        }
        let code = Checked::new(method)?;
        let class = method.class();
        // The library is part of the VM. The tests, which verify the heap, settle its obligations.
        if !self.is_library(class) || self.options.heap.verify {
            for &Obligation { from, to } in &code.verified.obligations {
                let wanted = self.resolve_class(class.loader, to)?;
                if !wanted.is_interface() && !self.resolve_class(class.loader, from)?.is_a(wanted) {
                    return Err(refused(method, format_args!("{from} is not a {to}")));
                }
            }
        }
        for caught in code.body.handlers.iter().filter_map(|handler| handler.catches) {
            self.resolve_class(class.loader, caught)?;
        }
        Ok(code)
    }

    fn plan(&mut self, code: &Checked, tier: Tier) -> Plan {
        let mut plan = translate::translate(self, code, tier);
        plan.is_optimised = matches!(tier, Tier::Optimised(_));
        if plan.is_optimised {
            simplify::simplify(&mut plan);
            accumulate::use_accumulators(&mut plan);
        }
        let waits =
            (WORDS_PER_WAIT + plan.items.len()) * (1 + usize::from(code.method.versions.get()));
        let countdown = self.hot_visits().saturating_mul(waits) / WORDS_PER_WAIT;
        plan.countdown = countdown.try_into().unwrap_or(u32::MAX);
        plan
    }

    fn hot_visits(&self) -> usize {
        self.options.compile_threshold.map_or(HOT_VISITS, usize::from)
    }
}

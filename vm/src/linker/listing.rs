//! Threaded code as text, for `demi show linked`.

use std::fmt::{self, Display, Formatter};

use demi_bytecode::{Flags, Operand, Part};

use super::plan::{Input, Payload, Plan, Step};
use super::{Symbol, Tier, emit};
use crate::class::MethodRef;
use crate::interpreter::Operation;
use crate::{LaunchError, Throw, Vm};

impl Vm {
    /// The code that the linker makes of the methods of `class` whose names are shown, once they
    /// are hot. No code runs, so nothing is inlined and statics are still to be bound.
    pub fn linked_listing(
        &mut self,
        class: &str,
        is_shown: impl Fn(&str) -> bool,
    ) -> Result<String, LaunchError> {
        let has_code =
            |method: &MethodRef| !method.flags.intersects(Flags::ABSTRACT | Flags::NATIVE);
        let methods = self.main_class(class)?.methods.iter().filter(has_code);
        let listings = methods.filter(|method| is_shown(method.name)).map(|method| {
            let plan = self
                .plan_without_running(method)
                .map_err(|throw| LaunchError::unloadable(class, throw))?;
            Ok(format!("{method}\n{plan}\n"))
        });
        listings.collect()
    }

    fn plan_without_running(&mut self, method: MethodRef) -> Result<Plan, Throw> {
        let code = self.prepare(method)?;
        let loader = method.class().loader;
        for instruction in &code.body.code {
            instruction.for_each_part(|part| match part {
                // A missing class shows as a word that is not bound.
                Part::Type(owner)
                | Part::Field(demi_bytecode::FieldRef { owner, .. })
                | Part::Method(demi_bytecode::MethodRef { owner, .. }) => {
                    _ = self.resolve_class(loader, owner)
                }
                _ => {}
            });
        }
        Ok(self.plan(&code, Tier::Optimised(None)))
    }
}

/// `r2 = Binary(Add, Int) acc 1`: a word a line, where `acc` is an accumulator.
impl Display for Plan {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let positions = emit::label_positions(self);
        for (index, step) in self.steps().enumerate() {
            write!(out, "{index:>4}  {step}")?;
            step.targets().try_for_each(|label| write!(out, " @{}", positions[label.index()]))?;
            match step.site.map(|site| &self.sites[site.index()]) {
                Some(site) if site.caller.is_some() => writeln!(out, "  ; in {}", site.method)?,
                _ => writeln!(out)?,
            }
        }
        Ok(())
    }
}

impl Display for Step {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.destination.into_iter().try_for_each(|slot| write!(out, "r{} = ", slot.0))?;
        match (&self.payload, self.operation) {
            (Payload::Symbol(symbol), _) => write!(out, "Bind({symbol})")?,
            (_, Operation::Call { route, .. }) => {
                write!(out, "Call({route:?}, frame at r{})", self.offset)?
            }
            (_, operation) if self.offset != 0 => write!(out, "{operation:?} +{}", self.offset)?,
            (_, operation) => write!(out, "{operation:?}")?,
        }
        self.inputs.iter().flatten().try_for_each(|input| match *input {
            Input::Slot(slot) | Input::Last(slot) => write!(out, " r{}", slot.0),
            Input::Accumulated(_) => write!(out, " acc"),
            Input::Older(_) => write!(out, " older"),
            Input::Constant(constant) => write!(out, " {}", Operand::Constant(constant)),
        })
    }
}

impl Display for Symbol {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (action, part) = match *self {
            Self::GetField(field) | Self::GetStatic(field) => ("get", Part::Field(field)),
            Self::PutField(field) | Self::PutStatic(field) => ("put", Part::Field(field)),
            Self::Literal(index) => ("string", Part::String(index)),
            Self::Mirror(ty) => ("class", Part::Type(ty)),
            Self::New(ty) | Self::NewArray(ty) => ("new", Part::Type(ty)),
            Self::Cast(ty) => ("cast", Part::Type(ty)),
            Self::InstanceOf(ty) => ("instanceof", Part::Type(ty)),
            Self::Call(_, method) => ("call", Part::Method(method)),
            Self::Callee(_, method) => ("find", Part::Method(method)),
        };
        write!(out, "{action} {part}")
    }
}

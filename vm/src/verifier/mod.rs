//! The bytecode verifier: proves that a method cannot misuse a register, and derives its stack maps.
//!
//! It is a pure function of the method. Registers carry class names, never classes; what names
//! alone cannot decide comes back as [`Obligation`]s, which the caller settles by loading classes.

mod frame;
mod rules;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeSet;
use std::rc::Rc;

use demi_bytecode::{Body, Handler, MethodType, Part, Pc, Register, Type};

use frame::Frame;
use values::{Value, Values};

/// The most register states and handlers that one method may visit: a second of work, and far more
/// than real methods need. It also bounds the stack maps and the linker's work on them.
const WORK_LIMIT: usize = 1 << 28;
/// A state that is kept costs memory as well as time.
const WORK_PER_KEPT_STATE: usize = 8;

/// What the verifier must know of a method besides its body.
#[derive(Clone, Copy)]
pub struct Signature<'a> {
    /// None for a static method.
    pub receiver: Option<Type<'a>>,
    pub ty: MethodType<'a>,
    /// How many string literals the method's class has.
    pub strings: usize,
}

/// The method is safe provided that `from` is a subclass of `to`, or `to` is an interface.
/// Interfaces need no proof, since every call through one checks its receiver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Obligation<'a> {
    pub from: Type<'a>,
    pub to: Type<'a>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem} at {pc}")]
pub struct VerifyError {
    pub pc: Pc,
    pub problem: String,
}

/// The outcome of verifying a method.
pub struct Verified<'a> {
    roots: Vec<Option<Rc<[Register]>>>,
    joins: Vec<bool>,
    pub obligations: BTreeSet<Obligation<'a>>,
}

impl Verified<'_> {
    /// The stack map before the instruction at `pc`: the registers that are in scope and hold
    /// references, in ascending order. None if the instruction is unreachable.
    pub fn roots(&self, pc: Pc) -> Option<&[Register]> {
        self.roots[pc.index()].as_deref()
    }

    /// Whether a jump or a handler leads to `pc`.
    pub fn is_join(&self, pc: Pc) -> bool {
        self.joins[pc.index()]
    }
}

pub fn verify<'a>(signature: Signature<'a>, body: &Body<'a>) -> Result<Verified<'a>, VerifyError> {
    let mut verifier = Verifier {
        signature,
        body,
        joins: find_joins(body)?,
        values: Values::default(),
        entries: vec![None; body.code.len()],
        changed: BTreeSet::new(),
        roots: vec![None; body.code.len()],
        work: 0,
    };
    let start = Pc(0);
    let parameters = verifier.parameters().map_err(at(start))?;
    verifier.flow_into(start, &parameters).map_err(at(start))?;
    while let Some(pc) = verifier.changed.pop_first() {
        verifier.walk_block(pc)?;
    }
    let Verifier { roots, joins, values, .. } = verifier;
    Ok(Verified { roots, joins, obligations: values.obligations })
}

/// Why an instruction is refused.
type Problem = String;

fn at(pc: Pc) -> impl Fn(Problem) -> VerifyError {
    move |problem| VerifyError { pc, problem }
}

/// Marks the targets of jumps and handlers, and checks that they and all registers exist.
fn find_joins(body: &Body) -> Result<Vec<bool>, VerifyError> {
    if body.registers > Body::MAX_REGISTERS || body.code.len() > Body::MAX_INSTRUCTIONS {
        return Err(at(Pc(0))("the method is too large".into()));
    }
    let mut joins = vec![false; body.code.len()];
    let mut exists = |part: Part| match part {
        Part::Target(to) | Part::Case(demi_bytecode::Case { to, .. }) => {
            joins.get_mut(to.index()).map(|join| *join = true).is_some()
        }
        Part::Destination(register) => register.0 < body.registers,
        _ => true,
    };
    for (pc, instruction) in (0..).map(Pc).zip(&body.code) {
        let mut sound = true;
        instruction.for_each_part(|part| sound &= exists(part));
        if !sound {
            return Err(at(pc)("a jump target or register does not exist".into()));
        }
    }
    for handler in &body.handlers {
        if !exists(Part::Target(handler.target)) || !exists(Part::Destination(handler.exception)) {
            return Err(at(handler.target)("a handler's target or register does not exist".into()));
        }
    }
    Ok(joins)
}

/// A forward data-flow analysis that keeps a frame only where paths join.
struct Verifier<'a, 'b> {
    signature: Signature<'a>,
    body: &'b Body<'a>,
    joins: Vec<bool>,
    values: Values<'a>,
    entries: Vec<Option<Frame<'a>>>,
    /// The joins whose frame changed since they were last walked.
    changed: BTreeSet<Pc>,
    roots: Vec<Option<Rc<[Register]>>>,
    work: usize,
}

impl<'a> Verifier<'a, '_> {
    fn parameters(&self) -> Result<Frame<'a>, Problem> {
        let Signature { receiver, ty, .. } = self.signature;
        let frame: Frame = receiver.into_iter().chain(ty.parameters()).map(Value::of).collect();
        if frame.len() > self.body.registers.into() {
            return Err("the parameters do not fit in the registers".into());
        }
        Ok(frame)
    }

    fn walk_block(&mut self, start: Pc) -> Result<(), VerifyError> {
        let mut frame = self.entries[start.index()].clone().unwrap_or_default();
        let mut pc = start;
        loop {
            self.step(pc, &mut frame).map_err(at(pc))?;
            if !self.body.code[pc.index()].falls_through() {
                return Ok(());
            }
            if self.joins.get(pc.next().index()) != Some(&false) {
                return self.flow_into(pc.next(), &frame).map_err(at(pc));
            }
            pc = pc.next();
        }
    }

    fn step(&mut self, pc: Pc, frame: &mut Frame<'a>) -> Result<(), Problem> {
        let body = self.body;
        let instruction = &body.code[pc.index()];
        self.spend(frame.len())?;
        self.roots[pc.index()] = Some(frame.roots());

        let result = rules::check(instruction, frame, &mut self.values, self.signature)?;
        frame.release_operands(instruction);
        if instruction.can_throw() {
            self.spend(body.handlers.len())?;
            for handler in body.handlers.iter().filter(|handler| handler.covers.contains(pc)) {
                self.flow_into_handler(handler, frame)?;
            }
        }
        if let Some(destination) = instruction.destination() {
            frame.set(destination, result.ok_or("there is no result to keep")?);
        }

        let mut flowed = Ok(());
        instruction.for_each_target(|to| {
            if flowed.is_ok() {
                flowed = self.flow_into(to, frame);
            }
        });
        flowed
    }

    fn flow_into_handler(
        &mut self,
        handler: &Handler<'a>,
        frame: &Frame<'a>,
    ) -> Result<(), Problem> {
        let exception = Value::of(handler.catches.unwrap_or(Type::THROWABLE));
        self.values.require(exception, Type::THROWABLE)?;
        let mut caught = frame.clone();
        caught.forget(handler.exception.0);
        caught.set(handler.exception, exception);
        self.flow_into(handler.target, &caught)
    }

    fn flow_into(&mut self, join: Pc, frame: &Frame<'a>) -> Result<(), Problem> {
        let is_first = self.entries.get(join.index()).is_some_and(Option::is_none);
        self.spend(frame.len() * if is_first { WORK_PER_KEPT_STATE } else { 1 })?;
        let entry = self.entries.get_mut(join.index()).ok_or("control runs off the end")?;
        let changed = match entry {
            Some(known) => known.merge(frame, &mut self.values),
            None => entry.replace(frame.clone()).is_none(),
        };
        if changed {
            self.changed.insert(join);
        }
        Ok(())
    }

    fn spend(&mut self, work: usize) -> Result<(), Problem> {
        self.work += work;
        if self.work > WORK_LIMIT { Err("the method is too complex".into()) } else { Ok(()) }
    }
}

//! The bytecode verifier: proves that a method cannot misuse a register, and derives its stack maps.
//!
//! It is a pure function of the method. Registers carry class names, never classes; what names
//! alone cannot decide comes back as [`Obligation`]s, which the caller settles by loading classes.

mod frame;
mod rules;
#[cfg(test)]
mod tests;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use demi_bytecode::{Body, Handler, MethodType, Part, Pc, Register, Type};
use smallvec::SmallVec;

use frame::{Frame, MapIndex, StackMaps};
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
    points: Points,
    maps: StackMaps,
    pub obligations: BTreeSet<Obligation<'a>>,
}

/// What is known of the place before each instruction.
type Points = SmallVec<[Point; 8]>;

#[derive(Clone, Copy, Default)]
struct Point {
    is_join: bool,
    is_loop_head: bool,
    /// None until control reaches it.
    map: Option<MapIndex>,
}

impl Verified<'_> {
    /// The stack map before the instruction at `pc`: the registers that are in scope and hold
    /// references, in ascending order. None if the instruction is unreachable.
    pub fn roots(&self, pc: Pc) -> Option<&[Register]> {
        self.points[pc.index()].map.map(|index| self.maps.get(index))
    }

    /// Whether a jump or a handler leads to `pc`.
    pub fn is_join(&self, pc: Pc) -> bool {
        self.points[pc.index()].is_join
    }

    /// Whether `pc` is the method's start, or a jump leads back to it.
    pub fn is_head(&self, pc: Pc) -> bool {
        pc == Pc(0) || self.points[pc.index()].is_loop_head
    }
}

pub fn verify<'a>(signature: Signature<'a>, body: &Body<'a>) -> Result<Verified<'a>, VerifyError> {
    let mut verifier = Verifier {
        signature,
        body,
        points: find_joins(body)?,
        maps: StackMaps::default(),
        values: Values::default(),
        entries: BTreeMap::new(),
        changed: BTreeSet::new(),
        work: 0,
    };
    let start = Pc(0);
    let mut frame = verifier.parameters().map_err(at(start))?;
    match verifier.ends_block(start) {
        true => verifier.flow_into(start, &frame).map_err(at(start))?,
        false => verifier.walk_block(start, &mut frame)?,
    }
    while let Some(pc) = verifier.changed.pop_first() {
        verifier.walk_block(pc, &mut verifier.entries[&pc].clone())?;
    }
    let Verifier { points, maps, values, .. } = verifier;
    Ok(Verified { points, maps, obligations: values.obligations })
}

/// Why an instruction is refused.
type Problem = String;

fn at(pc: Pc) -> impl Fn(Problem) -> VerifyError {
    move |problem| VerifyError { pc, problem }
}

/// Marks the targets of jumps and handlers, and checks that they and all registers exist.
fn find_joins(body: &Body) -> Result<Points, VerifyError> {
    if body.registers > Body::MAX_REGISTERS || body.code.len() > Body::MAX_INSTRUCTIONS {
        return Err(at(Pc(0))("the method is too large".into()));
    }
    let mut points = Points::from_elem(Point::default(), body.code.len());
    let mut exists = |part: Part, from: Option<Pc>| match part {
        Part::Target(to) | Part::Case(demi_bytecode::Case { to, .. }) => {
            let Some(point) = points.get_mut(to.index()) else { return false };
            point.is_join = true;
            point.is_loop_head |= from.is_some_and(|from| to <= from);
            true
        }
        Part::Destination(register) => register.0 < body.registers,
        _ => true,
    };
    for (pc, instruction) in (0..).map(Pc).zip(&body.code) {
        let mut sound = true;
        instruction.for_each_part(|part| sound &= exists(part, Some(pc)));
        if !sound {
            return Err(at(pc)("a jump target or register does not exist".into()));
        }
    }
    for handler in &body.handlers {
        let parts = [Part::Target(handler.target), Part::Destination(handler.exception)];
        if !parts.into_iter().all(|part| exists(part, None)) {
            return Err(at(handler.target)("a handler's target or register does not exist".into()));
        }
    }
    Ok(points)
}

/// A forward data-flow analysis that keeps a frame only where paths join.
struct Verifier<'a, 'b> {
    signature: Signature<'a>,
    body: &'b Body<'a>,
    points: Points,
    maps: StackMaps,
    values: Values<'a>,
    entries: BTreeMap<Pc, Frame<'a>>,
    /// The joins whose frame changed since they were last walked.
    changed: BTreeSet<Pc>,
    work: usize,
}

impl<'a> Verifier<'a, '_> {
    fn parameters(&self) -> Result<Frame<'a>, Problem> {
        let Signature { receiver, ty, .. } = self.signature;
        let mut frame = Frame::default();
        receiver.into_iter().chain(ty.parameters()).for_each(|ty| frame.push(Value::of(ty)));
        if frame.len() > self.body.registers.into() {
            return Err("the parameters do not fit in the registers".into());
        }
        Ok(frame)
    }

    /// Whether `pc` is a join, or past the end.
    fn ends_block(&self, pc: Pc) -> bool {
        self.points.get(pc.index()).is_none_or(|point| point.is_join)
    }

    fn walk_block(&mut self, mut pc: Pc, frame: &mut Frame<'a>) -> Result<(), VerifyError> {
        loop {
            self.step(pc, frame).map_err(at(pc))?;
            if !self.body.code[pc.index()].falls_through() {
                return Ok(());
            }
            if self.ends_block(pc.next()) {
                return self.flow_into(pc.next(), frame).map_err(at(pc));
            }
            pc = pc.next();
        }
    }

    fn step(&mut self, pc: Pc, frame: &mut Frame<'a>) -> Result<(), Problem> {
        let body = self.body;
        let instruction = &body.code[pc.index()];
        self.spend(frame.len())?;
        self.points[pc.index()].map = Some(frame.stack_map(&mut self.maps));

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
        self.points.get(join.index()).ok_or("control runs off the end")?;
        let (changed, work_per_state) = match self.entries.get_mut(&join) {
            Some(known) => (known.merge(frame, &mut self.values), 1),
            None => (self.entries.insert(join, frame.clone()).is_none(), WORK_PER_KEPT_STATE),
        };
        if changed {
            self.changed.insert(join);
        }
        self.spend(frame.len() * work_per_state)
    }

    fn spend(&mut self, work: usize) -> Result<(), Problem> {
        self.work += work;
        if self.work > WORK_LIMIT { Err("the method is too complex".into()) } else { Ok(()) }
    }
}

//! The stack of guest frames.
//!
//! ```text
//!           caller's slots      header              callee's slots
//! ... | r0 | r1 | r2 | ... | call word | caller | r0 | r1 | ...
//!       ^ caller's frame pointer                  ^ callee's frame pointer
//! ```
//!
//! Frames are never cleared, since stack maps say exactly which slots hold references. When the
//! runtime calls a method, it starts a new *activation* above the newest frame.

use std::ptr::NonNull;

use demi_bytecode::Kind;
use demi_heap::Ref;
use demi_memory::Reservation;

use super::code::{Ip, Site, Slot, Word};
use super::machine::{Accumulators, Registers};
use super::ops::calls::{ReturnVoid, RunNative};
use super::ops::control::Delegate;
use super::trap::Trap;
use crate::Throw;
use crate::class::MethodRef;
use crate::value::Value;

/// The slots below each frame that say where to return.
pub const HEADER_SLOTS: u16 = 2;

/// Room past the limit for the last frame and an activation on top of it, however large they are.
/// With it, a call need not know the size of its callee's frame.
const SLACK_BYTES: usize = 4 * (u16::MAX as usize + 1) * size_of::<Value>();

/// The entry of every method until its first call.
pub const ENTER: Ip = Ip::shared(&ENTER_WORDS);
static ENTER_WORDS: [Word; 1] = [Word::of::<Delegate<{ Trap::Enter as u8 }>>()];

/// The entry of every native method from then on.
pub(super) const NATIVE: Ip = Ip::shared(&NATIVE_WORDS);
static NATIVE_WORDS: [Word; 1] = [Word::of::<RunNative>()];

/// The entry of every method that does nothing.
pub const RETURN: Ip = Ip::shared(&RETURN_WORDS);
static RETURN_WORDS: [Word; 1] = [Word::of::<ReturnVoid>()];

/// The caller of an activation's first frame: a call that is never run, then the way out.
const RUNTIME: Ip = Ip::shared(&RUNTIME_WORDS);
static RUNTIME_WORDS: [Word; 2] = [Word::of::<Delegate<{ Trap::Halt as u8 }>>(); 2];

/// Points at a frame's first slot, inside the stack and below its limit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct FramePointer(NonNull<Value>);

impl FramePointer {
    #[inline(always)]
    pub(super) fn get(self, slot: Slot) -> Value {
        // SAFETY: the slack covers every slot of every frame.
        unsafe { self.above(slot).0.read() }
    }

    #[inline(always)]
    pub(super) fn set(self, slot: Slot, value: Value) {
        // SAFETY: as in `get`.
        unsafe { self.above(slot).0.write(value) }
    }

    /// Where a frame that starts at `slot` would be. Check it with [`Stack::has_room_at`].
    #[inline(always)]
    pub(super) fn above(self, slot: Slot) -> Self {
        // SAFETY: as in `get`.
        Self(unsafe { self.0.add(slot.0.into()) })
    }

    #[inline(always)]
    pub(super) fn set_caller(self, call: Ip, caller: Self) {
        // SAFETY: every frame is placed with room for its header below it.
        unsafe { self.0.cast::<Header>().sub(1).write(Header { call, caller }) }
    }

    #[inline(always)]
    pub(super) fn caller(self) -> (Ip, Self) {
        // SAFETY: the header was written before the frame was entered.
        let header = unsafe { self.0.cast::<Header>().sub(1).read() };
        (header.call, header.caller)
    }
}

#[repr(C)]
struct Header {
    call: Ip,
    caller: FramePointer,
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub(super) pointer: FramePointer,
    pub position: Position,
}

/// What a frame is doing.
#[derive(Clone, Copy)]
pub enum Position {
    /// Its word has trapped.
    Trapped(&'static Site),
    /// It waits for a callee.
    Calling(&'static Site),
    /// It holds only arguments: its method is native, or being linked.
    Entering(MethodRef),
}

impl Frame {
    /// None for an activation's first frame.
    pub(super) fn caller(self) -> Option<Self> {
        let (call, pointer) = self.pointer.caller();
        (call != RUNTIME).then(|| Self { pointer, position: Position::Calling(call.site()) })
    }

    pub fn site(self) -> Option<&'static Site> {
        match self.position {
            Position::Trapped(site) | Position::Calling(site) => Some(site),
            Position::Entering(_) => None,
        }
    }

    /// The methods that run in this frame, innermost first, each with its site if it has begun.
    pub fn methods(self) -> impl Iterator<Item = (MethodRef, Option<&'static Site>)> {
        let entering = match self.position {
            Position::Entering(method) => Some((method, None)),
            _ => None,
        };
        let sites = self.site().into_iter().flat_map(Site::chain);
        entering.into_iter().chain(sites.map(|site| (site.method, Some(site))))
    }

    /// Visits each slot that holds a reference, and stores what the visitor leaves there.
    #[inline]
    pub fn visit_roots(self, mut visit: impl FnMut(Slot, &mut Option<Ref>)) {
        let visit_slot = |slot| {
            let mut root = self.pointer.get(slot).get();
            visit(slot, &mut root);
            self.pointer.set(slot, root.into());
        };
        match self.position {
            Position::Trapped(site) => site.roots.iter().copied().for_each(visit_slot),
            Position::Calling(site) => {
                site.roots[..site.roots_during_call.into()].iter().copied().for_each(visit_slot);
            }
            Position::Entering(method) => {
                let arguments = (0..).map(Slot).zip(method.argument_kinds());
                let references = arguments.filter(|&(_, kind)| kind == Kind::Reference);
                references.map(|(slot, _)| slot).for_each(visit_slot);
            }
        }
    }

    fn top(self) -> Slot {
        match self.position {
            Position::Trapped(site) | Position::Calling(site) => site.top,
            Position::Entering(method) => Slot(method.argument_count()),
        }
    }
}

pub struct Stack {
    memory: Reservation,
    limit: FramePointer,
    /// The newest frame of each activation, oldest first. The last is stale while code runs.
    activations: Vec<Frame>,
    /// Where the interpreter leaves its registers when it traps.
    pub(super) parked: Registers,
    /// What a native method has thrown, on its way to the unwinder.
    pub(super) failure: Option<Throw>,
}

impl Stack {
    pub fn new(bytes: usize) -> Result<Self, demi_memory::Error> {
        let memory = Reservation::new(bytes.saturating_add(SLACK_BYTES), 1)?;
        memory.commit(0..memory.size())?;
        let base = FramePointer(memory.base().cast());
        // SAFETY: the reservation is longer than `bytes`.
        let limit = FramePointer(unsafe { base.0.add(bytes / size_of::<Value>()) });
        let parked = Registers { ip: RUNTIME, frame: base, accumulators: Accumulators::default() };
        Ok(Self { memory, limit, activations: Vec::new(), parked, failure: None })
    }

    #[inline(always)]
    pub(super) fn has_room_at(&self, frame: FramePointer) -> bool {
        frame <= self.limit
    }

    /// Every frame, newest first.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        let activation =
            |&newest: &Frame| std::iter::successors(Some(newest), |frame| frame.caller());
        self.activations.iter().rev().flat_map(activation)
    }

    /// Starts an activation with a frame for `method`, whose result will land in slot 0 of that
    /// frame's caller. None if the stack is full.
    pub(super) fn begin(&mut self, method: MethodRef, arguments: &[Value]) -> Option<FramePointer> {
        let result = match self.activations.last() {
            Some(newest) => newest.pointer.above(newest.top()),
            None => FramePointer(self.memory.base().cast()),
        };
        let pointer = result.above(Slot(1 + HEADER_SLOTS));
        if !self.has_room_at(pointer) {
            return None;
        }
        pointer.set_caller(RUNTIME, result);
        (0..).map(Slot).zip(arguments).for_each(|(slot, &argument)| pointer.set(slot, argument));
        self.activations.push(Frame { pointer, position: Position::Entering(method) });
        Some(pointer)
    }

    pub(super) fn end(&mut self) {
        self.activations.pop();
    }

    /// The newest frame of the current activation.
    #[inline]
    pub(super) fn newest(&mut self) -> &mut Frame {
        self.activations.last_mut().expect("code runs inside an activation")
    }
}

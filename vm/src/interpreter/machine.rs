//! The interpreter's registers, and how control goes from one handler to the next.
//!
//! Every handler takes the whole [`Machine`] as arguments and ends by jumping to the next handler,
//! so the machine lives in processor registers. Handlers call nothing but native methods: whatever else
//! needs the runtime returns a [`Trap`] to the loop in `run`, where ordinary Rust deals with it.
//!
//! # The contract
//!
//! The methods here touch raw memory, yet are safe to call, which keeps the operations readable.
//! That rests on [`Machine::run`], the only way in: the code was verified and then linked, so each
//! word's operation finds in its operands the types, offsets and pointers that it expects.

use std::arch::asm;

use demi_heap::{Heap, Ref, ShapeId};

use super::code::{Ip, Slot, Word};
use super::stack::FramePointer;
use super::trap::Trap;
use crate::Vm;
use crate::class::ClassRef;
use crate::value::{FromValue, Value};

pub type Handler = unsafe fn(Ip, FramePointer, *mut u8, *mut Vm, Value, f32, f64, f64) -> Trap;

/// What one word of threaded code does.
pub trait Op: 'static {
    fn run(machine: &mut Machine) -> Step;
}

/// `Ok` goes on to the next word.
pub type Step<T = ()> = Result<T, Leave>;

/// The operation has moved the instruction pointer, or trapped. The machine holds which: a payload
/// here would be packed into one register with the `Ok` value, and unpacked on every fast path.
pub struct Leave;

/// The part of the machine that outlasts a trap.
#[derive(Clone, Copy)]
pub struct Registers {
    pub ip: Ip,
    pub frame: FramePointer,
    pub accumulators: Accumulators,
}

/// Copies of the values last written to the frame, one for each [`Bank`]. Reading a copy spares an
/// operation the wait for a store. Being only copies, they are never roots.
#[derive(Clone, Copy, Default)]
pub struct Accumulators {
    pub general: Value,
    pub float: f32,
    pub double: f64,
    /// What `double` held before.
    pub older: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    General,
    Float,
    Double,
}

impl Accumulators {
    /// For a value whose bank is not known.
    pub fn holding(value: Value) -> Self {
        Self { general: value, float: value.get(), double: value.get(), older: 0.0 }
    }
}

/// A type that operations compute with. References travel as `i32`, and so share its handlers.
pub trait Scalar: FromValue + PartialOrd + 'static {
    const BANK: Bank;
}

impl Scalar for i32 {
    const BANK: Bank = Bank::General;
}

impl Scalar for i64 {
    const BANK: Bank = Bank::General;
}

impl Scalar for f32 {
    const BANK: Bank = Bank::Float;
}

impl Scalar for f64 {
    const BANK: Bank = Bank::Double;
}

pub struct Machine {
    pub(super) ip: Ip,
    pub(super) frame: FramePointer,
    pub(super) accumulators: Accumulators,
    heap_base: *mut u8,
    vm: *mut Vm,
    trap: Option<Trap>,
}

/// Defines `handler::<O>`, which runs the operation `O` and then the rest of the program. The
/// executable keeps a generic function's instances together, so each module that defines one gets
/// pages of its own, and a short run never loads those of the superinstructions.
macro_rules! define_handler {
    () => {
        /// # Safety
        /// As for [`Machine::run`], and the word at `ip` was linked for `O`.
        #[allow(clippy::too_many_arguments, reason = "each is a processor register")]
        pub unsafe fn handler<O: Op>(
            ip: Ip,
            frame: FramePointer,
            heap_base: *mut u8,
            vm: *mut Vm,
            general: Value,
            float: f32,
            double: f64,
            older: f64,
        ) -> Trap {
            let accumulators = Accumulators { general, float, double, older };
            // SAFETY: the caller vouches for all of it.
            unsafe { Machine::execute::<O>(Registers { ip, frame, accumulators }, heap_base, vm) }
        }
    };
}
pub(super) use define_handler;

define_handler!();

impl Machine {
    /// # Safety
    /// As for [`handler`].
    #[inline(always)]
    pub(super) unsafe fn execute<O: Op>(
        registers: Registers,
        heap_base: *mut u8,
        vm: *mut Vm,
    ) -> Trap {
        let Registers { ip, frame, accumulators } = registers;
        let mut machine = Self { ip, frame, accumulators, heap_base, vm, trap: None };
        match (O::run(&mut machine), machine.trap) {
            (Ok(()), _) => {
                machine.advance();
                machine.dispatch::<0>()
            }
            (Err(Leave), None) => machine.dispatch::<1>(),
            (Err(Leave), Some(trap)) => machine.park(trap),
        }
    }

    /// Runs from `registers` until a trap, and leaves in them where that happened.
    ///
    /// # Safety
    /// `registers` point at linked code of `vm` and at a frame that suits that place in it.
    #[inline]
    pub unsafe fn run(vm: &mut Vm, registers: &mut Registers) -> Trap {
        loop {
            let Registers { ip, frame, accumulators } = *registers;
            let heap_base = vm.heap.base().as_ptr();
            let trap =
                Self { ip, frame, accumulators, heap_base, vm, trap: None }.enter_handler::<0>();
            *registers = vm.stack.parked;
            if cfg!(tail_calls) || trap != Trap::Continue {
                return trap;
            }
        }
    }

    #[inline(always)]
    fn dispatch<const WAY: u8>(self) -> Trap {
        if cfg!(tail_calls) { self.enter_handler::<WAY>() } else { self.park(Trap::Continue) }
    }

    #[inline(always)]
    fn enter_handler<const WAY: u8>(self) -> Trap {
        let Self { ip, frame, heap_base, vm, accumulators, .. } = self;
        let Accumulators { general, float, double, older } = accumulators;
        let handler = ip.word().handler;
        // This keeps the ways out of a handler apart, each with its own jump. Merged, a branch
        // becomes a conditional move, and everything after it waits for the comparison.
        // SAFETY: it does nothing.
        unsafe {
            asm!("/* {0} {1} */", in(reg) handler as usize, const WAY, options(nomem, nostack, preserves_flags))
        };
        // SAFETY: the linker gave this word the handler that goes with its operands.
        unsafe { handler(ip, frame, heap_base, vm, general, float, double, older) }
    }

    #[inline(always)]
    fn park(self, trap: Trap) -> Trap {
        let Accumulators { general, float, double, older } = self.accumulators;
        // SAFETY: `run` lent the VM to this machine alone.
        park(self.ip, self.frame, trap, unsafe { &mut *self.vm }, general, float, double, older)
    }

    #[inline(always)]
    pub(super) fn word(&self) -> Word {
        self.ip.word()
    }

    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.ip = self.ip.next();
    }

    /// Leaves the operation for the runtime.
    #[inline(always)]
    pub(super) fn trap<T>(&mut self, reason: Trap) -> Step<T> {
        std::hint::cold_path();
        if !matches!(reason, Trap::Enter | Trap::StoreElement) {
            // No other trap needs it, and dropping it here frees a register for the fast path.
            self.accumulators.general = Value::default();
        }
        self.trap = Some(reason);
        Err(Leave)
    }

    /// The value, or else a trap.
    #[inline(always)]
    pub(super) fn require<T>(&mut self, value: Option<T>, otherwise: Trap) -> Step<T> {
        match value {
            Some(value) => Ok(value),
            None => self.trap(otherwise),
        }
    }

    /// Jumps `distance` bytes.
    #[inline(always)]
    pub(super) fn jump<T>(&mut self, distance: i32) -> Step<T> {
        self.ip = self.ip.displaced(distance);
        Err(Leave)
    }

    /// Jumps to the word's target if `condition` holds.
    #[inline(always)]
    pub(super) fn branch(&mut self, condition: bool) -> Step {
        if condition {
            return self.jump(self.word().link);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn slot<T: Scalar>(&self, slot: Slot) -> T {
        self.frame.get(slot).get()
    }

    #[inline(always)]
    pub(super) fn accumulator<T: Scalar>(&self) -> T {
        match T::BANK {
            Bank::General => self.accumulators.general.get(),
            Bank::Float => Value::from(self.accumulators.float).get(),
            Bank::Double => Value::from(self.accumulators.double).get(),
        }
    }

    /// Writes the operation's result to its slot and to its accumulator.
    #[inline(always)]
    pub(super) fn set<T: Scalar>(&mut self, result: T) -> Step {
        let value = result.into();
        self.frame.set(self.word().destination, value);
        match T::BANK {
            Bank::General => self.accumulators.general = value,
            Bank::Float => self.accumulators.float = value.get(),
            Bank::Double => {
                self.accumulators.older =
                    std::mem::replace(&mut self.accumulators.double, value.get());
            }
        }
        Ok(())
    }

    /// The bytes at `offset` in `object`.
    #[inline(always)]
    pub(super) fn load<T: Copy>(&self, object: Ref, offset: usize) -> T {
        // SAFETY: the offset is that of a `T` in this object: linked, or checked against its length.
        unsafe { self.address(object, offset).cast::<T>().read() }
    }

    /// For anything but references, which need [`store_reference`](Self::store_reference).
    #[inline(always)]
    pub(super) fn store<T: Copy>(&mut self, object: Ref, offset: usize, value: T) {
        // SAFETY: as in `load`.
        unsafe { self.address(object, offset).cast::<T>().write(value) }
    }

    #[inline(always)]
    pub(super) fn store_reference(&mut self, object: Ref, offset: usize, value: Option<Ref>) {
        // SAFETY: as in `load`, and `value` came from a live register.
        unsafe { self.heap().store_reference(object, offset, value) }
    }

    #[inline(always)]
    pub(super) fn shape_of(&self, object: Ref) -> ShapeId {
        self.load(object, 0)
    }

    #[inline(always)]
    pub(super) fn class_of(&mut self, object: Ref) -> ClassRef {
        let shape = self.shape_of(object);
        self.vm().class_space.class(shape)
    }

    /// The metadata that the word's immediate points to.
    #[inline(always)]
    pub(super) fn metadata<T>(&self) -> &'static T {
        // SAFETY: the linker stored a `T` there, which this code's loader keeps alive.
        unsafe { self.word().immediate.metadata() }
    }

    #[inline(always)]
    pub(super) fn heap(&mut self) -> &mut Heap {
        &mut self.vm().heap
    }

    #[inline(always)]
    pub(super) fn vm(&mut self) -> &mut Vm {
        // SAFETY: `run` lent the VM to this machine alone.
        unsafe { &mut *self.vm }
    }

    #[inline(always)]
    fn address(&self, object: Ref, offset: usize) -> *mut u8 {
        self.heap_base.wrapping_add(object.address()).wrapping_add(offset)
    }
}

/// Saves the registers for the runtime. It takes them where handlers have them, so a trap costs a
/// handler one jump, and being cold it keeps that jump off the fast path.
#[cold]
#[inline(never)]
#[allow(clippy::too_many_arguments, reason = "each is a processor register")]
fn park(
    ip: Ip,
    frame: FramePointer,
    trap: Trap,
    vm: &mut Vm,
    general: Value,
    float: f32,
    double: f64,
    older: f64,
) -> Trap {
    vm.stack.parked =
        Registers { ip, frame, accumulators: Accumulators { general, float, double, older } };
    trap
}

/// Gives `index` back, but by way of a jump to a constant if it is small. The processor predicts that
/// jump, so work that depends on the result starts without waiting for `index` to be computed.
#[inline(always)]
pub(super) fn predicted(index: usize) -> usize {
    macro_rules! among {
        ($($constant:literal)*) => {
            match index {
                $($constant => {
                    let mut hidden: usize = $constant;
                    // SAFETY: it does nothing, but keeps the compiler from folding the arms into one.
                    unsafe { asm!("/* {0} {1} */", inout(reg) hidden, const $constant, options(nomem, nostack, preserves_flags)) };
                    hidden
                })*
                _ => index,
            }
        };
    }
    among!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
}

//! The loop around the handlers: calls from the runtime, native methods, and unwinding.

use std::marker::PhantomData;

use demi_bytecode::{Flags, Kind, Type};
use demi_heap::Ref;

use super::code::Slot;
use super::machine::{Accumulators, Machine, Registers};
use super::stack::{Frame, FramePointer, NATIVE, Position};
use super::trap::Trap;
use crate::class::{Method, MethodRef};
use crate::interpreter::Immediate;
use crate::value::{FromValue, Value};
use crate::{Throw, Vm, natives};

/// The receiver, if any, and the parameters of a native method. They stay in their frame, where they
/// are roots, so reading one again after an allocation gives its new place.
#[derive(Clone, Copy)]
pub struct Arguments<'call>(FramePointer, PhantomData<&'call Vm>);

impl Arguments<'_> {
    /// `T` must suit the declared type of the argument.
    #[inline(always)]
    pub fn get<T: FromValue>(self, position: u16) -> T {
        self.0.get(Slot(position)).get()
    }

    /// A reference that must not be null.
    #[inline(always)]
    pub fn object(self, position: u16) -> Result<Ref, Throw> {
        self.get::<Option<Ref>>(position).ok_or_else(Throw::null_pointer)
    }
}

impl Vm {
    /// Calls exactly `method`, whose class must be initialised and whose type `arguments` must suit.
    pub(crate) fn call(&mut self, method: MethodRef, arguments: &[Value]) -> Result<Value, Throw> {
        self.call_after(method, arguments, |_| Ok(()))
    }

    /// Calls the static library method of this name, initialising its class first.
    pub(crate) fn call_library(
        &mut self,
        class: &str,
        name: &str,
        arguments: &[Value],
    ) -> Result<Value, Throw> {
        let class = self.library_class(class)?;
        let method = class.methods_named(name).first();
        let method = method.unwrap_or_else(|| panic!("{} lacks the method {name}", class.name()));
        self.call_after(method, arguments, |vm| vm.initialize(class))
    }

    /// Runs `prepare` once the arguments are roots, and then `method`.
    fn call_after(
        &mut self,
        method: MethodRef,
        arguments: &[Value],
        prepare: impl FnOnce(&mut Self) -> Result<(), Throw>,
    ) -> Result<Value, Throw> {
        self.nested(|vm| {
            let frame = vm.stack.begin(method, arguments).ok_or_else(Throw::stack_overflow)?;
            let accumulators = Accumulators::holding(Immediate::pointer(method).value());
            let outcome = prepare(vm)
                .and_then(|()| vm.run(Registers { ip: method.entry.get(), frame, accumulators }));
            vm.stack.end();
            outcome
        })
    }

    /// Runs the current activation to its end.
    fn run(&mut self, mut registers: Registers) -> Result<Value, Throw> {
        let mark = self.handles.mark();
        loop {
            // SAFETY: the registers are at the start of a method whose frame holds its arguments, or
            // where a trap or a handler has left them.
            let trap = unsafe { Machine::run(self, &mut registers) };
            let outcome = match trap {
                Trap::Halt => return Ok(registers.frame.get(Slot(0))),
                Trap::Enter => self.enter(&mut registers),
                Trap::Failed => self.stack.failure.take().map_or(Ok(()), Err),
                _ => {
                    let site = registers.ip.site();
                    *self.stack.newest() =
                        Frame { pointer: registers.frame, position: Position::Trapped(site) };
                    self.serve(trap, site, &mut registers)
                }
            };
            if let Err(throw) = outcome {
                registers = self.unwind(throw)?;
            }
            self.handles.release_from(mark);
        }
    }

    /// Gives an entry to a method that has none: links it, or finds its native implementation.
    fn enter(&mut self, registers: &mut Registers) -> Result<(), Throw> {
        // SAFETY: every call leaves its method in the accumulator.
        let method: &Method = unsafe { Immediate::from(registers.accumulators.general).metadata() };
        *self.stack.newest() =
            Frame { pointer: registers.frame, position: Position::Entering(method) };
        if method.flags.contains(Flags::NATIVE) {
            let native = self.is_library(method.class()).then(|| natives::find(method)).flatten();
            let missing = || Throw::new("java.lang.UnsatisfiedLinkError", method.to_string());
            method.native.set(Some(native.ok_or_else(missing)?));
            method.entry.set(NATIVE);
        } else {
            self.link(method)?;
        }
        registers.ip = method.entry.get();
        Ok(())
    }

    /// Runs a native method on the arguments in `frame`. If it fails, the reason waits for a
    /// [`Trap::Failed`]. Out of line, so that no address of the calling handler's escapes.
    #[inline(never)]
    pub(super) fn call_native(&mut self, method: MethodRef, frame: FramePointer) -> Option<Value> {
        *self.stack.newest() = Frame { pointer: frame, position: Position::Entering(method) };
        let mark = self.handles.mark();
        let native = method.native.get().expect("it has the native entry");
        let mut outcome = native(self, Arguments(frame, PhantomData));
        if self.heap.has_pending_references() {
            outcome = outcome.and_then(|result| self.after_native(method, result));
        }
        match outcome {
            Ok(result) => {
                self.handles.release_from(mark);
                Some(result)
            }
            Err(throw) => {
                self.stack.failure = Some(throw);
                None
            }
        }
    }

    /// A loop may do all its allocating in native methods, so their returns are safe points too.
    #[cold]
    fn after_native(&mut self, method: MethodRef, result: Value) -> Result<Value, Throw> {
        match method.ty.result().map(Type::kind) {
            Some(Kind::Reference) => self.at_safe_point(result.get()).map(Value::from),
            _ => self.at_safe_point(None).map(|_| result),
        }
    }

    /// Finds the handler of an exception in the current activation, or else passes it on.
    fn unwind(&mut self, throw: Throw) -> Result<Registers, Throw> {
        let exception = self.exception_of(throw)?;
        let class = self.class_of(exception);
        for frame in std::iter::successors(Some(*self.stack.newest()), |frame| frame.caller()) {
            let mut catches = frame.site().into_iter().flat_map(|site| site.catches);
            if let Some(catch) =
                catches.find(|catch| catch.class.is_none_or(|caught| class.is_a(caught)))
            {
                frame.pointer.set(catch.exception, exception.into());
                return Ok(Registers {
                    ip: catch.target.get(),
                    frame: frame.pointer,
                    accumulators: Accumulators::default(),
                });
            }
        }
        Err(Throw::Object(self.hold(exception)))
    }
}

impl Registers {
    /// Gives the current word its result, and steps past it.
    #[inline]
    pub(super) fn finish_word(&mut self, result: Value) {
        self.frame.set(self.ip.word().destination, result);
        self.accumulators.general = result;
        self.ip = self.ip.next();
    }
}

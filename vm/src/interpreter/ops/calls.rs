//! Calls, returns, and the guards in front of inlined calls. None uses the native stack.

use std::marker::PhantomData;

use super::{Acc, Frame, Source, ops};
use crate::class::{Method, MethodRef, TableSlot};
use crate::interpreter::code::{Immediate, Slot};
use crate::interpreter::machine::{Accumulators, Leave, Machine, Op, Scalar, Step};
use crate::interpreter::trap::Trap;

/// Calls the method that `T` finds, passing the first `COPIED` arguments from the word's operands.
/// The linker has moved any others into place.
pub struct Call<T, const COPIED: usize>(PhantomData<T>);

impl<T: Target, const COPIED: usize> Op for Call<T, COPIED> {
    #[inline(always)]
    fn run(m: &mut Machine) -> Step {
        let method = T::find(m)?;
        let callee = m.frame.above(Slot(m.word().offset as u16));
        if !m.vm().stack.has_room_at(callee) {
            return m.trap(Trap::StackOverflow);
        }
        for position in 0..COPIED {
            callee.set(Slot(position as u16), m.frame.get(m.word().operands[position]));
        }
        callee.set_caller(m.ip, m.frame);
        // The entries that native and unlinked methods share must learn which was called.
        m.accumulators.general = Immediate::pointer(method).value();
        (m.ip, m.frame) = (method.entry.get(), callee);
        Err(Leave)
    }
}

ops! {
    /// `return operand`: writes the result of the caller's call.
    Return<T: Scalar, S: Source> |m| {
        let result: T = S::read(m, 0);
        (m.ip, m.frame) = m.frame.caller();
        m.set(result)?;
        m.advance();
        Err(Leave)
    }

    /// `return`
    ReturnVoid |m| {
        (m.ip, m.frame) = m.frame.caller();
        m.advance();
        Err(Leave)
    }

    /// The whole of a native method: the only operation that calls into the runtime without a trap.
    RunNative |m| {
        // SAFETY: every call leaves its method in the accumulator.
        let method = unsafe { Immediate::from(m.accumulators.general).metadata() };
        let frame = m.frame;
        let result = m.vm().call_native(method, frame);
        m.accumulators = Accumulators::holding(result.unwrap_or_default());
        m.require(result, Trap::Failed)?;
        Return::<i64, Acc>::run(m)
    }

    /// Jumps unless the operand's class is the word's.
    GuardClass<S: Source> |m| {
        let expected = m.word().immediate.shape();
        m.branch(S::reference(m, 0).is_none_or(|receiver| m.shape_of(receiver) != expected))
    }

    /// Jumps unless the operand's class has the word's method in that method's slot.
    GuardMethod<S: Source> |m| {
        let slot = TableSlot(m.word().offset);
        let found = S::reference(m, 0).and_then(|receiver| m.class_of(receiver).method_at(slot));
        m.branch(found.is_none_or(|method| !std::ptr::eq(method, m.metadata::<Method>())))
    }
}

/// How a call finds its method.
pub trait Target: 'static {
    fn find(machine: &mut Machine) -> Step<MethodRef>;
}

pub struct Static;
pub struct Direct;
pub struct Virtual;
pub struct Interface;

impl Target for Static {
    #[inline(always)]
    fn find(machine: &mut Machine) -> Step<MethodRef> {
        Ok(machine.metadata())
    }
}

impl Target for Direct {
    #[inline(always)]
    fn find(machine: &mut Machine) -> Step<MethodRef> {
        Frame::object(machine, 0)?;
        Static::find(machine)
    }
}

impl Target for Virtual {
    #[inline(always)]
    fn find(machine: &mut Machine) -> Step<MethodRef> {
        let receiver = Frame::object(machine, 0)?;
        let class = machine.class_of(receiver);
        let found = class.method_at(machine.word().immediate.table_slot());
        machine.require(found, Trap::NotImplemented)
    }
}

impl Target for Interface {
    #[inline(always)]
    fn find(machine: &mut Machine) -> Step<MethodRef> {
        let receiver = Frame::object(machine, 0)?;
        let class = machine.class_of(receiver);
        let method = machine.word().immediate;
        let found = class.interface_method(method.shape(), method.table_slot());
        machine.require(found, Trap::NotImplemented)
    }
}

//! Calls, returns, and the guards in front of inlined calls. None uses the native stack.

use std::marker::PhantomData;

use super::{Acc, Frame, Source, ops};
use crate::class::{ClassRef, Method, MethodRef, TableSlot};
use crate::interpreter::code::{Expectation, Immediate, Slot};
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

/// A target that depends on the receiver's class.
pub trait Lookup: 'static {
    fn lookup(class: ClassRef, member: Immediate) -> Option<MethodRef>;

    #[inline(always)]
    fn for_receiver(machine: &mut Machine, member: Immediate) -> Step<MethodRef> {
        let receiver = Frame::object(machine, 0)?;
        let found = Self::lookup(machine.class_of(receiver), member);
        machine.require(found, Trap::NotImplemented)
    }
}

impl Lookup for Virtual {
    #[inline(always)]
    fn lookup(class: ClassRef, member: Immediate) -> Option<MethodRef> {
        class.method_at(member.table_slot())
    }
}

impl Lookup for Interface {
    #[inline(always)]
    fn lookup(class: ClassRef, member: Immediate) -> Option<MethodRef> {
        class.interface_method(member.shape(), member.table_slot())
    }
}

impl<L: Lookup> Target for L {
    #[inline(always)]
    fn find(machine: &mut Machine) -> Step<MethodRef> {
        L::for_receiver(machine, machine.word().immediate)
    }
}

/// The lookup `L`, and then a needless-looking search for its answer among the usual ones. The
/// processor predicts that search, and so starts on the callee long before the lookup is done.
pub struct Expecting<L>(PhantomData<L>);

impl<L: Lookup> Target for Expecting<L> {
    #[inline(always)]
    fn find(machine: &mut Machine) -> Step<MethodRef> {
        let Expectation { member, callees } = machine.metadata();
        let found = L::for_receiver(machine, *member)?;
        for callee in callees {
            if *callee == found {
                // SAFETY: it is a reference. Volatile keeps the compiler from using `found` instead.
                return Ok(unsafe { std::ptr::read_volatile(callee) });
            }
        }
        Ok(found)
    }
}

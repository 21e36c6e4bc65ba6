//! Preview: the two words of `become f(x);`. The linker's `tail_call` module puts them together.

use super::calls::Target;
use super::ops;
use crate::class::Method;
use crate::interpreter::code::{Immediate, Slot};
use crate::interpreter::machine::{Leave, Machine, Op, Step};

ops! {
    /// `destination` = the method that a call by `T` would reach.
    FindCallee<T: Target> |m| {
        let callee = T::find(m)?;
        m.set::<i64>(Immediate::pointer(callee).value().get())
    }

    /// Hands the frame to the callee in the operand's slot, whose `offset` arguments follow it.
    /// The frame's header stays, so the callee returns to this method's caller.
    Become |m| {
        let staged = m.word().operands[0];
        let callee = m.frame.get(staged);
        for position in 0..m.word().offset as u16 {
            m.frame.set(Slot(position), m.frame.get(staged.plus(1 + position)));
        }
        // SAFETY: `FindCallee` wrote it, and nothing that could unload it has run since.
        let method: &Method = unsafe { Immediate::from(callee).metadata() };
        // As after any call, the entries that native and unlinked methods share look here.
        m.accumulators.general = callee;
        m.ip = method.entry.get();
        Err(Leave)
    }
}

//! What each word of threaded code does, written once.
//!
//! An operation is generic over the types it computes with and over where each operand comes
//! from, so one definition yields a whole family of handlers.

pub mod arithmetic;
pub mod calls;
pub mod control;
pub mod objects;
pub mod tail_call;

use std::marker::PhantomData;

use demi_heap::Ref;

use super::machine::{Machine, Op, Scalar, Step};
use super::trap::Trap;
use crate::value::Value;

/// Where an operand comes from.
pub trait Source: 'static {
    fn read<T: Scalar>(machine: &Machine, position: usize) -> T;

    #[inline(always)]
    fn reference(machine: &Machine, position: usize) -> Option<Ref> {
        Value::from(Self::read::<i32>(machine, position)).get()
    }

    /// A reference that must not be null.
    #[inline(always)]
    fn object(machine: &mut Machine, position: usize) -> Step<Ref> {
        machine.require(Self::reference(machine, position), Trap::NullPointer)
    }
}

/// A slot of the frame.
pub struct Frame;
/// The accumulator, which holds a copy of that slot.
pub struct Acc;
/// The `double` that was in the accumulator before, as for the first product in `a * b + c * d`.
pub struct Older;
/// The word's immediate.
pub struct Imm;

impl Source for Frame {
    #[inline(always)]
    fn read<T: Scalar>(machine: &Machine, position: usize) -> T {
        machine.slot(machine.word().operands[position])
    }
}

impl Source for Acc {
    #[inline(always)]
    fn read<T: Scalar>(machine: &Machine, _: usize) -> T {
        machine.accumulator()
    }
}

impl Source for Older {
    #[inline(always)]
    fn read<T: Scalar>(machine: &Machine, _: usize) -> T {
        Value::from(machine.accumulators.older).get()
    }
}

impl Source for Imm {
    #[inline(always)]
    fn read<T: Scalar>(machine: &Machine, _: usize) -> T {
        machine.word().immediate.value().get()
    }
}

/// Declares operations: for each a type, and what running it does.
macro_rules! ops {
    ($($(#[$doc:meta])* $name:ident $(<$($parameter:ident: $bound:path),*>)? |$machine:ident| $body:block)*) => {$(
        $(#[$doc])*
        pub struct $name$(<$($parameter),*>(std::marker::PhantomData<($($parameter,)*)>))?;

        impl$(<$($parameter: $bound),*>)? Op for $name$(<$($parameter),*>)? {
            #[inline(always)]
            fn run($machine: &mut Machine) -> Step $body
        }
    )*};
}
use ops;

/// Two consecutive words for the price of one dispatch. The second keeps its own handler, so
/// jumps to it and traps in it work as ever.
pub struct Fused<First, Second>(PhantomData<(First, Second)>);

impl<First: Op, Second: Op> Op for Fused<First, Second> {
    #[inline(always)]
    fn run(machine: &mut Machine) -> Step {
        First::run(machine)?;
        machine.advance();
        Second::run(machine)
    }
}

//! Jumps, branches, switches, and the words that only ask for the runtime.

use std::marker::PhantomData;

use super::{Source, ops};
use crate::interpreter::code::SwitchTable;
use crate::interpreter::machine::{Machine, Op, Scalar, Step};
use crate::interpreter::trap::Trap;
use crate::linker::Profile;

ops! {
    /// `goto target`
    Jump |m| { m.jump(m.word().link) }

    /// `if (C(left, right)) goto target`
    Branch<C: Condition, T: Scalar, L: Source, R: Source> |m| {
        m.branch(C::holds::<T>(L::read(m, 0), R::read(m, 1)))
    }

    /// Jumps by the word's table, or else to its target.
    Switch<S: Source> |m| {
        let distance = m.metadata::<SwitchTable>().distance(S::read(m, 0));
        m.jump(distance.unwrap_or(m.word().link))
    }

    /// Stops the code, if that has been asked for.
    Poll |m| {
        if m.vm().is_interrupted() { m.trap(Trap::Interrupted) } else { Ok(()) }
    }

    /// Counts a visit, and asks for better code when its countdown ends.
    Probe |m| {
        m.metadata::<Profile>().count_visit();
        if m.ip.count_down() { m.trap(Trap::Hot) } else { Ok(()) }
    }

    /// A [`Probe`] that also notes the class of a call's receiver.
    ProbeReceiver<S: Source> |m| {
        if let Some(receiver) = S::reference(m, 0) {
            m.metadata::<Profile>().note_receiver(m.class_of(receiver));
        }
        Probe::run(m)
    }
}

/// Leaves the whole word to the runtime. The parameter is a [`Trap`].
pub struct Delegate<const REASON: u8>;

impl<const REASON: u8> Op for Delegate<REASON> {
    #[inline(always)]
    fn run(machine: &mut Machine) -> Step {
        machine.trap(const { Trap::from_repr(REASON).unwrap() })
    }
}

pub trait Condition: 'static {
    fn holds<T: Scalar>(left: T, right: T) -> bool;
}

macro_rules! conditions {
    ($($name:ident: $operator:tt),*) => {$(
        pub struct $name;

        impl Condition for $name {
            #[inline(always)]
            fn holds<T: Scalar>(left: T, right: T) -> bool {
                left $operator right
            }
        }
    )*};
}

conditions!(Equal: ==, NotEqual: !=, Less: <, LessOrEqual: <=, Greater: >, GreaterOrEqual: >=);

/// Needed for floats alone, where "not less" differs from "greater or equal".
pub struct Not<C>(PhantomData<C>);

impl<C: Condition> Condition for Not<C> {
    #[inline(always)]
    fn holds<T: Scalar>(left: T, right: T) -> bool {
        !C::holds(left, right)
    }
}

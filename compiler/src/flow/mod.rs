//! The checks that follow control through a method: what can be reached, what has been assigned,
//! and what may be thrown. Each error is reported on the line where javac reports it.

mod assignment;
mod constructors;
mod exceptions;
mod reachability;
mod state;
mod variables;

use crate::model::Context;
use crate::model::tree::{ClassDef, Label};

pub use reachability::can_complete;

/// Checks a top-level class whose names and types have no errors, and every class inside it.
pub fn check_flow<'a>(cx: &Context<'a>, class: &'a ClassDef<'a>) {
    reachability::check(cx, class);
    let reassigned = assignment::check(cx, class);
    exceptions::check(cx, class, &reassigned);
}

/// Where a statement can send control.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    /// A `yield` too.
    Break(Label),
    /// The way out of a `yield` whose value is false.
    YieldFalse(Label),
    Continue(Label),
    Return,
}

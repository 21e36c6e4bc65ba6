//! The checks that follow control through a typed method: what has been assigned, and what may be
//! thrown. Each error is reported on the line where javac reports it.

mod assignment;
mod constructors;
mod exceptions;
mod state;
mod variables;

use crate::model::Context;
use crate::model::tree::ClassDef;

/// Checks a top-level class whose names and types have no errors, and every class inside it.
pub fn check_flow<'a>(cx: &Context<'a>, class: &'a ClassDef<'a>) {
    let reassigned = assignment::check(cx, class);
    exceptions::check(cx, class, &reassigned);
}

//! The checks that follow control through a method: what can be reached, what has been assigned,
//! and what may be thrown. Each error is reported on the line where javac reports it.

mod assignment;
mod exceptions;
mod reachability;
mod state;
mod variables;

use hashbrown::HashMap;

use crate::model::Context;
use crate::model::tree::{ClassDef, Construction, Label, MethodDef, Stmt, StmtKind};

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

/// Reports constructors that come back to themselves through `this(..)`, once for each circle.
fn check_constructor_cycles<'a>(cx: &Context<'a>, class: &ClassDef<'a>) {
    let mut calls: HashMap<_, _> =
        class.methods.iter().filter_map(|it| Some((it.method, constructor_call(it)?))).collect();
    for start in class.methods {
        let mut path = vec![start.method];
        while let Some((statement, call)) = calls.remove(path[path.len() - 1]) {
            if path.contains(&call.constructor) {
                let message = format!("the constructor `{}` calls itself", call.constructor);
                cx.error(statement.span, message);
            }
            path.push(call.constructor);
        }
    }
}

fn constructor_call<'a>(method: &MethodDef<'a>) -> Option<(&'a Stmt<'a>, &'a Construction<'a>)> {
    method.body.statements.iter().find_map(|statement| match statement.kind {
        StmtKind::ConstructorCall(call) => Some((statement, call)),
        _ => None,
    })
}

//! Constructors that never get to a `super(..)`.

use hashbrown::HashMap;

use crate::model::Context;
use crate::model::tree::{ClassDef, Construction, MethodDef, Stmt, StmtKind};

/// Reports constructors that come back to themselves through `this(..)`, once for each circle.
pub fn check_cycles<'a>(cx: &Context<'a>, class: &ClassDef<'a>) {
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

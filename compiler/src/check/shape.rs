//! What can be told of code from its syntax alone, before it is checked.

use demi_syntax::ast::{ConstructorCall, Expr, ExprKind, Stmt, StmtKind};

/// Whether `expr` is made only of what a constant expression may hold.
pub fn may_be_constant(expr: &Expr) -> bool {
    match expr.kind {
        ExprKind::Literal(_) | ExprKind::Name(_) => true,
        ExprKind::Parenthesized(operand)
        | ExprKind::Field { target: operand, .. }
        | ExprKind::Unary { operand, .. }
        | ExprKind::Cast { operand, .. } => may_be_constant(operand),
        ExprKind::Binary { left, right, .. } => may_be_constant(right) && may_be_constant(left),
        ExprKind::Conditional { condition, then, otherwise, .. } => {
            [condition, then, otherwise].into_iter().all(may_be_constant)
        }
        _ => false,
    }
}

pub fn is_loop(statement: &Stmt) -> bool {
    use StmtKind::{DoWhile, For, ForEach, While};
    matches!(statement.kind, While { .. } | DoWhile { .. } | For { .. } | ForEach { .. })
}

/// The first `this(..)` or `super(..)` among `statements`, and its index.
pub fn constructor_call<'a>(statements: &[Stmt<'a>]) -> Option<(usize, &'a ConstructorCall<'a>)> {
    statements.iter().enumerate().find_map(|(index, statement)| match statement.kind {
        StmtKind::ConstructorCall(call) => Some((index, call)),
        _ => None,
    })
}

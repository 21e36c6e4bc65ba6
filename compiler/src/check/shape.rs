//! What can be told of code from its syntax alone, before it is checked.

use demi_syntax::Span;
use demi_syntax::ast::{
    Block, CaseBody, ConstructorCall, Expr, ExprKind, Lambda, LambdaBody, Literal, Stmt, StmtKind,
    Switch,
};

use crate::model::{Signature, Type};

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
    match statement.kind {
        StmtKind::Labeled { body, .. } => is_loop(body),
        StmtKind::While { .. } | StmtKind::DoWhile { .. } => true,
        StmtKind::For { .. } | StmtKind::ForEach { .. } => true,
        _ => false,
    }
}

/// The first `this(..)` or `super(..)` among `statements`, and its index.
pub fn constructor_call<'a>(statements: &[Stmt<'a>]) -> Option<(usize, &'a ConstructorCall<'a>)> {
    statements.iter().enumerate().find_map(|(index, statement)| match statement.kind {
        StmtKind::ConstructorCall(call) => Some((index, call)),
        _ => None,
    })
}

/// Where and why `lambda` cannot have `signature`, whatever the types in it are.
pub fn mismatch(lambda: &Lambda<'_>, signature: Signature<'_>) -> Option<(Span, String)> {
    let (wanted, written) = (signature.parameters.len(), lambda.parameters.len());
    if wanted != written {
        let plural = if wanted == 1 { "" } else { "s" };
        return Some((
            lambda.arrow,
            format!("this lambda must have {wanted} parameter{plural}, not {written}"),
        ));
    }
    if !signature.type_parameters.is_empty() {
        return Some((lambda.arrow, "a lambda cannot implement a generic method".into()));
    }
    let (span, problem) = match (lambda.body, signature.result == Type::Void) {
        (LambdaBody::Expr(value), true) if !value.is_statement() => {
            (value.focus(), "this lambda returns nothing, so its body must be a statement")
        }
        (LambdaBody::Expr(_), _) => return None,
        (LambdaBody::Block(block), true) => (find_return(block, true)?, "unexpected return value"),
        (LambdaBody::Block(block), false) => match find_return(block, false) {
            Some(span) => (span, "missing return value"),
            None if find_return(block, true).is_none() && all_complete(block.statements) => {
                (lambda.arrow, "this lambda must return a value")
            }
            None => return None,
        },
    };
    Some((span, problem.into()))
}

/// The first `return` with a value in the body of a lambda, or the first without.
fn find_return(body: &Block, with_value: bool) -> Option<Span> {
    fn search(statement: &Stmt, with_value: bool) -> Option<Span> {
        match statement.kind {
            StmtKind::Return(value) if value.is_some() == with_value => {
                Some(value.map_or(statement.span, Expr::focus))
            }
            _ => children(statement).into_iter().find_map(|child| search(child, with_value)),
        }
    }
    body.statements.iter().find_map(|statement| search(statement, with_value))
}

/// Whether control can reach the end of `statements`, if it reaches each of them.
fn all_complete(statements: &[Stmt]) -> bool {
    statements.last().is_none_or(completes)
}

/// Whether control can go on after `statement`.
pub fn completes(statement: &Stmt) -> bool {
    let may_be_false = |condition: &Expr| {
        !matches!(condition.unparenthesized().kind, ExprKind::Literal(Literal::Boolean(true)))
    };
    let is_left = |label| children(statement).into_iter().any(|child| breaks(child, label));
    match statement.kind {
        StmtKind::Break(_) | StmtKind::Continue(_) | StmtKind::Yield(_) => false,
        StmtKind::Return(_) | StmtKind::Become(_) | StmtKind::Throw(_) => false,
        StmtKind::Block(body) | StmtKind::Synchronized { body, .. } => {
            all_complete(body.statements)
        }
        StmtKind::If { then, otherwise, .. } => otherwise.is_none_or(completes) || completes(then),
        StmtKind::While { condition, .. } | StmtKind::DoWhile { condition, .. } => {
            may_be_false(condition) || is_left(None)
        }
        StmtKind::For { condition, .. } => condition.is_some_and(may_be_false) || is_left(None),
        StmtKind::Labeled { label, body } => completes(body) || is_left(Some(label.text)),
        StmtKind::Switch(switch) => falls_out_of(switch) || is_left(None),
        StmtKind::Try(statement) => {
            let mut ways = statement.catches.iter().map(|catch| catch.body).chain([statement.body]);
            ways.any(|way| all_complete(way.statements))
                && statement.finally.is_none_or(|finally| all_complete(finally.statements))
        }
        _ => true,
    }
}

fn falls_out_of(switch: &Switch) -> bool {
    !switch.cases.iter().any(|case| case.is_default)
        || switch.cases.iter().enumerate().any(|(index, case)| match case.body {
            CaseBody::Statements(body) => index + 1 == switch.cases.len() && all_complete(body),
            CaseBody::Expr(_) => true,
            CaseBody::Stmt(body) => completes(body),
        })
}

/// Whether `statement` holds a `break` with `label` that aims at something around it.
fn breaks(statement: &Stmt, label: Option<&str>) -> bool {
    match statement.kind {
        StmtKind::Break(written) => written.map(|name| name.text) == label,
        StmtKind::Switch(_) if label.is_none() => false,
        _ if label.is_none() && is_loop(statement) => false,
        _ => children(statement).into_iter().any(|child| breaks(child, label)),
    }
}

/// The statements directly inside `statement`.
fn children<'a>(statement: &Stmt<'a>) -> Vec<&'a Stmt<'a>> {
    match statement.kind {
        StmtKind::Block(body) | StmtKind::Synchronized { body, .. } => {
            body.statements.iter().collect()
        }
        StmtKind::If { then, otherwise, .. } => [then].into_iter().chain(otherwise).collect(),
        StmtKind::While { body, .. }
        | StmtKind::DoWhile { body, .. }
        | StmtKind::For { body, .. }
        | StmtKind::ForEach { body, .. }
        | StmtKind::Labeled { body, .. } => vec![body],
        StmtKind::Switch(switch) => (switch.cases.iter())
            .flat_map(|case| match case.body {
                CaseBody::Statements(body) => body,
                CaseBody::Expr(_) => &[],
                CaseBody::Stmt(body) => std::slice::from_ref(body),
            })
            .collect(),
        StmtKind::Try(statement) => {
            let handlers =
                statement.catches.iter().map(|catch| catch.body).chain(statement.finally);
            [statement.body]
                .into_iter()
                .chain(handlers)
                .flat_map(|block| block.statements)
                .collect()
        }
        _ => Vec::new(),
    }
}

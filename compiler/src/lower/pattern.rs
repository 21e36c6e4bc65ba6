//! `instanceof`, and the variables that its patterns bind.
//!
//! A pattern's variable may outlive its expression, and even its statement, so it is declared just
//! before that statement. It is no root on the paths where the pattern did not match.

use super::Lowerer;
use crate::lowered::{LocalSet, Node, Place, Stmt};
use crate::model;
use crate::model::tree::{self, StmtKind};

impl<'a> Lowerer<'a, '_> {
    pub fn instance_of(
        &mut self,
        operand: &'a tree::Expr<'a>,
        ty: model::Type<'a>,
        binding: Option<&model::Local<'a>>,
    ) -> Node<'a> {
        let (build, ty, operand) = (self.build, self.erase(ty), self.expr(operand));
        let Some(binding) = binding.map(|binding| self.declare(binding)) else {
            return build.instance_of(operand, ty);
        };
        self.frame().bindings.push(binding);
        let mut before = Vec::new();
        let tested = build.remember("$tested", operand, LocalSet::NONE, &mut before);
        let bind = build.set(Place::Local(binding), self.coerce(tested, binding.ty));
        let test =
            build.and(build.instance_of(tested, ty), build.after(&[bind], build.boolean(true)));
        build.after(&before, test)
    }

    /// The declarations of the variables that a statement's patterns bind, and that statement.
    pub fn with_bindings(
        &mut self,
        lower: impl FnOnce(&mut Self) -> Stmt<'a>,
    ) -> (Vec<Stmt<'a>>, Stmt<'a>) {
        let earlier = self.frame().bindings.len();
        let statement = lower(self);
        let bindings = self.frame().bindings.drain(earlier..);
        (bindings.map(|local| Stmt::Let(local, None)).collect(), statement)
    }

    /// A block that ends the scope of `bindings` with their statement.
    pub fn confine(&self, (mut bindings, statement): (Vec<Stmt<'a>>, Stmt<'a>)) -> Stmt<'a> {
        if bindings.is_empty() {
            return statement;
        }
        bindings.push(statement);
        self.build.block(&bindings)
    }
}

/// Whether the statements after this one can see anything that it declares or binds.
pub fn may_declare<'a>(statement: &'a tree::Stmt<'a>) -> bool {
    match statement.kind {
        StmtKind::If { binds, .. } => binds,
        StmtKind::Labeled { body, .. } => may_declare(body),
        StmtKind::Local { .. } | StmtKind::For { .. } | StmtKind::DoWhile { .. } => true,
        _ => false,
    }
}

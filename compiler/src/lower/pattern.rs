//! `instanceof`, and the variables that its patterns bind.
//!
//! A pattern's variable may outlive its expression, and even its statement, so it is declared just
//! before that statement. It is no root on the paths where the pattern did not match.

use super::Lowerer;
use crate::lowered::{LocalSet, Node, Place, Stmt};
use crate::model::{self, tree};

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

    /// Adds the statement that `lower` makes to `statements`, after the variables of its patterns.
    pub fn push_with_bindings(
        &mut self,
        statements: &mut Vec<Stmt<'a>>,
        lower: impl FnOnce(&mut Self) -> Stmt<'a>,
    ) {
        let earlier = self.frame().bindings.len();
        let statement = lower(self);
        statements
            .extend(self.frame().bindings.drain(earlier..).map(|local| Stmt::Let(local, None)));
        statements.push(statement);
    }

    /// The statement that `lower` makes, in a block with the variables of its patterns.
    pub fn binding_patterns(&mut self, lower: impl FnOnce(&mut Self) -> Stmt<'a>) -> Stmt<'a> {
        let mut statements = Vec::new();
        self.push_with_bindings(&mut statements, lower);
        if let [only] = statements[..] { only } else { self.build.block(&statements) }
    }
}

//! Preview: `value?.member` becomes `{ T $value = value; $value == null ? null : $value.member }`.

use super::Lowerer;
use crate::lowered::{Node, Stmt};
use crate::model::{Local, tree};

impl<'a> Lowerer<'a, '_> {
    pub fn null_safe(
        &mut self,
        local: &Local<'a>,
        value: &'a tree::Expr<'a>,
        access: &'a tree::Expr<'a>,
    ) -> Node<'a> {
        let (build, local) = (self.build, self.declare(local));
        let remember = Stmt::Let(local, Some(self.expr_as(value, local.ty)));
        let (is_null, access) = (build.is_null(build.get(local)), self.expr(access));
        let nothing = build.zero(access.ty.unwrap_or(local.ty));
        build.after(&[remember], build.conditional(build.not(is_null), access, nothing))
    }
}

//! The preview features, as far as types go: `a?.b`, operators on classes, and `become f(x);`.

use demi_syntax::ast::{self, BinaryOperator, Ident};
use demi_syntax::{Diagnostic, Span};

use super::Checker;
use super::calls::Receiver;
use super::jumps::Returns;
use super::names::Usage;
use crate::model::Type;
use crate::model::tree::{Expr, ExprKind, StmtKind};

impl<'a> Checker<'_, 'a> {
    /// `a?.b` and `a?.m()` are checked as if written with `.`, and a primitive result is boxed.
    pub(super) fn null_safe(&mut self, access: &'a ast::Expr<'a>) -> Expr<'a> {
        let (cx, span) = (self.cx, access.focus());
        let (ast::ExprKind::Field { target, .. }
        | ast::ExprKind::Call(&ast::Call { target: Some(target), .. })) = access.kind
        else {
            unreachable!("`?.` wraps a field or a call with a target")
        };
        let value = cx.alloc(self.value(target));
        let local = self.synthetic_local("receiver", value.ty, span);
        let receiver = Receiver::Value(cx.alloc(Expr::of_local(local, span)));
        let member = match access.kind {
            ast::ExprKind::Call(call) => self.call_through(Some(receiver), call),
            ast::ExprKind::Field { name, .. } => {
                self.done(self.field_of(receiver, name, Usage::Read))
            }
            _ => unreachable!("matched above"),
        };
        let member = self.standalone(member);
        let ty = cx.boxed(member.ty);
        Expr {
            kind: ExprKind::NullSafe { local, value, access: cx.alloc(self.convert(member, ty)) },
            ty,
            span,
        }
    }

    /// `a + b` as `a.plus(b)`, where Java gives the operator no meaning and `a` has that method.
    pub(super) fn overloaded_operator(
        &mut self,
        operator: BinaryOperator,
        left: Expr<'a>,
        right: Expr<'a>,
        span: Span,
    ) -> Option<Expr<'a>> {
        let text = match operator {
            BinaryOperator::Add => "plus",
            BinaryOperator::Subtract => "minus",
            BinaryOperator::Multiply => "times",
            BinaryOperator::Divide => "div",
            _ => return None,
        };
        if self.methods_named(self.site(left.ty), text).is_empty() {
            return None;
        }
        if !self.cx.preview {
            self.cx
                .report(Diagnostic::preview(span, &format!("`{}` on a class", operator.symbol())));
        }
        let arguments = self.cx.slice([self.done(right)]);
        Some(self.implicit_call(left, Ident { text, span }, arguments))
    }

    /// The callee's result goes straight to the caller's caller, so nothing may be left to do.
    pub(super) fn become_statement(
        &mut self,
        call: &'a ast::Expr<'a>,
        span: Span,
    ) -> Option<StmtKind<'a>> {
        let cx = self.cx;
        let is_in_expression = self.frame.is_in_switch_expression();
        let problem = match self.frame.returns {
            _ if self.frame.open_guards > 0 => "inside `try` or `synchronized`".into(),
            Returns::To(result)
                if self.place.phase == super::Phase::Method && !is_in_expression =>
            {
                let value =
                    if result == Type::Void { self.expr(call) } else { self.expr_as(call, result) };
                let gives = |declared| cx.is_subtype(cx.erasure(declared), cx.erasure(result));
                match value.kind {
                    ExprKind::Error => return None,
                    ExprKind::Call(call) if gives(call.method.signature.result) => {
                        return Some(StmtKind::Become(call));
                    }
                    _ => format!("with a call whose result is not declared as `{result}`"),
                }
            }
            _ => "here, but only as a statement of a method".into(),
        };
        cx.error(span, format!("`become` cannot be used {problem}"));
        None
    }
}

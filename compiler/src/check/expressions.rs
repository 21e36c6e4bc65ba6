//! The way into every expression, and the simple ones: literals, arrays, casts and assignments.

use demi_syntax::Span;
use demi_syntax::ast::{self, Literal};

use super::conditions::{is_logical, is_reifiable};
use super::names::Usage;
use super::pending::Pending;
use super::{Checker, Phase};
use crate::model::tree::{Expr, ExprKind};
use crate::model::{ClassType, Constant, Field, LocalKind, Primitive, Type};
use crate::resolve;

impl<'a> Checker<'_, 'a> {
    /// Checks an expression that must give a `target`, as in an assignment.
    pub(super) fn expr_as(&mut self, expr: &'a ast::Expr<'a>, target: Type<'a>) -> Expr<'a> {
        if let ast::ExprKind::ArrayInitializer(elements) = expr.kind {
            return self.array_initializer(elements, target, expr.span);
        }
        let pending = self.pending(expr);
        self.settle(pending, target)
    }

    /// Checks an expression that stands by itself, and must have a value.
    pub(super) fn value(&mut self, expr: &'a ast::Expr<'a>) -> Expr<'a> {
        let expr = self.expr(expr);
        self.non_void(expr)
    }

    pub(super) fn non_void(&self, expr: Expr<'a>) -> Expr<'a> {
        match expr.ty {
            Type::Void => self.error(expr.span, "a value is needed here, but this is `void`"),
            _ => expr,
        }
    }

    /// Checks an expression that stands by itself.
    pub(super) fn expr(&mut self, expr: &'a ast::Expr<'a>) -> Expr<'a> {
        let pending = self.pending(expr);
        self.standalone(pending)
    }

    /// Checks as much of an expression as does not depend on where it stands.
    pub(super) fn pending(&mut self, expr: &'a ast::Expr<'a>) -> Pending<'a> {
        let span = expr.focus();
        self.cx.position.set(span);
        let checked = match expr.kind {
            _ if self.cx.has_given_up() => Expr::error(span),
            ast::ExprKind::Parenthesized(inner) => return self.pending(inner),
            ast::ExprKind::Call(call) => return self.call(call),
            ast::ExprKind::New(new) => return self.new_object(new, span),
            ast::ExprKind::Switch(switch) => return self.switch_expression(switch),
            ast::ExprKind::Lambda(lambda) => return self.lambda(lambda),
            ast::ExprKind::MethodReference { target, type_arguments, name } => {
                return self.method_reference(target, type_arguments, name, span);
            }
            ast::ExprKind::Conditional { at, condition, then, otherwise } => {
                return self.conditional(at, condition, then, otherwise);
            }
            ast::ExprKind::Literal(literal) => self.literal(literal, span),
            ast::ExprKind::Name(_) | ast::ExprKind::Field { .. } => {
                self.variable(expr, Usage::Read)
            }
            ast::ExprKind::This(qualifier) => self.this_expression(qualifier, span),
            ast::ExprKind::Super(_) | ast::ExprKind::Type(_) => {
                self.error(span, "expected a value")
            }
            ast::ExprKind::ClassLiteral(ty) => self.class_literal(ty, span),
            ast::ExprKind::Index { array, index } => self.index(array, index, span),
            ast::ExprKind::NullSafe(access) => self.null_safe(access),
            ast::ExprKind::NewArray { ty, lengths, initializer } => {
                self.new_array(ty, lengths, initializer, span)
            }
            ast::ExprKind::ArrayInitializer(_) => {
                self.error(span, "an array initializer needs an array type")
            }
            ast::ExprKind::Unary { operator, operand } if !is_logical(expr) => {
                let operand = self.value(operand);
                self.unary(operator, operand, span)
            }
            ast::ExprKind::Binary { operator, left, right, .. } if !is_logical(expr) => {
                let (left, right) = (self.value(left), self.value(right));
                self.binary(operator, left, right, span)
            }
            ast::ExprKind::Unary { .. }
            | ast::ExprKind::Binary { .. }
            | ast::ExprKind::InstanceOf { .. } => *self.logical(expr).expr,
            ast::ExprKind::Increment { operator, is_prefix, target } => {
                self.increment(operator, is_prefix, target, span)
            }
            ast::ExprKind::Assign { operator: None, target, value, .. } => {
                self.assignment(target, value, span)
            }
            ast::ExprKind::Assign { operator: Some(operator), target, value, .. } => {
                self.compound_assignment(operator, target, value, span)
            }
            ast::ExprKind::Cast { types, operand } => self.cast_expression(types, operand, span),
        };
        self.done(checked)
    }

    fn literal(&self, literal: Literal<'a>, span: Span) -> Expr<'a> {
        let (value, primitive) = match literal {
            Literal::Null => return Expr { kind: ExprKind::Null, ty: Type::Null, span },
            Literal::String(units) => {
                return Expr {
                    kind: ExprKind::Constant(Constant::String(units)),
                    ty: self.cx.string(),
                    span,
                };
            }
            Literal::Boolean(value) => (Constant::Boolean(value), Primitive::Boolean),
            Literal::Char(value) => (Constant::Int(value.into()), Primitive::Char),
            Literal::Int(value) => (Constant::Int(value), Primitive::Int),
            Literal::Long(value) => (Constant::Long(value), Primitive::Long),
            Literal::Float(value) => (Constant::Float(value), Primitive::Float),
            Literal::Double(value) => (Constant::Double(value), Primitive::Double),
        };
        Expr { kind: ExprKind::Constant(value), ty: Type::Primitive(primitive), span }
    }

    fn class_literal(&self, written: &ast::Type<'a>, span: Span) -> Expr<'a> {
        let cx = self.cx;
        let ty = self.resolve_type(written);
        let innermost = std::iter::successors(Some(ty), |ty| ty.element()).last();
        let argument = match innermost {
            Some(Type::Error) => return Expr::error(span),
            Some(Type::Variable(_)) => {
                return self.error(span, format!("the type variable `{ty}` has no class literal"));
            }
            Some(Type::Void) => cx.library_type("java.lang.Void"),
            _ => cx.boxed(cx.erasure(ty)),
        };
        Expr { kind: ExprKind::ClassLiteral(cx.erasure(ty)), ty: self.class_of(argument), span }
    }

    /// `Class<argument>`.
    pub(super) fn class_of(&self, argument: Type<'a>) -> Type<'a> {
        ClassType {
            class: self.cx.library_class("java.lang.Class"),
            arguments: self.cx.slice([argument]),
        }
        .into()
    }

    fn index(
        &mut self,
        array: &'a ast::Expr<'a>,
        index: &'a ast::Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        let array = self.cx.alloc(self.value(array));
        let index = self.cx.alloc(self.expr_as(index, Type::INT));
        match self.cx.upper_bound(array.ty) {
            Type::Array(&ty) => Expr { kind: ExprKind::Index { array, index }, ty, span },
            Type::Error => Expr::error(span),
            other => self.advised_error(
                span,
                format!("cannot index a value of type `{other}`: an array is required"),
                self.advice_on_indexing(other),
            ),
        }
    }

    fn new_array(
        &mut self,
        ty: &ast::Type<'a>,
        lengths: &'a [ast::Expr<'a>],
        initializer: Option<&'a ast::Expr<'a>>,
        span: Span,
    ) -> Expr<'a> {
        let ty = self.resolve_type(ty);
        if let Some(initializer) = initializer {
            return Expr { span, ..self.expr_as(initializer, ty) };
        }
        self.refuse_generic_array(ty, span);
        let lengths = self.cx.slice(lengths.iter().map(|length| self.expr_as(length, Type::INT)));
        Expr { kind: ExprKind::NewArray(lengths), ty, span }
    }

    fn array_initializer(
        &mut self,
        elements: &'a [ast::Expr<'a>],
        ty: Type<'a>,
        span: Span,
    ) -> Expr<'a> {
        let element = match ty {
            Type::Array(&element) => element,
            Type::Error => Type::Error,
            _ => {
                self.error(span, format!("an array initializer cannot make a value of type `{ty}`"))
                    .ty
            }
        };
        self.refuse_generic_array(ty, span);
        let elements = self.cx.slice(elements.iter().map(|each| self.expr_as(each, element)));
        Expr { kind: ExprKind::ArrayOf(elements), ty, span }
    }

    pub(super) fn refuse_generic_array(&self, ty: Type<'a>, span: Span) {
        if ty.element().is_some() && !is_reifiable(ty) && !ty.has_error() {
            self.cx.error(span, format!("cannot create the generic array `{ty}`"));
        }
    }

    fn cast_expression(
        &mut self,
        types: &[ast::Type<'a>],
        operand: &'a ast::Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        let target = match self.cx.slice(types.iter().map(|ty| self.resolve_type(ty))) {
            &[only] => only,
            parts if parts.contains(&Type::Error) => Type::Error,
            parts => resolve::intersection(self.cx, parts, types),
        };
        let operand = match self.pending(operand) {
            function @ Pending::Function(_) => self.settle(function, target),
            other => self.standalone(other),
        };
        match self.cast(operand, target) {
            // The cast has changed nothing, and a stack trace must give the line of the call.
            call @ Expr { kind: ExprKind::Call(_) | ExprKind::New { .. }, .. } => call,
            cast => Expr { span, ..cast },
        }
    }

    fn assignment(
        &mut self,
        target: &'a ast::Expr<'a>,
        value: &'a ast::Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        let target = self.cx.alloc(self.assignment_target(target, Usage::Write));
        let value = self.cx.alloc(self.expr_as(value, target.ty));
        Expr { kind: ExprKind::Assign { target, value }, ty: target.ty, span }
    }

    pub(super) fn assignment_target(
        &mut self,
        target: &'a ast::Expr<'a>,
        usage: Usage,
    ) -> Expr<'a> {
        let target = target.unparenthesized();
        let checked = match target.kind {
            ast::ExprKind::Name(_) | ast::ExprKind::Field { .. } => self.variable(target, usage),
            ast::ExprKind::Index { array, index } => self.index(array, index, target.span),
            _ => self.expr(target),
        };
        let is_named = matches!(target.kind, ast::ExprKind::Name(_) | ast::ExprKind::Field { .. });
        let name = match checked.kind {
            ExprKind::Index { .. } | ExprKind::Error => return checked,
            _ if !is_named => {
                let message = "only a variable, a field or an array element can be assigned";
                return self.error(target.focus(), message);
            }
            ExprKind::Local(local) if local.is_final && local.kind != LocalKind::Blank => {
                local.name
            }
            ExprKind::Field { receiver, field } if !self.may_assign(receiver, field) => field.name,
            ExprKind::ArrayLength(_) => "length",
            _ => return checked,
        };
        self.error(checked.span, format!("cannot assign a value to final variable `{name}`"))
    }

    /// A final field may be assigned only while its class sets it up; the flow analysis then
    /// sees to it that this happens once.
    fn may_assign(&self, receiver: Option<&Expr<'a>>, field: &Field<'a>) -> bool {
        let is_being_set_up = match self.place.phase {
            Phase::Method => false,
            Phase::Constructor => !field.is_static(),
            Phase::Initializer { is_static, .. } => is_static == field.is_static(),
        };
        !field.is_final()
            || is_being_set_up
                && field.owner == self.place.class
                && field.initializer.is_none()
                && receiver.is_none_or(|receiver| matches!(receiver.kind, ExprKind::This(_)))
    }
}

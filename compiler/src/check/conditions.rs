//! Conditions, and the variables that their patterns bind when they are true or false.

use demi_syntax::Span;
use demi_syntax::ast::{self, BinaryOperator, UnaryOperator};

use super::Checker;
use super::conversions::Leeway;
use super::pending::{Choice, ChoiceForm, Pending};
use crate::model::tree::{Expr, ExprKind};
use crate::model::{Local, LocalKind, Type, Wildcard};

pub(super) struct Condition<'a> {
    pub expr: &'a Expr<'a>,
    pub when_true: Vec<&'a Local<'a>>,
    pub when_false: Vec<&'a Local<'a>>,
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn condition(&mut self, expr: &'a ast::Expr<'a>) -> Condition<'a> {
        let condition = match expr.unparenthesized().kind {
            _ if is_logical(expr) => self.logical(expr),
            ast::ExprKind::Assign { operator: None, .. } => {
                Condition::plain(self.cx.alloc(self.assignment_as_condition(expr)))
            }
            _ => Condition::plain(self.cx.alloc(self.expr_as(expr, Type::BOOLEAN))),
        };
        self.constant_conditions.extend(condition.expr.truth().map(|value| (expr.span, value)));
        condition
    }

    fn assignment_as_condition(&mut self, assignment: &'a ast::Expr<'a>) -> Expr<'a> {
        let value = self.value(assignment);
        if self.value_fits(&value, Type::BOOLEAN, Leeway::Assignment) {
            return self.convert(value, Type::BOOLEAN);
        }
        if let Some(mismatch) = self.mismatch(value.span, value.ty, Type::BOOLEAN) {
            self.cx.report(mismatch.with_help("`=` assigns; to compare, write `==`"));
        }
        Expr::error(value.span)
    }

    /// Any expression, with bindings if it is one that can have them.
    pub(super) fn logical(&mut self, expr: &'a ast::Expr<'a>) -> Condition<'a> {
        match expr.kind {
            ast::ExprKind::Parenthesized(inner) => self.logical(inner),
            ast::ExprKind::Unary { operator: operator @ UnaryOperator::Not, operand } => {
                let operand = self.logical(operand);
                let expr = self.cx.alloc(self.unary(operator, *operand.expr, expr.span));
                Condition { expr, when_true: operand.when_false, when_false: operand.when_true }
            }
            ast::ExprKind::Binary {
                operator: operator @ (BinaryOperator::And | BinaryOperator::Or),
                ..
            } => self.scoped(|checker| checker.chain(operator, expr)),
            ast::ExprKind::InstanceOf { operand, ty, binding } => {
                self.instance_of(operand, ty, binding)
            }
            _ => Condition::plain(self.cx.alloc(self.value(expr))),
        }
    }

    /// Operands that `operator` joins. Each runs only on one outcome of those before it, and what
    /// that outcome binds is left in scope.
    fn chain(&mut self, operator: BinaryOperator, expr: &'a ast::Expr<'a>) -> Condition<'a> {
        let is_and = operator == BinaryOperator::And;
        let (at, left, right) = match expr.kind {
            ast::ExprKind::Binary { operator: own, at, left, right } if own == operator => {
                (at, left, right)
            }
            _ => {
                let operand = self.logical(expr);
                self.bind(if is_and { &operand.when_true } else { &operand.when_false });
                return operand;
            }
        };
        let bound = |side: Condition<'a>| match is_and {
            true => (*side.expr, side.when_true, side.when_false),
            false => (*side.expr, side.when_false, side.when_true),
        };
        let (left, mut bindings, lost) = bound(self.chain(operator, left));
        let (right, more, also_lost) = bound(self.chain(operator, right));
        for local in also_lost {
            if local.name != "_" && lost.iter().any(|other| other.name == local.name) {
                self.report_duplicate(local);
            }
        }
        bindings.extend(more);
        let plain = Condition::plain(self.cx.alloc(self.binary(operator, left, right, at)));
        if is_and {
            Condition { when_true: bindings, ..plain }
        } else {
            Condition { when_false: bindings, ..plain }
        }
    }

    fn instance_of(
        &mut self,
        operand: &'a ast::Expr<'a>,
        written: &ast::Type<'a>,
        binding: Option<&ast::Parameter<'a>>,
    ) -> Condition<'a> {
        let cx = self.cx;
        let operand = cx.alloc(self.value(operand));
        let (from, ty, span) = (operand.ty, self.resolve_type(written), operand.span);
        if from.is_primitive() {
            cx.error(span, format!("`instanceof` needs a reference, not `{from}`"));
        } else if ty.is_primitive() {
            cx.error(
                written.span,
                format!("`instanceof` needs a class or an array type, not `{ty}`"),
            );
        } else if !cx.is_castable(from, ty) {
            self.report_mismatch(span, from, ty);
        } else if !self.is_checkable(from, ty) {
            cx.error(
                span,
                format!(
                    "`{from}` cannot be safely cast to `{ty}`, since type arguments are erased"
                ),
            );
        }
        let binding = binding
            .map(|binding| self.new_local(binding.name, ty, LocalKind::Binding, binding.is_final));
        binding.inspect(|local| self.refuse_duplicate(local));
        let expr = cx.alloc(Expr {
            kind: ExprKind::InstanceOf { operand, ty, binding },
            ty: Type::BOOLEAN,
            span,
        });
        Condition { when_true: binding.into_iter().collect(), ..Condition::plain(expr) }
    }

    /// Whether the class of a value of the type `from` tells if it is of the type `to`.
    fn is_checkable(&self, from: Type<'a>, to: Type<'a>) -> bool {
        let cx = self.cx;
        match to {
            _ if is_reifiable(to) || cx.is_subtype(from, to) => true,
            Type::Array(to) => from.element().is_some_and(|from| self.is_checkable(from, *to)),
            // Each argument must follow from those of `from`.
            Type::Class(to) => cx.class_bounds(from).iter().any(|from| {
                let Some(view) = cx.as_super(to.class.this_type().into(), from.class) else {
                    return false;
                };
                to.class.type_parameters.iter().zip(to.arguments).all(|(&parameter, &argument)| {
                    argument == Type::Wildcard(Wildcard::Any)
                        || !from.is_raw()
                            && Type::from(view).mentions(&mut |part| part == parameter)
                })
            }),
            _ => false,
        }
    }

    pub(super) fn conditional(
        &mut self,
        at: Span,
        condition: &'a ast::Expr<'a>,
        then: &'a ast::Expr<'a>,
        otherwise: &'a ast::Expr<'a>,
    ) -> Pending<'a> {
        let condition = self.condition(condition);
        let arms = self.cx.slice([
            self.seeing(&condition.when_true, |checker| checker.arm(then)),
            self.seeing(&condition.when_false, |checker| checker.arm(otherwise)),
        ]);
        let choice = Pending::Choice(self.cx.alloc(Choice {
            form: ChoiceForm::Conditional(condition.expr),
            arms,
            span: at,
        }));
        // Numbers and booleans decide their type among themselves, wherever they stand.
        let is_plain = |value| match value {
            Pending::Done(value) => value.ty.unboxed().is_some() || value.ty == Type::Null,
            _ => false,
        };
        if arms.iter().all(|arm| is_plain(arm.value)) {
            let value = self.standalone(choice);
            return self.done(value);
        }
        choice
    }

    /// Runs `check` with `bindings` in scope.
    pub(super) fn seeing<T>(
        &mut self,
        bindings: &[&'a Local<'a>],
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.scoped(|checker| {
            checker.bind(bindings);
            check(checker)
        })
    }
}

impl<'a> Condition<'a> {
    fn plain(expr: &'a Expr<'a>) -> Self {
        Self { expr, when_true: Vec::new(), when_false: Vec::new() }
    }
}

pub(super) fn is_logical(expr: &ast::Expr) -> bool {
    matches!(
        expr.unparenthesized().kind,
        ast::ExprKind::InstanceOf { .. }
            | ast::ExprKind::Unary { operator: UnaryOperator::Not, .. }
            | ast::ExprKind::Binary { operator: BinaryOperator::And | BinaryOperator::Or, .. }
    )
}

/// Whether erasure loses nothing of `ty`.
pub(super) fn is_reifiable(ty: Type<'_>) -> bool {
    match ty {
        Type::Class(ty) => {
            ty.arguments.iter().all(|&argument| argument == Type::Wildcard(Wildcard::Any))
        }
        Type::Array(element) => is_reifiable(*element),
        _ => !matches!(ty, Type::Variable(_)),
    }
}

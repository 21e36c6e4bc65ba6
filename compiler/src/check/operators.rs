//! Unary and binary operators, and the assignments that use them.

use demi_syntax::Span;
use demi_syntax::ast::{self, BinaryOperator, UnaryOperator};

use super::advice;
use super::names::Usage;
use super::{Checker, fold};
use crate::model::tree::{Conversion, Expr, ExprKind, Update};
use crate::model::{Constant, Primitive, Type};

/// The most UTF-16 units that a folded string may have, which is javac's limit too.
const MAX_CONSTANT_LENGTH: usize = 65_535;

/// What a binary operator does with operands of some types.
#[derive(Clone, Copy)]
enum Operation {
    Concatenation,
    /// `==` or `!=` on references.
    Identity,
    /// On operands that are converted to these types.
    Primitive {
        left: Primitive,
        right: Primitive,
    },
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn unary(&self, operator: UnaryOperator, operand: Expr<'a>, span: Span) -> Expr<'a> {
        let accepts = match operator {
            UnaryOperator::Not => |primitive| primitive == Primitive::Boolean,
            UnaryOperator::Complement => is_integral,
            UnaryOperator::Plus | UnaryOperator::Negate => is_numeric,
        };
        let Some(primitive) = operand.ty.unboxed().filter(|&primitive| accepts(primitive)) else {
            return self.bad_operand(operator.symbol(), &operand, span);
        };
        let ty = Type::Primitive(promote(primitive, primitive));
        let operand = self.cx.alloc(self.convert(operand, ty));
        let kind = match operand.constant() {
            Some(constant) => ExprKind::Constant(fold::unary(operator, constant)),
            None if operator == UnaryOperator::Plus => {
                ExprKind::Convert { conversion: Conversion::Primitive, operand }
            }
            None => ExprKind::Unary { operator, operand },
        };
        Expr { kind, ty, span }
    }

    fn bad_operand(&self, symbol: &str, operand: &Expr<'a>, span: Span) -> Expr<'a> {
        match operand.ty {
            Type::Error => Expr::error(span),
            ty => self.error(span, format!("bad operand type `{ty}` for operator `{symbol}`")),
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: BinaryOperator,
        left: Expr<'a>,
        right: Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        let cx = self.cx;
        let Some(operation) = self.operation(operator, left.ty, right.ty) else {
            let overloaded = self.overloaded_operator(operator, left, right, span);
            return overloaded.unwrap_or_else(|| self.bad_operands(operator, &left, &right, span));
        };
        let (left, right, ty) = match operation {
            Operation::Concatenation => return self.concatenate(left, right, span),
            Operation::Identity => (left, right, Type::BOOLEAN),
            Operation::Primitive { left: to_left, right: to_right } => {
                let ty =
                    if is_comparison(operator) { Type::BOOLEAN } else { Type::Primitive(to_left) };
                (
                    self.convert(left, Type::Primitive(to_left)),
                    self.convert(right, Type::Primitive(to_right)),
                    ty,
                )
            }
        };
        let folded = left
            .constant()
            .zip(right.constant())
            .and_then(|(left, right)| fold::binary(operator, left, right));
        let kind = match folded {
            Some(constant) => ExprKind::Constant(constant),
            None => ExprKind::Binary { operator, left: cx.alloc(left), right: cx.alloc(right) },
        };
        Expr { kind, ty, span }
    }

    fn operation(
        &self,
        operator: BinaryOperator,
        left: Type<'a>,
        right: Type<'a>,
    ) -> Option<Operation> {
        use BinaryOperator::*;
        let is_string = |ty| self.cx.upper_bound(ty).is_string();
        match operator {
            _ if left == Type::Error || right == Type::Error => return None,
            Add if is_string(left) || is_string(right) => return Some(Operation::Concatenation),
            Equal | NotEqual if left.is_reference() && right.is_reference() => {
                return self.cx.is_castable(left, right).then_some(Operation::Identity);
            }
            _ => {}
        }
        let (left, right) = (left.unboxed()?, right.unboxed()?);
        let both = |test: fn(Primitive) -> bool| test(left) && test(right);
        let are_booleans = both(|primitive| primitive == Primitive::Boolean);
        let is_allowed = match operator {
            ShiftLeft | ShiftRight | UnsignedShiftRight => {
                let shift =
                    Operation::Primitive { left: promote(left, left), right: Primitive::Int };
                return both(is_integral).then_some(shift);
            }
            And | Or => are_booleans,
            BitAnd | BitOr | BitXor => are_booleans || both(is_integral),
            Equal | NotEqual => are_booleans || both(is_numeric),
            _ => both(is_numeric),
        };
        let promoted = promote(left, right);
        is_allowed.then_some(Operation::Primitive { left: promoted, right: promoted })
    }

    fn bad_operands(
        &self,
        operator: BinaryOperator,
        left: &Expr<'a>,
        right: &Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        let (left, right) = (self.cx.without_captures(left.ty), self.cx.without_captures(right.ty));
        let message = match operator {
            _ if left.has_error() || right.has_error() => return Expr::error(span),
            BinaryOperator::Equal | BinaryOperator::NotEqual => {
                format!("incomparable types: `{left}` and `{right}`")
            }
            _ => format!(
                "bad operand types `{left}` and `{right}` for operator `{}`",
                operator.symbol()
            ),
        };
        self.advised_error(span, message, advice::on_operands(operator, left, right))
    }

    fn concatenate(&self, left: Expr<'a>, right: Expr<'a>, span: Span) -> Expr<'a> {
        let cx = self.cx;
        let kind = match left.constant().zip(right.constant()) {
            Some((first, second)) => {
                let units = [fold::text(first, left.ty), fold::text(second, right.ty)].concat();
                if units.len() > MAX_CONSTANT_LENGTH {
                    return self.error(span, "constant string too long");
                }
                ExprKind::Constant(Constant::String(cx.arena.alloc_slice_copy(&units)))
            }
            None => ExprKind::Concatenate { left: cx.alloc(left), right: cx.alloc(right) },
        };
        Expr { kind, ty: cx.string(), span }
    }

    pub(super) fn compound_assignment(
        &mut self,
        operator: BinaryOperator,
        target: &'a ast::Expr<'a>,
        value: &'a ast::Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        let (target, value) = (self.assignment_target(target, Usage::Update), self.value(value));
        let (operation, converted) = match self.operation(operator, target.ty, value.ty) {
            Some(Operation::Primitive { left, right }) => {
                (Some(left), self.convert(value, Type::Primitive(right)))
            }
            Some(_) => (None, value),
            None => return self.bad_operands(operator, &target, &value, span),
        };
        let result = operation.map_or_else(|| self.cx.string(), Type::Primitive);
        if !self.is_castable(result, target.ty) {
            self.report_mismatch(value.span, result, target.ty);
        }
        let (target, value) = (self.cx.alloc(target), self.cx.alloc(converted));
        self.update(Update { target, operator, operation, value, is_postfix: false }, span)
    }

    pub(super) fn increment(
        &mut self,
        operator: BinaryOperator,
        is_prefix: bool,
        target: &'a ast::Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        let target = self.cx.alloc(self.assignment_target(target, Usage::Update));
        let Some(primitive) = target.ty.unboxed().filter(|&primitive| is_numeric(primitive)) else {
            return self.bad_operand(&operator.symbol().repeat(2), target, span);
        };
        let operation = promote(primitive, primitive);
        let one = ExprKind::Constant(fold::convert(Constant::Int(1), operation));
        let value = self.cx.alloc(Expr { kind: one, ty: Type::Primitive(operation), span });
        self.update(
            Update { target, operator, operation: Some(operation), value, is_postfix: !is_prefix },
            span,
        )
    }

    fn update(&self, update: Update<'a>, span: Span) -> Expr<'a> {
        Expr { kind: ExprKind::Update(self.cx.alloc(update)), ty: update.target.ty, span }
    }
}

/// The type that arithmetic on two numbers is done in. Booleans stay booleans.
pub(super) fn promote(left: Primitive, right: Primitive) -> Primitive {
    let wide = [Primitive::Boolean, Primitive::Double, Primitive::Float, Primitive::Long];
    wide.into_iter().find(|&each| each == left || each == right).unwrap_or(Primitive::Int)
}

pub(super) fn is_numeric(primitive: Primitive) -> bool {
    primitive != Primitive::Boolean
}

fn is_integral(primitive: Primitive) -> bool {
    !matches!(primitive, Primitive::Boolean | Primitive::Float | Primitive::Double)
}

fn is_comparison(operator: BinaryOperator) -> bool {
    use BinaryOperator::*;
    matches!(operator, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
}

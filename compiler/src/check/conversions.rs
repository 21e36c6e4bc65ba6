//! Which values fit which types, and the conversions that take them there.

use demi_syntax::{Diagnostic, Span};

use super::advice;
use super::operators::is_numeric;
use super::{Checker, fold};
use crate::model::tree::{Conversion, Expr, ExprKind};
use crate::model::{Constant, Primitive, Type};

/// How much may be done to a value to make it fit. Each allows what those before it do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Leeway {
    Widening,
    Boxing,
    /// Narrowing a constant too, as an assignment does.
    Assignment,
}

impl<'a> Checker<'_, 'a> {
    /// Converts `value` as assigning it to a `target` does, or reports that it cannot be.
    pub(super) fn assigned(&self, value: Expr<'a>, target: Type<'a>) -> Expr<'a> {
        if self.value_fits(&value, target, Leeway::Assignment) {
            return self.convert(value, target);
        }
        self.report_mismatch(value.span, value.ty, target);
        Expr::error(value.span)
    }

    pub(super) fn value_fits(&self, value: &Expr<'a>, target: Type<'a>, leeway: Leeway) -> bool {
        self.type_fits(value.ty, target, leeway)
            || leeway == Leeway::Assignment && narrows_to(value, target).is_some()
    }

    /// Either type may be open; if it fits, its unknowns keep the bounds that make it so.
    pub(super) fn type_fits(&self, from: Type<'a>, to: Type<'a>, leeway: Leeway) -> bool {
        let cx = self.cx;
        let (from, to) = (from.known(), to.known());
        let may_box = leeway >= Leeway::Boxing;
        let is_subtype =
            |from, to| cx.attempt(|| cx.is_subtype(from, to) || cx.is_unchecked_subtype(from, to));
        match (from, to) {
            (Type::Error, _) | (_, Type::Error) => true,
            (Type::Void, _) | (_, Type::Void) => false,
            (Type::Primitive(_), Type::Primitive(_)) => cx.is_subtype(from, to),
            (Type::Primitive(_), _) => may_box && is_subtype(cx.boxed(from), to),
            (Type::Unknown(unknown), _) => {
                let fits_once_solved = || cx.attempt(|| self.type_fits(cx.solve(from), to, leeway));
                match to.is_primitive() {
                    true if !may_box => false,
                    true if unknown.has_lower_bound() => fits_once_solved(),
                    true => is_subtype(from, cx.boxed(to)) || fits_once_solved(),
                    false => {
                        is_subtype(from, to) || unknown.has_lower_bound() && fits_once_solved()
                    }
                }
            }
            (_, Type::Primitive(_)) => {
                may_box
                    && from
                        .unboxed()
                        .is_some_and(|unboxed| cx.is_subtype(Type::Primitive(unboxed), to))
            }
            _ => is_subtype(from, to),
        }
    }

    /// Converts a value that is known to fit `target`.
    pub(super) fn convert(&self, value: Expr<'a>, target: Type<'a>) -> Expr<'a> {
        match (value.ty, target) {
            (Type::Error, _) | (_, Type::Error) => Expr::error(value.span),
            (Type::Primitive(from), Type::Primitive(to)) if from == to => value,
            (Type::Primitive(_), Type::Primitive(to)) => self.convert_primitive(value, to),
            (Type::Primitive(own), _) => {
                let narrowed = Type::Primitive(narrows_to(&value, target).unwrap_or(own));
                self.conversion(
                    Conversion::Box,
                    self.convert(value, narrowed),
                    self.cx.boxed(narrowed),
                )
            }
            (_, Type::Primitive(to)) => {
                let unboxed = Type::Primitive(value.ty.unboxed().unwrap_or(to));
                self.convert(self.conversion(Conversion::Unbox, value, unboxed), target)
            }
            // A string that is used as an `Object` is no longer a constant expression.
            _ if value.constant().is_some() && !target.is_string() => {
                self.conversion(Conversion::Cast, value, value.ty)
            }
            _ => value,
        }
    }

    fn convert_primitive(&self, value: Expr<'a>, to: Primitive) -> Expr<'a> {
        let ty = Type::Primitive(to);
        match value.constant() {
            Some(constant) => {
                Expr { kind: ExprKind::Constant(fold::convert(constant, to)), ty, ..value }
            }
            None => self.conversion(Conversion::Primitive, value, ty),
        }
    }

    fn conversion(&self, conversion: Conversion, operand: Expr<'a>, ty: Type<'a>) -> Expr<'a> {
        Expr {
            kind: ExprKind::Convert { conversion, operand: self.cx.alloc(operand) },
            ty,
            span: operand.span,
        }
    }

    /// Converts `value` as a cast does, or reports that it cannot be.
    pub(super) fn cast(&self, value: Expr<'a>, target: Type<'a>) -> Expr<'a> {
        if !self.is_castable(value.ty, target) {
            self.report_mismatch(value.span, value.ty, target);
            return Expr { ty: target, ..Expr::error(value.span) };
        }
        match self.convert(value, target) {
            converted if converted.ty == target || !target.is_reference() => {
                Expr { ty: target, ..converted }
            }
            converted => self.conversion(Conversion::Cast, converted, target),
        }
    }

    pub(super) fn is_castable(&self, from: Type<'a>, to: Type<'a>) -> bool {
        let cx = self.cx;
        match (from, to) {
            _ if self.type_fits(from, to, Leeway::Boxing) => true,
            (Type::Void, _) | (Type::Null, Type::Primitive(_)) => false,
            (Type::Primitive(_), Type::Primitive(_)) => {
                from != Type::BOOLEAN && to != Type::BOOLEAN
            }
            (Type::Primitive(_), _) => false,
            (_, Type::Primitive(_)) => cx.is_castable(from, cx.boxed(to)),
            _ => cx.is_castable(from, to),
        }
    }

    pub(super) fn report_mismatch(&self, span: Span, from: Type<'a>, to: Type<'a>) {
        if let Some(diagnostic) = self.mismatch(span, from, to) {
            self.cx.report(diagnostic);
        }
    }

    /// None if an earlier error explains it.
    pub(super) fn mismatch(&self, span: Span, from: Type<'a>, to: Type<'a>) -> Option<Diagnostic> {
        let cx = self.cx;
        let (from, to) = cx.probe(|| (cx.solve(from), cx.solve(to)));
        if from.has_error() || to.has_error() {
            return None;
        }
        if [from, to].iter().all(|ty| ty.primitive().is_some_and(is_numeric)) {
            let problem = format!("possible lossy conversion from `{from}` to `{to}`");
            let help = format!("if that is intended, cast with `({to})`");
            return Some(incompatible(span, &problem).with_help(help));
        }
        let from = if from.as_class().is_some() { cx.without_captures(from) } else { from };
        let mismatch = incompatible(span, &format!("`{from}` cannot be converted to `{to}`"));
        Some(Diagnostic { help: advice::on_conversion(cx, from, to), ..mismatch })
    }
}

pub(super) fn incompatible(span: Span, problem: &str) -> Diagnostic {
    Diagnostic::new(span, format!("incompatible types: {problem}"))
}

/// The `byte`, `short` or `char` that `target` is or boxes, if `value` is a constant within it.
pub(super) fn narrows_to(value: &Expr<'_>, target: Type<'_>) -> Option<Primitive> {
    let constant @ Constant::Int(_) = value.constant()? else { return None };
    let to = target
        .unboxed()
        .filter(|to| matches!(to, Primitive::Byte | Primitive::Short | Primitive::Char))?;
    Some(to).filter(|&to| fold::convert(constant, to) == constant)
}

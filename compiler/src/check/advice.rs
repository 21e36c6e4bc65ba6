//! What beginners most likely mean by the mistakes that they make most often.

use demi_syntax::ast::{BinaryOperator, Ident};
use demi_syntax::{Diagnostic, Span};

use super::Checker;
use crate::model::tree::Expr;
use crate::model::{Context, Primitive, Type};
use crate::resolve;

impl<'a> Checker<'_, 'a> {
    pub(super) fn advised_error(&self, at: Span, message: String, help: Option<&str>) -> Expr<'a> {
        self.cx.report(Diagnostic { help: help.map(Into::into), ..Diagnostic::new(at, message) });
        Expr::error(at)
    }

    pub(super) fn advice_on_indexing(&self, ty: Type<'a>) -> Option<&'static str> {
        let advice = [("charAt", "use `charAt(..)`"), ("get", "use `get(..)`")];
        let found = advice.iter().find(|(method, _)| !self.methods_named(ty, method).is_empty());
        found.map(|&(_, advice)| advice)
    }

    /// What a call of `name` lacks, if that is the name of a class or of a method of `Math`.
    pub(super) fn likely_call(&self, name: Ident<'a>) -> Option<String> {
        let cx = self.cx;
        if resolve::find_type(cx, self.place.scope, name).is_some() {
            return Some(format!("new {}(..)", name.text));
        }
        let math = cx.members(cx.library_class("java.lang.Math"));
        (math.methods_named(name.text).iter().any(|method| !method.is_private()))
            .then(|| format!("Math.{}", name.text))
    }
}

/// Java's spelling of a word from another language.
pub(super) fn on_foreign_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "True" | "TRUE" => "true",
        "False" | "FALSE" => "false",
        "None" | "NULL" | "Null" | "nil" | "nullptr" => "null",
        "self" => "this",
        "print" => "System.out.print",
        "println" => "System.out.println",
        "printf" => "System.out.printf",
        _ => return None,
    })
}

pub(super) fn on_conversion<'a>(cx: &Context<'a>, from: Type<'a>, to: Type<'a>) -> Option<String> {
    let advice = match to.primitive() {
        Some(Primitive::Int) if from.is_string() => "read a number with `Integer.parseInt(..)`",
        Some(Primitive::Long) if from.is_string() => "read a number with `Long.parseLong(..)`",
        Some(Primitive::Double) if from.is_string() => "read one with `Double.parseDouble(..)`",
        Some(Primitive::Char) if from.is_string() => "use single quotes, or `charAt(0)`",
        None if to.is_string() && from.is_primitive() => "make text with `String.valueOf(..)`",
        None if from.as_class().is_some() && to.as_class().is_some() && cx.is_subtype(to, from) => {
            return Some(format!("if the value is known to be one, cast with `({to})`"));
        }
        _ => return None,
    };
    Some(advice.into())
}

pub(super) fn on_operands<'a>(
    operator: BinaryOperator,
    left: Type<'a>,
    right: Type<'a>,
) -> Option<&'static str> {
    let has_string = left.is_string() || right.is_string();
    let has_char = [left, right].iter().any(|ty| ty.primitive() == Some(Primitive::Char));
    match operator.symbol() {
        "==" | "!=" if has_string && has_char => Some("a `char` is written in single quotes"),
        "<" | "<=" | ">" | ">=" if left.is_string() && right.is_string() => {
            Some("order strings with `compareTo(..)`")
        }
        "<" | "<=" | ">" | ">=" if left == Type::BOOLEAN => {
            Some("comparisons do not chain; write `a < b && b < c`")
        }
        "&&" | "||" => Some("each side must be a whole condition, as in `x == 1 || x == 2`"),
        "^" if left.is_primitive() && right.is_primitive() => {
            Some("`^` is exclusive or; for a power, use `Math.pow(..)`")
        }
        _ => None,
    }
}

//! String concatenation: one call for two operands, or else a chain of `append`s.
//!
//! Each operand is turned into text before the next is evaluated, which is Java's order.

use demi_bytecode::{Constant, Kind, Storage, Type};

use super::Lowerer;
use crate::lowered::{ExprKind, Node};
use crate::model::tree;

/// The room that a builder starts with for each operand whose length is not known.
const GUESSED_LENGTH: usize = 12;

impl<'a> Lowerer<'a, '_> {
    /// Lowers the operands of a run of `+`s.
    pub fn string_parts(&mut self, expr: &'a tree::Expr<'a>, parts: &mut Vec<Node<'a>>) {
        match expr.kind {
            tree::ExprKind::Concatenate { left, right } => {
                self.string_parts(left, parts);
                self.string_parts(right, parts);
            }
            _ if expr.ty.is_string() => parts.push(self.expr_as(expr, Type::STRING)),
            _ => parts.push(self.expr(expr)),
        }
    }

    pub fn concatenate(&self, parts: &[Node<'a>]) -> Node<'a> {
        let runtime = self.build.class_type("demi.runtime.Concatenation");
        let may_be_long = |part: Node| {
            part.value_type().kind() == Kind::Reference && !matches!(part.kind, ExprKind::String(_))
        };
        // This copies each character once, which counts where `text += more` builds a long string.
        if let &[left, right] = parts
            && (may_be_long(left) || may_be_long(right))
        {
            let texts =
                [left, right].map(|part| self.build.on_line_of(part, || self.text_of(part)));
            return self.call_static(runtime, "of", &texts, Type::STRING);
        }
        let lengths = parts.iter().map(|part| match part.kind {
            ExprKind::String(text) => text.len(),
            _ => GUESSED_LENGTH,
        });
        let capacity = self.build.int(lengths.sum::<usize>() as i32);
        let class = self.build.class_type("java.lang.StringBuilder");
        let appended = parts.iter().filter_map(|part| self.appended(part));
        let empty = self.call_static(runtime, "begin", &[capacity], class);
        let builder = appended.fold(empty, |builder, part| {
            self.build.on_line_of(part, || self.call_virtual("append", &[builder, part], class))
        });
        self.call_static(runtime, "end", &[builder], Type::STRING)
    }

    /// `String.valueOf(part)`. It may still be null.
    fn text_of(&self, part: Node<'a>) -> Node<'a> {
        match part.value_type() {
            Type::STRING => part,
            _ => self.call_static(Type::STRING, "valueOf", &[self.widened(part)], Type::STRING),
        }
    }

    /// The argument for the cheapest `append` that adds `part`; none if it adds nothing.
    fn appended(&self, part: Node<'a>) -> Option<Node<'a>> {
        match part.kind {
            ExprKind::String([]) => None,
            ExprKind::String(&[unit]) => {
                Some(self.build.constant(Constant::Int(unit.into()), Type::CHAR))
            }
            _ => Some(self.build.on_line_of(part, || self.widened(part))),
        }
    }

    /// `part`, as one of the types that `append` and `valueOf` are overloaded for.
    fn widened(&self, part: Node<'a>) -> Node<'a> {
        match part.value_type().storage() {
            Storage::Byte | Storage::Short => self.build.retype(part, Type::INT),
            Storage::Reference if part.ty != Some(Type::STRING) => self.coerce(part, Type::OBJECT),
            _ => part,
        }
    }
}

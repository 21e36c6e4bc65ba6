//! String concatenation, as a chain of `StringBuilder.append`s.
//!
//! Each operand is turned into text before the next is evaluated, which is Java's order.

use demi_bytecode::{Constant, Storage, Type};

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
        let lengths = parts.iter().map(|part| match part.kind {
            ExprKind::String(text) => text.len(),
            _ => GUESSED_LENGTH,
        });
        let capacity = self.build.int(lengths.sum::<usize>() as i32);
        let class = self.build.class_type("java.lang.StringBuilder");
        let appended = parts.iter().filter_map(|part| self.appended(part));
        let builder = appended.fold(self.new_object(class, &[capacity]), |builder, part| {
            self.call_virtual("append", &[builder, part], class)
        });
        self.call_virtual("toString", &[builder], Type::STRING)
    }

    /// `part`, with the type of the cheapest `append` that fits; none if it adds nothing.
    fn appended(&self, part: Node<'a>) -> Option<Node<'a>> {
        Some(match (part.kind, part.value_type().storage()) {
            (ExprKind::String([]), _) => return None,
            (ExprKind::String(&[unit]), _) => {
                self.build.constant(Constant::Int(unit.into()), Type::CHAR)
            }
            (_, Storage::Byte | Storage::Short) => self.build.retype(part, Type::INT),
            (_, Storage::Reference) if part.ty != Some(Type::STRING) => {
                self.coerce(part, Type::OBJECT)
            }
            _ => part,
        })
    }
}

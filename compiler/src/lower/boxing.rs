//! Boxing and unboxing.

use demi_bytecode::Type;

use super::Lowerer;
use crate::lowered::Node;
use crate::model::{self, Primitive, primitive_type};

impl<'a> Lowerer<'a, '_> {
    /// `Integer.valueOf(value)`, and so on.
    pub fn boxed(&mut self, value: Node<'a>, primitive: Primitive) -> Node<'a> {
        let (class, value) =
            (self.box_type(primitive), self.coerce(value, primitive_type(primitive)));
        self.call_static(class, "valueOf", &[value], class)
    }

    /// `value.intValue()`, and so on.
    pub fn unboxed(&mut self, value: Node<'a>, primitive: Primitive) -> Node<'a> {
        let class = self.box_type(primitive);
        let method = self.build.text(format_args!("{}Value", primitive_type(primitive)));
        self.call_virtual(method, &[self.coerce(value, class)], primitive_type(primitive))
    }

    pub fn box_type(&mut self, primitive: Primitive) -> Type<'a> {
        self.erase(self.cx.boxed(model::Type::Primitive(primitive)))
    }
}

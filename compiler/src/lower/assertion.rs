//! `assert`. A class that has any asks once, as it is initialised, whether they are enabled.

use demi_bytecode::{Flags, Type};

use super::Lowerer;
use crate::lowered::{Place, Stmt};
use crate::model::tree;

const SWITCH: &str = "$assertionsEnabled";

impl<'a> Lowerer<'a, '_> {
    pub fn assertion(
        &mut self,
        condition: &'a tree::Expr<'a>,
        message: Option<&'a tree::Expr<'a>>,
    ) -> Stmt<'a> {
        let (build, start) = (self.build, self.span);
        self.current().has_assertions = true;
        let fails = build.and(build.read(self.assertion_switch()), build.not(self.expr(condition)));
        let detail = message.map(|message| {
            let value = self.expr(message);
            let value =
                message.ty.primitive().map_or(value, |primitive| self.boxed(value, primitive));
            self.coerce(value, Type::OBJECT)
        });
        self.at(start);
        let error =
            self.new_object(build.class_type("java.lang.AssertionError"), detail.as_slice());
        build.when(fails, Stmt::Throw(error))
    }

    pub fn add_assertion_switch(&mut self) {
        if self.current().has_assertions {
            self.add_field(SWITCH, Type::BOOLEAN, Flags::STATIC);
            let top_level = self.build.class_literal(self.open_classes[0].this.ty);
            let status = self.call_virtual("desiredAssertionStatus", &[top_level], Type::BOOLEAN);
            let set = self.build.set(self.assertion_switch(), status);
            self.current().static_initializers.insert(0, set);
        }
    }

    fn assertion_switch(&mut self) -> Place<'a> {
        self.build.static_field(self.current().this.ty, SWITCH, Type::BOOLEAN)
    }
}

//! The for-each loop, over an array or an `Iterable`.

use demi_bytecode::{Comparison, Type};

use super::Lowerer;
use crate::lowered::{Node, Place, Stmt};
use crate::model::tree::{ExprKind, ForEach};

impl<'a> Lowerer<'a, '_> {
    pub fn for_each(&mut self, each: &'a ForEach<'a>) -> Stmt<'a> {
        if self.erase(each.iterable.ty).is_array() {
            self.over_array(each)
        } else {
            self.over_iterable(each)
        }
    }

    fn over_array(&mut self, each: &'a ForEach<'a>) -> Stmt<'a> {
        let (build, source) = (self.build, self.expr_as_typed(each.iterable));
        self.at(each.iterable.start());
        let array = build.local("$array", source.value_type());
        let [length, index] = ["$length", "$index"].map(|name| build.local(name, Type::INT));
        let start =
            [(array, source), (length, build.length(build.get(array))), (index, build.int(0))];
        let has_next = build.compare(Comparison::Less, build.get(index), build.get(length));
        let next = build.read(Place::Element(build.get(array), build.get(index)));
        let step = build.increment(index);

        let mut statements = Vec::from(start.map(|(local, value)| Stmt::Let(local, Some(value))));
        let round = [self.visit(each, next), step];
        statements.push(self.repeat(each.label, true, has_next, &round));
        build.block(&statements)
    }

    fn over_iterable(&mut self, each: &'a ForEach<'a>) -> Stmt<'a> {
        let build = self.build;
        let class = self.receiver_class(each.iterable, self.cx.library_class("java.lang.Iterable"));
        let class = self.class_type(class);
        let iterable = self.expr_as(each.iterable, class);
        self.at(each.iterable.start());
        let iterator = build.local("$iterator", build.class_type("java.util.Iterator"));
        let start =
            Stmt::Let(iterator, Some(self.call_virtual("iterator", &[iterable], iterator.ty)));
        let has_next = self.call_virtual("hasNext", &[build.get(iterator)], Type::BOOLEAN);
        let next = self.call_virtual("next", &[build.get(iterator)], Type::OBJECT);

        let round = [self.visit(each, next)];
        build.block(&[start, self.repeat(each.label, true, has_next, &round)])
    }

    /// Runs the body for the element that `next` gives.
    fn visit(&mut self, each: &'a ForEach<'a>, next: Node<'a>) -> Stmt<'a> {
        let element = self.declare_as(each.element, next.value_type());
        let variable = self.declare(each.variable);
        let value = match each.value.kind {
            ExprKind::Local(_) => self.coerce(next, variable.ty),
            _ => self
                .build
                .after(&[Stmt::Let(element, Some(next))], self.expr_as(each.value, variable.ty)),
        };
        self.build.block(&[Stmt::Let(variable, Some(value)), self.loop_body(each.label, each.body)])
    }
}

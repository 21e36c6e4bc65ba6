//! Array creation. Each dimension after the first is a loop that fills the one before it.

use demi_bytecode::{Comparison, Type};

use super::Lowerer;
use crate::lowered::{LocalSet, Node, Place, Stmt};
use crate::model::tree;

impl<'a> Lowerer<'a, '_> {
    pub fn new_array(&mut self, ty: Type<'a>, lengths: &'a [tree::Expr<'a>]) -> Node<'a> {
        let build = self.build;
        let mut lengths = Vec::from_iter(lengths.iter().map(|length| self.expr(length)));
        let mut before = Vec::new();
        if lengths.len() > 1 {
            let assigned: LocalSet = lengths.iter().map(|length| length.assigns).collect();
            for length in &mut lengths {
                *length = build.remember("$length", length, assigned, &mut before);
            }
            // A negative length must throw even if an empty dimension means it is never used.
            before.extend(lengths.iter().map(|&length| {
                let is_negative = build.compare(Comparison::Less, length, build.int(0));
                build.when(is_negative, Stmt::Do(build.new_array(ty, length)))
            }));
        }
        build.after(&before, self.filled(ty, &lengths))
    }

    fn filled(&self, ty: Type<'a>, lengths: &[Node<'a>]) -> Node<'a> {
        let (build, empty) = (self.build, self.build.new_array(ty, lengths[0]));
        let Some(row_type) = ty.element().filter(|_| lengths.len() > 1) else { return empty };
        let (array, index) = (build.local("$array", ty), build.local("$index", Type::INT));
        let row = Place::Element(build.get(array), build.get(index));
        let round = [build.set(row, self.filled(row_type, &lengths[1..])), build.increment(index)];
        let fill = Stmt::Loop {
            tests_first: true,
            condition: build.compare(Comparison::Less, build.get(index), lengths[0]),
            body: self.cx.alloc(build.block(&round)),
        };
        let statements =
            [Stmt::Let(array, Some(empty)), Stmt::Let(index, Some(build.int(0))), fill];
        build.after(&statements, build.get(array))
    }
}

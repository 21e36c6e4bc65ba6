//! Variables as places, and the operators that assign them.

use demi_bytecode::{FieldRef, Type};

use super::Lowerer;
use super::expression::arithmetic;
use crate::lowered::{Node, Place, Stmt};
use crate::model::{Field, primitive_type, tree};

impl<'a> Lowerer<'a, '_> {
    /// The variable that `expr` names. What must be evaluated first goes into `before`.
    pub fn place(&mut self, expr: &'a tree::Expr<'a>, before: &mut Vec<Stmt<'a>>) -> Place<'a> {
        match expr.kind {
            tree::ExprKind::Local(local) => self.variable(local.id),
            tree::ExprKind::Field { receiver: Some(receiver), field } if !field.is_static() => {
                let field = self.field_ref(field);
                Place::Field(self.expr_as(receiver, field.owner), field)
            }
            tree::ExprKind::Field { receiver, field } => {
                before.extend(receiver.map(|receiver| self.effect(receiver)));
                Place::Static(self.field_ref(field))
            }
            tree::ExprKind::Index { array, index } => {
                Place::Element(self.expr_as_typed(array), self.expr(index))
            }
            _ => unreachable!("the checker lets only variables be assigned"),
        }
    }

    /// A field of the current class or instance.
    pub fn own_field(&mut self, field: &'a Field<'a>) -> Place<'a> {
        match field.is_static() {
            true => Place::Static(self.field_ref(field)),
            false => Place::Field(self.instance(field.owner), self.field_ref(field)),
        }
    }

    fn field_ref(&mut self, field: &Field<'a>) -> &'a FieldRef<'a> {
        let (owner, ty) = (self.class_type(field.owner), self.erase(field.ty));
        self.cx.alloc(FieldRef { owner, name: field.name, ty })
    }

    pub fn assignment(
        &mut self,
        target: &'a tree::Expr<'a>,
        value: &'a tree::Expr<'a>,
    ) -> Node<'a> {
        let mut before = Vec::new();
        let place = self.place(target, &mut before);
        let value = self.expr_as(value, place.ty());
        self.build.after(&before, self.build.assign(place, value))
    }

    /// `target op= value`, `++` or `--`. The result is the new value, unless `gives_old_value`.
    pub fn update(&mut self, update: &'a tree::Update<'a>, gives_old_value: bool) -> Node<'a> {
        let (build, mut before, mut operands) = (self.build, Vec::new(), Vec::new());
        let place = self.place(update.target, &mut before);
        match update.operation {
            Some(_) => operands.push(self.expr(update.value)),
            None => self.string_parts(update.value, &mut operands),
        }
        let place = self.evaluate_once(place, &operands, &mut before);
        if !gives_old_value {
            let new = self.updated_value(update, build.read(place), &operands);
            return build.after(&before, build.assign(place, new));
        }
        let old = build.local("$old", place.ty());
        let new = self.updated_value(update, build.get(old), &operands);
        before.extend([Stmt::Let(old, Some(build.read(place))), build.set(place, new)]);
        build.after(&before, build.get(old))
    }

    /// A place that can be read and then assigned, while `operands` are evaluated in between.
    fn evaluate_once(
        &self,
        place: Place<'a>,
        operands: &[Node<'a>],
        before: &mut Vec<Stmt<'a>>,
    ) -> Place<'a> {
        let assigned =
            place.operands().chain(operands.iter().copied()).map(|it| it.assigns).collect();
        let mut remember = |name, value| self.build.remember(name, value, assigned, before);
        match place {
            Place::Local(_) | Place::Static(_) => place,
            Place::Field(object, field) => Place::Field(remember("$object", object), field),
            Place::Element(array, index) => {
                // Not a for-each's names, which a `NullPointerException` takes for `javac`'s locals.
                Place::Element(remember("$elements", array), remember("$position", index))
            }
        }
    }

    fn updated_value(
        &mut self,
        update: &tree::Update<'a>,
        old: Node<'a>,
        operands: &[Node<'a>],
    ) -> Node<'a> {
        let (Some(operation), Some(target)) = (update.operation, update.target.ty.unboxed()) else {
            let old =
                if update.target.ty.is_string() { self.coerce(old, Type::STRING) } else { old };
            return self.concatenate(&[&[old], operands].concat());
        };
        let is_boxed = !update.target.ty.is_primitive();
        if is_boxed {
            self.at(update.target.start());
        }
        let old = if is_boxed { self.unboxed(old, target) } else { old };
        let promoted = self.build.convert(old, primitive_type(operation));
        let op = arithmetic(update.operator);
        let new = self
            .build
            .convert(self.build.binary(op, promoted, operands[0]), primitive_type(target));
        if is_boxed { self.boxed(new, target) } else { new }
    }
}

//! The methods that a record gets without declaring them.

use demi_bytecode::{BinaryOp, Comparison, Kind, Type};

use super::Lowerer;
use crate::lowered::{Local, Node, Place, Stmt};
use crate::model::{self, Field};

impl<'a> Lowerer<'a, '_> {
    /// The result of an accessor, `toString`, `hashCode` or `equals`.
    pub fn implicit_record_method(
        &mut self,
        method: &model::Method<'a>,
        parameters: &[&'a Local<'a>],
    ) -> Node<'a> {
        let members = self.cx.members(method.owner);
        let components =
            Vec::from_iter(members.fields.iter().copied().filter(|it| !it.is_static()));
        match (method.name, parameters) {
            ("equals", [other]) => self.record_equals(&components, other),
            ("hashCode", _) => self.record_hash_code(&components),
            ("toString", _) => self.record_to_string(method.owner.name, &components),
            (name, _) => self.component(members.field(name).expect("an accessor has a component")),
        }
    }

    fn component(&mut self, field: &'a Field<'a>) -> Node<'a> {
        self.build.read(self.own_field(field))
    }

    fn record_to_string(&mut self, name: &str, components: &[&'a Field<'a>]) -> Node<'a> {
        let (mut parts, mut text) = (Vec::new(), format!("{name}["));
        for &field in components {
            let separator = if parts.is_empty() { "" } else { ", " };
            parts.push(self.build.string(&format!("{text}{separator}{}=", field.name)));
            parts.push(self.component(field));
            text.clear();
        }
        parts.push(self.build.string(&(text + "]")));
        self.concatenate(&parts)
    }

    fn record_hash_code(&mut self, components: &[&'a Field<'a>]) -> Node<'a> {
        let build = self.build;
        let hashes = components.iter().map(|&field| {
            let (value, helper) = (self.component(field), self.helper_class(field));
            match value.value_kind() {
                Kind::Int if value.ty != Some(Type::BOOLEAN) => build.retype(value, Type::INT),
                _ => self.call_static(
                    helper,
                    "hashCode",
                    &[self.as_object_or_primitive(value)],
                    Type::INT,
                ),
            }
        });
        let combine = |sum, hash| {
            build.binary(BinaryOp::Add, build.binary(BinaryOp::Multiply, sum, build.int(31)), hash)
        };
        hashes.reduce(combine).unwrap_or_else(|| build.int(0))
    }

    fn record_equals(&mut self, components: &[&'a Field<'a>], other: &'a Local<'a>) -> Node<'a> {
        let (build, class) = (self.build, self.current().this.ty);
        let that = build.local("$that", class);
        let tests = components.iter().map(|&field| {
            let (mine, helper) = (self.component(field), self.helper_class(field));
            let theirs: Place = build.field(build.get(that), field.name, mine.value_type());
            let pair = [mine, build.read(theirs)].map(|value| self.as_object_or_primitive(value));
            match mine.value_kind() {
                Kind::Int | Kind::Long => build.compare(Comparison::Equal, pair[0], pair[1]),
                Kind::Float | Kind::Double => {
                    let order = self.call_static(helper, "compare", &pair, Type::INT);
                    build.compare(Comparison::Equal, order, build.int(0))
                }
                Kind::Reference => self.call_static(helper, "equals", &pair, Type::BOOLEAN),
            }
        });
        let all_equal =
            tests.reduce(|all, test| build.and(all, test)).unwrap_or(build.boolean(true));
        let cast = Stmt::Let(that, Some(self.coerce(build.get(other), class)));
        build.and(build.instance_of(build.get(other), class), build.after(&[cast], all_equal))
    }

    /// The class whose static methods hash and compare a component.
    fn helper_class(&mut self, component: &Field<'a>) -> Type<'a> {
        match component.ty.primitive() {
            Some(primitive) => self.box_type(primitive),
            None => self.build.class_type("java.util.Objects"),
        }
    }

    fn as_object_or_primitive(&self, value: Node<'a>) -> Node<'a> {
        if value.value_kind() == Kind::Reference { self.coerce(value, Type::OBJECT) } else { value }
    }
}

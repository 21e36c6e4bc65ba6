//! Enums: their constants, the array of them all, `values` and `valueOf`.

use demi_bytecode::{Flags, Type};

use super::Lowerer;
use crate::lowered::{Local, Node, Place};
use crate::model::{self, Nesting, tree};

const VALUES: &str = "$VALUES";

impl<'a> Lowerer<'a, '_> {
    pub fn enum_constant(
        &mut self,
        constant: &'a model::Field<'a>,
        value: &'a tree::Expr<'a>,
    ) -> Node<'a> {
        let tree::ExprKind::New { construction, body } = value.kind else {
            unreachable!("an enum constant is a `new`")
        };
        let ordinal = self.current().static_initializers.len();
        let leading = vec![self.build.string(constant.name), self.build.int(ordinal as i32)];
        self.creation(construction, body, leading)
    }

    /// Lists the constants as soon as they are made, which is before any other static initialiser.
    pub fn add_enum_values(&mut self) {
        let class = self.current().symbol;
        if !class.is_enum() || class.nesting == Nesting::Anonymous {
            return;
        }
        let constants =
            self.cx.members(class).fields.iter().filter(|field| field.is_enum_constant());
        let constants =
            Vec::from_iter(constants.map(|field| self.build.read(self.own_field(field))));
        let (values, count) = (self.values_field(), constants.len());
        self.add_field(VALUES, values.ty(), Flags::PRIVATE | Flags::STATIC);
        let listing = self.build.set(values, self.build.array_of(values.ty(), constants));
        self.current().static_initializers.insert(count, listing);
    }

    /// The result of `values()` or of `valueOf(name)`.
    pub fn implicit_enum_method(&mut self, parameters: &[&'a Local<'a>]) -> Node<'a> {
        let [name] = parameters else {
            let values = self.build.read(self.values_field());
            return self.clone_array(values);
        };
        let arguments = [self.build.class_literal(self.current().this.ty), self.build.get(name)];
        self.call_static(self.enum_type(), "valueOf", &arguments, self.enum_type())
    }

    pub fn ordinal(&self, constant: Node<'a>) -> Node<'a> {
        self.call_virtual("ordinal", &[constant], Type::INT)
    }

    fn values_field(&mut self) -> Place<'a> {
        let class = self.current().this.ty;
        self.build.static_field(class, VALUES, self.array_type(class))
    }

    fn enum_type(&self) -> Type<'a> {
        self.build.class_type("java.lang.Enum")
    }
}

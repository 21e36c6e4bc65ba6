//! The rules for a record's components, accessors and constructors.

use demi_syntax::ast;

use super::declarations::{Rules, openness};
use super::shape;
use crate::model::{Flags, Method};

/// What a record's component may not be called, since its accessor would override one of these.
const OBJECT_METHODS: [&str; 8] =
    ["clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait"];

impl<'a> Rules<'_, 'a> {
    pub(super) fn record(&self) {
        let Self { cx, class, declaration } = *self;
        let members = cx.members(class);
        let mut types = Vec::new();
        for component in declaration.components {
            let name = component.name.text;
            if component.is_final {
                cx.error(component.name.span, "a record component takes no modifier");
            }
            let Some(field) = members.field(name) else { continue };
            types.push(field.ty);
            let accessor = members
                .methods_named(name)
                .iter()
                .find(|method| method.signature.parameters.is_empty());
            if OBJECT_METHODS.contains(&name) {
                cx.error(
                    component.name.span,
                    format!("`{name}` cannot be the name of a record component"),
                );
            } else if let Some(accessor) = accessor
                && (!accessor.flags.contains(Flags::PUBLIC)
                    || accessor.is_static()
                    || !accessor.signature.thrown.is_empty()
                    || !cx.is_same_type(accessor.signature.result, field.ty))
            {
                cx.error(
                    accessor.span,
                    format!("this accessor must be declared as `public {} {name}()`", field.ty),
                );
            }
        }
        for constructor in members.methods.iter().filter(|method| method.is_constructor()) {
            let is_canonical = cx.are_same_types(constructor.signature.parameters, &types);
            if let Some(problem) = constructor
                .declaration
                .and_then(|written| self.record_constructor(constructor, written, is_canonical))
            {
                cx.error(constructor.span, problem);
            }
        }
    }

    fn record_constructor(
        &self,
        constructor: &Method<'a>,
        written: &ast::Method<'a>,
        is_canonical: bool,
    ) -> Option<&'static str> {
        let call = shape::constructor_call(written.body?.statements).map(|(_, call)| call);
        if !is_canonical {
            let delegates = call.is_some_and(|call| !call.is_super);
            return (!delegates).then_some(
                "a constructor of a record must call `this(..)`, unless it is the canonical one",
            );
        }
        let mut pairs = written.parameters.iter().zip(self.declaration.components);
        if call.is_some() {
            Some("a canonical constructor cannot call another constructor")
        } else if pairs.any(|(parameter, component)| parameter.name.text != component.name.text) {
            Some("the parameters of a canonical constructor must be named as the components are")
        } else if openness(constructor.flags) < openness(self.class.flags) {
            Some("a canonical constructor must be as accessible as its record")
        } else {
            (!written.throws.is_empty())
                .then_some("a canonical constructor cannot have a `throws` clause")
        }
    }
}

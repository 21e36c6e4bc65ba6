//! Method calls.

use demi_bytecode::{Dispatch, MethodRef, Type};
use demi_syntax::Span;

use super::Lowerer;
use crate::lowered::Node;
use crate::model::{Class, Method, tree};

impl<'a> Lowerer<'a, '_> {
    pub fn call(&mut self, call: &'a tree::Call<'a>, span: Span) -> Node<'a> {
        let method = call.method;
        let dispatch = match method.is_static() {
            true => Dispatch::Static,
            false if call.is_super || method.is_private() => Dispatch::Direct,
            false => Dispatch::Virtual,
        };
        // Messages about null receivers name this class, and javac leaves `Object`'s methods to it.
        let is_objects = self.cx.header(method.owner).superclass.is_none();
        let owner = match call.receiver.filter(|_| dispatch == Dispatch::Virtual && !is_objects) {
            Some(receiver) => self.receiver_class(receiver, method.owner),
            None => method.owner,
        };
        let owner = self.class_type(owner);
        let (mut ignored, mut arguments) = (None, Vec::new());
        match call.receiver {
            Some(receiver) if method.is_static() => ignored = Some(self.effect(receiver)),
            Some(receiver) => arguments.push(self.expr_as(receiver, owner)),
            None => {}
        }
        arguments.extend(self.arguments(method, call.arguments));
        self.at(span);
        let method = MethodRef { owner, name: method.name, ty: self.erase_method(method) };
        self.build.after(ignored.as_slice(), self.build.call(dispatch, method, &arguments))
    }

    /// The narrowest class that the receiver is known to have within `owner`. The narrower it is,
    /// the likelier the linker can bind the call.
    pub fn receiver_class(&self, receiver: &tree::Expr<'a>, owner: &'a Class<'a>) -> &'a Class<'a> {
        let erased = self.cx.erasure(receiver.ty).as_class().map(|ty| ty.class);
        erased.filter(|class| self.cx.is_subclass(class, owner)).unwrap_or(owner)
    }

    pub fn arguments(
        &mut self,
        method: &Method<'a>,
        arguments: &'a [tree::Expr<'a>],
    ) -> Vec<Node<'a>> {
        let types = self.erase_all(method.signature.parameters);
        arguments.iter().zip(types).map(|(argument, ty)| self.expr_as(argument, ty)).collect()
    }

    pub fn clone_array(&self, array: Node<'a>) -> Node<'a> {
        let copy = self.call_virtual("clone", &[self.coerce(array, Type::OBJECT)], Type::OBJECT);
        self.coerce(copy, array.value_type())
    }
}

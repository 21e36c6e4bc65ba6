//! Constructors and their calls.
//!
//! Before its declared parameters, a constructor takes an enum constant's name and ordinal, or an
//! inner class's outer instance. After them it takes the locals that its class captures.

use demi_bytecode::{Dispatch, Flags, MethodRef, Type};

use super::capture::OUTER_FIELD;
use super::{Frame, Lowerer};
use crate::lowered::{Local, Node, Stmt};
use crate::model::{CONSTRUCTOR, tree};

impl<'a> Lowerer<'a, '_> {
    pub fn constructor(&mut self, definition: &tree::MethodDef<'a>) {
        let class = definition.method.owner;
        let leading = match class.outer_instance {
            Some(outer) => vec![self.build.local(OUTER_FIELD, self.class_type(outer))],
            None if class.is_enum() => {
                vec![
                    self.build.local("$name", Type::STRING),
                    self.build.local("$ordinal", Type::INT),
                ]
            }
            None => Vec::new(),
        };
        let frame = Frame { name: "new", leading: self.cx.slice(leading), ..Frame::default() };
        let ((declared, body), frame) = self.in_frame(frame, |this| {
            (this.declare_all(definition.parameters), this.block(definition.body))
        });
        let trailing = self.captures_of(class).iter().map(|it| self.build.local(it.field, it.ty));
        let parameters = [frame.leading, &declared, &Vec::from_iter(trailing)].concat();
        self.add_method(CONSTRUCTOR, definition.method.flags, &parameters, None, body);
    }

    /// `this(..)`, or `super(..)` and then the initialisers.
    pub fn constructor_call(&mut self, call: &'a tree::Construction<'a>) -> Stmt<'a> {
        let (class, callee) = (self.current().symbol, call.constructor.owner);
        let own_leading =
            if callee == class || class.is_enum() { self.frame().leading } else { &[] };
        let leading = own_leading.iter().map(|parameter| self.build.get(parameter)).collect();
        let (constructor, mut arguments) = self.construction(call, leading);
        arguments.insert(0, self.instance(class));
        let call = Stmt::Do(self.build.call(Dispatch::Direct, constructor, &arguments));
        let initializers = self.current().instance_initializers;
        match callee.binary_name {
            _ if callee == class => call,
            // Their constructors do nothing.
            "java.lang.Object" | "java.lang.Record" => initializers,
            _ => self.build.block(&[call, initializers]),
        }
    }

    /// `new`. An enum constant brings its `leading` arguments.
    pub fn creation(
        &mut self,
        construction: &'a tree::Construction<'a>,
        body: Option<&'a tree::ClassDef<'a>>,
        leading: Vec<Node<'a>>,
    ) -> Node<'a> {
        body.inspect(|body| self.local_class(body));
        let (constructor, arguments) = self.construction(construction, leading);
        self.build.new_object(constructor, &arguments)
    }

    fn construction(
        &mut self,
        construction: &'a tree::Construction<'a>,
        mut arguments: Vec<Node<'a>>,
    ) -> (MethodRef<'a>, Vec<Node<'a>>) {
        let class = construction.constructor.owner;
        if let (Some(outer), Some(outer_class)) = (construction.outer, class.outer_instance) {
            let ty = self.class_type(outer_class);
            let value = self.expr_as(outer, ty);
            let is_this = matches!(outer.kind, tree::ExprKind::This(_));
            arguments.push(if is_this { value } else { self.build.non_null(value) });
        }
        arguments.extend(self.arguments(construction.constructor, construction.arguments));
        for capture in self.captures_of(class) {
            arguments.push(self.build.read(self.variable(capture.id)));
        }
        let owner = self.class_type(class);
        (self.method_taking(owner, CONSTRUCTOR, &arguments, None), arguments)
    }

    /// Has every constructor of the current class begin by storing the outer instance, if it is
    /// needed later, and the captured locals: a superclass's constructor may lead to their use.
    pub fn store_surroundings(&mut self) {
        let (class, build) = (self.current().symbol, self.build);
        let outer = class.outer_instance.filter(|_| self.current().keeps_outer);
        if let Some(outer) = outer {
            let ty = self.class_type(outer);
            self.add_field(OUTER_FIELD, ty, Flags::empty());
        }
        let captures = self.captures_of(class);
        captures
            .iter()
            .for_each(|capture| self.add_field(capture.field, capture.ty, Flags::empty()));

        let this = build.get(self.current().this);
        let store =
            |it: &&'a Local<'a>| build.set(build.field(this, it.name, it.ty), build.get(it));
        let methods = self.current().lowered.methods.iter_mut();
        for constructor in methods.filter(|method| method.name == CONSTRUCTOR) {
            let parameters = &constructor.parameters;
            let stored = parameters[..usize::from(outer.is_some())].iter();
            let stored = stored.chain(&parameters[parameters.len() - captures.len()..]);
            let statements = Vec::from_iter(stored.map(store).chain(constructor.body));
            constructor.body = Some(build.block(&statements));
        }
    }
}

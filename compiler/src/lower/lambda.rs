//! Lambdas and method references.
//!
//! Each becomes a hidden companion class that implements the interface and holds what was captured.
//! The companion calls a lambda's body, which becomes a method of its host: `lambda$main$0`.
//! A method reference makes its call from the companion itself, and so leaves no frame in a trace.

use demi_bytecode::{Dispatch, Field, Flags, LAMBDA_MARK, MethodRef, Type};

use super::{Frame, Lowerer};
use crate::lowered::{Class, Local, Method, Node, Stmt};
use crate::model::{self, CONSTRUCTOR, tree};

/// The one instance of a companion that captures nothing.
const INSTANCE: &str = "INSTANCE";

/// Lowered code, with the locals that it expects to be given.
struct Closure<'a> {
    captured: Vec<&'a Local<'a>>,
    parameters: Vec<&'a Local<'a>>,
    body: Stmt<'a>,
}

impl<'a> Lowerer<'a, '_> {
    pub fn lambda(&mut self, lambda: &'a tree::Lambda<'a>, ty: model::Type<'a>) -> Node<'a> {
        let receiver = lambda.bound_receiver.map(|(local, value)| {
            let local = self.declare(local);
            Stmt::Let(local, Some(self.build.non_null(self.expr_as(value, local.ty))))
        });
        let host_method = (!lambda.is_reference).then(|| self.next_lambda_name());
        let result = self.erase_result(lambda.signature.result);
        let frame = Frame { name: self.frame().name, result, ..Frame::default() };
        let ((parameters, body), Frame { captured, .. }) = self
            .in_frame(frame, |this| (this.declare_all(lambda.parameters), this.block(lambda.body)));
        let mut closure = Closure { captured, parameters, body };
        if let Some(name) = host_method {
            closure.body = self.move_to_host(name, &closure, result);
        }

        let mut companion = self.companion(ty);
        for method in lambda.methods {
            let method = self.implementation(companion.ty, method, &closure);
            if companion.methods.iter().all(|known| known.ty != method.ty) {
                companion.methods.push(method);
            }
        }
        let instance = self.instantiate(&mut companion, &closure.captured);
        let instance = self.build.retype(instance, companion.interfaces[0]);
        self.current().lowered.companions.push(companion);
        self.build.after(receiver.as_slice(), instance)
    }

    fn next_lambda_name(&mut self) -> &'a str {
        let (method, build) = (self.frame().name, self.build);
        let count = self.current().lambda_counts.entry(method).or_default();
        *count += 1;
        build.text(format_args!("lambda${method}${}", *count - 1))
    }

    /// Makes the closure's body a method of the current class, and gives a call of that.
    fn move_to_host(
        &mut self,
        name: &'a str,
        closure: &Closure<'a>,
        result: Option<Type<'a>>,
    ) -> Stmt<'a> {
        let this = self.current().this;
        let (receiver, captured): (Vec<&Local>, Vec<&Local>) =
            closure.captured.iter().partition(|local| local.id == this.id);
        let (dispatch, flags) = match receiver[..] {
            [] => (Dispatch::Static, Flags::PRIVATE | Flags::SYNTHETIC | Flags::STATIC),
            _ => (Dispatch::Direct, Flags::PRIVATE | Flags::SYNTHETIC),
        };
        let parameters = [&captured[..], &closure.parameters].concat();
        let ty = self.add_method(name, flags, &parameters, result, closure.body);
        let arguments = receiver.iter().chain(&parameters).map(|local| self.build.get(local));
        let method = MethodRef { owner: this.ty, name, ty };
        self.build.finish_with(self.build.call(dispatch, method, &Vec::from_iter(arguments)))
    }

    fn companion(&mut self, ty: model::Type<'a>) -> Class<'a> {
        let host = &self.current().lowered;
        let name = format!("{}{LAMBDA_MARK}{}", host.ty.name(), host.companions.len());
        let flags = Flags::FINAL | Flags::SYNTHETIC | Flags::HIDDEN;
        let bounds =
            self.cx.class_bounds(ty).into_iter().filter(|bound| bound.class.is_interface());
        Class {
            interfaces: bounds.map(|bound| self.class_type(bound.class)).collect(),
            ..Class::new(self.build.class_type(&name), flags, self.file.name())
        }
    }

    /// The interface's method: it sets up the locals that the closure expects, and runs it.
    fn implementation(
        &mut self,
        companion: Type<'a>,
        method: &model::Method<'a>,
        closure: &Closure<'a>,
    ) -> Method<'a> {
        let (build, this) = (self.build, self.build.local("this", companion));
        let mut parameters = self.parameters_of(method);
        let mut statements = Vec::new();
        for (index, &local) in closure.captured.iter().enumerate() {
            let field = build.field(build.get(this), self.captured_field(index), local.ty);
            statements.push(Stmt::Let(local, Some(build.read(field))));
        }
        for (erased, &declared) in parameters.iter_mut().zip(&closure.parameters) {
            if erased.ty == declared.ty {
                *erased = declared;
            } else {
                statements
                    .push(Stmt::Let(declared, Some(self.coerce(build.get(erased), declared.ty))));
            }
        }
        statements.push(closure.body);
        let ty = self.erase_method(method);
        let (receiver, body) = (Some(this), Some(build.block(&statements)));
        Method {
            name: method.name,
            ty,
            flags: Flags::PUBLIC,
            receiver,
            parameters,
            body,
            span: self.span,
        }
    }

    /// Gives the companion its fields and its constructor, and makes an instance.
    fn instantiate(&mut self, companion: &mut Class<'a>, captured: &[&'a Local<'a>]) -> Node<'a> {
        let (build, span) = (self.build, self.span);
        let this = build.local("this", companion.ty);
        let (mut parameters, mut stores) = (Vec::new(), Vec::new());
        for (index, &Local { ty, .. }) in captured.iter().copied().enumerate() {
            let name = self.captured_field(index);
            let parameter = build.local(name, ty);
            companion.fields.push(Field { name, ty, flags: Flags::PRIVATE | Flags::FINAL });
            stores.push(build.set(build.field(build.get(this), name, ty), build.get(parameter)));
            parameters.push(parameter);
        }
        let ty = self.method_type(captured.iter().map(|local| local.ty), None);
        let (flags, receiver, body) = (Flags::empty(), Some(this), Some(build.block(&stores)));
        companion.methods.push(Method {
            name: CONSTRUCTOR,
            ty,
            flags,
            receiver,
            parameters,
            body,
            span,
        });

        let values = Vec::from_iter(captured.iter().map(|local| build.get(local)));
        let instance = self.new_object(companion.ty, &values);
        if !captured.is_empty() {
            return instance;
        }
        let cache = build.static_field(companion.ty, INSTANCE, companion.ty);
        let flags = Flags::STATIC | Flags::FINAL;
        companion.fields.push(Field { name: INSTANCE, ty: companion.ty, flags });
        companion.methods.push(Method::static_initializer(build.set(cache, instance), span));
        build.read(cache)
    }

    fn captured_field(&self, index: usize) -> &'a str {
        self.build.text(format_args!("arg${}", index + 1))
    }
}

//! Classes, their methods and their initialisers.

use demi_bytecode::{Field, Flags, MethodType, Nesting, Type};
use hashbrown::HashMap;

use super::{Frame, Lowerer};
use crate::lowered::{Class, Local, Method, Stmt};
use crate::model::{self, tree};

/// A class that is being lowered.
pub struct OpenClass<'a> {
    pub symbol: &'a model::Class<'a>,
    pub lowered: Class<'a>,
    /// The receiver of all its methods, so that constructors can share the initialisers' code.
    pub this: &'a Local<'a>,
    /// The index in [`Lowerer::frames`] of the method of this class that is being lowered.
    pub method_frame: usize,
    pub instance_initializers: Stmt<'a>,
    pub static_initializers: Vec<Stmt<'a>>,
    /// Whether any code needs the outer instance once the constructor has returned.
    pub keeps_outer: bool,
    pub has_assertions: bool,
    /// How many lambdas have been named after each method.
    pub lambda_counts: HashMap<&'a str, u32>,
}

impl<'a> Lowerer<'a, '_> {
    pub fn current(&mut self) -> &mut OpenClass<'a> {
        self.open_classes.last_mut().expect("code lies in a class")
    }

    pub fn class(&mut self, definition: &tree::ClassDef<'a>) {
        let (symbol, outer_span) = (definition.class, self.span);
        self.open(symbol);
        self.initializers(definition.initializers);
        for method in definition.methods {
            self.at(method.method.span);
            if method.method.is_constructor() {
                self.constructor(method)
            } else {
                self.method(method)
            }
        }
        for &method in self.cx.members(symbol).methods {
            self.method_without_body(method);
        }
        definition.classes.iter().for_each(|member| self.class(member));

        self.at(symbol.name_span());
        self.add_bridges(symbol);
        self.store_surroundings();
        self.add_assertion_switch();
        self.add_static_initializer();
        self.finished.extend(self.open_classes.pop().map(|open| (symbol, open.lowered)));
        self.at(outer_span);
    }

    fn open(&mut self, symbol: &'a model::Class<'a>) {
        self.at(symbol.name_span());
        let (ty, header) = (self.class_type(symbol), self.cx.header(symbol));
        let nesting = symbol.enclosing.map(|enclosing| Nesting {
            outer: (symbol.nesting == model::Nesting::Member).then(|| self.class_type(enclosing)),
            simple_name: symbol.name,
        });
        let fields = self.cx.members(symbol).fields.iter();
        let lowered = Class {
            superclass: header.superclass.map(|superclass| self.class_type(superclass.class)),
            interfaces: header.interfaces.iter().map(|each| self.class_type(each.class)).collect(),
            nesting,
            fields: fields
                .map(|field| Field {
                    name: field.name,
                    ty: self.erase(field.ty),
                    flags: field.flags,
                })
                .collect(),
            ..Class::new(ty, symbol.flags, self.file.name())
        };
        self.open_classes.push(OpenClass {
            symbol,
            lowered,
            this: self.build.local("this", ty),
            method_frame: self.frames.len(),
            instance_initializers: Stmt::NOTHING,
            static_initializers: Vec::new(),
            keeps_outer: false,
            has_assertions: false,
            lambda_counts: HashMap::new(),
        });
    }

    fn initializers(&mut self, initializers: &'a [tree::Initializer<'a>]) {
        let mut of_instance = Vec::new();
        for initializer in initializers {
            let is_static = initializer.is_static();
            let frame =
                Frame { name: if is_static { "static" } else { "new" }, ..Frame::default() };
            let (code, _) = self.in_frame(frame, |this| match *initializer {
                tree::Initializer::Field { field, value } => {
                    let code = this.with_bindings(|this| this.initialize_field(field, value));
                    this.confine(code)
                }
                tree::Initializer::Block { body, .. } => this.block(body),
            });
            if is_static {
                self.current().static_initializers.push(code)
            } else {
                of_instance.push(code)
            }
        }
        self.current().instance_initializers = self.build.block(&of_instance);
        self.add_enum_values();
    }

    fn initialize_field(
        &mut self,
        field: &'a model::Field<'a>,
        value: &'a tree::Expr<'a>,
    ) -> Stmt<'a> {
        self.at(field.span);
        let place = self.own_field(field);
        let value = match field.is_enum_constant() {
            true => self.enum_constant(field, value),
            false => self.expr_as(value, place.ty()),
        };
        self.build.set(place, value)
    }

    fn add_static_initializer(&mut self) {
        let statements = std::mem::take(&mut self.current().static_initializers);
        if !statements.is_empty() {
            let method = Method::static_initializer(self.build.block(&statements), self.span);
            self.current().lowered.methods.push(method);
        }
    }

    fn method(&mut self, definition: &tree::MethodDef<'a>) {
        let model::Method { name, flags, signature, .. } = *definition.method;
        let result = self.erase_result(signature.result);
        let ((parameters, body), _) = self
            .in_frame(Frame { name, result, ..Frame::default() }, |this| {
                (this.declare_all(definition.parameters), this.block(definition.body))
            });
        self.add_method(name, flags, &parameters, result, body);
    }

    /// Adds `method` if the source has no body for it.
    fn method_without_body(&mut self, method: &'a model::Method<'a>) {
        self.at(method.span);
        if method.flags.intersects(Flags::ABSTRACT | Flags::NATIVE) {
            let parameters = self.parameters_of(method);
            let result = self.erase_result(method.signature.result);
            let declared = self.make_method(method.name, method.flags, &parameters, result, None);
            self.current().lowered.methods.push(declared);
        } else if method.declaration.is_none() && !method.is_constructor() {
            let parameters = self.parameters_of(method);
            let result = self.erase(method.signature.result);
            let (value, _) = self.in_frame(Frame::default(), |this| match method.owner.is_enum() {
                true => this.implicit_enum_method(&parameters),
                false => this.implicit_record_method(method, &parameters),
            });
            let body = Stmt::Return(Some(self.coerce(value, result)));
            self.add_method(method.name, method.flags, &parameters, Some(result), body);
        }
    }

    /// Made-up parameters for the erasure of `method`.
    pub fn parameters_of(&mut self, method: &model::Method<'a>) -> Vec<&'a Local<'a>> {
        let types = self.erase_all(method.signature.parameters).into_iter().enumerate();
        types.map(|(at, ty)| self.build.local(self.build.text(format_args!("${at}")), ty)).collect()
    }

    /// Adds a method to the current class.
    pub fn add_method(
        &mut self,
        name: &'a str,
        flags: Flags,
        parameters: &[&'a Local<'a>],
        result: Option<Type<'a>>,
        body: Stmt<'a>,
    ) -> MethodType<'a> {
        let method = self.make_method(name, flags, parameters, result, Some(body));
        let ty = method.ty;
        self.current().lowered.methods.push(method);
        ty
    }

    fn make_method(
        &mut self,
        name: &'a str,
        flags: Flags,
        parameters: &[&'a Local<'a>],
        result: Option<Type<'a>>,
        body: Option<Stmt<'a>>,
    ) -> Method<'a> {
        let receiver = (!flags.contains(Flags::STATIC)).then_some(self.current().this);
        let ty = self.method_type(parameters.iter().map(|parameter| parameter.ty), result);
        Method { name, ty, flags, receiver, parameters: parameters.to_vec(), body, span: self.span }
    }

    /// Adds a field that the source does not declare to the current class.
    pub fn add_field(&mut self, name: &'a str, ty: Type<'a>, flags: Flags) {
        let flags = flags | Flags::FINAL | Flags::SYNTHETIC;
        self.current().lowered.fields.push(Field { name, ty, flags });
    }
}

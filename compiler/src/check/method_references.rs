//! Method references. Each becomes a lambda whose body is the one call that it stands for.

use demi_syntax::Span;
use demi_syntax::ast::{self, Ident};

use super::Checker;
use super::calls::Receiver;
use super::conversions::Leeway;
use super::functions::{Form, Function};
use super::invocations::Arguments;
use super::overloads::{Candidate, Overloads};
use super::pending::Pending;
use crate::model::tree::{Expr, ExprKind};
use crate::model::{CONSTRUCTOR, Local, Method, Signature, Type};

pub(super) struct Reference<'a> {
    /// A value has been replaced by the variable of `bound_receiver`.
    receiver: Receiver<'a>,
    name: Ident<'a>,
    type_arguments: &'a [Type<'a>],
    /// The methods or constructors that it may mean.
    methods: &'a [&'a Method<'a>],
    pub bound_receiver: Option<(&'a Local<'a>, &'a Expr<'a>)>,
    /// If it can mean only one thing: what that takes, a receiver included, and gives.
    pub exact: Option<Signature<'a>>,
}

impl Reference<'_> {
    fn is_constructor(&self) -> bool {
        self.name.text == "new"
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn method_reference(
        &mut self,
        target: &'a ast::Expr<'a>,
        type_arguments: &[ast::Type<'a>],
        name: Ident<'a>,
        span: Span,
    ) -> Pending<'a> {
        let cx = self.cx;
        let (receiver, bound_receiver) = match self.receiver(target) {
            Receiver::Value(value) => {
                let local = self.synthetic_local("receiver", value.ty, span);
                (Receiver::Value(cx.alloc(Expr::of_local(local, span))), Some((local, value)))
            }
            // The simple name of an inner class also stands for the arguments of its outer one.
            Receiver::Type(Type::Class(ty))
                if ty.is_raw()
                    && let ast::ExprKind::Name(name) = target.kind =>
            {
                let kind = ast::TypeKind::Named {
                    qualifier: None,
                    name,
                    arguments: ast::TypeArguments::None,
                };
                (Receiver::Type(self.resolve_type(&ast::Type { kind, span: name.span })), None)
            }
            receiver => (receiver, None),
        };
        let type_arguments = self.type_arguments(type_arguments);
        let mut reference =
            Reference { receiver, name, type_arguments, methods: &[], bound_receiver, exact: None };
        let methods = match (receiver, reference.is_constructor()) {
            _ if receiver.ty() == Type::Error => return self.done(Expr::error(span)),
            (Receiver::Type(Type::Class(ty)), true) => {
                cx.members(ty.class).methods_named(CONSTRUCTOR)
            }
            (Receiver::Type(_), true) => &[],
            (_, true) => {
                return self
                    .done(self.error(span, "`::new` needs a class or an array type before it"));
            }
            (_, false) => cx.slice(self.methods_named(self.site(receiver.ty()), name.text)),
        };
        if methods.is_empty() && !reference.is_constructor() {
            self.missing_method(Some(receiver), name);
            return self.done(Expr::error(span));
        }
        reference.methods = methods;
        reference.exact = self.exact_signature(&reference);
        Pending::Function(cx.alloc(Function::new(Form::Reference(reference), self.place, span)))
    }

    fn exact_signature(&self, reference: &Reference<'a>) -> Option<Signature<'a>> {
        let (cx, ty) = (self.cx, reference.receiver.ty());
        let names_type = matches!(reference.receiver, Receiver::Type(_));
        if ty.element().is_some() {
            let signature = Signature {
                type_parameters: &[],
                parameters: &[Type::INT],
                result: ty,
                thrown: &[],
            };
            return reference.is_constructor().then_some(signature);
        }
        let mut usable = reference
            .methods
            .iter()
            .filter(|method| self.is_accessible(method.flags, method.owner, None));
        let (Some(&method), None) = (usable.next(), usable.next()) else { return None };
        let is_raw =
            names_type && !method.is_static() && ty.as_class().is_some_and(|ty| ty.is_raw());
        if is_raw
            || method.is_varargs()
            || !method.signature.type_parameters.is_empty()
            || method.name == "getClass"
        {
            return None;
        }
        let signature = cx.signature_in(self.site(ty), method);
        Some(match names_type && !method.is_static() {
            true if method.is_constructor() => Signature { result: ty, ..signature },
            true => Signature {
                parameters: cx.slice([&[ty], signature.parameters].concat()),
                ..signature
            },
            false => signature,
        })
    }

    pub(super) fn reference_fits(&self, reference: &Reference<'a>, wanted: Signature<'a>) -> bool {
        let count = wanted.parameters.len();
        if let Some(exact) = reference.exact {
            let mut pairs = wanted.parameters.iter().zip(exact.parameters);
            return exact.parameters.len() == count
                && pairs.all(|(&given, &taken)| self.type_fits(given, taken, Leeway::Boxing))
                && (wanted.result == Type::Void
                    || self.type_fits(
                        self.cx.capture(exact.result),
                        wanted.result,
                        Leeway::Boxing,
                    ));
        }
        let takes_receiver =
            matches!(reference.receiver, Receiver::Type(_)) && !reference.is_constructor();
        reference.methods.iter().any(|&method| {
            let count = if takes_receiver && !method.is_static() {
                count.checked_sub(1)
            } else {
                Some(count)
            };
            count.is_some_and(|count| Candidate::loosest(method).takes(count))
        })
    }

    /// The call that `reference` makes with `values`. None after an error.
    pub(super) fn referenced_call(
        &mut self,
        reference: &Reference<'a>,
        values: &'a [Pending<'a>],
        span: Span,
    ) -> Option<Pending<'a>> {
        let Reference { receiver, name, .. } = *reference;
        let arguments = Arguments { types: reference.type_arguments, values, span };
        match (receiver, values) {
            (Receiver::Type(ty), _) if reference.is_constructor() => {
                self.referenced_creation(ty, arguments)
            }
            (Receiver::Type(ty), &[Pending::Done(first), ref values @ ..])
                if let Some(instance) = self.as_receiver(first, ty)
                    && self.means_instance_method(reference, instance.ty, arguments)? =>
            {
                let receiver = Receiver::Value(self.cx.alloc(instance));
                self.call_on(receiver, name.text, Arguments { values, ..arguments })
            }
            (Receiver::Value(value), _)
                if let Some(method) = self.meaning(reference, value.ty, arguments)
                    && method.is_static() =>
            {
                self.cx.error(span, format!("static `{method}` must be named through its class"));
                None
            }
            _ => self.call_on(receiver, name.text, arguments),
        }
    }

    fn referenced_creation(
        &mut self,
        ty: Type<'a>,
        arguments: Arguments<'a>,
    ) -> Option<Pending<'a>> {
        let span = arguments.span;
        let array = match (ty, arguments.values) {
            (Type::Array(_), &[length]) => {
                self.refuse_generic_array(ty, span);
                let lengths = self.cx.slice([self.settle(length, Type::INT)]);
                Expr { kind: ExprKind::NewArray(lengths), ty, span }
            }
            (Type::Array(_), _) => self.error(span, format!("`{ty}::new` takes just a length")),
            _ => {
                let raw = ty.as_class().filter(|ty| ty.is_raw());
                let is_diamond = raw.is_some_and(|ty| !ty.class.own_type_parameters().is_empty());
                let creation = self.creation(ty, is_diamond, None, false, span)?;
                return self.construct(creation, arguments).map(|invocation| self.pend(invocation));
            }
        };
        Some(self.done(array))
    }

    /// The first argument of `Type::method`, as a `Type`. A raw one gets its arguments from it.
    fn as_receiver(&self, first: &Expr<'a>, ty: Type<'a>) -> Option<Expr<'a>> {
        let seen = match ty.as_class().filter(|ty| ty.is_raw()) {
            Some(raw) => self.cx.as_super(self.site(first.ty), raw.class)?.into(),
            None => ty,
        };
        self.type_fits(first.ty, seen, Leeway::Widening).then(|| self.cast(*first, seen))
    }

    /// Whether `Type::method` calls a method of its first argument. None if it is ambiguous.
    fn means_instance_method(
        &self,
        reference: &Reference<'a>,
        ty: Type<'a>,
        all: Arguments<'a>,
    ) -> Option<bool> {
        let rest = Arguments { values: &all.values[1..], ..all };
        let on_class = self.meaning(reference, ty, all).filter(|method| method.is_static());
        let on_instance = self.meaning(reference, ty, rest).filter(|method| !method.is_static());
        match (on_class, on_instance) {
            (Some(one), Some(other)) => {
                self.report_ambiguity(all.span, one, other);
                None
            }
            (None, None) => Some(!reference.methods.iter().all(|method| method.is_static())),
            _ => Some(on_instance.is_some()),
        }
    }

    /// The method of `ty` that `reference` means for `arguments`.
    fn meaning(
        &self,
        reference: &Reference<'a>,
        ty: Type<'a>,
        arguments: Arguments<'a>,
    ) -> Option<&'a Method<'a>> {
        let overloads = Overloads::new(reference.methods.to_vec(), self.site(ty), arguments);
        self.choose(&overloads).ok().map(|candidate| candidate.method)
    }
}

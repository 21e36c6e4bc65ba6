//! Method calls, and what they share with constructor calls: arguments and their packing.

use demi_syntax::Span;
use demi_syntax::ast::{self, Ident};

use super::Checker;
use super::construction::Creation;
use super::members::is_inherited;
use super::names::NoInstance;
use super::overloads::{Candidate, Overloads};
use super::pending::{Demand, Pending, Waiting};
use crate::model::tree::{Call, Expr, ExprKind};
use crate::model::{Class, ClassType, Flags, Method, Signature, Type, Wildcard};
use crate::resolve;

/// What a member is selected from.
#[derive(Clone, Copy)]
pub(super) enum Receiver<'a> {
    Value(&'a Expr<'a>),
    Type(Type<'a>),
    Super { this: &'a Expr<'a>, supertype: ClassType<'a> },
}

/// A call whose method is chosen, and whose type arguments may still be unknown.
pub(super) struct Invocation<'a> {
    pub callee: Callee<'a>,
    pub candidate: Candidate<'a>,
    pub signature: Signature<'a>,
    pub arguments: &'a [Pending<'a>],
    pub result: Type<'a>,
    pub is_inferred: bool,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(super) enum Callee<'a> {
    Method(Receiver<'a>),
    Constructor(Creation<'a>),
}

impl<'a> Receiver<'a> {
    pub fn ty(self) -> Type<'a> {
        match self {
            Self::Value(value) => value.ty,
            Self::Type(ty) => ty,
            Self::Super { supertype, .. } => supertype.into(),
        }
    }

    pub fn value(self) -> Option<&'a Expr<'a>> {
        match self {
            Self::Value(value) | Self::Super { this: value, .. } => Some(value),
            Self::Type(_) => None,
        }
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn call(&mut self, call: &'a ast::Call<'a>) -> Pending<'a> {
        let receiver = call.target.map(|target| self.receiver(target));
        self.call_through(receiver, call)
    }

    /// Checks all of `call` but its target, which has given `receiver`.
    pub(super) fn call_through(
        &mut self,
        receiver: Option<Receiver<'a>>,
        call: &'a ast::Call<'a>,
    ) -> Pending<'a> {
        let type_arguments = self.type_arguments(call.type_arguments);
        let arguments = self.arguments(call.arguments);
        let pending = match receiver {
            Some(receiver) => self.call_on(receiver, call.name, type_arguments, arguments),
            None => self.unqualified_call(call.name, type_arguments, arguments),
        };
        pending.unwrap_or_else(|| self.done(Expr::error(call.name.span)))
    }

    /// A call that the source only implies, such as that of `close`.
    pub(super) fn implicit_call(
        &mut self,
        receiver: Receiver<'a>,
        name: Ident<'a>,
        arguments: &'a [Pending<'a>],
    ) -> Expr<'a> {
        self.call_on(receiver, name, &[], arguments)
            .map_or(Expr::error(name.span), |call| self.standalone(call))
    }

    pub(super) fn arguments(&mut self, arguments: &'a [ast::Expr<'a>]) -> &'a [Pending<'a>] {
        self.cx.slice(arguments.iter().map(|argument| match self.pending(argument) {
            Pending::Done(&value) if value.ty == Type::Void => self.done(self.non_void(value)),
            pending => pending,
        }))
    }

    pub(super) fn type_arguments(&self, written: &[ast::Type<'a>]) -> &'a [Type<'a>] {
        self.cx.slice(written.iter().map(|written| match self.resolve_type(written) {
            ty @ (Type::Primitive(_) | Type::Wildcard(_)) => {
                self.error(written.span, format!("`{ty}` cannot be a type argument here")).ty
            }
            ty => ty,
        }))
    }

    /// None after an error.
    pub(super) fn call_on(
        &mut self,
        receiver: Receiver<'a>,
        name: Ident<'a>,
        type_arguments: &'a [Type<'a>],
        arguments: &'a [Pending<'a>],
    ) -> Option<Pending<'a>> {
        let (site, span) = (self.site(receiver.ty()), name.span);
        if let (Type::Array(_), Receiver::Value(array), "clone", []) =
            (site, receiver, name.text, arguments)
        {
            return Some(self.done(Expr { kind: ExprKind::ArrayClone(array), ty: site, span }));
        }
        let overloads = self.overloads_of(receiver, name, type_arguments, arguments)?;
        let candidate = self.choose_or_report(&overloads, arguments, span)?;
        self.invoke_method(receiver, &overloads, candidate, arguments, span)
    }

    /// The usable methods called `name`, or none after reporting that there are none.
    pub(super) fn overloads_of(
        &self,
        receiver: Receiver<'a>,
        name: Ident<'a>,
        type_arguments: &'a [Type<'a>],
        arguments: &[Pending<'a>],
    ) -> Option<Overloads<'a>> {
        let site = self.site(receiver.ty());
        let all = Overloads {
            methods: self.methods_named(site, name.text),
            site,
            diamond: &[],
            type_arguments,
        };
        if all.methods.is_empty() {
            self.missing_method(Some(receiver), name);
            return None;
        }
        self.only_usable(
            all,
            |method| self.is_usable(receiver, method.flags, method.owner),
            arguments,
            name.span,
        )
    }

    /// Drops the overloads that may not be used here. If one of those is meant, it is reported.
    pub(super) fn only_usable(
        &self,
        all: Overloads<'a>,
        is_usable: impl Fn(&Method<'a>) -> bool,
        arguments: &[Pending<'a>],
        span: Span,
    ) -> Option<Overloads<'a>> {
        let Some(&hidden) = all.methods.iter().find(|method| !is_usable(method)) else {
            return Some(all);
        };
        let mut usable = Overloads {
            methods: all.methods.iter().copied().filter(|method| is_usable(method)).collect(),
            ..all
        };
        let meant = match self.choose(&all, arguments) {
            Ok(best) if self.choose(&usable, arguments).is_err() => best.method,
            _ if usable.methods.is_empty() && !hidden.is_constructor() => hidden,
            _ => {
                if usable.methods.is_empty() {
                    // None of them fits either, and that is what will be reported.
                    usable.methods = all.methods;
                }
                return Some(usable);
            }
        };
        self.inaccessible(span, &meant.to_string(), meant.flags, meant.owner);
        None
    }

    /// Whether a member of `owner` may be selected from `receiver` here.
    pub(super) fn is_usable(
        &self,
        receiver: Receiver<'a>,
        flags: Flags,
        owner: &'a Class<'a>,
    ) -> bool {
        if flags.contains(Flags::PUBLIC) {
            return true;
        }
        let through = if let Receiver::Value(value) = receiver { Some(value.ty) } else { None };
        self.is_accessible(flags, owner, through)
            && self
                .cx
                .class_bounds(receiver.ty())
                .iter()
                .any(|bound| is_inherited(flags, owner, bound.class))
    }

    fn unqualified_call(
        &mut self,
        name: Ident<'a>,
        type_arguments: &'a [Type<'a>],
        arguments: &'a [Pending<'a>],
    ) -> Option<Pending<'a>> {
        let Some((class, methods)) = self.methods_in_scope(name.text) else {
            self.missing_method(None, name);
            return None;
        };
        let overloads =
            Overloads { methods, site: class.this_type().into(), diamond: &[], type_arguments };
        let candidate = self.choose_or_report(&overloads, arguments, name.span)?;
        let receiver = match self.instance(class, name.span) {
            _ if candidate.method.is_static() => Receiver::Type(overloads.site),
            Ok(this) => Receiver::Value(self.cx.alloc(this)),
            Err(why) => {
                return Some(self.done(self.no_instance(
                    why,
                    &format!("method `{}`", candidate.method),
                    name.span,
                )));
            }
        };
        self.invoke_method(receiver, &overloads, candidate, arguments, name.span)
    }

    /// The methods of the innermost class that has any called `name`, or else the imported ones.
    fn methods_in_scope(&self, name: &str) -> Option<(&'a Class<'a>, Vec<&'a Method<'a>>)> {
        let enclosing = self.place.class.and_enclosing().find_map(|class| {
            let mut methods = self.methods_named(class.this_type().into(), name);
            methods.retain(|method| is_inherited(method.flags, method.owner, class));
            (!methods.is_empty()).then_some((class, methods))
        });
        enclosing.or_else(|| {
            resolve::static_imports(self.cx, self.place.scope, name).into_iter().find_map(
                |classes| {
                    let mut methods = Vec::new();
                    for method in classes
                        .iter()
                        .flat_map(|class| self.methods_named(class.raw_type().into(), name))
                    {
                        if method.is_static()
                            && self.is_accessible(method.flags, method.owner, None)
                            && !methods.contains(&method)
                        {
                            methods.push(method);
                        }
                    }
                    Some((methods.first()?.owner, methods))
                },
            )
        })
    }

    pub(super) fn invoke_method(
        &mut self,
        receiver: Receiver<'a>,
        overloads: &Overloads<'a>,
        candidate: Candidate<'a>,
        arguments: &'a [Pending<'a>],
        span: Span,
    ) -> Option<Pending<'a>> {
        let method = candidate.method;
        let misuse = match receiver {
            Receiver::Type(_) if !method.is_static() => {
                self.no_instance(NoInstance::Static, &format!("method `{method}`"), span)
            }
            Receiver::Super { .. } if method.is_abstract() => self.error(
                span,
                format!(
                    "abstract method `{method}` of `{}` cannot be called through `super`",
                    method.owner
                ),
            ),
            Receiver::Value(_) | Receiver::Super { .. }
                if method.is_static() && method.owner.is_interface() =>
            {
                self.error(
                    span,
                    format!(
                        "static interface method `{method}` must be called on `{}` itself",
                        method.owner
                    ),
                )
            }
            _ => {
                let invocation = self.invocation(
                    Callee::Method(receiver),
                    overloads,
                    candidate,
                    arguments,
                    span,
                )?;
                return Some(self.pend(invocation));
            }
        };
        Some(self.done(misuse))
    }

    /// Commits to `candidate`, which bounds the unknowns in `arguments` for good.
    pub(super) fn invocation(
        &mut self,
        callee: Callee<'a>,
        overloads: &Overloads<'a>,
        candidate: Candidate<'a>,
        arguments: &'a [Pending<'a>],
        span: Span,
    ) -> Option<&'a Invocation<'a>> {
        let (cx, method) = (self.cx, candidate.method);
        let signature = self.apply(overloads, candidate, arguments)?;
        let is_unchecked = |(index, argument): (usize, &Pending<'a>)| match argument {
            Pending::Done(value) => {
                cx.is_unchecked_subtype(value.ty, candidate.parameter(signature, index))
            }
            _ => false,
        };
        let result = match signature.result {
            _ if method.name == "getClass" && arguments.is_empty() => self
                .class_of(Type::Wildcard(Wildcard::Extends(cx.alloc(cx.erasure(overloads.site))))),
            result if result.is_open() && arguments.iter().enumerate().any(is_unchecked) => {
                cx.erasure(if method.is_constructor() { result } else { method.signature.result })
            }
            result => result,
        };
        self.frame.thrown.extend(signature.thrown.iter().filter(|thrown| !thrown.is_open()));
        Some(cx.alloc(Invocation {
            callee,
            candidate,
            signature,
            arguments,
            result: cx.capture(result),
            is_inferred: overloads.infers(method),
            span,
        }))
    }

    /// An invocation waits for its target only if that could change its result.
    pub(super) fn pend(&mut self, invocation: &'a Invocation<'a>) -> Pending<'a> {
        let pending = Pending::Invocation(invocation);
        if invocation.signature.result.is_open() {
            return pending;
        }
        let value = self.standalone(pending);
        self.done(value)
    }

    pub(super) fn constrain_arguments(
        &self,
        invocation: &Invocation<'a>,
        waiting: &mut Waiting<'a>,
    ) {
        let Invocation { candidate, signature, span, .. } = *invocation;
        let generic_call = invocation.is_inferred.then_some(span);
        for (index, &argument) in invocation.arguments.iter().enumerate() {
            if !matches!(argument, Pending::Done(_)) {
                let (ty, leeway) = (candidate.parameter(signature, index), candidate.leeway);
                self.constrain(argument, Demand { ty, leeway, generic_call }, waiting);
            }
        }
    }

    /// Checks the functions among the arguments of an invocation that has no target.
    pub(super) fn complete_arguments(&mut self, invocation: &Invocation<'a>) {
        let mut waiting = Waiting::new();
        self.constrain_arguments(invocation, &mut waiting);
        self.check_functions(waiting);
    }

    pub(super) fn build_invocation(&mut self, invocation: &Invocation<'a>) -> Expr<'a> {
        let receiver = match invocation.callee {
            Callee::Method(receiver) => receiver,
            Callee::Constructor(creation) => return self.build_creation(invocation, creation),
        };
        let (arguments, signature) = self.build_arguments(invocation);
        let call = Call {
            receiver: receiver.value(),
            is_super: matches!(receiver, Receiver::Super { .. }),
            method: invocation.candidate.method,
            arguments,
            thrown: signature.thrown,
        };
        Expr {
            kind: ExprKind::Call(self.cx.alloc(call)),
            ty: self.cx.solve(invocation.result),
            span: invocation.span,
        }
    }

    /// One argument for each parameter, and the signature with its unknowns solved.
    pub(super) fn build_arguments(
        &mut self,
        invocation: &Invocation<'a>,
    ) -> (&'a [Expr<'a>], Signature<'a>) {
        let Invocation { candidate, mut signature, span, .. } = *invocation;
        let cx = self.cx;
        if invocation.is_inferred {
            signature = cx.map_signature(signature, |ty| cx.solve(ty));
        }
        let indexed = invocation.arguments.iter().enumerate();
        let built =
            cx.slice(indexed.map(|(index, &argument)| {
                self.build(argument, candidate.parameter(signature, index))
            }));
        match signature.parameters.split_last().filter(|_| candidate.is_spread) {
            Some((&ty, fixed)) => {
                let (fixed, rest) = built.split_at(fixed.len());
                let packed = Expr { kind: ExprKind::ArrayOf(rest), ty, span };
                (cx.slice([fixed, &[packed]].concat()), signature)
            }
            None => (built, signature),
        }
    }
}

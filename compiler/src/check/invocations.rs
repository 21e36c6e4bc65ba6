//! What calls of methods and of constructors share: their arguments, from source to packed.

use demi_syntax::{Span, ast};

use super::calls::Receiver;
use super::construction::Creation;
use super::overloads::{Candidate, Overloads};
use super::pending::{Demand, Pending, Waiting};
use super::{Checker, text_arguments};
use crate::model::tree::{Call, Expr, ExprKind};
use crate::model::{Signature, Type, Wildcard};

/// What a call passes, and where the call is.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a> {
    /// The type arguments, if they are written.
    pub types: &'a [Type<'a>],
    pub values: &'a [Pending<'a>],
    pub span: Span,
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

impl<'a> Checker<'_, 'a> {
    pub(super) fn arguments(
        &mut self,
        types: &[ast::Type<'a>],
        values: &'a [ast::Expr<'a>],
        span: Span,
    ) -> Arguments<'a> {
        let types = self.type_arguments(types);
        let values = self.cx.slice(values.iter().map(|value| match self.pending(value) {
            Pending::Done(&value) if value.ty == Type::Void => self.done(self.non_void(value)),
            pending => pending,
        }));
        Arguments { types, values, span }
    }

    pub(super) fn type_arguments(&self, written: &[ast::Type<'a>]) -> &'a [Type<'a>] {
        self.cx.slice(written.iter().map(|written| match self.resolve_type(written) {
            ty @ (Type::Primitive(_) | Type::Wildcard(_)) => {
                self.error(written.span, format!("`{ty}` cannot be a type argument here")).ty
            }
            ty => ty,
        }))
    }

    /// Commits to `candidate`, which bounds the unknowns in the arguments for good.
    pub(super) fn invocation(
        &mut self,
        callee: Callee<'a>,
        overloads: &Overloads<'a>,
        candidate: Candidate<'a>,
    ) -> Option<&'a Invocation<'a>> {
        let (cx, method) = (self.cx, candidate.method);
        let Arguments { values: arguments, span, .. } = overloads.arguments;
        let signature = self.apply(overloads, candidate)?;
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
        text_arguments::check(self.cx, invocation.candidate.method, arguments);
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

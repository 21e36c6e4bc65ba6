//! What a functional interface asks of a lambda or a method reference, and whether that fits.

use demi_syntax::Span;
use demi_syntax::ast::{Lambda, LambdaBody};

use super::Checker;
use super::conversions::Leeway;
use super::functions::{Body, Form, Function};
use super::reachability::Reach;
use crate::model::{ClassType, Method, Signature, Type, Wildcard};

/// What a functional interface asks of a function.
#[derive(Clone, Copy)]
pub(super) struct Descriptor<'a> {
    pub ty: Type<'a>,
    pub methods: &'a [&'a Method<'a>],
    pub signature: Signature<'a>,
}

impl<'a> Checker<'_, 'a> {
    /// What `target` asks of `function`, if it is a functional interface.
    pub(super) fn descriptor(
        &self,
        function: &Function<'a>,
        target: Type<'a>,
    ) -> Option<Descriptor<'a>> {
        let cx = self.cx;
        if let Type::Intersection(parts) = target.known() {
            let mut functional = parts.iter().filter_map(|&part| self.descriptor(function, part));
            let descriptor = functional.next()?;
            if functional.any(|other| other.methods[0].name != descriptor.methods[0].name) {
                return None;
            }
            let markers = parts.iter().filter(|part| {
                cx.erasure(**part) != cx.erasure(descriptor.ty) && !part.is_object()
            });
            let parts: Vec<_> = [&descriptor.ty].into_iter().chain(markers).copied().collect();
            return Some(Descriptor { ty: Type::Intersection(cx.slice(parts)), ..descriptor });
        }
        let interface = match target.known() {
            Type::Variable(variable) if let Some(Wildcard::Super(lower)) = variable.captured => {
                lower.as_class()?
            }
            target => target.as_class()?,
        };
        let methods = cx.functional_methods(interface.class)?;
        let ty = self.without_wildcards(interface, methods[0], function).into();
        Some(Descriptor { ty, methods, signature: cx.signature_in(ty, methods[0]) })
    }

    /// The type that a function for `interface` really has. A wildcard gives way to the written
    /// type of a lambda's parameter, or else to its bound.
    fn without_wildcards(
        &self,
        interface: ClassType<'a>,
        method: &'a Method<'a>,
        function: &Function<'a>,
    ) -> ClassType<'a> {
        let (cx, class) = (self.cx, interface.class);
        if !interface.has_wildcards() {
            return interface;
        }
        let formal = cx.signature_in(class.this_type().into(), method).parameters;
        let written = |generic| {
            let index = formal.iter().position(|&ty| ty == generic)?;
            Some(function.body.get()?.parameters.get(index)?.ty).filter(|ty| ty.is_reference())
        };
        let arguments =
            interface.arguments.iter().zip(class.type_parameters).map(|(&argument, &generic)| {
                let Type::Wildcard(wildcard) = argument else { return argument };
                written(generic).unwrap_or_else(|| match wildcard {
                    Wildcard::Extends(bound) | Wildcard::Super(bound) => *bound,
                    Wildcard::Any => cx.erasure(generic),
                })
            });
        ClassType { class, arguments: cx.slice(arguments) }
    }

    pub(super) fn function_fits(&self, function: &'a Function<'a>, target: Type<'a>) -> bool {
        if matches!(target.known(), Type::Unknown(_) | Type::Error) {
            return true;
        }
        let Some(descriptor) = self.descriptor(function, target) else { return false };
        let result = descriptor.signature.result;
        match (&function.form, function.body.get()) {
            (Form::Reference(reference), _) => self.reference_fits(reference, descriptor.signature),
            (Form::Lambda(lambda), _)
                if self.shape_mismatch(lambda, descriptor.signature).is_some() =>
            {
                false
            }
            (_, None) => true,
            (_, Some(body)) => {
                self.parameters_match(body, descriptor, target)
                    && (result == Type::Void
                        || body
                            .results
                            .iter()
                            .all(|arm| self.fits(arm.value, result, Leeway::Assignment)))
            }
        }
    }

    /// Where and why `lambda` cannot have `signature`, whatever the types in it are.
    pub(super) fn shape_mismatch(
        &self,
        lambda: &Lambda<'a>,
        signature: Signature<'a>,
    ) -> Option<(Span, String)> {
        let (wanted, written) = (signature.parameters.len(), lambda.parameters.len());
        if wanted != written {
            let plural = if wanted == 1 { "" } else { "s" };
            let problem =
                format!("this lambda must have {wanted} parameter{plural}, not {written}");
            return Some((lambda.arrow, problem));
        }
        if !signature.type_parameters.is_empty() {
            return Some((lambda.arrow, "a lambda cannot implement a generic method".into()));
        }
        let (span, problem) = match (lambda.body, signature.result == Type::Void) {
            (LambdaBody::Expr(value), true) if !value.is_statement() => {
                (value.focus(), "this lambda returns nothing, so its body must be a statement")
            }
            (LambdaBody::Expr(_), _) => return None,
            (LambdaBody::Block(block), true) => {
                (self.paths(block.statements).returned_value?, "unexpected return value")
            }
            (LambdaBody::Block(block), false) => {
                let paths = self.paths(block.statements);
                match paths.bare_return {
                    Some(span) => (span, "missing return value"),
                    None if paths.returned_value.is_none() && paths.reach == Reach::Alive => {
                        (lambda.arrow, "this lambda must return a value")
                    }
                    None => return None,
                }
            }
        };
        Some((span, problem.into()))
    }

    pub(super) fn parameters_match(
        &self,
        body: &Body<'a>,
        descriptor: Descriptor<'a>,
        target: Type<'a>,
    ) -> bool {
        let mut pairs = body.parameters.iter().zip(descriptor.signature.parameters);
        pairs.all(|(local, &wanted)| self.cx.is_same_type(local.ty, wanted))
            && self.cx.is_subtype(descriptor.ty, target)
    }

    /// Whether `function` prefers the interface `one` to an unrelated `other`, for their results.
    pub(super) fn suits_better(
        &self,
        function: &'a Function<'a>,
        one: Type<'a>,
        other: Type<'a>,
    ) -> bool {
        let cx = self.cx;
        let gives_primitives: Vec<bool> = match (function.exact_result(), function.body.get()) {
            (Some(result), _) => vec![result.is_primitive()],
            (None, Some(body)) => body.results.iter().map(|arm| arm.value.is_primitive()).collect(),
            (None, None) => return false,
        };
        let (erased, other_erased) = (cx.erasure(one), cx.erasure(other));
        let Some((one, other)) =
            self.descriptor(function, one).zip(self.descriptor(function, other))
        else {
            return false;
        };
        let (one, other) = (one.signature, other.signature);
        if cx.is_subtype(erased, other_erased)
            || cx.is_subtype(other_erased, erased)
            || !cx.are_same_types(one.parameters, other.parameters)
        {
            return false;
        }
        match (one.result, other.result) {
            (_, Type::Void) => true,
            (Type::Void, _) => false,
            (one, other) if one.is_primitive() != other.is_primitive() => {
                !gives_primitives.is_empty()
                    && gives_primitives.iter().all(|&each| each == one.is_primitive())
            }
            (one, other) => cx.is_subtype(one, other),
        }
    }
}

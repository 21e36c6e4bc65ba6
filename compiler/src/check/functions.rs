//! Lambdas, and what they share with method references: fitting a functional interface.
//!
//! The body of a function is checked once, as soon as the types of its parameters are known. Its
//! results stay pending, and are then treated like further arguments of the call around it.

use std::cell::OnceCell;

use demi_syntax::ast::{self, LambdaBody};
use demi_syntax::{Diagnostic, Span};

use super::conversions::{Leeway, incompatible};
use super::jumps::Returns;
use super::method_references::Reference;
use super::pending::{Arm, Demand, Pending, Waiting};
use super::{Checker, Place, shape};
use crate::model::tree::{Block, Expr, ExprKind, Lambda, Outcome, Stmt, StmtKind};
use crate::model::{ClassType, Local, Method, Signature, Type, Wildcard};

/// Among how many waiting functions the next one is chosen. It keeps a call with a thousand
/// lambdas from comparing each with every other.
const MAX_LOOKAHEAD: usize = 8;

pub(super) struct Function<'a> {
    pub form: Form<'a>,
    pub place: Place<'a>,
    pub span: Span,
    /// Present from the start for a lambda whose parameters need no inference.
    body: OnceCell<Body<'a>>,
    /// Present once the function has met its target without an error.
    descriptor: OnceCell<Descriptor<'a>>,
}

pub(super) enum Form<'a> {
    Lambda(&'a ast::Lambda<'a>),
    Reference(Reference<'a>),
}

/// The checked code of a function.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    parameters: &'a [&'a Local<'a>],
    /// None if the code is just its one result.
    block: Option<Block<'a>>,
    results: &'a [Arm<'a>],
    thrown: &'a [Type<'a>],
}

/// What a functional interface asks of a function.
#[derive(Clone, Copy)]
pub(super) struct Descriptor<'a> {
    ty: Type<'a>,
    methods: &'a [&'a Method<'a>],
    pub signature: Signature<'a>,
}

impl<'a> Function<'a> {
    pub fn new(form: Form<'a>, place: Place<'a>, span: Span) -> Self {
        Self { form, place, span, body: OnceCell::new(), descriptor: OnceCell::new() }
    }

    pub fn noun(&self) -> &'static str {
        match self.form {
            Form::Lambda(_) => "lambda",
            Form::Reference(_) => "method reference",
        }
    }

    /// The result of a method reference whose meaning does not depend on its target.
    fn exact_result(&self) -> Option<Type<'a>> {
        if let Form::Reference(reference) = &self.form {
            reference.exact.map(|exact| exact.result)
        } else {
            None
        }
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn lambda(&mut self, lambda: &'a ast::Lambda<'a>) -> Pending<'a> {
        let function = self.cx.alloc(Function::new(Form::Lambda(lambda), self.place, lambda.arrow));
        if lambda
            .parameters
            .iter()
            .all(|parameter| !matches!(parameter.ty.kind, ast::TypeKind::Inferred))
        {
            let types: Vec<_> =
                lambda.parameters.iter().map(|parameter| self.resolve_type(parameter.ty)).collect();
            self.body_of(function, &types);
        }
        Pending::Function(function)
    }

    /// Checks the code of `function` with parameters of these `types`, unless that has been done.
    fn body_of(&mut self, function: &'a Function<'a>, types: &[Type<'a>]) -> Body<'a> {
        let cx = self.cx;
        *function.body.get_or_init(|| {
            let check = |checker: &mut Self| {
                checker.at(function.place, |checker| checker.code(function, types))
            };
            let ((parameters, block, value), frame) =
                self.in_frame(Returns::Gathered(Vec::new()), check);
            let mut results =
                if let Returns::Gathered(results) = frame.returns { results } else { Vec::new() };
            results.extend(value.map(|value| Arm { value, outcome: cx.alloc(Outcome::default()) }));
            Body { parameters, block, results: cx.slice(results), thrown: cx.slice(frame.thrown) }
        })
    }

    /// The parameters of `function`, and either its block or its value.
    fn code(
        &mut self,
        function: &'a Function<'a>,
        types: &[Type<'a>],
    ) -> (&'a [&'a Local<'a>], Option<Block<'a>>, Option<Pending<'a>>) {
        let cx = self.cx;
        match &function.form {
            Form::Lambda(lambda) => {
                let parameters = self.declare_parameters(lambda.parameters, types);
                match lambda.body {
                    LambdaBody::Block(block) => (parameters, Some(self.block(block)), None),
                    LambdaBody::Expr(value) => (parameters, None, Some(self.pending(value))),
                }
            }
            Form::Reference(reference) => {
                let parameters = cx.slice(
                    types.iter().map(|&ty| self.synthetic_local("argument", ty, function.span)),
                );
                let arguments = cx.slice(
                    parameters.iter().map(|local| self.done(Expr::of_local(local, function.span))),
                );
                let call = self.referenced_call(reference, arguments, function.span);
                (
                    parameters,
                    None,
                    Some(call.unwrap_or_else(|| self.done(Expr::error(function.span)))),
                )
            }
        }
    }

    /// What `target` asks of `function`, if it is a functional interface.
    fn descriptor(&self, function: &Function<'a>, target: Type<'a>) -> Option<Descriptor<'a>> {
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
                if shape::mismatch(lambda, descriptor.signature).is_some() =>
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

    fn parameters_match(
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

    /// Checks the `waiting` functions, and those that turn up among their results.
    pub(super) fn check_functions(&mut self, mut waiting: Waiting<'a>) {
        while let Some((function, demand)) = waiting.remove(self.next_ready(&waiting)) {
            self.check_function(function, demand, &mut waiting);
        }
    }

    /// The first function whose parameters no other one's result has a say in.
    fn next_ready(&self, waiting: &Waiting<'a>) -> usize {
        if waiting.len() <= 1 {
            return 0;
        }
        let signatures: Vec<_> = (waiting.iter().take(MAX_LOOKAHEAD))
            .map(|&(function, demand)| Some(self.descriptor(function, demand.ty)?.signature))
            .collect();
        let is_ready = |&index: &usize| {
            let Some(own) = signatures[index] else { return false };
            let inputs = self.cx.unknowns_feeding(own.parameters);
            let mut others = signatures.iter().enumerate().filter(|&(other, _)| other != index);
            let mut is_input = |output| inputs.contains(&output);
            waiting[index].0.body.get().is_some()
                || !others.any(|(_, other)| {
                    other.is_some_and(|other| other.result.mentions(&mut is_input))
                })
        };
        (0..signatures.len()).find(is_ready).unwrap_or(0)
    }

    fn check_function(
        &mut self,
        function: &'a Function<'a>,
        demand: Demand<'a>,
        waiting: &mut Waiting<'a>,
    ) {
        let cx = self.cx;
        let descriptor = match self.meet(function, demand) {
            Ok(descriptor) => descriptor,
            Err(diagnostic) => return self.report_unmet(demand, diagnostic),
        };
        let Signature { parameters, result, thrown, .. } = descriptor.signature;
        let body = match function.body.get() {
            Some(&body) => body,
            None => self.body_of(function, cx.slice(parameters.iter().map(|&ty| cx.solve(ty)))),
        };
        for arm in body.results {
            if result == Type::Void {
                arm.fill(self.standalone(arm.value));
            } else {
                self.constrain(
                    arm.value,
                    Demand { ty: result, leeway: Leeway::Assignment, ..demand },
                    waiting,
                );
            }
        }
        self.infer_thrown(body.thrown, thrown);
        function.descriptor.get_or_init(|| descriptor);
    }

    /// What `demand` asks of `function`, or why it cannot be that, unless an earlier error is why.
    fn meet(
        &self,
        function: &'a Function<'a>,
        demand: Demand<'a>,
    ) -> Result<Descriptor<'a>, Option<Diagnostic>> {
        let cx = self.cx;
        let target = match demand.ty.known() {
            unknown @ Type::Unknown(_) => cx.solve(unknown),
            target => target,
        };
        let refuse = |span, problem: String| Err(Some(incompatible(span, &problem)));
        let Some(descriptor) = self.descriptor(function, target) else {
            let problem = format!("`{target}` is not a functional interface");
            return if self.is_doubtful(target) {
                Err(None)
            } else {
                refuse(function.span, problem)
            };
        };
        if let Form::Lambda(lambda) = function.form
            && let Some((span, problem)) = shape::mismatch(lambda, descriptor.signature)
        {
            // An argument is refused as a whole.
            return refuse(
                if demand.leeway == Leeway::Assignment { span } else { function.span },
                problem,
            );
        }
        match function.body.get() {
            Some(body) if !cx.attempt(|| self.parameters_match(body, descriptor, target)) => {
                let wanted = cx.probe(|| cx.solve(target));
                refuse(
                    function.span,
                    format!("the parameter types of this lambda do not fit `{wanted}`"),
                )
            }
            _ => Ok(descriptor),
        }
    }

    /// Lets an unknown among the `declared` exceptions stand for the checked ones of a body.
    fn infer_thrown(&self, thrown: &[Type<'a>], declared: &[Type<'a>]) {
        let cx = self.cx;
        let Some(&open) = declared.iter().find(|ty| ty.is_open()) else { return };
        for &exception in thrown {
            let is_declared =
                declared.iter().any(|&ty| !ty.is_open() && cx.is_subtype(exception, ty));
            if !is_declared && cx.is_checked_exception(exception) {
                cx.attempt(|| cx.is_subtype(exception, open));
            }
        }
    }

    pub(super) fn build_function(&mut self, function: &'a Function<'a>) -> Expr<'a> {
        let (cx, span) = (self.cx, function.span);
        let Some((descriptor, body)) = function.descriptor.get().zip(function.body.get()) else {
            return Expr::error(span);
        };
        let signature = cx.map_signature(descriptor.signature, |ty| cx.solve(ty));
        if signature.result != Type::Void {
            for arm in body.results {
                arm.fill(self.build(arm.value, signature.result));
            }
        }
        let block = body.block.unwrap_or_else(|| {
            let value = body.results[0].outcome;
            let kind = if signature.result == Type::Void {
                StmtKind::Expr(value)
            } else {
                StmtKind::Return(Some(value))
            };
            Block { statements: cx.slice([Stmt { kind, span: value.span }]), span: value.span }
        });
        let (is_reference, bound_receiver) = match &function.form {
            Form::Lambda(_) => (false, None),
            Form::Reference(reference) => (true, reference.bound_receiver),
        };
        let lambda = Lambda {
            methods: descriptor.methods,
            signature,
            parameters: body.parameters,
            body: block,
            is_reference,
            bound_receiver,
        };
        Expr { kind: ExprKind::Lambda(cx.alloc(lambda)), ty: cx.solve(descriptor.ty), span }
    }
}

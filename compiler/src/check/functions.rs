//! Lambdas, and what they share with method references: when their code is checked.
//!
//! The body of a function is checked once, as soon as the types of its parameters are known. Its
//! results stay pending, and are then treated like further arguments of the call around it.

use std::cell::OnceCell;

use demi_syntax::ast::{self, LambdaBody};
use demi_syntax::{Diagnostic, Span};

use super::conversions::{Leeway, incompatible};
use super::descriptors::Descriptor;
use super::jumps::Returns;
use super::method_references::Reference;
use super::pending::{Arm, Demand, Pending, Waiting};
use super::{Checker, Place};
use crate::model::tree::{Block, Expr, ExprKind, Lambda, Outcome, Stmt, StmtKind};
use crate::model::{Local, Signature, Type};

/// Among how many waiting functions the next one is chosen. It keeps a call with a thousand
/// lambdas from comparing each with every other.
const MAX_LOOKAHEAD: usize = 8;

pub(super) struct Function<'a> {
    pub form: Form<'a>,
    pub place: Place<'a>,
    pub span: Span,
    /// Present from the start for a lambda whose parameters need no inference.
    pub body: OnceCell<Body<'a>>,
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
    pub parameters: &'a [&'a Local<'a>],
    /// None if the code is just its one result.
    block: Option<Block<'a>>,
    pub results: &'a [Arm<'a>],
    thrown: &'a [Type<'a>],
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
    pub fn exact_result(&self) -> Option<Type<'a>> {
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
            && let Some((span, problem)) = self.shape_mismatch(lambda, descriptor.signature)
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
        if let Form::Lambda(ast::Lambda { body: LambdaBody::Block(block), .. }) = function.form {
            self.follow_function(block, signature.result, span);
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

//! Expressions whose type depends on where they stand, and how they are settled.
//!
//! A nest such as `sort(list, comparing(p -> p.name))` is settled in three steps. First every
//! part is *constrained* by its target, which bounds the unknowns of all the generic calls in it.
//! Then the lambdas are checked, each once the types of its parameters can be had, and their
//! results are constrained in turn. Last, the unknowns are solved and the tree is *built*.

use std::collections::VecDeque;

use demi_syntax::{Span, ast};

use super::Checker;
use super::conversions::{Leeway, narrows_to};
use super::functions::Function;
use super::invocations::Invocation;
use super::operators::{is_numeric, promote};
use crate::model::tree::{Expr, ExprKind, Outcome, Switch};
use crate::model::{Constant, Primitive, Type};

#[derive(Clone, Copy)]
pub(super) enum Pending<'a> {
    /// The same wherever it stands.
    Done(&'a Expr<'a>),
    /// A generic call or a `new C<>(..)` whose method is chosen and whose result is open.
    Invocation(&'a Invocation<'a>),
    Choice(&'a Choice<'a>),
    /// A lambda or a method reference.
    Function(&'a Function<'a>),
}

/// An expression whose value comes from one of several arms.
pub(super) struct Choice<'a> {
    pub form: ChoiceForm<'a>,
    pub arms: &'a [Arm<'a>],
    pub span: Span,
}

pub(super) enum ChoiceForm<'a> {
    /// With its condition.
    Conditional(&'a Expr<'a>),
    Switch(&'a Switch<'a>),
}

/// One result of a choice or a lambda, and the hole in the tree that it will fill.
#[derive(Clone, Copy)]
pub(super) struct Arm<'a> {
    pub value: Pending<'a>,
    pub outcome: &'a Outcome<'a>,
}

/// What a place asks of the expression that stands in it.
#[derive(Clone, Copy)]
pub(super) struct Demand<'a> {
    pub ty: Type<'a>,
    pub leeway: Leeway,
    /// The generic call whose inference the demand is part of.
    pub generic_call: Option<Span>,
}

/// The functions that are still to be checked.
pub(super) type Waiting<'a> = VecDeque<(&'a Function<'a>, Demand<'a>)>;

impl<'a> Pending<'a> {
    pub fn is_error(self) -> bool {
        match self {
            Self::Done(expr) => expr.ty.has_error(),
            Self::Choice(choice) => choice.arms.iter().any(|arm| arm.value.is_error()),
            Self::Invocation(_) | Self::Function(_) => false,
        }
    }

    /// Whether every value that this may give is a primitive.
    pub fn is_primitive(self) -> bool {
        match self {
            Self::Done(expr) => expr.ty.is_primitive(),
            Self::Choice(choice) => choice.arms.iter().all(|arm| arm.value.is_primitive()),
            Self::Invocation(_) | Self::Function(_) => false,
        }
    }
}

impl<'a> Arm<'a> {
    pub fn fill(self, value: Expr<'a>) -> &'a Expr<'a> {
        self.outcome.0.get_or_init(|| value)
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn done(&self, expr: Expr<'a>) -> Pending<'a> {
        Pending::Done(self.cx.alloc(Expr { ty: self.cx.capture(expr.ty), ..expr }))
    }

    pub(super) fn arm(&mut self, value: &'a ast::Expr<'a>) -> Arm<'a> {
        Arm { value: self.pending(value), outcome: self.cx.alloc(Outcome::default()) }
    }

    /// Finishes an expression that must give a `target`, as in an assignment.
    pub(super) fn settle(&mut self, pending: Pending<'a>, target: Type<'a>) -> Expr<'a> {
        if let Pending::Done(&value) = pending {
            return self.assigned(value, target);
        }
        self.complete(
            pending,
            Demand { ty: target, leeway: Leeway::Assignment, generic_call: None },
        );
        self.build(pending, target)
    }

    /// Constrains `pending`, and checks every function in it.
    pub(super) fn complete(&mut self, pending: Pending<'a>, demand: Demand<'a>) {
        let mut waiting = Waiting::new();
        self.constrain(pending, demand, &mut waiting);
        self.check_functions(waiting);
    }

    /// Finishes an expression that has no target.
    pub(super) fn standalone(&mut self, pending: Pending<'a>) -> Expr<'a> {
        match pending {
            Pending::Done(&value) => value,
            Pending::Invocation(invocation) => {
                let (errors, is_inferred) = (self.cx.error_count(), invocation.result.is_open());
                self.complete_arguments(invocation);
                let value = self.build_invocation(invocation);
                // A faulty lambda leaves the inferred type a mere guess.
                if is_inferred && self.cx.error_count() > errors {
                    Expr::error(value.span)
                } else {
                    value
                }
            }
            Pending::Choice(choice) => {
                let values = choice.arms.iter().map(|arm| {
                    let value = self.standalone(arm.value);
                    self.non_void(value)
                });
                let values: Vec<_> = values.collect();
                let ty = self.common_type(&values);
                self.build_choice(
                    choice,
                    values.iter().map(|&value| self.convert(value, ty)).collect(),
                    ty,
                )
            }
            Pending::Function(function) => self.error(
                function.span,
                format!("a {} needs a functional interface as its target", function.noun()),
            ),
        }
    }

    /// Whether `pending` could give a `target`, as far as can be told without checking more code.
    pub(super) fn fits(&self, pending: Pending<'a>, target: Type<'a>, leeway: Leeway) -> bool {
        match pending {
            Pending::Done(value) => self.value_fits(value, target, leeway),
            Pending::Invocation(invocation) => self.type_fits(invocation.result, target, leeway),
            Pending::Choice(choice) => {
                choice.arms.iter().all(|arm| self.fits(arm.value, target, leeway))
            }
            Pending::Function(function) => self.function_fits(function, target),
        }
    }

    /// Makes `pending` meet `demand`, or reports the part of it that cannot.
    pub(super) fn constrain(
        &self,
        pending: Pending<'a>,
        demand: Demand<'a>,
        waiting: &mut Waiting<'a>,
    ) {
        let refuse = |span, ty| self.report_unmet(demand, self.mismatch(span, ty, demand.ty));
        match pending {
            Pending::Done(value) if self.value_fits(value, demand.ty, demand.leeway) => {}
            Pending::Done(value) => refuse(value.span, value.ty),
            Pending::Invocation(invocation) => {
                if !self.type_fits(invocation.result, demand.ty, demand.leeway) {
                    refuse(invocation.span, invocation.result);
                }
                self.constrain_arguments(invocation, waiting);
            }
            Pending::Choice(choice) => {
                choice.arms.iter().for_each(|arm| self.constrain(arm.value, demand, waiting));
            }
            Pending::Function(function) => {
                // Whatever it tells before its turn may help the functions that go first.
                self.cx.attempt(|| self.function_fits(function, demand.ty));
                waiting.push_back((function, demand));
            }
        }
    }

    /// The tree of an expression that has been constrained, and whose functions are checked.
    pub(super) fn build(&mut self, pending: Pending<'a>, target: Type<'a>) -> Expr<'a> {
        let target = self.cx.solve(target);
        let value = match pending {
            Pending::Done(&value) => value,
            Pending::Invocation(invocation) => self.build_invocation(invocation),
            Pending::Function(function) => self.build_function(function),
            Pending::Choice(choice) => {
                let values = choice.arms.iter().map(|arm| self.build(arm.value, target)).collect();
                self.build_choice(choice, values, target)
            }
        };
        self.convert(value, target)
    }

    fn build_choice(&self, choice: &Choice<'a>, values: Vec<Expr<'a>>, ty: Type<'a>) -> Expr<'a> {
        let values: Vec<_> =
            choice.arms.iter().zip(values).map(|(arm, value)| arm.fill(value)).collect();
        let kind = match choice.form {
            ChoiceForm::Switch(switch) => ExprKind::Switch(switch),
            ChoiceForm::Conditional(condition) => {
                let (then, otherwise) = (values[0], values[1]);
                match condition
                    .constant()
                    .filter(|_| then.constant().and(otherwise.constant()).is_some())
                {
                    Some(Constant::Boolean(true)) => then.kind,
                    Some(_) => otherwise.kind,
                    None => ExprKind::Conditional { condition, then, otherwise },
                }
            }
        };
        Expr { kind, ty, span: choice.span }
    }

    /// The type of a choice among `values` that has no target.
    fn common_type(&self, values: &[Expr<'a>]) -> Type<'a> {
        let cx = self.cx;
        if values.iter().all(|value| value.ty == values[0].ty) {
            return values[0].ty;
        }
        let unboxed: Option<Vec<Primitive>> =
            values.iter().map(|value| value.ty.unboxed()).collect();
        let are_alike =
            |all: &Vec<Primitive>| all.iter().all(|&each| is_numeric(each) == is_numeric(all[0]));
        let Some(unboxed) = unboxed.filter(are_alike) else {
            return cx.least_upper_bound(
                &values.iter().map(|value| cx.boxed(value.ty)).collect::<Vec<_>>(),
            );
        };
        // A small type wins if the others widen to it, or are `int` constants that it can hold.
        let holds_all = |small: Type<'a>| {
            values.iter().zip(&unboxed).all(|(value, &own)| {
                cx.is_subtype(Type::Primitive(own), small)
                    || own == Primitive::Int && narrows_to(value, small).is_some()
            })
        };
        let small = [Primitive::Byte, Primitive::Short, Primitive::Char];
        let winner = small
            .into_iter()
            .find(|&small| unboxed.contains(&small) && holds_all(Type::Primitive(small)));
        Type::Primitive(winner.unwrap_or_else(|| unboxed.iter().copied().fold(unboxed[0], promote)))
    }
}

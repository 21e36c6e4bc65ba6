//! `return`, `break`, `continue` and `yield`, and the statements that they aim at.

use std::mem;

use demi_syntax::Span;
use demi_syntax::ast::{self, Ident};

use super::Checker;
use super::pending::Arm;
use crate::model::Type;
use crate::model::tree::{Label, Outcome, StmtKind};

/// What the checker knows of the method, lambda or initializer that it is in.
#[derive(Default)]
pub(super) struct Frame<'a> {
    pub returns: Returns<'a>,
    /// From the outermost inwards.
    pub targets: Vec<Target<'a>>,
    /// What the code so far may throw, from which a lambda's `throws` is inferred.
    pub thrown: Vec<Type<'a>>,
    /// How many `try` and `synchronized` statements have work left when the code ends.
    pub open_guards: u32,
}

pub(super) enum Returns<'a> {
    /// It says where we are.
    Forbidden(&'static str),
    To(Type<'a>),
    /// In a lambda, whose result type is not known yet.
    Gathered(Vec<Arm<'a>>),
}

pub(super) struct Target<'a> {
    pub label: Label,
    pub kind: TargetKind<'a>,
    /// Whether a `break` has left it, or has passed through it.
    pub is_left: bool,
}

pub(super) enum TargetKind<'a> {
    Loop,
    Switch,
    SwitchExpression(Vec<Arm<'a>>),
    Named { name: &'a str, is_loop: bool },
}

impl Default for Returns<'_> {
    fn default() -> Self {
        Self::Forbidden("an initializer")
    }
}

impl<'a> Checker<'_, 'a> {
    /// Runs `check` on a body that no jump leaves.
    pub(super) fn in_frame<T>(
        &mut self,
        returns: Returns<'a>,
        check: impl FnOnce(&mut Self) -> T,
    ) -> (T, Frame<'a>) {
        let outer = mem::replace(&mut self.frame, Frame { returns, ..Frame::default() });
        let checked = check(self);
        (checked, mem::replace(&mut self.frame, outer))
    }

    /// Runs `check` on code that may jump to a new target.
    pub(super) fn in_target<T>(
        &mut self,
        kind: TargetKind<'a>,
        check: impl FnOnce(&mut Self) -> T,
    ) -> (T, Target<'a>) {
        let label = self.new_label();
        self.frame.targets.push(Target { label, kind, is_left: false });
        let checked = check(self);
        (checked, self.frame.targets.pop().expect("targets nest"))
    }

    pub(super) fn labeled(&mut self, label: Ident<'a>, body: &'a ast::Stmt<'a>) -> StmtKind<'a> {
        if self.frame.targets.iter().any(|target| target.is_named(label.text)) {
            self.cx.error(label.span, format!("label `{}` is already in use", label.text));
        }
        let kind = TargetKind::Named { name: label.text, is_loop: super::shape::is_loop(body) };
        let (body, target) = self.in_target(kind, |checker| checker.statement(body));
        StmtKind::Labeled { label: target.label, body: self.cx.alloc(body) }
    }

    pub(super) fn break_statement(
        &mut self,
        name: Option<Ident<'a>>,
        span: Span,
    ) -> Option<StmtKind<'a>> {
        let index = self.find_target("break", name, span, |kind| {
            matches!(kind, TargetKind::Loop | TargetKind::Switch)
        })?;
        self.frame.targets[index..].iter_mut().for_each(|target| target.is_left = true);
        Some(StmtKind::Break(self.frame.targets[index].label))
    }

    pub(super) fn continue_statement(
        &mut self,
        name: Option<Ident<'a>>,
        span: Span,
    ) -> Option<StmtKind<'a>> {
        let is_loop = |kind: &TargetKind| matches!(kind, TargetKind::Loop);
        let targets = &self.frame.targets[self.find_target("continue", name, span, is_loop)?..];
        if let TargetKind::Named { name, is_loop: false } = targets[0].kind {
            self.cx.error(span, format!("`{name}` is not the label of a loop"));
            return None;
        }
        Some(StmtKind::Continue(targets.iter().find(|target| is_loop(&target.kind))?.label))
    }

    fn find_target(
        &self,
        keyword: &str,
        name: Option<Ident<'a>>,
        span: Span,
        is_default: impl Fn(&TargetKind) -> bool,
    ) -> Option<usize> {
        let targets = &self.frame.targets;
        let found = targets.iter().rposition(|target| match name {
            Some(name) => target.is_named(name.text),
            None => is_default(&target.kind),
        });
        let crosses_expression = targets[found.unwrap_or(0)..].iter().any(Target::is_expression);
        let message = match (found, name) {
            (None, Some(name)) => format!("undefined label `{}`", name.text),
            _ if crosses_expression => format!("`{keyword}` cannot leave a switch expression"),
            (Some(index), _) => return Some(index),
            _ if keyword == "break" => "`break` outside a switch or loop".into(),
            _ => "`continue` outside a loop".into(),
        };
        self.cx.error(span, message);
        None
    }

    pub(super) fn yield_statement(
        &mut self,
        value: &'a ast::Expr<'a>,
        span: Span,
    ) -> Option<StmtKind<'a>> {
        let arm = self.arm(value);
        for target in self.frame.targets.iter_mut().rev() {
            if let TargetKind::SwitchExpression(arms) = &mut target.kind {
                arms.push(arm);
                return Some(StmtKind::Yield { label: target.label, value: arm.outcome });
            }
        }
        self.cx.error(span, "`yield` outside a switch expression");
        None
    }

    pub(super) fn return_statement(
        &mut self,
        value: Option<&'a ast::Expr<'a>>,
        span: Span,
    ) -> Option<StmtKind<'a>> {
        let (span, message) = match (&self.frame.returns, value) {
            _ if self.frame.is_in_switch_expression() => {
                (span, "`return` cannot leave a switch expression".into())
            }
            (Returns::Forbidden(place), _) => (span, format!("`return` is not allowed in {place}")),
            (Returns::To(Type::Void), Some(value)) => {
                (value.focus(), "incompatible types: unexpected return value".into())
            }
            (Returns::To(Type::Void | Type::Error) | Returns::Gathered(_), None) => {
                return Some(StmtKind::Return(None));
            }
            (Returns::To(result), None) => {
                (span, format!("incompatible types: missing return value of type `{result}`"))
            }
            (&Returns::To(result), Some(value)) => {
                let outcome = Outcome(self.expr_as(value, result).into());
                return Some(StmtKind::Return(Some(self.cx.alloc(outcome))));
            }
            (Returns::Gathered(_), Some(value)) => {
                let arm = self.arm(value);
                if let Returns::Gathered(arms) = &mut self.frame.returns {
                    arms.push(arm);
                }
                return Some(StmtKind::Return(Some(arm.outcome)));
            }
        };
        self.cx.error(span, message);
        None
    }
}

impl Frame<'_> {
    pub fn is_in_switch_expression(&self) -> bool {
        self.targets.iter().any(Target::is_expression)
    }
}

impl Target<'_> {
    fn is_named(&self, wanted: &str) -> bool {
        matches!(self.kind, TargetKind::Named { name, .. } if name == wanted)
    }

    fn is_expression(&self) -> bool {
        matches!(self.kind, TargetKind::SwitchExpression(_))
    }
}

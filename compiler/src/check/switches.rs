//! `switch`, as a statement and as an expression.

use demi_syntax::ast::{self, Literal};
use demi_syntax::{Diagnostic, Span};
use hashbrown::HashSet;

use super::Checker;
use super::jumps::{Target, TargetKind};
use super::pending::{Choice, ChoiceForm, Pending};
use crate::model::tree::{Case, CaseLabel, Expr, ExprKind, Stmt, StmtKind, Switch};
use crate::model::{Class, Constant, Field, Type};

impl<'a> Checker<'_, 'a> {
    pub(super) fn switch_statement(&mut self, switch: &'a ast::Switch<'a>) -> StmtKind<'a> {
        StmtKind::Switch(self.switch(switch, TargetKind::Switch).0)
    }

    pub(super) fn switch_expression(&mut self, switch: &'a ast::Switch<'a>) -> Pending<'a> {
        let (checked, target) = self.switch(switch, TargetKind::SwitchExpression(Vec::new()));
        match target.kind {
            TargetKind::SwitchExpression(arms) if !arms.is_empty() => {
                let (form, arms) = (ChoiceForm::Switch(checked), self.cx.slice(arms));
                Pending::Choice(self.cx.alloc(Choice { form, arms, span: switch.span }))
            }
            _ => self.done(self.error(switch.span, "this switch expression never yields a value")),
        }
    }

    fn switch(
        &mut self,
        switch: &'a ast::Switch<'a>,
        kind: TargetKind<'a>,
    ) -> (&'a Switch<'a>, Target<'a>) {
        let cx = self.cx;
        let is_expression = matches!(kind, TargetKind::SwitchExpression(_));
        let selector = self.value(switch.selector);
        let ty = self.selector_type(&selector);
        let mut seen = HashSet::new();
        let mut is_complete = true;
        let (cases, target) = self.in_target(kind, |checker| {
            checker.scoped(|checker| {
                cx.slice(switch.cases.iter().map(|case| {
                    let labels = checker.case_labels(case, ty, &mut seen);
                    is_complete &= labels.len() == case.labels.len();
                    let is_arrow = !matches!(case.body, ast::CaseBody::Statements(_));
                    let body = checker.case_body(case.body, is_expression);
                    Case { labels, is_default: case.is_default, is_arrow, body, span: case.span }
                }))
            })
        });
        let mut defaults = cases.iter().filter(|case| case.is_default);
        let must_cover = is_expression || seen.contains(&CaseLabel::Null);
        if defaults.next().is_none() && must_cover && is_complete && ty != Type::Error {
            self.require_every_constant(switch.span, ty, &seen);
        }
        defaults.for_each(|case| cx.error(case.span, "duplicate `default` label"));
        let selector = cx
            .alloc(ty.unboxed().map_or(selector, |to| self.convert(selector, Type::Primitive(to))));
        (cx.alloc(Switch { label: target.label, selector, cases, span: switch.span }), target)
    }

    fn selector_type(&self, selector: &Expr<'a>) -> Type<'a> {
        let ty = self.cx.upper_bound(selector.ty);
        let is_small = |primitive| self.cx.is_subtype(Type::Primitive(primitive), Type::INT);
        if ty == Type::Error
            || ty.unboxed().is_some_and(is_small)
            || ty.is_string()
            || enum_of(ty).is_some()
        {
            return ty;
        }
        self.cx.report(match ty.is_primitive() {
            true => {
                Diagnostic::new(selector.span, format!("cannot switch on a value of type `{ty}`"))
            }
            false => {
                Diagnostic::left_out(selector.span, format!("pattern `switch`, as here on `{ty}`,"))
            }
        });
        Type::Error
    }

    fn case_body(&mut self, body: ast::CaseBody<'a>, is_expression: bool) -> &'a [Stmt<'a>] {
        let only = match body {
            ast::CaseBody::Statements(statements) => return self.statements(statements),
            ast::CaseBody::Stmt(statement) => self.statement(statement),
            ast::CaseBody::Expr(expr) => {
                let kind = if is_expression {
                    ast::StmtKind::Yield(expr)
                } else {
                    ast::StmtKind::Expr(expr)
                };
                self.statement(self.cx.alloc(ast::Stmt { kind, span: expr.span }))
            }
        };
        self.cx.slice([only])
    }

    /// Those labels of `case` that are sound.
    fn case_labels(
        &mut self,
        case: &ast::Case<'a>,
        selector: Type<'a>,
        seen: &mut HashSet<CaseLabel<'a>>,
    ) -> &'a [CaseLabel<'a>] {
        let mut labels = Vec::new();
        for written in case.labels.iter().filter(|_| selector != Type::Error) {
            let Some(label) = self.case_label(written, selector) else { continue };
            if !seen.insert(label) {
                self.cx.error(written.span, "duplicate case label");
            }
            labels.push(label);
        }
        self.cx.slice(labels)
    }

    fn case_label(
        &mut self,
        written: &'a ast::Expr<'a>,
        selector: Type<'a>,
    ) -> Option<CaseLabel<'a>> {
        let (cx, span) = (self.cx, written.span);
        if let (ast::ExprKind::Name(name), Some(class)) = (written.kind, enum_of(selector)) {
            let label = self.enum_labels(class).find(|(constant, _)| constant.name == name.text);
            if label.is_none() {
                let message = format!("cannot find constant `{}` in enum `{class}`", name.text);
                self.report_unknown(
                    name,
                    message,
                    self.enum_labels(class).map(|(constant, _)| constant.name),
                );
            }
            return label.map(|(_, label)| label);
        }
        if let ast::ExprKind::Literal(Literal::Null) = written.kind
            && selector.is_reference()
            && selector.unboxed().is_some()
        {
            cx.report(Diagnostic::left_out(span, format!("`case null` on `{selector}`")));
            return None;
        }
        let value = self.value(written);
        let converted = self.assigned(value, selector);
        match (value.kind, enum_of(selector)) {
            _ if converted.is_error() => return None,
            (ExprKind::Null, _) => return Some(CaseLabel::Null),
            (ExprKind::Constant(Constant::Int(value)), _) => return Some(CaseLabel::Int(value)),
            (ExprKind::Constant(Constant::String(value)), _) => {
                return Some(CaseLabel::String(value));
            }
            (ExprKind::Field { field, .. }, Some(class)) if field.is_enum_constant() => {
                return self
                    .enum_labels(class)
                    .find(|&(constant, _)| constant == field)
                    .map(|(_, label)| label);
            }
            (_, Some(class)) => {
                cx.error(span, format!("a case label must be a constant of enum `{class}`"))
            }
            _ => cx.error(span, "a case label must be a constant expression"),
        }
        None
    }

    fn enum_labels(
        &self,
        class: &'a Class<'a>,
    ) -> impl Iterator<Item = (&'a Field<'a>, CaseLabel<'a>)> + use<'a> {
        let constants =
            self.cx.members(class).fields.iter().filter(|field| field.is_enum_constant());
        constants
            .zip(0..)
            .map(|(&constant, ordinal)| (constant, CaseLabel::Enum { constant, ordinal }))
    }

    fn require_every_constant(
        &self,
        span: Span,
        selector: Type<'a>,
        seen: &HashSet<CaseLabel<'a>>,
    ) {
        let help = match enum_of(selector) {
            Some(class) => match self.enum_labels(class).find(|(_, label)| !seen.contains(label)) {
                Some((missing, _)) => format!("add `case {}` or a `default`", missing.name),
                None => return,
            },
            None => "add a `default`".into(),
        };
        self.cx.report(
            Diagnostic::new(span, "this switch does not cover all possible values").with_help(help),
        );
    }
}

fn enum_of(ty: Type<'_>) -> Option<&Class<'_>> {
    ty.as_class().map(|ty| ty.class).filter(|class| class.is_enum())
}

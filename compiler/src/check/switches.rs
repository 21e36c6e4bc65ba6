//! `switch`, as a statement and as an expression.

use demi_syntax::Diagnostic;
use demi_syntax::ast::{self, Literal};
use hashbrown::HashSet;

use super::Checker;
use super::jumps::{Target, TargetKind};
use super::pending::{Choice, ChoiceForm, Pending};
use crate::model::tree::{Case, CaseLabel, Expr, ExprKind, Stmt, StmtKind, Switch};
use crate::model::{Class, Constant, Context, Type};

/// The labels that one switch may have, and those that it has so far.
struct Labels<'a> {
    selector: Type<'a>,
    /// Those of the selector's enum, sorted by name.
    constants: Vec<(&'a str, CaseLabel<'a>)>,
    seen: HashSet<CaseLabel<'a>>,
    has_error: bool,
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn switch_statement(&mut self, switch: &'a ast::Switch<'a>) -> StmtKind<'a> {
        StmtKind::Switch(self.switch(switch, TargetKind::Switch).0)
    }

    pub(super) fn switch_expression(&mut self, switch: &'a ast::Switch<'a>) -> Pending<'a> {
        let (checked, target) = self.switch(switch, TargetKind::SwitchExpression(Vec::new()));
        self.follow_switch_expression(switch);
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
        let mut labels = Labels::new(cx, ty);
        let mut check_case = |checker: &mut Self, case: &ast::Case<'a>| Case {
            labels: checker.case_labels(case, &mut labels),
            is_default: case.is_default,
            is_arrow: !matches!(case.body, ast::CaseBody::Statements(_)),
            body: checker.case_body(case.body, is_expression),
            completes: match case.body {
                ast::CaseBody::Expr(_) => !is_expression,
                body => checker.completes(body.statements()),
            },
            span: case.span,
        };
        let (cases, target) = self.in_target(kind, |checker| {
            checker.scoped(|checker| {
                cx.slice(switch.cases.iter().map(|case| check_case(checker, case)))
            })
        });
        let mut defaults = cases.iter().filter(|case| case.is_default);
        let must_cover = is_expression || labels.seen.contains(&CaseLabel::Null);
        if defaults.next().is_none()
            && must_cover
            && let Some(help) = labels.what_is_missing()
        {
            let message = "this switch does not cover all possible values";
            cx.report(Diagnostic::new(switch.span, message).with_help(help));
        }
        defaults.for_each(|case| cx.error(case.span, "duplicate `default` label"));
        let selector = cx
            .alloc(ty.unboxed().map_or(selector, |to| self.convert(selector, Type::Primitive(to))));
        let (label, is_exhaustive) = (target.label, switch.is_exhaustive());
        (cx.alloc(Switch { label, selector, cases, is_exhaustive }), target)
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
        labels: &mut Labels<'a>,
    ) -> &'a [CaseLabel<'a>] {
        let mut sound = Vec::new();
        for written in case.labels {
            match self.case_label(written, labels) {
                Some(label) if labels.seen.insert(label) => sound.push(label),
                Some(_) => self.cx.error(written.span, "duplicate case label"),
                None => labels.has_error = true,
            }
        }
        self.cx.slice(sound)
    }

    fn case_label(
        &mut self,
        written: &'a ast::Expr<'a>,
        labels: &Labels<'a>,
    ) -> Option<CaseLabel<'a>> {
        let (cx, span, selector) = (self.cx, written.span, labels.selector);
        match (written.kind, enum_of(selector)) {
            _ if selector == Type::Error => return None,
            (ast::ExprKind::Name(name), Some(class)) => {
                let label = labels.constant(name.text);
                if label.is_none() {
                    let message = format!("cannot find constant `{}` in enum `{class}`", name.text);
                    self.report_unknown(name, message, labels.constants.iter().map(|each| each.0));
                }
                return label;
            }
            (ast::ExprKind::Literal(Literal::Null), _)
                if selector.is_reference() && selector.unboxed().is_some() =>
            {
                cx.report(Diagnostic::left_out(span, format!("`case null` on `{selector}`")));
                return None;
            }
            _ => {}
        }
        let value = self.value(written);
        let wanted = match (value.kind, enum_of(selector)) {
            _ if self.assigned(value, selector).is_error() => return None,
            (ExprKind::Null, _) => return Some(CaseLabel::Null),
            (ExprKind::Constant(Constant::Int(value)), _) => return Some(CaseLabel::Int(value)),
            (ExprKind::Constant(Constant::String(text)), _) => {
                return Some(CaseLabel::String(text));
            }
            (ExprKind::Field { field, .. }, Some(_)) if field.is_enum_constant() => {
                return labels.constant(field.name);
            }
            (_, Some(class)) => format!("of enum `{class}`"),
            _ => "expression".into(),
        };
        cx.error(span, format!("a case label must be a constant {wanted}"));
        None
    }
}

impl<'a> Labels<'a> {
    fn new(cx: &Context<'a>, selector: Type<'a>) -> Self {
        let fields = enum_of(selector).map_or(&[][..], |class| cx.members(class).fields);
        let mut constants: Vec<_> =
            (fields.iter().filter(|field| field.is_enum_constant()).zip(0..))
                .map(|(&constant, ordinal)| (constant.name, CaseLabel::Enum { constant, ordinal }))
                .collect();
        constants.sort_by_key(|&(name, _)| name);
        Self { selector, constants, seen: HashSet::new(), has_error: selector == Type::Error }
    }

    fn constant(&self, name: &str) -> Option<CaseLabel<'a>> {
        let index = self.constants.binary_search_by_key(&name, |&(name, _)| name).ok()?;
        Some(self.constants[index].1)
    }

    /// What to add so that the labels cover every value, unless they do.
    fn what_is_missing(&self) -> Option<String> {
        if self.has_error {
            return None;
        }
        if enum_of(self.selector).is_none() {
            return Some("add a `default`".into());
        }
        let (name, _) = self.constants.iter().find(|(_, label)| !self.seen.contains(label))?;
        Some(format!("add `case {name}` or a `default`"))
    }
}

fn enum_of(ty: Type<'_>) -> Option<&Class<'_>> {
    ty.as_class().map(|ty| ty.class).filter(|class| class.is_enum())
}

//! Builds statements and expressions.

use super::{Builder, Declarator};
use crate::ast::*;
use crate::lexer::Unescaped;
use crate::relabel::is_literal;
use crate::token::Token;
use crate::{Diagnostic, Span, literal, syntax_error};

impl<'a> Builder<'a> {
    pub fn as_statement(&self, expr: &'a Expr<'a>) -> &'a Expr<'a> {
        if !expr.is_statement() {
            self.error(expr.focus(), "not a statement");
        }
        expr
    }

    pub fn switch(&self, selector: &'a Expr<'a>, cases: &[Case<'a>], span: Span) -> &'a Switch<'a> {
        let has_colon = |case: &Case| matches!(case.body, CaseBody::Statements(_));
        if let Some(odd) = cases.iter().find(|case| has_colon(case) != has_colon(&cases[0])) {
            self.error(odd.span, "a switch cannot mix `:` and `->`");
        }
        if let Some(label) = cases.iter().flat_map(|case| case.labels).find(|it| is_pattern(it)) {
            self.report(Diagnostic::left_out(label.span, syntax_error::PATTERN_SWITCH));
        } else {
            self.check_null_and_default(cases);
        }
        self.alloc(Switch { selector, cases: self.slice(cases), span })
    }

    fn check_null_and_default(&self, cases: &[Case<'a>]) {
        let mut default: Option<&Case> = None;
        for case in cases {
            let has_constant = case.labels.len() > usize::from(case.has_null());
            if has_constant && (case.has_null() || case.is_default) {
                self.error(case.span, "`null` and `default` can share a case only with each other");
            } else if default.is_some() && case.has_null() {
                self.error(case.span, "`case null` must come before `default`");
            } else if default.is_some_and(Case::has_null) && has_constant {
                self.error(case.span, "no case can follow `case null, default`");
            }
            default = default.or(case.is_default.then_some(case));
        }
    }

    pub fn switch_statement(&self, switch: &'a Switch<'a>) -> StmtKind<'a> {
        for case in switch.cases {
            if let CaseBody::Expr(expr) = case.body {
                self.as_statement(expr);
            }
        }
        StmtKind::Switch(switch)
    }

    pub fn try_statement(
        &self,
        keyword: Span,
        resources: Option<Vec<Resource<'a>>>,
        body: &'a Block<'a>,
        catches: Vec<Catch<'a>>,
        finally: Option<&'a Block<'a>>,
    ) -> StmtKind<'a> {
        if resources.is_none() && catches.is_empty() && finally.is_none() {
            self.error(keyword, "`try` without `catch`, `finally` or resources");
        }
        let (resources, catches) =
            (self.slice(&resources.unwrap_or_default()), self.slice(&catches));
        StmtKind::Try(self.alloc(Try { resources, body, catches, finally }))
    }

    pub fn declared_resource(
        &self,
        modifiers: Modifiers,
        ty: &'a Type<'a>,
        name: Ident<'a>,
        value: &'a Expr<'a>,
    ) -> Resource<'a> {
        let declarator = Declarator { name, dims: None, initializer: Some(value) };
        Resource::Declared(&self.locals(modifiers, ty, vec![declarator])[0])
    }

    pub fn existing_resource(&self, expr: &'a Expr<'a>) -> Resource<'a> {
        if !matches!(expr.kind, ExprKind::Name(_) | ExprKind::Field { .. } | ExprKind::This(_)) {
            self.error(expr.span, "a resource must be a declaration or a variable");
        }
        Resource::Existing(expr)
    }

    pub fn variable(&self, name: &'a Expr<'a>) -> &'a Expr<'a> {
        if let ExprKind::Name(name) = name.kind {
            self.require_name(name);
        }
        name
    }

    pub fn call(
        &self,
        target: Option<&'a Expr<'a>>,
        type_arguments: &'a [Type<'a>],
        name: Ident<'a>,
        arguments: &'a [Expr<'a>],
    ) -> ExprKind<'a> {
        let target = target.map(|target| self.variable(target));
        ExprKind::Call(self.alloc(Call { target, type_arguments, name, arguments }))
    }

    pub fn instance_of(
        &self,
        operand: &'a Expr<'a>,
        is_final: bool,
        ty: &'a Type<'a>,
        name: Option<Ident<'a>>,
    ) -> &'a Expr<'a> {
        let binding =
            name.map(|name| self.alloc(Parameter { is_final, ty, is_varargs: false, name }));
        let span = operand.span.to(name.map_or(ty.span, |name| name.span));
        self.expr(ExprKind::InstanceOf { operand, ty, binding }, span)
    }

    pub fn literal(&self, (token, span): (Token, Span)) -> Literal<'a> {
        let text = Unescaped::new(self.file.slice(span)).text;
        let string = |units: Vec<u16>| Literal::String(self.slice(&units));
        let value = match token {
            Token::Integer => literal::integer(&text, || self.is_negated(span)),
            Token::Floating => literal::floating(&text),
            Token::Character => literal::character(&text),
            Token::String => literal::string(&text).map(string),
            _ => literal::text_block(&text).map(string),
        };
        value.inspect_err(|&message| self.error(span, message)).unwrap_or(Literal::Null)
    }

    /// Whether a unary minus stands right before `literal`. After a `)` it may be either kind,
    /// and gets the benefit of the doubt.
    fn is_negated(&self, literal: Span) -> bool {
        let index = self.lexemes.partition_point(|lexeme| lexeme.span < literal);
        let ends_operand =
            |token| matches!(token, Token::Identifier | Token::CloseBracket) || is_literal(token);
        matches!(self.lexemes[..index], [.., before, minus]
            if minus.token == Token::Minus && !ends_operand(before.token))
    }
}

/// Recognises the two patterns that also read as expressions: `Empty()` and `List<T> list`.
fn is_pattern(label: &Expr) -> bool {
    match label.kind {
        ExprKind::Call(call) => call.name.text.starts_with(char::is_uppercase),
        ExprKind::Binary { operator: BinaryOperator::Greater, right, .. } => {
            matches!(right.kind, ExprKind::Name(_))
        }
        _ => false,
    }
}

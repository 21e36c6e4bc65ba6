//! Blocks, declarations, branches and loops.

use std::slice;

use demi_syntax::Span;
use demi_syntax::ast::{self, Modifiers};

use super::Checker;
use super::conditions::Condition;
use super::jumps::TargetKind;
use crate::model::tree::{Block, Expr, ForEach, Stmt, StmtKind};
use crate::model::{Local, LocalKind, Type};
use crate::resolve;

impl<'a> Checker<'_, 'a> {
    pub(super) fn block(&mut self, block: &'a ast::Block<'a>) -> Block<'a> {
        Block {
            statements: self.scoped(|checker| checker.statements(block.statements)),
            span: block.span,
        }
    }

    /// What these statements declare stays in scope.
    pub(super) fn statements(&mut self, statements: &'a [ast::Stmt<'a>]) -> &'a [Stmt<'a>] {
        let mut checked = Vec::with_capacity(statements.len());
        for statement in statements {
            let ast::StmtKind::Locals(variables) = statement.kind else {
                checked.push(self.statement(statement));
                continue;
            };
            for variable in variables {
                let kind = variable.initializer.map_or(LocalKind::Blank, |_| LocalKind::Variable);
                let (local, value) = self.local_variable(variable, kind);
                checked.push(Stmt {
                    kind: StmtKind::Local { local, value },
                    span: variable.name.span,
                });
            }
        }
        self.cx.slice(checked)
    }

    pub(super) fn statement(&mut self, statement: &'a ast::Stmt<'a>) -> Stmt<'a> {
        let span = statement.span;
        Stmt { kind: self.statement_kind(statement).unwrap_or(StmtKind::Empty), span }
    }

    /// None after an error.
    fn statement_kind(&mut self, statement: &'a ast::Stmt<'a>) -> Option<StmtKind<'a>> {
        let (cx, span) = (self.cx, statement.span);
        Some(match statement.kind {
            ast::StmtKind::Empty => StmtKind::Empty,
            ast::StmtKind::Block(block) => StmtKind::Block(self.block(block)),
            ast::StmtKind::Locals(_) => StmtKind::Block(Block {
                statements: self.statements(slice::from_ref(statement)),
                span,
            }),
            ast::StmtKind::Class(declaration) => {
                let class = resolve::enter_local_class(cx, self.place.scope, declaration);
                self.place.scope = self.place.scope.with_local_class(cx, class);
                StmtKind::Class(cx.alloc(self.class(class)))
            }
            ast::StmtKind::Expr(expr) => StmtKind::Expr(cx.alloc(self.expr(expr))),
            ast::StmtKind::ConstructorCall(_) => {
                cx.error(
                    span,
                    "`this(..)` or `super(..)` must stand once, directly in a constructor",
                );
                return None;
            }
            ast::StmtKind::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise)
            }
            ast::StmtKind::While { condition, body } => {
                self.for_loop(&[], Some(condition), &[], body)
            }
            ast::StmtKind::For { init, condition, update, body } => {
                self.for_loop(init, condition, update, body)
            }
            ast::StmtKind::DoWhile { body, condition } => self.do_loop(body, condition),
            ast::StmtKind::ForEach { variable, iterable, body } => {
                self.scoped(|checker| checker.for_each(variable, iterable, body))
            }
            ast::StmtKind::Labeled { label, body } => self.labeled(label, body),
            ast::StmtKind::Switch(switch) => self.switch_statement(switch),
            ast::StmtKind::Break(label) => self.break_statement(label, span)?,
            ast::StmtKind::Continue(label) => self.continue_statement(label, span)?,
            ast::StmtKind::Yield(value) => self.yield_statement(value, span)?,
            ast::StmtKind::Return(value) => self.return_statement(value, span)?,
            ast::StmtKind::Become(call) => self.become_statement(call, span)?,
            ast::StmtKind::Throw(exception) => self.throw_statement(exception),
            ast::StmtKind::Try(statement) => self.try_statement(statement),
            ast::StmtKind::Synchronized { lock, body } => self.synchronized(lock, body, span),
            ast::StmtKind::Assert { condition, message } => StmtKind::Assert {
                condition: self.condition(condition).expr,
                message: message.map(|message| cx.alloc(self.value(message))),
            },
        })
    }

    /// Checks the body of a branch or loop, which sees `bindings`.
    fn branch(&mut self, bindings: &[&'a Local<'a>], body: &'a ast::Stmt<'a>) -> &'a Stmt<'a> {
        self.cx.alloc(self.seeing(bindings, |checker| checker.statement(body)))
    }

    pub(super) fn local_variable(
        &mut self,
        variable: &'a ast::Variable<'a>,
        kind: LocalKind,
    ) -> (&'a Local<'a>, Option<&'a Expr<'a>>) {
        let is_final = variable.modifiers.contains(Modifiers::FINAL) || kind == LocalKind::Resource;
        let (local, value) = match (variable.ty.kind, variable.initializer) {
            (ast::TypeKind::Inferred, Some(initializer)) => {
                let value = self.scoped(|checker| {
                    let itself =
                        checker.new_local(variable.name, Type::Error, LocalKind::Untyped, false);
                    checker.bind(&[itself]);
                    checker.inferred_initializer(variable.name, initializer)
                });
                (
                    self.declare(variable.name, self.cx.without_captures(value.ty), kind, is_final),
                    Some(value),
                )
            }
            (_, initializer) => {
                let local =
                    self.declare(variable.name, self.resolve_type(variable.ty), kind, is_final);
                (local, initializer.map(|value| self.expr_as(value, local.ty)))
            }
        };
        if is_final && (local.ty.is_primitive() || local.ty.is_string()) {
            local.constant.set(value.and_then(|value| value.constant()));
        }
        (local, value.map(|value| self.cx.alloc(value)))
    }

    fn inferred_initializer(
        &mut self,
        name: ast::Ident<'a>,
        initializer: &'a ast::Expr<'a>,
    ) -> Expr<'a> {
        let culprit = match initializer.unparenthesized().kind {
            ast::ExprKind::ArrayInitializer(_) => "an array initializer",
            ast::ExprKind::Lambda(_) => "a lambda",
            ast::ExprKind::MethodReference { .. } => "a method reference",
            _ => match self.expr(initializer) {
                Expr { ty: Type::Null, .. } => "`null`",
                Expr { ty: Type::Void, .. } => "`void`",
                value => return value,
            },
        };
        self.error(name.span, format!("cannot infer the type of `{}` from {culprit}", name.text))
    }

    fn if_statement(
        &mut self,
        condition: &'a ast::Expr<'a>,
        then: &'a ast::Stmt<'a>,
        otherwise: Option<&'a ast::Stmt<'a>>,
    ) -> StmtKind<'a> {
        let Condition { expr, when_true, when_false } = self.condition(condition);
        let checked_then = self.branch(&when_true, then);
        let checked_otherwise = otherwise.map(|otherwise| self.branch(&when_false, otherwise));
        let completes = |branch| self.completes(slice::from_ref(branch));
        let lasting = match (when_true.is_empty(), when_false.is_empty()) {
            (false, _) if !otherwise.is_none_or(completes) && completes(then) => when_true,
            (_, false) if !completes(then) && otherwise.is_none_or(completes) => when_false,
            _ => Vec::new(),
        };
        self.bind(&lasting);
        let binds = !lasting.is_empty();
        StmtKind::If { condition: expr, then: checked_then, otherwise: checked_otherwise, binds }
    }

    fn for_loop(
        &mut self,
        init: &'a [ast::Stmt<'a>],
        condition: Option<&'a ast::Expr<'a>>,
        update: &'a [ast::Stmt<'a>],
        body: &'a ast::Stmt<'a>,
    ) -> StmtKind<'a> {
        let outer = self.place;
        let init = self.statements(init);
        let condition = condition.map(|condition| self.condition(condition));
        let inside = condition.as_ref().map_or(&[][..], |condition| &condition.when_true);
        let (body, target) =
            self.in_target(TargetKind::Loop, |checker| checker.branch(inside, body));
        let update = self.seeing(inside, |checker| checker.statements(update));
        self.place = outer;
        if let Some(condition) = condition.as_ref().filter(|_| !target.is_left) {
            self.bind(&condition.when_false);
        }
        StmtKind::For {
            label: target.label,
            init,
            condition: condition.map(|each| each.expr),
            update,
            body,
        }
    }

    fn do_loop(&mut self, body: &'a ast::Stmt<'a>, condition: &'a ast::Expr<'a>) -> StmtKind<'a> {
        let (body, target) = self.in_target(TargetKind::Loop, |checker| checker.branch(&[], body));
        let condition = self.condition(condition);
        if !target.is_left {
            self.bind(&condition.when_false);
        }
        StmtKind::DoWhile { label: target.label, body, condition: condition.expr }
    }

    fn for_each(
        &mut self,
        variable: &'a ast::Parameter<'a>,
        iterable: &'a ast::Expr<'a>,
        body: &'a ast::Stmt<'a>,
    ) -> StmtKind<'a> {
        let cx = self.cx;
        let iterable = cx.alloc(self.value(iterable));
        let element = self.synthetic_local("element", self.element_type(iterable), iterable.span);
        let ty = match variable.ty.kind {
            ast::TypeKind::Inferred => cx.without_captures(element.ty),
            _ => self.resolve_type(variable.ty),
        };
        let value = cx.alloc(self.assigned(Expr::of_local(element, iterable.span), ty));
        let variable = self.declare(variable.name, ty, LocalKind::Variable, variable.is_final);
        let (body, target) = self.in_target(TargetKind::Loop, |checker| checker.branch(&[], body));
        StmtKind::ForEach(cx.alloc(ForEach {
            label: target.label,
            iterable,
            element,
            variable,
            value,
            body,
        }))
    }

    fn element_type(&self, iterable: &Expr<'a>) -> Type<'a> {
        let (cx, ty) = (self.cx, self.site(iterable.ty));
        let of_iterable = || {
            let seen = cx.as_super(ty, cx.library_class("java.lang.Iterable"))?;
            Some(seen.arguments.first().copied().unwrap_or_else(|| cx.object()))
        };
        ty.element().or_else(of_iterable).unwrap_or_else(|| {
            if !self.is_doubtful(ty) {
                let found = cx.without_captures(iterable.ty);
                cx.error(
                    iterable.span,
                    format!("for-each needs an array or an `Iterable`, not `{found}`"),
                );
            }
            Type::Error
        })
    }

    fn synchronized(
        &mut self,
        lock: &'a ast::Expr<'a>,
        body: &'a ast::Block<'a>,
        span: Span,
    ) -> StmtKind<'a> {
        let lock = self.cx.alloc(self.value(lock));
        if !lock.ty.is_reference() || lock.ty == Type::Null {
            self.cx.error(span, format!("`synchronized` needs a reference, not `{}`", lock.ty));
        }
        StmtKind::Synchronized { lock, body: self.guarded(|checker| checker.block(body)) }
    }
}

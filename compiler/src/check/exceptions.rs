//! `throw` and `try`. Whether a checked exception is handled is for the flow analysis to say.

use demi_syntax::ast::{self, Ident};

use super::Checker;

use crate::model::tree::{Catch, Expr, Resource, StmtKind, Try};
use crate::model::{LocalKind, Type};

impl<'a> Checker<'_, 'a> {
    pub(super) fn throw_statement(&mut self, exception: &'a ast::Expr<'a>) -> StmtKind<'a> {
        let exception = self.value(exception);
        self.frame.thrown.push(exception.ty);
        StmtKind::Throw(self.cx.alloc(self.assigned(exception, self.cx.throwable())))
    }

    pub(super) fn try_statement(&mut self, statement: &'a ast::Try<'a>) -> StmtKind<'a> {
        let cx = self.cx;
        let caught: Vec<_> =
            statement.catches.iter().map(|catch| self.caught_types(catch)).collect();
        let thrown_before = self.frame.thrown.len();
        let (resources, body) = self.guarded(|checker| {
            (
                cx.slice(statement.resources.iter().map(|each| checker.resource(each))),
                checker.block(statement.body),
            )
        });
        let mut escaping = self.frame.thrown.split_off(thrown_before);
        escaping.retain(|&thrown| {
            !caught.iter().copied().flatten().any(|&ty| cx.is_subtype(thrown, ty))
        });
        self.frame.thrown.extend(escaping);

        let catches = cx.slice(statement.catches.iter().zip(caught).map(|(catch, types)| {
            let check = |checker: &mut Self| checker.catch(catch, types);
            if statement.finally.is_some() { self.guarded(check) } else { self.scoped(check) }
        }));
        let finally = statement.finally.map(|finally| self.block(finally));
        let discards_exceptions =
            statement.finally.is_some_and(|it| !self.completes(it.statements));
        StmtKind::Try(cx.alloc(Try { resources, body, catches, finally, discards_exceptions }))
    }

    /// Runs `check` on code after which a handler or a clean-up may have to run.
    pub(super) fn guarded<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.frame.open_guards += 1;
        let checked = self.scoped(check);
        self.frame.open_guards -= 1;
        checked
    }

    fn resource(&mut self, resource: &ast::Resource<'a>) -> Resource<'a> {
        let cx = self.cx;
        let (local, value) = match *resource {
            ast::Resource::Declared(variable) => self.local_variable(variable, LocalKind::Resource),
            ast::Resource::Existing(existing) => {
                let value = cx.alloc(self.value(existing));
                (self.synthetic_local("resource", value.ty, value.span), Some(value))
            }
        };
        let span = local.span;
        let closeable = Expr::of_local(local, span);
        let close = match self.assigned(closeable, cx.library_type("java.lang.AutoCloseable")) {
            refused if refused.is_error() => refused,
            _ => self.implicit_call(closeable, Ident { text: "close", span }, &[]),
        };
        Resource {
            local,
            value: value.unwrap_or(cx.alloc(Expr::error(span))),
            close: cx.alloc(close),
        }
    }

    fn caught_types(&self, catch: &ast::Catch<'a>) -> &'a [Type<'a>] {
        let cx = self.cx;
        let types = cx.slice(catch.types.iter().map(|written| {
            match self.resolve_type(written) {
                Type::Variable(variable) => {
                    self.error(
                        written.span,
                        format!("cannot catch the type variable `{}`", variable.name),
                    )
                    .ty
                }
                ty if cx.is_subtype(ty, cx.throwable()) => ty,
                ty => {
                    self.report_mismatch(written.span, ty, cx.throwable());
                    Type::Error
                }
            }
        }));
        for (index, (&ty, written)) in types.iter().zip(catch.types).enumerate() {
            let mut others = types.iter().enumerate().filter(|&(other, _)| other != index);
            let covers = |&(at, &other): &(usize, &Type<'a>)| {
                ty != Type::Error
                    && other != Type::Error
                    && cx.is_subtype(ty, other)
                    && (ty != other || at < index)
            };
            if let Some((_, other)) = others.find(covers) {
                let message = format!("`{other}` already covers `{ty}` in this multi-catch");
                cx.error(written.span, message);
            }
        }
        types
    }

    fn catch(&mut self, catch: &ast::Catch<'a>, types: &'a [Type<'a>]) -> Catch<'a> {
        let is_final = catch.is_final || types.len() > 1;
        let local =
            self.declare(catch.name, self.cx.least_upper_bound(types), LocalKind::Caught, is_final);
        Catch { types, local, body: self.block(catch.body), span: catch.span }
    }
}

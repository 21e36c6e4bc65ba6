//! `try`, with its resources.

use demi_bytecode::Type;

use super::Lowerer;
use crate::lowered::{Catch, Local, Place, Stmt};
use crate::model::tree::{self, Resource};

impl<'a> Lowerer<'a, '_> {
    pub fn try_statement(&mut self, attempt: &'a tree::Try<'a>) -> Stmt<'a> {
        let mut statement = self.using(attempt.resources, attempt.body);
        if !attempt.catches.is_empty() {
            let catches = Vec::from_iter(attempt.catches.iter().map(|catch| Catch {
                classes: self.cx.slice(self.erase_all(catch.types)),
                exception: self.declare(catch.local),
                body: self.block(catch.body),
            }));
            statement = Stmt::TryCatch(self.cx.alloc(statement), self.cx.slice(catches));
        }
        match attempt.finally {
            Some(finally) => {
                Stmt::TryFinally(self.cx.alloc(statement), self.cx.alloc(self.block(finally)))
            }
            None => statement,
        }
    }

    /// ```java
    /// R resource = value;
    /// Throwable $failure = null;
    /// try { rest } catch (Throwable $thrown) { throw $failure = $thrown; }
    /// finally {
    ///     if (resource == null) {}
    ///     else if ($failure == null) resource.close();
    ///     else try { resource.close(); } catch (Throwable $thrown) { $failure.addSuppressed($thrown); }
    /// }
    /// ```
    fn using(&mut self, resources: &'a [Resource<'a>], body: tree::Block<'a>) -> Stmt<'a> {
        let [first, rest @ ..] = resources else { return self.block(body) };
        let (build, start, resource) = (self.build, self.span, self.declare(first.local));
        let [failure, thrown] =
            ["$failure", "$thrown"].map(|name| build.local(name, Type::THROWABLE));
        self.at(first.local.span);
        let open = Stmt::Let(resource, Some(self.expr_as(first.value, resource.ty)));
        let no_failure = Stmt::Let(failure, Some(build.null()));
        let note_failure = Stmt::Throw(build.assign(Place::Local(failure), build.get(thrown)));
        self.at(start);
        let guarded = self.using(rest, body);
        let guarded = self.catching_all(guarded, thrown, note_failure);

        // As in javac's code, a normal close is at the closing brace, and the other at the `try`.
        let [close, close_after_failure] = [body.span.last(), start].map(|span| {
            let tree::ExprKind::Call(close) = first.close.kind else {
                unreachable!("`close` is a call")
            };
            Stmt::Do(self.call(close, span))
        });
        let suppress =
            self.call_virtual("addSuppressed", &[build.get(failure), build.get(thrown)], None);
        let close_quietly = self.catching_all(close_after_failure, thrown, Stmt::Do(suppress));
        let close = build.if_else(build.is_null(build.get(failure)), close, close_quietly);
        let finalizer = build.when(build.not(build.is_null(build.get(resource))), close);
        build.block(&[
            open,
            no_failure,
            Stmt::TryFinally(self.cx.alloc(guarded), self.cx.alloc(finalizer)),
        ])
    }

    fn catching_all(
        &self,
        body: Stmt<'a>,
        exception: &'a Local<'a>,
        handler: Stmt<'a>,
    ) -> Stmt<'a> {
        let catch = Catch { classes: &[Type::THROWABLE], exception, body: handler };
        Stmt::TryCatch(self.cx.alloc(body), self.cx.slice([catch]))
    }
}

//! Checked exceptions: each must be caught or declared, and a `catch` must have one to catch.

use demi_syntax::{Diagnostic, Span};
use hashbrown::{HashMap, HashSet};

use crate::model::tree::{
    Block, Catch, ClassDef, Expr, ExprKind, Initializer, Stmt, StmtKind, Try,
};
use crate::model::walk::{Node, Visitor};
use crate::model::{Context, LocalId, Nesting, Type};

pub fn check<'a>(cx: &Context<'a>, class: &'a ClassDef<'a>, reassigned: &HashSet<LocalId>) {
    Exceptions { cx, reassigned, thrown: Vec::new(), rethrown: HashMap::new() }.class(class);
}

struct Exceptions<'a, 'cx> {
    cx: &'cx Context<'a>,
    reassigned: &'cx HashSet<LocalId>,
    /// The checked exceptions that nothing has caught yet.
    thrown: Vec<Thrown<'a>>,
    /// What throwing a catch parameter again can really throw, if it is effectively final.
    rethrown: HashMap<LocalId, Vec<Type<'a>>>,
}

#[derive(Clone, Copy)]
struct Thrown<'a> {
    ty: Type<'a>,
    span: Span,
}

impl<'a> Visitor<'a> for Exceptions<'a, '_> {
    fn class(&mut self, class: &'a ClassDef<'a>) {
        // What an anonymous class's construction throws is thrown by the `new` around it.
        let is_anonymous = class.class.nesting == Nesting::Anonymous;
        let constructors =
            class.methods.iter().map(|it| it.method).filter(|it| it.is_constructor());
        for initializer in class.initializers {
            let thrown = self.thrown_by(|this| match *initializer {
                Initializer::Field { value, .. } => this.expr(value),
                Initializer::Block { body, .. } => this.statements(body.statements),
            });
            if initializer.is_static() {
                self.report_unless(&thrown, |_| false);
            } else if is_anonymous {
                self.thrown.extend(thrown);
            } else {
                self.report_unless(&thrown, |ty| {
                    constructors.clone().all(|it| self.is_among(ty, it.signature.thrown))
                });
            }
        }
        for method in
            class.methods.iter().filter(|it| !(is_anonymous && it.method.is_constructor()))
        {
            self.function(method.body, method.method.signature.thrown);
        }
        class.classes.iter().for_each(|member| self.class(member));
    }

    fn statement(&mut self, statement: &'a Stmt<'a>) {
        if let StmtKind::Try(attempt) = statement.kind {
            return self.try_statement(attempt);
        }
        self.children(Node::Stmt(statement));
        match statement.kind {
            StmtKind::ConstructorCall(call) => self.throw(call.thrown, statement.span),
            StmtKind::Become(call) => self.throw(call.thrown, statement.span),
            StmtKind::Throw(exception) => {
                let precise = match exception.kind {
                    ExprKind::Local(local) => self.rethrown.get(&local.id).cloned(),
                    _ => None,
                };
                self.throw(&precise.unwrap_or_else(|| vec![exception.ty]), statement.span);
            }
            _ => {}
        }
    }

    fn expr(&mut self, expr: &'a Expr<'a>) {
        if let ExprKind::Lambda(lambda) = expr.kind {
            lambda.bound_receiver.inspect(|(_, value)| self.expr(value));
            return self.function(lambda.body, lambda.signature.thrown);
        }
        self.children(Node::Expr(expr));
        match expr.kind {
            ExprKind::Call(call) => self.throw(call.thrown, expr.span),
            ExprKind::New { construction, .. } => self.throw(construction.thrown, expr.span),
            _ => {}
        }
    }
}

impl<'a> Exceptions<'a, '_> {
    fn function(&mut self, body: Block<'a>, declared: &[Type<'a>]) {
        let thrown = self.thrown_by(|this| this.statements(body.statements));
        self.report_unless(&thrown, |ty| self.is_among(ty, declared));
    }

    fn try_statement(&mut self, attempt: &'a Try<'a>) {
        let earlier = self.thrown.len();
        let thrown = self.thrown_by(|this| {
            attempt
                .resources
                .iter()
                .for_each(|it| [it.value, it.close].into_iter().for_each(|it| this.expr(it)));
            this.statements(attempt.body.statements);
        });
        let mut caught = Vec::new();
        for catch in attempt.catches {
            self.check_catch(catch, &thrown, &caught);
            if !self.reassigned.contains(&catch.local.id) {
                let left = thrown.iter().map(|it| it.ty).filter(|&ty| !self.is_among(ty, &caught));
                let types = left.flat_map(|ty| catch.types.iter().map(move |&class| (ty, class)));
                let types = types.filter_map(|(ty, class)| self.narrower(ty, class)).collect();
                self.rethrown.insert(catch.local.id, types);
            }
            caught.extend(catch.types);
            self.statements(catch.body.statements);
        }
        let uncaught =
            Vec::from_iter(thrown.into_iter().filter(|it| !self.is_among(it.ty, &caught)));
        self.thrown.extend(uncaught);
        if let Some(finally) = attempt.finally {
            if attempt.discards_exceptions {
                self.thrown.truncate(earlier);
            }
            self.statements(finally.statements);
        }
    }

    fn check_catch(&self, catch: &Catch<'a>, thrown: &[Thrown<'a>], caught: &[Type<'a>]) {
        for &class in catch.types {
            let also_catches_unchecked = ["java.lang.Exception", "java.lang.Throwable"]
                .iter()
                .any(|it| class.is_class_named(it));
            if self.is_among(class, caught) {
                self.cx.error(catch.span, format!("`{class}` has already been caught"));
            } else if !also_catches_unchecked
                && self.cx.is_checked_exception(class)
                && thrown.iter().all(|it| self.narrower(it.ty, class).is_none())
            {
                self.cx.error(catch.span, format!("`{class}` is never thrown in this `try` block"));
            }
        }
    }

    fn throw(&mut self, types: &[Type<'a>], span: Span) {
        let checked = types.iter().filter(|&&ty| self.cx.is_checked_exception(ty));
        self.thrown.extend(checked.map(|&ty| Thrown { ty, span }));
    }

    fn thrown_by(&mut self, visit: impl FnOnce(&mut Self)) -> Vec<Thrown<'a>> {
        let earlier = self.thrown.len();
        visit(self);
        self.thrown.split_off(earlier)
    }

    fn report_unless(&self, thrown: &[Thrown<'a>], is_declared: impl Fn(Type<'a>) -> bool) {
        let mut undeclared = Vec::from_iter(thrown.iter().filter(|it| !is_declared(it.ty)));
        undeclared.dedup_by_key(|it| it.span);
        for &Thrown { ty, span } in undeclared {
            let error = Diagnostic::new(span, format!("unreported exception `{ty}`"));
            self.cx.report(error.with_help(format!("catch it, or declare it with `throws {ty}`")));
        }
    }

    fn is_among(&self, ty: Type<'a>, classes: &[Type<'a>]) -> bool {
        classes.iter().any(|&class| self.cx.is_subtype(ty, class))
    }

    /// What a `catch` of `class` can receive when `thrown` is thrown, if anything.
    fn narrower(&self, thrown: Type<'a>, class: Type<'a>) -> Option<Type<'a>> {
        if self.cx.is_subtype(thrown, class) {
            return Some(thrown);
        }
        self.cx.is_subtype(class, self.cx.erasure(thrown)).then_some(class)
    }
}

//! Gives every expression a type and every name a meaning, and builds the typed tree.
//!
//! Each piece of source is checked exactly once. An expression whose type depends on where it
//! stands, such as a lambda or a generic call, stays [`pending`] until its place is known, so
//! choosing among overloads never checks an argument again.
//!
//! After an error the checker goes on with [`Type::Error`], which fits everywhere.

mod advice;
mod anonymous;
mod calls;
mod classes;
mod conditions;
mod construction;
mod conversions;
mod declarations;
mod descriptors;
mod exceptions;
mod expressions;
mod fold;
mod functions;
mod instances;
mod invocations;
mod jumps;
mod members;
mod method_references;
mod misfits;
mod missing;
mod names;
mod operators;
mod overloads;
mod overriding;
mod pending;
mod preview;
mod reachability;
mod records;
mod shape;
mod statements;
mod switches;
mod text_arguments;

use std::cell::Cell;
use std::mem;

use demi_syntax::ast::{self, Ident};
use demi_syntax::{Diagnostic, Span};
use hashbrown::HashMap;

use crate::model::tree::{ClassDef, Expr, ExprKind, Label};
use crate::model::{
    Class, Constant, Context, Entry, Field, FieldValue, Local, LocalId, LocalKind, Scope, Type,
    with_deep_stack,
};
use crate::resolve;
use jumps::Frame;

/// Checks a top-level class from source, and every class inside it. It also gives the errors in
/// [`reachability`], which are worth reporting only if there are no others.
pub fn check_class<'a>(cx: &Context<'a>, class: &'a Class<'a>) -> (ClassDef<'a>, Vec<Diagnostic>) {
    let mut checker = Checker::new(cx, class);
    (checker.class(class), checker.flow_errors)
}

/// The value of `field`, if it is a constant variable.
pub fn constant_of<'a>(cx: &Context<'a>, field: &'a Field<'a>) -> Option<Constant<'a>> {
    if let FieldValue::Known(value) = field.value.get() {
        return value;
    }
    // A field whose value depends on itself is no constant.
    field.value.set(FieldValue::Known(None));
    let initializer =
        field.initializer.filter(|value| field.is_final() && shape::may_be_constant(value))?;
    // One constant may lead to another without end, and each has a tree of its own.
    let check = || Checker::new(cx, field.owner).field_value(field, initializer);
    let value = with_deep_stack(check).constant();
    field.value.set(FieldValue::Known(value));
    value
}

struct Checker<'c, 'a> {
    cx: &'c Context<'a>,
    place: Place<'a>,
    frame: Frame<'a>,
    local_count: u32,
    label_count: u32,
    /// The value of each checked condition that is a constant.
    constant_conditions: HashMap<Span, bool>,
    flow_errors: Vec<Diagnostic>,
}

/// Where in the program the checker is.
#[derive(Clone, Copy)]
struct Place<'a> {
    scope: Scope<'a>,
    /// The innermost class of `scope`.
    class: &'a Class<'a>,
    phase: Phase,
}

/// When the code at a [`Place`] runs, which limits the fields that it may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Method,
    Constructor,
    /// In the initializer that starts at the offset `start`.
    Initializer {
        is_static: bool,
        start: u32,
    },
}

impl<'a> Place<'a> {
    fn inside(cx: &Context<'a>, class: &'a Class<'a>) -> Self {
        let source = class.source.expect("only classes from source are checked");
        Self { scope: source.scope.with(cx, Entry::Class(class)), class, phase: Phase::Method }
    }
}

impl<'c, 'a> Checker<'c, 'a> {
    fn new(cx: &'c Context<'a>, class: &'a Class<'a>) -> Self {
        let place = Place::inside(cx, class);
        let (frame, constant_conditions, flow_errors) = Default::default();
        Self { cx, place, frame, local_count: 0, label_count: 0, constant_conditions, flow_errors }
    }

    /// Runs `check` at another place.
    fn at<T>(&mut self, place: Place<'a>, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = mem::replace(&mut self.place, place);
        let checked = check(self);
        self.place = outer;
        checked
    }

    /// Runs `check`, and then forgets what it has declared.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.at(self.place, check)
    }

    fn enter(&mut self, entry: Entry<'a>) {
        self.place.scope = self.place.scope.with(self.cx, entry);
    }

    fn resolve_type(&self, ty: &ast::Type<'a>) -> Type<'a> {
        resolve::resolve_type(self.cx, self.place.scope, ty)
    }

    /// Reports an error, and makes the expression that takes the place of the faulty one.
    fn error(&self, span: Span, message: impl Into<String>) -> Expr<'a> {
        self.cx.error(span, message);
        Expr::error(span)
    }

    fn new_label(&mut self) -> Label {
        self.label_count += 1;
        Label(self.label_count - 1)
    }

    fn new_local(
        &mut self,
        name: Ident<'a>,
        ty: Type<'a>,
        kind: LocalKind,
        is_final: bool,
    ) -> &'a Local<'a> {
        let (id, constant) = (LocalId(self.local_count), Cell::new(None));
        self.local_count += 1;
        self.cx.alloc(Local { id, name: name.text, ty, kind, is_final, span: name.span, constant })
    }

    fn synthetic_local(&mut self, text: &'a str, ty: Type<'a>, span: Span) -> &'a Local<'a> {
        self.new_local(Ident { text, span }, ty, LocalKind::Synthetic, false)
    }

    /// Makes a variable and brings it into scope.
    fn declare(
        &mut self,
        name: Ident<'a>,
        ty: Type<'a>,
        kind: LocalKind,
        is_final: bool,
    ) -> &'a Local<'a> {
        let local = self.new_local(name, ty, kind, is_final);
        self.refuse_duplicate(local);
        self.bind(&[local]);
        local
    }

    fn declare_parameters(
        &mut self,
        written: &[ast::Parameter<'a>],
        types: &[Type<'a>],
    ) -> &'a [&'a Local<'a>] {
        let typed = written.iter().zip(types);
        self.cx.slice(
            typed.map(|(each, &ty)| {
                self.declare(each.name, ty, LocalKind::Parameter, each.is_final)
            }),
        )
    }

    /// Brings variables into scope.
    fn bind(&mut self, variables: &[&'a Local<'a>]) {
        for local in variables {
            self.place.scope = self.place.scope.with_variable(self.cx, local);
        }
    }

    fn refuse_duplicate(&self, local: &Local<'a>) {
        let mut nearby = self.place.scope.own_locals();
        if local.name != "_" && nearby.any(|locals| locals.variables.get(local.name).is_some()) {
            self.report_duplicate(local);
        }
    }

    fn report_duplicate(&self, local: &Local<'a>) {
        self.cx.error(local.span, format!("variable `{}` is already defined", local.name));
    }
}

impl<'a> Expr<'a> {
    fn error(span: Span) -> Self {
        Self { kind: ExprKind::Error, ty: Type::Error, span }
    }

    fn of_local(local: &'a Local<'a>, span: Span) -> Self {
        Self { kind: ExprKind::Local(local), ty: local.ty, span }
    }

    fn this(class: &'a Class<'a>, span: Span) -> Self {
        Self { kind: ExprKind::This(class), ty: class.this_type().into(), span }
    }

    fn is_error(&self) -> bool {
        self.ty == Type::Error
    }
}

//! What a name means: a variable, a field, a class or a package.

use demi_syntax::Span;
use demi_syntax::ast::{self, Ident};

use super::calls::Receiver;
use super::instances::{NoInstance, is_static_class};
use super::{Checker, Phase, constant_of};
use crate::model::tree::{Expr, ExprKind};
use crate::model::{Class, Entry, Field, Local, LocalKind, Type, is_inherited};
use crate::resolve;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    Read,
    Write,
    /// Both, as by `+=`.
    Update,
}

/// What stands before a dot.
enum Qualifier<'a> {
    Receiver(Receiver<'a>),
    /// A name that means nothing else is taken for a package.
    Package(Vec<Ident<'a>>),
}

impl<'a> Checker<'_, 'a> {
    /// Checks a `Name` or a `Field` that must be a variable.
    pub(super) fn variable(&mut self, expr: &'a ast::Expr<'a>, usage: Usage) -> Expr<'a> {
        match expr.kind {
            ast::ExprKind::Field { target, name } => {
                let is_own = matches!(target.kind, ast::ExprKind::This(None));
                let own = self.cx.members(self.place.class).field(name.text).filter(|_| is_own);
                match own.and_then(|field| self.early_write(field, usage, name.span)) {
                    Some(field) => field,
                    None => {
                        let receiver = self.receiver(target);
                        self.field_of(receiver, name, usage)
                    }
                }
            }
            ast::ExprKind::Name(name) => {
                self.find_variable(name, usage).unwrap_or_else(|| self.missing_variable(name))
            }
            _ => self.value(expr),
        }
    }

    /// Checks what stands before the name of a member.
    pub(super) fn receiver(&mut self, expr: &'a ast::Expr<'a>) -> Receiver<'a> {
        match self.qualifier(expr) {
            Qualifier::Receiver(receiver) => receiver,
            Qualifier::Package(path) => {
                Receiver::Value(self.cx.alloc(self.missing_qualifier(&path)))
            }
        }
    }

    fn qualifier(&mut self, expr: &'a ast::Expr<'a>) -> Qualifier<'a> {
        let (cx, scope) = (self.cx, self.place.scope);
        let of_class = |class: &'a Class<'a>| Receiver::Type(class.raw_type().into());
        Qualifier::Receiver(match expr.kind {
            ast::ExprKind::Name(name) => match self.find_variable(name, Usage::Read) {
                Some(value) => Receiver::Value(cx.alloc(value)),
                None => match resolve::find_type(cx, scope, name) {
                    Some(ty) => Receiver::Type(ty),
                    None => return Qualifier::Package(vec![name]),
                },
            },
            ast::ExprKind::Field { target, name } => match self.qualifier(target) {
                Qualifier::Package(mut path) => {
                    let package: Vec<_> = path.iter().map(|part| part.text).collect();
                    let Some(class) = resolve::find_in_package(cx, scope, &package.join("."), name)
                    else {
                        path.push(name);
                        return Qualifier::Package(path);
                    };
                    of_class(class)
                }
                Qualifier::Receiver(Receiver::Type(Type::Class(ty)))
                    if self.fields_named(ty.class, name.text).is_empty()
                        && let Some(member) =
                            resolve::find_member_class(cx, scope, ty.class, name) =>
                {
                    of_class(member)
                }
                Qualifier::Receiver(receiver) => {
                    Receiver::Value(cx.alloc(self.field_of(receiver, name, Usage::Read)))
                }
            },
            ast::ExprKind::Super(qualifier) => self.super_receiver(qualifier, expr.span),
            ast::ExprKind::Type(ty) => Receiver::Type(self.resolve_type(ty)),
            _ => Receiver::Value(cx.alloc(self.value(expr))),
        })
    }

    fn find_variable(&self, name: Ident<'a>, usage: Usage) -> Option<Expr<'a>> {
        let mut is_beyond_static = false;
        for entry in self.place.scope.entries() {
            match entry {
                Entry::Locals(locals)
                    if name.text != "_"
                        && let Some(local) = locals.variables.get(name.text) =>
                {
                    return Some(self.local(local, usage, is_beyond_static, name.span));
                }
                Entry::Class(class) => {
                    let mut fields = self.fields_named(class, name.text);
                    fields.retain(|field| is_inherited(field.flags, field.owner, class));
                    if !fields.is_empty() {
                        return Some(self.unqualified_field(
                            class,
                            self.only_field(&fields, name),
                            usage,
                            name.span,
                        ));
                    }
                    is_beyond_static |= is_static_class(class);
                }
                Entry::Static => is_beyond_static = true,
                _ => {}
            }
        }
        resolve::static_imports(self.cx, self.place.scope, name.text).into_iter().find_map(
            |classes| {
                let mut fields: Vec<_> =
                    classes.iter().flat_map(|class| self.fields_named(class, name.text)).collect();
                fields.retain(|field| {
                    field.is_static() && self.is_accessible(field.flags, field.owner, None)
                });
                (!fields.is_empty())
                    .then(|| self.field(None, self.only_field(&fields, name), usage, name.span))
            },
        )
    }

    fn local(
        &self,
        local: &'a Local<'a>,
        usage: Usage,
        is_beyond_static: bool,
        span: Span,
    ) -> Expr<'a> {
        match local.constant.get() {
            _ if local.kind == LocalKind::Untyped => {
                self.error(span, format!("cannot infer the type of `{}` from itself", local.name))
            }
            _ if is_beyond_static => {
                self.no_instance(NoInstance::Static, &format!("variable `{}`", local.name), span)
            }
            Some(constant) if usage == Usage::Read => {
                Expr { kind: ExprKind::Constant(constant), ty: local.ty, span }
            }
            _ => Expr::of_local(local, span),
        }
    }

    fn only_field(&self, fields: &[&'a Field<'a>], name: Ident<'a>) -> &'a Field<'a> {
        if let Some(other) = fields.iter().find(|&&field| field != fields[0]) {
            let (one, other) = (fields[0].owner, other.owner);
            self.cx.error(
                name.span,
                format!(
                    "reference to `{}` is ambiguous: both `{one}` and `{other}` have it",
                    name.text
                ),
            );
        }
        fields[0]
    }

    /// A field of the enclosing `class` that is named by itself.
    fn unqualified_field(
        &self,
        class: &'a Class<'a>,
        field: &'a Field<'a>,
        usage: Usage,
        span: Span,
    ) -> Expr<'a> {
        if let Phase::Initializer { is_static, start } = self.place.phase
            && field.owner == self.place.class
            && field.is_static() == is_static
            && field.span.start >= start
            && usage != Usage::Write
        {
            let message = match field.span.start == start {
                true => format!("self-reference in the initializer of `{}`", field.name),
                false => format!("illegal forward reference: `{}` is declared later", field.name),
            };
            return self.error(span, message);
        }
        if field.is_static() {
            return self.field(None, field, usage, span);
        }
        if let Some(write) = self.early_write(field, usage, span) {
            return write;
        }
        match (self.instance(class, span), constant_of(self.cx, field)) {
            (Err(why), _) => self.no_instance(why, &format!("variable `{}`", field.name), span),
            (Ok(_), Some(_)) if usage == Usage::Read => self.field(None, field, usage, span),
            (Ok(this), _) => self.field(Some(self.cx.alloc(this)), field, usage, span),
        }
    }

    /// A constructor may assign a field of its own class before it calls `super(..)`.
    fn early_write(&self, field: &'a Field<'a>, usage: Usage, span: Span) -> Option<Expr<'a>> {
        let class = self.place.class;
        let is_allowed = usage == Usage::Write
            && self.place.phase == Phase::Constructor
            && field.owner == class
            && !field.is_static()
            && field.initializer.is_none();
        is_allowed
            .then(|| self.field(Some(self.cx.alloc(Expr::this(class, span))), field, usage, span))
    }

    pub(super) fn field_of(
        &self,
        receiver: Receiver<'a>,
        name: Ident<'a>,
        usage: Usage,
    ) -> Expr<'a> {
        let (site, span) = (self.site(receiver.ty()), name.span);
        if let (Type::Array(_), Receiver::Value(array), "length") = (site, receiver, name.text) {
            return Expr { kind: ExprKind::ArrayLength(array), ty: Type::INT, span };
        }
        let bounds = self.cx.class_bounds(site);
        let found: Vec<_> =
            bounds.iter().flat_map(|bound| self.fields_named(bound.class, name.text)).collect();
        let mut usable = found.clone();
        usable.retain(|field| self.is_usable(receiver, field.flags, field.owner));
        match (usable.is_empty(), found.first()) {
            (true, Some(field)) => {
                return self.inaccessible(span, field.name, field.flags, field.owner);
            }
            (true, None) => return self.missing_field(receiver, name),
            _ => {}
        }
        let field = self.only_field(&usable, name);
        if !field.is_static() && receiver.value().is_none() {
            return self.no_instance(
                NoInstance::Static,
                &format!("variable `{}`", field.name),
                span,
            );
        }
        self.field(receiver.value(), field, usage, span)
    }

    fn field(
        &self,
        receiver: Option<&'a Expr<'a>>,
        field: &'a Field<'a>,
        usage: Usage,
        span: Span,
    ) -> Expr<'a> {
        let constant = constant_of(self.cx, field);
        if let Some(constant) = constant.filter(|_| receiver.is_none() && usage == Usage::Read) {
            return Expr { kind: ExprKind::Constant(constant), ty: field.ty, span };
        }
        let is_constructing = matches!(
            self.place.phase,
            Phase::Constructor | Phase::Initializer { is_static: false, .. }
        );
        if is_constructing
            && field.is_static()
            && constant.is_none()
            && field.owner.is_enum()
            && self.cx.is_subclass(self.place.class, field.owner)
        {
            let message = format!(
                "illegal reference to static field `{}` while the enum's constants are being made",
                field.name
            );
            return self.error(span, message);
        }
        let ty = match receiver.filter(|_| !field.is_static()) {
            Some(receiver) => self.cx.member_type(self.site(receiver.ty), field.owner, field.ty),
            None => field.ty,
        };
        Expr { kind: ExprKind::Field { receiver, field }, ty, span }
    }
}

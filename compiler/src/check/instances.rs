//! `this` and `super`, and which of the classes around a place have an instance there.

use demi_syntax::{Span, ast};

use super::Checker;
use super::calls::Receiver;
use crate::model::tree::Expr;
use crate::model::{Class, ClassType, Entry, Flags, Nesting, Type};

/// Why a class has no instance at some place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NoInstance {
    Static,
    Prologue,
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn this_expression(
        &self,
        qualifier: Option<&ast::Type<'a>>,
        span: Span,
    ) -> Expr<'a> {
        match qualifier.map(|qualifier| self.resolve_type(qualifier)) {
            None => self.instance_for(self.place.class, "`this`", span),
            Some(ty) => self
                .enclosing_class(ty, span)
                .map_or(Expr::error(span), |class| self.instance_for(class, "`this`", span)),
        }
    }

    pub(super) fn super_receiver(
        &self,
        qualifier: Option<&ast::Type<'a>>,
        span: Span,
    ) -> Receiver<'a> {
        let (cx, here) = (self.cx, self.place.class);
        let with_superclass = |class: &'a Class<'a>| {
            let superclass = cx.header(class).superclass.filter(|_| !class.is_interface());
            superclass.map(|superclass| (class, superclass)).or_else(|| {
                cx.error(span, format!("`{class}` has no superclass"));
                None
            })
        };
        let found = match qualifier.map(|qualifier| self.resolve_type(qualifier)) {
            None => with_superclass(here),
            Some(ty) => match cx
                .header(here)
                .interfaces
                .iter()
                .find(|each| ty.as_class().is_some_and(|ty| ty.class == each.class))
            {
                Some(&interface) => self.is_direct(interface, span).then_some((here, interface)),
                None => self.enclosing_class(ty, span).and_then(with_superclass),
            },
        };
        match found.map(|(class, supertype)| (self.instance_for(class, "`super`", span), supertype))
        {
            Some((this, supertype)) if !this.is_error() => {
                Receiver::Super { this: cx.alloc(this), supertype }
            }
            _ => Receiver::Value(cx.alloc(Expr::error(span))),
        }
    }

    /// `I.super` may not skip a supertype that stands between this class and `I`.
    fn is_direct(&self, interface: ClassType<'a>, span: Span) -> bool {
        let (cx, named) = (self.cx, interface.class);
        let mut others = cx.header(self.place.class).supertypes().map(|each| each.class);
        let between = others.find(|&other| other != named && cx.is_subclass(other, named));
        between
            .inspect(|other| cx.error(span, format!("`{named}.super` would skip `{other}`")))
            .is_none()
    }

    fn enclosing_class(&self, ty: Type<'a>, span: Span) -> Option<&'a Class<'a>> {
        let class = self
            .place
            .class
            .and_enclosing()
            .find(|&class| ty.as_class().is_some_and(|ty| ty.class == class));
        if class.is_none() && ty != Type::Error {
            self.cx.error(span, format!("`{ty}` is not an enclosing class"));
        }
        class
    }

    /// The instance of the enclosing `class`, or an error that `what` cannot be used without one.
    pub(super) fn instance_for(&self, class: &'a Class<'a>, what: &str, span: Span) -> Expr<'a> {
        self.instance(class, span).unwrap_or_else(|why| self.no_instance(why, what, span))
    }

    /// The instance of the enclosing `class`.
    pub(super) fn instance(
        &self,
        class: &'a Class<'a>,
        span: Span,
    ) -> Result<Expr<'a>, NoInstance> {
        let mut is_early = false;
        for entry in self.place.scope.entries() {
            match entry {
                Entry::Class(found) if found == class && is_early => {
                    return Err(NoInstance::Prologue);
                }
                Entry::Class(found) if found == class => return Ok(Expr::this(class, span)),
                Entry::Class(found) if is_static_class(found) => break,
                Entry::Class(_) => is_early = false,
                Entry::Prologue => is_early = true,
                Entry::Static => break,
                _ => {}
            }
        }
        Err(NoInstance::Static)
    }

    pub(super) fn no_instance(&self, why: NoInstance, what: &str, span: Span) -> Expr<'a> {
        self.error(
            span,
            match why {
                NoInstance::Static => {
                    format!("non-static {what} cannot be used from a static context")
                }
                NoInstance::Prologue => {
                    format!("cannot use {what} before the superclass's constructor has been called")
                }
            },
        )
    }
}

/// Whether the body of `class` is cut off from the instances and variables around it.
pub(super) fn is_static_class(class: &Class<'_>) -> bool {
    class.flags.contains(Flags::STATIC) && class.nesting != Nesting::Anonymous
}

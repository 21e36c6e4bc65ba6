//! Method calls: which methods a name may mean, and which receivers suit the one that is chosen.

use demi_syntax::ast::{self, Ident};

use super::Checker;
use super::instances::NoInstance;
use super::invocations::{Arguments, Callee};
use super::overloads::{Candidate, Overloads};
use super::pending::Pending;
use crate::model::tree::{Expr, ExprKind};
use crate::model::{Class, ClassType, Method, Type, is_inherited};
use crate::resolve;

/// What a member is selected from.
#[derive(Clone, Copy)]
pub(super) enum Receiver<'a> {
    Value(&'a Expr<'a>),
    Type(Type<'a>),
    Super { this: &'a Expr<'a>, supertype: ClassType<'a> },
}

impl<'a> Receiver<'a> {
    pub fn ty(self) -> Type<'a> {
        match self {
            Self::Value(value) => value.ty,
            Self::Type(ty) => ty,
            Self::Super { supertype, .. } => supertype.into(),
        }
    }

    pub fn value(self) -> Option<&'a Expr<'a>> {
        match self {
            Self::Value(value) | Self::Super { this: value, .. } => Some(value),
            Self::Type(_) => None,
        }
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn call(&mut self, call: &'a ast::Call<'a>) -> Pending<'a> {
        let receiver = call.target.map(|target| self.receiver(target));
        self.call_through(receiver, call)
    }

    /// Checks all of `call` but its target, which has given `receiver`.
    pub(super) fn call_through(
        &mut self,
        receiver: Option<Receiver<'a>>,
        call: &'a ast::Call<'a>,
    ) -> Pending<'a> {
        let arguments = self.arguments(call.type_arguments, call.arguments, call.name.span);
        let pending = match receiver {
            Some(receiver) => self.call_on(receiver, call.name.text, arguments),
            None => self.unqualified_call(call.name, arguments),
        };
        pending.unwrap_or_else(|| self.done(Expr::error(call.name.span)))
    }

    /// A call that the source only implies, such as that of `close`.
    pub(super) fn implicit_call(
        &mut self,
        receiver: Expr<'a>,
        name: Ident<'a>,
        values: &'a [Pending<'a>],
    ) -> Expr<'a> {
        let arguments = Arguments { types: &[], values, span: name.span };
        let call = self.call_on(Receiver::Value(self.cx.alloc(receiver)), name.text, arguments);
        call.map_or(Expr::error(name.span), |call| self.standalone(call))
    }

    /// None after an error.
    pub(super) fn call_on(
        &mut self,
        receiver: Receiver<'a>,
        name: &'a str,
        arguments: Arguments<'a>,
    ) -> Option<Pending<'a>> {
        let (site, span) = (self.site(receiver.ty()), arguments.span);
        if let (Type::Array(_), Receiver::Value(array), "clone", []) =
            (site, receiver, name, arguments.values)
        {
            return Some(self.done(Expr { kind: ExprKind::ArrayClone(array), ty: site, span }));
        }
        let all = Overloads::new(self.methods_named(site, name), site, arguments);
        if all.methods.is_empty() {
            self.missing_method(Some(receiver), Ident { text: name, span });
            return None;
        }
        let is_usable = |method: &Method<'a>| self.is_usable(receiver, method.flags, method.owner);
        let overloads = self.only_usable(all, is_usable)?;
        let candidate = self.choose_or_report(&overloads)?;
        self.invoke(receiver, &overloads, candidate)
    }

    fn unqualified_call(
        &mut self,
        name: Ident<'a>,
        arguments: Arguments<'a>,
    ) -> Option<Pending<'a>> {
        let found = self.enclosing_methods(name.text).or_else(|| self.imported_methods(name.text));
        let Some((class, methods)) = found else {
            self.missing_method(None, name);
            return None;
        };
        let overloads = Overloads::new(methods, class.this_type().into(), arguments);
        let candidate = self.choose_or_report(&overloads)?;
        let receiver = match self.instance(class, name.span) {
            _ if candidate.method.is_static() => Receiver::Type(overloads.site),
            Ok(this) => Receiver::Value(self.cx.alloc(this)),
            Err(why) => {
                self.no_instance(why, &format!("method `{}`", candidate.method), name.span);
                return None;
            }
        };
        self.invoke(receiver, &overloads, candidate)
    }

    /// The innermost class that has methods called `name`, and those methods.
    fn enclosing_methods(&self, name: &str) -> Option<(&'a Class<'a>, Vec<&'a Method<'a>>)> {
        self.place.class.and_enclosing().find_map(|class| {
            let mut methods = self.methods_named(class.this_type().into(), name);
            methods.retain(|method| is_inherited(method.flags, method.owner, class));
            (!methods.is_empty()).then_some((class, methods))
        })
    }

    /// The methods called `name` that the file imports, and the class of one of them.
    fn imported_methods(&self, name: &str) -> Option<(&'a Class<'a>, Vec<&'a Method<'a>>)> {
        let imports = resolve::static_imports(self.cx, self.place.scope, name);
        imports.into_iter().find_map(|classes| {
            let sites = classes.iter().map(|class| class.raw_type().into());
            let mut methods: Vec<_> =
                sites.flat_map(|site| self.methods_named(site, name)).collect();
            methods.retain(|each| {
                each.is_static() && self.is_accessible(each.flags, each.owner, None)
            });
            Some((methods.first()?.owner, methods))
        })
    }

    fn invoke(
        &mut self,
        receiver: Receiver<'a>,
        overloads: &Overloads<'a>,
        candidate: Candidate<'a>,
    ) -> Option<Pending<'a>> {
        let (method, span) = (candidate.method, overloads.arguments.span);
        let owner = method.owner;
        match receiver {
            Receiver::Type(_) if !method.is_static() => {
                self.no_instance(NoInstance::Static, &format!("method `{method}`"), span)
            }
            Receiver::Super { .. } if method.is_abstract() => {
                self.error(span, format!("`{method}` is abstract in `{owner}`: `super` has none"))
            }
            _ if receiver.value().is_some() && method.is_static() && owner.is_interface() => {
                self.error(span, format!("static `{method}` must be called on `{owner}` itself"))
            }
            _ => {
                let invocation = self.invocation(Callee::Method(receiver), overloads, candidate)?;
                return Some(self.pend(invocation));
            }
        };
        None
    }
}

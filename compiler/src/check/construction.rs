//! Every way to call a constructor: `new`, enum constants, `this` and `super`.

use demi_syntax::Span;
use demi_syntax::ast::{self, TypeArguments};

use super::invocations::{Arguments, Callee, Invocation};
use super::missing::left_out_constructors;
use super::overloads::Overloads;
use super::pending::Pending;
use super::{Checker, Place};
use crate::model::tree::{Construction, Expr, ExprKind};
use crate::model::{CONSTRUCTOR, Class, ClassType, Flags, Method, Nesting, Type};
use crate::resolve;

/// What a constructor call needs besides its arguments.
#[derive(Clone, Copy)]
pub(super) struct Creation<'a> {
    /// With the class's own type parameters as arguments, if they are to be inferred.
    pub ty: ClassType<'a>,
    pub is_diamond: bool,
    pub outer: Option<&'a Expr<'a>>,
    /// That of an anonymous subclass, and where it stands.
    pub body: Option<(&'a ast::ClassBody<'a>, Place<'a>)>,
    /// Whether a subclass is the caller, who may use a protected constructor.
    pub is_inheriting: bool,
}

impl<'a> Creation<'a> {
    fn of(ty: ClassType<'a>) -> Self {
        Self { ty, is_diamond: false, outer: None, body: None, is_inheriting: false }
    }

    fn with_body(self, body: Option<&'a ast::ClassBody<'a>>, place: Place<'a>) -> Self {
        Self { body: body.map(|body| (body, place)), is_inheriting: body.is_some(), ..self }
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn new_object(&mut self, new: &'a ast::New<'a>, span: Span) -> Pending<'a> {
        let creation = self.written_creation(new, span);
        let arguments = self.arguments(new.type_arguments, new.arguments, span);
        match creation.and_then(|creation| self.construct(creation, arguments)) {
            Some(invocation) => self.pend(invocation),
            None => self.done(Expr::error(span)),
        }
    }

    fn written_creation(&mut self, new: &'a ast::New<'a>, span: Span) -> Option<Creation<'a>> {
        let ast::TypeKind::Named { qualifier, name, arguments } = new.ty.kind else { return None };
        let is_diamond = matches!(arguments, TypeArguments::Diamond);
        if is_diamond && !new.type_arguments.is_empty() {
            self.cx.error(span, "`<>` cannot be combined with written type arguments");
            return None;
        }
        let outer = new.outer.map(|outer| self.cx.alloc(self.value(outer)));
        let ty = match outer {
            Some(outer) => self.inner_type(outer, name, arguments)?,
            None if is_diamond => {
                let kind = ast::TypeKind::Named { qualifier, name, arguments: TypeArguments::None };
                self.resolve_type(&ast::Type { kind, ..*new.ty })
            }
            None => self.resolve_type(new.ty),
        };
        Some(
            self.creation(ty, is_diamond, outer, new.body.is_some(), span)?
                .with_body(new.body, self.place),
        )
    }

    /// The class in `outer.new Inner<..>()`.
    fn inner_type(
        &self,
        outer: &Expr<'a>,
        name: ast::Ident<'a>,
        written: TypeArguments<'a>,
    ) -> Option<Type<'a>> {
        let (cx, site) = (self.cx, self.site(outer.ty));
        let member = site
            .as_class()
            .and_then(|site| resolve::find_member_class(cx, self.place.scope, site.class, name));
        let Some((class, enclosing)) =
            member.and_then(|class| Some((class, class.outer_instance?)))
        else {
            if !self.is_doubtful(site) {
                cx.error(
                    name.span,
                    format!("cannot find inner class `{}` in `{}`", name.text, outer.ty),
                );
            }
            return None;
        };
        let own =
            if let TypeArguments::Given(own) = written { self.type_arguments(own) } else { &[] };
        if !own.is_empty() && own.len() != class.own_type_parameters().len() {
            cx.error(name.span, format!("wrong number of type arguments for `{class}`"));
            return None;
        }
        let arguments = [own, cx.as_super(site, enclosing)?.arguments].concat();
        let is_raw = arguments.len() != class.type_parameters.len();
        Some(ClassType { class, arguments: if is_raw { &[] } else { cx.slice(arguments) } }.into())
    }

    /// How to make a `ty`, or none after reporting why that cannot be done.
    pub(super) fn creation(
        &self,
        ty: Type<'a>,
        is_diamond: bool,
        outer: Option<&'a Expr<'a>>,
        has_body: bool,
        span: Span,
    ) -> Option<Creation<'a>> {
        let cx = self.cx;
        let problem = match ty {
            Type::Error => return None,
            Type::Class(ty) if let Some(refusal) = left_out_constructors(cx, ty.class, span) => {
                cx.report(refusal);
                return None;
            }
            Type::Class(ty) => match ty.class {
                class if class.is_enum() => format!("enum `{class}` cannot be instantiated"),
                class if class.is_abstract() && !has_body => {
                    format!("`{class}` is abstract, and cannot be instantiated")
                }
                class if class.is_final() && has_body => {
                    format!("cannot inherit from final `{class}`")
                }
                class if is_diamond && class.own_type_parameters().is_empty() => {
                    format!("cannot use `<>` with `{class}`, which is not generic")
                }
                _ if ty.has_wildcards() => {
                    format!("cannot instantiate `{ty}`, which has a wildcard")
                }
                class => {
                    let outer = outer.or_else(|| {
                        self.implicit_outer(class, self.place.class.and_enclosing(), span)
                    });
                    let ty = if is_diamond { self.diamond_type(class, outer) } else { ty };
                    return Some(Creation { is_diamond, outer, ..Creation::of(ty) });
                }
            },
            _ => format!("cannot instantiate the type variable `{ty}`"),
        };
        cx.error(span, problem);
        None
    }

    fn diamond_type(&self, class: &'a Class<'a>, outer: Option<&Expr<'a>>) -> ClassType<'a> {
        let seen = outer
            .zip(class.outer_instance)
            .and_then(|(outer, of)| self.cx.as_super(self.site(outer.ty), of));
        let arguments =
            [class.own_type_parameters(), seen.map_or(&[], |seen| seen.arguments)].concat();
        match arguments.len() == class.type_parameters.len() {
            true => ClassType { class, arguments: self.cx.slice(arguments) },
            false => class.this_type(),
        }
    }

    /// The instance among those of the classes `around` that a new instance of `class` is tied to.
    fn implicit_outer(
        &self,
        class: &'a Class<'a>,
        mut around: impl Iterator<Item = &'a Class<'a>>,
        span: Span,
    ) -> Option<&'a Expr<'a>> {
        let needed = class.outer_instance?;
        let holder = match class.nesting {
            Nesting::Member => around.find(|&each| self.cx.is_subclass(each, needed)),
            _ => Some(needed),
        };
        Some(self.cx.alloc(match holder {
            Some(holder) => self.instance_for(holder, &format!("class `{class}`"), span),
            None => self.error(
                span,
                format!("an enclosing instance of `{needed}` is required to make a `{class}`"),
            ),
        }))
    }

    /// Chooses the constructor. None after an error.
    pub(super) fn construct(
        &mut self,
        creation: Creation<'a>,
        arguments: Arguments<'a>,
    ) -> Option<&'a Invocation<'a>> {
        let (cx, class) = (self.cx, creation.ty.class);
        let owner = if class.is_interface() { cx.header(class).superclass?.class } else { class };
        let all = Overloads {
            methods: cx.members(owner).methods_named(CONSTRUCTOR).to_vec(),
            site: creation.ty.into(),
            is_diamond: creation.is_diamond,
            arguments,
        };
        let is_usable =
            |constructor: &Method<'a>| match constructor.flags.contains(Flags::PROTECTED) {
                true => creation.is_inheriting || owner.package == self.place.class.package,
                false => self.is_accessible(constructor.flags, owner, None),
            };
        let overloads = self.only_usable(all, is_usable)?;
        let candidate = self.choose_or_report(&overloads)?;
        self.invocation(Callee::Constructor(creation), &overloads, candidate)
    }

    pub(super) fn build_creation(
        &mut self,
        invocation: &Invocation<'a>,
        creation: Creation<'a>,
    ) -> Expr<'a> {
        let (cx, span) = (self.cx, invocation.span);
        let (arguments, signature) = self.build_arguments(invocation);
        let constructor = invocation.candidate.method;
        let construction = Construction {
            constructor,
            outer: creation.outer,
            arguments,
            thrown: signature.thrown,
        };
        let ty = cx.solve(invocation.result);
        match creation.body.zip(ty.as_class()) {
            Some(((body, place), supertype)) => self.at(place, |checker| {
                checker.anonymous_class(supertype, body, construction, signature, span)
            }),
            None => Expr {
                kind: ExprKind::New { construction: cx.alloc(construction), body: None },
                ty,
                span,
            },
        }
    }

    pub(super) fn enum_constant(&mut self, constant: &'a ast::EnumConstant<'a>) -> Expr<'a> {
        let (class, span) = (self.place.class, constant.name.span);
        let creation = Creation::of(class.raw_type()).with_body(constant.body, self.place);
        let arguments = self.arguments(&[], constant.arguments, span);
        let invocation = self.construct(creation, arguments);
        invocation.map_or(Expr::error(span), |invocation| {
            self.standalone(Pending::Invocation(invocation))
        })
    }

    /// `this(..)` or `super(..)`. None after an error.
    pub(super) fn constructor_call(
        &mut self,
        call: &ast::ConstructorCall<'a>,
        span: Span,
    ) -> Option<&'a Construction<'a>> {
        let (cx, here) = (self.cx, self.place.class);
        let arguments = self.arguments(call.type_arguments, call.arguments, span);
        let mut creation = Creation { is_inheriting: true, ..Creation::of(here.this_type()) };
        if call.is_super {
            creation.ty = cx.header(here).superclass.filter(|_| !cx.header(here).is_broken)?;
            let superclass = creation.ty.class;
            if here.is_enum() {
                // Lowering adds the name and the ordinal.
                let constructor = cx.members(superclass).methods_named(CONSTRUCTOR).first()?;
                return Some(cx.alloc(Construction {
                    constructor,
                    outer: None,
                    arguments: &[],
                    thrown: &[],
                }));
            }
            if superclass.is_final() {
                // Extending it has been refused already.
                return None;
            }
            creation.outer = match (call.outer, superclass.outer_instance) {
                (Some(outer), Some(needed)) => {
                    Some(cx.alloc(self.expr_as(outer, needed.raw_type().into())))
                }
                (Some(outer), None) => Some(cx.alloc(
                    self.error(outer.span, format!("`{superclass}` is not an inner class")),
                )),
                (None, _) => self.implicit_outer(superclass, here.and_enclosing().skip(1), span),
            };
        }
        let invocation = self.construct(creation, arguments)?;
        match self.standalone(Pending::Invocation(invocation)).kind {
            ExprKind::New { construction, .. } => Some(construction),
            _ => None,
        }
    }
}

//! The bodies of classes: initializers, methods and constructors, implicit ones included.

use demi_syntax::Span;
use demi_syntax::ast::{self, Ident};
use hashbrown::HashMap;

use super::jumps::Returns;
use super::{Checker, Phase, Place, declarations, overriding, shape};
use crate::model::tree::{Block, ClassDef, Expr, ExprKind, Initializer, MethodDef, Stmt, StmtKind};
use crate::model::{Class, Entry, Field, Local, Method};
use crate::resolve;

impl<'a> Checker<'_, 'a> {
    pub(super) fn class(&mut self, class: &'a Class<'a>) -> ClassDef<'a> {
        self.cx.position.set(class.name_span());
        let Some(source) = class.source else {
            unreachable!("only classes from source are checked")
        };
        declarations::check(self.cx, class, source.declaration);
        overriding::check(self.cx, class, source.declaration);
        self.at(Place::inside(self.cx, class), |checker| checker.class_body(source.declaration))
    }

    /// Goes through the members in source order, which is the order of anonymous classes' names.
    fn class_body(&mut self, declaration: &'a ast::Class<'a>) -> ClassDef<'a> {
        let (cx, class) = (self.cx, self.place.class);
        let members = cx.members(class);
        let declared: HashMap<Span, &Method> = (members.methods.iter())
            .filter_map(|&method| Some((method.declaration?.span, method)))
            .collect();
        let field_named =
            |name: Ident| members.field(name.text).filter(|field| field.span == name.span);

        let mut initializers = Vec::new();
        let mut methods = Vec::new();
        for constant in declaration.constants {
            let Some(field) = field_named(constant.name) else { continue };
            let value =
                self.initializing(true, field.span, |checker| checker.enum_constant(constant));
            initializers.push(Initializer::Field { field, value: cx.alloc(value) });
        }
        for member in declaration.body.members {
            match *member {
                ast::Member::Fields(variables) => {
                    for field in variables.iter().filter_map(|variable| field_named(variable.name))
                    {
                        let value =
                            field.initializer.map(|value| cx.alloc(self.field_value(field, value)));
                        initializers.extend(value.map(|value| Initializer::Field { field, value }));
                    }
                }
                ast::Member::Initializer { is_static, body } => {
                    let checked = self.initializing(is_static, body.span, |it| it.block(body));
                    self.follow_initializer(body);
                    initializers.push(Initializer::Block { is_static, body: checked });
                }
                ast::Member::Method(method) if method.body.is_some() => {
                    methods.extend(declared.get(&method.span).map(|method| self.method(method)));
                }
                ast::Member::Method(_) | ast::Member::Class(_) => {}
            }
        }
        let implicit = members
            .methods
            .iter()
            .filter(|each| each.is_constructor() && each.declaration.is_none());
        methods.extend(implicit.map(|constructor| self.method(constructor)));
        let classes = cx
            .slice(resolve::member_classes(cx, class).into_iter().map(|member| self.class(member)));
        ClassDef {
            class,
            initializers: cx.slice(initializers),
            methods: cx.slice(methods),
            classes,
        }
    }

    pub(super) fn field_value(
        &mut self,
        field: &'a Field<'a>,
        value: &'a ast::Expr<'a>,
    ) -> Expr<'a> {
        self.initializing(field.is_static(), field.span, |checker| checker.expr_as(value, field.ty))
    }

    fn initializing<T>(
        &mut self,
        is_static: bool,
        at: Span,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let place =
            Place { phase: Phase::Initializer { is_static, start: at.start }, ..self.place };
        self.at(place, |checker| {
            if is_static {
                checker.enter(Entry::Static);
            }
            checker.in_frame(Returns::Forbidden("an initializer"), check).0
        })
    }

    fn method(&mut self, method: &'a Method<'a>) -> MethodDef<'a> {
        let is_compact = method.declaration.is_some_and(|declaration| declaration.is_compact);
        let returns = match is_compact {
            true => Returns::Forbidden("a compact constructor"),
            false => Returns::To(method.signature.result),
        };
        let phase = if method.is_constructor() { Phase::Constructor } else { Phase::Method };
        self.at(Place { phase, ..self.place }, |checker| {
            if method.is_static() {
                checker.enter(Entry::Static);
            }
            checker.enter(Entry::TypeParameters(method.signature.type_parameters));
            let parameters = checker.parameters(method);
            let written = method.declaration.and_then(|declaration| declaration.body);
            let (body, _) = checker.in_frame(returns, |checker| match written {
                Some(body) if !method.is_constructor() => checker.block(body),
                _ => checker.constructor_body(method, parameters, written),
            });
            if let Some(written) = written {
                checker.follow_function(written, method.signature.result, written.span.last());
            }
            MethodDef { method, parameters, body }
        })
    }

    fn parameters(&mut self, method: &'a Method<'a>) -> &'a [&'a Local<'a>] {
        let written = match method.declaration.filter(|declaration| !declaration.is_compact) {
            Some(declaration) => declaration.parameters,
            None => method.owner.source.map_or(&[][..], |source| source.declaration.components),
        };
        self.declare_parameters(written, method.signature.parameters)
    }

    fn constructor_body(
        &mut self,
        constructor: &'a Method<'a>,
        parameters: &[&'a Local<'a>],
        written: Option<&'a ast::Block<'a>>,
    ) -> Block<'a> {
        let span = written.map_or(constructor.span, |body| body.span);
        let mut rest = written.map_or(&[][..], |body| body.statements);
        let mut statements = Vec::new();
        match shape::constructor_call(rest) {
            Some((index, call)) => {
                if call.is_super && constructor.owner.is_enum() {
                    self.cx.error(
                        rest[index].span,
                        "a constructor of an enum cannot call `super(..)`",
                    );
                }
                statements = self.prologue(&rest[..index], call, rest[index].span);
                rest = &rest[index + 1..];
            }
            None if self.cx.header(constructor.owner).superclass.is_some() => {
                let call = ast::ConstructorCall {
                    is_super: true,
                    outer: None,
                    type_arguments: &[],
                    arguments: &[],
                };
                statements = self.prologue(&[], &call, declarations::start_of(span));
            }
            None => {}
        }
        statements.extend(self.statements(rest));
        if constructor.owner.is_record()
            && constructor.declaration.is_none_or(|each| each.is_compact)
        {
            statements.extend(
                parameters.iter().filter_map(|local| self.store_component(local, span.last())),
            );
        }
        Block { statements: self.cx.slice(statements), span }
    }

    /// The statements before a `this(..)` or `super(..)`, and that call. What they declare stays
    /// in scope afterwards, when there is an instance too.
    fn prologue(
        &mut self,
        before: &'a [ast::Stmt<'a>],
        call: &ast::ConstructorCall<'a>,
        span: Span,
    ) -> Vec<Stmt<'a>> {
        let outer = self.place.scope;
        self.enter(Entry::Prologue);
        let returns = Returns::Forbidden("the code before `this(..)` or `super(..)`");
        let (mut statements, _) =
            self.in_frame(returns, |checker| checker.statements(before).to_vec());
        let call = self.constructor_call(call, span).map(StmtKind::ConstructorCall);
        statements.extend(call.map(|kind| Stmt { kind, span }));
        let declared =
            self.place.scope.entries().take_while(|entry| !matches!(entry, Entry::Prologue));
        let declared: Vec<_> = declared.collect();
        self.place.scope =
            declared.into_iter().rfold(outer, |scope, entry| scope.with(self.cx, entry));
        statements
    }

    /// `this.x = x;`
    fn store_component(&self, parameter: &'a Local<'a>, span: Span) -> Option<Stmt<'a>> {
        let (cx, class) = (self.cx, self.place.class);
        let field = cx.members(class).field(parameter.name)?;
        let receiver = Some(cx.alloc(Expr::this(class, span)));
        let target =
            cx.alloc(Expr { kind: ExprKind::Field { receiver, field }, ty: field.ty, span });
        let kind = ExprKind::Assign { target, value: cx.alloc(Expr::of_local(parameter, span)) };
        Some(Stmt { kind: StmtKind::Expr(cx.alloc(Expr { kind, ty: field.ty, span })), span })
    }
}

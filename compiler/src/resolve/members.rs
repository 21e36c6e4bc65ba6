//! Makes the symbols of a class's fields and methods, those that Java implies included.

use std::cell::Cell;

use demi_syntax::Diagnostic;
use demi_syntax::ast::{self, ClassKind, Ident, Member, Modifiers};

use super::enter::written_flags;
use super::header::set_bounds;
use super::{resolve_type, stored};
use crate::model::{
    CONSTRUCTOR, Class, Context, Entry, Field, FieldValue, Flags, Members, Method, Nesting, Scope,
    Signature, Type,
};

/// How many methods of one name a class may declare. Each call and override is tried against all.
const MAX_OVERLOADS: usize = 1000;

const ACCESS: Flags = Flags::PUBLIC.union(Flags::PROTECTED).union(Flags::PRIVATE);
const CONSTANT: Flags = Flags::PUBLIC.union(Flags::STATIC).union(Flags::FINAL);

/// Sets `class.members`, after completing the header.
pub fn complete_members<'a>(cx: &Context<'a>, class: &'a Class<'a>) -> &'a Members<'a> {
    cx.header(class);
    let members = match class.source {
        Some(source) => {
            let scope = source.scope.with(cx, Entry::Class(class));
            let (fields, methods, components) = <_>::default();
            Collector { cx, class, scope, fields, methods, components }.collect(source.declaration)
        }
        None => stored::members(cx, class).unwrap_or_else(|| Members::new(cx, &[], &[])),
    };
    let members = cx.alloc(members);
    class.members.set(Some(members));
    members
}

struct Collector<'c, 'a> {
    cx: &'c Context<'a>,
    class: &'a Class<'a>,
    scope: Scope<'a>,
    fields: Vec<&'a Field<'a>>,
    methods: Vec<&'a Method<'a>>,
    /// The types of a record's components.
    components: &'a [Type<'a>],
}

impl<'a> Collector<'_, 'a> {
    fn collect(mut self, declaration: &'a ast::Class<'a>) -> Members<'a> {
        self.components = self.parameter_types(self.scope, declaration.components);
        for (component, &ty) in declaration.components.iter().zip(self.components) {
            self.add_field(component.name, Flags::PRIVATE | Flags::FINAL, ty, None);
        }
        for constant in declaration.constants {
            self.add_field(constant.name, CONSTANT | Flags::ENUM, self.own_type(), None);
        }
        if declaration.kind == ClassKind::Enum {
            let (cx, flags) = (self.cx, Flags::PUBLIC | Flags::STATIC);
            self.imply("values", flags, &[], cx.array_of(self.own_type()));
            self.imply("valueOf", flags, cx.slice([cx.string()]), self.own_type());
        }
        for member in declaration.body.members {
            match *member {
                Member::Fields(variables) => variables.iter().for_each(|each| self.field(each)),
                Member::Method(method) => self.method(method, declaration),
                Member::Initializer { .. } | Member::Class(_) => {}
            }
        }
        match declaration.kind {
            ClassKind::Record => self.imply_record_methods(declaration),
            ClassKind::Class | ClassKind::Enum => self.imply_default_constructor(),
            ClassKind::Interface => {}
        }
        let members = Members::new(self.cx, &self.fields, &self.methods);
        let excess = |method: &&Method| members.methods_named(method.name).get(MAX_OVERLOADS);
        if let Some(method) = self.methods.iter().find_map(excess) {
            let message = format!("a class may have at most {MAX_OVERLOADS} overloads of one name");
            self.cx.give_up(Diagnostic::new(method.span, message));
        }
        members
    }

    fn field(&mut self, variable: &ast::Variable<'a>) {
        let implied = if self.class.is_interface() { CONSTANT } else { Flags::empty() };
        let flags = written_flags(variable.modifiers) | implied;
        let ty = resolve_type(self.cx, self.scope_of(flags), variable.ty);
        self.add_field(variable.name, flags, ty, variable.initializer);
    }

    fn add_field(
        &mut self,
        Ident { text: name, span }: Ident<'a>,
        flags: Flags,
        ty: Type<'a>,
        initializer: Option<&'a ast::Expr<'a>>,
    ) {
        let (owner, value) = (self.class, Cell::new(FieldValue::NotYetKnown));
        self.fields.push(self.cx.alloc(Field { name, owner, flags, ty, span, initializer, value }));
    }

    fn method(&mut self, method: &'a ast::Method<'a>, class: &ast::Class<'a>) {
        let cx = self.cx;
        let written = if method.is_compact { class.components } else { method.parameters };
        let flags = self.method_flags(method) | varargs_flag(written);
        let type_parameters =
            cx.slice(method.type_parameters.iter().map(|each| cx.type_parameter(each.name.text)));
        let scope = self.scope_of(flags).with(cx, Entry::TypeParameters(type_parameters));
        set_bounds(cx, scope, method.type_parameters, type_parameters);
        let is_constructor = self.is_meant_as_constructor(method);
        let unwritten = if is_constructor { Type::Void } else { Type::Error };
        let signature = Signature {
            type_parameters,
            parameters: match method.is_compact {
                true => self.components,
                false => self.parameter_types(scope, written),
            },
            result: method.result.map_or(unwritten, |ty| resolve_type(cx, scope, ty)),
            thrown: cx.slice(method.throws.iter().map(|ty| resolve_type(cx, scope, ty))),
        };
        self.methods.push(cx.alloc(Method {
            name: if is_constructor { CONSTRUCTOR } else { method.name.text },
            owner: self.class,
            flags,
            signature,
            span: method.name.span,
            declaration: Some(method),
        }));
    }

    /// With no return type and a name unlike its class's, it is a method that lacks the type.
    fn is_meant_as_constructor(&self, method: &ast::Method) -> bool {
        let (name, class) = (method.name.text, self.class.name);
        method.result.is_none()
            && (method.is_compact || name == class || super::closest(name, [class]).is_some())
    }

    fn method_flags(&self, method: &ast::Method) -> Flags {
        let mut flags = written_flags(method.modifiers);
        if self.class.is_interface() {
            let with_body = Modifiers::DEFAULT | Modifiers::STATIC | Modifiers::PRIVATE;
            flags.set(Flags::PUBLIC, !flags.contains(Flags::PRIVATE));
            flags.set(Flags::ABSTRACT, !method.modifiers.intersects(with_body));
        } else if self.class.is_enum() && method.result.is_none() {
            flags |= Flags::PRIVATE;
        }
        flags
    }

    fn imply_default_constructor(&mut self) {
        let has_constructor = self.methods.iter().any(|method| method.is_constructor());
        if !has_constructor && self.class.nesting != Nesting::Anonymous {
            let access =
                if self.class.is_enum() { Flags::PRIVATE } else { self.class.flags & ACCESS };
            self.imply(CONSTRUCTOR, access, &[], Type::Void);
        }
    }

    fn imply_record_methods(&mut self, declaration: &ast::Class<'a>) {
        let (cx, components) = (self.cx, self.components);
        let access = self.class.flags & ACCESS | varargs_flag(declaration.components);
        let mut implied = vec![
            (CONSTRUCTOR, access, components, Type::Void),
            ("toString", Flags::PUBLIC | Flags::FINAL, &[], cx.string()),
            ("hashCode", Flags::PUBLIC | Flags::FINAL, &[], Type::INT),
            ("equals", Flags::PUBLIC | Flags::FINAL, cx.slice([cx.object()]), Type::BOOLEAN),
        ];
        let accessors = declaration.components.iter().zip(components);
        implied.extend(accessors.map(|(each, &ty)| (each.name.text, Flags::PUBLIC, &[][..], ty)));
        let erased = |types: &[Type<'a>]| Vec::from_iter(types.iter().map(|&ty| cx.erasure(ty)));
        for (name, flags, parameters, result) in implied {
            let mut namesakes = self.methods.iter().filter(|method| method.name == name);
            if !namesakes.any(|method| erased(method.signature.parameters) == erased(parameters)) {
                self.imply(name, flags, parameters, result);
            }
        }
    }

    fn imply(&mut self, name: &'a str, flags: Flags, parameters: &'a [Type<'a>], result: Type<'a>) {
        let signature = Signature { type_parameters: &[], parameters, result, thrown: &[] };
        let (owner, span) = (self.class, self.class.name_span());
        let method = Method { name, owner, flags, signature, span, declaration: None };
        self.methods.push(self.cx.alloc(method));
    }

    fn parameter_types(&self, scope: Scope<'a>, written: &[ast::Parameter<'a>]) -> &'a [Type<'a>] {
        self.cx.slice(written.iter().map(|parameter| resolve_type(self.cx, scope, parameter.ty)))
    }

    fn scope_of(&self, member: Flags) -> Scope<'a> {
        match member.contains(Flags::STATIC) {
            true => self.scope.with(self.cx, Entry::Static),
            false => self.scope,
        }
    }

    fn own_type(&self) -> Type<'a> {
        self.class.this_type().into()
    }
}

fn varargs_flag(parameters: &[ast::Parameter]) -> Flags {
    let is_varargs = parameters.last().is_some_and(|last| last.is_varargs);
    if is_varargs { Flags::VARARGS } else { Flags::empty() }
}

//! Builds classes, methods and variables.

use super::{Builder, Dims};
use crate::Span;
use crate::ast::*;

pub type ClassHeader<'a> = (Ident<'a>, &'a [TypeParameter<'a>]);

/// A method that still lacks its modifiers and its body.
pub type Signature<'a> = Method<'a>;

/// One of the variables of `int a, b[] = {};`.
#[derive(Clone, Copy)]
pub struct Declarator<'a> {
    pub name: Ident<'a>,
    pub dims: Dims,
    pub initializer: Option<&'a Expr<'a>>,
}

impl<'a> Builder<'a> {
    pub fn modifiers(&self, written: &[(Modifiers, Span)]) -> Modifiers {
        written.iter().fold(Modifiers::empty(), |earlier, &(modifier, span)| {
            if earlier.contains(modifier) {
                self.error(span, "repeated modifier");
            }
            earlier | modifier
        })
    }

    pub fn class(
        &self,
        kind: ClassKind,
        (name, type_parameters): ClassHeader<'a>,
        interfaces: &'a [Type<'a>],
        &body: &'a ClassBody<'a>,
    ) -> Class<'a> {
        if matches!(name.text, "var" | "yield" | "record" | "sealed" | "permits" | "_") {
            self.error(name.span, format!("`{}` is not allowed as a class name", name.text));
        }
        Class { kind, type_parameters, interfaces, ..Class::new(name, body) }
    }

    pub fn class_body(&self, members: &'a [Member<'a>], span: Span) -> &'a ClassBody<'a> {
        self.measure_depth(span);
        self.alloc(ClassBody { members, span })
    }

    /// Checks the word in the place of `permits`, which is not a keyword.
    pub fn permits(&self, word: Ident<'a>) {
        if word.text != "permits" {
            self.error(word.span, "expected `extends`, `implements` or `{`");
        }
    }

    pub fn initializer(&self, modifiers: Modifiers, body: &'a Block<'a>) -> Member<'a> {
        if !Modifiers::STATIC.contains(modifiers) {
            self.error(body.span, "an initializer takes no modifier but `static`");
        }
        Member::Initializer { is_static: !modifiers.is_empty(), body }
    }

    /// `parameters` is `None` for a record's compact constructor.
    pub fn signature(
        &self,
        type_parameters: Option<&'a [TypeParameter<'a>]>,
        result: Option<&'a Type<'a>>,
        name: Ident<'a>,
        parameters: Option<&'a [Parameter<'a>]>,
        dims: Dims,
        throws: &'a [Type<'a>],
    ) -> &'a Signature<'a> {
        self.require_name(name);
        if dims.is_some() && result.is_none_or(|result| matches!(result.kind, TypeKind::Void)) {
            self.error(name.span, "there is no result to make an array of");
        }
        self.alloc(Method {
            modifiers: Modifiers::empty(),
            type_parameters: type_parameters.unwrap_or(&[]),
            result: result.map(|result| self.array_type(result, dims)),
            name,
            parameters: parameters.unwrap_or(&[]),
            is_compact: parameters.is_none(),
            throws,
            body: None,
            span: name.span,
        })
    }

    pub fn method(
        &self,
        modifiers: Modifiers,
        signature: &'a Signature<'a>,
        body: Option<&'a Block<'a>>,
        span: Span,
    ) -> &'a Method<'a> {
        self.alloc(Method { modifiers, body, span, ..*signature })
    }

    pub fn parameters(&self, parameters: Vec<Parameter<'a>>) -> &'a [Parameter<'a>] {
        parameters.iter().for_each(|parameter| self.require_name(parameter.name));
        self.with_varargs_last(&parameters)
    }

    pub fn lambda_parameters(&self, parameters: Vec<Parameter<'a>>) -> &'a [Parameter<'a>] {
        let parameters = Vec::from_iter(parameters.into_iter().map(|each| self.inferring(each)));
        let is_inferred = |parameter: &Parameter| matches!(parameter.ty.kind, TypeKind::Inferred);
        let first = is_inferred(&parameters[0]);
        if let Some(odd) = parameters.iter().find(|parameter| is_inferred(parameter) != first) {
            self.error(odd.ty.span, "a lambda cannot mix `var` and explicit types");
        }
        self.with_varargs_last(&parameters)
    }

    pub fn untyped_parameters(&self, names: &[Ident<'a>]) -> &'a [Parameter<'a>] {
        self.arena.alloc_slice_fill_iter(names.iter().map(|&name| {
            let ty = self.alloc(Type { kind: TypeKind::Inferred, span: name.span });
            Parameter { is_final: false, ty, is_varargs: false, name }
        }))
    }

    fn with_varargs_last(&self, parameters: &[Parameter<'a>]) -> &'a [Parameter<'a>] {
        if let Some(early) = parameters.iter().rev().skip(1).find(|each| each.is_varargs) {
            self.error(early.name.span, "a varargs parameter must be the last parameter");
        }
        self.slice(parameters)
    }

    pub fn parameter(
        &self,
        modifiers: Modifiers,
        ty: &'a Type<'a>,
        dots: Option<Span>,
        name: Ident<'a>,
        dims: Dims,
    ) -> Parameter<'a> {
        self.allow_only_final(modifiers, name);
        if dots.is_some() && dims.is_some() {
            self.error(name.span, "the brackets of a varargs parameter must come before `...`");
        }
        let ty = self.array_type(self.array_type(ty, dims), dots.map(|dots| (1, dots.end)));
        Parameter { is_final: !modifiers.is_empty(), ty, is_varargs: dots.is_some(), name }
    }

    /// Gives `var` its meaning as the type of a parameter.
    pub fn inferring(&self, parameter: Parameter<'a>) -> Parameter<'a> {
        Parameter { ty: self.inferred(parameter.ty).unwrap_or(parameter.ty), ..parameter }
    }

    fn inferred(&self, ty: &'a Type<'a>) -> Option<&'a Type<'a>> {
        let is_var = matches!(ty.kind, TypeKind::Named { qualifier: None, name, arguments }
            if name.text == "var" && matches!(arguments, TypeArguments::None));
        is_var.then(|| self.alloc(Type { kind: TypeKind::Inferred, span: ty.span }))
    }

    pub fn fields(
        &self,
        modifiers: Modifiers,
        ty: &'a Type<'a>,
        declarators: Vec<Declarator<'a>>,
    ) -> Member<'a> {
        declarators.iter().for_each(|declarator| self.require_name(declarator.name));
        Member::Fields(self.variables(modifiers, ty, &declarators))
    }

    pub fn locals(
        &self,
        modifiers: Modifiers,
        ty: &'a Type<'a>,
        declarators: Vec<Declarator<'a>>,
    ) -> &'a [Variable<'a>] {
        self.allow_only_final(modifiers, declarators[0].name);
        let Some(inferred) = self.inferred(ty) else {
            return self.variables(modifiers, ty, &declarators);
        };
        let complaint = match declarators[..] {
            [_, second, ..] => Some((second.name, "in a compound declaration")),
            [Declarator { name, dims: Some(_), .. }] => Some((name, "as the element of an array")),
            [Declarator { name, initializer: None, .. }] => Some((name, "without an initializer")),
            _ => None,
        };
        if let Some((name, place)) = complaint {
            self.error(name.span, format!("`var` is not allowed {place}"));
        }
        self.variables(modifiers, inferred, &declarators)
    }

    fn variables(
        &self,
        modifiers: Modifiers,
        ty: &'a Type<'a>,
        declarators: &[Declarator<'a>],
    ) -> &'a [Variable<'a>] {
        let variable = |&Declarator { name, dims, initializer }: &Declarator<'a>| Variable {
            modifiers,
            ty: self.array_type(ty, dims),
            name,
            initializer,
        };
        self.arena.alloc_slice_fill_iter(declarators.iter().map(variable))
    }

    fn allow_only_final(&self, modifiers: Modifiers, variable: Ident<'a>) {
        if let Some(modifier) = (modifiers - Modifiers::FINAL).keywords().next() {
            self.error(variable.span, format!("modifier `{modifier}` is not allowed here"));
        }
    }

    pub(super) fn require_name(&self, name: Ident<'a>) {
        if name.text == "_" {
            self.error(name.span, "`_` only declares a local variable that is never used");
        }
    }
}

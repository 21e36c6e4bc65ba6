//! The rules for declaring a class and its members: modifiers, duplicates and bodies.

use demi_syntax::ast::{self, ClassKind, Ident, Modifiers};
use demi_syntax::{Diagnostic, Span};
use hashbrown::HashSet;

use super::missing::left_out_constructors;
use crate::model::{Class, Context, Flags, Method, Nesting};

const ACCESS: Modifiers = Modifiers::PUBLIC.union(Modifiers::PROTECTED).union(Modifiers::PRIVATE);

/// Each modifier of a row excludes those beside it.
const EXCLUSIVE: [(Modifiers, Modifiers); 6] = [
    (Modifiers::PUBLIC, Modifiers::PROTECTED.union(Modifiers::PRIVATE)),
    (Modifiers::PROTECTED, Modifiers::PRIVATE),
    (Modifiers::FINAL, Modifiers::ABSTRACT.union(Modifiers::VOLATILE)),
    (Modifiers::DEFAULT, Modifiers::ABSTRACT.union(Modifiers::STATIC).union(Modifiers::PRIVATE)),
    (Modifiers::NATIVE, Modifiers::ABSTRACT.union(Modifiers::STRICTFP)),
    (Modifiers::SYNCHRONIZED, Modifiers::ABSTRACT),
];

/// Checks all of a class but its code, its member classes and what it overrides.
pub fn check<'a>(cx: &Context<'a>, class: &'a Class<'a>, declaration: &ast::Class<'a>) {
    let rules = Rules { cx, class, declaration };
    if class.nesting != Nesting::Anonymous {
        rules.class_modifiers();
        rules.supertypes();
    }
    rules.distinct("type parameter", declaration.type_parameters.iter().map(|each| each.name));
    rules.fields_and_initializers();
    rules.methods();
    if class.is_record() {
        rules.record();
    }
}

/// The first byte of `declaration`: its first annotation, or its opening brace.
pub fn start_of(declaration: Span) -> Span {
    Span::new(declaration.start, declaration.start + 1)
}

/// A rank that grows with the code that may use a member.
pub fn openness(flags: Flags) -> usize {
    let ranks = [(Flags::PRIVATE, 0), (Flags::PROTECTED, 2), (Flags::PUBLIC, 3)];
    ranks.into_iter().find(|&(flag, _)| flags.contains(flag)).map_or(1, |(_, rank)| rank)
}

pub(super) struct Rules<'c, 'a> {
    pub cx: &'c Context<'a>,
    pub class: &'a Class<'a>,
    pub declaration: &'c ast::Class<'a>,
}

impl<'a> Rules<'_, 'a> {
    fn class_modifiers(&self) {
        let Self { cx, class, declaration } = *self;
        let by_place = match (class.nesting, class.enclosing) {
            (Nesting::Member, Some(outer)) if outer.is_interface() => {
                Modifiers::PUBLIC | Modifiers::STATIC
            }
            (Nesting::Member, _) => ACCESS | Modifiers::STATIC,
            (Nesting::TopLevel, _) => Modifiers::PUBLIC,
            _ => Modifiers::empty(),
        };
        let by_kind = match declaration.kind {
            ClassKind::Class => Modifiers::ABSTRACT | Modifiers::FINAL,
            ClassKind::Interface => Modifiers::ABSTRACT,
            ClassKind::Enum => Modifiers::empty(),
            ClassKind::Record => Modifiers::FINAL,
        };
        let allowed = by_place | by_kind | Modifiers::STRICTFP | Modifiers::FUNCTIONAL_INTERFACE;
        self.modifiers(declaration.modifiers, allowed, declaration.name.span);
        if declaration.modifiers.contains(Modifiers::FUNCTIONAL_INTERFACE)
            && cx.functional_methods(class).is_none()
            && !cx.is_broken(class)
        {
            let message = format!(
                "`{class}` is not a functional interface, which has exactly one abstract method"
            );
            cx.error(start_of(declaration.span), message);
        }
    }

    /// Whether the `written` modifiers are sound.
    fn modifiers(&self, written: Modifiers, allowed: Modifiers, span: Span) -> bool {
        let clash = EXCLUSIVE
            .iter()
            .find(|(one, others)| written.contains(*one) && written.intersects(*others));
        let message = match clash {
            _ if !allowed.contains(written) => {
                format!("modifier `{}` is not allowed here", keyword(written - allowed))
            }
            Some(&(one, others)) => {
                format!(
                    "illegal combination of modifiers: `{}` and `{}`",
                    keyword(one),
                    keyword(written & others)
                )
            }
            None => return true,
        };
        self.cx.error(span, message);
        false
    }

    fn supertypes(&self) {
        let Self { cx, class, declaration } = *self;
        let Some((superclass, written)) = cx.header(class).superclass.zip(declaration.superclass)
        else {
            return;
        };
        let parent = superclass.class;
        if let Some(refusal) = left_out_constructors(cx, parent, written.span) {
            cx.report(refusal);
        } else if parent.is_final() || parent.is_enum() {
            cx.error(written.span, format!("cannot inherit from final `{parent}`"));
        } else if matches!(parent.binary_name, "java.lang.Enum" | "java.lang.Record") {
            cx.error(declaration.name.span, format!("a class cannot extend `{parent}` directly"));
        } else if !class.type_parameters.is_empty()
            && cx.is_subtype(superclass.into(), cx.throwable())
        {
            cx.error(written.span, "a generic class cannot extend `Throwable`");
        }
    }

    fn distinct(&self, kind: &str, names: impl Iterator<Item = Ident<'a>>) {
        let mut seen = HashSet::new();
        for name in names.filter(|name| !seen.insert(name.text)) {
            self.cx.error(
                name.span,
                format!("{kind} `{}` is already defined in `{}`", name.text, self.class),
            );
        }
    }

    fn fields_and_initializers(&self) {
        let Self { cx, class, declaration } = *self;
        let mut names: Vec<_> =
            declaration.constants.iter().map(|constant| constant.name).collect();
        names.extend(declaration.components.iter().map(|component| component.name));
        for member in declaration.body.members {
            match *member {
                ast::Member::Fields(fields) => {
                    names.extend(fields.iter().map(|field| field.name));
                    fields.iter().for_each(|field| self.field(field));
                }
                ast::Member::Initializer { body, .. } if class.is_interface() => {
                    cx.error(body.span, "an interface cannot have an initializer");
                }
                ast::Member::Initializer { is_static: false, body } if class.is_record() => {
                    cx.error(body.span, "a record cannot have an instance initializer");
                }
                _ => {}
            }
        }
        self.distinct("field", names.into_iter());
    }

    fn field(&self, field: &ast::Variable<'a>) {
        let (class, span) = (self.class, field.name.span);
        let more = if class.is_interface() {
            Modifiers::PUBLIC
        } else {
            ACCESS | Modifiers::TRANSIENT | Modifiers::VOLATILE
        };
        self.modifiers(field.modifiers, Modifiers::STATIC | Modifiers::FINAL | more, span);
        if class.is_interface() && field.initializer.is_none() {
            self.cx.error(
                span,
                format!("`{}` needs a value, as every field of an interface does", field.name.text),
            );
        } else if class.is_record() && !field.modifiers.contains(Modifiers::STATIC) {
            self.cx
                .error(span, "a field of a record must be static, or else one of its components");
        }
    }

    fn methods(&self) {
        let cx = self.cx;
        let methods = cx.members(self.class).methods;
        let mut seen = HashSet::new();
        // The implicit ones go first, so that a written one gets the blame.
        let implicit = methods.iter().filter(|method| method.declaration.is_none());
        for method in implicit.chain(methods.iter().filter(|method| method.declaration.is_some())) {
            let erased = cx.erased_signature(method.signature).parameters;
            if !seen.insert((method.name, erased)) && !erased.iter().any(|ty| ty.has_error()) {
                let why = if erased == method.signature.parameters {
                    ""
                } else {
                    ", once type arguments are erased"
                };
                cx.error(
                    method.span,
                    format!("`{method}` is already defined in `{}`{why}", self.class),
                );
            }
            if let Some(written) = method.declaration {
                self.method(method, written);
            }
        }
    }

    fn method(&self, method: &'a Method<'a>, written: &ast::Method<'a>) {
        let cx = self.cx;
        self.distinct("type parameter", written.type_parameters.iter().map(|each| each.name));
        if written.body.is_none() {
            self.distinct("parameter", written.parameters.iter().map(|each| each.name));
        }
        for (&ty, written) in method.signature.thrown.iter().zip(written.throws) {
            if !cx.is_subtype(ty, cx.throwable()) {
                cx.error(
                    written.span,
                    format!("incompatible types: `{ty}` cannot be converted to `Throwable`"),
                );
            }
        }
        if !self.modifiers(
            written.modifiers,
            self.allowed_on(method, written.modifiers),
            method.span,
        ) {
            return;
        }
        let is_native = written.modifiers.contains(Modifiers::NATIVE);
        let is_core_library = || cx.library_class("java.lang.Object").source.is_some();
        let problem = match written.body {
            _ if written.result.is_none() && written.name.text != self.class.name => {
                format!("method `{}` needs a return type", written.name.text)
            }
            _ if written.is_compact && !self.class.is_record() => {
                "only a record has a compact constructor".into()
            }
            _ if self.class.is_enum()
                && method.name == "finalize"
                && written.parameters.is_empty() =>
            {
                "an enum cannot have a `finalize` method".into()
            }
            _ if is_native && !is_core_library() => {
                return cx.report(Diagnostic::left_out(method.span, "a `native` method (JNI)"));
            }
            Some(_) if method.is_abstract() && self.class.is_interface() => {
                "in an interface, a body needs `default`, `static` or `private`".into()
            }
            Some(_) if method.is_abstract() || is_native => {
                "an abstract or native method cannot have a body".into()
            }
            None if !method.is_abstract() && !is_native => {
                format!("`{method}` needs a body, or must be abstract")
            }
            _ => return,
        };
        cx.error(method.span, problem);
    }

    fn allowed_on(&self, method: &Method<'a>, written: Modifiers) -> Modifiers {
        let common =
            Modifiers::ABSTRACT | Modifiers::STATIC | Modifiers::STRICTFP | Modifiers::OVERRIDE;
        let allowed = match (method.is_constructor(), self.class.is_interface()) {
            (true, _) if self.class.is_enum() => return Modifiers::PRIVATE,
            (true, _) => return ACCESS,
            (false, true) => common | Modifiers::PUBLIC | Modifiers::PRIVATE | Modifiers::DEFAULT,
            (false, false) => {
                common | ACCESS | Modifiers::FINAL | Modifiers::NATIVE | Modifiers::SYNCHRONIZED
            }
        };
        if written.contains(Modifiers::ABSTRACT) {
            allowed - Modifiers::STATIC - Modifiers::PRIVATE
        } else {
            allowed
        }
    }
}

/// The first of `modifiers`, as it is written.
fn keyword(modifiers: Modifiers) -> String {
    modifiers.keywords().next().unwrap_or_default()
}

//! The errors for a name that means nothing and for a member that is out of reach. Each says what
//! was probably meant, or that Demi leaves it out.

use demi_syntax::ast::Ident;
use demi_syntax::{Diagnostic, Span};

use super::calls::Receiver;
use super::{Checker, advice};
use crate::model::tree::Expr;
use crate::model::{CONSTRUCTOR, Class, Context, Entry, Flags, Members, Type};
use crate::{jdk, resolve};

impl<'a> Checker<'_, 'a> {
    pub(super) fn missing_variable(&self, name: Ident<'a>) -> Expr<'a> {
        self.missing_name(name, "variable")
    }

    /// For a dotted name that is neither a variable nor a class.
    pub(super) fn missing_qualifier(&self, path: &[Ident<'a>]) -> Expr<'a> {
        let is_like_variable = resolve::closest(path[0].text, self.variable_names()).is_some();
        match resolve::explain_missing_class(self.cx, self.place.scope, path) {
            Some(diagnostic) if !is_like_variable => self.cx.report(diagnostic),
            _ => return self.missing_name(path[0], "variable or class"),
        }
        Expr::error(path[0].span)
    }

    fn missing_name(&self, name: Ident<'a>, kind: &str) -> Expr<'a> {
        let mut around = self.place.class.and_enclosing();
        let hidden = around.find_map(|class| self.fields_named(class, name.text).pop());
        match hidden {
            Some(field) => {
                return self.inaccessible(name.span, field.name, field.flags, field.owner);
            }
            None if self.is_scope_doubtful() => {}
            None => self.report_unknown(
                name,
                format!("cannot find {kind} `{}`", name.text),
                self.variable_names(),
            ),
        }
        Expr::error(name.span)
    }

    fn is_scope_doubtful(&self) -> bool {
        self.place.class.and_enclosing().any(|class| self.cx.is_broken(class))
    }

    fn variable_names(&self) -> Vec<&'a str> {
        let names = |entry| match entry {
            Entry::Locals(locals) => locals.variables.keys(),
            Entry::Class(class) => self.member_names(class.this_type().into(), field_names),
            _ => Vec::new(),
        };
        self.place.scope.entries().flat_map(names).collect()
    }

    fn member_names(
        &self,
        site: Type<'a>,
        names: fn(&Members<'a>) -> Vec<&'a str>,
    ) -> Vec<&'a str> {
        self.classes_of(site).into_iter().flat_map(|class| names(self.cx.members(class))).collect()
    }

    /// The classes that `site` gets its members from.
    fn classes_of(&self, site: Type<'a>) -> Vec<&'a Class<'a>> {
        let bounds = self.cx.class_bounds(site);
        bounds
            .iter()
            .flat_map(|bound| self.cx.ancestors(bound.class))
            .map(|ancestor| ancestor.class)
            .collect()
    }

    pub(super) fn missing_field(&self, receiver: Receiver<'a>, name: Ident<'a>) -> Expr<'a> {
        let site = receiver.ty();
        if !self.explains_missing_member(site, name) {
            let message = format!(
                "cannot find field `{}` in `{}`",
                name.text,
                self.cx.without_captures(site)
            );
            let instead = match name.text {
                "size" if site.element().is_some() => Some("length".into()),
                "length" if !self.methods_named(site, "size").is_empty() => Some("size()".into()),
                text => (!self.methods_named(site, text).is_empty()).then(|| format!("{text}()")),
            };
            let mut names = self.member_names(site, field_names);
            names.extend(site.element().map(|_| "length"));
            self.suggest(
                name.span,
                message,
                instead.as_deref().or_else(|| resolve::closest(name.text, names)),
            );
        }
        Expr::error(name.span)
    }

    pub(super) fn missing_method(&self, receiver: Option<Receiver<'a>>, name: Ident<'a>) {
        let Some(site) = receiver.map(Receiver::ty) else {
            return self.missing_unqualified_method(name);
        };
        if self.explains_missing_member(site, name) {
            return;
        }
        let message =
            format!("cannot find method `{}` in `{}`", name.text, self.cx.without_captures(site));
        let names = self.member_names(site, method_names);
        let instead = match name.text {
            "length" | "size" if site.element().is_some() => {
                let help = "an array has the field `length`, which takes no parentheses";
                return self.cx.report(Diagnostic::new(name.span, message).with_help(help));
            }
            "length" if names.contains(&"size") => Some("size"),
            "size" if names.contains(&"length") => Some("length"),
            text => resolve::closest(text, names),
        };
        self.suggest(name.span, message, instead);
    }

    fn missing_unqualified_method(&self, name: Ident<'a>) {
        let around: Vec<Type<'a>> =
            self.place.class.and_enclosing().map(|class| class.this_type().into()).collect();
        if let Some(method) =
            around.iter().find_map(|&site| self.methods_named(site, name.text).pop())
        {
            self.inaccessible(name.span, &method.to_string(), method.flags, method.owner);
        } else if !around.iter().any(|&site| self.explains_missing_member(site, name)) {
            let message = format!("cannot find method `{}`", name.text);
            if let Some(call) = self.likely_call(name) {
                return self.suggest(name.span, message, Some(&call));
            }
            let names = around.iter().flat_map(|&site| self.member_names(site, method_names));
            self.report_unknown(name, message, names);
        }
    }

    /// Whether there is a better account than a misspelling of why `site` has no member `name`.
    fn explains_missing_member(&self, site: Type<'a>, name: Ident<'a>) -> bool {
        if site.is_primitive() || site == Type::Null {
            self.cx.error(
                name.span,
                format!("`{site}` cannot be dereferenced: it has no member `{}`", name.text),
            );
            return true;
        }
        let left_out =
            self.left_out_from(site, |member| member.split('/').next() == Some(name.text));
        if let Some(class) = left_out {
            self.cx.report(Diagnostic::left_out(name.span, format!("`{class}.{}`", name.text)));
        }
        left_out.is_some() || self.is_doubtful(site)
    }

    /// The nearest class of `site` that lacks one of the JDK's members which `is_wanted`.
    pub(super) fn left_out_from(
        &self,
        site: Type<'a>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Option<&'a Class<'a>> {
        self.classes_of(site)
            .into_iter()
            .find(|class| jdk::left_out_members(class.binary_name).any(&is_wanted))
    }

    pub(super) fn report_unknown(
        &self,
        name: Ident<'a>,
        message: String,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        match resolve::explain_missing_import(self.cx, self.place.scope, name) {
            Some(left_out) => self.cx.report(left_out),
            None => match advice::on_foreign_word(name.text) {
                Some(java) => self.suggest(name.span, message, Some(java)),
                None => self.suggest(name.span, message, resolve::closest(name.text, known)),
            },
        }
    }

    fn suggest(&self, span: Span, message: String, instead: Option<&str>) {
        let help = instead.map(|instead| format!("did you mean `{instead}`?"));
        self.cx.report(Diagnostic { help, ..Diagnostic::new(span, message) });
    }

    pub(super) fn inaccessible(
        &self,
        span: Span,
        member: &str,
        flags: Flags,
        owner: &Class<'a>,
    ) -> Expr<'a> {
        self.error(
            span,
            match flags {
                _ if flags.contains(Flags::PRIVATE) => {
                    format!("`{member}` has private access in `{owner}`")
                }
                _ if flags.contains(Flags::PROTECTED) => {
                    format!("`{member}` has protected access in `{owner}`")
                }
                _ => format!("`{member}` is not public in `{owner}`, which is in another package"),
            },
        )
    }
}

/// The error for making or extending `class`, if the JDK allows that and Demi does not.
pub(super) fn left_out_constructors<'a>(
    cx: &Context<'a>,
    class: &'a Class<'a>,
    span: Span,
) -> Option<Diagnostic> {
    let is_closed = class.source.is_none()
        && cx.members(class).methods_named(CONSTRUCTOR).iter().all(|each| each.is_private());
    (is_closed
        && !class.is_interface()
        && jdk::left_out_members(class.binary_name).any(|member| member.starts_with(CONSTRUCTOR)))
    .then(|| Diagnostic::left_out(span, format!("making or extending a `{class}`")))
}

fn field_names<'a>(members: &Members<'a>) -> Vec<&'a str> {
    members.fields.iter().map(|field| field.name).collect()
}

fn method_names<'a>(members: &Members<'a>) -> Vec<&'a str> {
    members
        .methods
        .iter()
        .filter(|method| !method.is_constructor())
        .map(|method| method.name)
        .collect()
}

//! The errors for a name that means nothing, a member that is out of reach, and a call that fits
//! no method: each says what was probably meant.

use demi_syntax::ast::Ident;
use demi_syntax::{Diagnostic, Span};

use super::Checker;
use super::calls::Receiver;
use super::conversions::Leeway;
use super::overloads::{Candidate, NoChoice, Overloads};
use super::pending::{Pending, Waiting};
use crate::model::tree::Expr;
use crate::model::{Class, Entry, Flags, Members, Method, Type};
use crate::resolve;

/// How many overloads a message lists.
const MAX_LISTED: usize = 6;

/// A line for each class of the core library: its name, and what the JDK's class has besides.
/// A field is its name, and a method is `name/arity`.
const LEFT_OUT: &str = include_str!("left_out_members.txt");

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
            Entry::Local(local) => vec![local.name],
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
            "length" | "size" if site.element().is_some() => Some("length"),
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
            let names = around.iter().flat_map(|&site| self.member_names(site, method_names));
            self.report_unknown(name, format!("cannot find method `{}`", name.text), names);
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
    fn left_out_from(
        &self,
        site: Type<'a>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Option<&'a Class<'a>> {
        self.classes_of(site).into_iter().filter(|class| class.source.is_none()).find(|class| {
            let line = LEFT_OUT
                .lines()
                .find_map(|line| line.strip_prefix(class.binary_name)?.strip_prefix(' '));
            line.is_some_and(|members| members.split(' ').any(&is_wanted))
        })
    }

    pub(super) fn report_unknown(
        &self,
        name: Ident<'a>,
        message: String,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        self.suggest(name.span, message, resolve::closest(name.text, known));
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
        self.error(span, match flags {
            _ if flags.contains(Flags::PRIVATE) => format!("`{member}` has private access in `{owner}`"),
            _ if flags.contains(Flags::PROTECTED) => format!("`{member}` has protected access in `{owner}`"),
            _ => format!("`{member}` is not public in `{owner}`, so it cannot be used outside its package"),
        })
    }

    pub(super) fn report_ambiguity(&self, span: Span, one: &Method<'a>, other: &Method<'a>) {
        self.cx.error(span, format!("this call is ambiguous: both `{one}` and `{other}` match"));
    }

    pub(super) fn report_no_choice(
        &mut self,
        why: NoChoice<'a>,
        overloads: &Overloads<'a>,
        arguments: &[Pending<'a>],
        span: Span,
    ) {
        if let NoChoice::Ambiguous(one, other) = why {
            return self.report_ambiguity(span, one, other);
        }
        let given = arguments
            .iter()
            .map(|&argument| self.describe(argument))
            .collect::<Vec<_>>()
            .join(", ");
        let Some(&first) = overloads.methods.first() else {
            return self
                .cx
                .report(Diagnostic::left_out(span, format!("`new {}({given})`", overloads.site)));
        };
        let (kind, name) = if first.is_constructor() {
            ("constructor", first.owner.name)
        } else {
            ("method", first.name)
        };
        let wanted = format!("{}/{}", first.name, arguments.len());
        let left_out = self.left_out_from(overloads.site, |member| member == wanted);
        let left_out = left_out.filter(|&class| !first.is_constructor() || class == first.owner);
        let candidates: Vec<_> = (overloads.methods.iter())
            .map(|&method| Candidate {
                method,
                is_spread: method.is_varargs(),
                leeway: Leeway::Boxing,
            })
            .filter(|candidate| candidate.takes(arguments.len()))
            .collect();
        if left_out.is_none()
            && let [only] = candidates[..]
            && self.report_first_misfit(overloads, only, arguments)
        {
            return;
        }
        let mut listed: Vec<_> =
            overloads.methods.iter().take(MAX_LISTED).map(|method| format!("`{method}`")).collect();
        listed.extend((overloads.methods.len() > MAX_LISTED).then(|| "and more".into()));
        let diagnostic =
            Diagnostic::new(span, format!("{kind} `{name}` cannot be applied to `({given})`"));
        let caveat = if left_out.is_some() {
            "; the JDK's other overloads are left out of Demi"
        } else {
            ""
        };
        self.cx.report(
            match left_out {
                Some(_) if candidates.is_empty() => {
                    Diagnostic::left_out(span, format!("the {kind} `{name}({given})`"))
                }
                _ => diagnostic,
            }
            .with_help(format!("there is {}{caveat}", listed.join(", "))),
        );
    }

    /// Reports the first argument that the only possible method does not take, if there is one.
    fn report_first_misfit(
        &mut self,
        overloads: &Overloads<'a>,
        candidate: Candidate<'a>,
        arguments: &[Pending<'a>],
    ) -> bool {
        let Some(signature) = self.instantiate(overloads, candidate.method) else { return false };
        let errors = self.cx.error_count();
        for (index, &argument) in arguments.iter().enumerate() {
            let parameter = candidate.parameter(signature, index);
            if !self.cx.attempt(|| self.fits(argument, parameter, candidate.leeway)) {
                // The bounds of an unknown come from all the arguments, so no one of them is to blame.
                if matches!(parameter, Type::Unknown(_)) {
                    return false;
                }
                let mut waiting = Waiting::new();
                self.constrain(argument, parameter, candidate.leeway, &mut waiting);
                self.check_functions(waiting);
                break;
            }
        }
        self.cx.error_count() > errors
    }

    fn describe(&self, argument: Pending<'a>) -> String {
        let cx = self.cx;
        match argument {
            Pending::Done(value) => cx.without_captures(value.ty).to_string(),
            Pending::Invocation(invocation) => {
                cx.probe(|| cx.without_captures(cx.solve(invocation.result)).to_string())
            }
            Pending::Choice(choice) => self.describe(choice.arms[0].value),
            Pending::Function(function) => function.noun().into(),
        }
    }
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

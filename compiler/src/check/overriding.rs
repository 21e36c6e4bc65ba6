//! The rules between a class and its supertypes: sound overrides, and no method left abstract or
//! inherited twice.

use std::cmp::Reverse;

use demi_syntax::Diagnostic;
use demi_syntax::ast::{self, Modifiers};
use hashbrown::HashSet;

use super::declarations::{openness, start_of};
use crate::model::{Class, Context, Flags, Method, Type, is_inherited};

pub fn check<'a>(cx: &Context<'a>, class: &'a Class<'a>, declaration: &ast::Class<'a>) {
    if cx.has_given_up() {
        return;
    }
    let heir = Heir { cx, class, declaration };
    cx.members(class)
        .methods
        .iter()
        .filter(|method| !method.is_constructor())
        .for_each(|method| heir.own_method(method));
    if !cx.is_broken(class) && heir.inherits_consistently() {
        heir.inherited_methods();
    }
}

struct Heir<'c, 'a> {
    cx: &'c Context<'a>,
    class: &'a Class<'a>,
    declaration: &'c ast::Class<'a>,
}

impl<'a> Heir<'_, 'a> {
    /// The methods called `name` in the supertypes, from the nearest class up and then those of
    /// interfaces, but for ones that cannot be inherited.
    fn inherited(&self, name: &str) -> impl Iterator<Item = &'a Method<'a>> {
        let Self { cx, class, .. } = *self;
        let supertypes = cx.ancestors(class)[1..].iter();
        let all = supertypes.flat_map(move |each| cx.members(each.class).methods_named(name));
        all.copied().filter(move |method| {
            !method.is_left_behind_by(class) && is_inherited(method.flags, method.owner, class)
        })
    }

    fn own_method(&self, method: &'a Method<'a>) {
        let Self { cx, class, declaration } = *self;
        let erased = |method: &Method<'a>| cx.erased_signature(method.signature).parameters;
        let mut overrides_any = false;
        for other in self.inherited(method.name) {
            let problem = if cx.overrides(method, other, class) {
                overrides_any |= !method.is_static();
                self.unsoundness(method, other).map(|why| {
                    format!("`{method}` cannot override the one in `{}`: {why}", other.owner)
                })
            } else {
                let message = || {
                    format!(
                        "name clash: `{method}` has the same erasure as `{other}` in `{}`, \
                         yet does not override it",
                        other.owner
                    )
                };
                (erased(method) == erased(other)).then(message)
            };
            if let Some(problem) = problem {
                return cx.error(method.span, problem);
            }
        }
        let is_accessor = method.signature.parameters.is_empty()
            && declaration.components.iter().any(|each| each.name.text == method.name);
        if let Some(written) =
            method.declaration.filter(|written| written.modifiers.contains(Modifiers::OVERRIDE))
            && !(overrides_any || is_accessor || cx.is_broken(class))
        {
            let message =
                format!("`{method}` does not override or implement a method of a supertype");
            cx.error(start_of(written.span), message);
        }
    }

    /// Why `method` cannot stand in for `other`, which has the same parameters.
    fn unsoundness(&self, method: &'a Method<'a>, other: &'a Method<'a>) -> Option<String> {
        let (cx, site) = (self.cx, self.class.this_type().into());
        let (mine, theirs) = (cx.signature_in(site, method), cx.signature_in(site, other));
        let adapted = |ty| match mine.type_parameters.len() == theirs.type_parameters.len() {
            true => cx.substitute(ty, theirs.type_parameters, mine.type_parameters),
            false => cx.erasure(ty),
        };
        let is_allowed = |&&thrown: &&Type<'a>| {
            !cx.is_checked_exception(thrown)
                || theirs.thrown.iter().any(|&each| cx.is_subtype(thrown, cx.erasure(each)))
        };
        Some(if method.is_static() != other.is_static() {
            "only one of them is static".into()
        } else if other.flags.contains(Flags::FINAL) {
            "that one is final".into()
        } else if self.class.is_interface() && !other.owner.is_interface() && !method.is_abstract()
        {
            "a default method cannot replace a method of `Object`".into()
        } else if openness(method.flags) < openness(other.flags) {
            let wanted =
                ["private", "package-private", "protected", "public"][openness(other.flags)];
            format!("it has weaker access, and that one is {wanted}")
        } else if !self.is_substitutable(mine.result, adapted(theirs.result)) {
            format!("its return type `{}` is not compatible with `{}`", mine.result, theirs.result)
        } else {
            format!(
                "that one does not throw `{}`",
                mine.thrown.iter().find(|thrown| !is_allowed(thrown))?
            )
        })
    }

    fn is_substitutable(&self, result: Type<'a>, wanted: Type<'a>) -> bool {
        let cx = self.cx;
        match result.is_reference() && wanted.is_reference() {
            true => {
                cx.is_subtype(result, wanted)
                    || cx.is_unchecked_subtype(result, wanted)
                    || result == cx.erasure(wanted)
            }
            false => cx.is_same_type(result, wanted),
        }
    }

    /// Whether each generic supertype is inherited with only one set of arguments.
    fn inherits_consistently(&self) -> bool {
        let Self { cx, class, declaration } = *self;
        let generic = cx.ancestors(class).iter().filter(|each| !each.arguments.is_empty());
        for &first in generic {
            let views = cx
                .header(class)
                .interfaces
                .iter()
                .filter_map(|&each| cx.as_super(each.into(), first.class));
            let mut views = views.filter(|view| !view.is_raw());
            if let Some(other) =
                views.find(|view| !cx.are_same_types(view.arguments, first.arguments))
            {
                cx.error(
                    declaration.name.span,
                    format!("`{class}` cannot be both a `{first}` and a `{other}`"),
                );
                return false;
            }
        }
        true
    }

    /// Reports the first method that the class gets no single sound implementation of.
    fn inherited_methods(&self) {
        let Self { cx, class, .. } = *self;
        let all = cx
            .ancestors(class)
            .iter()
            .filter(|each| each.class == class || each.class.is_abstract() || each.class.is_enum());
        let mut open = all.flat_map(|each| cx.members(each.class).methods).filter(|method| {
            method.is_abstract()
                || method.owner.is_interface()
                    && method.owner != class
                    && !method.is_static()
                    && !method.is_private()
        });
        if let Some(problem) = open.find_map(|method| self.inheritance_problem(method)) {
            cx.report(problem);
        }
    }

    fn inheritance_problem(&self, method: &'a Method<'a>) -> Option<Diagnostic> {
        let Self { cx, class, declaration } = *self;
        let at_class = |message| Some(Diagnostic::new(declaration.name.span, message));
        let own = cx.members(class).methods_named(method.name).iter().copied();
        let rivals: Vec<_> = own
            .chain(self.inherited(method.name))
            .filter(|&other| other == method || cx.overrides(other, method, class))
            .collect();
        let nearest = *rivals.first()?;
        if !nearest.owner.is_interface() && !nearest.is_abstract() {
            let is_new_pair = nearest.owner != class
                && !class.is_interface()
                && !cx.is_subclass(nearest.owner, method.owner);
            let why = is_new_pair.then(|| self.unsoundness(nearest, method))??;
            return at_class(format!(
                "`{nearest}` in `{}` cannot implement the one in `{}`: {why}",
                nearest.owner, method.owner
            ));
        }
        let standing = self.not_overridden(rivals);
        let result = |method| cx.erased_result(class.this_type().into(), method);
        let first = *standing.first()?;
        for &other in standing.iter().filter(|other| other.owner != first.owner) {
            let (one, two) = (first.owner, other.owner);
            if one.is_interface() && !(first.is_abstract() && other.is_abstract()) {
                return at_class(format!(
                    "`{class}` must override `{method}`, since both `{one}` and `{two}` have it"
                ));
            }
            if !self.is_substitutable(result(first), result(other))
                && !self.is_substitutable(result(other), result(first))
            {
                return at_class(format!(
                    "`{one}` and `{two}` both have `{method}`, but with unrelated return types"
                ));
            }
        }
        first.is_abstract().then(|| self.unimplemented(first))?
    }

    /// Those of `rivals` that have no other in a subtype of their owner.
    fn not_overridden(&self, mut rivals: Vec<&'a Method<'a>>) -> Vec<&'a Method<'a>> {
        let ancestors = |method: &Method<'a>| &self.cx.ancestors(method.owner)[1..];
        // With subtypes first, a long chain is walked only once.
        let mut by_depth = rivals.clone();
        by_depth.sort_by_key(|method| Reverse(ancestors(method).len()));
        let mut above = HashSet::new();
        for method in by_depth {
            if !above.contains(method.owner) {
                above.extend(ancestors(method).iter().map(|each| each.class));
            }
        }
        rivals.retain(|method| !above.contains(method.owner));
        rivals
    }

    fn unimplemented(&self, method: &Method<'a>) -> Option<Diagnostic> {
        let Self { class, declaration, .. } = *self;
        let constants = declaration.constants;
        let (name, span) = match constants.iter().find(|constant| constant.body.is_none()) {
            _ if class.is_abstract() && !class.is_enum() => return None,
            _ if constants.iter().all(|constant| constant.body.is_none()) => {
                (class.to_string(), declaration.name.span)
            }
            Some(constant) => (constant.name.text.into(), constant.name.span),
            None => return None,
        };
        let owner = method.owner;
        let message = format!("`{name}` does not override abstract method `{method}` of `{owner}`");
        Some(Diagnostic::new(span, message))
    }
}

//! The errors for a call that fits none of its overloads, or more than one.

use demi_syntax::{Diagnostic, Span};

use super::Checker;
use super::invocations::Arguments;
use super::overloads::{Candidate, Overloads};
use super::pending::{Demand, Pending};
use crate::model::{Method, Type};

/// How many overloads a message lists.
const MAX_LISTED: usize = 6;

impl<'a> Checker<'_, 'a> {
    pub(super) fn report_ambiguity(&self, span: Span, one: &Method<'a>, other: &Method<'a>) {
        self.cx.error(span, format!("this call is ambiguous: both `{one}` and `{other}` match"));
    }

    /// Reports a part of an expression that does not meet `demand`. As in javac, a failure of
    /// inference goes on the line of the generic call.
    pub(super) fn report_unmet(&self, demand: Demand<'a>, diagnostic: Option<Diagnostic>) {
        let Some(diagnostic) = diagnostic else { return };
        let line = |span| self.cx.sources.file(span).line(span);
        self.cx.report(
            match demand.generic_call.filter(|&call| line(call) != line(diagnostic.span)) {
                Some(call) => {
                    let help =
                        format!("the part that does not fit is on line {}", line(diagnostic.span));
                    Diagnostic::new(call, diagnostic.message).with_help(help)
                }
                None => diagnostic,
            },
        );
    }

    pub(super) fn report_none_fits(&mut self, overloads: &Overloads<'a>) {
        let Arguments { values: arguments, span, .. } = overloads.arguments;
        let Some(&first) = overloads.methods.first() else { return };
        let wanted = format!("{}/{}", first.name, arguments.len());
        let jdk_has_more = (self.left_out_from(overloads.site, |member| member == wanted))
            .is_some_and(|class| !first.is_constructor() || class == first.owner);
        let candidates: Vec<_> = (overloads.methods.iter())
            .map(|&method| Candidate::loosest(method))
            .filter(|candidate| candidate.takes(arguments.len()))
            .collect();
        if !jdk_has_more
            && let [only] = candidates[..]
            && self.blame_argument(overloads, only)
        {
            return;
        }

        let (kind, name) = match first.is_constructor() {
            true => ("constructor", first.owner.name),
            false => ("method", first.name),
        };
        let given: Vec<_> = arguments.iter().map(|&argument| self.describe(argument)).collect();
        let given = given.join(", ");
        if jdk_has_more && candidates.is_empty() {
            return self
                .cx
                .report(Diagnostic::left_out(span, format!("the {kind} `{name}({given})`")));
        }
        let mut listed: Vec<_> = overloads
            .methods
            .iter()
            .take(MAX_LISTED)
            .map(|method| self.with_bounds(method))
            .collect();
        listed.extend((overloads.methods.len() > MAX_LISTED).then(|| "and more".into()));
        let caveat =
            if jdk_has_more { "; the JDK's other overloads are left out of Demi" } else { "" };
        let is_shadowed =
            first.is_constructor() && !self.cx.members(first.owner).methods_named(name).is_empty();
        let caveat = match is_shadowed {
            true => "; the one with a return type is a method, and no constructor",
            false => caveat,
        };
        let message = format!("{kind} `{name}` cannot be applied to `({given})`");
        self.cx.report(
            Diagnostic::new(span, message)
                .with_help(format!("there is {}{caveat}", listed.join(", "))),
        );
    }

    /// Reports the first argument that the only possible method does not take, if it is to blame.
    fn blame_argument(&mut self, overloads: &Overloads<'a>, candidate: Candidate<'a>) -> bool {
        let Arguments { values: arguments, span: call, .. } = overloads.arguments;
        let cx = self.cx;
        let Some(signature) = self.instantiate(overloads, candidate.method) else { return false };
        let fits =
            |argument, parameter| cx.attempt(|| self.fits(argument, parameter, candidate.leeway));
        let parameters: Vec<_> =
            (0..arguments.len()).map(|index| candidate.parameter(signature, index)).collect();
        let are_inferred: Vec<_> = parameters.iter().map(|parameter| parameter.is_open()).collect();
        let Some(index) =
            (0..arguments.len()).find(|&index| !fits(arguments[index], parameters[index]))
        else {
            return false;
        };
        let (argument, parameter) = (arguments[index], parameters[index]);

        // The bounds of an unknown come from all the arguments together.
        let breaks_bound = are_inferred[index]
            && !matches!(argument, Pending::Function(_))
            && (matches!(parameter, Type::Unknown(_)) || fits(argument, cx.erasure(parameter)));
        let errors = cx.error_count();
        if !breaks_bound {
            let generic_call =
                (are_inferred[index] || matches!(argument, Pending::Invocation(_))).then_some(call);
            self.complete(
                argument,
                Demand { ty: parameter, leeway: candidate.leeway, generic_call },
            );
        }
        cx.error_count() > errors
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

    /// As in: `max(T, T)` where `T extends Comparable<T>`.
    fn with_bounds(&self, method: &Method<'a>) -> String {
        let bound = |&parameter| {
            Some(format!("`{parameter} extends {}`", self.cx.declared_bound(parameter)?))
        };
        let bounds: Vec<_> = method.signature.type_parameters.iter().filter_map(bound).collect();
        let clause = if bounds.is_empty() { "" } else { " where " };
        format!("`{method}`{clause}{}", bounds.join(" and "))
    }
}

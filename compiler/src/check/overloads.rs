//! Chooses among overloads, in Java's three phases.

use demi_syntax::Span;

use super::Checker;
use super::conversions::Leeway;
use super::pending::Pending;
use crate::model::{Method, Signature, Type};

/// The methods or constructors that a call may mean.
pub(super) struct Overloads<'a> {
    pub methods: Vec<&'a Method<'a>>,
    /// The type that they are members of.
    pub site: Type<'a>,
    /// For `new C<>(..)`: the type parameters of the class, which are inferred with the rest.
    pub diamond: &'a [Type<'a>],
    pub type_arguments: &'a [Type<'a>],
}

/// One of the overloads, and the way that it takes its arguments.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub method: &'a Method<'a>,
    /// Whether the trailing arguments are packed into an array.
    pub is_spread: bool,
    pub leeway: Leeway,
}

pub(super) enum NoChoice<'a> {
    NoneFits,
    Ambiguous(&'a Method<'a>, &'a Method<'a>),
}

/// Each phase as its leeway and whether it spreads.
const PHASES: [(Leeway, bool); 3] =
    [(Leeway::Widening, false), (Leeway::Boxing, false), (Leeway::Boxing, true)];

impl Overloads<'_> {
    /// Whether a call of `method` leaves type arguments to inference.
    pub fn infers(&self, method: &Method<'_>) -> bool {
        let is_generic = !method.signature.type_parameters.is_empty() || !self.diamond.is_empty();
        is_generic && self.type_arguments.is_empty()
    }
}

impl<'a> Candidate<'a> {
    pub fn takes(self, count: usize) -> bool {
        let declared = self.method.signature.parameters.len();
        if self.is_spread {
            self.method.is_varargs() && count + 1 >= declared
        } else {
            count == declared
        }
    }

    /// The type that `signature` wants for the argument at `index`.
    pub fn parameter(self, signature: Signature<'a>, index: usize) -> Type<'a> {
        match signature.parameters.split_last() {
            Some((last, fixed)) if self.is_spread && index >= fixed.len() => {
                last.element().unwrap_or(Type::Error)
            }
            _ => signature.parameters[index],
        }
    }
}

impl<'a> Checker<'_, 'a> {
    /// Leaves no trace on the unknowns of `arguments`.
    pub(super) fn choose(
        &self,
        overloads: &Overloads<'a>,
        arguments: &[Pending<'a>],
    ) -> Result<Candidate<'a>, NoChoice<'a>> {
        for (leeway, is_spread) in PHASES {
            let applicable: Vec<_> = (overloads.methods.iter())
                .map(|&method| Candidate { method, is_spread, leeway })
                .filter(|candidate| candidate.takes(arguments.len()))
                .filter(|&candidate| {
                    self.cx.probe(|| self.apply(overloads, candidate, arguments).is_some())
                })
                .collect();
            if !applicable.is_empty() {
                return self.most_specific(overloads, &applicable, arguments);
            }
        }
        Err(NoChoice::NoneFits)
    }

    /// The signature of `candidate` with unknowns that `arguments` have bounded, if they fit it.
    pub(super) fn apply(
        &self,
        overloads: &Overloads<'a>,
        candidate: Candidate<'a>,
        arguments: &[Pending<'a>],
    ) -> Option<Signature<'a>> {
        let signature = self.instantiate(overloads, candidate.method)?;
        let fits = |(index, &argument)| {
            self.fits(argument, candidate.parameter(signature, index), candidate.leeway)
        };
        arguments.iter().enumerate().all(fits).then_some(signature)
    }

    /// The signature of `method` with the written type arguments, or else with fresh unknowns.
    /// None if the written ones do not suit it. The result of a constructor is its class.
    pub(super) fn instantiate(
        &self,
        overloads: &Overloads<'a>,
        method: &'a Method<'a>,
    ) -> Option<Signature<'a>> {
        let cx = self.cx;
        let mut signature = cx.signature_in(overloads.site, method);
        if method.is_constructor() {
            signature.result = overloads.site;
        }
        let generics = [signature.type_parameters, overloads.diamond].concat();
        if generics.is_empty() {
            return Some(signature);
        }
        let arguments = match overloads.type_arguments {
            [] => cx.unknowns_for(&generics),
            written if written.len() == generics.len() => written,
            _ => return None,
        };
        let are_in_bounds = generics.iter().zip(arguments).all(|(&parameter, &argument)| {
            cx.declared_bound(parameter).is_none_or(|bound| {
                let bound = if method.is_static() {
                    bound
                } else {
                    cx.member_type(overloads.site, method.owner, bound)
                };
                let bound = cx.substitute(bound, &generics, arguments);
                cx.is_subtype(argument, bound) || cx.is_unchecked_subtype(argument, bound)
            })
        });
        let signature = cx.map_signature(signature, |ty| cx.substitute(ty, &generics, arguments));
        for thrown in signature.thrown {
            if let Type::Unknown(unknown) = thrown {
                unknown.is_thrown.set(true);
            }
        }
        are_in_bounds.then_some(signature)
    }

    fn most_specific(
        &self,
        overloads: &Overloads<'a>,
        applicable: &[Candidate<'a>],
        arguments: &[Pending<'a>],
    ) -> Result<Candidate<'a>, NoChoice<'a>> {
        let beats = |one: Candidate<'a>, other: Candidate<'a>| {
            one.method == other.method
                || self.cx.probe(|| self.is_as_specific(overloads, one, other, arguments))
        };
        let best = applicable
            .iter()
            .fold(applicable[0], |best, &other| if beats(best, other) { best } else { other });
        let is_rival = |&&other: &&Candidate<'a>| {
            other.method != best.method && (!beats(best, other) || beats(other, best))
        };
        match applicable.iter().find(is_rival) {
            Some(rival) => Err(NoChoice::Ambiguous(rival.method, best.method)),
            None => Ok(best),
        }
    }

    /// Whether `other` could take whatever `one` can.
    fn is_as_specific(
        &self,
        overloads: &Overloads<'a>,
        one: Candidate<'a>,
        other: Candidate<'a>,
        arguments: &[Pending<'a>],
    ) -> bool {
        let cx = self.cx;
        let narrow = cx.signature_in(overloads.site, one.method);
        let inferred = Overloads { methods: Vec::new(), type_arguments: &[], ..*overloads };
        let Some(wide) = self.instantiate(&inferred, other.method) else { return false };
        let count = arguments.len().max(narrow.parameters.len()).max(wide.parameters.len());
        (0..count).all(|index| {
            let (narrow, wide) = (one.parameter(narrow, index), other.parameter(wide, index));
            cx.attempt(|| cx.is_subtype(narrow, wide))
                || matches!(arguments.get(index), Some(Pending::Function(function)) if self.suits_better(function, narrow, wide))
        })
    }

    /// Like [`Self::choose`], but reports why there is no choice.
    pub(super) fn choose_or_report(
        &mut self,
        overloads: &Overloads<'a>,
        arguments: &[Pending<'a>],
        span: Span,
    ) -> Option<Candidate<'a>> {
        let why = match self.choose(overloads, arguments) {
            Ok(candidate) => return Some(candidate),
            Err(why) => why,
        };
        let has_broken_signature =
            |method: &&Method| method.signature.parameters.iter().any(|ty| ty.has_error());
        if !arguments.iter().any(|argument| argument.is_error())
            && !overloads.methods.iter().any(has_broken_signature)
        {
            match why {
                NoChoice::NoneFits => self.report_none_fits(overloads, arguments, span),
                NoChoice::Ambiguous(one, other) => self.report_ambiguity(span, one, other),
            }
        }
        None
    }
}

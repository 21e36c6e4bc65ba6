//! Chooses among overloads, in Java's three phases.

use super::Checker;
use super::conversions::Leeway;
use super::invocations::Arguments;
use super::pending::Pending;
use crate::model::{ClassType, Method, Signature, Type};

/// The methods or constructors that a call may mean.
pub(super) struct Overloads<'a> {
    pub methods: Vec<&'a Method<'a>>,
    /// The type that they are members of.
    pub site: Type<'a>,
    /// Whether the type arguments of `site` are to be inferred too, as for `new C<>(..)`.
    pub is_diamond: bool,
    pub arguments: Arguments<'a>,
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

impl<'a> Overloads<'a> {
    pub fn new(methods: Vec<&'a Method<'a>>, site: Type<'a>, arguments: Arguments<'a>) -> Self {
        Self { methods, site, is_diamond: false, arguments }
    }

    /// Whether a call of `method` leaves type arguments to inference.
    pub fn infers(&self, method: &Method<'_>) -> bool {
        let is_generic = !method.signature.type_parameters.is_empty() || self.is_diamond;
        is_generic && self.arguments.types.is_empty()
    }
}

impl<'a> Candidate<'a> {
    /// `method` with all the leeway that it can have.
    pub fn loosest(method: &'a Method<'a>) -> Self {
        Self { method, is_spread: method.is_varargs(), leeway: Leeway::Boxing }
    }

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
    /// Drops the overloads that may not be used here. If one of those is meant, it is reported.
    pub(super) fn only_usable(
        &self,
        all: Overloads<'a>,
        is_usable: impl Fn(&Method<'a>) -> bool,
    ) -> Option<Overloads<'a>> {
        let Some(&hidden) = all.methods.iter().find(|method| !is_usable(method)) else {
            return Some(all);
        };
        let methods = all.methods.iter().copied().filter(|method| is_usable(method)).collect();
        let usable = Overloads { methods, ..all };
        let meant = match self.choose(&all) {
            Ok(best) if self.choose(&usable).is_err() => best.method,
            _ if usable.methods.is_empty() => hidden,
            _ => return Some(usable),
        };
        self.inaccessible(all.arguments.span, &meant.to_string(), meant.flags, meant.owner);
        None
    }

    /// Like [`Self::choose`], but reports why there is no choice, unless an earlier error is why.
    pub(super) fn choose_or_report(&mut self, overloads: &Overloads<'a>) -> Option<Candidate<'a>> {
        let Arguments { types, values, span } = overloads.arguments;
        let parameters = overloads.methods.iter().flat_map(|each| each.signature.parameters);
        match self.choose(overloads) {
            Ok(candidate) => return Some(candidate),
            _ if values.iter().any(|value| value.is_error()) => {}
            _ if parameters.chain(types).any(|ty| ty.has_error()) => {}
            Err(NoChoice::NoneFits) => self.report_none_fits(overloads),
            Err(NoChoice::Ambiguous(one, other)) => self.report_ambiguity(span, one, other),
        }
        None
    }

    /// Leaves no trace on the unknowns of the arguments.
    pub(super) fn choose(&self, overloads: &Overloads<'a>) -> Result<Candidate<'a>, NoChoice<'a>> {
        for (leeway, is_spread) in PHASES {
            let applicable: Vec<_> = (overloads.methods.iter())
                .map(|&method| Candidate { method, is_spread, leeway })
                .filter(|candidate| candidate.takes(overloads.arguments.values.len()))
                .filter(|&candidate| self.cx.probe(|| self.apply(overloads, candidate).is_some()))
                .collect();
            if !applicable.is_empty() {
                return self.most_specific(overloads, &applicable);
            }
        }
        Err(NoChoice::NoneFits)
    }

    /// The signature of `candidate` with unknowns that the arguments have bounded, if they fit it.
    pub(super) fn apply(
        &self,
        overloads: &Overloads<'a>,
        candidate: Candidate<'a>,
    ) -> Option<Signature<'a>> {
        let signature = self.instantiate(overloads, candidate.method)?;
        let fits = |(index, &argument)| {
            self.fits(argument, candidate.parameter(signature, index), candidate.leeway)
        };
        overloads.arguments.values.iter().enumerate().all(fits).then_some(signature)
    }

    /// The signature of `method` with the written type arguments, or else with fresh unknowns.
    /// None if the written ones do not suit it. The result of a constructor is its class.
    pub(super) fn instantiate(
        &self,
        overloads: &Overloads<'a>,
        method: &'a Method<'a>,
    ) -> Option<Signature<'a>> {
        let cx = self.cx;
        let site = self.instantiate_site(overloads);
        let seen = cx.as_super(site, method.owner).filter(|_| !method.is_static());
        let mut signature = method.signature;
        if signature.type_parameters.is_empty() || seen.is_some_and(ClassType::is_raw) {
            signature = cx.signature_in(site, method);
        } else {
            let own = signature.type_parameters;
            let arguments = match overloads.arguments.types {
                [] => cx.unknowns_for(own),
                written if written.len() == own.len() => written,
                _ => return None,
            };
            // Both at once: within the method's own body, `site` may mention its type parameters.
            let to = [arguments, seen.map_or(&[], |seen| seen.arguments)].concat();
            let from = &[own, method.owner.type_parameters].concat()[..to.len()];
            signature = cx.map_signature(signature, |ty| cx.substitute(ty, from, &to));
            if !self.are_in_bounds(own.len(), from, &to) {
                return None;
            }
        }
        for thrown in signature.thrown {
            if let Type::Unknown(unknown) = thrown {
                unknown.is_thrown.set(true);
            }
        }
        Some(if method.is_constructor() {
            Signature { result: site, ..signature }
        } else {
            signature
        })
    }

    /// The site of `overloads`, with fresh unknowns for a diamond.
    fn instantiate_site(&self, overloads: &Overloads<'a>) -> Type<'a> {
        let Some(ty) = overloads.site.as_class().filter(|_| overloads.is_diamond) else {
            return overloads.site;
        };
        let own = ty.class.own_type_parameters();
        let arguments =
            self.cx.slice([self.cx.unknowns_for(own), &ty.arguments[own.len()..]].concat());
        self.are_in_bounds(own.len(), ty.class.type_parameters, arguments);
        ClassType { arguments, ..ty }.into()
    }

    /// Whether the first `count` of `arguments` meet the bounds of their `parameters`. Unknowns
    /// among them take those bounds on.
    fn are_in_bounds(&self, count: usize, parameters: &[Type<'a>], arguments: &[Type<'a>]) -> bool {
        let cx = self.cx;
        parameters.iter().zip(arguments).take(count).all(|(&parameter, &argument)| {
            cx.declared_bound(parameter).is_none_or(|bound| {
                let bound = cx.substitute(bound, parameters, arguments);
                cx.is_subtype(argument, bound) || cx.is_unchecked_subtype(argument, bound)
            })
        })
    }

    fn most_specific(
        &self,
        overloads: &Overloads<'a>,
        applicable: &[Candidate<'a>],
    ) -> Result<Candidate<'a>, NoChoice<'a>> {
        let beats = |one: Candidate<'a>, other: Candidate<'a>| {
            one.method == other.method
                || self.cx.probe(|| self.is_as_specific(overloads, one, other))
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
    ) -> bool {
        let (cx, arguments) = (self.cx, Arguments { types: &[], ..overloads.arguments });
        let narrow = cx.signature_in(overloads.site, one.method);
        let inferred = Overloads { methods: Vec::new(), arguments, ..*overloads };
        let Some(wide) = self.instantiate(&inferred, other.method) else { return false };
        let count = arguments.values.len().max(narrow.parameters.len()).max(wide.parameters.len());
        (0..count).all(|index| {
            let (narrow, wide) = (one.parameter(narrow, index), other.parameter(wide, index));
            match arguments.values.get(index) {
                _ if cx.attempt(|| cx.is_subtype(narrow, wide)) => true,
                Some(Pending::Function(function)) => self.suits_better(function, narrow, wide),
                _ => false,
            }
        })
    }
}

//! The unknowns of type inference: their bounds, how to take bounds back, and how to solve them.
//!
//! Subtyping adds bounds as it meets unknowns. Each new bound is at once compared with the old
//! ones, so a contradiction shows where it arises. Overload choice must try a method and then
//! think better of it, so every change goes on a trail that can be unwound.

use std::cell::{Cell, RefCell};

use hashbrown::HashSet;

use super::shared_map::SharedMap;
use super::subtyping::pairs;
use super::{Context, Type};

/// How many relations may be under way inside one another. Subtyping with wildcards need not
/// terminate; past this depth the answer is yes, and the casts of erasure keep the program safe.
const MAX_RELATION_DEPTH: u32 = 200;

/// How many steps one relation may take, for the same reason.
const MAX_RELATION_STEPS: u32 = 100_000;

pub struct Unknown<'a> {
    /// That of the type parameter which it stands for.
    pub name: &'a str,
    /// Whether a method throws it, which makes `RuntimeException` its best guess.
    pub is_thrown: Cell<bool>,
    is_being_solved: Cell<bool>,
    state: Cell<State<'a>>,
}

#[derive(Clone, Copy, Default)]
struct State<'a> {
    solution: Option<&'a Type<'a>>,
    /// A list for each [`Relation`].
    newest_bounds: [Option<&'a Bound<'a>>; 2],
    /// The same bounds as a set, since a call adds one for each of its generic arguments.
    recorded: SharedMap<'a, (Relation, Type<'a>), ()>,
}

struct Bound<'a> {
    ty: Type<'a>,
    older: Option<&'a Bound<'a>>,
}

/// Where an unknown lies, seen from its bound.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Relation {
    Above,
    Below,
}

impl Relation {
    const BOTH: [Self; 2] = [Self::Above, Self::Below];

    fn opposite(self) -> Self {
        match self {
            Self::Above => Self::Below,
            Self::Below => Self::Above,
        }
    }
}

#[derive(Default)]
pub(super) struct Trail<'a> {
    /// The earlier states of unknowns, kept while any attempt is open.
    changes: RefCell<Vec<(&'a Unknown<'a>, State<'a>)>>,
    open_attempts: Cell<u32>,
    depth: Cell<u32>,
    steps: Cell<u32>,
}

impl<'a> Unknown<'a> {
    pub fn solution(&self) -> Option<Type<'a>> {
        self.state.get().solution.copied()
    }

    /// Whether some value is known to flow into this type.
    pub fn has_lower_bound(&self) -> bool {
        self.bounds(Relation::Above).any(|bound| !is_unknown(bound))
    }

    fn bounds(&self, relation: Relation) -> impl Iterator<Item = Type<'a>> + use<'a> {
        let newest = self.state.get().newest_bounds[relation as usize];
        std::iter::successors(newest, |bound| bound.older).map(|bound| bound.ty.known())
    }
}

impl Type<'_> {
    /// Whether inference has yet to find some part of this type.
    pub fn is_open(self) -> bool {
        self.mentions(&mut is_unknown)
    }
}

fn is_unknown(ty: Type<'_>) -> bool {
    matches!(ty, Type::Unknown(_))
}

impl<'a> Context<'a> {
    /// A fresh unknown for each of `parameters`, without its bound.
    pub fn unknowns_for(&self, parameters: &[Type<'a>]) -> &'a [Type<'a>] {
        self.slice(parameters.iter().map(|parameter| {
            Type::Unknown(self.alloc(Unknown {
                name: parameter.as_variable().map_or("?", |variable| variable.name),
                is_thrown: Cell::new(false),
                is_being_solved: Cell::new(false),
                state: Cell::default(),
            }))
        }))
    }

    /// The unknowns in `types`, and those whose solutions would flow into them.
    pub fn unknowns_feeding(&self, types: &[Type<'a>]) -> HashSet<Type<'a>> {
        let (mut found, mut unvisited) = (HashSet::new(), types.to_vec());
        while let Some(ty) = unvisited.pop() {
            ty.mentions(&mut |part| {
                if let Type::Unknown(unknown) = part
                    && found.insert(part)
                {
                    unvisited.extend(unknown.bounds(Relation::Above));
                }
                false
            });
        }
        found
    }

    /// Runs `relate`, and keeps what it learns about unknowns only if it succeeds.
    pub fn attempt(&self, relate: impl FnOnce() -> bool) -> bool {
        self.on_trail(relate, |&holds| holds)
    }

    /// Runs `ask`, and forgets what it learns about unknowns.
    pub fn probe<T>(&self, ask: impl FnOnce() -> T) -> T {
        self.on_trail(ask, |_| false)
    }

    fn on_trail<T>(&self, run: impl FnOnce() -> T, keep: impl FnOnce(&T) -> bool) -> T {
        let Trail { changes, open_attempts, .. } = &self.trail;
        let start = changes.borrow().len();
        open_attempts.update(|count| count + 1);
        let outcome = run();
        open_attempts.update(|count| count - 1);
        if !keep(&outcome) {
            for (unknown, state) in changes.borrow_mut().drain(start..).rev() {
                unknown.state.set(state);
            }
        } else if open_attempts.get() == 0 {
            changes.borrow_mut().clear();
        }
        outcome
    }

    /// Runs one step of a relation, unless the relation has gone on for too long.
    pub(super) fn guarded(&self, relate: impl FnOnce() -> bool) -> bool {
        let Trail { depth, steps, .. } = &self.trail;
        steps.set(if depth.get() == 0 { 0 } else { steps.get() + 1 });
        if depth.get() >= MAX_RELATION_DEPTH || steps.get() >= MAX_RELATION_STEPS {
            return true;
        }
        depth.update(|depth| depth + 1);
        let holds = relate();
        depth.update(|depth| depth - 1);
        holds
    }

    fn change(&self, unknown: &'a Unknown<'a>, state: State<'a>) {
        let earlier = unknown.state.replace(state);
        if self.trail.open_attempts.get() > 0 {
            self.trail.changes.borrow_mut().push((unknown, earlier));
        }
    }

    /// Records that `unknown` lies above or below `ty`; false if its other bounds forbid that.
    pub(super) fn add_bound(
        &self,
        unknown: &'a Unknown<'a>,
        relation: Relation,
        ty: Type<'a>,
    ) -> bool {
        let mut state = unknown.state.get();
        if let Some(&solution) = state.solution {
            return self.relates(solution, relation, ty);
        }
        if state.recorded.get((relation, ty)).is_some() {
            return true;
        }
        let mut alike = unknown.bounds(relation);
        let newest = &mut state.newest_bounds[relation as usize];
        *newest = Some(self.alloc(Bound { ty, older: *newest }));
        state.recorded = state.recorded.with(self.arena, (relation, ty), ());
        self.change(unknown, state);

        // Two unknowns need no bound between them: whatever reaches one is passed along.
        let mut across =
            unknown.bounds(relation.opposite()).filter(|&far| !(is_unknown(ty) && is_unknown(far)));
        across.all(|far| self.relates_loosely(far, relation, ty))
            && (relation == Relation::Above
                || alike.all(|other| self.agree_on_arguments(ty, other)))
    }

    fn relates(&self, subject: Type<'a>, relation: Relation, bound: Type<'a>) -> bool {
        match relation {
            Relation::Above => self.is_subtype(bound, subject),
            Relation::Below => self.is_subtype(subject, bound),
        }
    }

    /// Like [`Self::relates`], but a raw type may stand for a generic one.
    fn relates_loosely(&self, subject: Type<'a>, relation: Relation, bound: Type<'a>) -> bool {
        self.relates(subject, relation, bound)
            || match relation {
                Relation::Above => self.is_unchecked_subtype(bound, subject),
                Relation::Below => self.is_unchecked_subtype(subject, bound),
            }
    }

    /// Whether one type could lie below both: no class is a `List<A>` and also a `List<B>`, nor a
    /// subclass of two unrelated classes.
    fn agree_on_arguments(&self, one: Type<'a>, other: Type<'a>) -> bool {
        let (first, second) = match (one, other) {
            (Type::Class(first), Type::Class(second)) => (first, second),
            (array @ Type::Array(_), class @ Type::Class(_))
            | (class @ Type::Class(_), array @ Type::Array(_)) => {
                return self.is_subtype(array, class);
            }
            _ => return true,
        };
        let shared = (self.as_super(one, second.class).map(|seen| (seen, second)))
            .or_else(|| self.as_super(other, first.class).map(|seen| (first, seen)));
        let Some((first, second)) = shared else {
            return first.class.is_interface() || second.class.is_interface();
        };
        pairs(first, second).all(|pair| match pair {
            (Type::Wildcard(_), _) | (_, Type::Wildcard(_)) => true,
            (one, other) => self.is_same_type(one, other),
        })
    }

    /// Records that `unknown` is `ty`; false if its bounds forbid that.
    pub(super) fn bind(&self, unknown: &'a Unknown<'a>, ty: Type<'a>) -> bool {
        if ty.is_huge() || ty.mentions(&mut |part| part == Type::Unknown(unknown)) {
            return false;
        }
        if let Type::Unknown(other) = ty {
            other.is_thrown.update(|is_thrown| is_thrown || unknown.is_thrown.get());
        }
        self.set_solution(unknown, ty);
        Relation::BOTH.into_iter().all(|relation| {
            unknown.bounds(relation).all(|bound| self.relates_loosely(ty, relation, bound))
        })
    }

    /// The unknowns that `unknown` bounds are from then on bounded by `ty`.
    fn set_solution(&self, unknown: &'a Unknown<'a>, ty: Type<'a>) {
        self.change(unknown, State { solution: Some(self.alloc(ty)), ..unknown.state.get() });
        for relation in Relation::BOTH {
            for bound in unknown.bounds(relation) {
                let Type::Unknown(neighbour) = bound else { continue };
                let state = neighbour.state.get();
                let recorded = state.recorded.with(self.arena, (relation.opposite(), ty), ());
                self.change(neighbour, State { recorded, ..state });
            }
        }
    }

    /// `ty` with the best type for each unknown in it, given what is known by now.
    pub fn solve(&self, ty: Type<'a>) -> Type<'a> {
        if !matches!(
            ty,
            Type::Unknown(_) | Type::Array(_) | Type::Wildcard(_) | Type::Intersection(_)
        ) && ty.as_class().is_none_or(|class| class.arguments.is_empty())
        {
            return ty;
        }
        self.rewrite(ty, &mut |part| match part {
            Type::Unknown(unknown) if !unknown.is_being_solved.get() => {
                Some(self.solve_unknown(unknown))
            }
            _ => None,
        })
    }

    fn solve_unknown(&self, unknown: &'a Unknown<'a>) -> Type<'a> {
        unknown.is_being_solved.set(true);
        let guess = self.best_guess(unknown);
        let guess = if guess.is_huge() { self.erasure(guess) } else { guess };
        unknown.is_being_solved.set(false);
        // Solving its bounds may have settled it. A guess that breaks a bound stands all the same.
        if unknown.solution().is_none() && !self.attempt(|| self.bind(unknown, guess)) {
            self.set_solution(unknown, guess);
        }
        self.solve(Type::Unknown(unknown))
    }

    fn best_guess(&self, unknown: &'a Unknown<'a>) -> Type<'a> {
        // An unknown below this one has passed its own lower bounds on, and so adds nothing to
        // them. A bound that leads back here, as in `T extends Comparable<T>`, counts erased.
        let solved_bounds = |relation, through_unknowns: bool| {
            let mut bounds: Vec<_> = (unknown.bounds(relation))
                .filter(|&bound| through_unknowns || !is_unknown(bound))
                .map(|bound| self.solve(bound))
                .filter(|&bound| !is_unknown(bound))
                .map(|bound| if bound.is_open() { self.erasure(bound) } else { bound })
                .collect();
            bounds.reverse();
            bounds
        };
        let lower = solved_bounds(Relation::Above, !unknown.has_lower_bound());
        if !lower.is_empty() {
            return self.least_upper_bound(&lower);
        }
        let upper = self.greatest_lower_bound(&solved_bounds(Relation::Below, false));
        if unknown.is_thrown.get() {
            let unchecked = self.library_type("java.lang.RuntimeException");
            if self.is_subtype(unchecked, upper) {
                return unchecked;
            }
        }
        upper
    }
}

//! The nearest type above, and the nearest type below, several reference types.

use super::subtyping::pairs;
use super::{Class, ClassType, Context, Type, Wildcard};

/// How far into type arguments a least upper bound looks. That of `Integer` and `String` is a
/// `Comparable` of their least upper bound, and so on for ever.
const MAX_ARGUMENT_DEPTH: u32 = 2;

impl<'a> Context<'a> {
    pub fn least_upper_bound(&self, types: &[Type<'a>]) -> Type<'a> {
        self.join(types, MAX_ARGUMENT_DEPTH)
    }

    /// The intersection of `types`, without those that another implies, and with a class first.
    pub fn greatest_lower_bound(&self, types: &[Type<'a>]) -> Type<'a> {
        let implies = |one, other| self.probe(|| self.is_subtype(one, other));
        let mut parts: Vec<Type<'a>> = Vec::new();
        for ty in types {
            let flattened = if let Type::Intersection(inner) = ty { inner } else { &[*ty][..] };
            for &part in flattened {
                let is_covered = |&kept: &Type<'a>| {
                    implies(kept, part)
                        || part
                            .as_class()
                            .is_some_and(|part| self.as_super(kept, part.class).is_some())
                            && !implies(part, kept)
                };
                if !parts.iter().any(is_covered) {
                    parts.retain(|&kept| !implies(part, kept));
                    parts.push(part);
                }
            }
        }
        self.intersection(parts)
    }

    fn intersection(&self, mut parts: Vec<Type<'a>>) -> Type<'a> {
        parts.sort_by_key(|part| part.is_interface());
        match parts[..] {
            [] => self.object(),
            [only] => only,
            _ => Type::Intersection(self.slice(parts)),
        }
    }

    fn join(&self, types: &[Type<'a>], depth: u32) -> Type<'a> {
        let mut distinct: Vec<Type<'a>> = Vec::new();
        for &ty in types {
            if ty != Type::Null && !distinct.contains(&ty) {
                distinct.push(ty);
            }
        }
        let types = &distinct[..];
        if types.contains(&Type::Error) {
            return Type::Error;
        }
        let is_top = |&&top: &&Type<'a>| types.iter().all(|&ty| self.is_subtype(ty, top));
        if let Some(&top) = types.iter().find(is_top) {
            return top;
        }
        let Some(&first) = types.first() else { return Type::Null };
        let elements: Option<Vec<_>> =
            types.iter().map(|ty| ty.element().filter(|element| element.is_reference())).collect();
        if let Some(elements) = elements {
            return self.array_of(self.join(&elements, depth));
        }

        let mut shared: Vec<&'a Class<'a>> = Vec::new();
        for part in self.class_bounds(first) {
            for ancestor in self.ancestors(part.class) {
                let class = ancestor.class;
                if types.iter().all(|&ty| self.as_super(ty, class).is_some())
                    && !shared.iter().any(|kept| self.is_subclass(kept, class))
                {
                    shared.retain(|kept| !self.is_subclass(class, kept));
                    shared.push(class);
                }
            }
        }
        self.intersection(shared.iter().map(|class| self.join_as(class, types, depth)).collect())
    }

    /// The nearest type of `class` above `types`, which are all subtypes of it.
    fn join_as(&self, class: &'a Class<'a>, types: &[Type<'a>], depth: u32) -> Type<'a> {
        let views = types.iter().filter_map(|&ty| self.as_super(ty, class));
        let joined = views.reduce(|one, other| {
            let arguments = pairs(one, other).map(|(a, b)| self.join_arguments(a, b, depth));
            ClassType { class, arguments: self.slice(arguments.collect::<Vec<_>>()) }
        });
        joined.unwrap_or(class.raw_type()).into()
    }

    fn join_arguments(&self, one: Type<'a>, other: Type<'a>, depth: u32) -> Type<'a> {
        if self.is_same_type(one, other) {
            return one;
        }
        let upper = |argument| match argument {
            Type::Wildcard(Wildcard::Extends(bound)) => *bound,
            Type::Wildcard(_) => self.object(),
            _ => argument,
        };
        let bound = depth.checked_sub(1).map(|depth| self.join(&[upper(one), upper(other)], depth));
        let bound = bound.filter(|bound| !bound.is_object());
        Type::Wildcard(bound.map_or(Wildcard::Any, |bound| Wildcard::Extends(self.alloc(bound))))
    }
}

//! Which types fit which: subtyping, sameness, containment and casts.
//!
//! Where one of these relations meets an [`Unknown`](super::Unknown), it records what the unknown
//! must be for the relation to hold. That is all there is to gathering constraints for inference.

use super::inference::Relation;
use super::{ClassType, Context, Primitive, Type, TypeVariable, Wildcard};

/// What every array is, beside an array.
const ARRAY_SUPERTYPES: [&str; 3] =
    [super::types::OBJECT, "java.lang.Cloneable", "java.io.Serializable"];

impl<'a> Context<'a> {
    /// Among primitives, a subtype is one that widens to the other.
    pub fn is_subtype(&self, sub: Type<'a>, sup: Type<'a>) -> bool {
        let (sub, sup) = (sub.known(), sup.known());
        match (sub, sup) {
            _ if sub == sup => true,
            (Type::Error, _) | (_, Type::Error) => true,
            (Type::Primitive(sub), Type::Primitive(sup)) => widens(sub, sup),
            (Type::Primitive(_) | Type::Void, _) | (_, Type::Primitive(_) | Type::Void) => false,
            (Type::Null, _) => true,
            _ if sup.is_object() => true,
            _ => self.guarded(|| self.is_reference_subtype(sub, sup)),
        }
    }

    fn is_reference_subtype(&self, sub: Type<'a>, sup: Type<'a>) -> bool {
        match (sub, sup) {
            (Type::Unknown(lower), Type::Unknown(upper)) => {
                self.add_bound(lower, Relation::Below, sup)
                    && self.add_bound(upper, Relation::Above, sub)
            }
            (Type::Unknown(unknown), _) => self.add_bound(unknown, Relation::Below, sup),
            (_, Type::Unknown(unknown)) => self.add_bound(unknown, Relation::Above, sub),
            (_, Type::Intersection(parts)) => parts.iter().all(|&part| self.is_subtype(sub, part)),
            (_, Type::Variable(TypeVariable { captured: Some(Wildcard::Super(lower)), .. }))
                if self.attempt(|| self.is_subtype(sub, **lower)) =>
            {
                true
            }
            (Type::Variable(variable), _) => {
                variable.bound.get().is_some_and(|bound| self.is_subtype(bound, sup))
            }
            (Type::Wildcard(_), _) => self.is_subtype(self.upper_bound(sub), sup),
            (Type::Intersection(parts), _) => {
                parts.iter().any(|&part| self.attempt(|| self.is_subtype(part, sup)))
            }
            (Type::Array(sub), Type::Array(sup)) if sub.is_primitive() => sub == sup,
            (Type::Array(sub), Type::Array(sup)) => self.is_subtype(*sub, *sup),
            (Type::Array(_), Type::Class(sup)) => ARRAY_SUPERTYPES.contains(&sup.class.binary_name),
            (Type::Class(ty), Type::Class(sup)) if sup.arguments.is_empty() => {
                self.is_subclass(ty.class, sup.class) || self.is_broken(ty.class)
            }
            (Type::Class(ty), Type::Class(sup)) => {
                match self.as_super(self.capture(sub), sup.class) {
                    Some(seen) if seen.is_raw() => false,
                    Some(seen) => {
                        pairs(seen, sup).all(|(inner, outer)| self.contains(outer, inner))
                    }
                    None => self.is_broken(ty.class),
                }
            }
            _ => false,
        }
    }

    /// Whether `sub` fits `sup` only because it is raw: `List` where `List<String>` is wanted.
    pub fn is_unchecked_subtype(&self, sub: Type<'a>, sup: Type<'a>) -> bool {
        match (sub.known(), sup.known()) {
            (Type::Array(sub), Type::Array(sup)) => self.is_unchecked_subtype(*sub, *sup),
            (_, Type::Class(sup)) if !sup.arguments.is_empty() => {
                self.as_super(sub, sup.class).is_some_and(ClassType::is_raw)
            }
            _ => false,
        }
    }

    /// Whether the type argument `outer` admits the type argument `inner`.
    fn contains(&self, outer: Type<'a>, inner: Type<'a>) -> bool {
        match outer {
            Type::Wildcard(Wildcard::Any) => true,
            Type::Wildcard(Wildcard::Extends(bound)) => self.is_subtype(inner, *bound),
            Type::Wildcard(Wildcard::Super(bound)) => match inner {
                Type::Wildcard(Wildcard::Super(inner)) => self.is_subtype(*bound, *inner),
                _ => self.is_subtype(*bound, inner),
            },
            _ => self.is_same_type(outer, inner),
        }
    }

    pub fn is_same_type(&self, one: Type<'a>, other: Type<'a>) -> bool {
        use Wildcard::{Any, Extends, Super};
        match (one.known(), other.known()) {
            (one, other) if one == other => true,
            (Type::Error, _) | (_, Type::Error) => true,
            (Type::Wildcard(one), Type::Wildcard(other)) => match (one, other) {
                (Extends(one), Extends(other)) | (Super(one), Super(other)) => {
                    self.is_same_type(*one, *other)
                }
                (Any, Extends(bound)) | (Extends(bound), Any) => {
                    self.is_same_type(*bound, self.object())
                }
                _ => false,
            },
            (Type::Wildcard(_) | Type::Primitive(_), _)
            | (_, Type::Wildcard(_) | Type::Primitive(_)) => false,
            (Type::Unknown(unknown), ty) | (ty, Type::Unknown(unknown)) => {
                self.guarded(|| self.bind(unknown, ty))
            }
            (Type::Array(one), Type::Array(other)) => self.is_same_type(*one, *other),
            (Type::Class(one), Type::Class(other)) => {
                one.class == other.class && self.are_same_types(one.arguments, other.arguments)
            }
            (one @ Type::Intersection(_), other @ Type::Intersection(_)) => {
                self.is_subtype(one, other) && self.is_subtype(other, one)
            }
            _ => false,
        }
    }

    pub fn are_same_types(&self, one: &[Type<'a>], other: &[Type<'a>]) -> bool {
        one.len() == other.len() && one.iter().zip(other).all(|(&a, &b)| self.is_same_type(a, b))
    }

    /// Whether a reference of the type `from` could also be of the type `to`.
    pub fn is_castable(&self, from: Type<'a>, to: Type<'a>) -> bool {
        match (self.upper_bound(from), self.upper_bound(to)) {
            (Type::Error | Type::Null, _) | (_, Type::Error | Type::Null) => true,
            (Type::Intersection(parts), other) | (other, Type::Intersection(parts)) => {
                parts.iter().all(|&part| self.is_castable(part, other))
            }
            (Type::Array(from), Type::Array(to)) if from.is_primitive() || to.is_primitive() => {
                from == to
            }
            (Type::Array(from), Type::Array(to)) => self.is_castable(*from, *to),
            (array @ Type::Array(_), other) | (other, array @ Type::Array(_)) => {
                self.is_subtype(array, other)
            }
            (Type::Class(from), Type::Class(to)) => self.may_overlap(from, to),
            _ => false,
        }
    }

    fn may_overlap(&self, one: ClassType<'a>, other: ClassType<'a>) -> bool {
        for (sub, sup) in [(one, other), (other, one)] {
            if let Some(seen) = self.as_super(sub.into(), sup.class) {
                return !pairs(seen, sup).any(|(a, b)| self.are_provably_distinct(a, b));
            }
        }
        let may_implement = |class: ClassType<'a>, interface: ClassType<'a>| {
            interface.class.is_interface() && !class.class.is_final() && !class.class.is_enum()
                || self.is_broken(class.class)
        };
        may_implement(one, other) || may_implement(other, one)
    }

    /// Whether no type could be both of two type arguments.
    fn are_provably_distinct(&self, one: Type<'a>, other: Type<'a>) -> bool {
        let is_open = |ty: Type<'a>| {
            matches!(ty, Type::Wildcard(_))
                || ty.mentions(&mut |part| matches!(part, Type::Variable(_)))
        };
        let (erased_one, erased_other) = (self.erasure(one), self.erasure(other));
        match (is_open(one), is_open(other)) {
            (false, false) => !self.is_same_type(one, other),
            (false, true) => !self.is_subtype(erased_one, erased_other),
            (true, false) => !self.is_subtype(erased_other, erased_one),
            (true, true) => !self.is_castable(erased_one, erased_other),
        }
    }

    /// Whether a method that throws `thrown` must say so.
    pub fn is_checked_exception(&self, thrown: Type<'a>) -> bool {
        let unchecked = ["java.lang.RuntimeException", "java.lang.Error"];
        !unchecked.iter().any(|name| self.is_subtype(thrown, self.library_type(name)))
    }
}

fn widens(from: Primitive, to: Primitive) -> bool {
    from != Primitive::Boolean && to != Primitive::Char && (from as u8) < (to as u8)
}

/// The arguments of two types of one class, side by side.
pub(super) fn pairs<'a>(
    one: ClassType<'a>,
    other: ClassType<'a>,
) -> impl Iterator<Item = (Type<'a>, Type<'a>)> {
    one.arguments.iter().copied().zip(other.arguments.iter().copied())
}

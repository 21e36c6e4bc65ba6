//! Finds the fields and methods of a type, and says who may use them.

use super::Checker;
use super::calls::Receiver;
use crate::model::{Class, ClassType, Field, Flags, Method, Type, is_inherited};

impl<'a> Checker<'_, 'a> {
    /// The type whose members a value of the type `ty` has, with its wildcards captured.
    pub(super) fn site(&self, ty: Type<'a>) -> Type<'a> {
        match self.cx.upper_bound(ty) {
            Type::Intersection(parts) => {
                Type::Intersection(self.cx.slice(parts.iter().map(|&part| self.site(part))))
            }
            bound => self.cx.capture(bound),
        }
    }

    /// Whether an earlier error may be why `site` lacks a member.
    pub(super) fn is_doubtful(&self, site: Type<'a>) -> bool {
        site == Type::Error
            || self.cx.class_bounds(site).iter().any(|bound| self.cx.is_broken(bound.class))
    }

    /// The fields called `name` in `class` and its supertypes that no other one hides, the nearest
    /// first. They may not all be inherited.
    pub(super) fn fields_named(&self, class: &'a Class<'a>, name: &str) -> Vec<&'a Field<'a>> {
        let cx = self.cx;
        let mut found: Vec<&'a Field<'a>> = Vec::new();
        for field in
            cx.ancestors(class).iter().filter_map(|each| cx.members(each.class).field(name))
        {
            if field.owner == class {
                return vec![field];
            }
            if !found.iter().any(|nearer| cx.is_subclass(nearer.owner, field.owner)) {
                found.retain(|other| !cx.is_subclass(field.owner, other.owner));
                found.push(field);
            }
        }
        found
    }

    /// The methods called `name` in `site` and its supertypes that no other one overrides. They
    /// may not all be inherited.
    pub(super) fn methods_named(&self, site: Type<'a>, name: &str) -> Vec<&'a Method<'a>> {
        let cx = self.cx;
        let mut found: Vec<&'a Method<'a>> = Vec::new();
        for bound in cx.class_bounds(site) {
            for owner in cx.ancestors(bound.class).iter().map(|ancestor| ancestor.class) {
                let from_others = found.len();
                for &method in cx.members(owner).methods_named(name) {
                    match found[..from_others]
                        .iter_mut()
                        .find(|other| self.are_equivalent(site, other, method))
                    {
                        _ if method.is_left_behind_by(bound.class) => {}
                        Some(other) if self.prevails(site, method, other) => *other = method,
                        Some(_) => {}
                        None => found.push(method),
                    }
                }
            }
        }
        found
    }

    fn are_equivalent(&self, site: Type<'a>, one: &'a Method<'a>, other: &'a Method<'a>) -> bool {
        let cx = self.cx;
        if one.signature.parameters.len() != other.signature.parameters.len() {
            return false;
        }
        if cx.is_subclass(one.owner, other.owner) && cx.overrides(one, other, one.owner) {
            return true;
        }
        let (one, other) = (cx.signature_in(site, one), cx.signature_in(site, other));
        cx.is_subsignature(one, other) || cx.is_subsignature(other, one)
    }

    /// Whether `method` stands for both itself and an equivalent `earlier` one.
    fn prevails(&self, site: Type<'a>, method: &'a Method<'a>, earlier: &'a Method<'a>) -> bool {
        let cx = self.cx;
        if cx.is_subclass(earlier.owner, method.owner) {
            return false;
        }
        if !earlier.flags.contains(Flags::PUBLIC)
            || earlier.owner.is_interface() && cx.is_subclass(method.owner, earlier.owner)
        {
            return true;
        }
        let result = |method| cx.erased_result(site, method);
        let is_narrower = match result(method) == result(earlier) {
            true => method.signature.thrown.len() < earlier.signature.thrown.len(),
            false => cx.is_subtype(result(method), result(earlier)),
        };
        earlier.is_abstract() && is_narrower
    }

    /// Whether a member of `owner` may be selected from `receiver` here.
    pub(super) fn is_usable(
        &self,
        receiver: Receiver<'a>,
        flags: Flags,
        owner: &'a Class<'a>,
    ) -> bool {
        let through = if let Receiver::Value(value) = receiver { Some(value.ty) } else { None };
        let inherits = |bound: &ClassType<'a>| is_inherited(flags, owner, bound.class);
        flags.contains(Flags::PUBLIC)
            || self.is_accessible(flags, owner, through)
                && self.cx.class_bounds(receiver.ty()).iter().any(inherits)
    }

    /// Whether the code being checked may use a member of `owner`. A protected member is also
    /// limited by the type of the value that it is reached `through`, if there is one.
    pub(super) fn is_accessible(
        &self,
        flags: Flags,
        owner: &'a Class<'a>,
        through: Option<Type<'a>>,
    ) -> bool {
        let (cx, here) = (self.cx, self.place.class);
        if flags.contains(Flags::PUBLIC) {
            return true;
        }
        if flags.contains(Flags::PRIVATE) {
            return owner.top_level() == here.top_level();
        }
        let through = through.filter(|_| !flags.contains(Flags::STATIC));
        let is_heir = |class| {
            cx.is_subclass(class, owner)
                && through.is_none_or(|ty| cx.as_super(ty, class).is_some())
        };
        owner.package == here.package
            || flags.contains(Flags::PROTECTED) && here.and_enclosing().any(is_heir)
    }
}

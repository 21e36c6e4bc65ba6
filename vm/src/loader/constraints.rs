//! Loader constraints: promises that two loaders mean the same class by one name.
//!
//! The verifier reasons with names. When a value passes between the code of two loaders, that is
//! sound only if both resolve its type's name alike, now or whenever they get round to it.
//!
//! The loaders that must agree on a name share a set, kept as a union-find tree. Each loader owns
//! its own nodes, so its promises vanish with it.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use demi_bytecode::Type;
use hashbrown::HashMap;

use super::LoaderId;
use super::define::is_reserved;
use crate::class::{ClassRef, MethodRef};
use crate::{Throw, Vm};

#[derive(Default)]
pub struct Constraints(HashMap<Box<str>, Rc<Agreement>>);

#[derive(Default)]
struct Agreement {
    /// Set once this set has been merged into a larger one.
    merged_into: OnceCell<Rc<Agreement>>,
    size: Cell<usize>,
    /// The loader that defined the class, once any member has resolved the name.
    definer: Cell<Option<LoaderId>>,
}

fn root(mut agreement: &Rc<Agreement>) -> &Rc<Agreement> {
    while let Some(larger) = agreement.merged_into.get() {
        agreement = larger;
    }
    agreement
}

impl Vm {
    /// Makes `user` agree with the loader of `method` on every class in its type.
    pub(super) fn constrain_method(
        &mut self,
        user: LoaderId,
        method: MethodRef,
    ) -> Result<(), Throw> {
        let owner = method.class().loader;
        if user == owner {
            return Ok(());
        }
        method
            .ty
            .parameters()
            .chain(method.ty.result())
            .try_for_each(|ty| self.constrain(user, owner, ty))
    }

    pub(super) fn constrain(
        &mut self,
        one: LoaderId,
        other: LoaderId,
        ty: Type,
    ) -> Result<(), Throw> {
        let ty = ty.innermost();
        if one == other || !ty.is_class() || is_reserved(ty.name()) {
            return Ok(());
        }
        let [mine, theirs] = [one, other].map(|loader| self.agreement(loader, ty));
        let [first, second] = [&mine, &theirs].map(|agreement| self.living_definer(agreement));
        if first.zip(second).is_some_and(|(first, second)| first != second) {
            let [one, other] = [one, other].map(|loader| self.describe_loader(loader));
            return Err(violation(format!(
                "loaders {one} and {other} have different Class objects for the type {ty}"
            )));
        }
        if !Rc::ptr_eq(&mine, &theirs) {
            let (small, large) =
                if mine.size.get() < theirs.size.get() { (mine, theirs) } else { (theirs, mine) };
            large.size.set(large.size.get() + small.size.get() + 1);
            large.definer.set(first.or(second));
            _ = small.merged_into.set(large);
        }
        Ok(())
    }

    /// Checks that `class` may become what its name means to `loader`.
    pub(super) fn check_constraint(
        &mut self,
        loader: LoaderId,
        class: ClassRef,
    ) -> Result<(), Throw> {
        let Some(agreement) = self.loaders[loader].constraints.0.get(class.name()).map(root) else {
            return Ok(());
        };
        match self.living_definer(agreement) {
            Some(definer) if definer != class.loader => {
                let [loader, definer] =
                    [loader, definer].map(|loader| self.describe_loader(loader));
                Err(violation(format!(
                    "loader {loader} wants to load class {}. A different class with the same name was previously loaded by {definer}.",
                    class.name()
                )))
            }
            _ => {
                agreement.definer.set(Some(class.loader));
                Ok(())
            }
        }
    }

    /// The set that `loader` belongs to for the name of `ty`.
    fn agreement(&mut self, loader: LoaderId, ty: Type) -> Rc<Agreement> {
        let resolved = self.loaded_class(loader, ty);
        let agreement = root(self.loaders[loader].constraints.0.entry_ref(ty.name()).or_default());
        resolved.into_iter().for_each(|class| agreement.definer.set(Some(class.loader)));
        agreement.clone()
    }

    /// An unloaded class binds nobody: no member can have resolved it, or it would still be alive.
    fn living_definer(&self, agreement: &Agreement) -> Option<LoaderId> {
        agreement.definer.get().filter(|&definer| self.loaders.is_alive(definer))
    }
}

fn violation(detail: String) -> Throw {
    Throw::new("java.lang.LinkageError", format!("loader constraint violation: {detail}"))
}

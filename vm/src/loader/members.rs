//! Finds the field or method that a reference names, and checks that its user may have it.
//!
//! Private and package-private members are open to their whole run-time package, so nested classes
//! need no accessors. What matters to the VM's safety holds all the same: no other loader can reach
//! the library's.

use demi_bytecode::{FieldRef, Flags, MethodRef as MethodName, Type};

use super::LoaderId;
use crate::class::{Class, ClassRef, Field, MethodRef};
use crate::{Throw, Vm};

impl Vm {
    pub(crate) fn resolve_field(
        &mut self,
        user: ClassRef,
        owner: ClassRef,
        name: FieldRef,
        is_static: bool,
    ) -> Result<&'static Field, Throw> {
        let declared_in =
            |class: ClassRef| class.declared_field(name.name).filter(|field| field.ty == name.ty);
        let in_interfaces = |class: ClassRef| class.own_interfaces().find_map(declared_in);
        let found =
            owner.ancestry().find_map(|class| declared_in(class).or_else(|| in_interfaces(class)));

        let describe = || format!("{} {}.{}", name.ty, name.owner, name.name);
        let field = found.ok_or_else(|| Throw::new("java.lang.NoSuchFieldError", describe()))?;
        check_use(user, field.class(), field.flags, is_static, describe)?;
        self.constrain(user.loader, field.class().loader, field.ty)?;
        Ok(field)
    }

    pub(crate) fn resolve_method(
        &mut self,
        user: ClassRef,
        owner: ClassRef,
        name: MethodName,
        is_static: bool,
    ) -> Result<MethodRef, Throw> {
        let found = owner.find_method(name.name, name.ty);
        let describe = || format!("{}.{}{}", name.owner, name.name, name.ty);
        let method = found.ok_or_else(|| Throw::new("java.lang.NoSuchMethodError", describe()))?;
        check_use(user, method.class(), method.flags, is_static, describe)?;
        self.constrain_method(user.loader, method)?;
        Ok(method)
    }

    pub(crate) fn check_instantiable(&self, user: ClassRef, class: ClassRef) -> Result<(), Throw> {
        if class.flags.intersects(Flags::ABSTRACT | Flags::INTERFACE) {
            return Err(Throw::new("java.lang.InstantiationError", class.name()));
        }
        if !class.is_accessible_from(user.loader, user.ty) {
            return Err(Throw::illegal_access(format!(
                "failed to access class {} from class {}",
                class.ty, user.ty
            )));
        }
        Ok(())
    }
}

impl Class {
    /// Whether all its members are open to `user`.
    pub fn trusts(&self, user: &Class) -> bool {
        self == user || self.shares_package(user.loader, user.ty)
    }

    pub(super) fn is_accessible_from(&self, loader: LoaderId, user: Type) -> bool {
        is_open(self.flags) || self.shares_package(loader, user)
    }
}

fn is_open(flags: Flags) -> bool {
    flags.intersects(Flags::PUBLIC | Flags::PROTECTED)
}

fn check_use(
    user: ClassRef,
    owner: ClassRef,
    flags: Flags,
    is_static: bool,
    describe: impl Fn() -> String,
) -> Result<(), Throw> {
    if flags.contains(Flags::STATIC) != is_static {
        let expected = if is_static { "static" } else { "non-static" };
        return Err(Throw::incompatible(format!("Expected {expected} member {}", describe())));
    }
    if !is_open(flags) && !owner.trusts(user) {
        return Err(Throw::illegal_access(format!(
            "class {} tried to access {}",
            user.ty,
            describe()
        )));
    }
    Ok(())
}

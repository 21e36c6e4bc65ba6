//! Method tables: which method a virtual or an interface call reaches.

use demi_bytecode::Flags;
use smallvec::SmallVec;

use super::{Class, ClassRef, Method, MethodKey, MethodRef, TableSlot};

/// The slot of a method that has been given none yet.
pub const NO_SLOT: TableSlot = TableSlot(u32::MAX);

/// A method that stands in for one of a supertype's. Their loaders must agree on its type.
#[derive(Clone, Copy)]
pub struct Override {
    pub method: MethodRef,
    pub overridden: MethodRef,
}

/// A class's table while it is being filled.
#[derive(Default)]
pub struct Table {
    pub methods: SmallVec<[MethodRef; 32]>,
    pub overrides: SmallVec<[Override; 4]>,
}

impl Table {
    /// Fills the virtual part. Each virtual one of a class's `own` methods gets the slot of the
    /// method that it overrides, or else a new one. `can_see` says whether a package-private
    /// method's class is within reach.
    pub fn add_virtuals(
        &mut self,
        own: &'static [Method],
        inherited: &[MethodRef],
        can_see: impl Fn(ClassRef) -> bool,
    ) {
        for &original in inherited {
            let is_visible = || {
                original.flags.intersects(Flags::PUBLIC | Flags::PROTECTED)
                    || can_see(original.class())
            };
            let overrider =
                original.key().find_in(own).filter(|it| it.is_virtual() && is_visible());
            overrider.into_iter().for_each(|method| method.slot.set(original.slot()));
            self.push(overrider.unwrap_or(original), original);
        }
        for method in own.iter().filter(|method| method.is_virtual() && method.slot() == NO_SLOT) {
            method.slot.set(self.next_slot());
            self.methods.push(method);
        }
    }

    /// Appends the methods that implement `interface`, and gives the slot of the first.
    pub fn implement(
        &mut self,
        interface: ClassRef,
        own: &'static [Method],
        superclass: Option<ClassRef>,
        all_interfaces: &[ClassRef],
    ) -> TableSlot {
        let first = self.next_slot();
        let rivals = if all_interfaces.len() > 1 { all_interfaces } else { &[] };
        for &declared in interface.virtual_methods() {
            let key = declared.key();
            let virtual_in = |methods| key.find_in(methods).filter(|it| it.is_virtual());
            let chosen = virtual_in(own)
                .or_else(|| superclass?.ancestry().find_map(|class| virtual_in(class.methods)))
                .or_else(|| Class::most_specific(rivals, key));
            self.push(chosen.unwrap_or(declared), declared);
        }
        first
    }

    pub fn next_slot(&self) -> TableSlot {
        TableSlot(self.methods.len() as u32)
    }

    #[inline]
    fn push(&mut self, method: MethodRef, overridden: MethodRef) {
        self.methods.push(method);
        if method != overridden {
            self.overrides.push(Override { method, overridden });
        }
    }
}

impl Class {
    /// The method with this key that no other of `interfaces` overrides; one with code, if there
    /// is a choice.
    pub fn most_specific(interfaces: &[ClassRef], key: MethodKey) -> Option<MethodRef> {
        let declared = interfaces.iter().filter_map(|interface| key.find_in(interface.methods));
        let candidates: SmallVec<[MethodRef; 4]> = declared.filter(|it| it.is_virtual()).collect();
        // Subinterfaces come later, so in a long chain the last one settles it at once.
        let is_overridden = |method: MethodRef| {
            candidates.iter().rev().any(|other| other.class().supertypes.has(method.class().id))
        };
        let specific = candidates.iter().copied().filter(|&method| !is_overridden(method));
        specific.min_by_key(|method| method.flags.contains(Flags::ABSTRACT))
    }
}

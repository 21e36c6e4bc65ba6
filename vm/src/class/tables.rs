//! Method tables: which method a virtual or an interface call reaches.

use demi_bytecode::Flags;
use hashbrown::HashSet;

use super::member::{find_method, method_index};
use super::{Class, ClassRef, Method, MethodRef, TableSlot};

/// A method that stands in for one of a supertype's. Their loaders must agree on its type.
#[derive(Clone, Copy)]
pub struct Override {
    pub method: MethodRef,
    pub overridden: MethodRef,
}

/// Gives each virtual one of a class's own `methods` the slot of the method that it overrides,
/// or else a new one. `can_see` says whether a package-private method's class is within reach.
pub fn assign_slots(
    methods: &mut [Method],
    inherited: &[MethodRef],
    can_see: impl Fn(ClassRef) -> bool,
) {
    let mut overridden = vec![None; methods.len()];
    for &original in inherited {
        if let Some(index) = overrider(methods, original, &can_see) {
            overridden[index] = Some(original.slot);
        }
    }
    let mut fresh = (inherited.len() as u32..).map(TableSlot);
    for (method, slot) in
        methods.iter_mut().zip(overridden).filter(|(method, _)| method.is_virtual())
    {
        method.slot = slot.or_else(|| fresh.next()).expect("the range is endless");
    }
}

fn overrider(
    methods: &[Method],
    original: MethodRef,
    can_see: impl Fn(ClassRef) -> bool,
) -> Option<usize> {
    let is_visible =
        || original.flags.intersects(Flags::PUBLIC | Flags::PROTECTED) || can_see(original.class());
    method_index(methods, original.name, original.ty)
        .filter(|&index| methods[index].is_virtual() && is_visible())
}

/// A class's table while it is being filled.
#[derive(Default)]
pub struct Table {
    pub methods: Vec<MethodRef>,
    pub overrides: Vec<Override>,
}

impl Table {
    /// The virtual part, for `own` methods that have their slots.
    pub fn of_virtuals(
        own: &'static [Method],
        inherited: &[MethodRef],
        can_see: impl Fn(ClassRef) -> bool,
    ) -> Self {
        let mut table = Self::default();
        for &original in inherited {
            table.push(
                overrider(own, original, &can_see).map_or(original, |index| &own[index]),
                original,
            );
        }
        table.methods.extend(
            own.iter().filter(|it| it.is_virtual() && it.slot.0 as usize >= inherited.len()),
        );
        table
    }

    /// Appends the methods that implement `interface`, and gives the slot of the first.
    pub fn implement(
        &mut self,
        interface: ClassRef,
        own: &'static [Method],
        superclass: Option<ClassRef>,
        all_interfaces: &[ClassRef],
    ) -> TableSlot {
        let first = TableSlot(self.methods.len() as u32);
        for declared in interface.methods.iter().filter(|method| method.is_virtual()) {
            let inherited =
                superclass.into_iter().flat_map(Class::ancestry).map(|class| class.methods);
            let mut in_classes = std::iter::once(own).chain(inherited).filter_map(|methods| {
                find_method(methods, declared.name, declared.ty)
                    .filter(|method| method.is_virtual())
            });
            let chosen = in_classes
                .next()
                .or_else(|| Class::most_specific(all_interfaces, declared.name, declared.ty));
            self.push(chosen.unwrap_or(declared), declared);
        }
        first
    }

    fn push(&mut self, method: MethodRef, overridden: MethodRef) {
        self.methods.push(method);
        if method != overridden {
            self.overrides.push(Override { method, overridden });
        }
    }
}

impl Class {
    /// The method of this name and type that no other of `interfaces` overrides; one with code,
    /// if there is a choice.
    pub fn most_specific(
        interfaces: &[ClassRef],
        name: &str,
        ty: demi_bytecode::MethodType,
    ) -> Option<MethodRef> {
        let declared =
            interfaces.iter().filter_map(|interface| interface.declared_method(name, ty));
        let candidates: Vec<MethodRef> = declared.filter(|method| method.is_virtual()).collect();
        let is_overridden = |method: MethodRef| {
            candidates.iter().any(|other| other.class().supertypes.has(method.class().id))
        };
        let specific = candidates.iter().copied().filter(|&method| !is_overridden(method));
        specific.min_by_key(|method| method.flags.contains(Flags::ABSTRACT))
    }

    /// Every interface of a class with these direct supertypes, each once and after those it extends.
    pub fn all_interfaces(superclass: Option<ClassRef>, direct: &[ClassRef]) -> Vec<ClassRef> {
        let inherited =
            superclass.into_iter().flat_map(Class::ancestry).flat_map(|class| class.interfaces);
        let mut waiting: Vec<_> =
            direct.iter().chain(inherited).map(|&interface| (interface, false)).collect();
        waiting.reverse();
        let mut seen = HashSet::new();
        let mut all = Vec::new();
        while let Some((interface, is_expanded)) = waiting.pop() {
            if is_expanded {
                all.push(interface);
            } else if seen.insert(interface.id) {
                waiting.push((interface, true));
                waiting
                    .extend(interface.interfaces.iter().rev().map(|&extended| (extended, false)));
            }
        }
        all
    }
}

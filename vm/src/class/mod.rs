//! Class metadata, as it lies in a loader's arena.
//!
//! Here `'static` means "as long as the loader". The collector keeps a loader alive while any of its
//! instances, `Class` objects or frames exist, or any loader that has resolved one of its classes;
//! whoever holds a [`ClassRef`] across a collection must hold one of those too. Metadata owns no
//! memory, so an arena is freed without a look inside.

mod build;
mod layout;
mod member;
#[expect(unsafe_code)]
mod space;
mod supertypes;
mod tables;

use std::cell::Cell;

use demi_bytecode::{Flags, MethodType, Nesting, Storage, StringIndex, Type, Utf16};
use demi_heap::{Element, Ref, Shape, ShapeId};

pub use build::{Blueprint, build_array_class};
pub use member::{Field, Method, MethodKey, TableSlot};
pub use space::ClassSpace;
pub use tables::{Override, Table};

use crate::loader::LoaderId;
use crate::snippets;
use supertypes::Supertypes;

pub type ClassRef = &'static Class;
pub type MethodRef = &'static Method;

/// A reference from metadata into the heap. Its object is born in Tenured, so only full collections
/// need to visit it, however many classes there are.
pub type Anchor = Cell<Option<Ref>>;

/// It begins with its shape, so the class word of an object's header names both.
#[repr(C, align(16))]
pub struct Class {
    pub shape: Shape,
    pub id: ShapeId,
    /// For an array, the class that stored references must have, unless any will do.
    pub store_check: Option<ShapeId>,
    pub supertypes: Supertypes,
    /// The virtual methods, and then the methods that implement each interface in turn.
    table: &'static [MethodRef],
    first_interface_slot: TableSlot,

    pub ty: Type<'static>,
    pub flags: Flags,
    pub loader: LoaderId,
    is_mortal: bool,
    pub has_finalizer: bool,
    pub state: Cell<State>,

    pub superclass: Option<ClassRef>,
    pub interfaces: &'static [ClassRef],
    /// For an array of references, the class of its elements.
    pub element: Option<ClassRef>,
    pub array_class: Cell<Option<ClassRef>>,

    pub fields: &'static [Field],
    /// Sorted by name and type.
    pub methods: &'static [Method],
    pub strings: &'static [Utf16<'static>],
    pub details: &'static Details,

    /// The `Class` object.
    pub mirror: Anchor,
    /// An `Object[]` of the static references, and then the string literals.
    pub statics: Anchor,
    /// A `long[]` of the other statics.
    pub primitive_statics: Anchor,
}

const _: () = assert!(size_of::<Class>() <= demi_metaspace::SMALLEST_CHUNK_SIZE);

/// What is seldom needed. It is kept apart so that a class fits the smallest chunk of class space.
pub struct Details {
    pub source_file: &'static str,
    pub nesting: Option<Nesting<'static>>,
    pub companions: &'static [&'static [u8]],
    /// Every interface that the class inherits, each once and after those that it extends.
    pub all_interfaces: &'static [ClassRef],
    layout: layout::Layout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Loaded,
    Initializing,
    Initialized,
    Failed,
}

impl Class {
    #[inline]
    pub fn name(&self) -> &'static str {
        self.ty.name()
    }

    /// Whether the class `ty` of `loader` is in the same run-time package as this one.
    pub fn shares_package(&self, loader: LoaderId, ty: Type) -> bool {
        let package = package_of(ty);
        (self.loader == loader || package == snippets::PACKAGE) && package_of(self.ty) == package
    }

    pub fn is_interface(&self) -> bool {
        self.flags.contains(Flags::INTERFACE)
    }

    /// Whether its loader can be unloaded.
    #[inline(always)]
    pub fn is_mortal(&self) -> bool {
        self.is_mortal
    }

    /// Whether instances of this class are instances of `other`.
    pub fn is_a(&self, other: &Class) -> bool {
        self == other
            || self.supertypes.has(other.id)
            || matches!((self.element, other.element), (Some(mine), Some(theirs)) if mine.is_a(theirs))
    }

    /// This class, and then its superclasses.
    pub fn ancestry(&'static self) -> impl Iterator<Item = ClassRef> {
        std::iter::successors(Some(self), |class| class.superclass)
    }

    /// The interfaces that this class names, each after those that it extends. Some may come twice.
    pub fn own_interfaces(&self) -> impl Iterator<Item = ClassRef> + use<> {
        self.interfaces.iter().flat_map(|&interface| interface.as_interfaces())
    }

    /// Every interface that instances of this class or interface implement.
    fn as_interfaces(&'static self) -> impl Iterator<Item = ClassRef> {
        self.details.all_interfaces.iter().copied().chain(self.is_interface().then_some(self))
    }

    pub fn declared_field(&self, name: &str) -> Option<&'static Field> {
        let first = self.fields.partition_point(|field| field.name < name);
        self.fields.get(first).filter(|field| field.name == name)
    }

    #[inline]
    pub fn declared_method(&self, name: &str, ty: MethodType) -> Option<MethodRef> {
        MethodKey::new(name, ty).find_in(self.methods)
    }

    pub fn methods_named(&self, name: &str) -> &'static [Method] {
        let from_first = &self.methods[self.methods.partition_point(|it| it.name < name)..];
        &from_first[..from_first.iter().take_while(|it| it.name == name).count()]
    }

    /// A method that this class declares or inherits.
    pub fn find_method(&'static self, name: &str, ty: MethodType) -> Option<MethodRef> {
        let key = MethodKey::new(name, ty);
        let searched = if name == "<init>" { 1 } else { usize::MAX };
        let in_classes = self.ancestry().take(searched).find_map(|it| key.find_in(it.methods));
        in_classes.or_else(|| Self::most_specific(self.details.all_interfaces, key))
    }

    fn virtual_methods(&self) -> &'static [MethodRef] {
        &self.table[..self.first_interface_slot.0 as usize]
    }

    pub fn table(&self) -> &'static [MethodRef] {
        self.table
    }

    #[inline(always)]
    pub fn method_at(&self, slot: TableSlot) -> Option<MethodRef> {
        self.table.get(slot.0 as usize).copied()
    }

    #[inline(always)]
    pub fn interface_method(&self, interface: ShapeId, slot: TableSlot) -> Option<MethodRef> {
        self.method_at(TableSlot(self.supertypes.first_slot(interface)?.0 + slot.0))
    }

    /// The method that a virtual call of `named` reaches on an instance of this class.
    pub fn implementation_of(&self, named: MethodRef) -> Option<MethodRef> {
        match named.class() {
            _ if !named.is_virtual() => Some(named),
            owner if owner.is_interface() => self.interface_method(owner.id, named.slot()),
            _ => self.method_at(named.slot()),
        }
    }

    /// The array that holds the static fields stored as `storage`.
    pub fn statics_for(&self, storage: Storage) -> &Anchor {
        if storage == Storage::Reference { &self.statics } else { &self.primitive_statics }
    }

    /// The lengths of [`statics`](Self::statics) and [`primitive_statics`](Self::primitive_statics).
    pub fn statics_lengths(&self) -> [usize; 2] {
        let layout = &self.details.layout;
        [layout.reference_statics + self.strings.len(), layout.primitive_statics]
    }

    /// The index of a string literal in [`statics`](Self::statics).
    pub fn literal_position(&self, literal: StringIndex) -> usize {
        self.details.layout.reference_statics + literal.0 as usize
    }

    pub fn anchors(&self) -> [&Anchor; 4] {
        [&self.mirror, &self.shape.keeper, &self.statics, &self.primitive_statics]
    }
}

impl PartialEq for Class {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub fn package_of(ty: Type<'_>) -> &str {
    let name = ty.innermost().name();
    // Not `""`, whose dangling address makes some processors' `memcmp` very slow.
    &name[..memchr::memrchr(b'.', name.as_bytes()).unwrap_or(0)]
}

/// Where an element lies in its array, in bytes.
pub fn element_offset(element: Element, index: usize) -> u32 {
    (element.first_offset() + index * element.size()) as u32
}

//! Fields and methods.

use std::cell::{Cell, OnceCell};
use std::fmt;

use demi_bytecode::{Flags, Kind, MethodType, Type};

use super::tables::NO_SLOT;
use super::{ClassRef, MethodRef};
use crate::interpreter::{ENTER, Ip};
use crate::linker::Profile;
use crate::natives::Native;

pub struct Field {
    pub name: &'static str,
    pub ty: Type<'static>,
    pub flags: Flags,
    /// In bytes, from the start of an instance or of one of the class's arrays of statics.
    pub offset: u32,
    pub(super) class: OnceCell<ClassRef>,
}

impl Field {
    pub fn class(&self) -> ClassRef {
        self.class.get().expect("set when the class is built")
    }

    pub fn is_static(&self) -> bool {
        self.flags.contains(Flags::STATIC)
    }
}

/// A virtual method's place in its class's table, or in the part that implements its interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableSlot(pub u32);

pub struct Method {
    /// Where a call goes: the newest code, or a shared word that asks for the runtime.
    pub entry: Cell<Ip>,
    prefix: NamePrefix,
    pub name: &'static str,
    pub ty: MethodType<'static>,
    pub flags: Flags,
    pub(super) slot: Cell<TableSlot>,
    /// The encoded bytecode.
    pub body: &'static [u8],
    /// Found on the first call.
    pub native: Cell<Option<Native>>,
    pub profiles: Cell<&'static [Profile]>,
    /// The number of instructions, once linked.
    pub size: Cell<u32>,
    /// How often it has been linked again.
    pub versions: Cell<u16>,
    argument_count: OnceCell<u16>,
    pub(super) class: OnceCell<ClassRef>,
}

impl Method {
    pub(super) fn new(declared: demi_bytecode::Method<'static>) -> Self {
        let demi_bytecode::Method { name, ty, flags, body } = declared;
        Self {
            entry: Cell::new(ENTER),
            prefix: NamePrefix::of(name),
            name,
            ty,
            flags,
            slot: Cell::new(NO_SLOT),
            body,
            native: Cell::new(None),
            profiles: Cell::new(&[]),
            size: Cell::new(0),
            versions: Cell::new(0),
            argument_count: OnceCell::new(),
            class: OnceCell::new(),
        }
    }

    pub fn class(&self) -> ClassRef {
        self.class.get().expect("set when the class is built")
    }

    pub fn key(&self) -> MethodKey<'static> {
        MethodKey { prefix: self.prefix, name: self.name, ty: self.ty }
    }

    pub fn slot(&self) -> TableSlot {
        self.slot.get()
    }

    pub fn is_static(&self) -> bool {
        self.flags.contains(Flags::STATIC)
    }

    pub fn is_constructor(&self) -> bool {
        self.name == "<init>"
    }

    /// Whether it has a slot, and so can override or be overridden.
    pub fn is_virtual(&self) -> bool {
        !self.flags.intersects(Flags::STATIC | Flags::PRIVATE) && !self.is_constructor()
    }

    /// Whether it has threaded code.
    pub fn is_linked(&self) -> bool {
        self.entry.get() != ENTER && self.native.get().is_none()
    }

    pub fn argument_count(&self) -> u16 {
        *self.argument_count.get_or_init(|| self.argument_kinds().count() as u16)
    }

    /// The kinds of the receiver, if any, and the parameters.
    pub fn argument_kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let receiver = (!self.is_static()).then_some(Kind::Reference);
        receiver.into_iter().chain(self.ty.parameters().map(Type::kind))
    }
}

impl PartialEq for Method {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// `shop.Cart.add(java.lang.String, int)`
impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}{}", self.class().name(), self.name, self.ty)
    }
}

/// What tells a class's methods apart. Keys are ordered by name and then by type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MethodKey<'a> {
    prefix: NamePrefix,
    name: &'a str,
    ty: MethodType<'a>,
}

impl<'a> MethodKey<'a> {
    #[inline]
    pub fn new(name: &'a str, ty: MethodType<'a>) -> Self {
        Self { prefix: NamePrefix::of(name), name, ty }
    }

    #[inline]
    pub(super) fn find_in(self, sorted: &'static [Method]) -> Option<MethodRef> {
        let found = sorted.binary_search_by(|method| method.key().cmp(&self));
        found.ok().map(|index| &sorted[index])
    }
}

/// The first bytes of a name as one number, which settles most comparisons without reading the name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NamePrefix(u64);

impl NamePrefix {
    #[inline]
    fn of(name: &str) -> Self {
        let name = name.as_bytes();
        let padded = || std::array::from_fn(|index| name.get(index).copied().unwrap_or(0));
        Self(u64::from_be_bytes(name.first_chunk().copied().unwrap_or_else(padded)))
    }
}

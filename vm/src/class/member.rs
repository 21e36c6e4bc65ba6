//! Fields and methods.

use std::cell::{Cell, OnceCell};
use std::fmt;

use demi_bytecode::{Flags, Kind, MethodType, Type};

use super::{ClassRef, MethodRef};
use crate::interpreter::{ENTER, Ip};
use crate::linker::Profile;
use crate::natives::Native;

#[derive(Clone)]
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

#[derive(Clone)]
pub struct Method {
    /// Where a call goes: the newest code, or a shared word that asks for the runtime.
    pub entry: Cell<Ip>,
    pub name: &'static str,
    pub ty: MethodType<'static>,
    pub flags: Flags,
    pub slot: TableSlot,
    /// The encoded bytecode.
    pub body: &'static [u8],
    /// Found on the first call.
    pub native: Cell<Option<Native>>,
    pub profiles: Cell<&'static [Profile]>,
    /// The number of instructions, once linked.
    pub size: Cell<u32>,
    /// How often it has been linked again.
    pub versions: Cell<u16>,
    pub(super) class: OnceCell<ClassRef>,
}

impl Method {
    pub(super) fn new(declared: demi_bytecode::Method<'static>) -> Self {
        let demi_bytecode::Method { name, ty, flags, body } = declared;
        Self {
            entry: Cell::new(ENTER),
            name,
            ty,
            flags,
            slot: TableSlot(0),
            body,
            native: Cell::new(None),
            profiles: Cell::new(&[]),
            size: Cell::new(0),
            versions: Cell::new(0),
            class: OnceCell::new(),
        }
    }

    pub fn class(&self) -> ClassRef {
        self.class.get().expect("set when the class is built")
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

    /// Whether it has threaded code of its own.
    pub fn is_linked(&self) -> bool {
        self.entry.get() != ENTER && self.native.get().is_none()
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

/// The index of a method among `sorted` ones.
pub(super) fn method_index(sorted: &[Method], name: &str, ty: MethodType) -> Option<usize> {
    // The first letters mostly decide, without a call to compare the rest.
    let key = (name.bytes().next(), name, ty);
    sorted.binary_search_by(|it| (it.name.bytes().next(), it.name, it.ty).cmp(&key)).ok()
}

pub(super) fn find_method(
    sorted: &'static [Method],
    name: &str,
    ty: MethodType,
) -> Option<MethodRef> {
    method_index(sorted, name, ty).map(|index| &sorted[index])
}

//! Builds a class's metadata in its loader's arena.

use std::cell::{Cell, OnceCell};

use demi_bytecode::{
    self as bytecode, Body, ClassFile, Flags, MethodType, Nesting, Storage, Type, Utf16,
};
use demi_heap::{Element, Shape, Strength};
use demi_metaspace::Exhausted;
use smallvec::SmallVec;

use super::layout::Layout;
use super::space::UNPLACED;
use super::supertypes::Supertypes;
use super::{Class, ClassRef, Details, Field, Method, MethodKey, State, Table, TableSlot};
use crate::loader::{Allocator, ClassBytes};

/// A class file whose supertypes are loaded, and suit it.
pub struct Blueprint<'a> {
    /// Its methods are sorted by name and type.
    pub file: &'a ClassFile<'a>,
    pub bytes: ClassBytes<'a>,
    pub superclass: Option<ClassRef>,
    pub interfaces: &'a [ClassRef],
}

impl Blueprint<'_> {
    /// Builds the class, and leaves in `table` the methods that stand in for others.
    pub fn build(&self, table: &mut Table, arena: &mut Allocator) -> Result<ClassRef, Exhausted> {
        let &Self { file, superclass, .. } = self;
        let bytes = self.bytes.keep(file.declarations.len(), arena)?;
        let (fields, layout) = self.fields(bytes, arena)?;
        let methods = self.methods(bytes, arena)?;
        let interfaces = arena.slice(self.interfaces)?;
        let all_interfaces = all_interfaces(superclass, interfaces, arena)?;

        // An interface's slots count from the start of its own part of a table.
        let extended = superclass.filter(|_| !file.flags.contains(Flags::INTERFACE));
        let can_see = |class: ClassRef| class.shares_package(arena.loader(), file.ty);
        *table = Table::default();
        table.add_virtuals(methods, extended.map_or(&[], Class::virtual_methods), can_see);
        let first_interface_slot = table.next_slot();

        let has_instances = !file.flags.intersects(Flags::INTERFACE | Flags::ABSTRACT);
        let mut supertypes = SmallVec::<[_; 16]>::new();
        for class in std::iter::successors(superclass, |class| class.superclass) {
            supertypes.push((class, TableSlot(0)));
        }
        for &interface in all_interfaces {
            let implement = || table.implement(interface, methods, superclass, all_interfaces);
            supertypes.push((interface, has_instances.then(implement).unwrap_or(TableSlot(0))));
        }

        let shape = match self.strength() {
            Some(strength) => Shape::reference(strength, layout.end, layout.references),
            None => Shape::instance(layout.end, layout.references),
        };
        let details = Details {
            source_file: bytes.text(file.source_file, arena)?,
            nesting: file.nesting.map(|it| copy_nesting(it, bytes, arena)).transpose()?,
            companions: arena.map(&file.companions, |file, arena| bytes.bytes(file, arena))?,
            all_interfaces,
            layout,
        };
        let class = Class {
            table: arena.slice(&table.methods)?,
            first_interface_slot,
            flags: file.flags,
            has_finalizer: has_finalizer(methods, superclass),
            superclass,
            interfaces,
            fields,
            methods,
            strings: arena.map(&file.strings, |it, arena| bytes.bytes(it.0, arena).map(Utf16))?,
            details: arena.value(details)?,
            ..Class::bare(bytes.ty(file.ty, arena)?, shape, &supertypes, arena)?
        };
        let class = arena.class(class)?;
        fields.iter().for_each(|field| _ = field.class.set(class));
        methods.iter().for_each(|method| _ = method.class.set(class));
        Ok(class)
    }

    fn fields(
        &self,
        bytes: ClassBytes,
        arena: &mut Allocator,
    ) -> Result<(&'static [Field], Layout), Exhausted> {
        let fields =
            arena.map(&self.file.fields, |&bytecode::Field { name, ty, flags }, arena| {
                let (name, ty) = (bytes.text(name, arena)?, bytes.ty(ty, arena)?);
                Ok(Field { name, ty, flags, offset: 0, class: OnceCell::new() })
            })?;
        let inherited = self.superclass.map_or(Layout::EMPTY, |class| class.details.layout);
        let layout = Layout::extend(inherited, fields, arena)?;
        // Like methods, they are found by binary search.
        fields.sort_by_key(|field| field.name);
        Ok((fields, layout))
    }

    fn methods(
        &self,
        bytes: ClassBytes,
        arena: &mut Allocator,
    ) -> Result<&'static [Method], Exhausted> {
        let copy = |&bytecode::Method { name, ty, flags, body }: &_, arena: &mut Allocator| {
            let (name, body) = (bytes.text(name, arena)?, bytes.bytes(body, arena)?);
            let ty = MethodType::copied_to(ty, bytes.text(ty.descriptor(), arena)?);
            Ok(Method::new(bytecode::Method { name, ty, flags, body }))
        };
        Ok(arena.map(&self.file.methods, copy)?)
    }

    /// Only the library can define these names.
    fn strength(&self) -> Option<Strength> {
        match self.file.ty.name() {
            "java.lang.ref.SoftReference" => Some(Strength::Soft),
            "java.lang.ref.WeakReference" => Some(Strength::Weak),
            "java.lang.ref.FinalReference" => Some(Strength::Final),
            "java.lang.ref.PhantomReference" => Some(Strength::Phantom),
            _ => self.superclass?.shape.strength(),
        }
    }
}

/// The array class `ty`, whose supertypes are `object` and `interfaces`.
pub fn build_array_class(
    ty: Type,
    element: Option<ClassRef>,
    object: ClassRef,
    interfaces: &[ClassRef],
    arena: &mut Allocator,
) -> Result<ClassRef, Exhausted> {
    let shape = Shape::array(match ty.element().map_or(Storage::Reference, Type::storage) {
        Storage::Boolean | Storage::Byte => Element::Bits8,
        Storage::Char | Storage::Short => Element::Bits16,
        Storage::Int | Storage::Float => Element::Bits32,
        Storage::Long | Storage::Double => Element::Bits64,
        Storage::Reference => Element::Reference,
    });
    let supertypes: Vec<_> =
        interfaces.iter().chain([&object]).map(|&class| (class, TableSlot(0))).collect();
    let interfaces = arena.slice(interfaces)?;
    let class = Class {
        store_check: element.filter(|&element| element != object).map(|element| element.id),
        table: object.table,
        flags: Flags::PUBLIC | Flags::FINAL | Flags::ABSTRACT,
        state: Cell::new(State::Initialized),
        superclass: Some(object),
        interfaces,
        element,
        ..Class::bare(ClassBytes::default().ty(ty, arena)?, shape, &supertypes, arena)?
    };
    arena.class(class)
}

impl Class {
    /// A class with no members, and with no id until it is placed.
    #[inline]
    fn bare(
        ty: Type<'static>,
        shape: Shape,
        supertypes: &[(ClassRef, TableSlot)],
        arena: &mut Allocator,
    ) -> Result<Self, Exhausted> {
        Ok(Self {
            shape,
            id: UNPLACED,
            store_check: None,
            supertypes: Supertypes::new(supertypes, arena)?,
            table: &[],
            first_interface_slot: TableSlot(0),
            ty,
            flags: Flags::empty(),
            loader: arena.loader(),
            is_mortal: arena.is_mortal(),
            has_finalizer: false,
            state: Cell::new(State::Loaded),
            superclass: None,
            interfaces: &[],
            element: None,
            array_class: Cell::new(None),
            fields: &[],
            methods: &[],
            strings: &[],
            details: &Details {
                source_file: "",
                nesting: None,
                companions: &[],
                all_interfaces: &[],
                layout: Layout::EMPTY,
            },
            mirror: Cell::new(None),
            statics: Cell::new(None),
            primitive_statics: Cell::new(None),
        })
    }
}

/// Every interface of a class with these direct supertypes, each once and after those it extends.
fn all_interfaces(
    superclass: Option<ClassRef>,
    direct: &'static [ClassRef],
    arena: &mut Allocator,
) -> Result<&'static [ClassRef], Exhausted> {
    let mut all = SmallVec::<[ClassRef; 16]>::new();
    for (position, &supertype) in direct.iter().chain(&superclass).enumerate() {
        let is_new = |interface: &ClassRef| !direct[..position].iter().any(|it| it.is_a(interface));
        supertype.as_interfaces().filter(is_new).for_each(|interface| all.push(interface));
    }
    let inherited = superclass.map_or(&[][..], |class| class.details.all_interfaces);
    let same = [direct, inherited].into_iter().find(|&known| known == all.as_slice());
    same.map_or_else(|| arena.slice(&all), Ok)
}

fn copy_nesting(
    nesting: Nesting,
    bytes: ClassBytes,
    arena: &mut Allocator,
) -> Result<Nesting<'static>, Exhausted> {
    let outer = nesting.outer.map(|outer| bytes.ty(outer, arena)).transpose()?;
    Ok(Nesting { outer, simple_name: bytes.text(nesting.simple_name, arena)? })
}

/// As in HotSpot, an empty `finalize` is as good as none.
fn has_finalizer(methods: &'static [Method], superclass: Option<ClassRef>) -> bool {
    match MethodKey::new("finalize", MethodType::VOID).find_in(methods) {
        Some(finalize) => Body::decode(finalize.body).is_ok_and(|body| body.code.len() > 1),
        None => superclass.is_some_and(|class| class.has_finalizer),
    }
}

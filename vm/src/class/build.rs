//! Builds a class's metadata in its loader's arena.

use std::cell::{Cell, OnceCell};

use demi_bytecode::{
    self as bytecode, Body, ClassFile, Flags, MethodType, Nesting, Storage, Type, Utf16,
};
use demi_heap::{Element, Shape, ShapeId, Strength};
use demi_metaspace::Exhausted;

use super::layout::Layout;
use super::member::find_method;
use super::supertypes::Supertypes;
use super::tables::{self, Override, Table};
use super::{Class, ClassRef, Details, Field, Method, State, TableSlot};
use crate::loader::Allocator;

/// A class file whose supertypes are loaded, and suit it.
pub struct Blueprint<'a> {
    pub file: &'a ClassFile<'a>,
    pub superclass: Option<ClassRef>,
    pub interfaces: &'a [ClassRef],
}

impl Blueprint<'_> {
    /// The class, and the methods in its table that stand in for others.
    pub fn build(&self, arena: &mut Allocator) -> Result<(ClassRef, Vec<Override>), Exhausted> {
        let &Self { file, superclass, .. } = self;
        let ty = arena.ty(file.ty)?;
        let (fields, layout) = self.fields(arena)?;
        let (methods, mut table) = self.methods(arena)?;
        let virtual_methods = table.methods.len() as u32;

        let interfaces = Class::all_interfaces(superclass, self.interfaces);
        let has_instances = !file.flags.intersects(Flags::INTERFACE | Flags::ABSTRACT);
        let mut supertypes: Vec<_> = superclass
            .into_iter()
            .flat_map(Class::ancestry)
            .map(|class| (class, TableSlot(0)))
            .collect();
        supertypes.extend(interfaces.iter().map(|&interface| match has_instances {
            true => (interface, table.implement(interface, methods, superclass, &interfaces)),
            false => (interface, TableSlot(0)),
        }));

        let shape = match self.strength() {
            Some(strength) => Shape::reference(strength, layout.end, layout.references),
            None => Shape::instance(layout.end, layout.references),
        };
        let strings = file.strings.iter().map(|string| arena.bytes(string.0).map(Utf16));
        let strings: Vec<_> = strings.collect::<Result<_, _>>()?;
        let companions: Vec<_> =
            file.companions.iter().map(|bytes| arena.bytes(bytes)).collect::<Result<_, _>>()?;
        let details = Details {
            source_file: arena.text(file.source_file)?,
            nesting: file.nesting.map(|nesting| copy_nesting(nesting, arena)).transpose()?,
            companions: arena.slice(&companions)?,
            layout,
        };
        let class = Class {
            table: arena.slice(&table.methods)?,
            virtual_methods,
            flags: file.flags,
            has_finalizer: has_finalizer(methods, superclass),
            superclass,
            interfaces: arena.slice(self.interfaces)?,
            fields,
            methods,
            strings: arena.slice(&strings)?,
            details: arena.value(details)?,
            ..Class::bare(ty, shape, &supertypes, arena)?
        };
        let class = arena.class(class)?;
        let owners = fields
            .iter()
            .map(|field| &field.class)
            .chain(methods.iter().map(|method| &method.class));
        owners.for_each(|owner| _ = owner.set(class));
        Ok((class, table.overrides))
    }

    fn fields(&self, arena: &mut Allocator) -> Result<(&'static [Field], Layout), Exhausted> {
        let mut fields = Vec::with_capacity(self.file.fields.len());
        for &bytecode::Field { name, ty, flags } in &self.file.fields {
            fields.push(Field {
                name: arena.text(name)?,
                ty: arena.ty(ty)?,
                flags,
                offset: 0,
                class: OnceCell::new(),
            });
        }
        let inherited = self.superclass.map_or(Layout::EMPTY, |class| class.details.layout);
        let layout = Layout::extend(inherited, &mut fields, arena)?;
        // Like methods, they are found by binary search.
        fields.sort_by_key(|field| field.name);
        Ok((arena.slice(&fields)?, layout))
    }

    fn methods(&self, arena: &mut Allocator) -> Result<(&'static [Method], Table), Exhausted> {
        let mut methods = Vec::with_capacity(self.file.methods.len());
        for &bytecode::Method { name, ty, flags, body } in &self.file.methods {
            let (name, ty, body) = (arena.text(name)?, arena.method_type(ty)?, arena.bytes(body)?);
            methods.push(Method::new(bytecode::Method { name, ty, flags, body }));
        }
        methods.sort_unstable_by_key(|method| (method.name, method.ty));

        // An interface's slots count from the start of its own part of a table.
        let extended = self.superclass.filter(|_| !self.file.flags.contains(Flags::INTERFACE));
        let inherited =
            extended.map_or(&[][..], |class| &class.table[..class.virtual_methods as usize]);
        let loader = arena.loader();
        let can_see = |class: ClassRef| class.shares_package(loader, self.file.ty);
        tables::assign_slots(&mut methods, inherited, can_see);
        let methods = arena.slice(&methods)?;
        Ok((methods, Table::of_virtuals(methods, inherited, can_see)))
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
    let class = Class {
        store_check: element.filter(|&element| element != object).map(|element| element.id),
        table: object.table,
        flags: Flags::PUBLIC | Flags::FINAL | Flags::ABSTRACT,
        state: Cell::new(State::Initialized),
        superclass: Some(object),
        interfaces: arena.slice(interfaces)?,
        element,
        ..Class::bare(arena.ty(ty)?, shape, &supertypes, arena)?
    };
    arena.class(class)
}

impl Class {
    /// A class with no members, and with no id until it is placed.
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
            virtual_methods: 0,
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
                layout: Layout::EMPTY,
            },
            mirror: Cell::new(None),
            statics: Cell::new(None),
            primitive_statics: Cell::new(None),
        })
    }
}

// SAFETY: `Allocator::class` replaces it before the class can be seen, so no heap is given it.
const UNPLACED: ShapeId = unsafe { ShapeId::from_raw(0) };

fn copy_nesting(nesting: Nesting, arena: &mut Allocator) -> Result<Nesting<'static>, Exhausted> {
    let outer = nesting.outer.map(|outer| arena.ty(outer)).transpose()?;
    Ok(Nesting { outer, simple_name: arena.text(nesting.simple_name)? })
}

/// As in HotSpot, an empty `finalize` is as good as none.
fn has_finalizer(methods: &'static [Method], superclass: Option<ClassRef>) -> bool {
    match find_method(methods, "finalize", MethodType::VOID) {
        Some(finalize) => Body::decode(finalize.body).is_ok_and(|body| body.code.len() > 1),
        None => superclass.is_some_and(|class| class.has_finalizer),
    }
}

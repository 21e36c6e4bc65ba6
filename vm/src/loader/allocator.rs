//! Typed allocation in a loader's arena. This is where metadata gets its `'static` lifetime; the
//! [`class`](crate::class) module says what that stands for.

use std::alloc::Layout;
use std::mem::needs_drop;
use std::ptr::NonNull;

use demi_bytecode::{MethodType, Type};
use demi_heap::{Cause, CollectionKind, ShapeId};
use demi_metaspace::{Arena, Exhausted, Growth, Metaspace, Space};

use super::LoaderId;
use crate::class::{Class, ClassRef};
use crate::{Throw, Vm};

pub struct Allocator<'a> {
    metaspace: &'a mut Metaspace,
    arena: &'a mut Arena,
    loader: LoaderId,
    is_mortal: bool,
    growth: Growth,
}

impl Vm {
    /// An allocator that fails rather than collect.
    pub(crate) fn allocator(&mut self, loader: LoaderId, growth: Growth) -> Allocator<'_> {
        let is_mortal = self.loaders.is_mortal(loader);
        Allocator {
            metaspace: &mut self.metaspace,
            arena: &mut self.loaders[loader].arena,
            loader,
            is_mortal,
            growth,
        }
    }

    /// Runs `build` until it has room, in HotSpot's steps: below the high-water mark, then past it
    /// after a full collection, then after clearing soft references too. The library skips the
    /// collections, so that the runtime can load its classes at any moment.
    pub(crate) fn allocate_metadata<T>(
        &mut self,
        loader: LoaderId,
        mut build: impl FnMut(&mut Allocator) -> Result<T, Exhausted>,
    ) -> Result<T, Throw> {
        let (growth, remedies) = match loader == self.loaders.library {
            true => (Growth::RaiseMark, &[][..]),
            false => (
                Growth::UpToMark,
                &[Cause::MetadataThreshold, Cause::MetadataClearSoftReferences][..],
            ),
        };
        let mut outcome = build(&mut self.allocator(loader, growth));
        for &cause in remedies {
            if outcome.is_err() {
                self.collect(CollectionKind::Full, cause);
                outcome = build(&mut self.allocator(loader, Growth::RaiseMark));
                self.report_metaspace_events();
            }
        }
        outcome.map_err(|exhausted| Throw::new("java.lang.OutOfMemoryError", exhausted.message()))
    }

    /// Like [`allocate_metadata`](Self::allocate_metadata), for linking a method. HotSpot pays for its
    /// bytecode when a class is defined, so a first call should not be what runs out.
    pub(crate) fn allocate_code<T>(
        &mut self,
        loader: LoaderId,
        mut build: impl FnMut(&mut Allocator) -> Result<T, Exhausted>,
    ) -> Result<T, Throw> {
        self.allocate_metadata(loader, &mut build).or_else(|error| {
            build(&mut self.allocator(loader, Growth::IntoHeadroom)).map_err(|_| error)
        })
    }
}

impl Allocator<'_> {
    pub fn loader(&self) -> LoaderId {
        self.loader
    }

    pub fn is_mortal(&self) -> bool {
        self.is_mortal
    }

    /// Uninitialised memory.
    pub fn raw(&mut self, layout: Layout) -> Result<NonNull<u8>, Exhausted> {
        self.metaspace.allocate(self.arena, Space::NonClass, layout, self.growth)
    }

    pub fn value<T>(&mut self, value: T) -> Result<&'static T, Exhausted> {
        const { assert!(!needs_drop::<T>(), "metadata owns nothing") };
        let place = self.raw(Layout::new::<T>())?.cast::<T>();
        // SAFETY: the memory is fresh, fits a `T`, and stays until the loader is unloaded.
        unsafe {
            place.write(value);
            Ok(place.as_ref())
        }
    }

    pub fn slice<T: Clone>(&mut self, items: &[T]) -> Result<&'static [T], Exhausted> {
        const { assert!(!needs_drop::<T>(), "metadata owns nothing") };
        if items.is_empty() {
            return Ok(&[]);
        }
        let start = self.raw(Layout::for_value(items))?.cast::<T>();
        // SAFETY: the memory is fresh, fits the items, and stays until the loader is unloaded.
        unsafe {
            items.iter().enumerate().for_each(|(index, item)| start.add(index).write(item.clone()));
            Ok(NonNull::slice_from_raw_parts(start, items.len()).as_ref())
        }
    }

    /// Places `class` in the class space, and gives it the id of that place.
    pub fn class(&mut self, class: Class) -> Result<ClassRef, Exhausted> {
        let place = self.metaspace.allocate(
            self.arena,
            Space::Class,
            Layout::new::<Class>(),
            self.growth,
        )?;
        let offset = place.addr().get() - self.metaspace.class_space_base().addr().get();
        let mut place = place.cast::<Class>();
        // SAFETY: as in `value`. A class begins with its shape, so one lies at `offset`.
        unsafe {
            place.write(class);
            place.as_mut().id = ShapeId::from_raw(offset as u32);
            Ok(place.as_ref())
        }
    }

    /// The library's class files are part of the executable, so pieces of them need no copy.
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<&'static [u8], Exhausted> {
        let image = demi_corelib::image();
        let offset = bytes.as_ptr().addr().wrapping_sub(image.as_ptr().addr());
        image
            .get(offset..)
            .and_then(|rest| rest.get(..bytes.len()))
            .map_or_else(|| self.slice(bytes), Ok)
    }

    pub fn text(&mut self, text: &str) -> Result<&'static str, Exhausted> {
        // SAFETY: these are the bytes of a `str`.
        self.bytes(text.as_bytes()).map(|bytes| unsafe { str::from_utf8_unchecked(bytes) })
    }

    pub fn ty(&mut self, ty: Type) -> Result<Type<'static>, Exhausted> {
        Ok(Type::new(self.text(ty.descriptor())?).expect("it is a copy"))
    }

    pub fn method_type(&mut self, ty: MethodType) -> Result<MethodType<'static>, Exhausted> {
        Ok(MethodType::new(self.text(ty.descriptor())?).expect("it is a copy"))
    }
}

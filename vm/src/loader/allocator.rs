//! Typed allocation in a loader's arena. This is where metadata gets its `'static` lifetime; the
//! [`class`](crate::class) module says what that stands for.

use std::alloc::Layout;
use std::mem::needs_drop;
use std::ptr::NonNull;

use demi_bytecode::Type;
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
    #[inline]
    pub fn raw(&mut self, layout: Layout) -> Result<NonNull<u8>, Exhausted> {
        self.metaspace.allocate(self.arena, Space::NonClass, layout, self.growth)
    }

    #[inline]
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
        Ok(self.map(items, |item, _| Ok(item.clone()))?)
    }

    /// A slice of what `make` makes of each of `sources`.
    #[inline]
    pub fn map<S, T>(
        &mut self,
        sources: &[S],
        mut make: impl FnMut(&S, &mut Self) -> Result<T, Exhausted>,
    ) -> Result<&'static mut [T], Exhausted> {
        const { assert!(!needs_drop::<T>(), "metadata owns nothing") };
        if sources.is_empty() {
            return Ok(&mut []);
        }
        let layout = Layout::array::<T>(sources.len()).expect("the sources fit in memory");
        let start = self.raw(layout)?.cast::<T>();
        for (index, source) in sources.iter().enumerate() {
            let item = make(source, self)?;
            // SAFETY: the memory is fresh, and has room for an item from each source.
            unsafe { start.add(index).write(item) };
        }
        // SAFETY: every item is written, and stays until the loader is unloaded.
        Ok(unsafe { NonNull::slice_from_raw_parts(start, sources.len()).as_mut() })
    }

    /// Places `class` in the class space, and gives it the id of that place.
    #[inline]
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
}

/// The bytes of a class file, and a lasting copy in which to find its names, literals and bodies.
#[derive(Clone, Copy, Default)]
pub struct ClassBytes<'a> {
    original: &'a [u8],
    /// The same as the start of `original`. Any piece beyond it is copied by itself.
    lasting: &'static [u8],
}

impl<'a> ClassBytes<'a> {
    /// Larger files go into the arena piece by piece, so that they need no chunk as large as they are.
    const MOST_COPIED_AT_ONCE: usize = 64 << 10;

    /// Bytes that will be gone before the class is.
    pub fn passing(original: &'a [u8]) -> Self {
        Self { original, lasting: &[] }
    }

    /// Bytes that need no copy: part of the executable, or of the arena that the class is for.
    pub fn lasting(bytes: &'static [u8]) -> Self {
        Self { original: bytes, lasting: bytes }
    }

    pub fn original(self) -> &'a [u8] {
        self.original
    }

    /// Copies all but the last `unwanted` bytes in one go, which is far quicker than piece by piece.
    pub fn keep(self, unwanted: usize, arena: &mut Allocator) -> Result<Self, Exhausted> {
        let wanted = &self.original[..self.original.len() - unwanted];
        if !self.lasting.is_empty() || wanted.len() > Self::MOST_COPIED_AT_ONCE {
            return Ok(self);
        }
        Ok(Self { lasting: arena.slice(wanted)?, ..self })
    }

    #[inline]
    pub fn bytes(self, piece: &[u8], arena: &mut Allocator) -> Result<&'static [u8], Exhausted> {
        let start = piece.as_ptr().addr().wrapping_sub(self.original.as_ptr().addr());
        let kept = self.lasting.get(start..).and_then(|rest| rest.get(..piece.len()));
        kept.map_or_else(|| arena.slice(piece), Ok)
    }

    #[inline]
    pub fn text(self, text: &str, arena: &mut Allocator) -> Result<&'static str, Exhausted> {
        // SAFETY: these are the same bytes as those of a `str`.
        self.bytes(text.as_bytes(), arena).map(|bytes| unsafe { str::from_utf8_unchecked(bytes) })
    }

    #[inline]
    pub fn ty(self, ty: Type, arena: &mut Allocator) -> Result<Type<'static>, Exhausted> {
        Ok(ty.copied_to(self.text(ty.descriptor(), arena)?))
    }
}

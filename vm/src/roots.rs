//! Everything outside the heap that refers into it.

use demi_heap::{CollectionKind, Heap, Ref, Roots, ShapeId};
use demi_metaspace::Metaspace;

use crate::Vm;
use crate::event::MetaspaceChange;
use crate::interpreter::Stack;
use crate::loader::Loaders;
use crate::string_table::StringTable;

/// Carries a reference of the runtime's across anything that may collect. It lasts until the trap or
/// the native method in which it was made is over.
#[derive(Clone, Copy, Debug)]
pub struct Handle(usize);

#[derive(Default)]
pub struct Handles {
    held: Vec<Ref>,
    /// Thrown when there is no room for a fresh one.
    pub spare_out_of_memory_error: Option<Ref>,
}

impl Handles {
    pub fn iter(&self) -> impl Iterator<Item = Ref> {
        self.held.iter().copied().chain(self.spare_out_of_memory_error)
    }

    /// A mark that [`release_from`](Self::release_from) can return to.
    #[inline]
    pub fn mark(&self) -> Handle {
        Handle(self.held.len())
    }

    #[inline]
    pub fn release_from(&mut self, mark: Handle) {
        self.held.truncate(mark.0);
    }
}

impl Vm {
    #[inline]
    pub(crate) fn hold(&mut self, object: Ref) -> Handle {
        let handle = self.handles.mark();
        self.handles.held.push(object);
        handle
    }

    /// Where a held object is now.
    #[inline]
    pub(crate) fn held(&self, handle: Handle) -> Ref {
        self.handles.held[handle.0]
    }

    /// Runs `work`, which may collect, and also gives the place to which `object` has moved.
    #[inline]
    pub(crate) fn holding<T, E>(
        &mut self,
        object: Ref,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<(Ref, T), E> {
        let handle = self.hold(object);
        // After an error, later handles may still be needed: one of them holds the exception.
        let result = work(self)?;
        let object = self.held(handle);
        self.handles.release_from(handle);
        Ok((object, result))
    }

    #[inline]
    pub(crate) fn heap_and_roots(&mut self) -> (&mut Heap, RootSet<'_>) {
        let Self {
            heap,
            stack,
            handles,
            strings,
            loaders,
            metaspace,
            metaspace_changes,
            observers,
            options,
            ..
        } = self;
        let changes = (!observers.is_empty()).then_some(metaspace_changes);
        (
            heap,
            RootSet {
                stack,
                handles,
                strings,
                loaders,
                metaspace,
                changes,
                keeps_loaders: options.keep_classes,
            },
        )
    }
}

pub struct RootSet<'vm> {
    stack: &'vm Stack,
    handles: &'vm mut Handles,
    strings: &'vm mut StringTable,
    loaders: &'vm mut Loaders,
    metaspace: &'vm mut Metaspace,
    /// None while nobody observes.
    changes: Option<&'vm mut Vec<MetaspaceChange>>,
    keeps_loaders: bool,
}

// SAFETY: frames have exact maps, metadata refers to the heap only through anchors, and the runtime
// keeps no other reference across a collection but in a handle. Each is visited once.
unsafe impl Roots for RootSet<'_> {
    fn visit_strong(&mut self, kind: CollectionKind, relocate: &mut dyn FnMut(Ref) -> Ref) {
        let is_full = kind == CollectionKind::Full;
        let has_mortals = is_full && self.loaders.count() > Loaders::BUILT_IN;
        for frame in self.stack.frames() {
            frame.visit_roots(|_, root| *root = root.map(&mut *relocate));
            if has_mortals {
                // A running method keeps its loader. The keeper itself is updated as a weak root.
                let keepers =
                    frame.methods().filter_map(|(method, _)| method.class().shape.keeper.get());
                keepers.for_each(|keeper| _ = relocate(keeper));
            }
        }
        let Handles { held, spare_out_of_memory_error } = &mut *self.handles;
        held.iter_mut().chain(spare_out_of_memory_error).for_each(|root| *root = relocate(*root));
        if is_full {
            self.loaders.visit_strong(relocate);
        }
        if is_full && self.keeps_loaders {
            self.loaders
                .iter()
                .filter_map(|(_, loader)| loader.object)
                .for_each(|object| _ = relocate(object));
        }
    }

    fn visit_weak(&mut self, kind: CollectionKind, relocate: &mut dyn FnMut(Ref) -> Option<Ref>) {
        self.strings.visit(kind, relocate);
        self.loaders.visit_weak(kind, relocate);
    }

    fn after_full_collection(&mut self) {
        let before = self.metaspace.usage();
        let mut unloaded = Vec::new();
        let is_observed = self.changes.is_some();
        self.loaders.unload_dead(self.metaspace, |loader| {
            unloaded.extend(is_observed.then(|| loader.describe()))
        });
        if let Some(changes) = &mut self.changes {
            changes.push(MetaspaceChange { before, after: self.metaspace.usage(), unloaded });
        }
    }

    fn is_live_shape(&self, shape: ShapeId) -> bool {
        self.metaspace
            .contains(self.metaspace.class_space_base().as_ptr().wrapping_add(shape.raw() as usize))
    }
}

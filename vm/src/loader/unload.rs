//! The loaders' part in a collection: their references into the heap, and freeing the dead.

use demi_heap::{CollectionKind, Heap, Ref, SpaceKind};
use demi_metaspace::Metaspace;

use super::{Loader, Loaders};
use crate::class::ClassRef;
use crate::event::{UnloadedClass, UnloadedLoader};

impl Loaders {
    /// The built-in classes' objects, which are roots.
    pub fn visit_strong(&mut self, relocate: &mut dyn FnMut(Ref) -> Ref) {
        for loader in [self.library, self.application] {
            self[loader].relocate_anchors(&mut |object| Some(relocate(object)));
        }
    }

    /// `ClassLoader` objects and the mortal classes' objects, which keep nothing alive.
    pub fn visit_weak(
        &mut self,
        kind: CollectionKind,
        relocate: &mut dyn FnMut(Ref) -> Option<Ref>,
    ) {
        if kind == CollectionKind::Young {
            for &id in &self.young {
                self.all[id].object = self.all[id].object.and_then(&mut *relocate);
            }
            return;
        }
        let built_in = [self.library, self.application];
        for (id, loader) in &mut self.all {
            loader.object = loader.object.and_then(&mut *relocate);
            if loader.object.is_some() && !built_in.contains(&id) {
                loader.relocate_anchors(relocate);
            }
        }
    }

    /// Frees each dead loader's arenas, after showing the loader to `farewell`.
    pub fn unload_dead(&mut self, metaspace: &mut Metaspace, mut farewell: impl FnMut(&Loader)) {
        let is_dead = |&(id, loader): &(_, &Loader)| loader.object.is_none() && self.is_mortal(id);
        let dead: Vec<_> = self.all.iter().filter(is_dead).map(|(id, _)| id).collect();
        // One dead loader's class may lie in another's arena, so all are shown before any is freed.
        dead.iter().for_each(|&id| farewell(&self.all[id]));
        for loader in dead.into_iter().filter_map(|id| self.all.remove(id)) {
            self.classes_unloaded += loader.classes_defined;
            metaspace.release(loader.arena);
        }
        self.young.retain(|&id| self.all.contains_key(id));
        metaspace.after_full_collection();
    }

    /// Spares later young collections the loaders whose objects have been promoted.
    pub fn forget_tenured(&mut self, heap: &Heap) {
        self.young.retain(|&id| {
            self.all[id].object.is_some_and(|object| heap.space_of(object) != SpaceKind::Tenured)
        });
    }
}

impl Loader {
    pub fn describe(&self) -> UnloadedLoader {
        let describe = |&class: &ClassRef| UnloadedClass {
            name: class.name().into(),
            address: class.id.raw() as usize,
        };
        UnloadedLoader {
            class_name: self.object_class.map_or("", |class| class.name()).into(),
            used: self.arena.used(),
            classes: self
                .defined
                .iter()
                .filter(|class| class.ty.is_class())
                .map(describe)
                .collect(),
        }
    }

    fn relocate_anchors(&self, relocate: &mut dyn FnMut(Ref) -> Option<Ref>) {
        for anchor in self.defined.iter().flat_map(|class| class.anchors()) {
            anchor.set(anchor.get().and_then(&mut *relocate));
        }
    }
}

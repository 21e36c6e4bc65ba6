//! The heap's side of classes and loaders: `Class` objects, statics, and `ClassLoader` objects.
//!
//! ```text
//! instance --keeper--> Class --loader--> ClassLoader --classes--> Class --next--> Class ...
//!                        `--> statics
//! ```
//!
//! These links make a loader's liveness ordinary reachability. Built-in classes never die, so they
//! do without them, and get a `Class` object only when asked.

use demi_heap::{Ref, ShapeId};
use slotmap::{Key, KeyData};

use super::LoaderId;
use crate::class::ClassRef;
use crate::{Throw, Vm};

impl Vm {
    /// Makes a newly built class its loader's. For a mortal loader this may collect.
    pub(super) fn adopt(&mut self, class: ClassRef) -> Result<(), Throw> {
        if class.is_mortal() {
            let mirror = self.mirror_of(class)?;
            let fields = self.known.fields;
            let loader = self.loaders[class.loader].object.expect("a loader in use is alive");
            self.heap.set_reference_field(mirror, fields.class_loader, Some(loader));
            let previous = self.heap.reference_field(loader, fields.loader_classes);
            self.heap.set_reference_field(mirror, fields.class_next, previous);
            self.heap.set_reference_field(loader, fields.loader_classes, Some(mirror));
            class.shape.keeper.set(Some(mirror));
        }
        self.loaders[class.loader].defined.push(class);
        Ok(())
    }

    /// The `Class` object of `class`. Making it may collect.
    #[inline]
    pub(crate) fn mirror_of(&mut self, class: ClassRef) -> Result<Ref, Throw> {
        if let Some(mirror) = class.mirror.get() {
            return Ok(mirror);
        }
        let made = self.new_tenured(self.known.class, 0)?;
        self.heap.set_field(made, self.known.fields.class_handle, u64::from(class.id.raw()));
        // A finalizer may have made one meanwhile.
        let mirror = class.mirror.get().unwrap_or(made);
        class.mirror.set(Some(mirror));
        Ok(mirror)
    }

    /// None for the `Class` object of a primitive type.
    #[inline]
    #[expect(unsafe_code)]
    pub(crate) fn class_of_mirror(&self, mirror: Ref) -> Option<ClassRef> {
        let handle: u64 = self.heap.field(mirror, self.known.fields.class_handle);
        // SAFETY: only `mirror_of` writes this private field, and a `Class` keeps its class alive.
        (handle != 0).then(|| self.class_space.class(unsafe { ShapeId::from_raw(handle as u32) }))
    }

    /// Makes the arrays that hold the statics and the literals of `class`, unless they exist.
    pub(crate) fn make_statics(&mut self, class: ClassRef) -> Result<(), Throw> {
        let [references, primitives] = class.statics_lengths();
        let fields = self.known.fields;
        for (anchor, array_class, length, field) in [
            (&class.statics, self.known.object_array, references, fields.class_statics),
            (
                &class.primitive_statics,
                self.known.long_array,
                primitives,
                fields.class_primitive_statics,
            ),
        ] {
            if length > 0 && anchor.get().is_none() {
                let made = self.new_tenured(array_class, length)?;
                anchor.set(anchor.get().or(Some(made)));
                if let Some(mirror) = class.shape.keeper.get() {
                    self.heap.set_reference_field(mirror, field, anchor.get());
                }
            }
        }
        Ok(())
    }

    /// The loader of a `ClassLoader` object, if it has needed one yet.
    pub(crate) fn existing_loader(&self, object: Ref) -> Option<LoaderId> {
        let loader =
            KeyData::from_ffi(self.heap.field(object, self.known.fields.loader_handle)).into();
        // A clone has its original's handle, and is another loader.
        self.loaders
            .all
            .get(loader)
            .is_some_and(|found| found.object == Some(object))
            .then_some(loader)
    }

    /// The loader of a `ClassLoader` object, made on first need.
    pub(crate) fn loader_of(&mut self, object: Ref) -> LoaderId {
        self.existing_loader(object).unwrap_or_else(|| {
            let loader = self.loaders.add(object, self.class_of(object), self.delegate_of(object));
            self.heap.set_field(object, self.known.fields.loader_handle, loader.data().as_ffi());
            loader
        })
    }

    /// The built-in loader that a `ClassLoader` object is sure to ask first.
    fn delegate_of(&self, object: Ref) -> Option<LoaderId> {
        let mut own_classes =
            self.class_of(object).ancestry().take_while(|it| !self.is_library(it));
        if own_classes.any(|class| class.methods.iter().any(|method| method.name == "loadClass")) {
            return None;
        }
        // The library's loader has no object, and a null parent stands for it.
        let parent = self.heap.reference_field(object, self.known.fields.loader_parent);
        let built_in = [self.loaders.library, self.loaders.application];
        built_in.into_iter().find(|&loader| self.loaders[loader].object == parent)
    }

    /// Makes `object` stand for the application loader. A static of the library keeps it alive.
    pub(crate) fn bind_application_loader(&mut self, object: Ref) {
        let loader = self.loaders.application;
        self.loaders[loader].object = Some(object);
        self.loaders.young.push(loader);
        self.heap.set_field(object, self.known.fields.loader_handle, loader.data().as_ffi());
    }

    /// Names a loader as HotSpot's messages do.
    pub(crate) fn describe_loader(&mut self, loader: LoaderId) -> String {
        match self.loaders[loader].object {
            _ if loader == self.loaders.library => "'bootstrap'".into(),
            Some(object) if self.loaders.is_mortal(loader) => {
                let name = match self.heap.reference_field(object, self.known.fields.loader_name) {
                    Some(name) => format!("'{}'", self.text(name)),
                    None => self.class_of(object).name().to_owned(),
                };
                format!("{name} @{:x}", self.heap.identity_hash(object))
            }
            _ => "'app'".into(),
        }
    }
}

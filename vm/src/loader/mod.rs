//! Class loaders, as the VM sees them: an arena and a dictionary each.
//!
//! Two are built in and never die. The *library* loader serves the core library, and the
//! *application* loader serves that and the class path; neither runs any Demi code. Every other
//! loader belongs to a `ClassLoader` object, and is unloaded once that object is unreachable.

#[expect(unsafe_code)]
mod allocator;
mod class_path;
mod constraints;
mod define;
mod dictionary;
mod find;
mod members;
mod mirrors;
mod unload;

use std::ops::{Index, IndexMut};

use demi_heap::Ref;
use demi_metaspace::Arena;
use slotmap::SlotMap;
use smallvec::SmallVec;

pub use allocator::{Allocator, ClassBytes};
pub use class_path::ClassPath;

use crate::class::ClassRef;
use constraints::Constraints;
use dictionary::Dictionary;

slotmap::new_key_type! {
    /// Never names another loader once its own has been unloaded.
    pub struct LoaderId;
}

pub struct Loader {
    pub arena: Arena,
    /// The `ClassLoader`, held weakly. A mortal loader without one is dead.
    pub object: Option<Ref>,
    /// The class of that object, which outlives it.
    pub object_class: Option<ClassRef>,
    /// The classes that this loader has defined, array classes included.
    pub defined: SmallVec<[ClassRef; 2]>,
    /// How many of those are not array classes.
    classes_defined: u64,
    /// The built-in loader whose classes this one is sure to answer with: its parent, unless it
    /// overrides `loadClass`.
    delegate: Option<LoaderId>,
    dictionary: Dictionary,
    constraints: Constraints,
}

impl Loader {
    fn new(arena: Arena) -> Self {
        Self {
            arena,
            object: None,
            object_class: None,
            defined: SmallVec::new(),
            classes_defined: 0,
            delegate: None,
            dictionary: Dictionary::default(),
            constraints: Constraints::default(),
        }
    }

    /// The classes that it has been asked for by name, whichever loader defined them.
    pub fn resolved(&self) -> impl Iterator<Item = ClassRef> {
        self.dictionary.classes()
    }
}

pub struct Loaders {
    all: SlotMap<LoaderId, Loader>,
    pub library: LoaderId,
    pub application: LoaderId,
    /// The loaders whose objects may be young: all that a young collection need visit.
    young: Vec<LoaderId>,
    /// The classes whose supertypes are being loaded, to catch a class that extends itself.
    underway: Vec<(LoaderId, String)>,
    /// Indexed by the elements' `Storage`.
    primitive_arrays: [Option<ClassRef>; 8],
    pub classes_loaded: u64,
    pub classes_unloaded: u64,
}

impl Loaders {
    /// How many loaders never die.
    pub const BUILT_IN: usize = 2;

    pub fn new() -> Self {
        let mut all = SlotMap::with_key();
        Self {
            library: all.insert(Loader::new(Arena::built_in())),
            application: all.insert(Loader::new(Arena::built_in())),
            all,
            young: Vec::new(),
            underway: Vec::new(),
            primitive_arrays: [None; 8],
            classes_loaded: 0,
            classes_unloaded: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (LoaderId, &Loader)> {
        self.all.iter()
    }

    pub fn is_alive(&self, loader: LoaderId) -> bool {
        self.all.contains_key(loader)
    }

    pub fn is_mortal(&self, loader: LoaderId) -> bool {
        loader != self.library && loader != self.application
    }

    /// The class that `name` already means to `loader`.
    pub fn lookup(&self, loader: LoaderId, name: &str) -> Option<ClassRef> {
        self[loader].dictionary.get(name)
    }

    fn add(&mut self, object: Ref, class: ClassRef, delegate: Option<LoaderId>) -> LoaderId {
        let loader = self.all.insert(Loader {
            object: Some(object),
            object_class: Some(class),
            delegate,
            ..Loader::new(Arena::ordinary())
        });
        self.young.push(loader);
        loader
    }
}

impl Index<LoaderId> for Loaders {
    type Output = Loader;

    fn index(&self, loader: LoaderId) -> &Loader {
        &self.all[loader]
    }
}

impl IndexMut<LoaderId> for Loaders {
    fn index_mut(&mut self, loader: LoaderId) -> &mut Loader {
        &mut self.all[loader]
    }
}

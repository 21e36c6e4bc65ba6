//! The one stream of events that a running VM reports, and the trait of those who read it.

pub use demi_heap::{Cause, Collection, CollectionKind};
use demi_heap::{Collector, Site, Sizes};

/// Something that the VM, its heap or its metaspace did.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// Comes first, before any class is loaded.
    Started {
        sizes: Sizes,
        collector: Collector,
        memory: Memory,
    },
    /// A collection has ended.
    Collected {
        collection: &'a Collection,
        metaspace: &'a MetaspaceChange,
    },
    /// Whatever the heap reports that is not a collection.
    Heap(&'a demi_heap::Event),
    Metaspace(demi_metaspace::Event),
    /// `source` is in HotSpot's words: a `file:` URL, or `__JVM_DefineClass__` for a program's bytes.
    ClassLoaded {
        name: &'a str,
        source: &'a str,
    },
    /// Says what a site's number means, before any event uses it. Only if sites are tracked.
    SiteNamed {
        site: Site,
        name: &'a AllocationSite,
    },
    /// An `OutOfMemoryError` is about to be thrown. Only if sites are tracked.
    OutOfMemory {
        message: &'a str,
        shortage: Shortage,
        /// The classes that take most of the heap, or whose loaders take most of the metaspace.
        largest: &'a [Holding],
    },
    /// Comes last, however the program ended.
    Exited {
        status: i32,
        memory: Memory,
    },
}

/// Reads events. It cannot reach the heap, so observing never changes what is observed.
pub trait Observer {
    fn observe(&mut self, event: &Event);
}

impl<F: FnMut(&Event)> Observer for F {
    fn observe(&mut self, event: &Event) {
        self(event);
    }
}

/// The state of the heap and the metaspace at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub heap: demi_heap::Usage,
    pub metaspace: demi_metaspace::Usage,
    /// How many of the program's own loaders have not been unloaded.
    pub loaders: usize,
}

/// What a collection did to the metaspace. Only a full one does anything.
#[derive(Clone, Debug, Default)]
pub struct MetaspaceChange {
    pub before: demi_metaspace::Usage,
    pub after: demi_metaspace::Usage,
    pub unloaded: Vec<UnloadedLoader>,
}

/// A loader that a full collection found unreachable.
#[derive(Clone, Debug)]
pub struct UnloadedLoader {
    /// The name of the loader's own class.
    pub class_name: String,
    /// The bytes of metadata that it had.
    pub used: usize,
    pub classes: Vec<UnloadedClass>,
}

#[derive(Clone, Debug)]
pub struct UnloadedClass {
    pub name: String,
    /// Where it was, from the start of the class space.
    pub address: usize,
}

/// What was allocated, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AllocationSite {
    /// As in source: `byte[]`.
    pub class: String,
    /// The program's own `File.java:line`, unless none of its code was running.
    pub place: Option<String>,
}

/// What an `OutOfMemoryError` found too small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shortage {
    Heap,
    Metaspace,
    ClassSpace,
    /// No flag would help, as with an array that is too long for Java.
    Other,
}

/// The live objects of one class.
#[derive(Clone, Debug)]
pub struct Holding {
    pub class: String,
    pub objects: usize,
    pub bytes: usize,
    /// From the root that holds most of them to a typical one, a line for each reference.
    pub path: Vec<String>,
}

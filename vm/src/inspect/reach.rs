//! A breadth-first walk of the heap from the roots, which finds a shortest path to every object.

use demi_heap::{REFERENT_OFFSET, Ref, Strength};

use crate::Vm;
use crate::class::{ClassRef, MethodRef};
use crate::interpreter::{Frame, Slot};

/// Why an object is a root. These are the collector's roots, with names.
#[derive(Clone, Copy)]
pub enum Root {
    /// A place in the array of statics of a class that is never unloaded.
    Static {
        class: ClassRef,
        offset: usize,
    },
    /// The `Class` of such a class.
    BuiltInClass,
    /// `depth` counts the methods that are running above the frame's outermost.
    Slot {
        frame: Frame,
        slot: Slot,
        depth: u32,
    },
    /// The `Class` of a method that is running.
    Running {
        method: MethodRef,
        depth: u32,
    },
    /// A loader, under `-Xnoclassgc`.
    KeptLoader,
    Runtime,
}

/// Which reference objects lead on to their referents.
#[derive(Clone, Copy)]
pub enum Follow {
    Strong,
    Soft,
    All,
}

/// One reference from an object to another.
#[derive(Clone, Copy)]
pub enum Edge {
    /// The field or the element at this offset.
    At(usize),
    /// From an instance to the `Class` that it keeps alive.
    Class,
}

pub struct Reach {
    /// Several may hold one object.
    pub roots: Vec<(Root, Ref)>,
    /// Each object once, after its parent.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    object: Ref,
    /// The node through which the walk came here; or this node itself, if a root holds it.
    parent: u32,
}

impl Reach {
    /// Finds a shortest path to each object.
    pub fn new(vm: &Vm, follow: Follow) -> Self {
        Self::in_waves(vm, follow, |_| true)
    }

    /// Blames statics and the program's own frames for all that they hold, even where a library
    /// method that happens to be running has a shorter path.
    pub fn from_the_program(vm: &Vm) -> Self {
        Self::in_waves(vm, Follow::Strong, |root| match root {
            Root::Slot { frame, .. } => frame.methods().any(|it| !vm.is_library(it.0.class())),
            Root::Runtime => false,
            _ => true,
        })
    }

    pub fn objects(&self) -> impl Iterator<Item = Ref> {
        self.nodes.iter().map(|node| node.object)
    }

    /// For each node, the first on its path.
    pub fn origins(&self) -> Vec<u32> {
        let mut origins: Vec<u32> = Vec::with_capacity(self.nodes.len());
        for (node, &Node { parent, .. }) in (0..).zip(&self.nodes) {
            origins.push(if parent == node { node } else { origins[parent as usize] });
        }
        origins
    }

    /// The root that leads to `node`, and the objects from there to it.
    pub fn trail(&self, node: usize) -> (Root, Vec<Ref>) {
        let parent =
            |&node: &usize| Some(self.nodes[node].parent as usize).filter(|&it| it != node);
        let mut objects: Vec<Ref> =
            std::iter::successors(Some(node), parent).map(|node| self.nodes[node].object).collect();
        objects.reverse();
        let root = self.roots.iter().find(|&&(_, held)| held == objects[0]);
        (root.expect("every path starts at a root").0, objects)
    }

    /// Walks as far as it can from the roots that come first, and then from the others.
    fn in_waves(vm: &Vm, follow: Follow, comes_first: impl Fn(Root) -> bool) -> Self {
        let (first, second): (Vec<_>, Vec<_>) =
            vm.roots().into_iter().partition(|it| comes_first(it.0));
        let (mut nodes, mut seen) = (Vec::new(), Seen::new(vm));
        for wave in [&first, &second] {
            let mut parent = nodes.len() as u32;
            for &(_, object) in wave.iter().filter(|&&(_, object)| seen.insert(object)) {
                nodes.push(Node { object, parent: nodes.len() as u32 });
            }
            while let Some(&Node { object, .. }) = nodes.get(parent as usize) {
                vm.for_each_edge(object, follow, |_, object| {
                    if seen.insert(object) {
                        nodes.push(Node { object, parent });
                    }
                });
                parent += 1;
            }
        }
        Self { roots: [first, second].concat(), nodes }
    }
}

impl Vm {
    /// Statics come first, and then frames from the oldest, so that of two equally short paths the
    /// walk finds the one that lasts longer.
    fn roots(&self) -> Vec<(Root, Ref)> {
        let mut roots = Vec::new();
        let mut add = |root, object: Option<Ref>| roots.extend(object.map(|it| (root, it)));
        for loader in [self.loaders.application, self.loaders.library] {
            for &class in &self.loaders[loader].defined {
                if let Some(statics) = class.statics.get() {
                    self.heap.for_each_reference(statics, |offset, object| {
                        add(Root::Static { class, offset }, Some(object))
                    });
                }
                add(Root::BuiltInClass, class.mirror.get());
            }
        }
        let frames: Vec<Frame> = self.stack.frames().collect();
        let mut methods = frames.iter().flat_map(|frame| frame.methods()).count() as u32;
        for &frame in frames.iter().rev() {
            let depth = methods - 1;
            frame.visit_roots(|slot, object| add(Root::Slot { frame, slot, depth }, *object));
            for (method, _) in frame.methods() {
                add(Root::Running { method, depth }, method.class().shape.keeper.get());
                methods -= 1;
            }
        }
        if self.options.keep_classes {
            self.loaders.iter().for_each(|(_, loader)| add(Root::KeptLoader, loader.object));
        }
        self.handles.iter().for_each(|object| add(Root::Runtime, Some(object)));
        roots
    }

    pub(super) fn for_each_edge(
        &self,
        from: Ref,
        follow: Follow,
        mut visit: impl FnMut(Edge, Ref),
    ) {
        let shape = self.heap.shape_of(from);
        let holds_referent = matches!(
            (shape.strength(), follow),
            (None, _) | (_, Follow::All) | (Some(Strength::Soft), Follow::Soft)
        );
        self.heap.for_each_reference(from, |offset, to| {
            if holds_referent || offset != REFERENT_OFFSET {
                visit(Edge::At(offset), to);
            }
        });
        shape.keeper.get().into_iter().for_each(|class| visit(Edge::Class, class));
    }
}

/// A bit for each place where an object could start. Pages that stay zero cost nothing.
struct Seen(Vec<u64>);

impl Seen {
    fn new(vm: &Vm) -> Self {
        let usage = vm.heap.usage();
        let places = (usage.tenured.start + usage.reserved) / size_of::<u64>();
        Self(vec![0; places.div_ceil(u64::BITS as usize)])
    }

    /// Says whether `object` is new.
    fn insert(&mut self, object: Ref) -> bool {
        let word = &mut self.0[(object.raw() / u64::BITS) as usize];
        let bit = 1 << (object.raw() % u64::BITS);
        std::mem::replace(word, *word | bit) & bit == 0
    }
}

//! A breadth-first walk of the heap from the roots, which finds a shortest path to every object.

use demi_heap::{REFERENT_OFFSET, Ref, Strength};

use crate::Vm;
use crate::class::{ClassRef, MethodRef};
use crate::interpreter::{Frame, Slot};

/// Why an object is a root. These are the collector's roots, with names.
#[derive(Clone, Copy)]
pub enum Root {
    /// An object of a class that is never unloaded: its statics or its `Class`.
    Anchor(ClassRef),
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
    /// Root number `n` holds node number `n`.
    pub roots: Vec<Root>,
    /// Nearest first.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub object: Ref,
    /// The node through which the walk came here. A root's is its own.
    pub parent: u32,
}

impl Reach {
    pub fn new(vm: &Vm, follow: Follow) -> Self {
        let mut seen = Seen::new(vm);
        let mut reach = Self { roots: Vec::new(), nodes: Vec::new() };
        vm.for_each_root(|root, object| {
            reach.nodes.push(Node { object, parent: reach.roots.len() as u32 });
            reach.roots.push(root);
            seen.insert(object);
        });
        let mut parent = 0;
        while let Some(&Node { object, .. }) = reach.nodes.get(parent as usize) {
            vm.for_each_edge(object, follow, |_, object| {
                if seen.insert(object) {
                    reach.nodes.push(Node { object, parent });
                }
            });
            parent += 1;
        }
        reach
    }

    /// Each object once, with its node's number, though several roots may hold it.
    pub fn objects(&self, vm: &Vm) -> impl Iterator<Item = (usize, Ref)> + use<'_> {
        let (mut seen, roots) = (Seen::new(vm), self.roots.len());
        let all = self.nodes.iter().map(|node| node.object).enumerate();
        all.filter(move |&(node, object)| node >= roots || seen.insert(object))
    }

    /// For each node, the first on its path that the program can name: a root, or a static's value.
    pub fn holders(&self) -> Vec<u32> {
        let mut holders: Vec<u32> = Vec::with_capacity(self.nodes.len());
        for (node, &Node { parent, .. }) in (0..).zip(&self.nodes) {
            let is_named =
                parent == node || matches!(self.roots.get(parent as usize), Some(Root::Anchor(_)));
            holders.push(if is_named { node } else { holders[parent as usize] });
        }
        holders
    }

    /// The root that leads to `node`, and the objects from there to it.
    pub fn trail(&self, node: usize) -> (Root, Vec<Ref>) {
        let parent =
            |&node: &usize| (node >= self.roots.len()).then(|| self.nodes[node].parent as usize);
        let nodes: Vec<usize> = std::iter::successors(Some(node), parent).collect();
        let objects = nodes.iter().rev().map(|&node| self.nodes[node].object).collect();
        (self.roots[nodes[nodes.len() - 1]], objects)
    }
}

impl Vm {
    /// Statics come first and the runtime's own references last, so that of two equally short paths
    /// the walk finds the one that says more about a leak.
    fn for_each_root(&self, mut visit: impl FnMut(Root, Ref)) {
        let mut visit =
            |root, object: Option<Ref>| object.into_iter().for_each(|it| visit(root, it));
        for loader in [self.loaders.application, self.loaders.library] {
            for &class in &self.loaders[loader].defined {
                class.anchors().iter().for_each(|anchor| visit(Root::Anchor(class), anchor.get()));
            }
        }
        let frames: Vec<Frame> = self.stack.frames().collect();
        let mut methods = frames.iter().flat_map(|frame| frame.methods()).count() as u32;
        for &frame in frames.iter().rev() {
            let depth = methods - 1;
            frame.visit_roots(|slot, object| visit(Root::Slot { frame, slot, depth }, *object));
            for (method, _) in frame.methods() {
                visit(Root::Running { method, depth }, method.class().shape.keeper.get());
                methods -= 1;
            }
        }
        if self.options.keep_classes {
            self.loaders.iter().for_each(|(_, loader)| visit(Root::KeptLoader, loader.object));
        }
        self.handles.iter().for_each(|object| visit(Root::Runtime, Some(object)));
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

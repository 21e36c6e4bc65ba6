//! The least that can drive a heap: a few shapes and two lists of roots.

use std::ptr::NonNull;

use demi_heap::{
    Cause, Collection, CollectionKind, Config, Element, Event, Heap, OutOfMemory, Ref, Roots,
    Shape, ShapeId, SpaceKind, Strength,
};

pub const KB: usize = 1 << 10;
pub const MB: usize = 1 << 20;

/// The fields of a [`Class::Node`].
pub const LEFT: usize = 8;
pub const RIGHT: usize = 12;
/// A number in every instance with fields.
pub const VALUE: usize = 20;
pub const NODE_SIZE: usize = 24;
/// The references of a [`Class::Wide`], on both sides of the end of the shape's bitmap.
pub const WIDE_REFERENCES: &[u32] = &[8, 252, 256, 700];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Empty,
    Node,
    Wide,
    Bytes,
    Longs,
    References,
    Soft,
    Weak,
    Final,
    Phantom,
}

#[repr(C, align(16))]
struct AlignedShape(Shape);

/// An index into the strong roots.
#[derive(Clone, Copy)]
pub struct Handle(pub usize);

pub struct World {
    pub heap: Heap,
    pub roots: RootLists,
}

pub struct RootLists {
    pub strong: Vec<Option<Ref>>,
    pub weak: Vec<Option<Ref>>,
    shapes: Vec<AlignedShape>,
}

/// `-Xms -Xmx` of `heap` bytes, with events and the verifier on.
pub fn fixed(heap: usize) -> Config {
    Config {
        initial_heap: Some(heap),
        max_heap: Some(heap),
        record_events: true,
        verify: true,
        ..Config::default()
    }
}

/// The textbook's `-Xms40m -Xmx40m -Xmn10m`: Eden 8M, Survivors 1M, Tenured 30M.
pub fn textbook() -> Config {
    Config { initial_young: Some(10 * MB), max_young: Some(10 * MB), ..fixed(40 * MB) }
}

impl Class {
    pub fn id(self) -> ShapeId {
        // SAFETY: every world has the shapes in this order.
        unsafe { ShapeId::from_raw(self as u32 * size_of::<AlignedShape>() as u32) }
    }
}

impl World {
    pub fn new(config: Config) -> Self {
        let reference = |strength| Shape::reference(strength, 24, &[8, 12, 16]);
        let shapes = [
            Shape::instance(8, &[]),
            Shape::instance(24, &[8, 12]),
            Shape::instance(704, WIDE_REFERENCES),
            Shape::array(Element::Bits8),
            Shape::array(Element::Bits64),
            Shape::array(Element::Reference),
            reference(Strength::Soft),
            reference(Strength::Weak),
            reference(Strength::Final),
            reference(Strength::Phantom),
        ];
        let shapes = Vec::from(shapes.map(AlignedShape));
        // SAFETY: the shapes are never moved, and are dropped after the heap.
        let heap = unsafe { Heap::new(&config, NonNull::from(&shapes[..]).cast()) }.unwrap();
        Self { heap, roots: RootLists { strong: Vec::new(), weak: Vec::new(), shapes } }
    }

    pub fn shape(&self, class: Class) -> &Shape {
        &self.roots.shapes[class as usize].0
    }

    pub fn allocate(&mut self, class: Class, length: usize) -> Result<Ref, OutOfMemory> {
        self.heap.allocate(class.id(), length as u32, &mut self.roots)
    }

    pub fn hold(&mut self, object: Ref) -> Handle {
        self.roots.strong.push(Some(object));
        Handle(self.roots.strong.len() - 1)
    }

    pub fn held(&mut self, class: Class, length: usize) -> Handle {
        let object = self.allocate(class, length).unwrap();
        self.hold(object)
    }

    pub fn get(&self, handle: Handle) -> Ref {
        self.roots.strong[handle.0].unwrap()
    }

    pub fn release(&mut self, handle: Handle) {
        self.roots.strong[handle.0] = None;
    }

    pub fn link(&mut self, holder: Handle, offset: usize, target: Handle) {
        self.heap.set_reference_field(self.get(holder), offset, Some(self.get(target)));
    }

    pub fn space_of(&self, handle: Handle) -> SpaceKind {
        self.heap.space_of(self.get(handle))
    }

    /// Puts a node at the front of the list at `head`, numbered one higher than its successor.
    pub fn prepend(&mut self, head: Handle) -> Result<(), OutOfMemory> {
        let node = self.allocate(Class::Node, 0)?;
        let next = self.roots.strong[head.0].replace(node).unwrap();
        self.heap.set_field(node, VALUE, self.heap.field::<u32>(next, VALUE) + 1);
        self.heap.set_reference_field(node, RIGHT, Some(next));
        Ok(())
    }

    pub fn list(&mut self, bytes: usize) -> Handle {
        let head = self.held(Class::Node, 0);
        (1..bytes / NODE_SIZE).for_each(|_| self.prepend(head).unwrap());
        head
    }

    /// The bytes of a list, after checking that its nodes count down to zero.
    pub fn list_size(&self, head: Handle) -> usize {
        let length = self.heap.field::<u32>(self.get(head), VALUE) + 1;
        let nodes = std::iter::successors(Some(self.get(head)), |&node| {
            self.heap.reference_field(node, RIGHT)
        });
        assert!(
            nodes.map(|node| self.heap.field::<u32>(node, VALUE)).eq((0..length).rev()),
            "the list is damaged"
        );
        length as usize * NODE_SIZE
    }

    pub fn make_garbage(&mut self, bytes: usize) {
        for _ in 0..bytes / KB {
            self.allocate(Class::Bytes, KB - 16).unwrap();
        }
    }

    pub fn young(&mut self) {
        self.heap.collect(CollectionKind::Young, Cause::Requested, &mut self.roots);
    }

    pub fn full(&mut self) {
        self.heap.collect(CollectionKind::Full, Cause::Requested, &mut self.roots);
    }

    /// The collections since events were last taken.
    pub fn collections(&mut self) -> Vec<Collection> {
        let events = self.heap.take_events().into_iter();
        events
            .filter_map(|event| if let Event::Collection(it) = event { Some(*it) } else { None })
            .collect()
    }

    /// Those collections, as a `Y` or an `F` each.
    pub fn log(&mut self) -> String {
        self.collections().iter().map(|collection| collection.kind.to_string().remove(0)).collect()
    }
}

// SAFETY: the tests keep references across collections only in these lists.
unsafe impl Roots for RootLists {
    fn visit_strong(&mut self, _: CollectionKind, relocate: &mut dyn FnMut(Ref) -> Ref) {
        self.strong.iter_mut().flatten().for_each(|root| *root = relocate(*root));
    }

    fn visit_weak(&mut self, _: CollectionKind, relocate: &mut dyn FnMut(Ref) -> Option<Ref>) {
        self.weak.iter_mut().for_each(|root| *root = root.and_then(&mut *relocate));
        self.shapes
            .iter()
            .for_each(|shape| shape.0.keeper.set(shape.0.keeper.get().and_then(&mut *relocate)));
    }

    fn is_live_shape(&self, shape: ShapeId) -> bool {
        let (offset, size) = (shape.raw() as usize, size_of::<AlignedShape>());
        offset.is_multiple_of(size) && offset / size < self.shapes.len()
    }
}

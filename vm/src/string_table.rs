//! The weak table of interned strings.
//!
//! A collection walks plain lists, whose order is nearly that of the strings in the heap. The hash
//! tables that index those lists are mended by the next `intern`, if there is one.

use std::hash::BuildHasher;

use demi_heap::{CollectionKind, Heap, Ref, SpaceKind};
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::Vm;

/// The young are kept apart, so that a young collection visits no others.
#[derive(Default)]
pub struct StringTable {
    young: Generation,
    tenured: Generation,
    hasher: DefaultHashBuilder,
}

#[derive(Default)]
struct Generation {
    entries: Vec<Interned>,
    /// The positions of as many of the first entries as it is long.
    index: HashTable<u32>,
    /// Whether entries have gone since they were indexed.
    is_stale: bool,
}

/// It keeps its hash, so that it can be indexed without reading the heap.
struct Interned {
    string: Ref,
    hash: u64,
}

impl StringTable {
    pub fn visit(&mut self, kind: CollectionKind, relocate: &mut dyn FnMut(Ref) -> Option<Ref>) {
        let mut survives = |entry: &mut Interned| {
            relocate(entry.string).map(|moved| entry.string = moved).is_some()
        };
        self.young.retain(&mut survives);
        if kind == CollectionKind::Full {
            self.tenured.retain(survives);
        }
    }

    /// Moves the entries of the strings that have been promoted.
    pub fn sort_by_generation(&mut self, heap: &Heap) {
        self.young.retain(|&mut Interned { string, hash }| {
            let is_promoted = heap.space_of(string) == SpaceKind::Tenured;
            self.tenured.entries.extend(is_promoted.then_some(Interned { string, hash }));
            !is_promoted
        });
    }
}

impl Generation {
    fn retain(&mut self, keep: impl FnMut(&mut Interned) -> bool) {
        let before = self.entries.len();
        self.entries.retain_mut(keep);
        self.is_stale |= self.entries.len() < before;
    }

    fn update_index(&mut self) {
        let Self { entries, index, is_stale } = self;
        let hash_at = |&position: &u32| entries[position as usize].hash;
        if std::mem::take(is_stale) {
            let last_size = index.len();
            index.clear();
            index.shrink_to(last_size, hash_at);
        }
        for position in index.len() as u32..entries.len() as u32 {
            index.insert_unique(hash_at(&position), position, hash_at);
        }
    }

    fn find(&self, hash: u64, has_text: impl Fn(Ref) -> bool) -> Option<Ref> {
        let candidates =
            self.index.iter_hash(hash).map(|&position| &self.entries[position as usize]);
        candidates.filter(|it| it.hash == hash).map(|it| it.string).find(|&it| has_text(it))
    }
}

impl Vm {
    /// The table's string with the same text, which is `string` itself if there was none.
    pub(crate) fn intern(&mut self, string: Ref) -> Ref {
        self.strings.young.update_index();
        self.strings.tenured.update_index();
        let chars = self.chars(string);
        let hash = self.strings.hasher.hash_one(chars);
        let find_in = |generation: &Generation| generation.find(hash, |it| self.chars(it) == chars);
        find_in(&self.strings.tenured).or_else(|| find_in(&self.strings.young)).unwrap_or_else(
            || {
                self.strings.young.entries.push(Interned { string, hash });
                string
            },
        )
    }
}

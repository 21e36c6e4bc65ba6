//! What each name means to one loader, whichever loader defined the class.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::class::ClassRef;

/// Enough for a small class and its supertypes, so that most loaders never hash or allocate.
const UNHASHED: usize = 4;

#[derive(Default)]
pub struct Dictionary {
    first: [Option<ClassRef>; UNHASHED],
    rest: HashTable<ClassRef>,
    hasher: DefaultHashBuilder,
}

impl Dictionary {
    pub fn get(&self, name: &str) -> Option<ClassRef> {
        for class in self.first {
            if class?.name() == name {
                return class;
            }
        }
        self.rest.find(self.hasher.hash_one(name), |class| class.name() == name).copied()
    }

    /// The name of `class` must not be in the dictionary yet.
    pub fn insert(&mut self, class: ClassRef) {
        let hash = |class: &ClassRef| self.hasher.hash_one(class.name());
        match self.first.iter_mut().find(|place| place.is_none()) {
            Some(place) => *place = Some(class),
            None => _ = self.rest.insert_unique(hash(&class), class, hash),
        }
    }

    pub fn classes(&self) -> impl Iterator<Item = ClassRef> {
        self.first.iter().flatten().chain(&self.rest).copied()
    }
}

//! A map that never changes: adding to it makes a new one, which shares most of its nodes.
//!
//! Scopes and the bounds of unknowns keep earlier versions of themselves by copying. The libraries
//! for such maps count references, which an arena would never give back.

use std::hash::{BuildHasher, Hash};

use bumpalo::Bump;
use foldhash::quality::FixedState;

/// A binary tree in which the bits of a key's hash spell the way to it.
#[derive(Clone, Copy)]
pub struct SharedMap<'a, K, V>(Option<&'a Node<'a, K, V>>);

#[derive(Clone, Copy)]
struct Node<'a, K, V> {
    key: K,
    value: V,
    children: [SharedMap<'a, K, V>; 2],
}

impl<K, V> Default for SharedMap<'_, K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'a, K: Copy + Eq + Hash, V: Copy> SharedMap<'a, K, V> {
    pub fn get(self, key: K) -> Option<V> {
        let (mut node, mut way) = (self.0?, Way::to(key));
        while node.key != key {
            node = node.children[way.next_turn()].0?;
        }
        Some(node.value)
    }

    /// This map, but with `value` for `key`.
    pub fn with(self, arena: &'a Bump, key: K, value: V) -> Self {
        self.insert(arena, key, value, Way::to(key))
    }

    /// In no particular order.
    pub fn keys(self) -> Vec<K> {
        let Some(&Node { key, children: [left, right], .. }) = self.0 else { return Vec::new() };
        [vec![key], left.keys(), right.keys()].concat()
    }

    fn insert(self, arena: &'a Bump, key: K, value: V, mut way: Way) -> Self {
        let mut node = self.0.copied().unwrap_or(Node { key, value, children: <_>::default() });
        if node.key == key {
            node.value = value;
        } else {
            let child = &mut node.children[way.next_turn()];
            *child = child.insert(arena, key, value, way);
        }
        Self(Some(arena.alloc(node)))
    }
}

/// The turns that lead from the root to a key.
struct Way(u64);

impl Way {
    fn to(key: impl Hash) -> Self {
        Self(FixedState::default().hash_one(key))
    }

    fn next_turn(&mut self) -> usize {
        self.0 = self.0.rotate_left(1);
        (self.0 & 1) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth<K: Copy, V: Copy>(map: SharedMap<K, V>) -> usize {
        map.0.map_or(0, |node| 1 + depth(node.children[0]).max(depth(node.children[1])))
    }

    #[test]
    fn earlier_versions_stay_as_they_were() {
        let arena = Bump::new();
        let earlier = SharedMap::default().with(&arena, "a", 1);
        let later = earlier.with(&arena, "b", 2).with(&arena, "a", 3);
        assert_eq!([earlier.get("a"), earlier.get("b")], [Some(1), None]);
        assert_eq!([later.get("a"), later.get("b")], [Some(3), Some(2)]);
    }

    #[test]
    fn numbered_names_make_a_shallow_tree() {
        let arena = Bump::new();
        let names = Vec::from_iter((0..1 << 15).map(|number| format!("v{number}")));
        let map = names.iter().fold(SharedMap::default(), |map, name| map.with(&arena, name, ()));
        assert_eq!(map.keys().len(), names.len());
        assert!(depth(map) <= 2 * 15, "{}", depth(map));
    }
}

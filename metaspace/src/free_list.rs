//! The free chunks of one size, as a bit for each place where such a chunk can lie.

const BITS: usize = u64::BITS as usize;

#[derive(Debug, Default)]
pub struct FreeList {
    words: Vec<u64>,
    count: usize,
    /// No bit is set in an earlier word. Chunks come back in bulk and leave lowest first, so the
    /// search from here passes each word once between collections.
    first_word: usize,
}

impl FreeList {
    pub fn contains(&self, place: usize) -> bool {
        self.words.get(place / BITS).is_some_and(|word| word & bit(place) != 0)
    }

    /// `place` must not be in the list.
    pub fn insert(&mut self, place: usize) {
        let index = place / BITS;
        if index >= self.words.len() {
            self.words.resize(index + 1, 0);
        }
        self.words[index] |= bit(place);
        self.first_word = if self.count == 0 { index } else { self.first_word.min(index) };
        self.count += 1;
    }

    /// Says whether `place` was in the list.
    pub fn remove(&mut self, place: usize) -> bool {
        let was_free = self.contains(place);
        if was_free {
            self.words[place / BITS] &= !bit(place);
            self.count -= 1;
        }
        was_free
    }

    pub fn pop_lowest(&mut self) -> Option<usize> {
        let lowest = self.iter().next()?;
        self.first_word = lowest / BITS;
        self.remove(lowest);
        Some(lowest)
    }

    /// The places in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words = (self.first_word..).zip(&self.words[self.first_word..]);
        let places = words.flat_map(|(index, &word)| ones(word).map(move |one| index * BITS + one));
        places.take(self.count)
    }
}

fn bit(place: usize) -> u64 {
    1 << (place % BITS)
}

fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = word.trailing_zeros() as usize;
        word &= word.checked_sub(1)?;
        Some(lowest)
    })
}

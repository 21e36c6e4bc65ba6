//! How much of Eden is used before a collection, when the user has chosen no size at all.
//!
//! The default Eden is a hundred megabytes or more. A program whose objects all die young gains
//! nothing from that, and pays for every fresh page and every cache miss. So it starts with a small
//! part, and doubles it whenever the copying since the last doubling suggests that memory would
//! have been cheaper.

use crate::Config;

const FIRST_BUDGET: usize = 4 << 20;

pub(crate) struct Budget {
    bytes: usize,
    spent: usize,
    copied: usize,
}

impl Budget {
    pub fn new(config: &Config) -> Self {
        let sizes = [
            config.initial_heap,
            config.max_heap,
            config.initial_young,
            config.max_young,
            config.new_ratio,
        ];
        let bytes = if sizes.iter().all(Option::is_none) { FIRST_BUDGET } else { usize::MAX };
        Self { bytes, spent: 0, copied: 0 }
    }

    pub fn spend(&mut self, bytes: usize) {
        self.spent += bytes;
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.bytes
    }

    /// Starts afresh after a collection that had to copy `copied` young bytes.
    pub fn renew(&mut self, copied: usize) {
        self.copied += copied;
        if self.is_spent() && self.copied >= self.bytes / 2 {
            (self.bytes, self.copied) = (2 * self.bytes, 0);
        }
        self.spent = 0;
    }
}

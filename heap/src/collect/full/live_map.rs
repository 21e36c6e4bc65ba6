//! What marking finds, and from that, where every object will go.
//!
//! There is a bit for each word of each live object, not just its first. So the new address of an
//! object is the number of set bits below it: a table gives that for its *block* of 64 words, and
//! counting the bits of one word gives the rest. No object is read to compute it, and none holds a
//! forwarding pointer, which lets compaction adjust and move in a single pass, in any order.
//!
//! Two coarser tables, with an entry for each *region*, let that pass start anywhere and skip what
//! it can.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use demi_memory::Error;

use crate::Ref;
use crate::object::{Address, WORD};
use crate::space::{Bitmap, GRANULE, Table, set_bits};

pub(super) const BLOCK: usize = 64 * WORD;
/// Spaces start on a region.
pub(super) const REGION: usize = GRANULE;

pub(crate) struct LiveMap {
    words: Bitmap<BLOCK>,
    /// Where the first live word of each block will go, in words.
    destinations: Table<AtomicU32, BLOCK>,
    /// The end, in words, of the live object that hangs over into each region from below.
    overhangs: Table<AtomicU32, REGION>,
    /// The highest region that the live objects that start in each region point into.
    reaches: Table<AtomicU32, REGION>,
}

/// One worker's means of marking. It keeps the current word of the bitmap to itself until it moves
/// on, so objects that lie side by side share one write, which is atomic if `SHARED`.
pub(super) struct Pen<'a, const SHARED: bool> {
    map: &'a LiveMap,
    word: &'a AtomicU64,
    bits: u64,
    is_dirty: bool,
}

impl<const SHARED: bool> Pen<'_, SHARED> {
    /// Moves to `object`, and says whether it is marked.
    #[inline(always)]
    pub fn move_to(&mut self, object: Ref) -> bool {
        let word = self.map.words.of(object);
        if !std::ptr::eq(word, self.word) {
            self.lift();
            (self.word, self.bits) = (word, word.load(Relaxed));
        }
        self.bits >> Bitmap::<BLOCK>::bit_index(object.start()) & 1 != 0
    }

    /// Marks the `size` bytes of `object`, where the pen is. `words` has a bit for each of its
    /// first 64 words.
    #[inline(always)]
    pub fn mark(&mut self, object: Ref, size: usize, words: u64) {
        let first_bit = Bitmap::<BLOCK>::bit_index(object.start());
        self.bits |= words << first_bit;
        self.is_dirty = true;
        if first_bit * WORD + size > BLOCK {
            self.map.mark_later_blocks::<SHARED>(object.start(), object.start() + size);
        }
    }

    /// Makes the marks so far visible in the map.
    #[inline(always)]
    pub fn lift(&mut self) {
        if std::mem::take(&mut self.is_dirty) {
            set_bits::<SHARED>(self.word, self.bits);
        }
    }
}

impl LiveMap {
    pub fn new(heap_end: Address) -> Result<Self, Error> {
        Ok(Self {
            words: Table::new(heap_end)?,
            destinations: Table::new(heap_end)?,
            overhangs: Table::new(heap_end)?,
            reaches: Table::new(heap_end)?,
        })
    }

    #[inline(always)]
    pub(super) fn is_marked(&self, object: Ref) -> bool {
        self.words.contains(object)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, object: Ref) {
        crate::object::prefetch(self.words.of(object));
    }

    /// A pen that has marked nothing yet.
    #[inline(always)]
    pub(super) fn pen<const SHARED: bool>(&self) -> Pen<'_, SHARED> {
        // No object lies in the first block, so its word stays zero.
        Pen { map: self, word: &self.words[0], bits: 0, is_dirty: false }
    }

    #[inline(never)]
    fn mark_later_blocks<const SHARED: bool>(&self, start: Address, end: Address) {
        let mut block = start + (BLOCK - start.0 % BLOCK);
        while block < end {
            match end - block {
                BLOCK.. => self.words.at(block).store(u64::MAX, Relaxed),
                rest => set_bits::<SHARED>(self.words.at(block), !(u64::MAX << (rest / WORD))),
            }
            if block.0.is_multiple_of(REGION) {
                self.overhangs.at(block).store((end.0 / WORD) as u32, Relaxed);
            }
            block += BLOCK;
        }
    }

    /// Notes that `object` points at `target`. Pointers within a region need not be noted.
    #[inline(always)]
    pub(super) fn record_reach(&self, object: Ref, target: Address) {
        let (reach, region) = (self.reaches.of(object), (target.0 / REGION) as u32);
        if region > reach.load(Relaxed) {
            reach.fetch_max(region, Relaxed);
        }
    }

    /// Whether an object that starts in `region` may point at or above `limit`, which starts a
    /// region.
    pub(super) fn reaches(&self, region: Address, limit: Address) -> bool {
        self.reaches.at(region).load(Relaxed) as usize >= limit.0 / REGION
    }

    /// The live bytes of `region`.
    pub(super) fn live_bytes(&self, region: Address) -> usize {
        self.blocks(region).map(|block| self.live_bytes_of_block(block)).sum()
    }

    /// Sends the live words of `region` to `destination` onwards, and returns where they end.
    pub(super) fn plan(&self, region: Address, destination: Address) -> Address {
        self.blocks(region).fold(destination, |destination, block| {
            self.destinations.at(block).store((destination.0 / WORD) as u32, Relaxed);
            destination + self.live_bytes_of_block(block)
        })
    }

    /// Where the live word at `address`, in a region that has been planned, will go.
    #[inline(always)]
    pub(super) fn destination(&self, address: Address) -> Address {
        let below = self.words.at(address).load(Relaxed)
            & !(u64::MAX << Bitmap::<BLOCK>::bit_index(address));
        Address(
            (self.destinations.at(address).load(Relaxed) as usize + below.count_ones() as usize)
                * WORD,
        )
    }

    /// From the first to the end of the last live object that starts in `region`, or a little
    /// further.
    pub(super) fn objects_starting_in(&self, region: Address) -> Range<Address> {
        let resumption = |region: Address| {
            region.max(Address(self.overhangs.at(region).load(Relaxed) as usize * WORD))
        };
        let start = self.find(resumption(region)..region + REGION, true);
        start..if start < region + REGION { resumption(region + REGION) } else { start }
    }

    /// The stretches of `range` that are wholly live, or wholly dead.
    #[inline]
    pub(super) fn runs(
        &self,
        mut range: Range<Address>,
        is_live: bool,
    ) -> impl Iterator<Item = Range<Address>> {
        std::iter::from_fn(move || {
            let start = self.find(range.clone(), is_live);
            range.start = self.find(start..range.end, !is_live);
            (start < range.end).then_some(start..range.start)
        })
    }

    /// The first word of `range` that is live, or dead; otherwise the end of the range.
    #[inline]
    fn find(&self, range: Range<Address>, is_live: bool) -> Address {
        let mut address = range.start;
        while address < range.end {
            let word = self.words.at(address).load(Relaxed);
            let ahead = if is_live { word } else { !word } >> Bitmap::<BLOCK>::bit_index(address);
            if ahead != 0 {
                return range.end.min(address + ahead.trailing_zeros() as usize * WORD);
            }
            address += BLOCK - address.0 % BLOCK;
        }
        range.end
    }

    /// Makes `region` ready for the next collection.
    pub(super) fn clear(&self, region: Address) {
        self.blocks(region).for_each(|block| self.words.at(block).store(0, Relaxed));
        self.overhangs.at(region).store(0, Relaxed);
        self.reaches.at(region).store(0, Relaxed);
    }

    pub fn populate(&self, range: &Range<Address>) {
        self.words.populate(range);
        self.destinations.populate(range);
    }

    /// Gives the pages of a cleared map back.
    pub fn release(&mut self) {
        self.words.release();
        self.destinations.release();
    }

    fn blocks(&self, region: Address) -> impl Iterator<Item = Address> {
        (0..REGION / BLOCK).map(move |index| region + index * BLOCK)
    }

    #[inline(always)]
    fn live_bytes_of_block(&self, block: Address) -> usize {
        match self.words.at(block).load(Relaxed) {
            0 => 0,
            u64::MAX => BLOCK,
            word => word.count_ones() as usize * WORD,
        }
    }
}

//! Threaded code: what the linker makes of bytecode, and what the interpreter runs.
//!
//! A method's code is one block in its loader's arena: the [`Word`]s, and after them a pointer to
//! each [`Site`]. Every word has the same size, so the next one is found without decoding, and any
//! word can be rewritten in place.

use std::alloc::Layout;
use std::cell::Cell;
use std::ptr::NonNull;

use demi_bytecode::Pc;
use demi_heap::ShapeId;
use demi_metaspace::Exhausted;

use super::machine::{Handler, Op, handler};
use crate::class::{ClassRef, MethodRef, TableSlot};
use crate::loader::Allocator;
use crate::value::Value;

/// A place in a frame: a register of the method, or of a method inlined into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub u16);

impl Slot {
    /// Stands for an operand that is the word's immediate.
    pub const IMMEDIATE: Self = Self(u16::MAX);

    pub fn plus(self, slots: u16) -> Self {
        Self(self.0 + slots)
    }
}

/// One instruction of threaded code.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Word {
    pub handler: Handler,
    pub immediate: Immediate,
    /// Bytes from this word to its jump target, or to the pointer to its site. None has both.
    pub link: i32,
    /// A field's offset, an object's size, where a callee's frame starts, or a probe's countdown.
    pub offset: u32,
    pub destination: Slot,
    pub operands: [Slot; Word::OPERANDS],
}

impl Word {
    pub const OPERANDS: usize = 3;

    /// A word for an operation that has no operands.
    pub const fn of<O: Op>() -> Self {
        Self {
            handler: handler::<O>,
            immediate: Immediate::NONE,
            link: 0,
            offset: 0,
            destination: Slot(0),
            operands: [Slot(0); Self::OPERANDS],
        }
    }

    /// The [`link`](Self::link) from the word at index `from` to the one at `to`.
    pub fn jump_link(from: usize, to: usize) -> i32 {
        (to as i32 - from as i32) * size_of::<Self>() as i32
    }

    /// The [`link`](Self::link) from the word at index `from`, one of `words`, to a site.
    pub fn site_link(from: usize, words: usize, site: usize) -> i32 {
        Self::jump_link(from, words) + (site * size_of::<&Site>()) as i32
    }
}

/// A word's constant: a value, a pointer to metadata, or a class and a slot in its tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Immediate(u64);

impl Immediate {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn pointer<T>(metadata: &'static T) -> Self {
        Self(std::ptr::from_ref(metadata).expose_provenance() as u64)
    }

    pub fn member(class: ShapeId, slot: TableSlot) -> Self {
        Self(u64::from(class.raw()) | u64::from(slot.0) << 32)
    }

    /// # Safety
    /// This came from [`pointer`](Self::pointer) to a `T` whose loader is still alive.
    #[inline(always)]
    pub unsafe fn metadata<T>(self) -> &'static T {
        // SAFETY: the caller vouches for it.
        unsafe { &*std::ptr::with_exposed_provenance(self.0 as usize) }
    }

    #[inline(always)]
    pub fn value(self) -> Value {
        Value(self.0)
    }

    #[inline(always)]
    pub fn shape(self) -> ShapeId {
        // SAFETY: operations ask for a class only where the linker stored one, which their loader keeps alive.
        unsafe { ShapeId::from_raw(self.0 as u32) }
    }

    #[inline(always)]
    pub fn table_slot(self) -> TableSlot {
        TableSlot((self.0 >> 32) as u32)
    }
}

impl From<Value> for Immediate {
    fn from(value: Value) -> Self {
        Self(value.0)
    }
}

impl From<ShapeId> for Immediate {
    fn from(class: ShapeId) -> Self {
        Self::member(class, TableSlot(0))
    }
}

/// What the runtime knows about a word that can trap or call.
pub struct Site {
    pub method: MethodRef,
    /// The call that `method` was inlined into.
    pub caller: Option<&'static Site>,
    /// The handlers around this word, innermost first and through every inlined call.
    pub catches: &'static [Catch],
    /// The frame's stack map while this word runs.
    pub roots: &'static [Slot],
    /// How many of `roots` remain once the word has passed its arguments to a callee.
    pub roots_during_call: u16,
    /// The first slot that is not in use.
    pub top: Slot,
    pub pc: Pc,
    /// 0 if the class file gives none.
    pub line: u32,
    pub is_synchronized: bool,
}

impl Site {
    /// This site, and then the calls that it was inlined into.
    pub fn chain(&'static self) -> impl Iterator<Item = &'static Site> {
        std::iter::successors(Some(self), |site| site.caller)
    }

    /// The method whose code this site is part of.
    pub fn outermost_method(&'static self) -> MethodRef {
        self.chain().last().map_or(self.method, |site| site.method)
    }
}

pub struct Catch {
    /// None catches everything.
    pub class: Option<ClassRef>,
    pub exception: Slot,
    pub target: Cell<Ip>,
}

/// A virtual or interface call, with the methods that it has reached before, commonest first.
#[derive(Clone, Copy)]
pub struct Expectation {
    /// From [`Immediate::member`].
    pub member: Immediate,
    pub callees: [MethodRef; 4],
}

/// The jumps of a switch, in bytes from its word.
pub struct SwitchTable {
    /// Empty when the keys are dense: then `distances` is indexed from `first_key`.
    pub keys: &'static [i32],
    pub first_key: i32,
    pub distances: &'static [i32],
}

impl SwitchTable {
    #[inline(always)]
    pub fn distance(&self, key: i32) -> Option<i32> {
        let index = match self.keys {
            [] => key.wrapping_sub(self.first_key) as u32 as usize,
            keys => keys.binary_search(&key).ok()?,
        };
        self.distances.get(super::machine::predicted(index)).copied()
    }
}

/// The instruction pointer. It points at a word of code whose loader is alive, and moves only as
/// that code's links direct.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ip(NonNull<Word>);

impl Ip {
    /// For the few words that all methods share, which nothing rewrites.
    pub(super) const fn shared(words: &'static [Word]) -> Self {
        Self(NonNull::from_ref(words).cast())
    }

    /// Copies a method's code into its arena, and gives the address of each word.
    pub fn install(
        allocator: &mut Allocator,
        words: &[Word],
        sites: &[&'static Site],
    ) -> Result<impl Fn(usize) -> Self + use<>, Exhausted> {
        let size = size_of_val(words) + size_of_val(sites);
        let layout =
            Layout::from_size_align(size, align_of::<Word>()).expect("code is far smaller");
        let start = allocator.raw(layout)?.cast::<Word>();
        let count = words.len();
        // SAFETY: the block is fresh, and has room and alignment for the words and then the sites.
        unsafe {
            start.as_ptr().copy_from_nonoverlapping(words.as_ptr(), count);
            let after_words = start.add(count).cast::<&Site>();
            after_words.as_ptr().copy_from_nonoverlapping(sites.as_ptr(), sites.len());
        }
        Ok(move |index| {
            assert!(index < count);
            Self(start).displaced(Word::jump_link(0, index))
        })
    }

    #[inline(always)]
    pub(super) fn word(self) -> Word {
        // SAFETY: by this type's invariant.
        unsafe { self.0.read() }
    }

    #[inline(always)]
    pub(super) fn next(self) -> Self {
        self.displaced(size_of::<Word>() as i32)
    }

    #[inline(always)]
    pub(super) fn displaced(self, bytes: i32) -> Self {
        // SAFETY: links stay inside their block, and its last word never falls through.
        Self(unsafe { self.0.byte_offset(bytes as isize) })
    }

    /// The site of a word that has trapped or called.
    pub(super) fn site(self) -> &'static Site {
        let link = self.word().link;
        assert!(link != 0, "the linker saw no way for this word to trap");
        // SAFETY: a word that traps or calls does not jump, so its link leads to a site pointer.
        unsafe { self.displaced(link).0.cast::<&Site>().read() }
    }

    #[inline(always)]
    pub(super) fn rewrite(self, change: impl FnOnce(&mut Word)) {
        // SAFETY: only linked words are rewritten. They are writable, and nothing borrows them.
        change(unsafe { &mut *self.0.as_ptr() });
    }

    /// Steps a probe's countdown, and says whether it has ended.
    #[inline(always)]
    pub(super) fn count_down(self) -> bool {
        self.rewrite(|word| word.offset = word.offset.wrapping_sub(1));
        self.word().offset == 0
    }
}

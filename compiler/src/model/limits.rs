//! The limits that keep a compilation's time, memory and stack in proportion to its source.

use demi_syntax::Diagnostic;

use super::{Context, Type};

/// After this many errors, no more code is checked.
pub const MAX_ERRORS: usize = 100;

/// How many classes, variables and wildcards one type may be written with. Substitution can double
/// a type's size on every line.
const MAX_TYPE_PARTS: usize = 2_000;

/// Enough stack for any stage to recurse over a tree as deep as the parser allows.
const TREE_STACK_BYTES: usize = if cfg!(debug_assertions) { 256 << 20 } else { 32 << 20 };

/// Runs `walk` with room for one whole syntax tree. Only the pages that it touches cost memory.
pub fn with_deep_stack<T>(walk: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(TREE_STACK_BYTES, 2 * TREE_STACK_BYTES, walk)
}

/// Whether the system would grant [`with_deep_stack`] its memory, without which that panics.
pub fn has_room_for_deep_stack() -> bool {
    demi_memory::has_room(3 * TREE_STACK_BYTES)
}

impl Type<'_> {
    pub(super) fn is_huge(self) -> bool {
        let mut parts = 0;
        self.mentions(&mut |_| {
            parts += 1;
            parts > MAX_TYPE_PARTS
        })
    }
}

impl<'a> Context<'a> {
    /// Reports an error after which any others would be noise.
    pub fn give_up(&self, diagnostic: Diagnostic) {
        if !self.has_given_up() {
            self.fatal_errors.borrow_mut().push(diagnostic);
        }
    }

    /// Whether checking more code would be wasted.
    pub fn has_given_up(&self) -> bool {
        self.error_count() >= MAX_ERRORS || !self.fatal_errors.borrow().is_empty()
    }

    /// `ty`, or an error if it has grown too large.
    pub(super) fn limit_size(&self, ty: Type<'a>) -> Type<'a> {
        if ty.is_huge() {
            let message = format!("a type here has more than {MAX_TYPE_PARTS} parts");
            self.give_up(Diagnostic::new(self.position.get(), message));
            return Type::Error;
        }
        ty
    }
}

//! A global allocator that lets its program have the last word, where Rust's own would abort.

use std::alloc::{GlobalAlloc, Layout, System};

/// The system's allocator, with one more test for null.
pub struct Allocator {
    /// Is given the bytes that were refused, even to `try_reserve`. It had better not allocate.
    /// An allocator must not unwind, which the `extern` rules out.
    pub on_refusal: extern "C" fn(usize) -> !,
}

impl Allocator {
    #[inline(always)]
    fn checked(&self, block: *mut u8, bytes: usize) -> *mut u8 {
        if block.is_null() { (self.on_refusal)(bytes) } else { block }
    }
}

// SAFETY: every block comes from `System` and goes back to it, and nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: `System` asks for just what the caller has promised.
        self.checked(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        self.checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: as in `alloc`.
        self.checked(unsafe { System.realloc(block, layout, bytes) }, bytes)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

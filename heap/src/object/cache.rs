//! Working with the processor's cache. Stable Rust offers this only on x86-64; elsewhere the same
//! things happen more slowly.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;
use std::ptr;

/// Starts loading a cache line.
#[inline(always)]
pub(crate) fn prefetch<T>(pointer: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, whatever the address.
    unsafe {
        x86::_mm_prefetch::<{ x86::_MM_HINT_T0 }>(pointer.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = pointer;
}

#[repr(C, align(64))]
struct Line([u8; 64]);

/// Copies each run of bytes to its destination. Whole lines go straight to memory, which saves
/// reading what they replace: a third of the traffic.
///
/// # Safety
/// Each pair is as [`ptr::copy_nonoverlapping`] requires, and no destination overlaps another pair.
pub(crate) unsafe fn stream(runs: impl Iterator<Item = (*const u8, *mut u8, usize)>) {
    for (from, to, size) in runs {
        let head = to.align_offset(align_of::<Line>()).min(size);
        let tail = size - (size - head) % size_of::<Line>();
        // SAFETY: the three parts make up the run, and the middle one is aligned lines.
        unsafe {
            ptr::copy_nonoverlapping(from, to, head);
            for offset in (head..tail).step_by(size_of::<Line>()) {
                stream_line(from.add(offset), to.add(offset).cast());
            }
            ptr::copy_nonoverlapping(from.add(tail), to.add(tail), size - tail);
        }
    }
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this fence, which must come before the lines are next touched.
    unsafe {
        x86::_mm_sfence();
    }
}

/// # Safety
/// A line can be read at `from`, and written at `to`.
#[inline(always)]
unsafe fn stream_line(from: *const u8, to: *mut Line) {
    #[cfg(target_arch = "x86_64")]
    for part in 0..size_of::<Line>() / size_of::<x86::__m128i>() {
        let (from, to) = (from.cast::<x86::__m128i>(), to.cast::<x86::__m128i>());
        // SAFETY: the part is within both lines, and aligned in the second.
        unsafe { x86::_mm_stream_si128(to.add(part), x86::_mm_loadu_si128(from.add(part))) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    // SAFETY: the caller vouches for both.
    unsafe {
        to.write(from.cast::<Line>().read_unaligned());
    }
}

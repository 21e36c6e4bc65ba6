//! Ranges of addresses, and the pages behind them.
//!
//! A [`Reservation`] is a range of addresses that nothing else in the process will be given. It
//! costs no memory and cannot be touched. *Committing* a part makes it readable, writable and zero;
//! the system backs each page when it is first touched. *Uncommitting* gives the pages back.
//!
//! ```
//! use demi_memory::{Reservation, page_size};
//!
//! let page = page_size();
//! let reservation = Reservation::new(1024 * page, page)?;
//! reservation.commit(0..page)?;
//! // SAFETY: the first page is committed.
//! assert_eq!(unsafe { reservation.base().read() }, 0);
//! # Ok::<(), demi_memory::Error>(())
//! ```

use std::alloc::{Layout, handle_alloc_error};
use std::io;
use std::ops::Range;
use std::ptr::{self, NonNull};

use crate::page_size;

/// The size of a transparent huge page where pages are 4K, and so a good alignment for large
/// ranges.
pub const HUGE_PAGE_SIZE: usize = 2 << 20;

/// Keeps Linux from counting pages against swap before they are touched. Not every Unix has it.
#[cfg(target_os = "linux")]
const UNCOUNTED: i32 = libc::MAP_NORESERVE;
#[cfg(not(target_os = "linux"))]
const UNCOUNTED: i32 = 0;

/// The operating system refused a request, or the request made no sense.
#[derive(Debug, thiserror::Error)]
#[error("could not {action} {bytes} bytes of memory: {source}")]
pub struct Error {
    action: &'static str,
    bytes: usize,
    source: io::Error,
}

/// A range of address space, released on drop. Its methods take byte offsets from
/// [`base`](Self::base), which must lie inside it and be multiples of [`page_size`].
#[derive(Debug)]
pub struct Reservation {
    /// The whole mapping, with the slack that alignment needed.
    mapping: NonNull<[u8]>,
    base: NonNull<u8>,
    size: usize,
}

// SAFETY: a mapping belongs to the process, not to a thread.
unsafe impl Send for Reservation {}
// SAFETY: shared methods only make system calls, which the kernel serialises.
unsafe impl Sync for Reservation {}

impl Reservation {
    /// Reserves `size` bytes, rounded up to whole pages, at a multiple of `alignment`.
    pub fn new(size: usize, alignment: usize) -> Result<Self, Error> {
        let failure = |source| Error { action: "reserve", bytes: size, source };
        let page = page_size();
        let too_large = || failure(io::ErrorKind::OutOfMemory.into());
        let size = size.checked_next_multiple_of(page).ok_or_else(too_large)?;
        let alignment = alignment.max(page).checked_next_power_of_two().ok_or_else(too_large)?;
        let padded = size.checked_add(alignment - page).ok_or_else(too_large)?;
        // SAFETY: without `MAP_FIXED`, the system picks addresses that are not in use.
        let start = unsafe { map_inaccessible(ptr::null_mut(), padded, 0) }.map_err(failure)?;
        // SAFETY: `start` is page-aligned, so the padding covers the distance to the next
        // alignment.
        let base = unsafe { start.add(start.addr().get().wrapping_neg() % alignment) };
        Ok(Self { mapping: NonNull::slice_from_raw_parts(start, padded), base, size })
    }

    /// The first byte.
    #[inline]
    pub fn base(&self) -> NonNull<u8> {
        self.base
    }

    /// The reserved bytes.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Makes `range` usable. Pages that were not committed read as zero; the others keep their
    /// contents.
    pub fn commit(&self, range: Range<usize>) -> Result<(), Error> {
        self.apply("commit", range, |start, bytes| {
            // SAFETY: the pages belong to this reservation.
            check(unsafe { libc::mprotect(start, bytes, libc::PROT_READ | libc::PROT_WRITE) })
        })
    }

    /// Gives the pages of `range` back to the system, and forgets any advice about them. If that
    /// fails, they stay usable.
    pub fn uncommit(&self, range: Range<usize>) -> Result<(), Error> {
        // Mapping afresh is the one portable way to drop pages and have zeros next time.
        self.apply("uncommit", range.clone(), |start, bytes| {
            // SAFETY: the pages belong to this reservation, which lends out only raw pointers.
            unsafe { map_inaccessible(start, bytes, libc::MAP_FIXED) }.map(drop).inspect_err(|_| {
                // POSIX lets a failed `mmap` remove the old pages, and nothing can go on with a hole.
                if self.commit(range).is_err() {
                    handle_alloc_error(Layout::array::<u8>(bytes).expect("it was mapped"));
                }
            })
        })
    }

    /// Asks for huge pages in `range`: far fewer faults and TLB misses, but memory is then backed
    /// [`HUGE_PAGE_SIZE`] bytes at a time. Only a hint, and only Linux takes it.
    pub fn advise_huge_pages(&self, range: Range<usize>) {
        self.advise(range, Advice::HugePages);
    }

    /// Backs the committed pages of `range` now, so that touching them later costs no fault.
    /// Contents do not change. Only a hint, and only Linux (5.14 and later) takes it.
    pub fn populate(&self, range: Range<usize>) {
        self.advise(range, Advice::Populate);
    }

    /// Lets the system take back the committed pages of `range`, which stay usable. Afterwards each
    /// byte is either what it was or zero. Only a hint, and only Linux takes it.
    pub fn release(&self, range: Range<usize>) {
        self.advise(range, Advice::Release);
    }

    #[cfg(target_os = "linux")]
    fn advise(&self, range: Range<usize>, advice: Advice) {
        let advice = match advice {
            Advice::HugePages => libc::MADV_HUGEPAGE,
            Advice::Populate => libc::MADV_POPULATE_WRITE,
            Advice::Release => libc::MADV_DONTNEED,
        };
        // A refused hint costs speed and nothing else.
        let _ = self.apply("advise on", range, |start, bytes| {
            // SAFETY: the pages belong to this reservation, which lends out only raw pointers.
            check(unsafe { libc::madvise(start, bytes, advice) })
        });
    }

    #[cfg(not(target_os = "linux"))]
    fn advise(&self, _range: Range<usize>, _advice: Advice) {}

    /// Runs a system call on `range`, once it is known to be whole pages of this reservation.
    fn apply(
        &self,
        action: &'static str,
        range: Range<usize>,
        call: impl FnOnce(*mut libc::c_void, usize) -> io::Result<()>,
    ) -> Result<(), Error> {
        let is_whole_pages = (range.start | range.end).is_multiple_of(page_size());
        let outcome = if range.is_empty() {
            Ok(())
        } else if range.end > self.size || !is_whole_pages {
            Err(io::Error::new(io::ErrorKind::InvalidInput, "not whole pages of the reservation"))
        } else {
            call(self.base.as_ptr().wrapping_add(range.start).cast(), range.len())
        };
        outcome.map_err(|source| Error { action, bytes: range.len(), source })
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        // SAFETY: this is exactly the range that `new` mapped.
        unsafe { libc::munmap(self.mapping.as_ptr().cast(), self.mapping.len()) };
    }
}

enum Advice {
    HugePages,
    Populate,
    Release,
}

/// # Safety
/// With `MAP_FIXED`, whatever was mapped at `start` is lost.
unsafe fn map_inaccessible(
    start: *mut libc::c_void,
    bytes: usize,
    flags: i32,
) -> io::Result<NonNull<u8>> {
    let flags = flags | libc::MAP_PRIVATE | libc::MAP_ANON | UNCOUNTED;
    // SAFETY: the caller vouches for the address.
    let mapped = unsafe { libc::mmap(start, bytes, libc::PROT_NONE, flags, -1, 0) };
    NonNull::new(mapped.cast())
        .filter(|_| mapped != libc::MAP_FAILED)
        .ok_or_else(io::Error::last_os_error)
}

fn check(status: i32) -> io::Result<()> {
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uncommitted_pages_come_back_zero_and_their_neighbours_keep_their_contents() {
        let page = page_size();
        let reservation = Reservation::new(2 * page, HUGE_PAGE_SIZE).unwrap();
        let base = reservation.base();
        assert_eq!(base.addr().get() % HUGE_PAGE_SIZE, 0);
        reservation.commit(0..2 * page).unwrap();
        // SAFETY: both pages are committed.
        unsafe { base.write_bytes(7, 2 * page) };
        reservation.uncommit(0..page).unwrap();
        reservation.commit(0..2 * page).unwrap();
        reservation.populate(0..2 * page);
        // SAFETY: both pages are committed again.
        assert_eq!(unsafe { (base.read(), base.add(page).read()) }, (0, 7));
    }

    #[test]
    fn bad_requests_are_errors() {
        let page = page_size();
        assert!(Reservation::new(usize::MAX, page).is_err());
        assert!(
            Reservation::new(1 << 62, page)
                .unwrap_err()
                .to_string()
                .starts_with("could not reserve")
        );
        let reservation = Reservation::new(page, page).unwrap();
        assert!(reservation.commit(0..2 * page).is_err());
        assert!(reservation.uncommit(0..page - 1).is_err());
    }
}

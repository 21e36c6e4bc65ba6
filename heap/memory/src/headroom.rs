//! Staying clear of `ulimit -v` and `ulimit -d`.
//!
//! A heap that cannot grow throws `OutOfMemoryError`, but nothing can recover from a refused
//! `malloc`, or from a thread that starts and then finds no room for its signal stack. So whatever
//! can do without memory asks for it only if some would be left.

#![forbid(unsafe_code)]

use crate::{Error, Reservation, mapping_limit};

/// What is left for the VM's own allocations, such as the worklists of a collection.
const HEADROOM: usize = 4 << 20;
/// Rust's default stack, and a little for guard pages, signals and the first `malloc`.
const THREAD_BYTES: usize = (2 << 20) + (256 << 10);

/// Runs `take`, and keeps the headroom out of its reach.
pub fn leaving_headroom(take: impl FnOnce() -> Result<(), Error>) -> Result<(), Error> {
    let _held = hold(HEADROOM)?;
    take()
}

/// Whether the system would grant `bytes` more. Ask before `stacker` does, which panics if not.
pub fn has_room(bytes: usize) -> bool {
    commit(bytes).is_ok()
}

/// How many of `wanted` new threads would leave the headroom.
pub fn affordable_threads(wanted: usize) -> usize {
    (1..=wanted).rfind(|count| hold(count * THREAD_BYTES + HEADROOM).is_ok()).unwrap_or(0)
}

/// Counts `bytes` against the limits, if there are any, until the result is dropped.
fn hold(bytes: usize) -> Result<Option<Reservation>, Error> {
    (mapping_limit() < usize::MAX).then(|| commit(bytes)).transpose()
}

fn commit(bytes: usize) -> Result<Reservation, Error> {
    let held = Reservation::new(bytes, 1)?;
    held.commit(0..held.size()).map(|()| held)
}

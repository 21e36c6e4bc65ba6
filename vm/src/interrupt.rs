//! Lets another thread, or a signal, stop the code that is running.
//!
//! Only a VM that was asked for this links a poll into each method's start and each loop's head.
//! The library has none, so it is never stopped half-way through an update of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Throw, Vm};

/// The longest that a sleep takes to notice an interruption.
const NAP: Duration = Duration::from_millis(20);

impl Vm {
    /// The flag that stops all code linked from now on, with an `Error`. Catching that is no use,
    /// since it is thrown again for as long as the flag stays set.
    pub fn interruption_flag(&mut self) -> Arc<AtomicBool> {
        self.interruption.get_or_insert_default().clone()
    }

    #[inline(always)]
    pub(crate) fn is_interrupted(&self) -> bool {
        self.interruption.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    pub(crate) fn sleep(&self, duration: Duration) -> Result<(), Throw> {
        let (start, nap) = (Instant::now(), self.interruption.as_ref().map_or(duration, |_| NAP));
        while let Some(rest) = duration.checked_sub(start.elapsed()).filter(|it| !it.is_zero()) {
            if self.is_interrupted() {
                return Err(Throw::interruption());
            }
            thread::sleep(rest.min(nap));
        }
        Ok(())
    }
}

impl Throw {
    pub fn interruption() -> Self {
        Self::without_message("demi.Interruption")
    }
}

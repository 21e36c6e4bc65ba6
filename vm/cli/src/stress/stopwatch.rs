//! How long a run has taken, leaving out the time in which it was kept waiting for a processor.
//!
//! Time on the clock would blame a program for a busy machine, and processor time alone would never
//! end one that sleeps for ever. So it is the sum of the time that the program's thread has run and
//! the time that it is found asleep. Only Linux tells these; elsewhere the clock counts.

use std::time::{Duration, Instant};

/// How often a run is looked at.
pub const TICK: Duration = Duration::from_millis(20);
/// The unit of the times in `/proc`.
const JIFFY: Duration = Duration::from_millis(10);

pub struct Stopwatch {
    process: u32,
    last_look: Instant,
    running: Duration,
    asleep: Duration,
}

impl Stopwatch {
    pub fn start(process: u32) -> Self {
        Self { process, last_look: Instant::now(), running: Duration::ZERO, asleep: Duration::ZERO }
    }

    pub fn read(&mut self) -> Duration {
        let step = self.last_look.elapsed();
        if step >= TICK {
            self.last_look += step;
            let (is_asleep, running) = look_at(self.process).unwrap_or((true, self.running));
            self.running = running;
            if is_asleep {
                // After a much longer step we were held up ourselves, and know nothing of it.
                self.asleep += step.min(2 * TICK);
            }
        }
        self.running + self.asleep
    }
}

/// Whether the first thread of `process` is asleep, and how long it has run.
fn look_at(process: u32) -> Option<(bool, Duration)> {
    let line = std::fs::read(format!("/proc/{process}/task/{process}/stat")).ok()?;
    let line = String::from_utf8_lossy(&line);
    let mut fields = line.rsplit_once(')')?.1.split_whitespace();
    let [state, user, system] = [fields.next()?, fields.nth(10)?, fields.next()?];
    Some((state == "S", JIFFY * (user.parse::<u32>().ok()? + system.parse::<u32>().ok()?)))
}

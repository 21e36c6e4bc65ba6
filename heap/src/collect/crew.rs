//! Worker threads, and how they share the tracing of a graph.
//!
//! Tracing starts on the program's own thread, with no atomic instructions. Helpers are started
//! only once the graph has proved large and there is work to give them, so a small heap or a long
//! list never pays for threads. From then on each worker has a private worklist. While any worker
//! is idle, the others put half of theirs where it can be stolen.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use crossbeam_deque::Injector;

use super::worklist::{Chore, Worklist};
use crate::{Collector, Config};

/// The steps that one thread takes before it looks for help: several times the cost of starting a
/// thread.
const WARM_UP_STEPS: usize = 50_000;
/// The steps between looks at whether another worker is idle.
const SLICE_STEPS: usize = 2_000;
/// The bytes of compaction that are worth threads.
const PARALLEL_BYTES: usize = 4 << 20;
/// Stress runs divide all three by this, so that even their small heaps meet threads.
const STRESS_DIVISOR: usize = 200;

const MOST_DEFAULT_THREADS: usize = 8;
/// An idle worker spins this many times, then yields up to this many, and then sleeps between
/// looks.
const IDLE_SPINS: usize = 2_000;
const IDLE_YIELDS: usize = IDLE_SPINS + 200;
const IDLE_SLEEP: Duration = Duration::from_micros(50);

pub(crate) struct Crew {
    /// Counting the cores takes system calls, so it waits until threads are wanted.
    threads: OnceLock<usize>,
    divisor: usize,
}

/// One thread's part in tracing a graph.
pub(super) trait Worker: Send + Sized {
    type Item: Send;
    type Chore: Chore;

    fn worklist(&mut self) -> &mut Worklist<Self::Item, Self::Chore>;

    /// Works until the list is empty, or for about `steps` items. `SHARED` says that other workers
    /// are running.
    fn work<const SHARED: bool>(&mut self, steps: usize);

    /// A worker for the same collection, with nothing to do yet.
    fn helper(&self) -> Self;

    /// Takes over what a helper found.
    fn absorb(&mut self, helper: Self);
}

impl Crew {
    pub fn new(config: &Config) -> Self {
        let threads = if config.collector == Collector::Serial {
            Some(1)
        } else {
            config.threads.map(NonZeroUsize::get)
        };
        Self {
            threads: threads.map_or_else(OnceLock::new, OnceLock::from),
            divisor: if config.gc_seed.is_some() { STRESS_DIVISOR } else { 1 },
        }
    }

    fn threads(&self) -> usize {
        *self.threads.get_or_init(|| {
            thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_DEFAULT_THREADS))
        })
    }

    /// Empties the worklist of `leader`, with helpers if they would pay.
    pub(super) fn trace<W: Worker>(&self, leader: &mut W) {
        leader.work::<false>(WARM_UP_STEPS / self.divisor);
        while !leader.worklist().is_empty() {
            if self.threads() == 1 {
                leader.work::<false>(usize::MAX);
            } else if let Some(half) = leader.worklist().split() {
                self.trace_together(leader, half);
            } else {
                leader.work::<false>(SLICE_STEPS / self.divisor);
            }
        }
    }

    fn trace_together<W: Worker>(&self, leader: &mut W, half: Worklist<W::Item, W::Chore>) {
        let pool = Pool { lists: Injector::new(), unfinished: AtomicUsize::new(2), crew: self };
        pool.lists.push(half);
        let helpers: Vec<W> = (1..self.threads()).map(|_| leader.helper()).collect();
        let help = |mut helper: W| {
            while let Some(list) = pool.steal() {
                *helper.worklist() = list;
                pool.finish(&mut helper);
            }
            helper
        };
        let lead = || {
            pool.finish(leader);
            while let Some(list) = pool.steal() {
                *leader.worklist() = list;
                pool.finish(leader);
            }
        };
        for helper in run_together(helpers, help, lead) {
            leader.absorb(helper);
        }
    }

    /// Runs `task`, which has `bytes` to get through, on this thread, and on all others if they
    /// would pay.
    pub(super) fn run(&self, bytes: usize, task: impl Fn() + Sync) {
        let threads = if bytes < PARALLEL_BYTES / self.divisor { 1 } else { self.threads() };
        run_together(vec![(); threads - 1], |()| task(), &task);
    }

    /// Like [`run`](Self::run), for `parts` that can be done in any order.
    pub(super) fn for_each<Part>(
        &self,
        bytes: usize,
        parts: impl Iterator<Item = Part> + Send,
        task: impl Fn(Part) + Sync,
    ) {
        let parts = Mutex::new(parts);
        let next = || parts.lock().expect("collectors do not panic").next();
        self.run(bytes, || std::iter::from_fn(next).for_each(&task));
    }
}

/// Runs `help` on a thread for each input, and `lead` on this one. If the system has no room for a
/// thread, or refuses it, the others do its share.
fn run_together<T: Send>(
    inputs: Vec<T>,
    help: impl Fn(T) -> T + Sync,
    lead: impl FnOnce(),
) -> Vec<T> {
    let affordable = demi_memory::affordable_threads(inputs.len());
    thread::scope(|scope| {
        let spawn = |input| thread::Builder::new().spawn_scoped(scope, || help(input)).ok();
        let threads: Vec<_> = inputs.into_iter().take(affordable).filter_map(spawn).collect();
        lead();
        threads.into_iter().map(|thread| thread.join().expect("collectors do not panic")).collect()
    })
}

/// Lets other threads run until `poll` gives something.
pub(super) fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    let mut attempts = 0;
    loop {
        if let Some(found) = poll() {
            return found;
        }
        attempts += 1;
        match attempts {
            ..IDLE_SPINS => std::hint::spin_loop(),
            IDLE_SPINS..IDLE_YIELDS => thread::yield_now(),
            _ => thread::sleep(IDLE_SLEEP),
        }
    }
}

/// The worklists that wait to be stolen.
struct Pool<'a, W: Worker> {
    lists: Injector<Worklist<W::Item, W::Chore>>,
    /// Those lists, plus the ones being worked on. The tracing is over when there are none.
    unfinished: AtomicUsize,
    crew: &'a Crew,
}

impl<W: Worker> Pool<'_, W> {
    fn finish(&self, worker: &mut W) {
        while !worker.worklist().is_empty() {
            worker.work::<true>(SLICE_STEPS / self.crew.divisor);
            if self.unfinished.load(SeqCst) < self.crew.threads()
                && let Some(half) = worker.worklist().split()
            {
                self.unfinished.fetch_add(1, SeqCst);
                self.lists.push(half);
            }
        }
        self.unfinished.fetch_sub(1, SeqCst);
    }

    /// Waits for a list, or for the end.
    fn steal(&self) -> Option<Worklist<W::Item, W::Chore>> {
        wait_for(|| match self.lists.steal().success() {
            None if self.unfinished.load(SeqCst) > 0 => None,
            outcome => Some(outcome),
        })
    }
}

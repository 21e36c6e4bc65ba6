//! `demi stress`: runs a program undisturbed, then under many GC schedules, and compares the runs.
//!
//! No one frequency suits every program: collecting at every allocation would keep a large one busy
//! for days. So each seed goes down a *ladder*, from rare collections to constant ones, for as long as
//! its runs stay well inside the time limit. A run that does reach the limit has gone wrong.

mod difference;
mod input;
mod runner;
mod stopwatch;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use demi_heap::Collector;
use demi_vm::Options;
use demi_vm::options::{Error, parse_number};
use indicatif::{ProgressBar, ProgressStyle};

use crate::command_line::{OptionReader, Words, quoted};
use crate::{Failure, run};
use input::Recording;
use runner::{Limits, Outcome, Runner};

const OWN_OPTIONS: [&str; 2] = ["--seeds", "--timeout"];
const DEFAULT_SEEDS: u64 = 12;
/// Unless one is given, the time limit is this, or that many times the undisturbed run if longer.
const DEFAULT_LIMIT: (Duration, u32) = (Duration::from_secs(20), 30);
const UNDISTURBED_LIMIT: Duration = Duration::from_secs(60);

/// A ladder's rungs, as the mean number of allocations between collections.
const INTERVALS: [u64; 10] = [1 << 20, 1 << 18, 1 << 16, 1 << 14, 4096, 1024, 256, 64, 16, 3];
/// The next rung collects about four times as often. The rest is for runs that vary.
const MARGIN: u32 = 12;

/// The heap shapes, which the seeds take in turn. None takes room away from the program's old data.
const SHAPES: [&str; 6] = [
    "",
    "-Xmn1m -XX:SurvivorRatio=2",
    "-XX:MaxTenuringThreshold=0",
    "-Xmn256k -XX:MaxTenuringThreshold=2",
    "-XX:PretenureSizeThreshold=64",
    "-XX:+UseParallelGC -XX:ParallelGCThreads=2",
];

pub fn stress(words: Words) -> Result<i32, Failure> {
    let Request { runner, options, seeds, time_limit } = Request::read(words)?;
    let recording = Recording::default();
    let limits = Limits::undisturbed(time_limit.unwrap_or(UNDISTURBED_LIMIT));
    let expected = runner.run(&[], limits, recording.clone(), || ())?;
    expected.check_as_reference(limits)?;

    let time = time_limit.unwrap_or(DEFAULT_LIMIT.0.max(expected.elapsed * DEFAULT_LIMIT.1));
    let style = ProgressStyle::with_template("{elapsed:>4} {wide_bar} {pos}/{len} schedules")?;
    let trial = Trial {
        limits: Limits::like(&expected, time),
        input: recording.so_far(),
        progress: ProgressBar::new(seeds * INTERVALS.len() as u64).with_style(style),
        agreed: Mutex::default(),
        verdict: OnceLock::new(),
        runner,
        options,
        expected,
    };
    trial.run_on_all_cores(seeds);
    let (status, text) = match trial.verdict.get() {
        None => (0, trial.describe_agreement()),
        Some(Ok((flags, outcome))) => (1, trial.describe_difference(flags, outcome)?),
        Some(Err(error)) => return Err(error.into()),
    };
    let _ = write!(io::stdout(), "{text}");
    Ok(status)
}

struct Request {
    runner: Runner,
    options: Options,
    seeds: u64,
    time_limit: Option<Duration>,
}

impl Request {
    fn read(mut words: Words) -> Result<Self, Failure> {
        let mut typed: Vec<String> = words.clone().collect();
        let mut reader = OptionReader::with_own(&OWN_OPTIONS);
        let program = reader.next_operand(&mut words)?;
        let [seeds, seconds] = OWN_OPTIONS.map(|name| {
            let number = reader.value_of(name).map(|text| parse_number(&text, 1..=1_000_000u64));
            number.transpose().map_err(|problem| Error::in_option(name, problem))
        });
        let options = reader.finish()?;
        let program = program.ok_or("name a program, as in `demi stress Main.java`")?;
        refuse_clashes(&options)?;
        // A compile error is the same under every schedule, but it is no success.
        run::find_program(&program, &options)?;

        let program = typed.split_off(typed.len() - words.len() - 1);
        Ok(Self {
            runner: Runner::new(without_own_options(typed), program)?,
            options,
            seeds: seeds?.unwrap_or(DEFAULT_SEEDS),
            time_limit: seconds?.map(Duration::from_secs),
        })
    }
}

fn refuse_clashes(options: &Options) -> Result<(), &'static str> {
    let is_observed = options.explain || options.report.is_some() || !options.log.is_silent();
    if options.heap.gc_every.is_some() || options.heap.gc_seed.is_some() {
        Err("stress chooses --gc-every and --gc-seed itself; to use yours, leave out `stress`")
    } else if is_observed || options.dump_on_out_of_memory {
        Err("logs, --explain, --report and dumps differ in each run; add them to a replay instead")
    } else {
        Ok(())
    }
}

fn without_own_options(typed: Vec<String>) -> Vec<String> {
    let (mut typed, mut kept) = (typed.into_iter(), Vec::new());
    while let Some(word) = typed.next() {
        match word.split_once('=') {
            Some((name, _)) if OWN_OPTIONS.contains(&name) => {}
            None if OWN_OPTIONS.contains(&&*word) => drop(typed.next()),
            _ => kept.push(word),
        }
    }
    kept
}

/// The disturbed runs.
struct Trial {
    runner: Runner,
    options: Options,
    limits: Limits,
    input: Vec<u8>,
    expected: Outcome,
    progress: ProgressBar,
    /// The interval of each run that agreed.
    agreed: Mutex<Vec<u64>>,
    /// The first run that did not, with its flags. It ends the trial.
    verdict: OnceLock<io::Result<(Vec<String>, Outcome)>>,
}

impl Trial {
    fn run_on_all_cores(&self, seeds: u64) {
        let next_seed = AtomicU64::new(1);
        let take_seed =
            || Some(next_seed.fetch_add(1, Ordering::Relaxed)).filter(|&it| it <= seeds);
        let work = || std::iter::from_fn(take_seed).for_each(|seed| self.descend(seed));
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        thread::scope(|scope| {
            // If the system refuses a thread, the others take its seeds.
            for _ in 0..demi_memory::affordable_threads(cores - 1) {
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        self.progress.finish_and_clear();
    }

    fn descend(&self, seed: u64) {
        let mut has_time = true;
        for interval in INTERVALS {
            if has_time && self.verdict.get().is_none() {
                let flags = self.flags(seed, interval);
                match self.run(&flags) {
                    Ok(outcome) if outcome.agrees_with(&self.expected) => {
                        has_time = outcome.elapsed * MARGIN < self.limits.time;
                        self.agreed.lock().expect("no holder panics").push(interval);
                    }
                    other => _ = self.verdict.set(other.map(|outcome| (flags, outcome))),
                }
            }
            self.progress.inc(1);
        }
    }

    fn flags(&self, seed: u64, interval: u64) -> Vec<String> {
        let heap = &self.options.heap;
        let shape = match SHAPES[(seed - 1) as usize % SHAPES.len()] {
            shape if shape.contains("Parallel") && heap.collector == Collector::Serial => "",
            shape => shape,
        };
        // -Xmn would pin a boundary that the program may need to move.
        let is_free = heap.sizes().is_ok_and(|sizes| sizes.adaptive_boundary);
        let boundary =
            if is_free && shape.contains("-Xmn") { "-XX:+UseAdaptiveGCBoundary" } else { "" };
        let flags = format!("{shape} {boundary} --gc-seed {seed} --gc-every {interval}");
        flags.split_whitespace().map(String::from).collect()
    }

    fn run(&self, flags: &[String]) -> io::Result<Outcome> {
        self.runner
            .run(flags, self.limits, io::Cursor::new(self.input.clone()), || self.progress.tick())
    }

    fn describe_agreement(&self) -> String {
        let agreed = self.agreed.lock().expect("no holder panics");
        let (rarest, densest) = (INTERVALS[0], agreed.iter().copied().min().unwrap_or_default());
        let mut text = match agreed.len() {
            1 => format!("One run, with a collection every {rarest} allocations, agrees.\n"),
            count => format!(
                "All {count} runs agree with the undisturbed one, \
                 from a collection every {rarest} allocations to one every {densest}.\n"
            ),
        };
        if Some(&densest) != INTERVALS.last() {
            let limit = self.limits.time.as_secs();
            text += &format!(
                "Denser schedules would come too near the limit of {limit} s a run; \
                 --timeout raises it.\n"
            );
        }
        if let Some(status) = self.expected.status.filter(|status| !status.success()) {
            text += &format!("The program itself fails each time, with {status}.\n");
        }
        text
    }

    fn describe_difference(&self, flags: &[String], outcome: &Outcome) -> io::Result<String> {
        let again = self.run(&[])?;
        let (headline, flags, outcome) = match again.agrees_with(&self.expected) {
            true => ("A run differs from the undisturbed one.", flags, outcome),
            false => (
                "Two undisturbed runs differ: the program depends on time or chance.",
                &[][..],
                &again,
            ),
        };
        let mut replay = quoted(&crate::command_line::own_name(), &self.runner.words(flags));
        if !self.input.is_empty() {
            replay =
                format!("{replay} < {}", quoted(&input::save(&self.input)?.to_string_lossy(), &[]));
        }
        let difference = difference::describe(&self.expected, outcome, self.limits);
        Ok(format!("{headline}\n\n{difference}\nTo replay it:\n  {replay}\n"))
    }
}

//! One run of the program, in a process of its own, so that neither a hang nor a crash is contagious.

use std::io::{self, PipeReader, Read};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::stopwatch::{Stopwatch, TICK};

const MOST_OUTPUT: usize = 256 << 20;
/// How much more than the undisturbed run another may print, for the sake of showing the difference.
const EXCESS_OUTPUT: usize = 64 << 10;

pub struct Runner {
    executable: PathBuf,
    options: Vec<String>,
    /// The program's name, and its arguments.
    program: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// The bytes that are kept of each stream.
    output: usize,
}

pub struct Outcome {
    /// None if the time ran out.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// By the [`Stopwatch`].
    pub elapsed: Duration,
}

impl Runner {
    pub fn new(options: Vec<String>, program: Vec<String>) -> io::Result<Self> {
        Ok(Self { executable: std::env::current_exe()?, options, program })
    }

    /// `flags` come after the user's options, and so override them.
    pub fn words(&self, flags: &[String]) -> Vec<String> {
        [&self.options, flags, &self.program].concat()
    }

    /// Calls `on_tick` now and then while it waits.
    pub fn run(
        &self,
        flags: &[String],
        limits: Limits,
        mut input: impl Read + Send + 'static,
        on_tick: impl Fn(),
    ) -> io::Result<Outcome> {
        let ((stdin, mut feed), (out, stdout), (err, stderr)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        // Nobody waits for this thread: the program need not read its input, nor need that ever end.
        thread::Builder::new()
            .spawn(move || io::copy(&mut input, &mut feed))
            .map_err(cannot_start)?;
        let mut child = Command::new(&self.executable)
            .args(self.words(flags))
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr)
            .spawn()
            .map_err(cannot_start)?;

        let mut streams = [out, err].map(|pipe| Captured { pipe: Some(pipe), bytes: Vec::new() });
        let mut stopwatch = Stopwatch::start(child.id());
        // A program cannot close its streams, so they end when it does.
        let is_running = |streams: &[Captured]| streams.iter().any(|it| it.pipe.is_some());
        while is_running(&streams) && stopwatch.read() < limits.time {
            capture(&mut streams, limits.output).inspect_err(|_| _ = child.kill())?;
            on_tick();
        }
        let (elapsed, has_ended) = (stopwatch.read(), !is_running(&streams));
        if !has_ended {
            child.kill()?;
        }
        let status = Some(child.wait()?).filter(|_| has_ended);
        let [stdout, stderr] = streams.map(|stream| stream.bytes);
        Ok(Outcome { status, stdout, stderr, elapsed })
    }
}

struct Captured {
    /// None once it has ended.
    pipe: Option<PipeReader>,
    bytes: Vec<u8>,
}

/// Waits up to a tick for output, and keeps up to `limit` bytes of each stream.
fn capture(streams: &mut [Captured], limit: usize) -> io::Result<()> {
    let pipes = streams.iter().filter_map(|it| Some(PollFd::new(it.pipe.as_ref()?, PollFlags::IN)));
    let mut polled = Vec::from_iter(pipes);
    rustix::io::retry_on_intr(|| poll(&mut polled, Timespec::try_from(TICK).ok().as_ref()))?;
    let mut are_ready =
        Vec::from_iter(polled.iter().map(|it| !it.revents().is_empty())).into_iter();

    let mut buffer = [0; 64 << 10];
    for Captured { pipe, bytes } in streams {
        if let Some(open) = pipe
            && are_ready.next() == Some(true)
        {
            match open.read(&mut buffer)? {
                0 => *pipe = None,
                count => bytes.extend(&buffer[..count.min(limit - bytes.len())]),
            }
        }
    }
    Ok(())
}

fn cannot_start(error: io::Error) -> io::Error {
    io::Error::other(format!("cannot start a run: {}", crate::compile::describe(&error)))
}

impl Limits {
    pub fn undisturbed(time: Duration) -> Self {
        Self { time, output: MOST_OUTPUT }
    }

    pub fn like(expected: &Outcome, time: Duration) -> Self {
        Self { time, output: expected.stdout.len().max(expected.stderr.len()) + EXCESS_OUTPUT }
    }
}

impl Outcome {
    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.status, &self.stdout, &self.stderr) == (other.status, &other.stdout, &other.stderr)
    }

    /// Says why other runs cannot be compared with this one.
    pub fn check_as_reference(&self, limits: Limits) -> Result<(), String> {
        let Some(status) = self.status else {
            let seconds = limits.time.as_secs();
            return Err(format!(
                "the undisturbed run did not end within {seconds} s; --timeout raises the limit"
            ));
        };
        if self.stdout.len().max(self.stderr.len()) == limits.output {
            return Err(format!(
                "the program prints more than the {} MB that stress compares",
                MOST_OUTPUT >> 20
            ));
        }
        // Demi's own last word, with nothing from the program, means that it never started.
        let stderr = String::from_utf8_lossy(&self.stderr);
        match stderr.lines().last().and_then(|line| line.strip_prefix("demi: ")) {
            Some(problem)
                if !status.success()
                    && self.stdout.is_empty()
                    && !problem.starts_with("ignoring") =>
            {
                Err(problem.into())
            }
            _ => Ok(()),
        }
    }
}

//! One run of the program, in a process of its own, so that neither a hang nor a crash is contagious.

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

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

    pub fn run(
        &self,
        flags: &[String],
        limits: Limits,
        mut input: impl Read + Send + 'static,
    ) -> io::Result<Outcome> {
        let ((stdin, mut feed), (out, stdout), (err, stderr)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        let started = Instant::now();
        let mut child = Command::new(&self.executable)
            .args(self.words(flags))
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr)
            .spawn()?;
        // Nobody waits for this thread: the program need not read its input, nor need that ever end.
        thread::spawn(move || io::copy(&mut input, &mut feed));
        let readers = [out, err].map(|stream| {
            thread::spawn(move || {
                let mut bytes = Vec::new();
                stream.take(limits.output as u64).read_to_end(&mut bytes).map(|_| bytes)
            })
        });

        let status = child.wait_timeout(limits.time)?;
        if status.is_none() {
            child.kill().and_then(|()| child.wait())?;
        }
        let elapsed = started.elapsed();
        let [stdout, stderr] = readers.map(|reader| reader.join().expect("reading does not panic"));
        Ok(Outcome { status, stdout: stdout?, stderr: stderr?, elapsed })
    }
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

//! Running a command to its end, under a time limit, and measuring it.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{mem, thread};

/// Only there to end a run that hangs: it is killed, and so fails.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// `ru_maxrss` counts bytes on macOS and kilobytes elsewhere.
const RESIDENT_UNIT: usize = if cfg!(target_os = "macos") { 1 } else { 1024 };

#[derive(Debug)]
pub struct Outcome {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
    pub elapsed: Duration,
    /// In bytes. Linux never reports less than the harness itself had when it started the command.
    pub peak_resident: usize,
}

impl Outcome {
    pub fn ran_out_of_time(&self) -> bool {
        matches!(self.status.signal(), Some(libc::SIGKILL | libc::SIGXCPU))
    }
}

/// A command for `binary` with limits on its address space and its processor time. Unlike time on
/// the clock, that does not depend on how busy the machine is.
pub fn capped(binary: &str, megabytes: usize, time: Duration) -> Command {
    let limits = format!("ulimit -v {}; ulimit -t {}", megabytes << 10, time.as_secs());
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("{limits}; exec \"$0\" \"$@\"")).arg(binary);
    shell
}

/// Runs `command` with the file `stdin`, or else nothing, as its input.
pub fn run(command: &mut Command, stdin: Option<&Path>) -> io::Result<Outcome> {
    run_within(TIME_LIMIT, command, stdin)
}

/// Like [`run`], but kills the command after `limit`.
pub fn run_within(
    limit: Duration,
    command: &mut Command,
    stdin: Option<&Path>,
) -> io::Result<Outcome> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let stdin = stdin.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from);
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let start = Instant::now();
    let mut child = command.spawn()?;
    let id = child.id();
    let (finished, is_finished) = mpsc::channel::<()>();
    thread::spawn(move || {
        if is_finished.recv_timeout(limit) == Err(mpsc::RecvTimeoutError::Timeout) {
            child.kill().expect("a child that has not been waited for can be killed");
        }
    });
    let (status, peak_resident) = wait(id)?;
    let elapsed = start.elapsed();
    drop(finished);
    Ok(Outcome {
        status,
        stdout: contents(stdout)?,
        stderr: contents(stderr)?,
        elapsed,
        peak_resident,
    })
}

/// Like `Child::wait`, which does not give the peak resident memory.
fn wait(id: u32) -> io::Result<(ExitStatus, usize)> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to locals of the right type.
    if unsafe { libc::wait4(id as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok((ExitStatus::from_raw(status), usage.ru_maxrss as usize * RESIDENT_UNIT))
}

fn contents(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

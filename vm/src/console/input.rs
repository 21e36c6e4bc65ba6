//! Where a program's standard input comes from.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, IsTerminal, Read};

use rustix::event::{PollFd, PollFlags, poll};

use super::BUFFER_SIZE;

pub enum Input {
    /// The process's own. The buffer is made on the first read.
    Standard(Option<BufReader<io::Stdin>>),
    /// The process's own, of which no more than a line is taken.
    Shared {
        is_within_line: bool,
    },
    Given(Cursor<Vec<u8>>),
}

impl Input {
    pub fn read(&mut self, bytes: &mut [u8], before_waiting: impl FnOnce()) -> io::Result<usize> {
        match self {
            Self::Given(given) => given.read(bytes),
            Self::Shared { is_within_line } => {
                before_waiting();
                let mut stdin = io::stdin().lock();
                // A terminal gives a line at a time, so between lines nothing is buffered.
                if stdin.is_terminal() && !*is_within_line {
                    // This fails when a signal is handled, whereas a read would start again.
                    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None)?;
                }
                let mut lines = stdin.fill_buf()?.split_inclusive(|&byte| byte == b'\n');
                let mut line = lines.next().unwrap_or_default();
                let count = line.read(bytes)?;
                *is_within_line = !line.is_empty();
                stdin.consume(count);
                Ok(count)
            }
            Self::Standard(reader) => {
                let reader = reader
                    .get_or_insert_with(|| BufReader::with_capacity(BUFFER_SIZE, io::stdin()));
                if reader.buffer().is_empty() {
                    before_waiting();
                    while reader.fill_buf().is_err_and(|it| it.kind() == ErrorKind::Interrupted) {}
                    if reader.buffer().is_empty() {
                        return Ok(0);
                    }
                }
                reader.read(bytes)
            }
        }
    }

    pub fn available(&self) -> usize {
        match self {
            Self::Given(given) => given.get_ref().len() - given.position() as usize,
            Self::Shared { .. } => 0,
            Self::Standard(reader) => {
                let in_the_system = rustix::io::ioctl_fionread(io::stdin()).unwrap_or(0);
                reader.as_ref().map_or(0, |it| it.buffer().len()) + in_the_system as usize
            }
        }
    }
}

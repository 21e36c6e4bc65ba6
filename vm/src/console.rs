//! The standard input, output and error of one VM: the process's own, or captured in memory.
//!
//! A system call for each line would be slow, and a plain buffer would hide the last lines of a
//! program that hangs. So a program's first writes go straight out, and only one that prints more
//! gets a buffer, with a thread that empties it a moment after it was written to.

use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, Thread};
use std::time::Duration;

/// Starting the flushing thread costs about as much as this many writes.
const UNBUFFERED_WRITES: u32 = 32;
const BUFFER_SIZE: usize = 1 << 16;
/// The longest that output waits in the buffer.
const FLUSH_DELAY: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

/// A VM's three standard streams. Clones share them, so keep one to read what was captured.
///
/// ```
/// use demi_vm::console::{Console, Stream};
///
/// let console = Console::captured("");
/// console.clone().print(Stream::Out, "hello");
/// assert_eq!(console.take(Stream::Out), b"hello");
/// ```
#[derive(Clone)]
pub struct Console {
    output: Arc<Mutex<Output>>,
    input: Arc<Mutex<Input>>,
}

/// One of a console's output streams, for whoever else writes there, such as the log.
pub struct Writer(Console, Stream);

#[derive(Default)]
struct Output {
    is_captured: bool,
    /// Indexed by [`Stream`].
    channels: [Channel; 2],
    writes: u32,
    flusher: Option<Thread>,
}

#[derive(Default)]
struct Channel {
    buffer: Vec<u8>,
    /// The first half of a surrogate pair that ended the last text.
    high_surrogate: Option<u16>,
    has_failed: bool,
}

enum Input {
    /// The buffer is made on the first read.
    Standard(Option<BufReader<io::Stdin>>),
    Shared {
        is_within_line: bool,
    },
    Given(Cursor<Vec<u8>>),
}

impl Console {
    /// The streams of this process.
    pub fn standard() -> Self {
        Self::new(false, Input::Standard(None))
    }

    /// The same, for a process that reads its input too: the program takes a line at a time,
    /// and a signal ends its wait at a terminal.
    pub fn shared() -> Self {
        Self::new(false, Input::Shared { is_within_line: false })
    }

    /// Streams in memory: the program reads `input`, and [`take`](Self::take) gives what it wrote.
    pub fn captured(input: impl Into<Vec<u8>>) -> Self {
        Self::new(true, Input::Given(Cursor::new(input.into())))
    }

    fn new(is_captured: bool, input: Input) -> Self {
        let mut output = Output::default();
        output.is_captured = is_captured;
        Self { output: Arc::new(Mutex::new(output)), input: Arc::new(Mutex::new(input)) }
    }

    /// Removes and returns what has been captured so far.
    pub fn take(&self, stream: Stream) -> Vec<u8> {
        let mut output = lock(&self.output);
        output.flush();
        std::mem::take(&mut output.channels[stream as usize].buffer)
    }

    pub fn writer(&self, stream: Stream) -> Writer {
        Writer(self.clone(), stream)
    }

    pub fn print(&self, stream: Stream, text: &str) {
        self.write(stream, text.as_bytes());
    }

    pub fn write(&self, stream: Stream, bytes: &[u8]) {
        self.append(stream, |channel| channel.buffer.extend_from_slice(bytes));
    }

    /// Prints UTF-16 text, and a line feed if asked to.
    pub(crate) fn print_units(&self, stream: Stream, units: &[u16], ends_line: bool) {
        self.append(stream, |channel| {
            channel.encode(units);
            if ends_line {
                channel.encode(&[b'\n'.into()]);
            }
        });
    }

    pub fn flush(&self) {
        lock(&self.output).flush();
    }

    /// Whether a write has failed, as it does when the reader of a pipe has gone.
    pub fn has_failed(&self, stream: Stream) -> bool {
        lock(&self.output).channels[stream as usize].has_failed
    }

    /// Waits for input and gives how many bytes were stored, which is zero at its end.
    pub(crate) fn read(&self, bytes: &mut [u8]) -> io::Result<usize> {
        match &mut *lock(&self.input) {
            Input::Given(given) => given.read(bytes),
            Input::Shared { is_within_line } => {
                self.flush();
                let mut stdin = io::stdin().lock();
                // A terminal gives a line at a time, so between lines nothing is buffered.
                if stdin.is_terminal() && !*is_within_line {
                    wait_for_input()?;
                }
                let mut lines = stdin.fill_buf()?.split_inclusive(|&byte| byte == b'\n');
                let mut line = lines.next().unwrap_or_default();
                let count = line.read(bytes)?;
                *is_within_line = !line.is_empty();
                stdin.consume(count);
                Ok(count)
            }
            Input::Standard(reader) => {
                let reader = reader
                    .get_or_insert_with(|| BufReader::with_capacity(BUFFER_SIZE, io::stdin()));
                if reader.buffer().is_empty() {
                    // Whoever is to type should see the prompt first.
                    self.flush();
                    while reader
                        .fill_buf()
                        .is_err_and(|error| error.kind() == io::ErrorKind::Interrupted)
                    {
                    }
                    if reader.buffer().is_empty() {
                        return Ok(0);
                    }
                }
                reader.read(bytes)
            }
        }
    }

    /// How many bytes can be read without waiting.
    pub(crate) fn available(&self) -> usize {
        match &*lock(&self.input) {
            Input::Given(given) => given.get_ref().len() - given.position() as usize,
            Input::Shared { .. } => 0,
            Input::Standard(reader) => {
                reader.as_ref().map_or(0, |it| it.buffer().len()) + waiting_in_the_system()
            }
        }
    }

    #[inline]
    fn append(&self, stream: Stream, fill: impl FnOnce(&mut Channel)) {
        let mut output = lock(&self.output);
        let channel = &mut output.channels[stream as usize];
        let was_empty = channel.buffer.is_empty();
        fill(channel);
        // Errors are never held back, and flushing both streams keeps them in order.
        if stream == Stream::Err || channel.buffer.len() >= BUFFER_SIZE {
            output.flush();
        } else if was_empty && !output.is_captured {
            self.flush_soon(&mut output);
        }
    }

    fn flush_soon(&self, output: &mut Output) {
        output.writes = output.writes.saturating_add(1);
        if output.writes == UNBUFFERED_WRITES {
            let shared = Arc::downgrade(&self.output);
            let started =
                thread::Builder::new().name("console".into()).spawn(|| flush_when_woken(shared));
            output.flusher = started.ok().map(|handle| handle.thread().clone());
        }
        match &output.flusher {
            Some(flusher) => flusher.unpark(),
            None => output.flush(),
        }
    }
}

fn flush_when_woken(shared: Weak<Mutex<Output>>) {
    loop {
        thread::park();
        thread::sleep(FLUSH_DELAY);
        let Some(output) = shared.upgrade() else { return };
        lock(&output).flush();
    }
}

impl Output {
    fn flush(&mut self) {
        if !self.is_captured {
            let [out, err] = &mut self.channels;
            out.drain_into(io::stdout);
            err.drain_into(io::stderr);
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
        self.flusher.iter().for_each(Thread::unpark);
    }
}

impl Channel {
    #[inline]
    fn encode(&mut self, units: &[u16]) {
        let mut units = units;
        let joined;
        if let Some(high) = self.high_surrogate.take() {
            joined = [&[high], units].concat();
            units = &joined;
        }
        if let [rest @ .., high @ 0xD800..0xDC00] = units {
            self.high_surrogate = Some(*high);
            units = rest;
        }
        encode_utf8(units, &mut self.buffer);
    }

    fn drain_into<W: Write>(&mut self, open: fn() -> W) {
        if !self.buffer.is_empty() {
            let mut target = open();
            self.has_failed |=
                target.write_all(&self.buffer).and_then(|()| target.flush()).is_err();
            self.buffer.clear();
        }
    }
}

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(self.1, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush();
        Ok(())
    }
}

/// Appends UTF-16 text as UTF-8. As in Java, a lone surrogate becomes `?`.
#[inline]
pub(crate) fn encode_utf8(units: &[u16], bytes: &mut Vec<u8>) {
    if units.iter().fold(0, |all, unit| all | unit) < 0x80 {
        bytes.extend(units.iter().map(|&unit| unit as u8));
        return;
    }
    for decoded in char::decode_utf16(units.iter().copied()) {
        bytes.extend_from_slice(decoded.unwrap_or('?').encode_utf8(&mut [0; 4]).as_bytes());
    }
}

/// Fails when a signal is handled, whereas a read would start again.
fn wait_for_input() -> io::Result<()> {
    let mut input = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one `pollfd`, as the count says.
    match unsafe { libc::poll(&raw mut input, 1, -1) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

fn waiting_in_the_system() -> usize {
    let mut count: libc::c_int = 0;
    // SAFETY: `FIONREAD` writes one `int` through the pointer, or fails and writes nothing.
    unsafe { libc::ioctl(libc::STDIN_FILENO, libc::FIONREAD, &raw mut count) };
    count.try_into().unwrap_or(0)
}

/// The streams stay usable after a panic elsewhere, so that it can be reported.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_printed_in_halves_is_joined_and_a_lone_half_is_marked() {
        let console = Console::captured("");
        console.print_units(Stream::Out, &[0xD83D], false);
        console.print_units(Stream::Out, &[0xDE00, 0xD83D], true);
        assert_eq!(console.take(Stream::Out), "😀?\n".as_bytes());
    }

    #[test]
    fn captured_streams_stay_apart_and_whole() {
        let console = Console::captured("");
        let long = "x".repeat(2 * BUFFER_SIZE);
        console.print(Stream::Out, &long);
        console.print(Stream::Err, "trouble");
        assert_eq!(console.take(Stream::Out), long.as_bytes());
        assert_eq!(console.take(Stream::Err), b"trouble");
    }

    #[test]
    fn given_input_is_read_to_its_end() {
        let console = Console::captured("abc");
        let mut bytes = [0; 2];
        assert_eq!((console.read(&mut bytes).unwrap(), console.available()), (2, 1));
        assert_eq!((console.read(&mut bytes).unwrap(), bytes[0]), (1, b'c'));
        assert_eq!(console.read(&mut bytes).unwrap(), 0);
    }
}

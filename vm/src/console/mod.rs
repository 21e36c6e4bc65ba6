//! The standard input, output and error of one VM: the process's own, or captured in memory.

mod input;
mod output;

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use input::Input;
use output::Output;
pub(crate) use output::encode_utf8;

const BUFFER_SIZE: usize = 1 << 16;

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
        Self::new(true, Input::Given(io::Cursor::new(input.into())))
    }

    fn new(is_captured: bool, input: Input) -> Self {
        Self { output: Output::shared(is_captured), input: Arc::new(Mutex::new(input)) }
    }

    /// Removes and returns what has been captured so far.
    pub fn take(&self, stream: Stream) -> Vec<u8> {
        lock(&self.output).take(stream)
    }

    pub fn writer(&self, stream: Stream) -> Writer {
        Writer(self.clone(), stream)
    }

    pub fn print(&self, stream: Stream, text: &str) {
        self.write(stream, text.as_bytes());
    }

    pub fn write(&self, stream: Stream, bytes: &[u8]) {
        let mut output = lock(&self.output);
        for piece in bytes.chunks(BUFFER_SIZE) {
            output.append(stream, |channel| channel.buffer.extend_from_slice(piece));
        }
    }

    /// Prints UTF-16 text, and a line feed if asked to. A long text is never copied as a whole.
    pub(crate) fn print_units(&self, stream: Stream, mut units: &[u16], ends_line: bool) {
        let mut output = lock(&self.output);
        while let Some(piece) = units.split_off(..BUFFER_SIZE) {
            output.append(stream, |channel| channel.encode(piece));
        }
        output.append(stream, |channel| {
            channel.encode(units);
            if ends_line {
                channel.encode(&[b'\n'.into()]);
            }
        });
    }

    pub fn flush(&self) {
        lock(&self.output).flush();
    }

    /// Flushes unless some thread is writing, which may be this one. Returns whether it did.
    pub fn try_flush(&self) -> bool {
        self.output.try_lock().map(|mut output| output.flush()).is_ok()
    }

    /// Whether a write has failed, as it does when the reader of a pipe has gone.
    pub fn has_failed(&self, stream: Stream) -> bool {
        lock(&self.output).channels[stream as usize].has_failed
    }

    /// Waits for input and gives how many bytes were stored, which is zero at its end.
    pub(crate) fn read(&self, bytes: &mut [u8]) -> io::Result<usize> {
        // Whoever is to type should see the prompt first.
        lock(&self.input).read(bytes, || self.flush())
    }

    /// How many bytes can be read without waiting.
    pub(crate) fn available(&self) -> usize {
        lock(&self.input).available()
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
    fn a_pair_is_joined_across_the_pieces_of_a_long_text() {
        let (console, text) = (Console::captured(""), format!("x{}", "😀".repeat(BUFFER_SIZE)));
        console.print_units(Stream::Out, &Vec::from_iter(text.encode_utf16()), false);
        assert!(console.take(Stream::Out) == text.as_bytes());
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

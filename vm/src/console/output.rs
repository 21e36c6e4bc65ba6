//! The two output streams, and when they are flushed.
//!
//! A system call for each line would be slow, and a plain buffer would hide the last lines of a
//! program that hangs. So a program's first writes go straight out, and only one that prints more
//! gets a buffer, with a thread that empties it a moment after it was written to.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, Thread};
use std::time::Duration;

use super::{BUFFER_SIZE, Stream, lock};

/// Starting the flushing thread costs about as much as this many writes.
const UNBUFFERED_WRITES: u32 = 32;
/// The longest that output waits in the buffer.
const FLUSH_DELAY: Duration = Duration::from_millis(10);

pub struct Output {
    /// Indexed by [`Stream`].
    pub channels: [Channel; 2],
    is_captured: bool,
    writes: u32,
    flusher: Option<Thread>,
    /// For the flusher, which must not keep it alive.
    itself: Weak<Mutex<Self>>,
}

#[derive(Default)]
pub struct Channel {
    pub buffer: Vec<u8>,
    pub has_failed: bool,
    /// The first half of a surrogate pair that ended the last text.
    high_surrogate: Option<u16>,
}

impl Output {
    pub fn shared(is_captured: bool) -> Arc<Mutex<Self>> {
        Arc::new_cyclic(|itself| {
            let (channels, itself) = (Default::default(), itself.clone());
            Mutex::new(Self { channels, is_captured, writes: 0, flusher: None, itself })
        })
    }

    #[inline]
    pub fn append(&mut self, stream: Stream, fill: impl FnOnce(&mut Channel)) {
        let channel = &mut self.channels[stream as usize];
        let was_empty = channel.buffer.is_empty();
        fill(channel);
        // Errors are never held back, and flushing both streams keeps them in order.
        if stream == Stream::Err || channel.buffer.len() >= BUFFER_SIZE {
            self.flush();
        } else if was_empty && !self.is_captured {
            self.flush_soon();
        }
    }

    pub fn take(&mut self, stream: Stream) -> Vec<u8> {
        self.flush();
        std::mem::take(&mut self.channels[stream as usize].buffer)
    }

    pub fn flush(&mut self) {
        if !self.is_captured {
            let [out, err] = &mut self.channels;
            out.drain_into(io::stdout);
            err.drain_into(io::stderr);
        }
    }

    /// If the system has no thread to give, every write goes straight out.
    fn flush_soon(&mut self) {
        self.writes = self.writes.saturating_add(1);
        if self.writes == UNBUFFERED_WRITES && demi_memory::affordable_threads(1) > 0 {
            let shared = self.itself.clone();
            let started =
                thread::Builder::new().name("console".into()).spawn(|| flush_when_woken(shared));
            self.flusher = started.ok().map(|handle| handle.thread().clone());
        }
        match &self.flusher {
            Some(flusher) => flusher.unpark(),
            None => self.flush(),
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

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
        self.flusher.iter().for_each(Thread::unpark);
    }
}

impl Channel {
    #[inline]
    pub fn encode(&mut self, units: &[u16]) {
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

/// Appends UTF-16 text as UTF-8. As in Java, a lone surrogate becomes `?`.
#[inline]
pub fn encode_utf8(units: &[u16], bytes: &mut Vec<u8>) {
    if units.iter().fold(0, |all, unit| all | unit) < 0x80 {
        bytes.extend(units.iter().map(|&unit| unit as u8));
        return;
    }
    for decoded in char::decode_utf16(units.iter().copied()) {
        bytes.extend_from_slice(decoded.unwrap_or('?').encode_utf8(&mut [0; 4]).as_bytes());
    }
}

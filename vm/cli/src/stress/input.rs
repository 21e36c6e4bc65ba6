//! Gives every run the same input: what the undisturbed run was offered of our own.
//!
//! Reading all of it first would wait for ever on a pipe that nobody closes.

use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct Recording(Arc<Mutex<Vec<u8>>>);

impl Recording {
    pub fn so_far(&self) -> Vec<u8> {
        self.0.lock().expect("no holder panics").clone()
    }
}

/// Reads standard input, and keeps a copy. A terminal counts as empty, since it would show no prompt.
impl Read for Recording {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = if io::stdin().is_terminal() { 0 } else { io::stdin().read(bytes)? };
        self.0.lock().expect("no holder panics").extend(&bytes[..count]);
        Ok(count)
    }
}

/// Leaves the input in a file, for a replay.
pub fn save(input: &[u8]) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("demi-stress-").suffix(".in").tempfile()?;
    file.write_all(input)?;
    Ok(file.keep()?.1)
}

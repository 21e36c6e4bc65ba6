//! `-Xlog`: the VM's events as the lines that JDK 25 logs with its Serial collector.
//!
//! Log viewers break on small differences, so the format is HotSpot's to the space, and nothing of Demi's
//! own goes here. `lines` knows the words; this module takes each line to the outputs that want it.

mod decorators;
mod file;
mod lines;
mod selection;
mod settings;

use std::fmt::{Arguments, Write as _};
use std::io::Write;
use std::time::Instant;

use demi_heap::CollectionKind;

pub use file::FileError;
pub use settings::Settings;
pub(crate) use settings::USAGE;

use crate::event::{Event, Observer};
use decorators::Stamp;
use file::LogFile;
use selection::{Level, Tags};
use settings::{Destination, OutputSettings};

/// The observer that writes the log.
pub struct Log<W> {
    outputs: Vec<Output>,
    stdout: W,
    stderr: W,
    start: Instant,
    full_collections: u64,
}

struct Output {
    settings: OutputSettings,
    file: Option<LogFile>,
}

impl<W: Write> Log<W> {
    /// Creates the log's files. `stdout` and `stderr` are the program's own, so that lines stay in order.
    pub fn open(settings: &Settings, stdout: W, stderr: W) -> Result<Self, FileError> {
        let outputs =
            settings.outputs.iter().cloned().map(Output::open).collect::<Result<_, _>>()?;
        let mut log = Self { outputs, stdout, stderr, start: Instant::now(), full_collections: 0 };
        for warning in &settings.warnings {
            log.warn(warning);
        }
        Ok(log)
    }

    /// HotSpot warns before it sets the log up: on stdout alone, and without widening the columns.
    fn warn(&mut self, warning: &str) {
        let stamp = Stamp { uptime: self.start.elapsed(), level: Level::Warning, tags: Tags::GC };
        let columns = decorators::Decorators::default().decorate(stamp);
        let _ = writeln!(self.stdout, "{columns}{warning}");
    }

    fn write(&mut self, time: Instant, level: Level, tags: Tags, message: Arguments) {
        let stamp = Stamp { uptime: time.saturating_duration_since(self.start), level, tags };
        for output in self.outputs.iter_mut().filter(|output| output.settings.wants(level, tags)) {
            let mut line = output.settings.decorators.decorate(stamp);
            writeln!(line, "{message}").expect("a string takes any text");
            // As for the program's own output, a stream that has been closed is no reason to stop.
            let _ = match (&output.settings.destination, &mut output.file) {
                (Destination::Stdout, _) => self.stdout.write_all(line.as_bytes()),
                (Destination::Stderr, _) => self.stderr.write_all(line.as_bytes()),
                (Destination::File(_), file) => match file.as_mut().map(|file| file.write(&line)) {
                    Some(Err(error)) => {
                        *file = None;
                        writeln!(self.stderr, "demi: {error}")
                    }
                    _ => Ok(()),
                },
            };
        }
    }
}

impl<W: Write> Observer for Log<W> {
    fn observe(&mut self, event: &Event) {
        lines::describe(event, self.full_collections, &mut |time, level, tags, message| {
            self.write(time, level, tags, message)
        });
        if let Event::Collected { collection, .. } = event {
            self.full_collections += u64::from(collection.kind == CollectionKind::Full);
        }
    }
}

impl Output {
    fn open(settings: OutputSettings) -> Result<Self, FileError> {
        let file = match &settings.destination {
            Destination::File(name) => Some(LogFile::create(name, settings.rotation)?),
            Destination::Stdout | Destination::Stderr => None,
        };
        Ok(Self { settings, file })
    }
}

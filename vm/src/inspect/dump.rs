//! When and where a heap dump is written. A file that exists is never replaced.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::hprof;
use super::reach::{Follow, Reach};
use crate::console::Stream;
use crate::{Options, Vm, describe_io_error};

/// A dump holds all the program's data, so only its owner may read it.
const PERMISSIONS: u32 = 0o600;

#[derive(Debug, thiserror::Error)]
#[error("cannot write the heap dump {}: {}", path.display(), explain(source))]
pub struct DumpError {
    path: PathBuf,
    source: io::Error,
}

/// The dump that the first `OutOfMemoryError` will write.
pub struct PlannedDump(PathBuf);

impl PlannedDump {
    /// Makes sure now that the file can be made, rather than after a run of hours.
    pub fn new(options: &Options) -> Result<Self, DumpError> {
        let process = std::process::id().to_string();
        let asked = options.heap_dump_path.clone().unwrap_or_default();
        let mut path = PathBuf::from(asked.to_string_lossy().replace("%p", &process));
        if path.as_os_str().is_empty() || path.is_dir() {
            path.push(format!("java_pid{process}.hprof"));
        }
        match create(&path).and_then(|_| fs::remove_file(&path)) {
            Ok(()) => Ok(Self(path)),
            Err(source) => Err(DumpError { path, source }),
        }
    }
}

impl Vm {
    /// Writes every reachable object to a new file, and gives its size.
    pub(crate) fn dump_heap(&mut self, path: &Path) -> Result<u64, DumpError> {
        let thread = self.library_class("java.lang.Thread").ok();
        // This takes the most memory, so if the system refuses that, no file is left behind.
        let reach = Reach::new(self, Follow::All);
        let written = create(path).and_then(|file| {
            // Half a dump is of no use, and would be in the way of the next.
            hprof::write(self, &reach, thread, file).inspect_err(|_| _ = fs::remove_file(path))
        });
        written.map_err(|source| DumpError { path: path.into(), source })
    }

    /// Says what it does on stdout, in HotSpot's words.
    pub(super) fn dump_as_planned(&mut self, message: &str) {
        let Some(PlannedDump(path)) = self.planned_dump.take() else { return };
        let news = format!("Dumping heap to {} ...", path.display());
        self.console
            .print(Stream::Out, &format!("java.lang.OutOfMemoryError: {message}\n{news}\n"));
        let started = Instant::now();
        match self.dump_heap(&path) {
            Ok(bytes) => {
                let seconds = started.elapsed().as_secs_f64();
                let news = format!("Heap dump file created [{bytes} bytes in {seconds:.3} secs]\n");
                self.console.print(Stream::Out, &news);
            }
            Err(error) => self.console.print(Stream::Err, &format!("demi: {error}\n")),
        }
    }
}

fn create(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(PERMISSIONS).open(path)
}

fn explain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::AlreadyExists => "the file exists; remove it or choose another name".into(),
        _ => describe_io_error(error).to_lowercase(),
    }
}

//! A log file. As in HotSpot, a full one, or one from an earlier run, becomes `NAME.0`, `NAME.1` and so on.

use std::fs::{self, File};
use std::io::{self, Write};

use chrono::Local;

use super::decorators::host_name;
use super::settings::Rotation;

#[derive(Debug, thiserror::Error)]
#[error("cannot write the log file {path}: {source}")]
pub struct FileError {
    path: String,
    source: io::Error,
}

pub struct LogFile {
    path: String,
    rotation: Rotation,
    file: File,
    written: usize,
}

impl LogFile {
    /// In `name`, `%p` stands for the process's id, `%t` for the time and `%hn` for the host's name.
    pub fn create(name: &str, rotation: Rotation) -> Result<Self, FileError> {
        let path = name
            .replace("%p", &std::process::id().to_string())
            .replace("%t", &Local::now().format("%Y-%m-%d_%H-%M-%S").to_string())
            .replace("%hn", &host_name());
        match start_afresh(&path, rotation) {
            Ok(file) => Ok(Self { path, rotation, file, written: 0 }),
            Err(source) => Err(FileError { path, source }),
        }
    }

    /// Writes at once, so that the file is whole however the run ends.
    pub fn write(&mut self, line: &str) -> Result<(), FileError> {
        self.append(line).map_err(|source| FileError { path: self.path.clone(), source })
    }

    fn append(&mut self, line: &str) -> io::Result<()> {
        let Rotation { file_size, file_count } = self.rotation;
        if file_size > 0 && file_count > 0 && self.written >= file_size {
            self.file = start_afresh(&self.path, self.rotation)?;
            self.written = 0;
        }
        self.written += line.len();
        self.file.write_all(line.as_bytes())
    }
}

fn start_afresh(path: &str, rotation: Rotation) -> io::Result<File> {
    // A device, a pipe or a link such as /dev/stdout stays where it is.
    if fs::symlink_metadata(path).is_ok_and(|metadata| metadata.is_file()) {
        let digits = rotation.file_count.saturating_sub(1).to_string().len();
        let archives = (0..rotation.file_count).map(|number| format!("{path}.{number:0digits$}"));
        // A name that is free has no time, and so comes before the oldest.
        let modified = |name: &String| fs::metadata(name).and_then(|found| found.modified()).ok();
        if let Some(archive) = archives.min_by_key(modified) {
            fs::rename(path, archive)?;
        }
    }
    File::create(path)
}

//! The `demi` command, used as from a shell.

mod code_limits;
mod commands;
mod dump;
mod explain;
mod guards;
mod guide;
mod library;
mod limits;
mod log;
mod repl;
mod report;
mod shortage;
mod show;
mod stored;
mod streams;
mod stress;
mod subjects;

use std::fs;
use std::process::Command;

use demi_harness::process::{self, Outcome};
use tempfile::TempDir;

/// A temporary working folder.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let path = folder.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    /// Runs `demi` with the words of `line`.
    fn run(&self, line: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_demi"));
        process::run(command.current_dir(&self.0).args(line.split_whitespace()), None).unwrap()
    }

    /// The stdout of a run that must succeed and say nothing else.
    fn output(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert!(outcome.status.success() && outcome.stderr.is_empty(), "demi {line}: {outcome:?}");
        outcome.stdout
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

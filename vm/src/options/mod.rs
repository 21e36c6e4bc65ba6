//! The options of a run: those of `java`, as people type them, and Demi's own.
//!
//! An option that HotSpot has and that means nothing here gets a [note](Options::notes), and the run goes
//! on, so that a command line from a book works unchanged. Anything else that is not understood is an
//! [`Error`] that names the fix.
//!
//! ```
//! let options = demi_vm::Options::parse(["-Xmx20m", "-XX:SurvivorRatio=6", "-ea"])?;
//! assert_eq!(options.heap.max_heap, Some(20 << 20));
//! # Ok::<(), demi_vm::options::Error>(())
//! ```

mod assertions;
mod flag_value;
mod flags;
mod logging;
mod parser;
#[cfg(test)]
mod tests;
mod values;

use std::num::NonZeroUsize;
use std::path::PathBuf;

pub use assertions::Assertions;
pub use parser::Parser;
pub use values::{nearest, parse_number, parse_size, show_size};

/// Everything that a command line says before the program's name.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Also holds `--gc-every`, `--gc-seed` and `--verify-heap`.
    pub heap: demi_heap::Config,
    pub metaspace: demi_metaspace::Config,
    /// `--encoding` and `--enable-preview`.
    pub compiler: demi_compiler::Options,
    pub log: crate::log::Settings,

    /// `-Xss`, in bytes.
    pub stack_size: Option<usize>,
    /// `-XX:CompileThreshold`: how many calls or loop rounds make a small method hot.
    pub compile_threshold: Option<NonZeroUsize>,
    pub assertions: Assertions,
    /// `-Dkey=value`, in order; a later one overrides an earlier one.
    pub properties: Vec<(String, String)>,
    /// The folders of `-cp`.
    pub class_path: Vec<PathBuf>,

    /// `-XX:+DisableExplicitGC`: `System.gc()` does nothing.
    pub disable_explicit_gc: bool,
    /// `-Xnoclassgc`: loaders are never unloaded.
    pub keep_classes: bool,
    /// `-XX:+ExitOnOutOfMemoryError`: the first one ends the run with status 3.
    pub exit_on_out_of_memory: bool,
    /// `-XX:+HeapDumpOnOutOfMemoryError`.
    pub dump_on_out_of_memory: bool,
    /// `-XX:HeapDumpPath`: a file or a folder.
    pub heap_dump_path: Option<PathBuf>,

    pub explain: bool,
    pub report: Option<PathBuf>,
    pub trace: bool,

    /// The options that `java` also has, as they were typed.
    pub words: Vec<String>,
    /// Lines for stderr, about options that have no effect or were adjusted.
    pub notes: Vec<String>,
    /// Text for stdout, from `-XX:+PrintFlagsFinal` and `-XX:+PrintCommandLineFlags`.
    pub flag_listing: String,
}

impl Options {
    /// Reads a list that holds nothing but options and their values. [`Parser`] reads any other.
    pub fn parse(words: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, Error> {
        let mut words = words.into_iter().map(Into::into);
        let mut parser = Parser::default();
        while let Some(option) = words.next() {
            parser.accept(&option, &mut words)?;
        }
        parser.finish()
    }
}

/// What is wrong with a command line, in one line that says how to put it right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub fn in_option(option: &str, problem: impl std::fmt::Display) -> Self {
        Self(format!("{option}: {problem}").replace(char::is_control, " "))
    }
}

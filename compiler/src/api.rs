//! What goes into a compilation and what comes out of it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use demi_syntax::Diagnostic;
pub use demi_syntax::Encoding;

/// Where a compilation finds the classes that are already compiled.
pub trait ClassPath {
    /// The class file of a binary name such as `java.util.Map$Entry`.
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>>;
}

/// Lets `demi_corelib::class_file` serve as a class path.
impl<F: Fn(&str) -> Option<&'static [u8]>> ClassPath for F {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        self(name).map(Cow::Borrowed)
    }
}

/// A source file, not yet decoded.
#[derive(Clone, Debug)]
pub struct Source {
    /// Shown in errors; its last part is shown in stack traces.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }

    pub fn read(path: &Path) -> io::Result<Self> {
        Ok(Self::new(path, fs::read(path)?))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Whether to look for other sources beside the first one, or under its package's root.
    pub find_sources: bool,
    /// The encoding of files without a byte order mark, if it is not UTF-8.
    pub encoding: Option<Encoding>,
    pub enable_preview: bool,
    /// Whether errors are coloured for a terminal.
    pub styled: bool,
}

/// The classes of every source that a compilation was given or found.
#[derive(Clone, Debug)]
pub struct Program {
    pub classes: Vec<CompiledClass>,
    /// The class that `java` would launch for the first source, or why there is none.
    pub main_class: Result<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompiledClass {
    /// The binary name, such as `shop.Cart$Item`.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Compile errors, rendered for people to read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{text}")]
pub struct Errors {
    pub(crate) text: String,
    /// The same errors, each with its source's path and a span that counts from that source's start.
    pub by_source: Vec<(String, Diagnostic)>,
}

/// A type as source code writes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    /// `List<String>`
    pub short: String,
    /// `java.util.List<java.lang.String>`
    pub qualified: String,
}

/// A form that a program takes on its way through the compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The source, decoded and with plain line ends.
    Text,
    Tokens,
    Ast,
    Typed,
    Lowered,
}

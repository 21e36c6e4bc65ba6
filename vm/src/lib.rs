//! Demi's virtual machine: loaders, verifier, linker and interpreter.
//!
//! To embed it, start with [`Script`], which compiles a string, runs it with given flags, and
//! captures its output and its [events](event). For compiled classes or the process's own streams,
//! make a [`Vm`] from [`Options`], a [`ClassPath`] and a [`Console`]. A `Vm` owns all its state, so
//! any number can live in one process.

// `docs/architecture.md` says what each exception vouches for.
#![deny(unsafe_code)]

#[expect(unsafe_code)]
mod backtrace;
mod class;
pub mod console;
pub mod event;
mod initialize;
mod inspect;
#[expect(unsafe_code)]
mod interpreter;
mod interrupt;
mod known;
mod launch;
mod linker;
mod loader;
pub mod log;
mod memory;
mod natives;
mod observe;
pub mod options;
mod references;
#[expect(unsafe_code)]
mod roots;
mod script;
pub mod snippets;
mod string_table;
mod strings;
mod throw;
#[expect(unsafe_code)]
mod value;
pub mod verifier;
mod vm;

pub use console::Console;
pub use inspect::DumpError;
pub use launch::LaunchError;
pub use loader::ClassPath;
pub use natives::describe_io_error;
pub use options::Options;
pub use script::{Outcome, Script, ScriptError};
pub use vm::{StartError, Vm};

use throw::Throw;

//! Demi's virtual machine: loaders, verifier, linker and interpreter.
//!
//! A [`Vm`] owns all its state, so any number can live in one process.

mod backtrace;
mod class;
pub mod console;
pub mod event;
mod initialize;
mod inspect;
mod interpreter;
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
mod roots;
mod strings;
mod throw;
mod value;
pub mod verifier;
mod vm;

pub use console::Console;
pub use inspect::DumpError;
pub use launch::LaunchError;
pub use loader::ClassPath;
pub use natives::describe_io_error;
pub use options::Options;
pub use vm::{StartError, Vm};

use throw::Throw;

//! The `demi` command. Each subcommand is a module; without one, `demi` runs a program.

#![forbid(unsafe_code)]

mod command_line;
mod compile;
mod repl;
mod run;
mod shortage;
mod show;
mod stress;
mod workbench;

use std::fmt::Display;
use std::io::{self, Write};

use command_line::Words;

/// A subcommand takes the words after its name, and gives the exit status.
type Subcommand = fn(Words) -> Result<i32, Failure>;

const SUBCOMMANDS: &[(&str, Subcommand)] = &[
    ("check", compile::check),
    ("compile", compile::compile),
    ("repl", repl::repl),
    ("show", show::show),
    ("stress", stress::stress),
];

fn main() {
    std::process::exit(shortage::with_sure_stack(run_subcommand));
}

fn run_subcommand() -> i32 {
    let mut words = command_line::words();
    let subcommand = SUBCOMMANDS.iter().find(|(name, _)| words.next_if_eq(name).is_some());
    match subcommand.map_or(run::run as Subcommand, |entry| entry.1)(words) {
        Ok(status) => status,
        Err(Failure::Problem(problem)) => complain(format_args!("demi: {problem}")),
        Err(Failure::Compile(errors)) => complain(errors.to_string().trim_end()),
        Err(Failure::Answered) => 0,
    }
}

/// Why a subcommand stopped short.
pub enum Failure {
    /// One line that says what is wrong.
    Problem(String),
    Compile(demi_compiler::Errors),
    /// The command line only asked a question, such as `--help`.
    Answered,
}

impl<E: Display> From<E> for Failure {
    fn from(problem: E) -> Self {
        Self::Problem(problem.to_string())
    }
}

/// Unlike `eprintln!`, it does not panic if nobody is listening.
fn complain(message: impl Display) -> i32 {
    let _ = writeln!(io::stderr(), "{message}");
    1
}

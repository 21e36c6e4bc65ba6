//! The benchmark: the programs of `programs/bench` under `demi` and under the JDK in `JAVA_HOME`.
//!
//! Times are of the whole process, and the best of a few runs. Demi compiles the source each time, while
//! `java` is given compiled classes unless a section says otherwise. Outputs must agree.

mod collector;
mod compile;
mod interpreter;
mod loaders;
mod start_up;
mod table;

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::case::{self, Case};
use crate::jdk::Jdk;
use crate::process::{self, Outcome};

const SECTIONS: &[fn(&Bench)] =
    &[interpreter::run, start_up::run, compile::run, collector::run, loaders::run];

/// Runs the benchmarks whose `section/Name` contains one of the command line's words, or else all of
/// them. With `--quick`, each runs once.
pub fn run(binary: &'static str) {
    let (flags, filters): (Vec<_>, _) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    let runs = if flags.iter().any(|flag| flag == "--quick") { 1 } else { 3 };
    let bench = Bench { binary, jdk: Jdk::from_environment(), filters, runs };
    SECTIONS.iter().for_each(|section| section(&bench));
}

struct Bench {
    binary: &'static str,
    jdk: Jdk,
    filters: Vec<String>,
    runs: usize,
}

/// A benchmark's source, and the classes that `javac` made of it.
struct Program {
    case: Case,
    classes: TempDir,
}

impl Program {
    fn name(&self) -> &str {
        self.case.file_name().trim_end_matches(".java")
    }
}

impl Bench {
    fn is_wanted(&self, section: &str, name: &str) -> bool {
        let name = format!("{section}/{name}");
        self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter))
    }

    /// The wanted programs that are directly in `folder`.
    fn programs(&self, section: &str, folder: &str) -> impl Iterator<Item = Program> {
        let cases = sources(folder).filter(move |case| self.is_wanted(section, case.file_name()));
        cases.map(|case| {
            let classes = tempfile::tempdir().expect("a temporary folder");
            measure(self.jdk.javac(classes.path()).arg(&case.path), None);
            Program { case, classes }
        })
    }

    /// `demi` on the source, with the program's flags and then `flags`.
    fn demi(&self, program: &Program, flags: &[&str]) -> Command {
        let mut command = Command::new(self.binary);
        command.args(program.case.header_words("flags")).args(flags);
        command.arg(&program.case.path).args(program.case.header_words("args"));
        command
    }

    /// `java` on the compiled classes, with the program's flags and then `flags`.
    fn java(&self, program: &Program, flags: &[&str]) -> Command {
        let mut command = self.jdk.java();
        command.args(program.case.header_words("flags")).args(flags);
        command.arg("-cp").arg(program.classes.path()).arg(program.case.main_class());
        command.args(program.case.header_words("args"));
        command
    }

    /// The fastest run of each command. They take turns, so that a busy moment slows them alike.
    fn race<const N: usize>(
        &self,
        mut commands: [Command; N],
        stdin: Option<&Path>,
    ) -> [Outcome; N] {
        let mut best = commands.each_mut().map(|command| measure(command, stdin));
        for (command, outcome) in commands.iter().zip(&best) {
            assert!(outcome.stdout == best[0].stdout, "{command:?} and {:?} disagree", commands[0]);
        }
        for _ in 1..self.runs {
            for (command, best) in commands.iter_mut().zip(&mut best) {
                let outcome = measure(command, stdin);
                if outcome.elapsed < best.elapsed {
                    *best = outcome;
                }
            }
        }
        best
    }
}

fn sources(folder: &str) -> impl Iterator<Item = Case> + use<> {
    case::sources_in(&crate::root().join(folder)).into_iter().map(|path| Case::read(path, "none"))
}

/// Runs a command that has to succeed.
fn measure(command: &mut Command, stdin: Option<&Path>) -> Outcome {
    let outcome =
        process::run(command, stdin).unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(outcome.status.success(), "{command:?}: {}\n{}", outcome.status, outcome.stderr);
    outcome
}

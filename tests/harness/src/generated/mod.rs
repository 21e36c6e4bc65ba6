//! Random programs, which must print the same under every GC schedule, however soon their methods
//! are optimised, and under the JDK.

mod grammar;

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Failed, Trial};

use crate::jdk::Jdk;
use crate::oracle::JVM_FLAGS;
use crate::process;
use grammar::Grammar;

/// The programs that are part of the tests.
const TESTED_SEEDS: Range<u64> = 0..40;
/// How many programs share one start of `javac` and one of `java`.
const BATCH: usize = 500;

/// A program whose main class has the name `class`.
pub fn source(class: &str, seed: u64) -> String {
    Grammar::parse(include_str!("programs.grammar")).expand(&format!("$program<{class}>"), seed)
}

/// Tests that compare Demi with itself: code that is never optimised is the reference.
pub(crate) fn trials(binary: &'static str) -> impl Iterator<Item = Trial> {
    TESTED_SEEDS.map(move |seed| {
        Trial::test(format!("generated/{seed}"), move || {
            let folder = tempfile::tempdir()?;
            let program = Program::write(seed, folder.path())?;
            let mut plain = Command::new(binary);
            let expected = output_of(plain.arg("-XX:CompileThreshold=1000000").arg(&program.path))?;
            program.check(binary, &expected)
        })
    })
}

/// Compares `binary` with the JDK in `JAVA_HOME`, and gives the number of programs that differ.
/// Those are described on stdout, and left in `folder`.
pub fn compare_with_jdk(binary: &str, seeds: Range<u64>, folder: &Path) -> Result<usize, Failed> {
    let jdk = Jdk::from_environment();
    let mut differences = 0;
    for batch in Vec::from_iter(seeds).chunks(BATCH) {
        let programs = batch.iter().map(|&seed| Program::write(seed, folder));
        let programs = programs.collect::<Result<Vec<_>, _>>()?;
        let output = run_under_jdk(&jdk, &programs)?;
        assert_eq!(output.lines().count(), programs.len(), "each program prints one line");
        for (program, expected) in programs.iter().zip(output.split_inclusive('\n')) {
            if let Err(failure) = program.check(binary, expected) {
                println!("{}", failure.message().unwrap_or_default());
                differences += 1;
            } else {
                fs::remove_file(&program.path)?;
            }
        }
        println!("up to seed {}: {differences} differ", batch[batch.len() - 1]);
    }
    Ok(differences)
}

struct Program {
    seed: u64,
    class: String,
    path: PathBuf,
}

impl Program {
    fn write(seed: u64, folder: &Path) -> Result<Self, Failed> {
        let class = format!("Random{seed}");
        let path = folder.join(&class).with_extension("java");
        fs::write(&path, source(&class, seed))?;
        Ok(Self { seed, class, path })
    }

    fn check(&self, binary: &str, expected: &str) -> Result<(), Failed> {
        let seed = self.seed;
        // These programs allocate little, so the schedule must be dense.
        let schedule = format!("--gc-seed {seed} --gc-every {}", 2 + seed % 15);
        for flags in [
            format!("-XX:CompileThreshold={}", 1 + seed % 100),
            format!("-XX:CompileThreshold={} {schedule} --verify-heap", 1 + seed / 3 % 20),
        ] {
            let mut demi = Command::new(binary);
            let output = output_of(demi.args(flags.split(' ')).arg(&self.path))?;
            if output != expected {
                return Err(format!("{demi:?} printed\n{output}instead of\n{expected}").into());
            }
        }
        Ok(())
    }
}

fn run_under_jdk(jdk: &Jdk, programs: &[Program]) -> Result<String, Failed> {
    let classes = tempfile::tempdir()?;
    let driver = classes.path().join("Batch.java");
    let calls = programs.iter().map(|program| format!("{}.main(null);", program.class));
    fs::write(&driver, format!("void main() {{ {} }}", String::from_iter(calls)))?;

    let mut javac = jdk.javac(classes.path());
    javac
        .args(JVM_FLAGS.map(|flag| format!("-J{flag}")))
        .args(["-nowarn", "-XDstringConcat=inline"]);
    output_of(javac.arg(driver).args(programs.iter().map(|program| &program.path)))?;
    output_of(jdk.java().args(JVM_FLAGS).arg("-cp").arg(classes.path()).arg("Batch"))
}

fn output_of(command: &mut Command) -> Result<String, Failed> {
    let outcome = process::run(command, None)?;
    if outcome.status.success() {
        Ok(outcome.stdout)
    } else {
        Err(format!("{command:?}: {}\n{}", outcome.status, outcome.stderr).into())
    }
}

//! Fuzzers: whatever it is given, `demi` must not crash, panic or hang.
//!
//! Each tries a few fixed seeds. `FUZZ_SECONDS` makes it go on for that long, `FUZZ_SEED` is the
//! first seed, and `FUZZ_BINARY` names another `demi` than the one built with the tests.

mod class_files;
mod library;
mod options;
mod sources;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

use demi_harness::process::{self, Outcome};
use fastrand::Rng;
use tempfile::TempDir;

/// Keeps absurd requests from hurting the machine.
const ADDRESS_SPACE_MEGABYTES: usize = 4096;
/// In processor time. A damaged program may well loop for ever.
const PROGRAM_TIME: Duration = Duration::from_secs(if cfg!(debug_assertions) { 2 } else { 1 });
/// Anything else that takes this long has hung.
const HANG_TIME: Duration = Duration::from_secs(60);

/// What came of one seed, in a word or two.
type Verdict = &'static str;

/// Runs `attempt` on at least `seeds` seeds. Some must come to `goal`, or the fuzzer has gone blunt.
fn fuzz(seeds: u64, goal: Verdict, mut attempt: impl FnMut(&mut Round) -> Result<Verdict, String>) {
    let setting = |name| env::var(name).map_or(0, |value| value.parse().expect(name));
    let deadline = Instant::now() + Duration::from_secs(setting("FUZZ_SECONDS"));
    let first = setting("FUZZ_SEED");
    let mut counts = BTreeMap::new();
    for seed in (first..).take_while(|seed| seed - first < seeds || Instant::now() < deadline) {
        let mut round = Round::new(seed);
        let verdict = attempt(&mut round).unwrap_or_else(|failure| {
            println!("seed {seed}, kept in {}: {failure}", round.folder.keep().display());
            "failed"
        });
        *counts.entry(verdict).or_insert(0) += 1;
    }
    println!("{counts:?}");
    assert!(!counts.contains_key("failed") && counts.contains_key(goal));
}

/// One seed's choices, and a folder for its files.
struct Round {
    random: Rng,
    folder: TempDir,
}

impl Round {
    fn new(seed: u64) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { random: Rng::with_seed(seed), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// Runs a command that must come to an end.
    fn demi(&self, words: &[&str]) -> Result<Outcome, String> {
        let outcome = self.demi_within(HANG_TIME, words)?;
        if outcome.ran_out_of_time() { Err(format!("{words:?} hangs")) } else { Ok(outcome) }
    }

    /// Runs the class `Main` in the folder, with early optimisation and the heap verifier.
    fn run_classes(&mut self) -> Result<Outcome, String> {
        let (threshold, seed) = (self.random.u8(1..20), self.random.u32(..));
        let line =
            format!("-Xmx32m -XX:CompileThreshold={threshold} --gc-seed {seed} --verify-heap Main");
        self.demi_within(PROGRAM_TIME, &Vec::from_iter(line.split(' ')))
    }

    fn demi_within(&self, limit: Duration, words: &[&str]) -> Result<Outcome, String> {
        let binary = env::var("FUZZ_BINARY").unwrap_or(env!("CARGO_BIN_EXE_demi").into());
        let mut command = process::capped(&binary, ADDRESS_SPACE_MEGABYTES, limit);
        command.current_dir(&self.folder).args(words);
        let outcome = process::run_within(HANG_TIME, &mut command, None).unwrap();
        let has_crashed = outcome.status.code().is_none() && !outcome.ran_out_of_time();
        match outcome.stderr.find("panicked at") {
            None if !has_crashed => Ok(outcome),
            start => {
                let message =
                    String::from_iter(outcome.stderr[start.unwrap_or(0)..].chars().take(300));
                Err(format!("{words:?}: {}: {message}", outcome.status))
            }
        }
    }

    /// Compiles `source` into the folder, and gives the name and bytes of each class file.
    fn compile(&self, source: &str) -> Result<Vec<(String, Vec<u8>)>, String> {
        self.write("Main.java", source);
        let outcome = self.demi(&["compile", "-d", ".", "Main.java"])?;
        if !outcome.status.success() {
            return Err(outcome.stderr);
        }
        let name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
        let files = files_in(self.folder.path(), "class");
        Ok(files.iter().map(|path| (name(path), fs::read(path).unwrap())).collect())
    }
}

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths
}

/// Changes, drops or repeats a few bytes.
fn damage(bytes: &mut Vec<u8>, random: &mut Rng) {
    let Some(start) = random.choice(0..bytes.len()) else { return };
    let end = bytes.len().min(start + random.usize(1..8));
    match random.u8(..12) {
        0 => _ = bytes.drain(start..end),
        1 => _ = bytes.splice(start..start, bytes[start..end].to_vec()),
        2 => bytes[start..end].fill(0xFF),
        3 => bytes[start] = random.u8(..),
        4..8 => bytes[start] ^= 1 << random.u8(..8),
        _ => bytes[start] = bytes[start].wrapping_add_signed(random.i8(-2..=2)),
    }
}

//! Checking a test program under `demi`.

use std::fs;
use std::process::Command;

use libtest_mimic::Failed;

use crate::case::{Case, Place};
use crate::{collections, process};

pub fn check(binary: &str, case: &Case, stress_flags: &[String]) -> Result<(), Failed> {
    let mut command = Command::new(binary);
    command.current_dir(case.folder());
    if case.expected_errors().is_empty() {
        check_run(command, case, stress_flags)
    } else {
        check_errors(command, case)
    }
}

fn check_run(mut command: Command, case: &Case, stress_flags: &[String]) -> Result<(), Failed> {
    let adds_collections = stress_flags.iter().any(|flag| flag.starts_with("--gc-"));
    let reads_log = case.headers("log").chain(case.headers("collections")).next().is_some();
    let log_folder = (reads_log && !adds_collections).then(tempfile::tempdir).transpose()?;
    let log_file = log_folder.as_ref().map(|folder| folder.path().join("log"));

    command.args(case.header_words("flags")).args(stress_flags);
    if let Some(file) = &log_file {
        command.arg(format!("-Xlog:gc*,gc+age=trace,class+unload:file={}:none", file.display()));
    }
    command.arg(case.file_name()).args(case.header_words("args"));
    case.check_run(&process::run(&mut command, case.stdin().as_deref())?)?;

    let Some(log) = log_file.map(fs::read_to_string).transpose()? else { return Ok(()) };
    case.check_in_order("log", &log)?;
    case.headers("collections").try_for_each(|pattern| collections::check(pattern, &log))
}

fn check_errors(mut command: Command, case: &Case) -> Result<(), Failed> {
    command.arg("check").args(case.header_words("flags")).arg(case.file_name());
    let outcome = process::run(&mut command, None)?;
    let errors = parse_errors(&outcome.stderr);
    case.check_error_places(errors.iter().map(|(place, _)| place.clone()).collect(), &outcome)?;

    for (place, text) in case.expected_errors() {
        if !errors.iter().any(|error| error.0 == place && error.1.contains(&text)) {
            return Err(format!("no error at {place:?} says `{text}`\n{}", outcome.stderr).into());
        }
    }
    Ok(())
}

/// Each error's place and words. Quoted source lines are left out: they hold the very text expected.
fn parse_errors(stderr: &str) -> Vec<(Place, String)> {
    let is_quoted = |line: &str| line.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let words = stderr.lines().filter(|line| !is_quoted(line)).collect::<Vec<_>>().join("\n");
    let with_place = |error: &str| Some((Place::find_in(error)?, error.to_owned()));
    words.split("\nerror").filter_map(with_place).collect()
}

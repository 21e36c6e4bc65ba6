//! Checking that what a test program expects is what the JDK does.
//!
//! Logs and collections are Demi's own, and so are the words of compile errors; their lines are not.

use std::path::Path;

use libtest_mimic::Failed;

use crate::case::{Case, Place};
use crate::jdk::Jdk;
use crate::process::{self, Outcome};

/// The reference collector, and only the quick compiler, which suits short runs.
pub const JVM_FLAGS: [&str; 2] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

pub fn check(jdk: &Jdk, case: &Case) -> Result<(), Failed> {
    let classes = tempfile::tempdir()?;
    if !case.expected_errors().is_empty() {
        let outcome = compile(jdk, case, classes.path())?;
        let errors = outcome.stderr.lines().filter(|line| line.contains(": compiler.err."));
        return case.check_error_places(errors.filter_map(Place::find_in).collect(), &outcome);
    }

    let mut java = jdk.java();
    java.current_dir(case.folder()).args(JVM_FLAGS).args(java_flags(case));
    // The source launcher shares the program's heap, and wants a package's files in its folder.
    if case.headers("flags").next().is_none() && case.package().is_none() {
        java.arg(case.file_name());
    } else {
        let outcome = compile(jdk, case, classes.path())?;
        if !outcome.status.success() {
            return Err(outcome.stderr.into());
        }
        java.arg("-cp").arg(classes.path()).arg(case.main_class());
    }
    case.check_run(&process::run(java.args(case.header_words("args")), case.stdin().as_deref())?)
}

fn compile(jdk: &Jdk, case: &Case, classes: &Path) -> std::io::Result<Outcome> {
    let mut javac = jdk.javac(classes);
    javac.current_dir(case.folder()).args(JVM_FLAGS.map(|flag| format!("-J{flag}")));
    javac.args(["-XDrawDiagnostics", "-Xdiags:compact", "-Xmaxerrs", "1000", "-sourcepath", "."]);
    if let Some(encoding) =
        case.header_words("flags").skip_while(|&flag| flag != "--encoding").nth(1)
    {
        javac.args(["-encoding", encoding]);
    }
    process::run(javac.arg(case.file_name()), None)
}

/// The flags of a test but for Demi's own, which start with two dashes, and their values.
fn java_flags(case: &Case) -> impl Iterator<Item = &str> {
    case.header_words("flags").filter(|flag| flag.starts_with('-') && !flag.starts_with("--"))
}

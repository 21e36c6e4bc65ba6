//! The harness that runs Demi's test programs and benchmarks.
//!
//! A test is one Demi file under `tests/<area>/`, or a folder that holds a `Main.java`; a folder named
//! `support` holds classes for the tests beside it. A test's comments say what must happen:
//!
//! | Comment | Meaning |
//! | --- | --- |
//! | `// expect: text` | The next line of stdout. Or put all of it in `NAME.out`; `NAME.in` is stdin |
//! | `// error: text` | A compile error on this line contains the text, and unmarked lines have none |
//! | `// flags: …`, `// args: …` | What goes before and after the file name |
//! | `// exit: N` | The exit status, if it is not 0 |
//! | `// stderr: text` | Appears in stderr, after the previous one |
//! | `// log: text` | Appears in the log of `gc*`, ages and class unloading, after the previous one |
//! | `// collections: …` | Every collection: `none`, or a list like `Full (System.gc()), 5+ Young, 0..2 any` |
//! | `// stress: …` | The flags of the second run, in place of the area's; or `none` |
//! | `// expected: Demi's output, not HotSpot's` | The JDK is no oracle for this test |

pub mod bench;
mod case;
mod collections;
mod demi;
pub mod generated;
mod jdk;
mod oracle;
pub mod process;

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

use case::Case;

/// The folders that hold tests, each with the flags that stress the collector in a second run.
const AREAS: &[(&str, &str)] = &[
    ("tests/language", "--gc-every 1 --verify-heap -XX:CompileThreshold=2"),
    ("tests/preview", "--gc-every 1 --verify-heap -XX:CompileThreshold=2"),
    ("tests/library", "--gc-every 7 --verify-heap -XX:CompileThreshold=2"),
    ("tests/errors", "none"),
    ("tests/gc", "--verify-heap -XX:CompileThreshold=2"),
    ("tests/loaders", "--gc-every 3 --verify-heap -XX:CompileThreshold=2"),
    ("tests/programs", "--gc-every 101 --verify-heap -XX:CompileThreshold=2"),
    ("programs/samples", "none"),
    ("programs/gc", "--verify-heap -XX:CompileThreshold=2"),
];

/// Runs every test program under the `demi` binary. The command line filters them, as for any test.
pub fn run_programs(binary: &'static str) -> ExitCode {
    let mut trials = Vec::new();
    for case in all_cases() {
        if let Some(flags) = case.stress_flags() {
            let case = case.clone();
            let name = format!("{}::stress", case.name);
            trials.push(Trial::test(name, move || demi::check(binary, &case, &flags)));
        }
        trials.push(Trial::test(case.name.clone(), move || demi::check(binary, &case, &[])));
    }
    trials.extend(generated::trials(binary));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// Checks what the test programs expect against what the JDK in `JAVA_HOME` does.
pub fn check_against_jdk() -> ExitCode {
    let jdk = jdk::Jdk::from_environment();
    let trials = all_cases().filter(Case::has_oracle).map(|case| {
        let jdk = jdk.clone();
        Trial::test(case.name.clone(), move || oracle::check(&jdk, &case))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("the harness is two folders deep")
}

fn all_cases() -> impl Iterator<Item = Case> {
    AREAS.iter().flat_map(|&(area, stress)| {
        case::main_files(&root().join(area)).into_iter().map(move |path| Case::read(path, stress))
    })
}

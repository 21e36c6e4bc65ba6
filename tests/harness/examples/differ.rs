//! Runs random programs under a `demi` binary and under the JDK in `JAVA_HOME`.

use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage: differ DEMI FIRST_SEED COUNT FOLDER";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [binary, first, count, folder] = <[String; 4]>::try_from(arguments).expect(USAGE);
    let [first, count] = [first, count].map(|number| number.parse::<u64>().expect(USAGE));
    std::fs::create_dir_all(&folder).expect("the folder can be made");
    match demi_harness::generated::compare_with_jdk(
        &binary,
        first..first + count,
        Path::new(&folder),
    ) {
        Ok(0) => return ExitCode::SUCCESS,
        Ok(_) => {}
        Err(failure) => eprintln!("{}", failure.message().unwrap_or_default()),
    }
    ExitCode::FAILURE
}

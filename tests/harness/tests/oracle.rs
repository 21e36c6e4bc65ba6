//! Checks the expectations of every test program against the JDK in `JAVA_HOME`.

fn main() -> std::process::ExitCode {
    demi_harness::check_against_jdk()
}

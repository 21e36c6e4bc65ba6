//! Runs the Demi programs under `tests/` and `programs/`. The `demi-harness` crate describes their format.

fn main() -> std::process::ExitCode {
    demi_harness::run_programs(env!("CARGO_BIN_EXE_demi"))
}

//! Compares `demi` with the JDK in `JAVA_HOME`: `cargo bench --bench compare -- [--quick] [NAME]...`

fn main() {
    demi_harness::bench::run(env!("CARGO_BIN_EXE_demi"));
}

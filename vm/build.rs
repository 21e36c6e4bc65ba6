//! Chooses how the interpreter goes from one instruction to the next.
//!
//! Stable Rust does not promise tail calls, but LLVM makes them when it optimises for these
//! targets. Everywhere else the same handlers return to a loop.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(tail_calls)");
    let setting = |name| env::var(name).unwrap_or_default();
    let optimised = matches!(setting("OPT_LEVEL").as_str(), "2" | "3");
    if optimised && matches!(setting("CARGO_CFG_TARGET_ARCH").as_str(), "x86_64" | "aarch64") {
        println!("cargo::rustc-cfg=tail_calls");
    }
}

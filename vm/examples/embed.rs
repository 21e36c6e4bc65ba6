//! Runs one program in two heaps, and compares the collections: `cargo run --example embed`.

use demi_vm::{Script, ScriptError};

const SOURCE: &str = r#"
void main(String[] args) {
    long total = 0;
    for (int i = 0; i < Integer.parseInt(args[0]); i++) total += new byte[10_000].length;
    IO.print(total + " bytes");
}
"#;

fn main() -> Result<(), ScriptError> {
    for young in ["-Xmn1m", "-Xmn8m"] {
        println!("{young}: {}", summary(young)?);
    }
    Ok(())
}

fn summary(young: &str) -> Result<String, ScriptError> {
    let outcome = Script::new(SOURCE).flags(["-Xms16m", young]).arguments(["500"]).run()?;
    Ok(format!("{} in {} collections", outcome.stdout, outcome.collections.len()))
}

#[test]
fn only_the_small_young_generation_fills() {
    assert_eq!(summary("-Xmn8m").unwrap(), "5000000 bytes in 0 collections");
    assert_ne!(summary("-Xmn1m").unwrap(), summary("-Xmn8m").unwrap());
}

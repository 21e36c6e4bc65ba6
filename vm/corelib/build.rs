//! Compiles every `.java` file under `src` into one image, with an index sorted by class name.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, process};

use demi_compiler::{Options, Source};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut sources = Vec::new();
    for entry in walkdir::WalkDir::new("src").sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "java") {
            sources.push(Source::read(&path)?);
        }
    }
    let no_classes = |_: &str| None;
    let mut classes = demi_compiler::compile(&sources, &no_classes, Options::default())
        .unwrap_or_else(|errors| {
            eprintln!("{errors}");
            process::exit(1)
        })
        .classes;
    classes.sort_by(|one, other| one.name.cmp(&other.name));

    // The names lie together, so that a search touches few pages.
    let (mut names, mut image, mut index) = (String::new(), Vec::new(), String::new());
    for class in classes {
        let (name_start, start) = (names.len(), image.len());
        names += &class.name;
        image.extend(class.bytes);
        writeln!(index, "({name_start}..{}, {start}..{}),", names.len(), image.len())?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("names.txt"), names)?;
    fs::write(out.join("image.bin"), image)?;
    fs::write(out.join("index.rs"), format!("&[{index}]"))?;
    Ok(())
}

//! `demi check` and `demi compile`, and compiling for the other subcommands.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;

use demi_compiler::{Program, Source};
use demi_vm::{ClassPath, Options};

use crate::Failure;
use crate::command_line::{OptionReader, Words};

pub fn check(words: Words) -> Result<i32, Failure> {
    let mut reader = OptionReader::default();
    let files = reader.operands(words)?;
    compile_files(&files, &reader.finish()?)?;
    Ok(0)
}

pub fn compile(words: Words) -> Result<i32, Failure> {
    let mut reader = OptionReader::with_own(&["-d"]);
    let files = reader.operands(words)?;
    let (folder, options) = (reader.value_of("-d"), reader.finish()?);
    // Beside the sources, as is javac's default, they could replace a JVM's class files.
    let folder = folder.ok_or("say where the classes go, as in `demi compile -d out Main.java`")?;

    for class in compile_files(&files, &options)?.classes {
        let path = Path::new(&folder).join(class.name.replace('.', "/") + ".class");
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and(fs::write(&path, class.bytes));
        written
            .map_err(|error| format!("cannot write {}: {}", path.display(), describe(&error)))?;
    }
    Ok(0)
}

/// Compiles `files`, and the sources beside them that they use, against the core library and `-cp`.
pub fn compile_files(files: &[String], options: &Options) -> Result<Program, Failure> {
    if files.is_empty() {
        return Err("name a source file, such as Main.java".into());
    }
    let sources = files.iter().map(|file| read_source(file)).collect::<Result<Vec<_>, _>>()?;
    let class_path = ClassPath::new(Vec::new(), options.class_path.clone());
    demi_compiler::compile(&sources, &class_path, compiler_options(options))
        .map_err(Failure::Compile)
}

pub fn compiler_options(options: &Options) -> demi_compiler::Options {
    let styled = std::env::var_os("NO_COLOR").is_none() && io::stderr().is_terminal();
    demi_compiler::Options { find_sources: true, styled, ..options.compiler }
}

pub fn read_source(file: &str) -> Result<Source, String> {
    Source::read(Path::new(file))
        .map_err(|error| format!("cannot read {file}: {}", describe(&error)))
}

/// The system's words, without its number for them.
pub fn describe(error: &io::Error) -> String {
    demi_vm::describe_io_error(error).to_lowercase()
}

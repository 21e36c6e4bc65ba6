//! Running a program, from its source or from compiled classes.

use std::ffi::c_int;
use std::path::{Path, PathBuf};

use demi_vm::event::Observer;
use demi_vm::options::nearest;
use demi_vm::{ClassPath, Console, LaunchError, Options, Vm};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::command_line::{HELP, OptionReader, Words};
use crate::workbench::Workbench;
use crate::{Failure, SUBCOMMANDS, compile};

pub fn run(mut words: Words) -> Result<i32, Failure> {
    let mut reader = OptionReader::default();
    let program = reader.next_operand(&mut words)?;
    let options = reader.finish()?;
    let Some(program) = program else {
        return Ok(if options.flag_listing.is_empty() {
            crate::complain(HELP.trim_end())
        } else {
            0
        });
    };

    let (class_path, main_class) = find_program(&program, &options)?;
    let mut vm = start_vm(options, class_path, Console::standard(), &[SIGINT, SIGTERM])?;
    let outcome = vm.run_main(&main_class, &words.collect::<Vec<_>>());
    // The process is about to end, which frees everything sooner than dropping it would.
    std::mem::forget(vm);
    outcome.map_err(|error| match error {
        LaunchError::NoClass(_) => format!("{error}{}", hint_for(&program)).into(),
        _ => error.into(),
    })
}

/// Makes a VM with the observers that `options` ask for. They sum up if one of `endings` is signalled.
pub fn start_vm(
    options: Options,
    class_path: ClassPath,
    console: Console,
    endings: &[c_int],
) -> Result<Vm, Failure> {
    crate::shortage::keep_output_of(&console);
    let workbench = Workbench::open(&options, &console, endings)?;
    let observers = Vec::from_iter(workbench.map(|it| Box::new(it) as Box<dyn Observer>));
    Ok(Vm::new(options, class_path, console, observers)?)
}

/// Compiles `program` if it is a source file; otherwise it is the name of a class.
pub fn find_program(program: &str, options: &Options) -> Result<(ClassPath, String), Failure> {
    let mut folders = options.class_path.clone();
    if program.ends_with(".java") {
        let compiled = compile::compile_files(&[program.to_owned()], options)?;
        let main_class = compiled.main_class?;
        let root = source_root(Path::new(program), &main_class);
        let later = demi_compiler::Options { find_sources: true, ..options.compiler };
        return Ok((
            ClassPath::new(compiled.classes, folders).with_source_root(root, later),
            main_class,
        ));
    }
    if folders.is_empty() {
        folders.push(".".into());
    }
    Ok((ClassPath::new(Vec::new(), folders), program.replace('/', ".")))
}

/// The folder that the packages start from; or the file's own, if that is not named for its package.
fn source_root(file: &Path, class: &str) -> PathBuf {
    let mut folder = std::path::absolute(file).unwrap_or_default();
    folder.pop();
    let package: PathBuf =
        class.rsplit_once('.').into_iter().flat_map(|(name, _)| name.split('.')).collect();
    if folder.ends_with(&package) {
        package.iter().for_each(|_| _ = folder.pop());
    }
    folder
}

/// What someone who named a class that does not exist may have meant.
fn hint_for(program: &str) -> String {
    if let Some(class) = program.strip_suffix(".class") {
        format!(
            "; name the class, not its file: demi -cp DIR {}",
            class.rsplit('/').next().unwrap_or(class)
        )
    } else if Path::new(&format!("{program}.java")).exists() {
        format!("; to run from source: demi {program}.java")
    } else if let Some(subcommand) = nearest(program, SUBCOMMANDS.iter().map(|entry| entry.0)) {
        format!("; did you mean `demi {subcommand}`, with any options after it?")
    } else {
        "; give its folder with -cp, or name a .java file".to_owned()
    }
}

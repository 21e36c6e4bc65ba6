//! `java.io.FileSystem`: reading files. Each call opens its file anew, so the VM holds no handles.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::time::UNIX_EPOCH;

use super::Native;
use crate::interpreter::Arguments;
use crate::value::Value;
use crate::{Throw, Vm};

pub fn find(class: &str, name: &str) -> Option<Native> {
    if class != "java.io.FileSystem" {
        return None;
    }
    Some(match name {
        "kind" => |vm, arguments| measure(vm, arguments, kind),
        "length" => |vm, arguments| measure(vm, arguments, |file| file.len() as i64),
        "lastModified" => |vm, arguments| measure(vm, arguments, last_modified),
        "names" => names,
        "obstacle" => |vm, arguments| match File::open(vm.text(arguments.object(0)?)) {
            Ok(_) => Ok(None.into()),
            Err(error) => Ok(vm.new_string(&describe(&error))?.into()),
        },
        "read" => read,
        "workingDirectory" => |vm, _| {
            let directory = std::env::current_dir().unwrap_or_default();
            Ok(vm.new_string(&directory.to_string_lossy())?.into())
        },
        _ => return None,
    })
}

/// A figure about the file that the first argument names, or zero if there is no such file.
fn measure<T: Default + Into<Value>>(
    vm: &Vm,
    arguments: Arguments,
    figure: fn(Metadata) -> T,
) -> Result<Value, Throw> {
    Ok(fs::metadata(vm.text(arguments.object(0)?)).map(figure).unwrap_or_default().into())
}

/// One of the constants of `FileSystem`.
fn kind(file: Metadata) -> i32 {
    const REGULAR_FILE: i32 = 1;
    const DIRECTORY: i32 = 2;
    const OTHER: i32 = 3;
    match (file.is_file(), file.is_dir()) {
        (true, _) => REGULAR_FILE,
        (_, true) => DIRECTORY,
        _ => OTHER,
    }
}

fn last_modified(file: Metadata) -> i64 {
    let age = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    age.unwrap_or_default().as_millis() as i64
}

fn names(vm: &mut Vm, arguments: Arguments) -> Result<Value, Throw> {
    let Ok(entries) = fs::read_dir(vm.text(arguments.object(0)?)) else {
        return Ok(None.into());
    };
    let mut names: Vec<_> =
        entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    Ok(vm.new_strings(&names)?.into())
}

fn read(vm: &mut Vm, arguments: Arguments) -> Result<Value, Throw> {
    let path = vm.text(arguments.object(0)?);
    let range = arguments.get::<i32>(3) as usize..arguments.get::<i32>(4) as usize;
    let bytes = &mut vm.heap.elements_mut(arguments.object(2)?)[range];
    match read_at(&path, arguments.get::<i64>(1) as u64, bytes) {
        Ok(count) => Ok((count as i32).into()),
        Err(error) => Err(Throw::new("java.io.IOException", describe(&error))),
    }
}

fn read_at(path: &str, position: u64, bytes: &mut [u8]) -> io::Result<usize> {
    let mut file = File::open(path)?;
    // A pipe or a device remembers its own position.
    if file.metadata()?.is_file() {
        file.seek(SeekFrom::Start(position))?;
    }
    file.read(bytes)
}

/// The system's words alone, as Java shows them: Rust adds the error's number.
fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(&*text, |(words, _)| words).to_owned()
}

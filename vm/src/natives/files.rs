//! `java.io.FileSystem`: reading files. Each call opens its file anew, so the VM holds no handles.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::time::UNIX_EPOCH;

use demi_heap::Ref;

use super::Native;
use crate::class::MethodRef;
use crate::{Throw, Vm};

pub fn file_system(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "kind" => native!(|vm, path: Ref| fs::metadata(vm.text(path)).map_or(0, kind)),
        "length" => native!(|vm, path: Ref| fs::metadata(vm.text(path)).map_or(0, length)),
        "lastModified" => native!(|vm, path: Ref| fs::metadata(vm.text(path)).map_or(0, modified)),
        "names" => native!(|vm, path: Ref| names(vm, path)?),
        "obstacle" => native!(|vm, path: Ref| obstacle(vm, path)?),
        "read" => native!(|vm, path: Ref, position: i64, bytes: Ref, from: usize, to: usize| {
            let count = read(&vm.text(path), position, &mut vm.heap.elements_mut(bytes)[from..to]);
            count.map_err(|error| Throw::new("java.io.IOException", describe_io_error(&error)))?
                as i32
        }),
        "workingDirectory" => native!(|vm| {
            vm.new_string(&std::env::current_dir().unwrap_or_default().to_string_lossy())?
        }),
        _ => return None,
    })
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

fn length(file: Metadata) -> i64 {
    file.len() as i64
}

fn modified(file: Metadata) -> i64 {
    let age = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    age.unwrap_or_default().as_millis() as i64
}

fn names(vm: &mut Vm, path: Ref) -> Result<Option<Ref>, Throw> {
    let Ok(entries) = fs::read_dir(vm.text(path)) else {
        return Ok(None);
    };
    let mut names: Vec<_> =
        entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    vm.new_strings(&names).map(Some)
}

fn obstacle(vm: &mut Vm, path: Ref) -> Result<Option<Ref>, Throw> {
    File::open(vm.text(path))
        .err()
        .map(|error| vm.new_string(&describe_io_error(&error)))
        .transpose()
}

fn read(path: &str, position: i64, bytes: &mut [u8]) -> io::Result<usize> {
    let mut file = File::open(path)?;
    // A pipe or a device remembers its own position.
    if file.metadata()?.is_file() {
        file.seek(SeekFrom::Start(position as u64))?;
    }
    file.read(bytes)
}

/// The system's words alone, as Java shows them: Rust adds the error's number.
pub fn describe_io_error(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(&*text, |(words, _)| words).to_owned()
}

//! Demi's core library, compiled ahead of time.
//!
//! The build script compiles every `.java` file under this folder into tables that need no
//! setting up, so a run pays only for the classes that it uses.

#![forbid(unsafe_code)]

use std::ops::Range;

static NAMES: &str = include_str!(concat!(env!("OUT_DIR"), "/names.txt"));
static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/image.bin"));

/// Where each class lies in `NAMES` and in `IMAGE`, sorted by name. Offsets, unlike pointers, need
/// no relocation when the program starts.
static INDEX: &[(Range<usize>, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

/// The class file of a binary name such as `java.util.Map$Entry`.
pub fn class_file(name: &str) -> Option<&'static [u8]> {
    let found = INDEX.binary_search_by_key(&name, |(name, _)| &NAMES[name.clone()]).ok()?;
    Some(&IMAGE[INDEX[found].1.clone()])
}

/// The binary name of every class, in order.
pub fn class_names() -> impl Iterator<Item = &'static str> {
    INDEX.iter().map(|(name, _)| &NAMES[name.clone()])
}

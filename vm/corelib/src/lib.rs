//! Demi's core library, compiled ahead of time.
//!
//! The build script compiles every `.java` file under this folder into tables that need no
//! setting up, so a run pays only for the classes that it uses.

#![forbid(unsafe_code)]

/// Every class's binary name and class file, sorted by name.
static CLASSES: &[(&str, &[u8])] = &[];

/// The class file of a binary name such as `java.util.Map$Entry`.
pub fn class_file(name: &str) -> Option<&'static [u8]> {
    let index = CLASSES.binary_search_by_key(&name, |(name, _)| name).ok()?;
    Some(CLASSES[index].1)
}

/// The binary name of every class, in order.
pub fn class_names() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().map(|(name, _)| *name)
}

/// The one block of bytes that every class file lies in.
pub fn image() -> &'static [u8] {
    &[]
}

//! Demi's compiler, from source to class files.

#![forbid(unsafe_code)]

mod api;
mod check;
mod driver;
mod flow;
mod generate;
mod lower;
mod lowered;
mod model;
mod resolve;

pub use api::{ClassPath, CompiledClass, Encoding, Errors, Options, Program, Source, Stage};

/// Compiles `sources` against the classes of `class_path`.
pub fn compile(
    sources: &[Source],
    class_path: &dyn ClassPath,
    options: Options,
) -> Result<Program, Errors> {
    driver::run(class_path, options, |cx| {
        Some(driver::translate(cx, &driver::analyze(cx, sources)?))
    })
}

/// Prints `source` as it is after `stage`, or only its methods of one name.
pub fn show(
    _stage: Stage,
    _method: Option<&str>,
    _source: &Source,
    _class_path: &dyn ClassPath,
    _options: Options,
) -> Result<String, Errors> {
    todo!()
}

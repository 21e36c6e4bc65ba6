//! Demi's compiler, from source to class files.

#![forbid(unsafe_code)]

mod api;
mod check;
mod driver;
mod flow;
mod generate;
mod jdk;
mod lower;
mod lowered;
mod model;
pub mod pattern;
mod resolve;
mod show;

pub use api::{
    ClassPath, CompiledClass, Encoding, Errors, Options, Program, Source, Spelling, Stage,
};
pub use demi_syntax::hexadecimal;
pub use show::is_part_of;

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
    stage: Stage,
    method: Option<&str>,
    source: &Source,
    class_path: &dyn ClassPath,
    options: Options,
) -> Result<String, Errors> {
    driver::run(class_path, options, |cx| show::stage(cx, stage, method, source))
}

/// The type of the first local variable in the methods of `source`, or `void` if there is none.
/// A type that cannot be written, such as an anonymous class, gives way to a supertype.
pub fn type_of_local(
    source: &Source,
    class_path: &dyn ClassPath,
    options: Options,
) -> Result<Spelling, Errors> {
    driver::run(class_path, options, |cx| show::spelling::first_local(cx, source))
}

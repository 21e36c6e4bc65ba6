//! `demi show`: a program as it is at each stage of its way to the interpreter.

use std::io::{self, Write};
use std::path::Path;

use demi_bytecode::{Body, ClassFile, Disassembly, Flags, FormatError, Method, Pc};
use demi_compiler::{CompiledClass, Source, Stage};
use demi_vm::verifier::{self, Signature, Verified};
use demi_vm::{ClassPath, Console, Options, Vm};

use crate::Failure;
use crate::command_line::{OptionReader, Words};
use crate::compile::{compile_files, compiler_options, read_source};

const USAGE: &str = "usage: demi show tokens|ast|typed|lowered|bytecode|linked Main.java [METHOD]";

/// The column in which stack maps start.
const ROOTS_COLUMN: usize = 72;

pub fn show(words: Words) -> Result<i32, Failure> {
    let mut reader = OptionReader::default();
    let operands = reader.operands(words)?;
    let options = reader.finish()?;
    let (stage, file, method) = match &operands[..] {
        [stage, file] => (stage, file, None),
        [stage, file, method] => (stage, file, Some(method.as_str())),
        _ => return Err(USAGE.into()),
    };
    let source = read_source(file)?;
    let text = match stage.as_str() {
        "tokens" => compiler_stage(Stage::Tokens, method, &source, &options)?,
        "ast" => compiler_stage(Stage::Ast, method, &source, &options)?,
        "typed" => compiler_stage(Stage::Typed, method, &source, &options)?,
        "lowered" => compiler_stage(Stage::Lowered, method, &source, &options)?,
        "bytecode" => bytecode(file, method, &source, &options)?,
        "linked" => linked(file, method, options)?,
        _ => return Err(format!("there is no stage `{stage}`; {USAGE}").into()),
    };
    if let Some(method) = method.filter(|_| text.is_empty()) {
        return Err(format!("{file} has no method `{method}` with a body").into());
    }
    // A reader such as `head` may well stop early.
    let _ = io::stdout().write_all(text.as_bytes());
    Ok(0)
}

fn compiler_stage(
    stage: Stage,
    method: Option<&str>,
    source: &Source,
    options: &Options,
) -> Result<String, Failure> {
    let class_path = ClassPath::new(Vec::new(), options.class_path.clone());
    demi_compiler::show(stage, method, source, &class_path, compiler_options(options))
        .map_err(Failure::Compile)
}

fn bytecode(
    file: &str,
    method: Option<&str>,
    source: &Source,
    options: &Options,
) -> Result<String, Failure> {
    let text = compiler_stage(Stage::Text, None, source, options)?;
    let lines = Vec::from_iter(text.lines());
    let mut listings = Vec::new();
    for compiled in compile_files(&[file.to_owned()], options)?.classes {
        if source.path.ends_with(ClassFile::decode(&compiled.bytes)?.source_file) {
            listings.extend(class_listings(&compiled.bytes, &lines, |it| is_wanted(it, method))?);
        }
    }
    Ok(listings.join("\n"))
}

/// The methods of a class and of its lambdas, as far as `is_shown` holds for their names.
pub fn class_listings(
    class_file: &[u8],
    source_lines: &[&str],
    is_shown: impl Fn(&str) -> bool,
) -> Result<Vec<String>, FormatError> {
    let host = ClassFile::decode(class_file)?;
    let mut listings = Vec::new();
    for bytes in std::iter::once(&class_file).chain(&host.companions) {
        let class = ClassFile::decode(bytes)?;
        for method in class.methods.iter().filter(|it| !it.body.is_empty() && is_shown(it.name)) {
            listings.push(listing(&class, method, source_lines)?);
        }
    }
    Ok(listings)
}

fn linked(file: &str, method: Option<&str>, options: Options) -> Result<String, Failure> {
    let classes = compile_files(&[file.to_owned()], &options)?.classes;
    let is_from_file = |class: &&CompiledClass| {
        ClassFile::decode(&class.bytes).is_ok_and(|it| Path::new(file).ends_with(it.source_file))
    };
    let names = Vec::from_iter(classes.iter().filter(is_from_file).map(|class| class.name.clone()));
    let class_path = ClassPath::new(classes, options.class_path.clone());
    let mut vm = Vm::new(options, class_path, Console::captured(""), Vec::new())?;
    names.iter().map(|name| Ok(vm.linked_listing(name, |it| is_wanted(it, method))?)).collect()
}

fn is_wanted(name: &str, method: Option<&str>) -> bool {
    method.is_none_or(|wanted| demi_compiler::is_part_of(name, wanted))
}

/// A method's instructions, among the source lines that they come from.
fn listing(
    class: &ClassFile,
    method: &Method,
    source_lines: &[&str],
) -> Result<String, FormatError> {
    let body = Body::decode(method.body)?;
    let receiver = (!method.flags.contains(Flags::STATIC)).then_some(class.ty);
    let signature = Signature { receiver, ty: method.ty, strings: class.strings.len() };
    let verified = verifier::verify(signature, &body);
    let disassembly = Disassembly { body: &body, strings: &class.strings };

    let mut text =
        format!("{}.{}{}, {} registers\n", class.ty, method.name, method.ty, body.registers);
    for (pc, instruction) in (0..).map(Pc).zip(&body.code) {
        if let Ok(index) = body.lines.binary_search_by_key(&pc, |line| line.start) {
            let number = body.lines[index].number as usize;
            let source = source_lines.get(number.wrapping_sub(1)).map_or("", |line| line.trim());
            text += &format!("  // {number}: {source}\n");
        }
        let line = disassembly.line(pc);
        text += &match verified.as_ref().ok().filter(|_| instruction.can_throw()) {
            Some(verified) => format!("{line:ROOTS_COLUMN$} {}\n", stack_map(&body, verified, pc)),
            None => line + "\n",
        };
    }
    text.extend(body.handlers.iter().map(|handler| format!("      {handler}\n")));
    // The listing is most useful just when the compiler has got something wrong.
    text.extend(verified.err().map(|error| format!("      VerifyError: {error}\n")));
    Ok(text)
}

/// The roots at an instruction that can collect, by their names where they have any.
fn stack_map(body: &Body, verified: &Verified, pc: Pc) -> String {
    let Some(roots) = verified.roots(pc) else { return "unreachable".into() };
    let names = roots.iter().map(|&root| match body.local_at(root, pc) {
        Some(local) => format!("{root}={}", local.name),
        None => root.to_string(),
    });
    format!("roots [{}]", Vec::from_iter(names).join(" "))
}

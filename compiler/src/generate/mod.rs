//! The last stage: from the lowered language to class files.
//!
//! The linker fuses instructions but moves no values about, so what is saved here is saved at run
//! time. Locals and constants are used where they are, results go straight to the local that
//! receives them, and conditions become branches.
//!
//! Registers are handed out as a stack, and every register above its top is dead: a temporary is
//! taken by its last use, and a scope is forgotten on every way out. That keeps roots exact.

mod assembler;
mod exit;
mod expression;
mod statement;

use demi_bytecode::{self as bytecode, ClassFile, Pc, Register, StringIndex, Type, Utf16};
use demi_syntax::Diagnostic;
use hashbrown::HashMap;

use crate::lowered::{Class, Local, Method, Stmt};
use assembler::Assembler;
use exit::Enclosing;

/// Encodes `class` as a class file that carries `declarations`.
pub fn generate(class: &Class, declarations: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let mut strings = Strings::default();
    let bodies = class.methods.iter().map(|method| encode_body(method, &mut strings));
    let bodies = bodies.collect::<Result<Vec<_>, _>>()?;
    let companions = class.companions.iter().map(|companion| generate(companion, &[]));
    let companions = companions.collect::<Result<Vec<_>, _>>()?;
    let methods = class.methods.iter().zip(&bodies);
    let file = ClassFile {
        ty: class.ty,
        flags: class.flags,
        superclass: class.superclass,
        interfaces: class.interfaces.clone(),
        source_file: class.source_file,
        nesting: class.nesting,
        fields: class.fields.clone(),
        methods: methods
            .map(|(&Method { name, ty, flags, .. }, body)| bytecode::Method {
                name,
                ty,
                flags,
                body,
            })
            .collect(),
        strings: strings.encoded.iter().map(|bytes| Utf16(bytes)).collect(),
        companions: companions.iter().map(Vec::as_slice).collect(),
        declarations,
    };
    Ok(file.encode())
}

fn encode_body<'a>(method: &Method<'a>, strings: &mut Strings<'a>) -> Result<Vec<u8>, Diagnostic> {
    let Some(body) = method.body else { return Ok(Vec::new()) };
    let mut generator = Generator::run(method, body, strings, false);
    if generator.presets_locals {
        generator = Generator::run(method, body, strings, true);
    }
    match generator.code.excess() {
        None => Ok(generator.code.finish().encode()),
        Some(limit) => {
            let message = format!("this code is too large: it needs more than {limit}");
            Err(Diagnostic::new(method.span, message).with_help("split it into several methods"))
        }
    }
}

/// The string literals of one class.
#[derive(Default)]
struct Strings<'a> {
    indices: HashMap<&'a [u16], StringIndex>,
    encoded: Vec<Vec<u8>>,
}

impl<'a> Strings<'a> {
    fn index(&mut self, text: &'a [u16]) -> StringIndex {
        *self.indices.entry(text).or_insert_with(|| {
            self.encoded.push(text.iter().flat_map(|unit| unit.to_le_bytes()).collect());
            StringIndex(self.encoded.len() as u32 - 1)
        })
    }
}

/// Generates the code of one method.
struct Generator<'a, 'class> {
    code: Assembler<'a>,
    strings: &'class mut Strings<'a>,
    result_type: Option<Type<'a>>,
    /// Where each local is, by its id.
    registers: HashMap<u32, Register>,
    /// The locals in scope, innermost last, each with the place of its declaration.
    locals: Vec<(&'a Local<'a>, Pc)>,
    /// The statements that a `break` or `return` may have to leave, innermost last.
    enclosing: Vec<Enclosing>,
    /// Whether the method is known to have paths that join and then part again: in a shared
    /// `finally` block, or at the result of a `switch` that is a condition. There the verifier would
    /// lose a local that only some of them assign, so all start with a value.
    presets_locals: bool,
}

impl<'a, 'class> Generator<'a, 'class> {
    fn run(
        method: &Method<'a>,
        body: Stmt<'a>,
        strings: &'class mut Strings<'a>,
        presets_locals: bool,
    ) -> Self {
        let mut generator = Self {
            code: Assembler::default(),
            strings,
            result_type: method.ty.result(),
            registers: HashMap::new(),
            locals: Vec::new(),
            enclosing: Vec::new(),
            presets_locals,
        };
        generator.scope(|this| {
            for parameter in method.receiver.iter().chain(&method.parameters) {
                let register = this.code.reserve();
                this.declare(parameter, register);
            }
            // The body's locals die with the frame, so they need no scope of their own.
            match body {
                Stmt::Block(statements) => this.statements(statements),
                _ => this.statement(body),
            }
            if this.result_type.is_none() {
                this.leave_method(None);
            }
        });
        generator
    }

    /// Runs `generate`, and then ends the locals that it declared.
    fn scope(&mut self, generate: impl FnOnce(&mut Self)) {
        self.scope_keeping(self.code.top(), generate);
    }

    fn scope_keeping(&mut self, keep: Register, generate: impl FnOnce(&mut Self)) {
        let outer_locals = self.locals.len();
        generate(self);
        for (local, start) in self.locals.drain(outer_locals..) {
            self.code.name_register(self.registers[&local.id], local.name, start);
        }
        self.code.forget_from(keep);
    }

    fn declare(&mut self, local: &'a Local<'a>, register: Register) {
        self.registers.insert(local.id, register);
        self.locals.push((local, self.code.pc()));
    }

    fn register_of(&self, local: &Local) -> Register {
        self.registers[&local.id]
    }
}

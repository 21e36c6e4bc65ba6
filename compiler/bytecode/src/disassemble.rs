//! Instructions and method bodies as text.

use std::fmt::{self, Display, Formatter};

use crate::{Body, Constant, Handler, Instruction, Operand, Part, Pc, Register, Utf16};

/// Shows a method's body, an instruction a line, followed by its handlers.
pub struct Disassembly<'a> {
    pub body: &'a Body<'a>,
    /// The string literals of the method's class.
    pub strings: &'a [Utf16<'a>],
}

impl Disassembly<'_> {
    /// One instruction with its position, and the text of its string literal if it has one.
    pub fn line(&self, pc: Pc) -> String {
        let instruction = &self.body.code[pc.index()];
        let mut line = format!("{:>4}  {instruction}", pc.0);
        if let Instruction::LoadString { string, .. } = instruction
            && let Some(literal) = self.strings.get(string.0 as usize)
        {
            line += &format!(" {:?}", String::from_utf16_lossy(&Vec::from_iter(literal.units())));
        }
        line
    }
}

impl Display for Disassembly<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        (0..self.body.code.len() as u32)
            .try_for_each(|pc| writeln!(out, "{}", self.line(Pc(pc))))?;
        self.body.handlers.iter().try_for_each(|handler| writeln!(out, "      {handler}"))
    }
}

impl Display for Handler<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { covers, catches, exception, target } = self;
        let caught = catches.map_or("anything", |class| class.name());
        write!(out, "{}..{}: catch {caught} in {exception} at {target}", covers.start, covers.end)
    }
}

/// `r2 = Binary Add Int r0 r1!`, where `!` marks an operand that is taken.
impl Display for Instruction<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if let Some(destination) = self.destination() {
            write!(out, "{destination} = ")?;
        }
        let mut written = out.write_str(self.mnemonic());
        self.for_each_part(|part| {
            if !matches!(part, Part::Destination(_)) {
                written = written.and_then(|()| write!(out, " {part}"));
            }
        });
        written
    }
}

impl Display for Part<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Destination(register) => register.fmt(out),
            Self::Operand(operand) => operand.fmt(out),
            Self::Target(to) => to.fmt(out),
            Self::Case(case) => write!(out, "{}:{}", case.key, case.to),
            Self::Type(ty) => ty.fmt(out),
            Self::Field(field) => write!(out, "{}.{}", field.owner, field.name),
            Self::Method(method) => write!(out, "{}.{}{}", method.owner, method.name, method.ty),
            Self::String(index) => write!(out, "#{}", index.0),
            Self::Kind(kind) => write!(out, "{kind:?}"),
            Self::Storage(storage) => write!(out, "{storage:?}"),
            Self::Operation(operation) => write!(out, "{operation:?}"),
            Self::Comparison(comparison) => write!(out, "{comparison:?}"),
            Self::Dispatch(dispatch) => write!(out, "{dispatch:?}"),
            Self::Outcome(outcome) => write!(out, "if {outcome}"),
            Self::Count(count) => count.fmt(out),
        }
    }
}

impl Display for Operand {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Copy(register) => register.fmt(out),
            Self::Take(register) => write!(out, "{register}!"),
            Self::Constant(Constant::Int(value)) => value.fmt(out),
            Self::Constant(Constant::Long(value)) => write!(out, "{value}L"),
            Self::Constant(Constant::Float(value)) => write!(out, "{value:?}f"),
            Self::Constant(Constant::Double(value)) => write!(out, "{value:?}"),
            Self::Constant(Constant::Null) => out.write_str("null"),
        }
    }
}

impl Display for Register {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "r{}", self.0)
    }
}

impl Display for Pc {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "@{}", self.0)
    }
}

//! The message of a `NullPointerException` that the VM raised: what failed, and what was null.
//!
//! It costs nothing until it is asked for. Then the expression is rebuilt from the bytecode, by
//! following each temporary back to the instruction that made it. The words are HotSpot's, down to
//! `<local3>`, the place that `javac` would have given a variable.

use demi_bytecode::{
    Body, Constant, Dispatch, Instruction, Kind, MethodRef, Operand, Pc, Register, Storage, Type,
};

use crate::class::Method;

/// How many steps of an expression such as `a.b[i].c` are shown.
const MOST_STEPS: u32 = 5;

/// The compiler's own variables that `javac` has too. It keeps the others on its operand stack.
const JAVAC_VARIABLES: [&str; 4] = ["$array", "$length", "$index", "$iterator"];

/// None if the instruction at `pc` uses no reference, as when the program made the exception itself.
pub fn explain(method: &Method, pc: Pc) -> Option<String> {
    let code = Code { method, body: Body::decode(method.body).ok()? };
    let (action, culprit) = code.failed_action(pc)?;
    Some(match code.describe(culprit, pc, MOST_STEPS) {
        Some(Source::Call(call)) => {
            format!("Cannot {action} because the return value of \"{call}\" is null")
        }
        Some(Source::Place(place)) => format!("Cannot {action} because \"{place}\" is null"),
        None => format!("Cannot {action}"),
    })
}

/// Where a value came from.
enum Source {
    Place(String),
    Call(String),
}

struct Code<'a> {
    method: &'a Method,
    body: Body<'a>,
}

impl Code<'_> {
    fn failed_action(&self, pc: Pc) -> Option<(String, Operand)> {
        // A lock is checked, and then perhaps moved to its variable.
        let is_next = |start: Pc| (1..=2).contains(&start.0.wrapping_sub(pc.0));
        let starts_region = || self.body.synchronized.iter().any(|it| is_next(it.start));
        Some(match *self.body.code.get(pc.index())? {
            Instruction::GetField { object, field, .. } => {
                (format!("read field \"{}\"", field.name), object)
            }
            Instruction::PutField { object, field, .. } => {
                (format!("assign field \"{}\"", field.name), object)
            }
            Instruction::ArrayLength { array, .. } => ("read the array length".into(), array),
            Instruction::GetElement { element, array, .. } => {
                (format!("load from {} array", element_word(element)), array)
            }
            Instruction::PutElement { element, array, .. } => {
                (format!("store to {} array", element_word(element)), array)
            }
            Instruction::Throw { exception } => ("throw exception".into(), exception),
            Instruction::CheckNull { src } if starts_region() => {
                ("enter synchronized block".into(), src)
            }
            Instruction::Invoke { dispatch, method, ref arguments, .. }
            | Instruction::TailCall { dispatch, method, ref arguments }
                if dispatch != Dispatch::Static
                    && !matches!(method.name, "<init>" | "fillInStackTrace") =>
            {
                (format!("invoke \"{}\"", signature(method)), *arguments.first()?)
            }
            _ => return None,
        })
    }

    /// The expression whose value `operand` has at `pc`.
    fn describe(&self, operand: Operand, pc: Pc, steps: u32) -> Option<Source> {
        let steps = steps.checked_sub(1)?;
        let (operand, pc) = self.before_copies(operand, pc)?;
        let register = match operand {
            Operand::Constant(Constant::Null) => return Some(Source::Place("null".into())),
            Operand::Constant(Constant::Int(index)) => {
                return i16::try_from(index).ok().map(|index| Source::Place(index.to_string()));
            }
            _ => operand.register()?,
        };
        if self.is_variable(register, pc) {
            return Some(Source::Place(self.variable_name(register, pc)));
        }
        let (pc, producer) = self.only_producer(register, pc)?;
        let part = |operand| {
            self.describe(operand, pc, steps).map(|(Source::Place(text) | Source::Call(text))| text)
        };
        Some(Source::Place(match *producer {
            Instruction::GetStatic { field, .. } => {
                format!("{}.{}", class_name(field.owner), field.name)
            }
            Instruction::GetField { object, field, .. } => {
                part(object).map_or(field.name.into(), |object| format!("{object}.{}", field.name))
            }
            Instruction::GetElement { array, index, .. } => {
                let [array, index] = [array, index].map(|it| part(it).unwrap_or("...".into()));
                format!("{array}[{index}]")
            }
            Instruction::Invoke { method, .. } => return Some(Source::Call(signature(method))),
            _ => return None,
        }))
    }

    /// Follows a temporary back through moves and casts.
    fn before_copies(&self, mut operand: Operand, mut pc: Pc) -> Option<(Operand, Pc)> {
        while let Some(register) = operand.register().filter(|&it| !self.is_variable(it, pc)) {
            match self.only_producer(register, pc)? {
                (at, &(Instruction::Move { src, .. } | Instruction::Cast { src, .. })) => {
                    (operand, pc) = (src, at)
                }
                _ => break,
            }
        }
        Some((operand, pc))
    }

    /// The instruction that gave `register` its value at `pc`, unless that depends on the path taken.
    fn only_producer(&self, register: Register, pc: Pc) -> Option<(Pc, &Instruction<'_>)> {
        let (producer, instruction) = self.last_write(register, pc)?;
        let mut is_bypassed = false;
        for (at, jump) in self.body.code.iter().enumerate() {
            if !(producer.index()..pc.index()).contains(&at) {
                jump.for_each_target(|target| is_bypassed |= producer < target && target <= pc);
            }
        }
        (!is_bypassed).then_some((producer, instruction))
    }

    fn last_write(&self, register: Register, pc: Pc) -> Option<(Pc, &Instruction<'_>)> {
        let earlier = &self.body.code[..pc.index()];
        let index = earlier.iter().rposition(|it| it.destination() == Some(register))?;
        Some((Pc(index as u32), &earlier[index]))
    }

    fn is_variable(&self, register: Register, pc: Pc) -> bool {
        let is_shared = |name: &str| !name.starts_with('$') || JAVAC_VARIABLES.contains(&name);
        self.argument_kind(register).is_some()
            || self.body.local_at(register, pc).is_some_and(|it| is_shared(it.name))
    }

    fn variable_name(&self, register: Register, pc: Pc) -> String {
        let is_unchanged =
            self.argument_kind(register).is_some() && self.last_write(register, pc).is_none();
        match register.0 + u16::from(self.method.is_static()) {
            0 => "this".into(),
            position if is_unchanged => format!("<parameter{position}>"),
            _ => {
                let below = (0..register.0).map(Register).filter(|&it| self.is_variable(it, pc));
                let slot: usize = below.map(|it| if self.is_wide(it, pc) { 2 } else { 1 }).sum();
                format!("<local{slot}>")
            }
        }
    }

    /// Whether `register` holds a `long` or a `double`, which on the JVM take two places.
    fn is_wide(&self, mut register: Register, mut pc: Pc) -> bool {
        let kind = loop {
            let Some((at, write)) = self.last_write(register, pc) else {
                break self.argument_kind(register);
            };
            break match *write {
                Instruction::Move { src: Operand::Constant(constant), .. } => Some(constant.kind()),
                Instruction::Move {
                    src: Operand::Copy(source) | Operand::Take(source), ..
                } => {
                    (register, pc) = (source, at);
                    continue;
                }
                Instruction::Binary { kind, .. } | Instruction::Negate { kind, .. } => Some(kind),
                Instruction::Convert { to: storage, .. }
                | Instruction::GetElement { element: storage, .. } => Some(storage.kind()),
                Instruction::GetField { field, .. } | Instruction::GetStatic { field, .. } => {
                    Some(field.ty.kind())
                }
                Instruction::Invoke { method, .. } => method.ty.result().map(Type::kind),
                _ => None,
            };
        };
        matches!(kind, Some(Kind::Long | Kind::Double))
    }

    fn argument_kind(&self, register: Register) -> Option<Kind> {
        self.method.argument_kinds().nth(register.index())
    }
}

/// `java.util.Map.get(Object)`
fn signature(method: MethodRef) -> String {
    let parameters: Vec<String> = method.ty.parameters().map(|ty| ty.to_string()).collect();
    let shortened: Vec<&str> = parameters.iter().map(|name| shorten(name)).collect();
    format!("{}.{}({})", class_name(method.owner), method.name, shortened.join(", "))
}

fn class_name(ty: Type<'_>) -> &str {
    if ty == Type::OBJECT || ty == Type::STRING { shorten(ty.name()) } else { ty.name() }
}

/// HotSpot goes by how a parameter's name starts, so it shortens `StringBuilder` too.
fn shorten(name: &str) -> &str {
    let is_common = |rest: &&str| rest.starts_with("Object") || rest.starts_with("String");
    name.strip_prefix("java.lang.").filter(is_common).unwrap_or(name)
}

fn element_word(element: Storage) -> &'static str {
    match element {
        Storage::Boolean | Storage::Byte => "byte/boolean",
        _ => Type::primitive(element).map_or("object", Type::name),
    }
}

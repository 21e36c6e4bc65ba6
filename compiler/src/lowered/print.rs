//! Lowered code as text that reads like Java.
//!
//! Class names lose their packages, names that lowering made up hold a `$`, and `{ ...; value }`
//! is an expression that runs statements first.

use std::fmt::{self, Display, Formatter};

use demi_bytecode::{BinaryOp, Comparison, Constant, Dispatch, Flags, Operand, Storage, Type};

use super::{Class, Expr, ExprKind, Label, Local, Method, Place, Stmt};

impl Display for Class<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let is_interface = self.flags.contains(Flags::INTERFACE);
        let mut header = modifiers(self.flags) + if is_interface { "interface " } else { "class " };
        header += &simple(self.ty);
        if let Some(superclass) = self.superclass.filter(|&ty| ty != Type::OBJECT) {
            header += &format!(" extends {}", simple(superclass));
        }
        if !self.interfaces.is_empty() {
            header += &format!(" implements {}", list(&self.interfaces, |&ty| simple(ty)));
        }
        let fields = self.fields.iter().map(|field| {
            format!("{}{} {};\n", modifiers(field.flags), simple(field.ty), field.name)
        });
        let mut members = vec![String::from_iter(fields)];
        members.extend(self.methods.iter().map(Method::to_string));
        members.retain(|member| !member.is_empty());
        writeln!(out, "{header} {}", braces(&members.join("\n")))?;
        self.companions.iter().try_for_each(|companion| write!(out, "\n{companion}"))
    }
}

impl Display for Method<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let parameters = list(&self.parameters, |&local| declaration(local));
        let result = self.ty.result().map_or("void".into(), simple);
        write!(out, "{}{result} {}({parameters})", modifiers(self.flags), self.name)?;
        match self.body {
            Some(body) => writeln!(out, " {}", Printer::default().body(body)),
            None => writeln!(out, ";"),
        }
    }
}

#[derive(Default)]
struct Printer {
    /// The labels that have been broken to, which are numbered in this order. Others are not shown.
    labels: Vec<Label>,
}

impl Printer {
    fn body(&mut self, statement: Stmt) -> String {
        braces(&self.contents(statement))
    }

    /// A statement without its outer braces.
    fn contents(&mut self, statement: Stmt) -> String {
        match statement {
            Stmt::Block(&[only]) => self.contents(only),
            Stmt::Block(statements) => self.statements(statements),
            _ => self.statement(statement),
        }
    }

    fn statements(&mut self, statements: &[Stmt]) -> String {
        statements.iter().map(|&statement| self.statement(statement)).collect()
    }

    /// Whole lines.
    fn statement(&mut self, statement: Stmt) -> String {
        let text = match statement {
            Stmt::Let(local, None) => declaration(local) + ";",
            Stmt::Let(local, Some(value)) => {
                format!("{} = {};", declaration(local), self.expr(value))
            }
            Stmt::Do(expr) => self.expr(expr) + ";",
            Stmt::Block(statements)
                if statements.iter().any(|each| matches!(each, Stmt::Let(..))) =>
            {
                self.body(statement)
            }
            Stmt::Block(statements) => return self.statements(statements),
            Stmt::If(condition, &then, &otherwise) => {
                let head = format!("if ({}) {}", self.expr(condition), self.body(then));
                match otherwise {
                    Stmt::Block([]) => head,
                    Stmt::If(..) => return format!("{head} else {}", self.statement(otherwise)),
                    _ => format!("{head} else {}", self.body(otherwise)),
                }
            }
            Stmt::Loop { tests_first: true, condition, body } => {
                format!("while ({}) {}", self.expr(condition), self.body(*body))
            }
            Stmt::Loop { tests_first: false, condition, body } => {
                format!("do {} while ({});", self.body(*body), self.expr(condition))
            }
            Stmt::Labelled(label, &body) => {
                let text = self.statement(body);
                match body {
                    _ if !self.labels.contains(&label) => return text,
                    Stmt::Block(_) if !text.starts_with('{') => {
                        format!("{}: {}", self.label(label), braces(&text))
                    }
                    _ => return format!("{}: {text}", self.label(label)),
                }
            }
            Stmt::Break(label) => format!("break {};", self.label(label)),
            Stmt::Switch(value, cases) => {
                let cases = cases.iter().map(|case| {
                    let keys = case.keys.iter().map(|key| format!("case {key}:\n"));
                    let default = case.is_default.then(|| "default:\n".into());
                    String::from_iter(keys.chain(default)) + &indent(&self.contents(case.body))
                });
                let cases = braces(&String::from_iter(cases));
                format!("switch ({}) {cases}", self.expr(value))
            }
            Stmt::Return(None) => "return;".into(),
            Stmt::Return(Some(value)) => format!("return {};", self.expr(value)),
            Stmt::TailCall(call) => format!("become {};", self.expr(call)),
            Stmt::Throw(exception) => format!("throw {};", self.expr(exception)),
            Stmt::TryCatch(&body, catches) => {
                let mut text = format!("try {}", self.body(body));
                for catch in catches {
                    let classes = Vec::from_iter(catch.classes.iter().map(|&class| simple(class)));
                    let (classes, name) = (classes.join(" | "), catch.exception.name);
                    text += &format!(" catch ({classes} {name}) {}", self.body(catch.body));
                }
                text
            }
            Stmt::TryFinally(&body, &finalizer) => {
                format!("try {} finally {}", self.body(body), self.body(finalizer))
            }
            Stmt::Synchronized(&body) => format!("synchronized {}", self.body(body)),
        };
        text + "\n"
    }

    fn label(&mut self, label: Label) -> String {
        let index = self.labels.iter().position(|&known| known == label).unwrap_or_else(|| {
            self.labels.push(label);
            self.labels.len() - 1
        });
        format!("L{}", index + 1)
    }

    fn expr(&mut self, expr: &Expr) -> String {
        match expr.kind {
            ExprKind::Constant(value) => constant(value, expr.value_type()),
            ExprKind::String(text) => format!("{:?}", String::from_utf16_lossy(text)),
            ExprKind::Class(ty) => simple(ty) + ".class",
            ExprKind::Read(place) => self.place(place),
            ExprKind::Assign(place, value) => {
                format!("{} = {}", self.place(place), self.expr(value))
            }
            ExprKind::Binary(op, left, right) => self.infix(left, operator(op), right),
            ExprKind::Compare(test, left, right) => self.infix(left, comparison(test), right),
            ExprKind::And(left, right) => self.infix(left, "&&", right),
            ExprKind::Or(left, right) => self.infix(left, "||", right),
            ExprKind::Negate(value) => format!("-{}", self.operand(value)),
            ExprKind::Not(value) => format!("!{}", self.operand(value)),
            ExprKind::Convert(value, ty) | ExprKind::Cast(value, ty) => {
                format!("({}) {}", simple(ty), self.operand(value))
            }
            ExprKind::Conditional(condition, then, otherwise) => {
                format!("{} ? {}", self.operand(condition), self.infix(then, ":", otherwise))
            }
            ExprKind::InstanceOf(value, ty) => {
                format!("{} instanceof {}", self.operand(value), simple(ty))
            }
            ExprKind::NonNull(value) => format!("$nonNull({})", self.expr(value)),
            ExprKind::New(constructor, arguments) => {
                format!("new {}({})", simple(constructor.owner), self.arguments(arguments))
            }
            ExprKind::NewArray(length, ty) => {
                format!("new {}", simple(ty).replacen("[]", &format!("[{}]", self.expr(length)), 1))
            }
            ExprKind::Length(array) => self.operand(array) + ".length",
            ExprKind::Call(dispatch, method, arguments) => {
                let (target, arguments) = match dispatch {
                    Dispatch::Static => (simple(method.owner) + ".", arguments),
                    Dispatch::Virtual => (self.operand(arguments[0]) + ".", &arguments[1..]),
                    Dispatch::Direct => {
                        let receiver = self.operand(arguments[0]);
                        (format!("{receiver}.{}::", simple(method.owner)), &arguments[1..])
                    }
                };
                format!("{target}{}({})", method.name, self.arguments(arguments))
            }
            ExprKind::Block(statements, value) => {
                braces(&(self.statements(statements) + &self.expr(value) + "\n"))
            }
        }
    }

    fn place(&mut self, place: Place) -> String {
        match place {
            Place::Local(local) => local.name.into(),
            Place::Static(field) => format!("{}.{}", simple(field.owner), field.name),
            Place::Field(object, field) => format!("{}.{}", self.operand(object), field.name),
            Place::Element(array, index) => {
                format!("{}[{}]", self.operand(array), self.expr(index))
            }
        }
    }

    fn arguments(&mut self, arguments: &[&Expr]) -> String {
        list(arguments, |argument| self.expr(argument))
    }

    fn infix(&mut self, left: &Expr, operator: &str, right: &Expr) -> String {
        format!("{} {operator} {}", self.operand(left), self.operand(right))
    }

    /// An expression, in parentheses if it has an operator of its own.
    fn operand(&mut self, expr: &Expr) -> String {
        use ExprKind::{Block, Call, Class, Constant, Length, New, NonNull, Read, String};
        match expr.kind {
            Constant(_) | String(_) | Class(_) | Read(_) | NonNull(_) | New(..) | Length(_)
            | Call(..) | Block(..) => self.expr(expr),
            _ => format!("({})", self.expr(expr)),
        }
    }
}

fn constant(value: Constant, ty: Type) -> String {
    match (value, ty.storage()) {
        (Constant::Int(truth), Storage::Boolean) => (truth != 0).to_string(),
        (Constant::Int(code), Storage::Char) => match char::from_u32(code as u32) {
            Some(character) => format!("{character:?}"),
            None => format!("'\\u{code:04x}'"),
        },
        _ => Operand::Constant(value).to_string(),
    }
}

fn operator(op: BinaryOp) -> &'static str {
    match op {
        BinaryOp::Add => "+",
        BinaryOp::Subtract => "-",
        BinaryOp::Multiply => "*",
        BinaryOp::Divide => "/",
        BinaryOp::Remainder => "%",
        BinaryOp::And => "&",
        BinaryOp::Or => "|",
        BinaryOp::Xor => "^",
        BinaryOp::ShiftLeft => "<<",
        BinaryOp::ShiftRight => ">>",
        BinaryOp::ShiftRightUnsigned => ">>>",
    }
}

fn comparison(test: Comparison) -> &'static str {
    match test {
        Comparison::Equal => "==",
        Comparison::NotEqual => "!=",
        Comparison::Less => "<",
        Comparison::LessOrEqual => "<=",
        Comparison::Greater => ">",
        Comparison::GreaterOrEqual => ">=",
    }
}

fn modifiers(flags: Flags) -> String {
    let unspoken =
        Flags::INTERFACE | Flags::VARARGS | Flags::SYNTHETIC | Flags::ENUM | Flags::RECORD;
    (flags - unspoken).iter_names().map(|(name, _)| name.to_lowercase() + " ").collect()
}

fn declaration(local: &Local) -> String {
    format!("{} {}", simple(local.ty), local.name)
}

fn simple(ty: Type) -> String {
    let name = ty.to_string();
    name.rsplit('.').next().unwrap_or(&name).into()
}

fn list<T>(items: &[T], show: impl FnMut(&T) -> String) -> String {
    Vec::from_iter(items.iter().map(show)).join(", ")
}

fn braces(lines: &str) -> String {
    if lines.is_empty() { "{}".into() } else { format!("{{\n{}}}", indent(lines)) }
}

fn indent(lines: &str) -> String {
    lines.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}

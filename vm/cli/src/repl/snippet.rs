//! Finds where a snippet ends, and what kind it is, by trying it on the compiler's own parser.

use std::ops::Range;

use bumpalo::Bump;
use demi_syntax::ast::{self, ClassKind, ExprKind, Member, StmtKind, TypeKind};
use demi_syntax::{Diagnostic, Lexeme, Sources, Span, Token};

/// One declaration, statement or expression.
pub struct Snippet {
    /// From its first token to its last, which is a `;` or a `}`. Ranges index this.
    pub text: String,
    pub kind: Kind,
    pub number: usize,
}

pub enum Kind {
    Import(Import),
    Variables(Vec<Variable>),
    Method(Method),
    /// `start` is past the modifiers that mean nothing at the top level.
    Class {
        keyword: &'static str,
        name: String,
        start: usize,
    },
    /// `subject` is the variable that the expression merely names or assigns.
    Expression {
        subject: Option<String>,
        is_statement: bool,
    },
    Statement,
}

#[derive(Clone, PartialEq)]
pub struct Import {
    /// `java.util.List`, `static java.lang.Math.*`
    pub text: String,
    /// None for an import on demand.
    pub name: Option<String>,
}

pub struct Variable {
    pub name: String,
    /// The type that all the declaration's variables start with.
    pub ty: Range<usize>,
    /// After the name: any brackets, and then any `= value`.
    pub brackets: Range<usize>,
    pub initializer: Range<usize>,
}

pub struct Method {
    /// `max(int,List)`: two methods that have the same one cannot both exist.
    pub signature: String,
    /// From the type parameters or the result, up to the body.
    pub header: Range<usize>,
    pub name: Range<usize>,
    pub parameters: Vec<Range<usize>>,
    pub is_void: bool,
}

/// What some input starts with.
pub enum Start<'a> {
    Nothing,
    Unfinished,
    Invalid(Diagnostic),
    Snippet { text: String, kind: Kind, rest: &'a str },
}

pub fn first_of(input: &str) -> Start<'_> {
    let lexemes = match tokenize(input) {
        Ok(lexemes) => lexemes,
        Err(error) if is_open_ended(&input[error.span.start as usize..]) => {
            return Start::Unfinished;
        }
        Err(error) => return Start::Invalid(error),
    };
    let Some(first) = lexemes.first() else { return Start::Nothing };
    let start = first.span.start as usize;

    let (mut depth, mut braces) = (0, 0);
    for (index, Lexeme { token, span }) in lexemes.iter().enumerate() {
        use Token::*;
        depth += i32::from(matches!(
            token,
            OpenBrace | OpenBracket | OpenParen | CastParen | LambdaParen
        ));
        depth -= i32::from(matches!(token, CloseBrace | CloseBracket | CloseParen));
        braces += i32::from(*token == OpenBrace) - i32::from(*token == CloseBrace);
        if depth < 0 {
            return Start::Invalid(Diagnostic::new(*span, "this closes nothing"));
        }
        let goes_on =
            lexemes.get(index + 1).is_some_and(|it| matches!(it.token, Else | Catch | Finally));
        let (text, rest) = input[start..].split_at(span.end as usize - start);
        if matches!(token, Semicolon | CloseBrace)
            && depth == 0
            && !goes_on
            && let Ok(kind) = classify(text)
        {
            return Start::Snippet { text: text.into(), kind, rest };
        }
    }
    // Waiting for the last brace gives a long method with a mistake one error, not one a line.
    if braces > 0 && depth > 0 {
        return Start::Unfinished;
    }
    without_semicolon(input, first.span.to(lexemes[lexemes.len() - 1].span))
}

/// The tokens of `text`, with spans that index it.
pub fn tokenize(text: &str) -> Result<Vec<Lexeme>, Diagnostic> {
    demi_syntax::tokenize(Sources::new(&Bump::new()).add("", text))
}

pub fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

fn is_open_ended(token: &str) -> bool {
    token.starts_with("/*") || token.starts_with("\"\"\"")
}

/// The last snippet of a line may leave out its semicolon.
fn without_semicolon(input: &str, tokens: Span) -> Start<'static> {
    let written = &input[range(tokens)];
    let text = format!("{}{}", written, if written.ends_with(';') { "" } else { ";" });
    match classify(&text) {
        // A semicolon would finish `if (ready)` too, but its body is still to come.
        _ if classify(&format!("{written} {{}}")).is_ok() => Start::Unfinished,
        Ok(kind) => Start::Snippet { text, kind, rest: "" },
        Err(error) if error.span.start as usize >= written.len() => Start::Unfinished,
        Err(error) => {
            let [start, end] =
                [error.span.start, error.span.end].map(|at| tokens.end.min(tokens.start + at));
            Start::Invalid(Diagnostic { span: Span::new(start, end), ..error })
        }
    }
}

/// If `text` is no kind of snippet, the error is that of the reading which got furthest.
fn classify(text: &str) -> Result<Kind, Diagnostic> {
    let mut errors = Vec::new();
    let mut attempt =
        |prefix: &str, text: &str, suffix: &str, read: fn(Reader, ast::Unit) -> Option<Kind>| {
            let (arena, offset) = (Bump::new(), prefix.len() as u32);
            let file = Sources::new(&arena).add("", &format!("{prefix}{text}{suffix}"));
            // Whether preview features are allowed is for the real compilation to say.
            let unit = demi_syntax::parse(&arena, file, true).map_err(|mut found| {
                let error = found.swap_remove(0);
                let [start, end] =
                    [error.span.start, error.span.end].map(|at| at.saturating_sub(offset));
                errors.push(Diagnostic { span: Span::new(start, end), ..error });
            });
            read(Reader { text, offset }, unit.ok()?)
        };
    let kind = attempt("", text, "", |reader, unit| reader.declaration(unit))
        .or_else(|| attempt("int v = (", text.strip_suffix(';')?, ");", |_, unit| expression(unit)))
        .or_else(|| attempt("void m() {", text, "}", |reader, unit| reader.statement(unit)));
    let furthest = errors.into_iter().max_by_key(|error| error.span.start);
    kind.ok_or_else(|| furthest.unwrap_or(Diagnostic::new(Span::default(), "this is no snippet")))
}

fn expression(unit: ast::Unit) -> Option<Kind> {
    let [Member::Fields([variable])] = unit.members else { return None };
    let expression = variable.initializer?.unparenthesized();
    let subject = match expression.kind {
        ExprKind::Assign { operator: None, target, .. } => target,
        _ => expression,
    };
    let subject =
        if let ExprKind::Name(name) = subject.kind { Some(name.text.into()) } else { None };
    Some(Kind::Expression { subject, is_statement: expression.is_statement() })
}

/// Describes a tree in which a snippet's `text` starts at `offset`.
struct Reader<'a> {
    text: &'a str,
    offset: u32,
}

impl Reader<'_> {
    fn declaration(&self, unit: ast::Unit) -> Option<Kind> {
        match (unit.package, unit.imports, unit.members) {
            ([], [import], []) => Some(Kind::Import(import_of(import))),
            ([], [], [Member::Fields(variables)]) => Some(self.variables(variables)),
            ([], [], [Member::Method(method)]) => self.method(method),
            ([], [], [Member::Class(class)]) => self.class(class),
            _ => None,
        }
    }

    fn statement(&self, unit: ast::Unit) -> Option<Kind> {
        let [Member::Method(method)] = unit.members else { return None };
        Some(match method.body?.statements {
            [ast::Stmt { kind: StmtKind::Locals(variables), .. }] => self.variables(variables),
            _ => Kind::Statement,
        })
    }

    fn variables(&self, variables: &[ast::Variable]) -> Kind {
        let ty = self.start_of(variables[0].ty)..self.range(variables[0].name.span).start;
        let described = variables.iter().map(|variable| {
            let after_name = self.range(variable.name.span).end;
            let lexemes = tokenize(&self.text[after_name..]).unwrap_or_default();
            let is_bracket =
                |it: &&Lexeme| matches!(it.token, Token::OpenBracket | Token::CloseBracket);
            let last = lexemes.iter().take_while(is_bracket).last();
            let brackets = after_name..after_name + last.map_or(0, |it| it.span.end as usize);
            let end = variable.initializer.map_or(brackets.end, |value| self.range(value.span).end);
            let (name, initializer) = (variable.name.text.into(), brackets.end..end);
            Variable { name, ty: ty.clone(), brackets, initializer }
        });
        Kind::Variables(described.collect())
    }

    fn method(&self, method: &ast::Method) -> Option<Kind> {
        let (result, body) = (method.result?, method.body?);
        let start = match method.type_parameters.first() {
            Some(first) => self.text[..self.range(first.name.span).start].rfind('<')?,
            None => self.start_of(result),
        };
        let types = Vec::from_iter(method.parameters.iter().map(|it| self.erasure(it.ty, method)));
        Some(Kind::Method(Method {
            signature: format!("{}({})", method.name.text, types.join(",")),
            header: start..self.range(body.span).start,
            name: self.range(method.name.span),
            parameters: method.parameters.iter().map(|it| self.range(it.name.span)).collect(),
            is_void: matches!(result.kind, TypeKind::Void),
        }))
    }

    fn class(&self, class: &ast::Class) -> Option<Kind> {
        use Token::{Private, Protected, Public, Static};
        let keyword = match class.kind {
            ClassKind::Class => "class",
            ClassKind::Interface => "interface",
            ClassKind::Enum => "enum",
            ClassKind::Record => "record",
        };
        let mut lexemes = tokenize(self.text).ok()?.into_iter();
        let first =
            lexemes.find(|it| !matches!(it.token, Public | Protected | Private | Static))?;
        Some(Kind::Class {
            keyword,
            name: class.name.text.into(),
            start: first.span.start as usize,
        })
    }

    /// As far as syntax can tell.
    fn erasure(&self, ty: &ast::Type, method: &ast::Method) -> String {
        match ty.kind {
            TypeKind::Array(element) => self.erasure(element, method) + "[]",
            TypeKind::Named { name, .. } => {
                let variable = method.type_parameters.iter().find(|it| it.name.text == name.text);
                match variable.map(|variable| variable.bounds.first().map(|bound| bound.kind)) {
                    Some(Some(TypeKind::Named { name: bound, .. })) => bound.text.into(),
                    Some(_) => "Object".into(),
                    None => name.text.into(),
                }
            }
            _ => self.text[self.range(ty.span)].into(),
        }
    }

    fn start_of(&self, ty: &ast::Type) -> usize {
        match ty.kind {
            TypeKind::Array(inner) | TypeKind::Named { qualifier: Some(inner), .. } => {
                self.start_of(inner)
            }
            _ => self.range(ty.span).start,
        }
    }

    fn range(&self, span: Span) -> Range<usize> {
        range(Span::new(span.start - self.offset, span.end - self.offset))
    }
}

fn import_of(import: &ast::Import) -> Import {
    let mut path = Vec::from_iter(import.path.iter().map(|name| name.text));
    let name = path.last().filter(|_| !import.on_demand).map(|&name| name.into());
    path.extend(import.on_demand.then_some("*"));
    Import {
        text: format!("{}{}", if import.is_static { "static " } else { "" }, path.join(".")),
        name,
    }
}

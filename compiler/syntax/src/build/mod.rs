//! The grammar's actions: they put nodes into the arena, and refuse what the grammar lets through.

mod code;
mod declarations;

use std::cell::RefCell;

use bumpalo::Bump;

pub use self::declarations::{ClassHeader, Declarator, Signature};
use crate::ast::{Expr, ExprKind, Ident, Stmt, StmtKind, Type, TypeArguments, TypeKind};
use crate::lexer::Unescaped;
use crate::{Diagnostic, Lexeme, SourceFile, Span};

/// How deep a syntax tree may be. Each term of a sum and each `else if` is one level. Later stages
/// recurse over the tree, and rely on this to stay within their stack.
pub const MAX_DEPTH: u32 = 3000;

/// A number of `[]` pairs, and the offset at which the last one ends.
type Dims = Option<(usize, u32)>;

pub struct Builder<'a> {
    pub(crate) arena: &'a Bump,
    file: &'a SourceFile<'a>,
    pub(crate) lexemes: Vec<Lexeme>,
    pub(crate) enable_preview: bool,
    pub(crate) errors: RefCell<Vec<Diagnostic>>,
    /// The span and the depth of each node that has no parent yet.
    subtrees: RefCell<Vec<(Span, u32)>>,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(
        arena: &'a Bump,
        file: &'a SourceFile<'a>,
        lexemes: Vec<Lexeme>,
        enable_preview: bool,
    ) -> Self {
        let (errors, subtrees) = Default::default();
        Self { arena, file, lexemes, enable_preview, errors, subtrees }
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.errors.borrow_mut().push(diagnostic);
    }

    pub fn error(&self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::new(span, message));
    }

    pub fn alloc<T: Copy>(&self, value: T) -> &'a T {
        self.arena.alloc(value)
    }

    pub fn slice<T: Copy>(&self, values: &[T]) -> &'a [T] {
        self.arena.alloc_slice_copy(values)
    }

    /// Copies nodes side by side.
    pub fn nodes<T: Copy>(&self, nodes: &[&T]) -> &'a [T] {
        self.arena.alloc_slice_fill_iter(nodes.iter().map(|&&node| node))
    }

    pub fn ident(&self, span: Span) -> Ident<'a> {
        let text = self.file.slice(span);
        let is_escaped = text.bytes().any(|byte| byte == b'\\');
        let text = if is_escaped { self.arena.alloc_str(&Unescaped::new(text).text) } else { text };
        Ident { text, span }
    }

    pub fn expr(&self, kind: ExprKind<'a>, span: Span) -> &'a Expr<'a> {
        self.measure_depth(span);
        self.alloc(Expr { kind, span })
    }

    pub fn stmt(&self, kind: StmtKind<'a>, span: Span) -> &'a Stmt<'a> {
        self.measure_depth(span);
        self.alloc(Stmt { kind, span })
    }

    pub fn ty(&self, kind: TypeKind<'a>, span: Span) -> &'a Type<'a> {
        self.measure_depth(span);
        self.alloc(Type { kind, span })
    }

    /// Nodes are built bottom-up, so the children of a new one are the latest that lie inside it.
    fn measure_depth(&self, span: Span) {
        let mut subtrees = self.subtrees.borrow_mut();
        let mut depth = 1;
        while let Some((_, below)) =
            subtrees.pop_if(|(child, _)| span.start <= child.start && child.end <= span.end)
        {
            depth = depth.max(below + 1);
        }
        if depth == MAX_DEPTH + 1 {
            let message = format!("code is nested or chained more than {MAX_DEPTH} levels deep");
            self.error(span.last(), message);
        }
        subtrees.push((span, depth));
    }

    /// The parts of a dotted name.
    pub fn path(&self, mut name: &'a Expr<'a>) -> &'a [Ident<'a>] {
        let mut parts = Vec::new();
        while let ExprKind::Field { target, name: part } = name.kind {
            parts.push(part);
            name = target;
        }
        parts.push(self.ident(name.span));
        self.arena.alloc_slice_fill_iter(parts.into_iter().rev())
    }

    pub fn name_as_type(&self, name: &'a Expr<'a>) -> &'a Type<'a> {
        self.generic_type(name, TypeArguments::None, name.span.end)
    }

    pub fn generic_type(
        &self,
        name: &'a Expr<'a>,
        arguments: TypeArguments<'a>,
        end: u32,
    ) -> &'a Type<'a> {
        let (qualifiers, last) = match name.kind {
            ExprKind::Field { target, name } => (self.path(target), name),
            _ => (&[][..], self.ident(name.span)),
        };
        let qualifier = qualifiers.iter().fold(None, |outer, &part| {
            Some(self.named_type(outer, part, TypeArguments::None, name.span.to(part.span)))
        });
        self.named_type(qualifier, last, arguments, Span::new(name.span.start, end))
    }

    pub fn named_type(
        &self,
        qualifier: Option<&'a Type<'a>>,
        name: Ident<'a>,
        arguments: TypeArguments<'a>,
        span: Span,
    ) -> &'a Type<'a> {
        self.ty(TypeKind::Named { qualifier, name, arguments }, span)
    }

    pub fn array_type(&self, element: &'a Type<'a>, dims: Dims) -> &'a Type<'a> {
        const MAX_DIMENSIONS: usize = 255;
        let Some((count, end)) = dims else { return element };
        let span = Span::new(element.span.start, end);
        if count > MAX_DIMENSIONS {
            self.error(span, format!("an array type may have at most {MAX_DIMENSIONS} dimensions"));
        }
        (0..count).fold(element, |ty, _| self.alloc(Type { kind: TypeKind::Array(ty), span }))
    }
}

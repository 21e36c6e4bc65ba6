//! Compile errors, and how they are shown.

use std::fmt::Display;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::{Sources, Span};

const LEFT_OUT: &str = "is left out of Demi";

/// A compile error. The message is lower-case, has no full stop, and quotes code in backticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
}

impl Diagnostic {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: None }
    }

    /// The error for valid Java that lies outside Demi's boundary.
    pub fn left_out(span: Span, what: impl Display) -> Self {
        Self::new(span, format!("{what} {LEFT_OUT}"))
    }

    pub fn is_left_out(&self) -> bool {
        self.message.ends_with(LEFT_OUT)
    }

    /// Adds advice, such as "did you mean `length`?".
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// The message, the position, and the first line of the span with carets under it.
    pub fn render(&self, sources: &Sources, styled: bool) -> String {
        let file = sources.file(self.span);
        let line = file.line_span(self.span);
        let marked = self.span.start - line.start..self.span.end.min(line.end) - line.start;
        // Spans count bytes, but the renderer needs whole characters.
        let text = file.slice(line);
        let marked = text.floor_char_boundary(marked.start as usize)
            ..text.ceil_char_boundary(marked.end as usize);
        let snippet = Snippet::source(text)
            .path(file.path)
            .line_start(file.line(self.span) as usize)
            .annotation(AnnotationKind::Primary.span(marked));
        let help = self.help.as_ref().map(|help| Level::HELP.message(help));
        let report = Level::ERROR.primary_title(&self.message).element(snippet).elements(help);
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[report])
    }
}

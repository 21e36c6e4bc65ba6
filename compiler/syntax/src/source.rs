//! Source files and positions in them.
//!
//! The files of one compilation are laid end to end in a single range of offsets, so that a
//! [`Span`] names its file too and still fits in a machine word.

use std::cell::RefCell;
use std::fmt;

use bumpalo::Bump;

/// A range of bytes in the [`Sources`] of a compilation.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: u32, end: u32) -> Self {
        Self { start, end }
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Self {
        Self::new(self.start, last.end)
    }

    /// The last byte, such as the closing brace of a block.
    pub fn last(self) -> Self {
        Self::new(self.end.saturating_sub(1), self.end)
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}..{}", self.start, self.end)
    }
}

/// The text of one file, in which every line ends in `\n`.
#[derive(Debug)]
pub struct SourceFile<'a> {
    /// The path as the user gave it.
    pub path: &'a str,
    pub text: &'a str,
    /// The offset of the file's first byte.
    pub start: u32,
    line_starts: &'a [u32],
}

impl<'a> SourceFile<'a> {
    /// The path without its folders, as stack traces show it.
    pub fn name(&self) -> &'a str {
        self.path.rsplit(std::path::is_separator).next().unwrap_or(self.path)
    }

    /// The line, counted from 1, on which `span` starts.
    pub fn line(&self, span: Span) -> u32 {
        self.line_starts.partition_point(|&start| start <= span.start) as u32
    }

    pub fn slice(&self, span: Span) -> &'a str {
        &self.text[(span.start - self.start) as usize..(span.end - self.start) as usize]
    }

    /// The whole line on which `span` starts, without its line end.
    pub(crate) fn line_span(&self, span: Span) -> Span {
        let line = self.line(span) as usize;
        let end_of_file = self.start + self.text.len() as u32;
        let end = self.line_starts.get(line).map_or(end_of_file, |next| next - 1);
        Span::new(self.line_starts[line - 1], end)
    }
}

/// Every file that a compilation has read so far.
pub struct Sources<'a> {
    arena: &'a Bump,
    files: RefCell<Vec<&'a SourceFile<'a>>>,
}

impl<'a> Sources<'a> {
    pub fn new(arena: &'a Bump) -> Self {
        Self { arena, files: RefCell::default() }
    }

    /// Adds a file, whichever of Java's three line ends it uses.
    pub fn add(&self, path: &str, text: &str) -> &'a SourceFile<'a> {
        let text: &str = if text.contains('\r') {
            self.arena.alloc_str(&text.replace("\r\n", "\n").replace('\r', "\n"))
        } else {
            self.arena.alloc_str(text)
        };
        let mut files = self.files.borrow_mut();
        // The gap of one byte keeps the end of a file apart from the start of the next.
        let start = files.last().map_or(0, |last| last.start + last.text.len() as u32 + 1);
        let later_lines = text.match_indices('\n').map(|(index, _)| start + index as u32 + 1);
        let line_starts: Vec<u32> = std::iter::once(start).chain(later_lines).collect();
        let file = self.arena.alloc(SourceFile {
            path: self.arena.alloc_str(path),
            text,
            start,
            line_starts: self.arena.alloc_slice_copy(&line_starts),
        });
        files.push(file);
        file
    }

    /// The file that `span` lies in.
    pub fn file(&self, span: Span) -> &'a SourceFile<'a> {
        let files = self.files.borrow();
        files[files.partition_point(|file| file.start <= span.start) - 1]
    }
}

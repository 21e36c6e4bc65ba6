//! Turns the bytes of a source file into text.

use std::borrow::Cow;
use std::str::FromStr;

use encoding_rs::UTF_8;

use crate::{Diagnostic, SourceFile, Sources, Span};

/// The largest source file, in bytes.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// A character encoding, parsed from any of its usual names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Self).ok_or_else(
            || format!("unknown encoding `{name}`; try GBK, Shift_JIS, EUC-KR or windows-1252"),
        )
    }
}

impl<'a> Sources<'a> {
    /// Decodes a file and adds it. A byte order mark outranks `encoding`, and UTF-8 is the default.
    pub fn decode(
        &self,
        path: &str,
        bytes: &[u8],
        encoding: Option<Encoding>,
    ) -> Result<&'a SourceFile<'a>, Diagnostic> {
        if bytes.len() > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            return Err(self.refuse(path, format!("a source file may hold at most {limit} MB")));
        }
        let (text, encoding, is_malformed) =
            encoding.map_or(UTF_8, |chosen| chosen.0).decode(bytes);
        if !is_malformed {
            return Ok(self.add(path, &text));
        }
        if text.contains('\0') {
            return Err(self.refuse(path, "this is a binary file, not source code".into()));
        }
        Err(self.malformed(path, text, encoding.name()))
    }

    /// An error about a file whose contents are not worth showing.
    fn refuse(&self, path: &str, message: String) -> Diagnostic {
        let start = self.add(path, "").start;
        Diagnostic::new(Span::new(start, start), message)
    }

    fn malformed(&self, path: &str, text: Cow<str>, encoding: &str) -> Diagnostic {
        let file = self.add(path, &text);
        let start = file.start + file.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0) as u32;
        Diagnostic::new(Span::new(start, start), format!("this file is not {encoding} here"))
            .with_help("name its encoding with `--encoding`, as in `--encoding GBK`")
    }
}

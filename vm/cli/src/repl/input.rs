//! Where lines come from: a line editor with history and completion, or else plain standard input.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::commands;
use super::session::Session;

const PROMPT: &str = "demi> ";
const CONTINUATION: &str = " ...> ";
const HISTORY_FILE: &str = ".demi_history";
const HISTORY_LENGTH: usize = 1000;

pub struct Input(Option<Terminal>);

pub enum Line {
    /// Several lines, if they were pasted or come from the history.
    Text(String),
    /// Ctrl-C.
    Cancelled,
    End,
}

struct Terminal {
    editor: Editor<Names, FileHistory>,
    history: Option<PathBuf>,
    /// The lines since the last full prompt, which the history will hold as one entry.
    entry: Vec<String>,
}

/// What Tab can complete.
struct Names(Vec<String>);

impl Input {
    pub fn open() -> rustyline::Result<Self> {
        io::stdin().is_terminal().then(Terminal::open).transpose().map(Self)
    }

    pub fn is_terminal(&self) -> bool {
        self.0.is_some()
    }

    pub fn read(&mut self, session: &Session) -> rustyline::Result<Line> {
        let Some(terminal) = &mut self.0 else {
            let mut bytes = Vec::new();
            return Ok(match io::stdin().lock().read_until(b'\n', &mut bytes)? {
                0 => Line::End,
                _ => Line::Text(String::from_utf8_lossy(&bytes).into_owned()),
            });
        };
        terminal.read(session)
    }
}

impl Terminal {
    fn open() -> rustyline::Result<Self> {
        let config = Config::builder()
            .max_history_size(HISTORY_LENGTH)?
            .completion_type(CompletionType::List)
            // Otherwise the prompt would overwrite output that did not end its line.
            .check_cursor_position(true);
        let mut editor = Editor::with_config(config.build())?;
        let history = std::env::home_dir().map(|home| home.join(HISTORY_FILE));
        // A history that cannot be read or written is no reason to stop.
        history.iter().for_each(|path| _ = editor.load_history(path));
        Ok(Self { editor, history, entry: Vec::new() })
    }

    fn read(&mut self, session: &Session) -> rustyline::Result<Line> {
        let is_fresh = session.unfinished.is_empty();
        if is_fresh {
            self.remember_entry();
        }
        let names = session.workspace.names().chain(commands::names());
        self.editor.set_helper(Some(Names(names.map(str::to_owned).collect())));
        match self.editor.readline(if is_fresh { PROMPT } else { CONTINUATION }) {
            Ok(line) => {
                self.entry.push(line.clone());
                Ok(Line::Text(line + "\n"))
            }
            Err(ReadlineError::Interrupted) => Ok(Line::Cancelled),
            Err(ReadlineError::Eof) => Ok(Line::End),
            Err(error) => Err(error),
        }
    }

    fn remember_entry(&mut self) {
        let entry = std::mem::take(&mut self.entry).join("\n");
        if let (Ok(true), Some(path)) = (self.editor.add_history_entry(entry), &self.history) {
            let _ = self.editor.append_history(path);
        }
    }
}

impl Completer for Names {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        if typed.trim().is_empty() {
            return Ok((cursor, vec!["    ".into()]));
        }
        let start = typed.trim_end_matches(|it: char| it.is_alphanumeric() || "_$".contains(it));
        let start = if start == "/" { 0 } else { start.len() };
        let fits = |name: &&String| name.starts_with(&typed[start..]);
        let is_command = |name: &&String| name.starts_with('/');
        let names = self.0.iter().filter(fits).filter(|name| start == 0 || !is_command(name));
        Ok((start, names.cloned().collect()))
    }
}

impl rustyline::hint::Hinter for Names {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Names {}
impl rustyline::validate::Validator for Names {}
impl rustyline::Helper for Names {}

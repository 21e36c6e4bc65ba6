//! What every subcommand's command line has in common: options, `--help` and `--version`.

use std::io::{self, Write};
use std::iter::Peekable;

use demi_vm::Options;
use demi_vm::options::{Error, Parser};

use crate::Failure;

pub const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("demi ", env!("CARGO_PKG_VERSION"), "\n");

/// The words that have yet to be read.
pub type Words = Peekable<std::vec::IntoIter<String>>;

pub fn words() -> Words {
    let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    words.collect::<Vec<_>>().into_iter().peekable()
}

/// This command's name, as it was typed.
pub fn own_name() -> String {
    std::env::args_os().next().map_or("demi".into(), |name| name.to_string_lossy().into_owned())
}

/// A command as one would type it into a shell.
pub fn quoted(first: &str, rest: &[String]) -> String {
    // A shell gives these no meaning after a command's name, though `shlex` would quote them.
    let is_plain = |word: &str| {
        word.starts_with('-')
            && word.chars().all(|it| it.is_ascii_alphanumeric() || "-+=:.".contains(it))
    };
    let quote = |word| {
        if is_plain(word) { word.into() } else { shlex::try_quote(word).unwrap_or_default() }
    };
    let words = std::iter::once(first).chain(rest.iter().map(String::as_str));
    words.map(quote).collect::<Vec<_>>().join(" ")
}

/// Reads options from several places among a command's words, or from just one.
#[derive(Default)]
pub struct OptionReader {
    parser: Parser,
    answer: Option<&'static str>,
    /// The subcommand's own options, each with the value that it was given.
    own: Vec<(&'static str, Option<String>)>,
}

impl OptionReader {
    /// Also accepts the options `names`, each of which takes a value.
    pub fn with_own(names: &[&'static str]) -> Self {
        Self { own: names.iter().map(|&name| (name, None)).collect(), ..Self::default() }
    }

    /// Reads options up to the first word that is not one, and takes that too.
    pub fn next_operand(&mut self, words: &mut Words) -> Result<Option<String>, Error> {
        while let Some(option) = words.next_if(|word| word.starts_with('-')) {
            match option.as_str() {
                "--help" | "-help" | "-h" | "-?" => self.answer = Some(HELP),
                "--version" | "-version" | "-V" => self.answer = Some(VERSION),
                _ if self.accept_own(&option, words)? => {}
                _ => self.parser.accept(&option, words)?,
            }
        }
        Ok(words.next())
    }

    /// Reads all the words, among which options may come anywhere, and gives the others.
    pub fn operands(&mut self, mut words: Words) -> Result<Vec<String>, Error> {
        std::iter::from_fn(|| self.next_operand(&mut words).transpose()).collect()
    }

    /// The value of one of the subcommand's own options.
    pub fn value_of(&self, name: &str) -> Option<String> {
        self.own.iter().find(|own| own.0 == name)?.1.clone()
    }

    /// Checks the options as a whole, and prints what they have to say.
    pub fn finish(self) -> Result<Options, Failure> {
        let options = self.parser.finish()?;
        for note in &options.notes {
            crate::complain(format_args!("demi: {note}"));
        }
        let _ = write!(io::stdout(), "{}{}", options.flag_listing, self.answer.unwrap_or_default());
        if self.answer.is_some() { Err(Failure::Answered) } else { Ok(options) }
    }

    fn accept_own(&mut self, option: &str, words: &mut Words) -> Result<bool, Error> {
        let (name, attached) = option.split_once('=').unzip();
        let Some(own) = self.own.iter_mut().find(|own| own.0 == name.unwrap_or(option)) else {
            return Ok(false);
        };
        let value = attached.map(str::to_owned).or_else(|| words.next());
        own.1 = Some(value.ok_or_else(|| Error::in_option(option, "a value must follow it"))?);
        Ok(true)
    }
}

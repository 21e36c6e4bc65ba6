//! What the `-Xlog` options of a command line add up to.
//!
//! The syntax is `-Xlog[:selectors[:output[:decorators[:output-options]]]]`. Options that name the same
//! output add to it, and a later selector overrides an earlier one.

use super::decorators::Decorators;
use super::selection::{Level, Selector, Tags};
use crate::options::parse_size;

pub const USAGE: &str = "the form is -Xlog:selectors:output:decorators:output-options, \
                         as in -Xlog:gc*,gc+age=trace,class+unload:file=gc.log:uptime,tags";

/// Where the log goes, and what goes there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(super) outputs: Vec<OutputSettings>,
    /// What HotSpot logs as warnings about old spellings on the command line.
    pub(super) warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct OutputSettings {
    pub destination: Destination,
    pub selectors: Vec<Selector>,
    pub decorators: Decorators,
    pub rotation: Rotation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Destination {
    Stdout,
    Stderr,
    File(String),
}

/// When a log file is put aside for a new one, and how many are kept. Zero turns either off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rotation {
    pub file_size: usize,
    pub file_count: usize,
}

impl Default for Settings {
    fn default() -> Self {
        let mut stdout = OutputSettings::new(Destination::Stdout);
        stdout.selectors.push(Selector::everything(Level::Warning));
        Self { outputs: vec![stdout], warnings: Vec::new() }
    }
}

impl Settings {
    /// Whether nothing at all would be logged.
    pub fn is_silent(&self) -> bool {
        let mut selectors = self.outputs.iter().flat_map(|output| &output.selectors);
        self.warnings.is_empty() && selectors.all(|selector| selector.level > Level::Info)
    }

    /// Applies what follows `-Xlog:`, and returns the selectors in it that Demi has no lines for.
    pub(crate) fn add(&mut self, text: &str) -> Result<Vec<String>, String> {
        if text == "disable" {
            self.outputs.clear();
            return Ok(Vec::new());
        }
        let [selectors, destination, decorators, options] = split_fields(text)?;
        let selectors = if selectors.is_empty() { "all" } else { selectors };
        let selectors = selectors.split(',').map(Selector::parse).collect::<Result<Vec<_>, _>>()?;
        let is_idle = |selector: &&Selector| {
            selector.level != Level::Off
                && !Tags::ALL.into_iter().any(|tags| selector.matches(tags))
        };
        let idle = selectors.iter().filter(is_idle).map(Selector::to_string).collect();

        let output = self.output(Destination::parse(destination)?);
        output.selectors.extend(selectors);
        if !decorators.is_empty() {
            output.decorators = Decorators::parse(decorators)?;
        }
        options.split_terminator(',').try_for_each(|option| output.rotation.set(option))?;
        Ok(idle)
    }

    /// Starts every line with the date, as `-XX:+PrintGCDateStamps` did.
    pub(crate) fn add_dates(&mut self) {
        self.outputs.iter_mut().for_each(|output| output.decorators.add_date());
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    fn output(&mut self, destination: Destination) -> &mut OutputSettings {
        match self.outputs.iter().position(|output| output.destination == destination) {
            Some(index) => &mut self.outputs[index],
            None => self.outputs.push_mut(OutputSettings::new(destination)),
        }
    }
}

impl OutputSettings {
    fn new(destination: Destination) -> Self {
        let rotation = Rotation { file_size: 20 << 20, file_count: 5 };
        Self { destination, selectors: Vec::new(), decorators: Decorators::default(), rotation }
    }

    pub fn wants(&self, level: Level, tags: Tags) -> bool {
        let selector = self.selectors.iter().rfind(|selector| selector.matches(tags));
        selector.is_some_and(|selector| level >= selector.level)
    }
}

impl Destination {
    fn parse(text: &str) -> Result<Self, String> {
        match text {
            "" | "stdout" => Ok(Self::Stdout),
            "stderr" => Ok(Self::Stderr),
            _ => match text.strip_prefix("file=").unwrap_or(text).trim_matches('"') {
                "" => Err("`file=` needs a name, as in file=gc.log".to_owned()),
                path => Ok(Self::File(path.to_owned())),
            },
        }
    }
}

impl Rotation {
    fn set(&mut self, option: &str) -> Result<(), String> {
        match option.split_once('=') {
            Some(("filesize", size)) => self.file_size = parse_size(size)?,
            Some(("filecount", count)) => {
                let parsed = count.parse().ok().filter(|&count| count <= 1000);
                self.file_count = parsed.ok_or("filecount is a number from 0 to 1000")?;
            }
            // No message has more than one line.
            Some(("foldmultilines", "true" | "false")) => {}
            _ => {
                return Err(format!(
                    "`{option}` is not an output option; use filecount= or filesize="
                ));
            }
        }
        Ok(())
    }
}

/// Splits at the colons that are outside double quotes.
fn split_fields(text: &str) -> Result<[&str; 4], String> {
    let mut is_quoted = false;
    let mut fields = text.split(|character| {
        is_quoted ^= character == '"';
        character == ':' && !is_quoted
    });
    let first_four = std::array::from_fn(|_| fields.next().unwrap_or(""));
    match fields.next() {
        None => Ok(first_four),
        Some(_) => Err(USAGE.to_owned()),
    }
}

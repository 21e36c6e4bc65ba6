//! The bracketed columns at the start of each line.

use std::fmt::Write;
use std::time::{Duration, SystemTime};

use chrono::{Local, Utc};

use super::selection::{Level, Tags};

/// Such as `2025-09-16T15:31:33.880+0200`.
const TIMESTAMP: &str = "%Y-%m-%dT%H:%M:%S%.3f%z";

/// What a decorator may show of a line.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub uptime: Duration,
    pub level: Level,
    pub tags: Tags,
}

type Show = fn(Stamp) -> String;

/// Each decorator's name, its short name and its text, in the order of the columns.
const DECORATORS: [(&str, &str, Show); 12] = [
    ("time", "t", |_| Local::now().format(TIMESTAMP).to_string()),
    ("utctime", "utc", |_| Utc::now().format(TIMESTAMP).to_string()),
    ("uptime", "u", |stamp| format!("{:.3}s", stamp.uptime.as_secs_f64())),
    ("timemillis", "tm", |_| format!("{}ms", since_epoch().as_millis())),
    ("uptimemillis", "um", |stamp| format!("{}ms", stamp.uptime.as_millis())),
    ("timenanos", "tn", |_| format!("{}ns", since_epoch().as_nanos())),
    ("uptimenanos", "un", |stamp| format!("{}ns", stamp.uptime.as_nanos())),
    ("hostname", "hn", |_| host_name()),
    ("pid", "p", |_| std::process::id().to_string()),
    // A program has one thread, which stands for the process.
    ("tid", "ti", |_| std::process::id().to_string()),
    ("level", "l", |stamp| stamp.level.to_string()),
    ("tags", "tg", |stamp| stamp.tags.0.to_owned()),
];

/// For each decorator that is on, the widest text that it has shown: later ones are padded to that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decorators([Option<usize>; DECORATORS.len()]);

impl Default for Decorators {
    fn default() -> Self {
        Self(DECORATORS.map(|(name, ..)| matches!(name, "uptime" | "level" | "tags").then_some(0)))
    }
}

impl Decorators {
    pub fn parse(names: &str) -> Result<Self, String> {
        let mut widths = [None; DECORATORS.len()];
        for name in names.to_ascii_lowercase().split(',').filter(|&name| name != "none") {
            let is_named = |&(long, short, _): &(&str, &str, Show)| name == long || name == short;
            let Some(index) = DECORATORS.iter().position(is_named) else {
                let all = DECORATORS.map(|(long, ..)| long).join(", ");
                return Err(format!("`{name}` is not a decorator; use none, {all}"));
            };
            widths[index] = Some(0);
        }
        Ok(Self(widths))
    }

    pub fn add_date(&mut self) {
        self.0[0] = Some(0);
    }

    /// The start of a line, up to its message.
    pub fn decorate(&mut self, stamp: Stamp) -> String {
        let mut line = String::new();
        for (width, (.., show)) in self.0.iter_mut().zip(DECORATORS) {
            if let Some(width) = width {
                let text = show(stamp);
                *width = text.len().max(*width);
                write!(line, "[{text:width$}]", width = *width).expect("a string takes any text");
            }
        }
        if !line.is_empty() {
            line.push(' ');
        }
        line
    }
}

pub fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

fn since_epoch() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

//! Which lines an output wants: the tag sets that Demi logs under, levels, and selectors.

use std::fmt;

use strum::VariantNames;

use crate::options::nearest;

/// Every tag of HotSpot 25, so that one with no use here can be told from a slip of the finger.
const HOTSPOT_TAGS: &str = include_str!("hotspot_tags.txt");

/// The tags of a line, in the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tags(pub &'static str);

impl Tags {
    pub const GC: Self = Self("gc");
    pub const INIT: Self = Self("gc,init");
    pub const START: Self = Self("gc,start");
    pub const PHASE_START: Self = Self("gc,phases,start");
    pub const PHASES: Self = Self("gc,phases");
    pub const PROMOTION: Self = Self("gc,promotion");
    pub const AGE: Self = Self("gc,age");
    pub const HEAP: Self = Self("gc,heap");
    pub const METASPACE: Self = Self("gc,metaspace");
    pub const CPU: Self = Self("gc,cpu");
    pub const EXIT: Self = Self("gc,exit");
    pub const CLASS_LOAD: Self = Self("class,load");
    pub const CLASS_UNLOAD: Self = Self("class,unload");

    pub const ALL: [Self; 13] = [
        Self::GC,
        Self::INIT,
        Self::START,
        Self::PHASE_START,
        Self::PHASES,
        Self::PROMOTION,
        Self::AGE,
        Self::HEAP,
        Self::METASPACE,
        Self::CPU,
        Self::EXIT,
        Self::CLASS_LOAD,
        Self::CLASS_UNLOAD,
    ];
}

/// From the most talkative to the least.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Trace,
    Debug,
    Info,
    Warning,
    Error,
    Off,
}

/// One item of the list after `-Xlog:`, such as `gc*` or `gc+age=trace`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selector {
    tags: Vec<String>,
    /// Whether a line may have other tags too.
    is_wildcard: bool,
    pub level: Level,
}

impl Selector {
    pub fn everything(level: Level) -> Self {
        Self { tags: Vec::new(), is_wildcard: true, level }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let (tags, level) = text.split_once('=').unwrap_or((text, "info"));
        let level = level.parse().map_err(|_| {
            format!("`{level}` is not a level; use one of {}", Level::VARIANTS.join(", "))
        })?;
        if tags.eq_ignore_ascii_case("all") {
            return Ok(Self::everything(level));
        }
        // The summary at exit had these tags before JDK 25.
        let tags = if tags == "gc+heap+exit" { "gc+exit" } else { tags };
        let is_wildcard = tags.ends_with('*');
        let tags = tags.strip_suffix('*').unwrap_or(tags).split('+').map(parse_tag);
        Ok(Self { tags: tags.collect::<Result<_, _>>()?, is_wildcard, level })
    }

    pub fn matches(&self, line: Tags) -> bool {
        let has = |wanted: &String| line.0.split(',').any(|tag| tag == wanted);
        self.tags.iter().all(has)
            && (self.is_wildcard || line.0.split(',').count() == self.tags.len())
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.tags.join("+"), if self.is_wildcard { "*" } else { "" })
    }
}

fn parse_tag(text: &str) -> Result<String, String> {
    let tag = text.to_ascii_lowercase();
    if HOTSPOT_TAGS.split_whitespace().any(|known| known == tag) {
        return Ok(tag);
    }
    Err(match nearest(&tag, HOTSPOT_TAGS.split_whitespace()) {
        Some(known) => format!("`{text}` is not a log tag; did you mean `{known}`?"),
        None => format!("`{text}` is not a log tag; try -Xlog:gc or -Xlog:gc*"),
    })
}

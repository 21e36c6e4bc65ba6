//! Any tree as a readable outline.
//!
//! It refolds the tree's `{:#?}` form, so a new kind of node shows up with no work here. Positions
//! and empty fields are left out, and whatever fits on one line gets one line.

use std::fmt::Debug;
use std::iter::Peekable;
use std::str::Lines;

const WIDTH: usize = 100;
const INDENT: &str = "  ";

pub fn outline(tree: &impl Debug) -> String {
    let mut text = String::new();
    Item::read(&mut format!("{tree:#?}").lines().peekable()).write(0, &mut text);
    text + "\n"
}

/// A line, or two lines that hold a pair of brackets and everything between them.
struct Item {
    opening: String,
    children: Vec<Item>,
    closing: String,
    /// All of it as one line, if that is short enough to be of use.
    line: Option<String>,
}

impl Item {
    fn read(lines: &mut Peekable<Lines>) -> Self {
        let next = |lines: &mut Peekable<Lines>| {
            let line = lines.next().unwrap_or_default().trim_start();
            line.strip_suffix(',').unwrap_or(line).to_owned()
        };
        let opening = next(lines);
        if !opening.ends_with(['(', '[', '{']) {
            return Self::new(opening, Vec::new(), String::new());
        }
        let mut children = Vec::new();
        while lines.peek().is_some_and(|line| !line.trim_start().starts_with([')', ']', '}'])) {
            children.extend(Some(Self::read(lines)).filter(|child| !child.says_nothing()));
        }
        let closing = next(lines);
        if children.len() != 1 || !opening.ends_with('(') {
            return Self::new(opening, children, closing);
        }
        // `Some(x)` and `Call(Call { .. })` say no more than what they wrap.
        let only = children.remove(0);
        let (field, variant) = opening.split_at(opening.rfind(' ').map_or(0, |space| space + 1));
        if variant == "Some(" || only.opening.strip_suffix(" {") == variant.strip_suffix('(') {
            Self::new(
                format!("{field}{}", only.opening),
                only.children,
                only.closing + &closing[1..],
            )
        } else {
            Self::new(opening + &only.opening, only.children, only.closing + &closing)
        }
    }

    fn new(opening: String, children: Vec<Self>, closing: String) -> Self {
        let inside: Option<Vec<&str>> =
            children.iter().map(|child| child.line.as_deref()).collect();
        let pad = if opening.ends_with('{') && !children.is_empty() { " " } else { "" };
        let line =
            inside.map(|inside| format!("{opening}{pad}{}{pad}{closing}", inside.join(", ")));
        let line = line.filter(|line| line.len() <= WIDTH || children.is_empty());
        Self { opening, children, closing, line }
    }

    fn says_nothing(&self) -> bool {
        let Some((_, value)) = self.line.as_deref().and_then(|line| line.split_once(": ")) else {
            return false;
        };
        let is_span = value.split_once("..").is_some_and(|(start, _)| start.parse::<u32>().is_ok());
        is_span || ["None", "[]", "false", "Modifiers(0x0)"].contains(&value)
    }

    fn write(&self, depth: usize, text: &mut String) {
        let fits =
            |line: &&String| self.children.is_empty() || depth * INDENT.len() + line.len() <= WIDTH;
        if let Some(line) = self.line.as_ref().filter(fits) {
            return *text += line;
        }
        *text += &self.opening;
        for child in &self.children {
            *text += &format!("\n{}", INDENT.repeat(depth + 1));
            child.write(depth + 1, text);
        }
        *text += &format!("\n{}{}", INDENT.repeat(depth), self.closing);
    }
}

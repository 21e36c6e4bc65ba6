//! Expands a grammar at random. Its rules can grow and shrink within braces, as Java's scopes do.
//!
//! A rule is a line `name:` and then its alternatives, each `weight | text`; further lines of the
//! text begin with `|`, and in `weight ? words` each word is an alternative. A weight that ends in
//! `*` is a step down, and there are only [`DEPTH`] of those.
//! An alternative that cannot be finished is dropped for another.
//!
//! | In the text | Meaning |
//! | --- | --- |
//! | `$rule`, `$rule<a,b,c>` | An alternative of `rule` or of `rule<a,b,c>` |
//! | `@`, `@2`, `@3` | The arguments |
//! | `#` | A fresh name, the same throughout the alternative |
//! | `$+rule[text]` | Adds an alternative, until the enclosing `}` |
//! | `$-prefix` | Hides the added alternatives of the rules that start so, until the enclosing `}` |

use std::collections::HashMap;

use fastrand::Rng;

const DEPTH: u32 = 4;

#[derive(Clone)]
struct Alternative {
    weight: u32,
    descends: bool,
    text: String,
}

pub struct Grammar(HashMap<&'static str, Vec<Alternative>>);

impl Grammar {
    pub fn parse(source: &'static str) -> Self {
        let mut rules: HashMap<_, Vec<Alternative>> = HashMap::new();
        let mut name = "";
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
            let Some(mark) = line.find(['|', '?']) else {
                name = line.strip_suffix(':').expect("a rule's name ends in a colon");
                continue;
            };
            let (weight, text) = (line[..mark].trim(), &line[mark + 2..]);
            let alternative = |text: &str| Alternative {
                weight: weight.trim_end_matches('*').parse().expect("a weight"),
                descends: weight.ends_with('*'),
                text: text.into(),
            };
            let alternatives = rules.entry(name).or_default();
            if weight.is_empty() {
                alternatives.last_mut().expect("a first line").text += &format!("\n{text}");
            } else if line[mark..].starts_with('?') {
                alternatives.extend(text.split(' ').map(alternative));
            } else {
                alternatives.push(alternative(text));
            }
        }
        Self(rules)
    }

    pub fn expand(&self, text: &str, seed: u64) -> String {
        let random = Rng::with_seed(seed);
        let mut expansion = Expansion { grammar: self, random, added: Vec::new(), names: 0 };
        expansion.text(text, DEPTH).expect("the grammar has a way out of every rule")
    }
}

struct Expansion<'g> {
    grammar: &'g Grammar,
    random: Rng,
    /// Oldest first: a rule with its new alternative, or a hidden prefix with none.
    added: Vec<(String, Option<Alternative>)>,
    names: u32,
}

impl Expansion<'_> {
    fn text(&mut self, mut rest: &str, depth: u32) -> Option<String> {
        let mut output = String::new();
        let mut scopes = Vec::new();
        while let Some(position) = rest.find(['$', '{', '}']) {
            output += &rest[..position];
            let (mark, after) = rest[position..].split_at(1);
            rest = after;
            match mark {
                "$" => {
                    output += &self.directive(&mut rest, depth)?;
                    continue;
                }
                "{" => scopes.push(self.added.len()),
                _ => self.added.truncate(scopes.pop().expect("braces balance")),
            }
            output += mark;
        }
        Some(output + rest)
    }

    /// Obeys what follows a `$`, and moves `rest` past it.
    fn directive(&mut self, rest: &mut &str, depth: u32) -> Option<String> {
        let sign = rest.chars().next().filter(|sign| "+-".contains(*sign));
        let start = usize::from(sign.is_some());
        let name = rest[start..].split(|c: char| !c.is_alphanumeric()).next()?;
        *rest = &rest[start + name.len()..];
        let arguments = self.text(take_enclosed(rest, '<', '>'), depth)?;
        let rule = if arguments.is_empty() { name.into() } else { format!("{name}<{arguments}>") };
        let alternative = match sign {
            None => return self.rule(name, &rule, &arguments, depth),
            Some('-') => None,
            Some(_) => Some(take_enclosed(rest, '[', ']').into()),
        };
        let alternative = alternative.map(|text| Alternative { weight: 1, descends: false, text });
        self.added.push((rule, alternative));
        Some(String::new())
    }

    fn rule(&mut self, name: &str, rule: &str, arguments: &str, depth: u32) -> Option<String> {
        let mut choices = self.alternatives(name, rule);
        choices.retain(|choice| depth > 0 || !choice.descends);
        let scope = self.added.len();
        while !choices.is_empty() {
            let choice = choices.swap_remove(self.pick(&choices));
            self.names += 1;
            let mut text = choice.text.replace('#', &format!("v{}", self.names));
            let arguments = Vec::from_iter(arguments.split(',').zip(["@", "@2", "@3"]));
            for (argument, mark) in arguments.into_iter().rev() {
                text = text.replace(mark, argument);
            }
            match self.text(&text, depth - u32::from(choice.descends)) {
                Some(output) => return Some(output),
                None => self.added.truncate(scope),
            }
        }
        None
    }

    fn alternatives(&self, name: &str, rule: &str) -> Vec<Alternative> {
        let added = self.added.iter().rev();
        let visible = added.take_while(|(key, added)| added.is_some() || !rule.starts_with(key));
        let added = visible.filter(|(key, _)| key == rule).filter_map(|(_, added)| added.as_ref());
        let written = self.grammar.0.get(rule).or(self.grammar.0.get(name));
        added.chain(written.into_iter().flatten()).cloned().collect()
    }

    fn pick(&mut self, choices: &[Alternative]) -> usize {
        let mut ticket = self.random.u32(..choices.iter().map(|choice| choice.weight).sum::<u32>());
        let wins = |choice: &Alternative| {
            ticket.checked_sub(choice.weight).map(|left| ticket = left).is_none()
        };
        choices.iter().position(wins).expect("the ticket is below the total")
    }
}

/// Takes the text between `open` and its `close` off the front of `rest`, if `rest` starts so.
fn take_enclosed<'t>(rest: &mut &'t str, open: char, close: char) -> &'t str {
    let Some(inside) = rest.strip_prefix(open) else { return "" };
    let mut level = 1;
    let is_end = |c| {
        level += i32::from(c == open) - i32::from(c == close);
        level == 0
    };
    let end = inside.find(is_end).expect("brackets balance");
    *rest = &inside[end + 1..];
    &inside[..end]
}

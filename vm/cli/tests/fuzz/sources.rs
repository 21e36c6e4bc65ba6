//! Damages the test programs. Each must be refused, or compile to code that the verifier accepts.

use std::fs;

use bumpalo::Bump;
use demi_syntax::{Lexeme, Sources, tokenize};
use fastrand::Rng;

use crate::class_files::verifies;
use crate::{damage, files_in, fuzz};

#[test]
fn damaged_sources() {
    let areas = ["tests/language", "tests/errors"].map(|area| demi_harness::root().join(area));
    let paths = areas.iter().flat_map(|area| files_in(area, "java"));
    let programs = Vec::from_iter(paths.filter_map(|path| fs::read_to_string(path).ok()));
    fuzz(200, "compiled", |round| {
        let random = &mut round.random;
        let mut text = random.choice(&programs).unwrap().clone();
        for _ in 0..random.usize(1..=3) {
            text = mutate(&text, random).unwrap_or(text);
        }
        let mut bytes = text.into_bytes();
        if random.u8(..8) == 0 {
            damage(&mut bytes, random);
        }
        round.write("Main.java", bytes);
        if !round.demi(&["compile", "--enable-preview", "-d", ".", "Main.java"])?.status.success() {
            return Ok("refused");
        }
        for path in files_in(round.folder.path(), "class") {
            verifies(&fs::read(path).unwrap())?;
        }
        Ok("compiled")
    });
}

/// Replaces a few tokens, most often with ones that still parse, so as to reach the later stages.
fn mutate(text: &str, random: &mut Rng) -> Option<String> {
    let arena = Bump::new();
    let file = Sources::new(&arena).add("", text);
    let lexemes = tokenize(file).ok()?;
    let runs = Vec::from_iter(lexemes.windows(random.usize(1..=6)));
    let span = |run: &[Lexeme]| run[0].span.to(run[run.len() - 1].span);
    let is_alike = |one: &[Lexeme], other: &[Lexeme]| {
        one[0].token == other[0].token && one[one.len() - 1].token == other[other.len() - 1].token
    };
    let victim = *random.choice(&runs)?;
    let replacement = match random.u8(..8) {
        0 => String::new(),
        1 => random.char(..'\u{250}').into(),
        2 => file.slice(span(random.choice(&runs)?)).into(),
        _ => {
            let others = lexemes.windows(random.usize(1..=6)).filter(|run| is_alike(run, victim));
            file.slice(span(random.choice(Vec::from_iter(others))?)).into()
        }
    };
    let (start, end) = (span(victim).start as usize, span(victim).end as usize);
    Some(format!("{} {replacement} {}", &file.text[..start], &file.text[end..]))
}

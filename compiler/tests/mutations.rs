//! Damages the test programs at random. Each must compile or be refused, and never cause a panic.
//!
//! `DEMI_MUTATIONS` sets how many are tried.

use std::path::Path;
use std::{env, fs, panic};

use bumpalo::Bump;
use demi_compiler::{Options, Source, compile};
use demi_syntax::{Lexeme, Sources, tokenize};
use fastrand::Rng;

#[test]
fn no_source_makes_the_compiler_panic() {
    let count = env::var("DEMI_MUTATIONS").map_or(500, |count| count.parse().unwrap());
    let programs = programs();
    let options = Options { enable_preview: true, ..Options::default() };
    let failures = (0..count).filter_map(|seed| {
        let mut random = Rng::with_seed(seed);
        let mut text = random.choice(&programs).unwrap().clone();
        for _ in 0..random.usize(1..=3) {
            text = mutate(&text, &mut random).unwrap_or(text);
        }
        let sources = [Source::new("Main.java", text.as_str())];
        panic::catch_unwind(|| compile(&sources, &demi_corelib::class_file, options)).err()?;
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("Mutation{seed}.java"));
        fs::write(&path, text).unwrap();
        Some(path)
    });
    assert_eq!(Vec::from_iter(failures), [] as [&Path; 0]);
}

fn programs() -> Vec<String> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests");
    let entries =
        ["language", "errors"].into_iter().flat_map(|area| tests.join(area).read_dir().unwrap());
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "java"));
    paths.sort();
    paths.iter().filter_map(|path| fs::read_to_string(path).ok()).collect()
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

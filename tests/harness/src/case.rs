//! A test program, and what its comments and companion files say that it must do.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::Failed;
use similar::TextDiff;

use crate::process::Outcome;

const MAIN_FILE: &str = "Main.java";

#[derive(Clone)]
pub struct Case {
    /// The path from the root, without `tests/` and `.java`.
    pub name: String,
    pub path: PathBuf,
    source: String,
    area_stress: &'static str,
}

/// A line of a source file, which is named without its folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    file: String,
    line: usize,
}

impl Place {
    /// Reads the first `Name.java:LINE` in `text`.
    pub fn find_in(text: &str) -> Option<Self> {
        let (before, after) = text.split_once(".java:")?;
        let stem = before.rsplit([' ', '/', '\n']).next()?;
        let line = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        Some(Self { file: format!("{stem}.java"), line })
    }
}

impl Case {
    pub fn read(path: PathBuf, area_stress: &'static str) -> Self {
        let relative = path.strip_prefix(crate::root()).unwrap_or(&path).to_string_lossy();
        let name = relative.trim_start_matches("tests/").trim_end_matches(".java").to_owned();
        Self { name, source: read_text(&path), path, area_stress }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().expect("a file has a folder")
    }

    pub fn file_name(&self) -> &str {
        file_name(&self.path)
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// The binary name of the class that is named after the file.
    pub fn main_class(&self) -> String {
        let class = self.file_name().trim_end_matches(".java");
        self.package().map_or(class.to_owned(), |package| format!("{package}.{class}"))
    }

    pub fn package(&self) -> Option<&str> {
        self.source.lines().find_map(|line| line.strip_prefix("package ")?.split(';').next())
    }

    pub fn stdin(&self) -> Option<PathBuf> {
        Some(self.path.with_extension("in")).filter(|path| path.exists())
    }

    pub fn has_oracle(&self) -> bool {
        self.headers("expected").next().is_none()
    }

    /// The flags of the second run, if there is one.
    pub fn stress_flags(&self) -> Option<Vec<String>> {
        let flags = self.headers("stress").next().unwrap_or(self.area_stress);
        let is_run = flags != "none" && self.expected_errors().is_empty();
        is_run.then(|| flags.split_whitespace().map(str::to_owned).collect())
    }

    /// The text of each line of the form `// key: text`.
    pub fn headers(&self, key: &str) -> impl Iterator<Item = &str> {
        self.source.lines().filter_map(move |line| {
            Some(
                line.trim_start().strip_prefix("// ")?.strip_prefix(key)?.strip_prefix(':')?.trim(),
            )
        })
    }

    pub fn header_words(&self, key: &str) -> impl Iterator<Item = &str> {
        self.headers(key).flat_map(str::split_whitespace)
    }

    /// The `// error:` comments of all the test's files.
    pub fn expected_errors(&self) -> Vec<(Place, String)> {
        let is_folder = self.file_name() == MAIN_FILE;
        let files = if is_folder { sources_under(self.folder()) } else { vec![self.path.clone()] };
        let mut errors = Vec::new();
        for path in files {
            for (text, line) in read_text(&path).lines().zip(1..) {
                let place = || Place { file: file_name(&path).to_owned(), line };
                let texts = text.split("// error:").skip(1);
                errors.extend(texts.map(|text| (place(), text.trim().to_owned())));
            }
        }
        errors
    }

    /// Checks that a compiler failed, with errors at the marked lines and no others.
    pub fn check_error_places(
        &self,
        found: BTreeSet<Place>,
        outcome: &Outcome,
    ) -> Result<(), Failed> {
        let expected: BTreeSet<_> =
            self.expected_errors().into_iter().map(|error| error.0).collect();
        if found == expected {
            return check_status(1, outcome);
        }
        let missing: Vec<_> = expected.difference(&found).collect();
        let unexpected: Vec<_> = found.difference(&expected).collect();
        Err(format!("missing errors: {missing:?}\nunexpected: {unexpected:?}\n{}", outcome.stderr)
            .into())
    }

    /// Checks a run's exit status, stdout and stderr.
    pub fn check_run(&self, outcome: &Outcome) -> Result<(), Failed> {
        check_status(self.headers("exit").next().unwrap_or("0").parse()?, outcome)?;
        let expected = self.expected_stdout();
        if outcome.stdout != expected {
            let diff = TextDiff::from_lines(&expected, &outcome.stdout);
            return Err(diff.unified_diff().header("expected", "stdout").to_string().into());
        }
        let says_more = |key| self.headers(key).next().is_some();
        if expected.is_empty()
            && !["exit", "stderr", "log", "collections"].into_iter().any(says_more)
        {
            return Err("the test expects nothing".into());
        }
        self.check_in_order("stderr", &outcome.stderr)
    }

    /// Checks that `output` has the text of each `key` header, one after the other.
    pub fn check_in_order(&self, key: &str, output: &str) -> Result<(), Failed> {
        let mut rest = output;
        for text in self.headers(key) {
            let missing = || format!("`{text}` is missing from {key}:\n{}", last_lines(output));
            rest = rest.split_once(text).ok_or_else(missing)?.1;
        }
        Ok(())
    }

    fn expected_stdout(&self) -> String {
        let file = self.path.with_extension("out");
        if file.exists() {
            return read_text(&file);
        }
        let comments = self.source.lines().filter_map(|line| line.split_once("// expect:"));
        comments.flat_map(|(_, text)| [text.strip_prefix(' ').unwrap_or(text), "\n"]).collect()
    }
}

fn check_status(expected: i32, outcome: &Outcome) -> Result<(), Failed> {
    if outcome.status.code() == Some(expected) {
        return Ok(());
    }
    let (stdout, stderr) = (last_lines(&outcome.stdout), last_lines(&outcome.stderr));
    Err(format!("{}, expected {expected}\nstdout:\n{stdout}stderr:\n{stderr}", outcome.status)
        .into())
}

fn last_lines(output: &str) -> &str {
    output.rmatch_indices('\n').nth(40).map_or(output, |(index, _)| &output[index + 1..])
}

/// The main file of every test under `folder`, in order.
pub fn main_files(folder: &Path) -> Vec<PathBuf> {
    let main_file = folder.join(MAIN_FILE);
    if folder.ends_with("support") {
        Vec::new()
    } else if main_file.exists() {
        vec![main_file]
    } else {
        gather(folder, main_files)
    }
}

/// The source files that are directly in `folder`, in order.
pub fn sources_in(folder: &Path) -> Vec<PathBuf> {
    gather(folder, |_| Vec::new())
}

fn sources_under(folder: &Path) -> Vec<PathBuf> {
    gather(folder, sources_under)
}

fn gather(folder: &Path, in_subfolder: fn(&Path) -> Vec<PathBuf>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_dir() {
            files.extend(in_subfolder(&path));
        } else if path.extension().is_some_and(|extension| extension == "java") {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).expect("test files have UTF-8 names")
}

/// Tests of other encodings keep their comments in ASCII, or their output in `NAME.out`.
fn read_text(path: &Path) -> String {
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into_owned()
}

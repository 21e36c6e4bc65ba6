//! Reading options one by one, and then checking them against each other.

use std::num::NonZeroU64;

use demi_heap::Collector;
use demi_metaspace::MAX_CLASS_SPACE_SIZE;

use super::logging::Logging;
use super::{Error, Options, flags, nearest, parse_number, parse_size, show_size};

const STACK_SIZES: std::ops::RangeInclusive<usize> = 32 << 10..=1 << 30;

/// The starts of options that `java` has and Demi has no use for.
const IDLE_PREFIXES: [&str; 20] = [
    "-server",
    "-client",
    "-d64",
    "-noverify",
    "-Xverify",
    "-Xshare",
    "-Xcomp",
    "-Xmixed",
    "-Xbatch",
    "-Xrs",
    "-Xcheck:",
    "-Xincgc",
    "-Xoss",
    "-XshowSettings",
    "-verbose:jni",
    "-verbose:module",
    "-esa",
    "-dsa",
    "-enablesystemassertions",
    "-disablesystemassertions",
];

/// Those that take a value, too.
const IDLE_WITH_VALUE: [&str; 5] =
    ["--add-opens", "--add-exports", "--add-modules", "--enable-native-access", "--source"];

/// What a misspelt option may have been meant to be.
const SPELLINGS: [&str; 22] = [
    "-Xms",
    "-Xmx",
    "-Xmn",
    "-Xss",
    "-Xlog",
    "-Xloggc",
    "-Xnoclassgc",
    "-XX",
    "-verbose",
    "-verbosegc",
    "-ea",
    "-cp",
    "-classpath",
    "--class-path",
    "--explain",
    "--report",
    "--gc-every",
    "--gc-seed",
    "--verify-heap",
    "--trace",
    "--enable-preview",
    "--encoding",
];

/// Options in the making, for a command that has words of its own among them.
#[derive(Clone, Debug, Default)]
pub struct Parser {
    pub(super) options: Options,
    pub(super) logging: Logging,
    pub(super) switches: flags::Switches,
    /// The `-XX:` flags that the command line set, in any spelling.
    pub(super) given: Vec<&'static str>,
    /// Held back, since `-XX:+IgnoreUnrecognizedVMOptions` may yet follow.
    pub(super) unrecognized: Option<Error>,
}

impl Parser {
    /// Reads `option`, and takes its value from `rest` if that is a word of its own.
    pub fn accept(
        &mut self,
        option: &str,
        rest: &mut dyn Iterator<Item = String>,
    ) -> Result<(), Error> {
        let outcome = match option {
            "-cp" | "-classpath" => self.accept_long("--class-path", rest),
            "-encoding" => self.accept_long("--encoding", rest),
            _ if option.starts_with("--") => self.accept_long(option, rest),
            _ => {
                self.options.words.push(option.to_owned());
                self.accept_short(option)
            }
        };
        outcome.map_err(|problem| Error::in_option(option, problem))
    }

    /// Checks the options as a whole.
    pub fn finish(mut self) -> Result<Options, Error> {
        if let Some(error) = self.unrecognized.take().filter(|_| !self.switches.ignore_unrecognized)
        {
            return Err(error);
        }
        self.settle_heap().map_err(Error)?;
        self.settle_metaspace().map_err(Error)?;
        self.options.log = self.logging.settings(&mut self.options.notes)?;
        self.options.flag_listing = flags::listing(&self);
        Ok(self.options)
    }

    /// An option with two dashes, whose value follows `=` or is the next word.
    fn accept_long(
        &mut self,
        option: &str,
        rest: &mut dyn Iterator<Item = String>,
    ) -> Result<(), String> {
        let (name, mut attached) = match option.split_once('=') {
            Some((name, value)) => (name, Some(value.to_owned())),
            None => (option, None),
        };
        let mut value = || attached.take().or_else(|| rest.next()).ok_or("a value must follow it");
        let options = &mut self.options;
        match name {
            "--class-path" => options.class_path = std::env::split_paths(&value()?).collect(),
            "--encoding" => options.compiler.encoding = Some(value()?.parse()?),
            "--enable-preview" => options.compiler.enable_preview = true,
            "--explain" => options.explain = true,
            "--report" => options.report = Some(report_path(value()?)?),
            "--trace" => options.trace = true,
            "--gc-every" => {
                options.heap.gc_every = NonZeroU64::new(parse_number(&value()?, 1..=u64::MAX)?)
            }
            "--gc-seed" => options.heap.gc_seed = Some(parse_number(&value()?, 0..=u64::MAX)?),
            "--verify-heap" => options.heap.verify = true,
            _ if IDLE_WITH_VALUE.contains(&name) => value().map(|_| self.ignore(name))?,
            _ => return Err(unknown(option)),
        }
        attached.map_or(Ok(()), |_| Err(format!("it takes no value; write {name}")))
    }

    /// An option with one dash, whose value, if any, is part of the word.
    fn accept_short(&mut self, option: &str) -> Result<(), String> {
        let (name, detail) = option.split_once(':').unwrap_or((option, ""));
        match (name, detail) {
            ("-XX", flag) => flags::accept(self, flag)?,
            ("-Xlog", "help") => return Err(crate::log::USAGE.to_owned()),
            ("-Xlog", "async") => self.ignore(option),
            ("-Xlog", selection) => self.logging.selections.push(selection.to_owned()),
            ("-Xloggc", "") => return Err("it needs a file, as in -Xloggc:gc.log".to_owned()),
            ("-Xloggc", file) => self.logging.file = Some(file.to_owned()),
            ("-verbose", "gc") | ("-verbosegc", "") => self.logging.verbose_gc = true,
            ("-verbose", "class" | "") => {
                (self.logging.loading, self.logging.unloading) = (true, true)
            }
            ("-ea" | "-enableassertions", scope) => self.options.assertions.set(scope, true),
            ("-da" | "-disableassertions", scope) => self.options.assertions.set(scope, false),
            ("-Xnoclassgc", "") => flags::accept(self, "-ClassUnloading")?,
            // Demi always interprets.
            ("-Xint", "") => {}
            _ => self.accept_prefixed(option)?,
        }
        Ok(())
    }

    fn accept_prefixed(&mut self, option: &str) -> Result<(), String> {
        let mut set_size = |flag: &str, size: &str| flags::accept(self, &format!("{flag}={size}"));
        match option.split_at_checked(4).unwrap_or((option, "")) {
            ("-Xms", size) => set_size("InitialHeapSize", size)?,
            ("-Xmx", size) => set_size("MaxHeapSize", size)?,
            ("-Xmn", size) => set_size("NewSize", size).and(set_size("MaxNewSize", size))?,
            ("-Xss", size) => self.set_stack_size(parse_size(size)?)?,
            _ if option.starts_with("-D") => self.set_property(&option[2..])?,
            _ if IDLE_PREFIXES.iter().any(|idle| option.starts_with(idle)) => self.ignore(option),
            _ => return Err(unknown(option)),
        }
        Ok(())
    }

    pub(super) fn set_stack_size(&mut self, bytes: usize) -> Result<(), String> {
        if bytes != 0 && !STACK_SIZES.contains(&bytes) {
            let [least, most] = [*STACK_SIZES.start(), *STACK_SIZES.end()].map(show_size);
            return Err(format!("the stack's size must be from -Xss{least} to -Xss{most}"));
        }
        self.options.stack_size = Some(bytes).filter(|&bytes| bytes != 0);
        Ok(())
    }

    fn set_property(&mut self, property: &str) -> Result<(), String> {
        let (key, value) = property.split_once('=').unwrap_or((property, ""));
        if key.is_empty() {
            return Err("a property needs a name, as in -Dsize=10".to_owned());
        }
        self.options.properties.push((key.to_owned(), value.to_owned()));
        Ok(())
    }

    pub(super) fn ignore(&mut self, option: &str) {
        self.options.notes.push(format!("ignoring {option}, which has no meaning in Demi"));
    }

    fn settle_heap(&mut self) -> Result<(), String> {
        let heap = &mut self.options.heap;
        heap.collector = match (self.switches.use_serial, self.switches.use_parallel) {
            (true, true) => {
                return Err("give -XX:+UseSerialGC or -XX:+UseParallelGC, not both".to_owned());
            }
            (true, false) => Collector::Serial,
            (false, true) => Collector::Parallel,
            (false, false) => Collector::Repeatable,
        };
        if self.switches.always_tenure || self.switches.never_tenure {
            heap.max_tenuring_threshold = if self.switches.never_tenure { 16 } else { 0 };
        }
        self.options.keep_classes = self.switches.class_unloading == Some(false);

        let sizes = heap.sizes().map_err(|error| error.to_string())?;
        if let Some(asked) = heap.max_young.filter(|&asked| asked >= sizes.max_heap) {
            let [asked, heap, given] = [asked, sizes.max_heap, sizes.max_young].map(show_size);
            self.options.notes.push(format!(
                "a young generation of {asked} leaves Tenured nothing of a {heap} heap, so it gets {given}; \
                 lower -Xmn or raise -Xmx"
            ));
        }
        Ok(())
    }

    fn settle_metaspace(&mut self) -> Result<(), String> {
        let metaspace = &self.options.metaspace;
        if metaspace.max_free_ratio > 100 || metaspace.min_free_ratio > 99 {
            return Err("MinMetaspaceFreeRatio must be at most 99, and MaxMetaspaceFreeRatio 100"
                .to_owned());
        }
        if metaspace.min_free_ratio > metaspace.max_free_ratio {
            let problem = "MinMetaspaceFreeRatio is larger than MaxMetaspaceFreeRatio";
            return Err(format!("{problem}: lower the first or raise the second"));
        }
        if metaspace.initial_mark > metaspace.max_size && self.given.contains(&"MetaspaceSize") {
            let most = show_size(metaspace.max_size);
            self.options
                .notes
                .push(format!("MetaspaceSize is cut to {most}; raise MaxMetaspaceSize for more"));
        }
        if metaspace.class_space_size > MAX_CLASS_SPACE_SIZE {
            let most = show_size(MAX_CLASS_SPACE_SIZE);
            self.options
                .notes
                .push(format!("CompressedClassSpaceSize is cut to {most}, Demi's largest"));
        }
        Ok(())
    }
}

/// Guards against `--report Main.java`, which would write over the program.
fn report_path(path: String) -> Result<std::path::PathBuf, String> {
    match path.ends_with(".java") {
        true => Err(format!("it needs a file to write before {path}, as in --report run.html")),
        false => Ok(path.into()),
    }
}

fn unknown(option: &str) -> String {
    let has_size = |index| option.get(index..).is_some_and(|size| parse_size(size).is_ok());
    let name_length = (0..option.len()).find(|&index| has_size(index));
    let name_length = option.find([':', '=']).or(name_length).unwrap_or(option.len());
    let (name, rest) = option.split_at(name_length);
    match nearest(name, SPELLINGS) {
        Some(known) if known != name => format!("unknown option; did you mean {known}{rest}?"),
        Some("-verbose") => "use -verbose:gc or -verbose:class".to_owned(),
        _ => "unknown option; `demi --help` lists the options".to_owned(),
    }
}

//! The short way to embed Demi: a string goes in, and what it did comes out.

use std::cell::RefCell;
use std::rc::Rc;

use demi_compiler::Source;

use crate::console::Stream;
use crate::event::{Collection, Event, Observer};
use crate::{ClassPath, Console, LaunchError, Options, StartError, Vm, options};

/// One source file, and how to run it in a VM of its own with its streams in memory.
///
/// ```
/// use demi_vm::Script;
///
/// let source = r#"void main() { IO.println("Hello, " + IO.readln()); System.gc(); }"#;
/// let outcome = Script::new(source).flags(["-Xmx8m"]).input("Ada\n").run()?;
///
/// assert_eq!((outcome.status, outcome.stdout.as_str()), (0, "Hello, Ada\n"));
/// assert_eq!(outcome.collections[0].cause.to_string(), "System.gc()");
/// # Ok::<(), demi_vm::ScriptError>(())
/// ```
#[must_use = "a script does nothing until it is run"]
pub struct Script {
    source: Source,
    flags: Vec<String>,
    arguments: Vec<String>,
    input: Vec<u8>,
    observers: Vec<Box<dyn Observer>>,
}

/// What a program did, however it ended.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// 1 after an uncaught exception, whose trace is in `stderr`.
    pub status: i32,
    /// With the lines of `-Xlog` among the program's own, as on a terminal.
    pub stdout: String,
    pub stderr: String,
    pub collections: Vec<Collection>,
}

/// Why a script never began to run.
#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error(transparent)]
    Flags(#[from] options::Error),
    #[error("--explain and --report belong to the demi command; observe the events instead")]
    NeedsCommand,
    #[error(transparent)]
    Compile(#[from] demi_compiler::Errors),
    #[error("{0}")]
    NoMain(String),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Launch(#[from] LaunchError),
}

impl Script {
    /// Errors and stack traces will call the source `Main.java`.
    pub fn new(source: &str) -> Self {
        Self {
            source: Source::new("Main.java", source),
            flags: Vec::new(),
            arguments: Vec::new(),
            input: Vec::new(),
            observers: Vec::new(),
        }
    }

    /// Adds options, a word at a time, as the `demi` command takes them.
    pub fn flags(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.flags.extend(words.into_iter().map(Into::into));
        self
    }

    /// Adds arguments for `main`.
    pub fn arguments(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.arguments.extend(words.into_iter().map(Into::into));
        self
    }

    /// Sets the standard input, which is otherwise empty.
    pub fn input(self, input: impl Into<Vec<u8>>) -> Self {
        Self { input: input.into(), ..self }
    }

    /// Has `observer` called with every event, as it happens.
    pub fn observe(mut self, observer: impl FnMut(&Event) + 'static) -> Self {
        self.observers.push(Box::new(observer));
        self
    }

    /// Compiles the source, and runs its `main` on this thread.
    pub fn run(self) -> Result<Outcome, ScriptError> {
        let options = Options::parse(self.flags)?;
        if options.explain || options.report.is_some() {
            return Err(ScriptError::NeedsCommand);
        }
        let libraries = ClassPath::new(Vec::new(), options.class_path.clone());
        let program = demi_compiler::compile(&[self.source], &libraries, options.compiler)?;
        let main_class = program.main_class.map_err(ScriptError::NoMain)?;
        let class_path = ClassPath::new(program.classes, options.class_path.clone());

        let console = Console::captured(self.input);
        console.print(Stream::Out, &options.flag_listing);
        options.notes.iter().for_each(|note| console.print(Stream::Err, &format!("{note}\n")));
        let (collections, mut observers) = (Rc::default(), self.observers);
        observers.push(recorder(Rc::clone(&collections)));

        let mut vm = Vm::new(options, class_path, console.clone(), observers)?;
        let status = vm.run_main(&main_class, &self.arguments)?;
        let [stdout, stderr] = [Stream::Out, Stream::Err]
            .map(|stream| String::from_utf8_lossy(&console.take(stream)).into_owned());
        Ok(Outcome { status, stdout, stderr, collections: collections.take() })
    }
}

fn recorder(collections: Rc<RefCell<Vec<Collection>>>) -> Box<dyn Observer> {
    Box::new(move |event: &Event| {
        if let &Event::Collected { collection, .. } = event {
            collections.borrow_mut().push(collection.clone());
        }
    })
}

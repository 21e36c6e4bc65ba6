//! Runs a program's `main`, by the rules of `java`.

use demi_bytecode::{Flags, MethodType};

use crate::class::{ClassRef, MethodRef};
use crate::console::Stream;
use crate::event::Event;
use crate::throw::Exit;
use crate::value::Value;
use crate::{Throw, Vm};

/// In order of preference.
const MAIN_TYPES: [&str; 2] = ["([Ljava.lang.String;)V", "()V"];

/// Why a program could not be started.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error("could not find the main class {0}")]
    NoClass(String),
    #[error("could not load the main class {class}: {reason}")]
    Unloadable { class: String, reason: String },
    #[error(
        "class {0} has no main method; declare `public static void main(String[] args)` or `void main()`"
    )]
    NoMain(String),
    #[error(
        "class {0} has an instance main method, so it must be concrete and have a non-private constructor without parameters"
    )]
    NoConstructor(String),
}

impl LaunchError {
    /// Built-in loaders run no code, so all that can stop them is bad bytes or lack of memory.
    pub(crate) fn unloadable(class: &str, throw: Throw) -> Self {
        let reason = match throw {
            Throw::New(error) => format!("{}: {}", error.0, error.1.unwrap_or_default()),
            _ => "out of memory".into(),
        };
        Self::Unloadable { class: class.into(), reason }
    }
}

impl Vm {
    /// Runs the program, and gives its exit status. All its output has been written on return.
    pub fn run_main(&mut self, class: &str, arguments: &[String]) -> Result<i32, LaunchError> {
        let class = self.main_class(class)?;
        let (main, constructor) = entry_points(class)?;
        let status = match self.call_main(class, main, constructor, arguments) {
            Ok(_) => 0,
            Err(throw) => self.report_uncaught(throw),
        };
        self.finish(status);
        Ok(status)
    }

    /// Tells the observers that the program has ended, and writes the last of its output.
    pub fn finish(&mut self, status: i32) {
        self.report(&Event::Exited { status, memory: self.memory() });
        self.console.flush();
    }

    pub(crate) fn main_class(&mut self, name: &str) -> Result<ClassRef, LaunchError> {
        let found = self.find_class(self.loaders.application, name);
        found
            .map_err(|throw| LaunchError::unloadable(name, throw))?
            .ok_or_else(|| LaunchError::NoClass(name.into()))
    }

    fn call_main(
        &mut self,
        class: ClassRef,
        main: MethodRef,
        constructor: Option<MethodRef>,
        arguments: &[String],
    ) -> Result<Value, Throw> {
        self.initialize(class)?;
        let mut handles = Vec::new();
        let mark = self.handles.mark();
        if let Some(constructor) = constructor {
            let receiver = self.new_instance(class)?;
            handles.push(self.hold(receiver));
            self.call(constructor, &[receiver.into()])?;
        }
        if main.ty != MethodType::VOID {
            let array = self.new_strings(arguments)?;
            handles.push(self.hold(array));
        }
        let values: Vec<Value> =
            handles.into_iter().map(|handle| self.held(handle).into()).collect();
        self.handles.release_from(mark);
        self.call(main, &values)
    }

    /// Prints an exception that nothing caught, and gives the exit status.
    pub(crate) fn report_uncaught(&mut self, throw: Throw) -> i32 {
        let exception = match self.exception_of(throw) {
            Ok(exception) => exception,
            Err(Exit(status)) => return status,
        };
        let class = self.class_of(exception).name().to_owned();
        match self.call_library("java.lang.Thread", "dispatchUncaught", &[exception.into()]) {
            Ok(_) => {}
            Err(Throw::Exit(status)) => return status,
            // There may be no memory left to print it with.
            Err(_) => self
                .console
                .print(Stream::Err, &format!("\nException in thread \"main\" {class}\n")),
        }
        1
    }
}

/// The `main` of `class`, and the constructor of its receiver if it needs one.
fn entry_points(class: ClassRef) -> Result<(MethodRef, Option<MethodRef>), LaunchError> {
    let is_callable = |method: &MethodRef| !method.flags.contains(Flags::PRIVATE);
    let mut candidates =
        MAIN_TYPES.into_iter().filter_map(|ty| class.find_method("main", MethodType::new(ty)?));
    let main =
        candidates.find(is_callable).ok_or_else(|| LaunchError::NoMain(class.name().into()))?;
    if main.is_static() {
        return Ok((main, None));
    }
    let is_concrete = !class.flags.intersects(Flags::ABSTRACT | Flags::INTERFACE);
    let constructor = class
        .declared_method("<init>", MethodType::VOID)
        .filter(|it| is_callable(it) && !it.is_static() && is_concrete);
    constructor
        .map(|constructor| (main, Some(constructor)))
        .ok_or_else(|| LaunchError::NoConstructor(class.name().into()))
}

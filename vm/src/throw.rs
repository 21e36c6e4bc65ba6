//! Exceptions, from the runtime's side.

use demi_heap::Ref;

use crate::Vm;
use crate::console::Stream;
use crate::roots::Handle;

/// The exit status that `-XX:+ExitOnOutOfMemoryError` gives.
const OUT_OF_MEMORY_STATUS: i32 = 3;
const OUT_OF_MEMORY_ERROR: &str = "java.lang.OutOfMemoryError";
pub const HEAP_IS_FULL: &str = "Java heap space";

/// Why the runtime could not finish something. No object is made until a handler is sought.
#[derive(Debug)]
pub enum Throw {
    /// An exception that exists.
    Object(Handle),
    /// The name of a library exception to be made, and its message.
    New(Box<(&'static str, Option<String>)>),
    /// The heap is full.
    OutOfMemory,
    /// `System.exit`: nothing catches this.
    Exit(i32),
}

impl Throw {
    #[cold]
    pub fn new(class: &'static str, message: impl Into<String>) -> Self {
        Self::New(Box::new((class, Some(message.into()))))
    }

    #[cold]
    pub fn without_message(class: &'static str) -> Self {
        Self::New(Box::new((class, None)))
    }

    pub fn null_pointer() -> Self {
        Self::without_message("java.lang.NullPointerException")
    }

    pub fn stack_overflow() -> Self {
        Self::without_message("java.lang.StackOverflowError")
    }

    pub fn class_format(message: String) -> Self {
        Self::new("java.lang.ClassFormatError", message)
    }

    pub fn incompatible(message: String) -> Self {
        Self::new("java.lang.IncompatibleClassChangeError", message)
    }

    pub fn illegal_access(message: String) -> Self {
        Self::new("java.lang.IllegalAccessError", message)
    }
}

/// The program is ending with this status.
pub struct Exit(pub i32);

impl From<Exit> for Throw {
    fn from(Exit(status): Exit) -> Self {
        Self::Exit(status)
    }
}

impl Vm {
    /// The exception object that `throw` stands for, made if need be. If that fails, it is the
    /// exception that says why.
    pub(crate) fn exception_of(&mut self, mut throw: Throw) -> Result<Ref, Exit> {
        loop {
            let made = match throw {
                Throw::Object(handle) => return Ok(self.held(handle)),
                Throw::Exit(status) => return Err(Exit(status)),
                Throw::OutOfMemory => return self.out_of_memory_error(HEAP_IS_FULL),
                Throw::New(new) => match *new {
                    (OUT_OF_MEMORY_ERROR, Some(message)) => {
                        return self.out_of_memory_error(&message);
                    }
                    (class, message) => self.new_exception(class, message.as_deref()),
                },
            };
            match made {
                Ok(exception) => return Ok(exception),
                Err(failure) => throw = failure,
            }
        }
    }

    /// A library exception with the current stack trace. No constructor runs, so this works
    /// on a full stack too.
    pub(crate) fn new_exception(
        &mut self,
        class: &str,
        message: Option<&str>,
    ) -> Result<Ref, Throw> {
        let fields = self.known.fields;
        let class = self.library_class(class)?;
        let exception = self.new_instance(class)?;
        let (exception, message) =
            self.holding(exception, |vm| message.map(|text| vm.new_string(text)).transpose())?;
        self.heap.set_reference_field(exception, fields.throwable_message, message);
        let (exception, backtrace) = self.holding(exception, |vm| vm.capture_backtrace(None))?;
        self.heap.set_reference_field(exception, fields.throwable_backtrace, Some(backtrace));
        Ok(exception)
    }

    pub(crate) fn reserve_out_of_memory_error(&mut self) -> Result<(), Throw> {
        let error = self.new_exception(OUT_OF_MEMORY_ERROR, Some(HEAP_IS_FULL))?;
        self.handles.spare_out_of_memory_error = Some(error);
        Ok(())
    }

    /// A fresh error if the heap has room as it is, or else the spare one, which has no stack trace.
    fn out_of_memory_error(&mut self, message: &str) -> Result<Ref, Exit> {
        self.inspect_out_of_memory(message);
        if self.options.exit_on_out_of_memory {
            self.console.print(
                Stream::Out,
                &format!("Terminating due to {OUT_OF_MEMORY_ERROR}: {message}\n"),
            );
            return Err(Exit(OUT_OF_MEMORY_STATUS));
        }
        self.is_out_of_memory = message == HEAP_IS_FULL;
        let fresh = self.new_exception(OUT_OF_MEMORY_ERROR, Some(message));
        self.is_out_of_memory = false;
        Ok(fresh.ok().or(self.handles.spare_out_of_memory_error).expect("reserved at start-up"))
    }
}

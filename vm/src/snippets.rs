//! Runs a program that arrives in pieces, as in `demi repl`. Each piece has a loader of its own,
//! which the library's `demi.SnippetLoader` makes and keeps until it is dropped here.

use demi_bytecode::Flags;
use demi_compiler::CompiledClass;
use demi_heap::{Cause, CollectionKind, Ref};

use crate::throw::Exit;
use crate::value::Value;
use crate::{Throw, Vm};

/// Its classes share one run-time package, whichever loaders define them.
pub const PACKAGE: &str = "REPL";
/// The static method without parameters that [`Vm::run_snippet`] calls.
pub const ENTRY: &str = "$run";

const LOADER: &str = "demi.SnippetLoader";
const TEXT: &str = "demi.SnippetText";

/// Names a snippet's loader. The caller counts them up from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SnippetId(pub i32);

/// What to say of the object that a snippet returns.
#[derive(Clone, Copy)]
pub enum Echo {
    Nothing,
    /// As source would spell it, where it can.
    Value,
    /// Its space, age and size.
    Place,
}

/// Why a snippet stopped short.
#[derive(Debug)]
pub enum Stop {
    /// With the exception and its trace.
    Threw(String),
    Interrupted,
    Exited(i32),
}

impl Vm {
    /// Gives `classes` a loader that also sees those of `uses`, which may be defined later.
    pub fn define_snippet(
        &mut self,
        id: SnippetId,
        classes: &[CompiledClass],
        uses: &[SnippetId],
    ) -> Result<(), Stop> {
        self.attempt(|vm| {
            for class in classes {
                let name = vm.new_string(&class.name)?;
                let (name, bytes) = vm.holding(name, |vm| vm.new_bytes(&class.bytes))?;
                vm.call_library(LOADER, "add", &[id.0.into(), name.into(), bytes.into()])?;
            }
            for used in uses {
                vm.call_library(LOADER, "link", &[id.0.into(), used.0.into()])?;
            }
            Ok(())
        })
    }

    /// A full collection will unload the snippet, once nothing else leads to it.
    pub fn drop_snippet(&mut self, id: SnippetId) -> Result<(), Stop> {
        self.attempt(|vm| vm.call_library(LOADER, "drop", &[id.0.into()]).map(drop))
    }

    /// Calls the [`ENTRY`] of one of a snippet's classes.
    pub fn run_snippet(&mut self, id: SnippetId, class: &str, echo: Echo) -> Result<String, Stop> {
        self.attempt(|vm| {
            let result = vm.call_entry(id, class)?;
            match echo {
                Echo::Nothing => Ok(String::new()),
                Echo::Value => vm.describe("ofValue", result),
                Echo::Place => vm.describe("ofPlace", result),
            }
        })
    }

    /// Runs a full collection that leaves no garbage, and then the finalizers that it found.
    pub fn collect_garbage(&mut self) -> Result<(), Stop> {
        self.collect(CollectionKind::Full, Cause::Requested);
        self.attempt(|vm| vm.run_pending_references().map(drop))
    }

    /// Gives null unless the entry returns a reference.
    fn call_entry(&mut self, id: SnippetId, class: &str) -> Result<Option<Ref>, Throw> {
        let name = self.new_string(class)?;
        let mirror = self.call_library(LOADER, "find", &[id.0.into(), name.into()])?;
        let class = mirror.get::<Option<Ref>>().and_then(|mirror| self.class_of_mirror(mirror));
        let class = class.expect("a loader finds a class or throws");
        let entry = class.methods.iter().find(|method| {
            method.name == ENTRY
                && method.flags.contains(Flags::STATIC)
                && method.ty.parameters().next().is_none()
        });
        let entry = entry.ok_or_else(|| Throw::new("java.lang.NoSuchMethodError", ENTRY))?;
        self.initialize(class)?;
        let result = self.call(entry, &[])?;
        Ok(entry.ty.result().filter(|ty| ty.is_class()).and_then(|_| result.get()))
    }

    fn describe(&mut self, way: &str, object: Option<Ref>) -> Result<String, Throw> {
        let text = self.call_library(TEXT, way, &[Value::from(object)])?;
        Ok(text.get::<Option<Ref>>().map(|text| self.text(text)).unwrap_or_default())
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Throw>) -> Result<T, Stop> {
        let mark = self.handles.mark();
        let outcome = work(self).map_err(|throw| self.stop_for(throw));
        self.handles.release_from(mark);
        outcome
    }

    fn stop_for(&mut self, throw: Throw) -> Stop {
        let exception = match self.exception_of(throw) {
            Err(Exit(status)) => return Stop::Exited(status),
            Ok(_) if self.is_interrupted() => return Stop::Interrupted,
            Ok(exception) => exception,
        };
        let class = self.class_of(exception).name().to_owned();
        // The exception's own methods may fail too, and there may be no memory for the text.
        Stop::Threw(self.describe("ofException", Some(exception)).unwrap_or(class))
    }
}

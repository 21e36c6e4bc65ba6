//! What handlers leave to the runtime: errors, slow paths, and binding words on first use.

use demi_bytecode::{Body, Disassembly};
use demi_heap::Ref;

use super::code::{Ip, Site, Slot, Word};
use super::machine::Registers;
use super::operation::Form;
use crate::class::{ClassRef, State};
use crate::console::Stream;
use crate::initialize::Provisional;
use crate::linker::{Effort, Profile, Symbol, Unbound};
use crate::value::{FromValue, Value};
use crate::{Throw, Vm};

/// Why the handlers stopped. The instruction pointer is at the word that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Trap {
    /// Nothing happened: without tail calls, every word ends like this.
    Continue,
    /// The activation's first method has returned.
    Halt,
    /// A method without code was called.
    Enter,
    /// A native method has thrown.
    Failed,
    /// The word names something that is not bound yet.
    Resolve,
    /// A probe's countdown has ended.
    Hot,
    Trace,
    New,
    NewArray,
    /// The quick test failed, which is not the last word for arrays.
    Cast,
    /// The same, for the check on storing into an array.
    StoreElement,
    InstanceOf,
    /// The operand's class has no `Class` object yet.
    GetClass,
    Throw,
    NullPointer,
    OutOfBounds,
    DivisionByZero,
    StackOverflow,
    Interrupted,
    /// The receiver does not implement the interface.
    NotImplemented,
}

/// Takes a bound word back to how it was.
pub struct Unbinding(Ip, Word);

impl Unbinding {
    /// The word's loader must still be alive.
    pub fn apply(self) {
        self.0.rewrite(|word| *word = self.1);
    }
}

impl Registers {
    fn operand<T: FromValue>(&self, position: usize) -> T {
        let word = self.ip.word();
        match word.operands[position] {
            Slot::IMMEDIATE => word.immediate.value().get(),
            slot => self.frame.get(slot).get(),
        }
    }

    fn object(&self, position: usize) -> Result<Ref, Throw> {
        self.operand::<Option<Ref>>(position).ok_or_else(Throw::null_pointer)
    }
}

impl Vm {
    /// Deals with `trap`, and leaves `registers` where execution goes on.
    pub(super) fn serve(
        &mut self,
        trap: Trap,
        site: &'static Site,
        registers: &mut Registers,
    ) -> Result<(), Throw> {
        let class_space = self.class_space;
        let word = registers.ip.word();
        let named_class = || class_space.class(word.immediate.shape());
        let result: Value = match trap {
            Trap::Continue | Trap::Halt | Trap::Enter | Trap::Failed => {
                unreachable!("{trap:?} has no site")
            }
            Trap::Resolve => return self.bind_word(site, registers.ip),
            Trap::Hot => {
                registers.ip = self.on_hot(site, registers.ip);
                return Ok(());
            }
            Trap::Trace => {
                self.trace(site);
                registers.ip = registers.ip.next();
                return Ok(());
            }
            Trap::StoreElement => return self.store_element(registers),

            Trap::New => self
                .new_instance(named_class())
                .and_then(|object| self.at_safe_point(Some(object)))?
                .into(),
            Trap::NewArray => {
                let array = self.new_array_checked(named_class(), registers.operand(0))?;
                self.at_safe_point(Some(array))?.into()
            }
            Trap::Cast => {
                let object = registers.object(0)?;
                self.check_cast(self.class_of(object), named_class())?;
                object.into()
            }
            Trap::GetClass => self.mirror_of(self.class_of(registers.object(0)?))?.into(),
            Trap::InstanceOf => {
                let object: Option<Ref> = registers.operand(0);
                object.is_some_and(|object| self.class_of(object).is_a(named_class())).into()
            }

            Trap::Throw => return Err(Throw::Object(self.hold(registers.object(0)?))),
            Trap::NullPointer => return Err(Throw::null_pointer()),
            Trap::StackOverflow => return Err(Throw::stack_overflow()),
            Trap::Interrupted => return Err(Throw::interruption()),
            Trap::DivisionByZero => {
                return Err(Throw::new("java.lang.ArithmeticException", "/ by zero"));
            }
            Trap::OutOfBounds => {
                let (length, index) =
                    (self.heap.length(registers.object(0)?), registers.operand::<i32>(1));
                let message = format!("Index {index} out of bounds for length {length}");
                return Err(Throw::new("java.lang.ArrayIndexOutOfBoundsException", message));
            }
            Trap::NotImplemented => {
                let class = self.class_of(registers.object(0)?).name();
                return Err(Throw::incompatible(format!(
                    "Class {class} does not implement the requested interface"
                )));
            }
        };
        registers.finish_word(result);
        Ok(())
    }

    /// Rewrites a word as what its symbol stands for. It then runs again.
    fn bind_word(&mut self, site: &'static Site, ip: Ip) -> Result<(), Throw> {
        let unbound = ip.word();
        // SAFETY: a word that asks for this points to its symbol.
        let symbol: &Symbol = unsafe { unbound.immediate.metadata() };
        let binding =
            symbol.bind(self, site.method.class(), Effort::Force).map_err(
                |failure| match failure {
                    Unbound::Failed(throw) => throw,
                    Unbound::NotReady => unreachable!("force makes ready"),
                },
            )?;
        let opcode = binding
            .operation
            .select([Form::Frame; Word::OPERANDS])
            .expect("frame operands always do");
        let offset = binding.offset.unwrap_or(unbound.offset);
        let bound =
            Word { handler: opcode.handler, immediate: binding.immediate, offset, ..unbound };
        ip.rewrite(|word| *word = bound);

        if let Some(class) = binding.class.filter(|class| class.state.get() == State::Initializing)
        {
            let loader = site.outermost_method().class().loader;
            self.provisional.push(Provisional { class, loader, unbinding: Unbinding(ip, unbound) });
        }
        Ok(())
    }

    /// Where to go on from a probe whose countdown has ended.
    fn on_hot(&mut self, site: &'static Site, probe: Ip) -> Ip {
        if site.caller.is_some() {
            // Inlined registers lie differently in each version, so only later calls gain.
            self.relink(site.outermost_method(), None);
            return probe.next();
        }
        // SAFETY: a probe points to its profile.
        let profile: &Profile = unsafe { probe.word().immediate.metadata() };
        let entry = self.on_hot_probe(site.method, profile);
        if entry.is_some() {
            // Other frames may still be in this version, and can follow at once.
            probe.rewrite(|word| word.offset = 1);
        }
        entry.unwrap_or(probe.next())
    }

    fn store_element(&mut self, registers: &mut Registers) -> Result<(), Throw> {
        let (array, value) = (registers.object(0)?, registers.object(2)?);
        let class = self.class_of(value);
        if !self.class_of(array).element.is_some_and(|element| class.is_a(element)) {
            return Err(Throw::new("java.lang.ArrayStoreException", class.name()));
        }
        self.heap.set_element(array, registers.operand::<i32>(1) as usize, Some(value));
        registers.ip = registers.ip.next();
        Ok(())
    }

    fn check_cast(&mut self, from: ClassRef, to: ClassRef) -> Result<(), Throw> {
        if from.is_a(to) {
            return Ok(());
        }
        let [from_home, to_home] = [from, to].map(|class| {
            let module = if self.is_library(class) { "module java.base" } else { "unnamed module" };
            format!("{module} of loader {}", self.describe_loader(class.loader))
        });
        let (from, to) = (from.name(), to.name());
        let homes = match from_home == to_home {
            true => format!("{from} and {to} are in {from_home}"),
            false => format!("{from} is in {from_home}; {to} is in {to_home}"),
        };
        Err(Throw::new(
            "java.lang.ClassCastException",
            format!("class {from} cannot be cast to class {to} ({homes})"),
        ))
    }

    /// Shows the instruction that is about to run.
    fn trace(&mut self, site: &Site) {
        let class = site.method.class();
        if let Ok(body) = Body::decode(site.method.body) {
            let instruction = Disassembly { body: &body, strings: class.strings }.line(site.pc);
            let place = format!("{}.{}:{}", class.name(), site.method.name, site.line);
            self.console.print(Stream::Err, &format!("{place:<32}{instruction}\n"));
        }
    }
}

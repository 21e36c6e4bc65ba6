//! Class initialisation: lazy, once, and supertypes first.

use demi_bytecode::{Flags, MethodType};

use crate::class::{ClassRef, State};
use crate::interpreter::Unbinding;
use crate::loader::LoaderId;
use crate::roots::Handle;
use crate::{Throw, Vm};

const INITIALIZER_ERROR: &str = "java.lang.ExceptionInInitializerError";

/// A word that was bound to `class` while its initialiser ran. If that fails, the word must find out.
pub struct Provisional {
    pub class: ClassRef,
    /// The loader whose code the word is part of.
    pub loader: LoaderId,
    pub unbinding: Unbinding,
}

impl Vm {
    /// Runs the initialiser of `class`, unless it has begun already.
    #[inline]
    pub(crate) fn initialize(&mut self, class: ClassRef) -> Result<(), Throw> {
        match class.state.get() {
            State::Initialized | State::Initializing => Ok(()),
            State::Loaded => self.nested(|vm| vm.initialize_afresh(class)),
            State::Failed => Err(Throw::Object(self.earlier_failure(class)?)),
        }
    }

    fn initialize_afresh(&mut self, class: ClassRef) -> Result<(), Throw> {
        self.make_statics(class)?;
        if class.state.get() != State::Loaded {
            // A finalizer came first.
            return self.initialize(class);
        }
        class.state.set(State::Initializing);
        let outcome = (self.initialize_supertypes(class))
            .map_err(|throw| self.note_failure(class, throw))
            .and_then(|()| self.run_initializer(class));
        class.state.set(match outcome {
            Ok(()) => State::Initialized,
            // The library fails only for lack of stack or heap, so it may try again. Otherwise
            // the first `println` in a handler of such an error could ruin `System` for good.
            Err(_) if self.is_library(class) => State::Loaded,
            Err(_) => State::Failed,
        });

        for word in self.provisional.extract_if(.., |word| word.class == class) {
            if outcome.is_err() && self.loaders.is_alive(word.loader) {
                word.unbinding.apply();
            }
        }
        outcome
    }

    /// A class waits for its superclass, and for those of its interfaces that have default methods.
    fn initialize_supertypes(&mut self, class: ClassRef) -> Result<(), Throw> {
        if class.is_interface() {
            return Ok(());
        }
        class.superclass.map_or(Ok(()), |superclass| self.initialize(superclass))?;
        let has_defaults = |interface: &ClassRef| {
            interface
                .methods
                .iter()
                .any(|method| !method.flags.intersects(Flags::ABSTRACT | Flags::STATIC))
        };
        let is_waiting = |interface: &ClassRef| interface.state.get() != State::Initialized;
        let mut interfaces = class.own_interfaces().filter(is_waiting).filter(has_defaults);
        interfaces.try_for_each(|interface| self.initialize(interface))
    }

    fn run_initializer(&mut self, class: ClassRef) -> Result<(), Throw> {
        let initializer =
            class.declared_method("<clinit>", MethodType::VOID).filter(|method| method.is_static());
        let Some(Err(throw)) = initializer.map(|method| self.call(method, &[])) else {
            return Ok(());
        };

        let throw = self.note_failure(class, throw);
        let mut exception = self.exception_of(throw)?;
        if !self.class_of(exception).ancestry().any(|class| class.name() == "java.lang.Error") {
            let cause;
            (cause, exception) =
                self.holding(exception, |vm| vm.new_exception(INITIALIZER_ERROR, None))?;
            self.heap.set_reference_field(
                exception,
                self.known.fields.throwable_cause,
                Some(cause),
            );
        }
        Err(Throw::Object(self.hold(exception)))
    }

    /// Describes `throw` in the mirror of `class`, if the heap has room, and passes it on. The
    /// exception itself is not kept, since its stack trace would keep other loaders alive.
    fn note_failure(&mut self, class: ClassRef, throw: Throw) -> Throw {
        let exception = match self.exception_of(throw) {
            Ok(exception) => exception,
            Err(exit) => return exit.into(),
        };
        let fields = self.known.fields;
        let message = self.heap.reference_field(exception, fields.throwable_message);
        let detail = message.map_or(String::new(), |message| format!(": {}", self.text(message)));
        let name = self.class_of(exception).name();
        let handle = self.hold(exception);
        let made = self.mirror_of(class).and_then(|mirror| {
            let text = format!("Exception {name}{detail} [in thread \"main\"]");
            self.holding(mirror, |vm| vm.new_string(&text))
        });
        match made {
            Ok((mirror, text)) => {
                self.heap.set_reference_field(mirror, fields.class_failure, Some(text));
            }
            Err(exit @ Throw::Exit(_)) => return exit,
            Err(_) => {}
        }
        Throw::Object(handle)
    }

    /// The error for using a class that failed before, whose cause says how it did.
    #[cold]
    fn earlier_failure(&mut self, class: ClassRef) -> Result<Handle, Throw> {
        let fields = self.known.fields;
        let noted = class.mirror.get().and_then(|mirror| {
            Some(self.text(self.heap.reference_field(mirror, fields.class_failure)?))
        });
        let message = format!("Could not initialize class {}", class.name());
        let error = self.new_exception("java.lang.NoClassDefFoundError", Some(&message))?;
        let (error, cause) = self.holding(error, |vm| {
            noted.map(|text| vm.new_exception(INITIALIZER_ERROR, Some(&text))).transpose()
        })?;
        self.heap.set_reference_field(error, fields.throwable_cause, cause);
        Ok(self.hold(error))
    }
}

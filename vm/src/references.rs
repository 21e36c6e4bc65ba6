//! Serves the reference objects that collections leave pending: queues, cleaners and finalizers.
//!
//! They run on the program's one thread, so they must wait for a point at which another thread
//! could have run them harmlessly.

use demi_heap::Ref;

use crate::class::MethodRef;
use crate::{Throw, Vm};

/// How many of the newest frames are searched for a library update. One that has called back into
/// the program, and led to so deep a recursion, is in effect not running.
const FRAMES_SEARCHED: usize = 64;

/// After this many chances have been passed up, only every so many-th is looked at. It is a prime,
/// so as not to fall in step with a loop.
const EAGER_CHANCES: u32 = 251;

/// After this many, the program may be in a loop that allocates only inside the library, waiting
/// for a finalizer. From then on only the classes that Java makes thread-safe stand in the way.
const PATIENCE: u32 = 200_000;
const THREAD_SAFE: [&str; 7] = [
    "java.io.",
    "java.lang.ref.",
    "java.lang.StringBuffer",
    "java.util.concurrent.",
    "java.util.Random",
    "java.util.Stack",
    "java.util.Vector",
];

#[derive(Default)]
pub struct ReferenceService {
    is_running: bool,
    chances_passed: u32,
}

impl Vm {
    /// Serves pending references, if there are any and this is a safe point: the interpreter has just
    /// allocated `result`, or a native method has returned it. Gives where `result` is afterwards.
    #[inline]
    pub(crate) fn at_safe_point(&mut self, result: Option<Ref>) -> Result<Option<Ref>, Throw> {
        if !self.heap.has_pending_references() || !self.takes_chance() {
            return Ok(result);
        }
        let handle = result.map(|object| self.hold(object));
        self.run_pending_references()?;
        Ok(handle.map(|handle| self.held(handle)))
    }

    /// Serves pending references, unless inside a finalizer or a `synchronized` region. Says whether
    /// there were any to serve.
    pub(crate) fn run_pending_references(&mut self) -> Result<bool, Throw> {
        if !self.heap.has_pending_references()
            || self.references.is_running
            || self.is_synchronized()
        {
            return Ok(false);
        }
        self.references.is_running = true;
        self.heap.force_slow_allocation(false);
        let head = self.heap.take_pending_references();
        let outcome =
            self.call_library("java.lang.ref.Reference", "processPending", &[head.into()]);
        self.references = ReferenceService::default();
        match outcome {
            Err(exit @ Throw::Exit(_)) => Err(exit),
            // On a thread of their own, their failures would not reach the program either.
            _ => Ok(true),
        }
    }

    fn is_synchronized(&self) -> bool {
        self.stack
            .frames()
            .filter_map(|frame| frame.site())
            .flat_map(|site| site.chain())
            .any(|site| site.is_synchronized)
    }

    #[cold]
    fn takes_chance(&mut self) -> bool {
        let passed = self.references.chances_passed;
        self.references.chances_passed = passed.wrapping_add(1);
        if passed > EAGER_CHANCES && !passed.is_multiple_of(EAGER_CHANCES) {
            return false;
        }
        let is_protected = |method: MethodRef| {
            passed < PATIENCE
                || THREAD_SAFE.iter().any(|start| method.class().name().starts_with(start))
        };
        // A frame without a site is that of the native method, which has finished.
        let sites =
            self.stack.frames().filter_map(|frame| frame.site()).flat_map(|site| site.chain());
        !sites
            .take(FRAMES_SEARCHED)
            .any(|site| self.may_update(site.method) && is_protected(site.method))
    }

    /// Static methods and constructors have no shared receiver to leave half changed, and strings
    /// never change.
    fn may_update(&self, method: MethodRef) -> bool {
        let has_shared_receiver = !method.is_static() && !method.is_constructor();
        self.is_library(method.class())
            && has_shared_receiver
            && method.class() != self.known.string
    }
}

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

impl Vm {
    /// Serves pending references after the interpreter has allocated `object`, if this is a safe
    /// point. Gives where `object` is afterwards.
    #[inline]
    pub(crate) fn at_safe_point(&mut self, object: Ref) -> Result<Ref, Throw> {
        if !self.heap.has_pending_references() || self.is_updating_library_object() {
            return Ok(object);
        }
        Ok(self.holding(object, Self::run_pending_references)?.0)
    }

    /// Serves pending references, unless inside a finalizer or a `synchronized` region. Says whether
    /// there were any to serve.
    pub(crate) fn run_pending_references(&mut self) -> Result<bool, Throw> {
        if !self.heap.has_pending_references()
            || self.is_serving_references
            || self.is_synchronized()
        {
            return Ok(false);
        }
        self.is_serving_references = true;
        self.heap.force_slow_allocation(false);
        let head = self.heap.take_pending_references();
        let outcome =
            self.call_library("java.lang.ref.Reference", "processPending", &[head.into()]);
        self.is_serving_references = false;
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

    fn is_updating_library_object(&self) -> bool {
        let methods = self.stack.frames().flat_map(|frame| frame.methods());
        methods.take(FRAMES_SEARCHED).any(|(method, _)| self.may_update(method))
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

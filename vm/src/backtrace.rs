//! Stack traces in their compact form: cheap to capture, and decoded only when someone looks.
//!
//! A backtrace is a `long[]` of pointers to sites. If any belongs to a loader that can be unloaded,
//! it is an `Object[]` instead: that `long[]`, and then `Class` objects that keep the sites alive.

use demi_bytecode::Flags;
use demi_heap::Ref;

use crate::class::{ClassRef, Method, MethodRef};
use crate::interpreter::Site;
use crate::{Throw, Vm};

/// As on HotSpot.
const MOST_LINES: usize = 1024;

/// Marks a pointer to a native method, which has no site.
const NATIVE: u64 = 1;

/// One line of a stack trace.
#[derive(Clone, Copy)]
pub struct TraceLine {
    pub method: MethodRef,
    /// None for a native method.
    pub site: Option<&'static Site>,
}

impl TraceLine {
    /// Whether it is the glue of a lambda or a method reference, which no trace shows.
    pub fn is_hidden(&self) -> bool {
        self.method.class().flags.contains(Flags::HIDDEN)
    }
}

impl Vm {
    /// The running methods, newest first, as a program may see them.
    pub(crate) fn trace_lines(&self) -> impl Iterator<Item = TraceLine> {
        self.running_methods().filter(|line| !line.is_hidden())
    }

    fn running_methods(&self) -> impl Iterator<Item = TraceLine> {
        let lines = self
            .stack
            .frames()
            .flat_map(|frame| frame.methods())
            .map(|(method, site)| TraceLine { method, site });
        lines.filter(|line| line.site.is_some() || line.method.flags.contains(Flags::NATIVE))
    }

    /// Captures the stack, without the frames that are busy making an exception of class `making`.
    /// The first line stays even if it is hidden, so that its caller is not blamed for a null.
    pub(crate) fn capture_backtrace(&mut self, making: Option<ClassRef>) -> Result<Ref, Throw> {
        let is_making = |&TraceLine { method, .. }: &TraceLine| {
            let takes_part =
                matches!(method.name, "<init>" | "fillInStackTrace" | "captureBacktrace");
            takes_part && making.is_some_and(|class| class.is_a(method.class()))
        };
        let mut mortals: Vec<ClassRef> = Vec::new();
        let mut pointers = Vec::with_capacity(16);
        let mut lines = self.running_methods().skip_while(is_making);
        let kept = lines.next().into_iter().chain(lines.filter(|line| !line.is_hidden()));
        for TraceLine { method, site } in kept.take(MOST_LINES) {
            // An inlined site lies in the arena of the outermost method, whose loader keeps the rest.
            let class = site.map_or(method, Site::outermost_method).class();
            if class.is_mortal() && mortals.last().is_none_or(|last| last.loader != class.loader) {
                mortals.push(class);
            }
            pointers.push(site.map_or(address(method) | NATIVE, address));
        }

        let lines = self.new_array(self.known.long_array, pointers.len())?;
        self.heap.elements_mut(lines).copy_from_slice(&pointers);
        if mortals.is_empty() {
            return Ok(lines);
        }
        let (lines, both) =
            self.holding(lines, |vm| vm.new_array(vm.known.object_array, 1 + mortals.len()))?;
        let keepers = mortals.iter().map(|class| class.mirror.get());
        for (index, element) in std::iter::once(Some(lines)).chain(keepers).enumerate() {
            self.heap.set_element(both, index, element);
        }
        Ok(both)
    }

    /// The lines of a backtrace, which must be kept alive while they are in use.
    ///
    /// # Safety
    /// `backtrace` came from [`capture_backtrace`](Self::capture_backtrace), and is unchanged.
    pub(crate) unsafe fn decode_backtrace(&self, backtrace: Ref) -> Vec<TraceLine> {
        let is_plain = self.class_of(backtrace) == self.known.long_array;
        let lines = if is_plain { Some(backtrace) } else { self.heap.references(backtrace)[0] };
        let pointers = lines.map_or(&[][..], |lines| self.heap.elements::<u64>(lines));
        let decode = |&pointer: &u64| {
            let address = (pointer & !NATIVE) as usize;
            if pointer & NATIVE != 0 {
                // SAFETY: the backtrace keeps the method's loader alive.
                let method: &Method = unsafe { &*std::ptr::with_exposed_provenance(address) };
                return TraceLine { method, site: None };
            }
            // SAFETY: the backtrace keeps the site's loader alive.
            let site: &Site = unsafe { &*std::ptr::with_exposed_provenance(address) };
            TraceLine { method: site.method, site: Some(site) }
        };
        pointers.iter().map(decode).collect()
    }
}

fn address<T>(metadata: &T) -> u64 {
    std::ptr::from_ref(metadata).expose_provenance() as u64
}

//! Passes what the heap and the metaspace have done on to the observers.

use demi_heap::CollectionKind;

use crate::Vm;
use crate::event::{Event, Memory, MetaspaceChange};
use crate::loader::Loaders;

impl Vm {
    /// What the heap and the metaspace hold now.
    pub fn memory(&self) -> Memory {
        let loaders = self.loaders.count() - Loaders::BUILT_IN;
        Memory { heap: self.heap.usage(), metaspace: self.metaspace.usage(), loaders }
    }

    pub(crate) fn report(&mut self, event: &Event) {
        self.observers.iter_mut().for_each(|observer| observer.observe(event));
    }

    pub(crate) fn report_heap_events(&mut self) {
        let mut changes = std::mem::take(&mut self.metaspace_changes).into_iter();
        for event in self.heap.take_events() {
            let demi_heap::Event::Collection(collection) = &event else {
                self.report(&Event::Heap(&event));
                continue;
            };
            let usage = changes
                .as_slice()
                .first()
                .map_or_else(|| self.metaspace.usage(), |next| next.before);
            let change =
                if collection.kind == CollectionKind::Full { changes.next() } else { None };
            let metaspace = change.unwrap_or(MetaspaceChange {
                before: usage,
                after: usage,
                unloaded: Vec::new(),
            });
            self.report(&Event::Collected { collection, metaspace: &metaspace });
        }
        self.report_metaspace_events();
    }

    pub(crate) fn report_metaspace_events(&mut self) {
        for event in self.metaspace.drain_events() {
            self.observers
                .iter_mut()
                .for_each(|observer| observer.observe(&Event::Metaspace(event)));
        }
    }
}

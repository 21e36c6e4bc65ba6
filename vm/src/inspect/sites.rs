//! Numbers the places where the program allocates, so that the heap can say whose objects it promoted.
//!
//! A site is a class and the program's own line: an `ArrayList` that grows is charged to the line that
//! called `add`. Observers get each site once, as text, so it outlives the classes that it names.

use demi_heap::{CollectionKind, ShapeId, Site};
use hashbrown::HashMap;

use crate::Vm;
use crate::class::ClassRef;
use crate::event::{AllocationSite, Event};

/// A program that makes up new class names for ever gets [`Site::default`] after this many.
const MOST_SITES: usize = 100_000;

#[derive(Default)]
pub struct AllocationSites {
    by_name: HashMap<AllocationSite, Site>,
    /// By the class and the address of the code, which is never followed.
    by_address: HashMap<(ShapeId, usize), Site>,
    /// A full collection may free those addresses for other classes to use.
    full_collections: u64,
}

impl Vm {
    /// Tells the heap where its next object, of `class`, is being allocated.
    #[cold]
    pub(crate) fn note_allocation_site(&mut self, class: ClassRef) {
        let own_line = self.trace_lines().find(|line| !self.is_library(line.method.class()));
        let code = own_line.and_then(|line| line.site);
        let Some(sites) = &mut self.allocation_sites else { return };
        let full_collections = self.heap.totals(CollectionKind::Full).count;
        if std::mem::replace(&mut sites.full_collections, full_collections) != full_collections {
            sites.by_address.clear();
        }

        let mut new = None;
        let address = code.map_or(0, |code| std::ptr::from_ref(code).addr());
        let site = *sites.by_address.entry((class.id, address)).or_insert_with(|| {
            let place =
                code.map(|it| format!("{}:{}", it.method.class().details.source_file, it.line));
            let name = AllocationSite { class: class.ty.to_string(), place };
            match (sites.by_name.get(&name), sites.by_name.len()) {
                (Some(&known), _) => known,
                (None, MOST_SITES..) => Site::default(),
                (None, count) => {
                    let site = Site(count as u32 + 1);
                    sites.by_name.insert(new.insert(name).clone(), site);
                    site
                }
            }
        });
        self.heap.set_allocation_site(site);
        if let Some(name) = &new {
            self.report(&Event::SiteNamed { site, name });
        }
    }
}

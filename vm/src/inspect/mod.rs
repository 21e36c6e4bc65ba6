//! Looking at a running program's memory. Nothing here allocates on the heap or moves an object.
//!
//! | Module | Job |
//! | --- | --- |
//! | `reach` | Which objects the roots reach, and by what shortest way |
//! | `path` | Such a way, in the program's own names |
//! | `census` | What fills the memory when it runs out |
//! | `sites` | Where the program allocates |
//! | `dump`, `hprof` | Heap dumps: when and where, and the format |
//! | `metadata` | The check that no metadata points into a freed arena |

mod census;
mod dump;
mod hprof;
mod metadata;
mod path;
mod reach;
mod sites;

pub use dump::{DumpError, PlannedDump};
pub use sites::AllocationSites;

use crate::Vm;
use crate::class::ClassRef;

impl Vm {
    /// Every class of every loader that has not been unloaded.
    fn all_classes(&self) -> impl Iterator<Item = ClassRef> {
        self.loaders.iter().flat_map(|(_, loader)| loader.defined.iter().copied())
    }
}

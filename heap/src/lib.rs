//! Demi's heap: two generations in one reservation, and the collectors that tend them.
//!
//! ```text
//!  low                                       boundary                                     high
//!   | Tenured -->      | ...... uncommitted ......|......... | <-- Eden | Survivor | Survivor |
//! ```
//!
//! Objects are born in Eden. A *young collection* copies the live ones to a Survivor or promotes
//! them to Tenured; a *full collection* marks everything live and slides it to the low end. The
//! heap knows nothing of classes or bytecode: it sees objects through [`Shape`]s and the program
//! through [`Roots`], and reports what it does as [`Event`]s. Every policy counts bytes, never
//! time, so the same requests always give the same collections. `docs/heap.md` states the rules.
//!
//! | Module | Job |
//! | --- | --- |
//! | `object` | What references, headers and shapes look like; all raw access to objects |
//! | `space` | Where the generations lie, and the tables beside them |
//! | `policy` | When to promote, grow, shrink and move the boundary; arithmetic only |
//! | `allocate` | From the bump of a pointer to the last collection before [`OutOfMemory`] |
//! | `collect` | The two collectors, reference objects and worker threads |

mod access;
mod allocate;
mod collect;
mod config;
mod event;
mod heap;
mod object;
mod policy;
mod roots;
mod sites;
mod space;
mod verify;

pub use access::Primitive;
pub use allocate::OutOfMemory;
pub use config::{Collector, Config, ConfigError, Sizes};
pub use event::{
    Ages, BoundaryMove, BoundaryReason, Cause, Collection, CollectionKind, CpuTime, Escalation,
    Event, Phase, Promotion, PromotionReason, Site, SpaceUsage, Usage,
};
pub use heap::{Heap, SpaceKind, StartError, Totals};
pub use object::{
    Element, FIELDS_OFFSET, LENGTH_OFFSET, NEXT_PENDING_OFFSET, QUEUE_OFFSET, REFERENT_OFFSET, Ref,
    Shape, ShapeId, Strength,
};
pub use roots::Roots;
pub use verify::Corruption;

//! What the heap reports. The log, the explanations and the report all read these events.
//!
//! Sizes are in bytes. Events hold no references and no shapes, so they stay true after any
//! collection.

use std::fmt;
use std::time::{Duration, Instant};

pub use demi_memory::CpuTime;

/// One thing that the heap did. Events come in the order in which they ended.
#[derive(Clone, Debug)]
pub enum Event {
    Collection(Box<Collection>),
    /// Follows the collection in whose pause it happened.
    BoundaryMoved(BoundaryMove),
    /// An ordinary object was allocated in Tenured.
    BornTenured(Promotion),
    /// A request for this many bytes was refused.
    OutOfMemory {
        request: usize,
    },
}

/// One pause.
#[derive(Clone, Debug)]
pub struct Collection {
    /// The `n` of `GC(n)`: collections of both kinds, counted from zero.
    pub id: u64,
    pub kind: CollectionKind,
    pub cause: Cause,
    /// Why this collection is full, if its cause alone does not say.
    pub escalation: Option<Escalation>,
    /// The size of the allocation that is waiting for it.
    pub request: Option<usize>,
    pub started: Instant,
    pub pause: Duration,
    pub cpu: CpuTime,
    pub before: Usage,
    pub after: Usage,
    /// The four phases of a full collection; none for a young one.
    pub phases: Vec<Phase>,
    /// What a young collection left in the Survivor, unless its promotion failed.
    pub ages: Option<Ages>,
    /// Tenured ran out of room half-way through this young collection; a full one follows.
    pub promotion_failed: bool,
    /// The bytes that went from the young generation to Tenured.
    pub promoted: usize,
    /// Those of them that went before their time, largest first, if sites are tracked.
    pub early_promotions: Vec<Promotion>,
    /// How many reference objects joined the pending list.
    pub references_enqueued: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CollectionKind {
    Young,
    Full,
}

/// Who asked for a collection. It displays as in HotSpot's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    AllocationFailure,
    SystemGc,
    MetadataThreshold,
    /// The metaspace's last resort, which clears soft references.
    MetadataClearSoftReferences,
    /// The program, through `demi.Heap`. A full collection then leaves no garbage at all.
    Requested,
    /// `--gc-every` or `--gc-seed`.
    Stress,
}

/// Why a young collection would not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Escalation {
    /// The waiting object must be born in Tenured, which has no room for it.
    TenuredFull,
    /// Tenured has less room than a young collection is expected to promote.
    Guarantee { expected: usize, available: usize },
    /// The young collection just before ran out of room.
    PromotionFailed,
    /// The young generation has long been squeezed, and the data that squeezed it may have died.
    YoungSqueezed,
    /// A full collection was not enough. This one clears soft references and leaves no garbage.
    LastResort,
}

/// A step of a full collection.
#[derive(Clone, Copy, Debug)]
pub struct Phase {
    /// As HotSpot logs it, for example `Phase 1: Mark live objects`.
    pub name: &'static str,
    pub started: Instant,
    pub duration: Duration,
}

/// The age table of the Survivor, and the threshold that it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ages {
    /// The bytes of each age. Nothing has age zero.
    pub bytes: [usize; 16],
    pub desired_survivor_size: usize,
    /// The age at which the next young collection promotes.
    pub threshold: u8,
    pub max_threshold: u8,
}

/// The state of every space at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub eden: SpaceUsage,
    /// The Survivor that holds objects between collections.
    pub from: SpaceUsage,
    /// The other Survivor, which is empty except after a failed promotion.
    pub to: SpaceUsage,
    pub tenured: SpaceUsage,
    /// The bytes that Tenured may span.
    pub boundary: usize,
    /// The bytes that both generations may span, from `tenured.start`.
    pub reserved: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpaceUsage {
    /// The lowest address, on the scale of [`Ref::address`](crate::Ref::address).
    pub start: usize,
    pub used: usize,
    /// The committed bytes.
    pub capacity: usize,
}

/// Objects from one site that reached Tenured early for one reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    pub reason: PromotionReason,
    pub site: Site,
    pub objects: usize,
    pub bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PromotionReason {
    LargerThanEden,
    /// At least as large as `PretenureSizeThreshold`.
    Pretenured,
    /// Born in Tenured because live objects leave Eden no room even after a full collection.
    EdenFull,
    LargerThanSurvivor,
    SurvivorOverflow,
    /// Older than a threshold that a crowded Survivor had lowered.
    LoweredThreshold,
    /// Moved by the full collection that followed a failed promotion.
    PromotionFailure,
    /// Moved by any other full collection, which promotes whatever is live.
    FullCollection,
}

/// Where, and of what class, an object was allocated. Only the VM knows what the number means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site(pub u32);

/// A change in the bytes that Tenured may span.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoundaryMove {
    pub from: usize,
    pub to: usize,
    pub reason: BoundaryReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoundaryReason {
    /// Up, to fit an allocation of this many bytes.
    WaitingRequest(usize),
    /// Up, because live data takes much of the heap.
    LiveData,
    /// Up, to fit what the next young collection is expected to promote.
    ExpectedPromotion,
    /// Down, because Tenured no longer needs the room.
    RoomFreed,
    /// Down, because much of Eden survives, and a larger one gives it time to die.
    HighSurvival,
    /// Either way, by `--gc-seed`.
    Stress,
}

impl Usage {
    pub fn young_used(&self) -> usize {
        self.eden.used + self.from.used + self.to.used
    }

    /// Leaves out one Survivor, as HotSpot does, since one is always empty.
    pub fn young_capacity(&self) -> usize {
        self.eden.capacity + self.from.capacity
    }

    pub fn used(&self) -> usize {
        self.young_used() + self.tenured.used
    }

    /// `Runtime.totalMemory()`.
    pub fn capacity(&self) -> usize {
        self.young_capacity() + self.tenured.capacity
    }
}

impl fmt::Display for CollectionKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Young => "Young",
            Self::Full => "Full",
        })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::AllocationFailure => "Allocation Failure",
            Self::SystemGc => "System.gc()",
            Self::MetadataThreshold => "Metadata GC Threshold",
            Self::MetadataClearSoftReferences => "Metadata GC Clear Soft References",
            Self::Requested => "Diagnostic Command",
            Self::Stress => "GC Stress",
        })
    }
}

//! One virtual machine: everything that a running program has.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use demi_heap::Heap;
use demi_memory::has_room;
use demi_metaspace::Metaspace;

use crate::class::ClassSpace;
use crate::console::{Console, Stream};
use crate::event::{Event, MetaspaceChange, Observer};
use crate::initialize::Provisional;
use crate::inspect::{AllocationSites, DumpError, PlannedDump};
use crate::interpreter::Stack;
use crate::known::Known;
use crate::loader::{ClassPath, Loaders};
use crate::log::{FileError, Log};
use crate::references::ReferenceService;
use crate::roots::Handles;
use crate::string_table::StringTable;
use crate::{Options, Throw};

/// `java`'s default for `-Xss`.
const DEFAULT_STACK_SIZE: usize = 1 << 20;
/// Demi's frames are larger than a JIT's, so a given `-Xss` buys this many times the bytes.
const STACK_SIZE_FACTOR: usize = 4;

/// How deep the runtime may recurse, as when a class initialiser starts another.
const DEEPEST_NESTING: u32 = 2_000;
/// The native stack is checked once in this many levels, which shallow programs never reach.
const LEVELS_PER_CHECK: u32 = 12;
const NATIVE_STACK_MARGIN: usize = 1 << 20;
const NATIVE_STACK_STEP: usize = 8 << 20;

pub struct Vm {
    pub(crate) heap: Heap,
    pub(crate) stack: Stack,
    pub(crate) class_space: ClassSpace,
    pub(crate) known: Known,
    pub(crate) handles: Handles,
    pub(crate) strings: StringTable,
    pub(crate) loaders: Loaders,
    pub(crate) class_path: ClassPath,
    pub(crate) options: Options,
    pub(crate) console: Console,
    pub(crate) observers: Vec<Box<dyn Observer>>,
    /// What each full collection that is yet to be reported did to the metaspace.
    pub(crate) metaspace_changes: Vec<MetaspaceChange>,
    /// None unless `--explain` or `--report` asks where objects come from.
    pub(crate) allocation_sites: Option<AllocationSites>,
    pub(crate) planned_dump: Option<PlannedDump>,
    pub(crate) verified_full_collections: u64,
    pub(crate) provisional: Vec<Provisional>,
    pub(crate) references: ReferenceService,
    /// None unless running code can be stopped from outside.
    pub(crate) interruption: Option<Arc<AtomicBool>>,
    /// Set while an `OutOfMemoryError` is being made, which must not collect again.
    pub(crate) is_out_of_memory: bool,
    pub(crate) started: Instant,
    /// The heap as it was before the first allocation.
    pub(crate) initial_usage: demi_heap::Usage,
    nesting: u32,
    /// Last, so that it is dropped after everything that points into it.
    pub(crate) metaspace: Metaspace,
}

/// Why a VM could not be made.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Heap(#[from] demi_heap::StartError),
    #[error("the system has no room for the stack or the metaspace: {0}")]
    Memory(#[from] demi_memory::Error),
    #[error(
        "the heap or the metaspace is too small for the core library, or the system refused them memory"
    )]
    TooSmall,
    #[error(transparent)]
    Dump(#[from] DumpError),
    #[error(transparent)]
    Log(#[from] FileError),
}

impl Vm {
    /// The log that `options` ask for joins the `observers`.
    pub fn new(
        mut options: Options,
        class_path: ClassPath,
        console: Console,
        mut observers: Vec<Box<dyn Observer>>,
    ) -> Result<Self, StartError> {
        if !options.log.is_silent() {
            let [stdout, stderr] = [Stream::Out, Stream::Err].map(|stream| console.writer(stream));
            observers.insert(0, Box::new(Log::open(&options.log, stdout, stderr)?));
        }
        options.heap.record_events = !observers.is_empty();
        options.heap.track_sites |= options.explain || options.report.is_some();
        let planned_dump =
            options.dump_on_out_of_memory.then(|| PlannedDump::new(&options)).transpose()?;
        options.metaspace.poison = options.heap.verify;
        let metaspace = Metaspace::new(options.metaspace)?;
        let base = metaspace.class_space_base();
        // SAFETY: the metaspace outlives both, and the VM puts only classes in its class space.
        #[expect(unsafe_code)]
        let (heap, class_space) =
            unsafe { (Heap::new(&options.heap, base)?, ClassSpace::new(base)) };
        let stack_size = options.stack_size.unwrap_or(DEFAULT_STACK_SIZE);
        let mut vm = Self {
            started: Instant::now(),
            initial_usage: heap.usage(),
            heap,
            stack: Stack::new(stack_size.saturating_mul(STACK_SIZE_FACTOR))?,
            class_space,
            known: Known::default(),
            handles: Handles::default(),
            strings: StringTable::default(),
            loaders: Loaders::new(),
            class_path,
            allocation_sites: options.heap.track_sites.then(AllocationSites::default),
            planned_dump,
            verified_full_collections: 0,
            options,
            console,
            observers,
            metaspace_changes: Vec::new(),
            provisional: Vec::new(),
            references: ReferenceService::default(),
            interruption: None,
            is_out_of_memory: false,
            nesting: 0,
            metaspace,
        };
        let (sizes, collector) = (vm.heap.sizes(), vm.options.heap.collector);
        vm.report(&Event::Started { sizes, collector, memory: vm.memory() });
        vm.load_known_classes()
            .and_then(|()| vm.reserve_out_of_memory_error())
            .map_err(|_| StartError::TooSmall)?;
        Ok(vm)
    }

    /// Runs `work`, which may lead back here. Guest calls never recurse natively, but initialisers,
    /// loaders and reflection do, and so end in `StackOverflowError` like any other recursion.
    pub(crate) fn nested<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Throw>,
    ) -> Result<T, Throw> {
        let must_grow = self.nesting % LEVELS_PER_CHECK == LEVELS_PER_CHECK - 1
            && stacker::remaining_stack().is_none_or(|bytes| bytes < NATIVE_STACK_MARGIN);
        if self.nesting >= DEEPEST_NESTING || (must_grow && !has_room(2 * NATIVE_STACK_STEP)) {
            return Err(Throw::stack_overflow());
        }
        self.nesting += 1;
        let outcome =
            if must_grow { stacker::grow(NATIVE_STACK_STEP, || work(self)) } else { work(self) };
        self.nesting -= 1;
        outcome
    }
}

//! `java.lang.management`: the figures behind the beans.

use demi_heap::{CollectionKind, SpaceKind};

use super::Native;
use crate::Vm;
use crate::class::MethodRef;

pub fn beans(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "pauseMillis" => native!(|vm, full: bool| {
            let kind = if full { CollectionKind::Full } else { CollectionKind::Young };
            vm.heap.totals(kind).pause.as_millis() as i64
        }),
        "figure" => native!(|vm, pool: i32, at_peak: bool, place: usize| {
            i64::try_from(pool_figures(vm, pool, at_peak)[place]).unwrap_or(-1)
        }),
        "getTotalLoadedClassCount" => native!(|vm| vm.loaders.classes_loaded as i64),
        "getUnloadedClassCount" => native!(|vm| vm.loaders.classes_unloaded as i64),
        "getUptime" => native!(|vm| vm.started.elapsed().as_millis() as i64),
        "inputArguments" => native!(|vm| vm.new_strings(&vm.options.words.clone())?),
        _ => return None,
    })
}

/// The initial, used, committed and greatest size of the `Pool` with this ordinal.
fn pool_figures(vm: &Vm, pool: i32, at_peak: bool) -> [usize; 4] {
    let (initial, limits) = (vm.initial_usage, vm.metaspace.config());
    let (heap, metaspace) = if at_peak {
        (vm.heap.peak_usage(), vm.metaspace.peak_usage())
    } else {
        (vm.heap.usage(), vm.metaspace.usage())
    };
    let (space, initial, usage) = match pool {
        0 => return [0, metaspace.used(), metaspace.committed(), limits.max_size],
        1 => (SpaceKind::Tenured, initial.tenured, heap.tenured),
        2 => (SpaceKind::Eden, initial.eden, heap.eden),
        3 => (SpaceKind::Survivor, initial.from, heap.from),
        _ => return [0, metaspace.class.used, metaspace.class.committed, metaspace.class.reserved],
    };
    // The boundary may have moved since the peak.
    let greatest = vm.heap.max_capacity_of(space).max(usage.capacity);
    [initial.capacity, usage.used, usage.capacity, greatest]
}

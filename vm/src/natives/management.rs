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
        "figure" => native!(|vm, pool: i32, place: usize| {
            i64::try_from(pool_figures(vm, pool)[place]).unwrap_or(-1)
        }),
        "getTotalLoadedClassCount" => native!(|vm| vm.loaders.classes_loaded as i64),
        "getUnloadedClassCount" => native!(|vm| vm.loaders.classes_unloaded as i64),
        "getUptime" => native!(|vm| vm.started.elapsed().as_millis() as i64),
        "inputArguments" => native!(|vm| vm.new_strings(&vm.options.words.clone())?),
        _ => return None,
    })
}

/// The initial, used, committed and greatest size of the `Pool` with this ordinal.
fn pool_figures(vm: &Vm, pool: i32) -> [usize; 4] {
    let (metaspace, limits) = (vm.metaspace.usage(), vm.metaspace.config());
    let (initial, now) = (vm.initial_usage, vm.heap.usage());
    let (space, initial, now) = match pool {
        0 => return [0, metaspace.used(), metaspace.committed(), limits.max_size],
        1 => (SpaceKind::Tenured, initial.tenured, now.tenured),
        2 => (SpaceKind::Eden, initial.eden, now.eden),
        3 => (SpaceKind::Survivor, initial.from, now.from),
        _ => return [0, metaspace.class.used, metaspace.class.committed, metaspace.class.reserved],
    };
    [initial.capacity, now.used, now.capacity, vm.heap.max_capacity_of(space)]
}

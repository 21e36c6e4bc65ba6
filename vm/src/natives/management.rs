//! `java.lang.management`: the figures behind the beans.

use demi_heap::{CollectionKind, SpaceKind};

use super::Native;
use crate::Vm;

pub fn find(class: &str, name: &str) -> Option<Native> {
    Some(match (class.strip_prefix("java.lang.management.")?, name) {
        ("Collector", "pauseMillis") => |vm, arguments| {
            let kind = if arguments.get(0) { CollectionKind::Full } else { CollectionKind::Young };
            Ok((vm.heap.totals(kind).pause.as_millis() as i64).into())
        },
        ("Pool", "figure") => |vm, arguments| {
            let figure = pool_figures(vm, arguments.get(0))[arguments.get::<i32>(1) as usize];
            Ok(i64::try_from(figure).unwrap_or(-1).into())
        },
        ("Machine", "getTotalLoadedClassCount") => {
            |vm, _| Ok((vm.loaders.classes_loaded as i64).into())
        }
        ("Machine", "getUnloadedClassCount") => {
            |vm, _| Ok((vm.loaders.classes_unloaded as i64).into())
        }
        ("Machine", "getUptime") => |vm, _| Ok((vm.started.elapsed().as_millis() as i64).into()),
        ("Machine", "inputArguments") => {
            |vm, _| Ok(vm.new_strings(&vm.options.words.clone())?.into())
        }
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

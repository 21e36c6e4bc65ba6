//! `System`, `Runtime` and `Thread`: the process, its clocks and its memory figures.

use std::env;
use std::time::{Duration, SystemTime};

use demi_heap::{Cause, CollectionKind, Ref};

use super::Native;
use super::array_copy::{CopyEnd, copy_array};
use crate::class::MethodRef;
use crate::{Throw, Vm};

pub fn system(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "arraycopy" => native!(|vm, source: Ref, from: i32, target: Ref, to: i32, count: i32| {
            let source = CopyEnd { array: source, start: from };
            copy_array(vm, source, CopyEnd { array: target, start: to }, count)?
        }),
        "identityHashCode" => {
            native!(|vm, object: Option<Ref>| object.map_or(0, |it| vm.heap.identity_hash(it)))
        }

        "gc" => native!(|vm| {
            if !vm.options.disable_explicit_gc {
                vm.collect(CollectionKind::Full, Cause::SystemGc);
            }
            vm.run_pending_references().map(drop)?
        }),
        "runFinalization" => native!(|vm| vm.run_pending_references().map(drop)?),
        "exit" => |_, arguments| Err(Throw::Exit(arguments.get(0))),

        "currentTimeMillis" => {
            native!(|_| SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_millis() as i64))
        }
        "nanoTime" => native!(|vm| vm.started.elapsed().as_nanos() as i64),
        "pause" => native!(|vm, millis: i64, nanos: i32| {
            vm.run_pending_references()?;
            vm.console.flush();
            vm.sleep(Duration::from_millis(millis as u64) + Duration::from_nanos(nanos as u64))?
        }),

        "getenv" => native!(|vm, name: Ref| {
            let value = env::var_os(vm.text(name));
            vm.new_string_or_null(value.as_ref().map(|it| it.to_string_lossy()).as_deref())?
        }),
        "initialProperties" => native!(|vm| vm.new_strings(&properties(vm))?),
        _ => return None,
    })
}

pub fn runtime(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "totalMemory" => native!(|vm| vm.heap.usage().capacity() as i64),
        "freeMemory" => {
            native!(|vm| vm.heap.usage().capacity().saturating_sub(vm.heap.usage().used()) as i64)
        }
        "maxMemory" => native!(|vm| vm.heap.max_capacity() as i64),
        "availableProcessors" => {
            native!(|_| std::thread::available_parallelism().map_or(1, |count| count.get() as i32))
        }
        _ => return None,
    })
}

/// Keys and values in turn. Later ones win.
fn properties(vm: &Vm) -> Vec<String> {
    let [directory, home, temporary] =
        [env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())]
            .map(|path| path.unwrap_or_default().display().to_string());
    let class_path = env::join_paths(&vm.options.class_path).unwrap_or_default();
    let defaults = [
        ("java.version", "25"),
        ("java.specification.version", "25"),
        ("java.vm.name", "Demi"),
        ("java.vm.version", env!("CARGO_PKG_VERSION")),
        ("java.class.path", &class_path.to_string_lossy()),
        ("java.io.tmpdir", &temporary),
        ("os.name", if cfg!(target_os = "linux") { "Linux" } else { env::consts::OS }),
        ("os.arch", if cfg!(target_arch = "x86_64") { "amd64" } else { env::consts::ARCH }),
        ("user.dir", &directory),
        ("user.home", &home),
        ("file.encoding", "UTF-8"),
        ("file.separator", "/"),
        ("path.separator", ":"),
        ("line.separator", "\n"),
    ];
    let given = vm.options.properties.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    defaults.into_iter().chain(given).flat_map(|(key, value)| [key.into(), value.into()]).collect()
}

//! The package `demi`: a program's own view of the heap, the metaspace and the compiler.

use demi_compiler::Source;
use demi_heap::{Cause, CollectionKind, Ref, SpaceKind, SpaceUsage};

use super::Native;
use crate::class::MethodRef;
use crate::{DumpError, Throw, Vm};

pub fn heap(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        // `Heap.Space` lists the spaces in the same order as `SpaceKind`.
        "spaceIndexOf" => native!(|vm, object: Ref| vm.heap.space_of(object) as i32),
        "ageOf" => native!(|vm, object: Ref| i32::from(vm.heap.age_of(object))),
        "sizeOf" => native!(|vm, object: Ref| vm.heap.size_of(object) as i64),
        "addressOf" => native!(|_, object: Ref| object.address() as i64),
        "used" => native!(|vm, index: i32| space(vm, index).used as i64),
        "capacity" => native!(|vm, index: i32| space(vm, index).capacity as i64),
        "boundary" => native!(|vm| vm.heap.usage().boundary as i64),
        "youngGc" => native!(|vm| collect(vm, CollectionKind::Young)?),
        "fullGc" => native!(|vm| collect(vm, CollectionKind::Full)?),
        "youngGcCount" => native!(|vm| vm.heap.totals(CollectionKind::Young).count as i32),
        "fullGcCount" => native!(|vm| vm.heap.totals(CollectionKind::Full).count as i32),
        "whyAlive" => native!(|vm, reference: Ref| vm.new_string(&vm.why_alive(reference))?),
        "writeDump" => native!(|vm, path: Ref| dump(vm, vm.text(path))?),
        _ => return None,
    })
}

pub fn metaspace(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "used" if super::takes(method, "()") => native!(|vm| vm.metaspace.usage().used() as i64),
        "used" => native!(|vm, object: Option<Ref>| {
            let loader = object.map_or(Some(vm.loaders.library), |it| vm.existing_loader(it));
            loader.map_or(0, |loader| vm.loaders[loader].arena.used() as i64)
        }),
        "committed" => native!(|vm| vm.metaspace.usage().committed() as i64),
        "highWaterMark" => native!(|vm| vm.metaspace.usage().high_water_mark as i64),
        "loaderCount" => native!(|vm| vm.loaders.count() as i32),
        _ => return None,
    })
}

pub fn compiler(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "compileToPairs" => native!(|vm, source: Ref| compile(vm, vm.text(source))?),
        _ => return None,
    })
}

fn space(vm: &Vm, index: i32) -> SpaceUsage {
    let usage = vm.heap.usage();
    match index {
        _ if index == SpaceKind::Eden as i32 => usage.eden,
        _ if index == SpaceKind::Survivor as i32 => usage.from,
        _ => usage.tenured,
    }
}

fn collect(vm: &mut Vm, kind: CollectionKind) -> Result<(), Throw> {
    vm.collect(kind, Cause::Requested);
    vm.run_pending_references().map(drop)
}

fn dump(vm: &mut Vm, path: String) -> Result<(), Throw> {
    let failure = |error: DumpError| Throw::new("java.io.IOException", error.to_string());
    vm.dump_heap(path.as_ref()).map(drop).map_err(failure)
}

/// Gives an `Object[]` of each class's name and bytes in turn.
fn compile(vm: &mut Vm, text: String) -> Result<Ref, Throw> {
    let enable_preview = vm.options.compiler.enable_preview;
    let options = demi_compiler::Options { enable_preview, ..Default::default() };
    let program =
        demi_compiler::compile(&[Source::new("Source.java", text)], &vm.class_path, options)
            .map_err(|errors| {
                Throw::new("java.lang.IllegalArgumentException", errors.to_string())
            })?;

    let pairs = vm.new_array(vm.known.object_array, 2 * program.classes.len())?;
    let pairs = vm.hold(pairs);
    for (index, class) in program.classes.iter().enumerate() {
        let name = vm.new_string(&class.name)?;
        vm.heap.set_element(vm.held(pairs), 2 * index, Some(name));
        let bytes = vm.new_bytes(&class.bytes)?;
        vm.heap.set_element(vm.held(pairs), 2 * index + 1, Some(bytes));
    }
    Ok(vm.held(pairs))
}

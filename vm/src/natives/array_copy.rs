//! `System.arraycopy`, with HotSpot's words for each way in which it can fail.

use demi_bytecode::{Storage, Type};
use demi_heap::Ref;

use crate::class::ClassRef;
use crate::{Throw, Vm};

/// The source or the target of a copy.
#[derive(Clone, Copy)]
pub struct CopyEnd {
    pub array: Ref,
    pub start: i32,
}

#[inline]
pub fn copy_array(vm: &mut Vm, source: CopyEnd, target: CopyEnd, count: i32) -> Result<(), Throw> {
    let (from, to) = (vm.class_of(source.array), vm.class_of(target.array));
    let stored_class = if from == to && from.ty.is_array() { None } else { check_types(from, to)? };
    let fits = |end: CopyEnd| {
        (end.start | count) >= 0 && end.start as usize + count as usize <= vm.heap.length(end.array)
    };
    if !fits(source) || !fits(target) {
        return Err(bad_range(vm, source, target, count));
    }

    // The elements before one that does not fit the target are copied all the same.
    let (first, count) = (source.start as usize, count as usize);
    let misfit = stored_class.and_then(|wanted| {
        let elements = &vm.heap.references(source.array)[first..first + count];
        elements.iter().position(|it| it.is_some_and(|it| !vm.class_of(it).is_a(wanted)))
    });
    let copied = misfit.unwrap_or(count);
    vm.heap.copy_elements(source.array, first, target.array, target.start as usize, copied);
    misfit.map_or(Ok(()), |_| Err(bad_element(from, to)))
}

/// Gives the class that each element must be checked against, if any.
fn check_types(from: ClassRef, to: ClassRef) -> Result<Option<ClassRef>, Throw> {
    match (from.element, to.element) {
        (Some(found), Some(wanted)) => Ok((!found.is_a(wanted)).then_some(wanted)),
        _ if !from.ty.is_array() => {
            Err(bad_store(format!("source type {} is not an array", from.ty)))
        }
        _ if !to.ty.is_array() => {
            Err(bad_store(format!("destination type {} is not an array", to.ty)))
        }
        _ => Err(mismatch(element_word(from), element_word(to))),
    }
}

#[cold]
fn bad_range(vm: &Vm, source: CopyEnd, target: CopyEnd, count: i32) -> Throw {
    let ends = [("source", source), ("destination", target)];
    let beyond = |what: String, end: CopyEnd| {
        let element = element_word(vm.class_of(end.array));
        format!("{what} out of bounds for {element}[{}]", vm.heap.length(end.array))
    };
    let last = |end: CopyEnd| i64::from(end.start) + i64::from(count);
    let overruns = |end: CopyEnd| last(end) > vm.heap.length(end.array) as i64;
    let problem = match ends.into_iter().find(|(_, end)| end.start < 0) {
        Some((side, end)) => beyond(format!("{side} index {}", end.start), end),
        None if count < 0 => format!("length {count} is negative"),
        None => {
            let (side, end) = ends[usize::from(!overruns(source))];
            beyond(format!("last {side} index {}", last(end)), end)
        }
    };
    Throw::new("java.lang.ArrayIndexOutOfBoundsException", format!("arraycopy: {problem}"))
}

#[cold]
fn bad_element(from: ClassRef, to: ClassRef) -> Throw {
    let [found, wanted] = [from, to].map(|array| array.element.map_or("", |it| it.name()));
    if !to.is_a(from) {
        return mismatch(found, wanted);
    }
    bad_store(format!(
        "element type mismatch: can not cast one of the elements of {found}[] \
         to the type of the destination array, {wanted}"
    ))
}

fn mismatch(found: &str, wanted: &str) -> Throw {
    bad_store(format!("type mismatch: can not copy {found}[] into {wanted}[]"))
}

fn bad_store(problem: String) -> Throw {
    Throw::new("java.lang.ArrayStoreException", format!("arraycopy: {problem}"))
}

fn element_word(array: ClassRef) -> &'static str {
    let primitive = array.ty.element().filter(|element| element.storage() != Storage::Reference);
    primitive.map_or("object array", Type::name)
}

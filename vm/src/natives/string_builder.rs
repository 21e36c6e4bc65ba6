//! The hot methods of `StringBuilder`, to which all string concatenation is lowered.

use demi_bytecode::decimal;
use demi_heap::{FIELDS_OFFSET, Ref};

use super::strings::copy_string;
use super::{Native, Rooted, takes};
use crate::class::MethodRef;
use crate::{Throw, Vm};

/// The offsets of a builder's only two fields. References are laid out first.
const VALUE: usize = FIELDS_OFFSET;
const COUNT: usize = VALUE + size_of::<Ref>();

/// Growth by doubling stops here; only text that is really longer asks for more.
const LARGEST_DOUBLING: usize = i32::MAX as usize - 8;

pub fn string_builder(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "append" if takes(method, "(I") => native!(|vm, this: Rooted, number: i32| {
            append_ascii(vm, this, itoa::Buffer::new().format(number))?
        }),
        "append" if takes(method, "(J") => native!(|vm, this: Rooted, number: i64| {
            append_ascii(vm, this, itoa::Buffer::new().format(number))?
        }),
        "append" if takes(method, "(F") => native!(|vm, this: Rooted, number: f32| {
            append_ascii(vm, this, &decimal::to_string(number))?
        }),
        "append" if takes(method, "(D") => native!(|vm, this: Rooted, number: f64| {
            append_ascii(vm, this, &decimal::to_string(number))?
        }),
        "append" => |vm, arguments| {
            let this = Rooted(arguments, 0);
            let Some(text) = arguments.get::<Option<Ref>>(1) else {
                return Ok(append_ascii(vm, this, "null")?.into());
            };
            let (value, start) = extend(vm, this, vm.chars(text).len())?;
            copy_string(vm, Rooted(arguments, 1).get(), value, start);
            Ok(this.get().into())
        },
        "reserve" => native!(|vm, this: Rooted, more: usize| reserve(vm, this, more).map(drop)?),
        _ => return None,
    })
}

#[inline]
fn append_ascii(vm: &mut Vm, builder: Rooted, text: &str) -> Result<Ref, Throw> {
    let (value, start) = extend(vm, builder, text.len())?;
    let places = &mut vm.heap.elements_mut::<u16>(value)[start..];
    places.iter_mut().zip(text.bytes()).for_each(|(place, byte)| *place = byte.into());
    Ok(builder.get())
}

/// Lengthens the text by `more` units, and gives the array and the index at which they belong.
#[inline(always)]
fn extend(vm: &mut Vm, builder: Rooted, more: usize) -> Result<(Ref, usize), Throw> {
    let (value, count) = reserve(vm, builder, more)?;
    vm.heap.set_field(builder.get(), COUNT, (count + more) as u32);
    Ok((value, count))
}

/// Gives an array with room for `more` units, and how many it holds.
#[inline(always)]
fn reserve(vm: &mut Vm, builder: Rooted, more: usize) -> Result<(Ref, usize), Throw> {
    loop {
        let (value, count) = contents(vm, builder)?;
        let capacity = vm.heap.length(value);
        if count + more <= capacity {
            return Ok((value, count));
        }
        grow(vm, builder, (2 * capacity + 2).min(LARGEST_DOUBLING).max(count + more))?;
    }
}

#[inline(never)]
fn grow(vm: &mut Vm, builder: Rooted, capacity: usize) -> Result<(), Throw> {
    let larger = vm.new_array(vm.known.char_array, capacity)?;
    // If memory was short, a finalizer may have made the builder grow meanwhile.
    let (value, count) = contents(vm, builder)?;
    if vm.heap.length(value) < capacity {
        vm.heap.copy_elements(value, 0, larger, 0, count.min(vm.heap.length(value)));
        vm.heap.set_reference_field(builder.get(), VALUE, Some(larger));
    }
    Ok(())
}

#[inline(always)]
fn contents(vm: &Vm, builder: Rooted) -> Result<(Ref, usize), Throw> {
    let value = vm.heap.reference_field(builder.get(), VALUE).ok_or_else(Throw::null_pointer)?;
    Ok((value, vm.heap.field::<u32>(builder.get(), COUNT) as usize))
}

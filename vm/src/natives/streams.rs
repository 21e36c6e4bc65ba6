//! `System.out`, `System.err` and `System.in`, on the VM's console.

use demi_heap::Ref;

use super::{Native, out_of_bounds};
use crate::Throw;
use crate::class::MethodRef;
use crate::console::{Console, Stream};

const END_OF_INPUT: i32 = -1;

pub fn output(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "printStandard" => native!(|vm, is_error: bool, text: Option<Ref>, ends_line: bool| {
            let null = b"null".map(u16::from);
            let units = text.map_or(&null[..], |text| vm.chars(text));
            vm.console.print_units(stream(is_error), units, ends_line)
        }),
        "writeStandard" => native!(|vm, is_error: bool, bytes: Ref, from: usize, to: usize| {
            vm.console.write(stream(is_error), vm.region(bytes, from..to)?)
        }),
        "flushStandard" => native!(|vm, is_error: bool| {
            vm.console.flush();
            !vm.console.has_failed(stream(is_error))
        }),
        _ => return None,
    })
}

pub fn input(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "read" => native!(|vm| {
            let mut byte = [0];
            if read(&vm.console, &mut byte)? == END_OF_INPUT {
                END_OF_INPUT
            } else {
                byte[0].into()
            }
        }),
        "readSome" => native!(|vm, bytes: Ref, from: usize, to: usize| {
            let places = vm.heap.elements_mut(bytes).get_mut(from..to).ok_or_else(out_of_bounds)?;
            read(&vm.console, places)?
        }),
        "available" => native!(|vm| i32::try_from(vm.console.available()).unwrap_or(i32::MAX)),
        _ => return None,
    })
}

fn stream(is_error: bool) -> Stream {
    if is_error { Stream::Err } else { Stream::Out }
}

fn read(console: &Console, places: &mut [u8]) -> Result<i32, Throw> {
    match console.read(places) {
        Ok(0) => Ok(END_OF_INPUT),
        Ok(count) => Ok(count as i32),
        Err(error) => Err(Throw::new("java.io.IOException", error.to_string())),
    }
}

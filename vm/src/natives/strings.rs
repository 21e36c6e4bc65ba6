//! `String`, and the bulk work on `char[]` that it shares with `StringBuilder`.

use demi_bytecode::decimal;
use demi_heap::Ref;

use super::{Native, Rooted, characters, takes};
use crate::class::MethodRef;
use crate::console::encode_utf8;
use crate::{Throw, Vm};

pub fn string(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "equals" => native!(|vm, this: Ref, other: Option<Ref>| {
            other.is_some_and(|other| {
                this == other
                    || vm.class_of(other) == vm.known.string && vm.chars(this) == vm.chars(other)
            })
        }),
        "computeHash" => native!(|vm, this: Ref| hash(vm.chars(this))),
        "compareTo" => {
            native!(|vm, this: Ref, other: Ref| compare(vm.chars(this), vm.chars(other)))
        }
        "intern" => native!(|vm, this: Ref| vm.intern(this)),
        "concat" => native!(|vm, this: Rooted, suffix: Rooted| concat(vm, this, suffix)?),
        "toLowerCase" => native!(|vm, this: Ref| change_case(vm, this, str::to_lowercase)?),
        "toUpperCase" => native!(|vm, this: Ref| change_case(vm, this, str::to_uppercase)?),

        "valueOf" if takes(method, "(J") => {
            native!(|vm, number: i64| from_ascii(vm, itoa::Buffer::new().format(number))?)
        }
        "valueOf" if takes(method, "(F") => {
            native!(|vm, number: f32| from_ascii(vm, &decimal::to_string(number))?)
        }
        "valueOf" => native!(|vm, number: f64| from_ascii(vm, &decimal::to_string(number))?),

        "getBytes" => native!(|vm, this: Ref| {
            let mut bytes = Vec::new();
            encode_utf8(vm.chars(this), &mut bytes);
            vm.new_bytes(&bytes)?
        }),
        "decodeUtf8" => native!(|vm, bytes: Ref, from: usize, to: usize| {
            let text = String::from_utf8_lossy(vm.region(bytes, from..to)?);
            let units: Vec<u16> = text.encode_utf16().collect();
            let chars = vm.new_array(vm.known.char_array, units.len())?;
            vm.heap.elements_mut(chars).copy_from_slice(&units);
            chars
        }),
        _ => return None,
    })
}

pub fn chars(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "slice" => native!(|vm, chars: Rooted, from: usize, to: usize| {
            let count = vm.region::<u16>(chars.get(), from..to)?.len();
            let value = vm.new_array(vm.known.char_array, count)?;
            vm.heap.copy_elements(chars.get(), from, value, 0, count);
            vm.string_around(value)?
        }),
        "indexOf" if takes(method, "([CIIC") => {
            native!(|vm, chars: Ref, from: usize, to: usize, target: u16| {
                index_of(vm.region(chars, 0..to)?, from, &[target])
            })
        }
        "indexOf" => native!(|vm, chars: Ref, from: usize, to: usize, target: Ref| {
            index_of(vm.region(chars, 0..to)?, from, vm.heap.elements(target))
        }),
        "occursAt" => native!(|vm, chars: Ref, offset: i32, target: Ref| {
            let chars = vm.heap.elements::<u16>(chars);
            let rest = usize::try_from(offset).ok().and_then(|offset| chars.get(offset..));
            rest.is_some_and(|rest| rest.starts_with(vm.heap.elements(target)))
        }),
        _ => return None,
    })
}

fn hash(units: &[u16]) -> i32 {
    units.iter().fold(0, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}

fn compare(left: &[u16], right: &[u16]) -> i32 {
    match left.iter().zip(right).find(|(left, right)| left != right) {
        Some((&left, &right)) => i32::from(left) - i32::from(right),
        None => left.len() as i32 - right.len() as i32,
    }
}

#[inline(always)]
fn index_of(units: &[u16], from: usize, target: &[u16]) -> i32 {
    let from = from.min(units.len());
    let found = match target {
        [] => Some(0),
        [only] => units[from..].iter().position(|unit| unit == only),
        [first, ..] => {
            units[from..].windows(target.len()).position(|it| it[0] == *first && it == target)
        }
    };
    found.map_or(-1, |offset| (from + offset) as i32)
}

fn concat(vm: &mut Vm, prefix: Rooted, suffix: Rooted) -> Result<Ref, Throw> {
    let [start, rest] = [prefix, suffix].map(|part| vm.chars(part.get()).len());
    if rest == 0 {
        return Ok(prefix.get());
    }
    let value = vm.new_array(vm.known.char_array, start + rest)?;
    copy_string(vm, prefix.get(), value, 0);
    copy_string(vm, suffix.get(), value, start);
    vm.string_around(value)
}

/// Copies `string` into the `char[]` `target` at `offset`. It fits, unless a finalizer has run a
/// constructor on it again since it was measured, as only crafted bytecode can.
#[inline]
pub fn copy_string(vm: &mut Vm, string: Ref, target: Ref, offset: usize) {
    if let Some(value) = vm.heap.reference_field(string, vm.known.fields.string_value) {
        let count = vm.heap.length(value).min(vm.heap.length(target) - offset);
        vm.heap.copy_elements(value, 0, target, offset, count);
    }
}

fn change_case(vm: &mut Vm, string: Ref, change: fn(&str) -> String) -> Result<Ref, Throw> {
    let changed = characters::map_text(vm.chars(string), change);
    if changed == vm.chars(string) {
        return Ok(string);
    }
    vm.new_string_of(changed.len(), changed.into_iter())
}

#[inline]
fn from_ascii(vm: &mut Vm, text: &str) -> Result<Ref, Throw> {
    vm.new_string_of(text.len(), text.bytes().map(u16::from))
}

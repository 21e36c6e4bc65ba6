//! Gives the library's `SimplePattern` what the compiler's reader makes of a pattern.

use demi_compiler::pattern::{self, Step};
use demi_heap::Ref;

use super::Native;
use crate::class::MethodRef;
use crate::{Throw, Vm};

/// What follows the last step of an alternative.
const END: i32 = -1;

pub fn simple_pattern(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "read" => native!(|vm, text: Ref| read(vm, text)?),
        _ => return None,
    })
}

/// The steps as `SimplePattern.read` describes them, or null if the pattern is refused.
fn read(vm: &mut Vm, text: Ref) -> Result<Option<Ref>, Throw> {
    let Ok(alternatives) = pattern::read(vm.chars(text)) else { return Ok(None) };
    let mut words = Vec::new();
    for steps in alternatives {
        for Step { least, most, is_negated, ranges } in steps {
            let points = ranges.as_flattened();
            words.extend([least, most, is_negated.into(), points.len() as i32]);
            words.extend(points.iter().map(|&point| point as i32));
        }
        words.push(END);
    }
    let class = vm.library_type("[I")?;
    let array = vm.new_array(class, words.len())?;
    vm.heap.elements_mut(array).copy_from_slice(&words);
    Ok(Some(array))
}

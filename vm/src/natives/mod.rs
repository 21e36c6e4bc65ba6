//! The library's native methods.

use crate::class::MethodRef;
use crate::interpreter::Arguments;
use crate::value::Value;
use crate::{Throw, Vm};

pub type Native = fn(&mut Vm, Arguments) -> Result<Value, Throw>;

/// The implementation of a library method that is declared `native`.
pub fn find(method: MethodRef) -> Option<Native> {
    Some(match (method.class().name(), method.name) {
        ("java.lang.Object", "getClass") => |vm, arguments| {
            let class = vm.class_of(arguments.object(0)?);
            Ok(vm.mirror_of(class)?.into())
        },
        _ => return None,
    })
}

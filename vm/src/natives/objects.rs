//! Objects and arrays: identity, cloning and allocation.

use demi_heap::Ref;

use super::{Native, Rooted};
use crate::class::MethodRef;
use crate::{Throw, Vm};

pub fn object(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "getClass" => native!(|vm, this: Ref| vm.mirror_of(vm.class_of(this))?),
        "hashCode" => native!(|vm, this: Ref| vm.heap.identity_hash(this)),
        "clone" => native!(|vm, this: Rooted| clone(vm, this)?),
        _ => return None,
    })
}

pub fn array(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "allocate" => {
            native!(|vm, class: Ref, length: i32| vm.new_array_checked(vm.mirrored(class)?, length)?)
        }
        "newInstanceLike" => {
            native!(|vm, model: Ref, length: i32| vm.new_array_checked(vm.class_of(model), length)?)
        }
        "getLength" => native!(|vm, array: Ref| {
            if !vm.class_of(array).ty.is_array() {
                let message = "Argument is not an array";
                return Err(Throw::new("java.lang.IllegalArgumentException", message));
            }
            vm.heap.length(array) as i32
        }),
        _ => return None,
    })
}

fn clone(vm: &mut Vm, original: Rooted) -> Result<Ref, Throw> {
    let class = vm.class_of(original.get());
    let copy = if class.ty.is_array() {
        vm.new_array(class, vm.heap.length(original.get()))?
    } else if class.is_a(vm.library_class("java.lang.Cloneable")?) {
        vm.new_instance(class)?
    } else {
        return Err(Throw::new("java.lang.CloneNotSupportedException", class.name()));
    };
    vm.heap.copy_contents(original.get(), copy);
    Ok(copy)
}

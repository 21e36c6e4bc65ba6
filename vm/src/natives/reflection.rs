//! Methods and constructors, for `java.lang.reflect`. Each is named by its class and its index there.

use demi_bytecode::{Flags, Kind};
use demi_heap::Ref;
use smallvec::SmallVec;

use super::classes::mirror_of_type;
use super::{Native, out_of_bounds};
use crate::class::MethodRef;
use crate::interpreter::Arguments;
use crate::value::Value;
use crate::{Throw, Vm};

pub fn members(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "find" => native!(|vm, class: Ref, name: Ref, parameters: Ref| {
            let (name, parameters) = (vm.chars(name), vm.chars(parameters));
            let matches = vm.mirrored(class)?.methods.iter().enumerate().filter(|(_, method)| {
                let declared = method.ty.parameters().flat_map(|ty| ty.descriptor().encode_utf16());
                method.name.encode_utf16().eq(name.iter().copied())
                    && declared.eq(parameters.iter().copied())
            });
            let best = matches.min_by_key(|(_, method)| method.flags.contains(Flags::BRIDGE));
            best.map_or(-1, |(index, _)| index as i32)
        }),
        "count" => native!(|vm, class: Ref| vm.mirrored(class)?.methods.len() as i32),
        "name" => {
            native!(|vm, class: Ref, index: usize| vm.new_string(member(vm, class, index)?.name)?)
        }
        "modifiers" => {
            native!(|vm, class: Ref, index: usize| member(vm, class, index)?.flags.bits() as i32)
        }
        "parameterCount" => native!(|vm, class: Ref, index: usize| {
            member(vm, class, index)?.ty.parameters().count() as i32
        }),
        "typeAt" => native!(|vm, class: Ref, index: usize, position: usize| {
            let method = member(vm, class, index)?;
            mirror_of_type(
                vm,
                method.class(),
                method.ty.parameters().nth(position).or(method.ty.result()),
            )?
        }),
        "allocate" => native!(|vm, class: Ref| {
            let class = vm.mirrored(class)?;
            vm.check_instantiable(class, class)?;
            vm.initialize(class)?;
            vm.new_instance(class)?
        }),
        "call" => call,
        _ => return None,
    })
}

fn member(vm: &Vm, class: Ref, index: usize) -> Result<MethodRef, Throw> {
    vm.mirrored(class)?.methods.get(index).ok_or_else(out_of_bounds)
}

/// `Members.call(type, index, receiver, references, bits)`
fn call(vm: &mut Vm, arguments: Arguments) -> Result<Value, Throw> {
    let bits = || arguments.object(4);
    let mut method = member(vm, arguments.object(0)?, arguments.get::<i32>(1) as usize)?;
    let mut values = SmallVec::<[Value; 8]>::new();
    if !method.is_static() {
        let receiver = arguments.object(2)?;
        let unimplemented = || Throw::new("java.lang.AbstractMethodError", method.to_string());
        method = vm.class_of(receiver).implementation_of(method).ok_or_else(unimplemented)?;
        values.push(receiver.into());
    }
    for (index, parameter) in method.ty.parameters().enumerate() {
        values.push(match parameter.kind() {
            Kind::Reference => vm.heap.references(arguments.object(3)?)[index].into(),
            Kind::Long | Kind::Double => vm.heap.elements::<i64>(bits()?)[index].into(),
            Kind::Int | Kind::Float => (vm.heap.elements::<i64>(bits()?)[index] as i32).into(),
        });
    }

    let result = vm.call(method, &values)?;
    match method.ty.result().map(|ty| ty.kind()) {
        Some(Kind::Reference) => return Ok(result),
        Some(_) => vm.heap.elements_mut(bits()?)[0] = result.0,
        None => {}
    }
    Ok(None.into())
}

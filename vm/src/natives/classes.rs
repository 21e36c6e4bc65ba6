//! `Class` and `ClassLoader`.

use demi_bytecode::Type;
use demi_heap::Ref;

use super::{Native, out_of_bounds};
use crate::class::{ClassRef, MethodRef};
use crate::loader::ClassBytes;
use crate::{Throw, Vm};

/// What HotSpot's log gives as the source of a class that a program defined from bytes.
const DEFINED_FROM_BYTES: &str = "__JVM_DefineClass__";

pub fn class(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "binaryName" => native!(|vm, this: Ref| vm.new_string(vm.mirrored(this)?.name())?),
        "nestedName" => native!(|vm, this: Ref| {
            vm.new_string_or_null(
                vm.mirrored(this)?.details.nesting.map(|nesting| nesting.simple_name),
            )?
        }),
        "flags" => native!(|vm, this: Ref| vm.mirrored(this)?.flags.bits() as i32),
        "isArray" => {
            native!(|vm, this: Ref| vm.class_of_mirror(this).is_some_and(|it| it.ty.is_array()))
        }
        "isApplicationClass" => {
            native!(|vm, this: Ref| vm.mirrored(this)?.loader == vm.loaders.application)
        }
        "desiredAssertionStatus" => native!(|vm, this: Ref| {
            let class = vm.class_of_mirror(this).filter(|class| !vm.is_library(class));
            class.is_some_and(|class| vm.options.assertions.are_enabled_for(class.name()))
        }),

        "isSupertypeOf" => {
            native!(|vm, this: Ref, other: Ref| vm.mirrored(other)?.is_a(vm.mirrored(this)?))
        }
        "superclass" => native!(|vm, this: Ref| vm.mirror_or_null(vm.mirrored(this)?.superclass)?),
        "interfaceCount" => native!(|vm, this: Ref| vm.mirrored(this)?.interfaces.len() as i32),
        "interfaceAt" => native!(|vm, this: Ref, index: usize| {
            vm.mirror_of(vm.mirrored(this)?.interfaces.get(index).ok_or_else(out_of_bounds)?)?
        }),
        "getDeclaringClass" => {
            native!(|vm, this: Ref| related(vm, this, |it| it.details.nesting?.outer)?)
        }
        "getComponentType" => native!(|vm, this: Ref| {
            match vm.class_of_mirror(this).and_then(|class| class.element) {
                Some(element) => Some(vm.mirror_of(element)?),
                None => related(vm, this, |class| class.ty.element())?,
            }
        }),
        "arrayClass" => native!(|vm, this: Ref| {
            let class = vm.array_class_of(vm.mirrored(this)?)?;
            vm.mirror_of(class)?
        }),

        "initialize" => native!(|vm, class: Ref| vm.initialize(vm.mirrored(class)?)?),
        "callerClass" => native!(|vm| {
            let caller =
                vm.trace_lines().map(|line| line.method.class()).find(|it| !vm.is_library(it));
            vm.mirror_or_null(caller)?
        }),
        _ => return None,
    })
}

pub fn loader(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "define" => {
            native!(|vm, this: Ref, name: Option<Ref>, bytes: Ref, from: usize, to: usize| {
                // Defining may collect, and so move the array.
                let bytes = vm.region(bytes, from..to)?.to_vec();
                let name = name.map(|name| vm.text(name));
                let loader = vm.loader_of(this);
                let bytes = ClassBytes::passing(&bytes);
                let class = vm.define_class(loader, name.as_deref(), bytes, DEFINED_FROM_BYTES)?;
                vm.mirror_of(class)?
            })
        }
        "findLoaded" => native!(|vm, this: Ref, name: Ref| {
            let class =
                vm.existing_loader(this).and_then(|it| vm.loaders.lookup(it, &vm.text(name)));
            vm.mirror_or_null(class)?
        }),
        "findBuiltIn" => native!(|vm, name: Ref, in_application: bool| {
            let loader = if in_application { vm.loaders.application } else { vm.loaders.library };
            let class = vm.find_class(loader, &vm.text(name))?;
            vm.mirror_or_null(class)?
        }),
        "readBuiltInResource" => native!(|vm, path: Ref, in_application: bool| {
            let path = vm.text(path);
            let class = path.strip_suffix(".class").map(|name| name.replace('/', "."));
            let in_library = class.and_then(|name| demi_corelib::class_file(&name)).map(Into::into);
            let bytes =
                in_library.or_else(|| in_application.then(|| vm.class_path.resource(&path))?);
            bytes.map(|bytes| vm.new_bytes(&bytes)).transpose()?
        }),
        "bindToApplication" => native!(|vm, this: Ref| vm.bind_application_loader(this)),
        _ => return None,
    })
}

/// The `Class` object of a type that the class of `mirror` names, if it names one.
fn related(
    vm: &mut Vm,
    mirror: Ref,
    pick: fn(ClassRef) -> Option<Type<'static>>,
) -> Result<Option<Ref>, Throw> {
    match vm.class_of_mirror(mirror).and_then(|class| Some((class, pick(class)?))) {
        Some((class, ty)) => mirror_of_type(vm, class, Some(ty)),
        None => Ok(None),
    }
}

/// The `Class` object of what `ty` means to `user`. No type is `void`.
pub fn mirror_of_type(vm: &mut Vm, user: ClassRef, ty: Option<Type>) -> Result<Option<Ref>, Throw> {
    if let Some(ty) = ty.filter(|ty| ty.is_class() || ty.is_array()) {
        let class = vm.resolve_class(user.loader, ty)?;
        return vm.mirror_or_null(Some(class));
    }
    let letter = u16::from(ty.map_or(b'V', |ty| ty.descriptor().as_bytes()[0]));
    Ok(vm.call_library("java.lang.Class", "primitive", &[letter.into()])?.get())
}

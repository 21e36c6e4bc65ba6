//! The library's native methods, a file for each area.
//!
//! To add one, declare it `native` in `corelib/`, and give its name an arm in its class's table.

/// Turns a closure with typed parameters, the receiver first, into a [`Native`]. It may use `?`.
///
/// ```text
/// "ageOf" => native!(|vm, object: Ref| i32::from(vm.heap.age_of(object))),
/// ```
macro_rules! native {
    (|$vm:pat_param $(, $name:tt: $ty:ty)*| $body:expr) => {
        |$vm: &mut $crate::Vm, _arguments: $crate::interpreter::Arguments| {
            let mut _positions = 0..;
            $(let $name: $ty = $crate::natives::Parameter::read(_arguments, _positions.next().unwrap_or(0))?;)*
            Ok($crate::value::Value::from($body))
        }
    };
}

mod array_copy;
mod characters;
mod classes;
mod files;
mod management;
mod math;
mod null_message;
mod numbers;
mod objects;
mod patterns;
mod primitive_arrays;
mod reflection;
mod streams;
mod string_builder;
mod strings;
mod system;
mod throwables;
mod workbench;

use std::ops::Range;

use demi_heap::{Primitive, Ref};

pub use files::describe_io_error;

use crate::class::{ClassRef, MethodRef};
use crate::interpreter::Arguments;
use crate::value::{FromValue, Value};
use crate::{Throw, Vm};

pub type Native = fn(&mut Vm, Arguments) -> Result<Value, Throw>;

/// The implementation of a library method that is declared `native`.
pub fn find(method: MethodRef) -> Option<Native> {
    let table = match method.class().name() {
        "java.lang.Object" => objects::object,
        "java.lang.reflect.Array" => objects::array,
        "java.lang.String" => strings::string,
        "java.lang.Chars" => strings::chars,
        "java.lang.StringBuilder" => string_builder::string_builder,
        "java.lang.SimplePattern" => patterns::simple_pattern,
        "java.lang.Character" => characters::character,
        "java.lang.Integer" => numbers::integer,
        "java.lang.Long" => numbers::long,
        "java.lang.Float" | "java.lang.Double" => numbers::floating,
        "java.lang.Digits" => numbers::digits,
        "java.lang.Math" => math::math,
        "java.lang.StrictMath" => math::strict_math,
        "java.lang.Throwable" | "java.lang.NullPointerException" => throwables::throwable,
        "java.lang.System" | "java.lang.Thread" => system::system,
        "java.lang.Runtime" => system::runtime,
        "java.io.PrintStream" => streams::output,
        "java.lang.StandardInput" => streams::input,
        "java.lang.Class" | "java.lang.LibraryAccess" => classes::class,
        "java.lang.ClassLoader" => classes::loader,
        "java.lang.reflect.Members" => reflection::members,
        "demi.Heap" => workbench::heap,
        "demi.Metaspace" => workbench::metaspace,
        "demi.Compiler" => workbench::compiler,
        "java.util.PrimitiveArrays" => primitive_arrays::arrays,
        "java.io.FileSystem" => files::file_system,
        class if class.starts_with("java.lang.management.") => management::beans,
        _ => return None,
    };
    table(method)
}

/// A type that [`native!`] can give a parameter.
trait Parameter<'call>: Sized {
    fn read(arguments: Arguments<'call>, position: u16) -> Result<Self, Throw>;
}

/// Primitives, and `Option<Ref>` for a reference that may be null.
impl<T: FromValue> Parameter<'_> for T {
    #[inline(always)]
    fn read(arguments: Arguments, position: u16) -> Result<Self, Throw> {
        Ok(arguments.get(position))
    }
}

/// A reference that must not be null. It is stale after the first allocation: see [`Rooted`].
impl Parameter<'_> for Ref {
    #[inline(always)]
    fn read(arguments: Arguments, position: u16) -> Result<Self, Throw> {
        arguments.object(position)
    }
}

/// An `int` position or count. A negative one is zero.
impl Parameter<'_> for usize {
    #[inline(always)]
    fn read(arguments: Arguments, position: u16) -> Result<Self, Throw> {
        Ok(arguments.get::<i32>(position).max(0) as usize)
    }
}

/// A reference that must not be null, and that stays right when its object moves.
#[derive(Clone, Copy)]
struct Rooted<'call>(Arguments<'call>, u16);

impl Rooted<'_> {
    #[inline(always)]
    fn get(self) -> Ref {
        self.0.get::<Option<Ref>>(self.1).expect("it was not null when the call began")
    }
}

impl<'call> Parameter<'call> for Rooted<'call> {
    #[inline(always)]
    fn read(arguments: Arguments<'call>, position: u16) -> Result<Self, Throw> {
        arguments.object(position).map(|_| Self(arguments, position))
    }
}

/// Tells overloads apart: whether the parameters start as in `descriptor`, such as `(I`.
fn takes(method: MethodRef, descriptor: &str) -> bool {
    method.ty.descriptor().starts_with(descriptor)
}

fn out_of_bounds() -> Throw {
    Throw::without_message("java.lang.ArrayIndexOutOfBoundsException")
}

impl Vm {
    /// Part of an array of primitives. The library has checked the range, and chosen the message.
    #[inline]
    fn region<T: Primitive>(&self, array: Ref, range: Range<usize>) -> Result<&[T], Throw> {
        self.heap.elements(array).get(range).ok_or_else(out_of_bounds)
    }

    pub(crate) fn new_bytes(&mut self, bytes: &[u8]) -> Result<Ref, Throw> {
        let class = self.library_type("[B")?;
        let array = self.new_array(class, bytes.len())?;
        self.heap.elements_mut(array).copy_from_slice(bytes);
        Ok(array)
    }

    fn new_string_or_null(&mut self, text: Option<&str>) -> Result<Option<Ref>, Throw> {
        text.map(|text| self.new_string(text)).transpose()
    }

    fn mirror_or_null(&mut self, class: Option<ClassRef>) -> Result<Option<Ref>, Throw> {
        class.map(|class| self.mirror_of(class)).transpose()
    }

    /// The class that a `Class` object stands for. Primitive types have none.
    #[inline]
    fn mirrored(&self, mirror: Ref) -> Result<ClassRef, Throw> {
        let primitive = || Throw::new("java.lang.IllegalArgumentException", "a primitive type");
        self.class_of_mirror(mirror).ok_or_else(primitive)
    }
}

#[cfg(test)]
mod tests {
    use demi_bytecode::Flags;

    use crate::{ClassPath, Console, Options, Vm};

    #[test]
    fn every_native_method_of_the_library_is_implemented() {
        let options = Options::parse(["-Xmx8m"]).unwrap();
        let mut vm = Vm::new(options, ClassPath::default(), Console::captured(""), vec![]).unwrap();
        let classes = demi_corelib::class_names().map(|name| vm.library_class(name).unwrap());
        let methods = classes.flat_map(|class| class.methods);
        let natives: Vec<_> = methods.filter(|it| it.flags.contains(Flags::NATIVE)).collect();
        assert!(!natives.is_empty());
        let missing = natives.into_iter().filter(|method| super::find(method).is_none());
        assert_eq!(missing.map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
    }
}

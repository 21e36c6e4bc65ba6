//! `java.util.Arrays`: sorting, comparing and hashing whole arrays of primitives.

use demi_bytecode::{Storage, Type};
use demi_heap::Primitive;

use super::Native;
use crate::class::MethodRef;
use crate::interpreter::Arguments;
use crate::value::Value;
use crate::{Throw, Vm};

pub fn arrays(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "sortPrimitives" => |vm, arguments| on_elements(vm, arguments, Sort),
        "mismatchPrimitives" => |vm, arguments| on_elements(vm, arguments, Mismatch),
        "hashPrimitives" => |vm, arguments| on_elements(vm, arguments, Hash),
        _ => return None,
    })
}

enum Operation {
    Sort,
    Mismatch,
    Hash,
}

use Operation::{Hash, Mismatch, Sort};

/// Runs `operation` for the element type of the first argument.
fn on_elements(vm: &mut Vm, arguments: Arguments, operation: Operation) -> Result<Value, Throw> {
    let element = vm.class_of(arguments.object(0)?).ty.element();
    let run = match element.map(Type::storage) {
        Some(Storage::Boolean) => run::<u8>,
        Some(Storage::Byte) => run::<i8>,
        Some(Storage::Char) => run::<u16>,
        Some(Storage::Short) => run::<i16>,
        Some(Storage::Int) => run::<i32>,
        Some(Storage::Long) => run::<i64>,
        Some(Storage::Float) => run::<f32>,
        Some(Storage::Double) => run::<f64>,
        Some(Storage::Reference) | None => unreachable!("Arrays passes only arrays of primitives"),
    };
    run(vm, arguments, operation)
}

fn run<T: Boxed>(vm: &mut Vm, arguments: Arguments, operation: Operation) -> Result<Value, Throw> {
    let array = arguments.object(0)?;
    Ok(match operation {
        Sort => {
            let range = arguments.get::<i32>(1) as usize..arguments.get::<i32>(2) as usize;
            vm.heap.elements_mut::<T>(array)[range].sort_unstable_by_key(|element| element.rank());
            ().into()
        }
        Mismatch => {
            let index =
                mismatch::<T>(vm.heap.elements(array), vm.heap.elements(arguments.object(1)?));
            index.map_or(-1, |index| index as i32).into()
        }
        Hash => {
            let add =
                |hash: i32, element: &T| hash.wrapping_mul(31).wrapping_add(element.hash_code());
            vm.heap.elements(array).iter().fold(1, add).into()
        }
    })
}

fn mismatch<T: Boxed>(left: &[T], right: &[T]) -> Option<usize> {
    let common =
        left.iter().zip(right).take_while(|(left, right)| left.rank() == right.rank()).count();
    (common < left.len().max(right.len())).then_some(common)
}

/// An element, behaving as its box does in Java.
trait Boxed: Primitive {
    type Rank: Ord;

    /// Orders as `compareTo` does: -0.0 is below 0.0, and all NaNs are equal and above the rest.
    fn rank(self) -> Self::Rank;

    fn hash_code(self) -> i32;
}

macro_rules! integers {
    ($($type:ty: $hash_code:expr;)*) => {$(
        impl Boxed for $type {
            type Rank = Self;

            fn rank(self) -> Self {
                self
            }

            fn hash_code(self) -> i32 {
                $hash_code(self)
            }
        }
    )*};
}

integers! {
    u8: |boolean| if boolean != 0 { 1231 } else { 1237 };
    i8: i32::from;
    u16: i32::from;
    i16: i32::from;
    i32: i32::from;
    i64: |long: i64| (long ^ long >> 32) as i32;
}

macro_rules! floats {
    ($($type:ty: $bits:ty, $nan:expr;)*) => {$(
        impl Boxed for $type {
            type Rank = $bits;

            fn rank(self) -> $bits {
                // Among negative numbers, larger bits mean a smaller value.
                let bits = self.to_bits() as $bits;
                if self.is_nan() { <$bits>::MAX } else if bits < 0 { bits ^ <$bits>::MAX } else { bits }
            }

            fn hash_code(self) -> i32 {
                if self.is_nan() { $nan } else { self.to_bits() as $bits }.hash_code()
            }
        }
    )*};
}

floats! {
    f32: i32, 0x7fc0_0000;
    f64: i64, 0x7ff8_0000_0000_0000;
}

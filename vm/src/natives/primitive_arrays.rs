//! `java.util.PrimitiveArrays`: sorting, searching, filling, comparing and hashing. The library
//! has checked every range.

use std::cmp::Ordering;
use std::ops::Range;

use demi_bytecode::{Storage, Type};
use demi_heap::{Primitive, Ref};

use super::Native;
use crate::Vm;
use crate::class::MethodRef;

/// Calls the instance of a generic function that suits the elements of `array`.
macro_rules! by_element {
    ($function:ident($vm:ident, $array:ident $(, $rest:expr)*)) => {
        match $vm.class_of($array).ty.element().map(Type::storage) {
            Some(Storage::Boolean) => $function::<u8>($vm, $array $(, $rest)*),
            Some(Storage::Byte) => $function::<i8>($vm, $array $(, $rest)*),
            Some(Storage::Char) => $function::<u16>($vm, $array $(, $rest)*),
            Some(Storage::Short) => $function::<i16>($vm, $array $(, $rest)*),
            Some(Storage::Int) => $function::<i32>($vm, $array $(, $rest)*),
            Some(Storage::Long) => $function::<i64>($vm, $array $(, $rest)*),
            Some(Storage::Float) => $function::<f32>($vm, $array $(, $rest)*),
            Some(Storage::Double) => $function::<f64>($vm, $array $(, $rest)*),
            Some(Storage::Reference) | None => unreachable!("the library passes only primitives"),
        }
    };
}

pub fn arrays(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "sortRange" => native!(|vm, array: Ref, from: usize, to: usize| {
            by_element!(sort(vm, array, from..to))
        }),
        "searchRange" => native!(|vm, array: Ref, from: usize, to: usize, key: i64| {
            by_element!(search(vm, array, from..to, key))
        }),
        "fillRange" => native!(|vm, array: Ref, from: usize, to: usize, value: i64| {
            by_element!(fill(vm, array, from..to, value))
        }),
        "mismatch" => native!(|vm, left: Ref, right: Ref| by_element!(mismatch(vm, left, right))),
        "hash" => native!(|vm, array: Ref| by_element!(hash(vm, array))),
        _ => return None,
    })
}

fn sort<T: Boxed>(vm: &mut Vm, array: Ref, range: Range<usize>) {
    vm.heap.elements_mut::<T>(array)[range].sort_unstable_by_key(|element| element.rank());
}

/// Probes as Java does, which decides the one found among equal elements.
fn search<T: Boxed>(vm: &Vm, array: Ref, mut range: Range<usize>, key: i64) -> i32 {
    let (elements, key) = (vm.heap.elements::<T>(array), T::from_long(key).rank());
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end - 1);
        match elements[middle].rank().cmp(&key) {
            Ordering::Less => range.start = middle + 1,
            Ordering::Equal => return middle as i32,
            Ordering::Greater => range.end = middle,
        }
    }
    -1 - range.start as i32
}

fn fill<T: Boxed>(vm: &mut Vm, array: Ref, range: Range<usize>, value: i64) {
    vm.heap.elements_mut(array)[range].fill(T::from_long(value));
}

fn mismatch<T: Boxed>(vm: &Vm, left: Ref, right: Ref) -> i32 {
    let (left, right) = (vm.heap.elements::<T>(left), vm.heap.elements::<T>(right));
    let pairs = left.iter().zip(right);
    let common = pairs.take_while(|(left, right)| left.rank() == right.rank()).count();
    if common == left.len().max(right.len()) { -1 } else { common as i32 }
}

fn hash<T: Boxed>(vm: &Vm, array: Ref) -> i32 {
    let add = |hash: i32, element: &T| hash.wrapping_mul(31).wrapping_add(element.hash_code());
    vm.heap.elements(array).iter().fold(1, add)
}

/// An element, behaving as its box does in Java.
trait Boxed: Primitive {
    type Rank: Ord;

    fn from_long(bits: i64) -> Self;

    /// Orders as `compareTo` does: -0.0 is below 0.0, and all NaNs are equal and above the rest.
    fn rank(self) -> Self::Rank;

    fn hash_code(self) -> i32;
}

macro_rules! integers {
    ($($type:ty: $hash_code:expr;)*) => {$(
        impl Boxed for $type {
            type Rank = Self;

            fn from_long(bits: i64) -> Self {
                bits as Self
            }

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

            fn from_long(bits: i64) -> Self {
                Self::from_bits(bits as _)
            }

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

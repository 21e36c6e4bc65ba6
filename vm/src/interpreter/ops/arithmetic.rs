//! Moves, arithmetic and conversions, with Java's meaning.

use std::marker::PhantomData;

use super::{Source, ops};
use crate::interpreter::machine::{Machine, Op, Scalar, Step};
use crate::interpreter::trap::Trap;

ops! {
    /// `result = operand`
    Move<T: Scalar, S: Source> |m| { m.set(S::read::<T>(m, 0)) }

    /// `result = F(operand)`
    Unary<F: UnaryFunction, S: Source> |m| { m.set(F::apply(S::read(m, 0))) }

    /// `result = F(left, right)`
    Binary<F: BinaryFunction, L: Source, R: Source> |m| {
        let result = m.require(F::apply(L::read(m, 0), R::read(m, 1)), Trap::DivisionByZero)?;
        m.set(result)
    }
}

pub trait UnaryFunction: 'static {
    type Input: Scalar;
    type Output: Scalar;
    fn apply(operand: Self::Input) -> Self::Output;
}

pub trait BinaryFunction: 'static {
    type Number: Scalar;
    /// None on division by zero.
    fn apply(left: Self::Number, right: Self::Number) -> Option<Self::Number>;
}

/// Declares each function once for a group of number types.
macro_rules! binary_functions {
    ($($name:ident { $([$($number:ty),*] |$left:ident, $right:ident| $body:expr;)* })*) => {$(
        pub struct $name<T>(PhantomData<T>);

        $($(impl BinaryFunction for $name<$number> {
            type Number = $number;

            #[inline(always)]
            fn apply($left: $number, $right: $number) -> Option<$number> {
                Some($body)
            }
        })*)*
    )*};
}

/// What makes a shift or a mask round a negative `$dividend` as division does.
macro_rules! towards_zero {
    ($dividend:ident, $divisor:ident) => {
        $dividend.wrapping_shr(u32::MAX) & ($divisor - 1)
    };
}

// Rust's wrapping shifts mask the distance, and its `%` on floats truncates, just as Java's do.
binary_functions! {
    Add { [i32, i64] |a, b| a.wrapping_add(b); [f32, f64] |a, b| a + b; }
    Subtract { [i32, i64] |a, b| a.wrapping_sub(b); [f32, f64] |a, b| a - b; }
    Multiply { [i32, i64] |a, b| a.wrapping_mul(b); [f32, f64] |a, b| a * b; }
    Divide { [i32, i64] |a, b| a.wrapping_div(divisor(b)?); [f32, f64] |a, b| a / b; }
    Remainder { [i32, i64] |a, b| a.wrapping_rem(divisor(b)?); [f32, f64] |a, b| a % b; }
    And { [i32, i64] |a, b| a & b; }
    Or { [i32, i64] |a, b| a | b; }
    Xor { [i32, i64] |a, b| a ^ b; }
    ShiftLeft { [i32, i64] |a, b| a.wrapping_shl(b as u32); }
    ShiftRight { [i32, i64] |a, b| a.wrapping_shr(b as u32); }
    ShiftRightUnsigned { [i32, i64] |a, b| a.cast_unsigned().wrapping_shr(b as u32).cast_signed(); }
    DivideByPowerOfTwo { [i32, i64] |a, b| (a + towards_zero!(a, b)) >> b.trailing_zeros(); }
    RemainderByPowerOfTwo { [i32, i64] |a, b| a - ((a + towards_zero!(a, b)) & -b); }
    Min { [i32, i64] |a, b| a.min(b); }
    Max { [i32, i64] |a, b| a.max(b); }
}

#[inline(always)]
fn divisor<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

macro_rules! unary_functions {
    ($($name:ident { $([$($input:ty),*] -> $output:ty, |$operand:ident| $body:expr;)* })*) => {$(
        pub struct $name<T>(PhantomData<T>);

        $($(impl UnaryFunction for $name<$input> {
            type Input = $input;
            type Output = $output;

            #[inline(always)]
            #[allow(clippy::unnecessary_cast, reason = "one body serves several types")]
            fn apply($operand: $input) -> Self::Output {
                $body
            }
        })*)*
    )*};
}

// Rust's `as` saturates from floats and turns NaN into 0, just as Java's casts do.
unary_functions! {
    Negate { [i32, i64] -> Self::Input, |a| a.wrapping_neg(); [f32, f64] -> Self::Input, |a| -a; }
    Abs { [i32, i64] -> Self::Input, |a| a.wrapping_abs(); [f32, f64] -> Self::Input, |a| a.abs(); }
    Sqrt { [f64] -> f64, |a| a.sqrt(); }
    BitCount { [i32, i64] -> i32, |a| a.count_ones() as i32; }
    LeadingZeros { [i32, i64] -> i32, |a| a.leading_zeros() as i32; }
    TrailingZeros { [i32, i64] -> i32, |a| a.trailing_zeros() as i32; }
    ToByte { [i32, i64, f32, f64] -> i32, |a| (a as i32 as i8).into(); }
    ToChar { [i32, i64, f32, f64] -> i32, |a| (a as i32 as u16).into(); }
    ToShort { [i32, i64, f32, f64] -> i32, |a| (a as i32 as i16).into(); }
    ToInt { [i32, i64, f32, f64] -> i32, |a| a as i32; }
    ToLong { [i32, i64, f32, f64] -> i64, |a| a as i64; }
    ToFloat { [i32, i64, f32, f64] -> f32, |a| a as f32; }
    ToDouble { [i32, i64, f32, f64] -> f64, |a| a as f64; }
}

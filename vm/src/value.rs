//! The contents of a register.

use demi_bytecode::Constant;
use demi_heap::Ref;

/// Any value, untagged: the verifier has proved what each register holds. Narrow values are
/// zero-extended, so a register is always written whole and a copy never waits on a partial store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Value(pub u64);

/// A Rust type that a register can hold.
pub trait FromValue: Copy + Into<Value> {
    fn from_value(value: Value) -> Self;
}

impl Value {
    #[inline(always)]
    pub fn get<T: FromValue>(self) -> T {
        T::from_value(self)
    }
}

macro_rules! conversions {
    ($($ty:ty: |$value:ident| $to_bits:expr, |$bits:ident| $from_bits:expr;)*) => {$(
        impl From<$ty> for Value {
            #[inline(always)]
            fn from($value: $ty) -> Self {
                Self(u64::from($to_bits))
            }
        }

        impl FromValue for $ty {
            #[inline(always)]
            fn from_value(Value($bits): Value) -> Self {
                $from_bits
            }
        }
    )*};
}

conversions! {
    bool: |value| value, |bits| bits as u32 != 0;
    u16: |value| value, |bits| bits as u16;
    i32: |value| value as u32, |bits| bits as i32;
    i64: |value| value as u64, |bits| bits as i64;
    f32: |value| value.to_bits(), |bits| f32::from_bits(bits as u32);
    f64: |value| value.to_bits(), |bits| f64::from_bits(bits);
    // SAFETY: a register is read as a reference only where verification says that it holds one,
    // and there it is a root, which collections keep up to date.
    Option<Ref>: |value| Ref::raw_or_zero(value), |bits| unsafe { Ref::from_raw(bits as u32) };
}

impl From<Ref> for Value {
    fn from(object: Ref) -> Self {
        Some(object).into()
    }
}

/// The result of a `void` method.
impl From<()> for Value {
    fn from((): ()) -> Self {
        Self(0)
    }
}

impl From<Constant> for Value {
    fn from(constant: Constant) -> Self {
        match constant {
            Constant::Int(value) => value.into(),
            Constant::Long(value) => value.into(),
            Constant::Float(value) => value.into(),
            Constant::Double(value) => value.into(),
            Constant::Null => None.into(),
        }
    }
}

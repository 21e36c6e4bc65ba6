//! Constant expressions, worked out exactly as the running program would.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Rem, Sub};

use demi_syntax::ast::{BinaryOperator, UnaryOperator};

use crate::model::{Constant, Primitive, Type};

/// Rust's `as` saturates and rounds just as Java's casts do.
pub fn convert(value: Constant<'_>, to: Primitive) -> Constant<'_> {
    let (int, long, float, double) = match value {
        Constant::Int(value) => (value, value.into(), value as f32, value.into()),
        Constant::Long(value) => (value as i32, value, value as f32, value as f64),
        Constant::Float(value) => (value as i32, value as i64, value, value.into()),
        Constant::Double(value) => (value as i32, value as i64, value as f32, value),
        Constant::Boolean(_) | Constant::String(_) => return value,
    };
    match to {
        Primitive::Boolean => value,
        Primitive::Byte => Constant::Int((int as i8).into()),
        Primitive::Short => Constant::Int((int as i16).into()),
        Primitive::Char => Constant::Int((int as u16).into()),
        Primitive::Int => Constant::Int(int),
        Primitive::Long => Constant::Long(long),
        Primitive::Float => Constant::Float(float),
        Primitive::Double => Constant::Double(double),
    }
}

/// The operand has been promoted, and suits the operator.
pub fn unary(operator: UnaryOperator, operand: Constant<'_>) -> Constant<'_> {
    match (operator, operand) {
        (UnaryOperator::Not, Constant::Boolean(value)) => Constant::Boolean(!value),
        (UnaryOperator::Complement, Constant::Int(value)) => Constant::Int(!value),
        (UnaryOperator::Complement, Constant::Long(value)) => Constant::Long(!value),
        (UnaryOperator::Negate, Constant::Int(value)) => Constant::Int(value.wrapping_neg()),
        (UnaryOperator::Negate, Constant::Long(value)) => Constant::Long(value.wrapping_neg()),
        (UnaryOperator::Negate, Constant::Float(value)) => Constant::Float(-value),
        (UnaryOperator::Negate, Constant::Double(value)) => Constant::Double(-value),
        _ => operand,
    }
}

/// The operands have been promoted. None if the operation throws.
pub fn binary<'a>(
    operator: BinaryOperator,
    left: Constant<'a>,
    right: Constant<'a>,
) -> Option<Constant<'a>> {
    use Constant::*;
    let (order, value) = match (left, right) {
        (Boolean(left), Boolean(right)) => {
            (left.partial_cmp(&right), logic(operator, left, right).map(Boolean))
        }
        (Int(left), Int(right)) => {
            let value = integer(operator, left.into(), right.into(), i32::BITS);
            (left.partial_cmp(&right), value.map(|value| Int(value as i32)))
        }
        (Long(left), Int(count)) => {
            (None, integer(operator, left, count.into(), i64::BITS).map(Long))
        }
        (Long(left), Long(right)) => {
            (left.partial_cmp(&right), integer(operator, left, right, i64::BITS).map(Long))
        }
        (Float(left), Float(right)) => {
            (left.partial_cmp(&right), floating(operator, left, right).map(Float))
        }
        (Double(left), Double(right)) => {
            (left.partial_cmp(&right), floating(operator, left, right).map(Double))
        }
        (String(left), String(right)) => (left.partial_cmp(right), None),
        _ => return None,
    };
    value.or_else(|| compare(operator, order).map(Boolean))
}

fn logic(operator: BinaryOperator, left: bool, right: bool) -> Option<bool> {
    match operator {
        BinaryOperator::And | BinaryOperator::BitAnd => Some(left & right),
        BinaryOperator::Or | BinaryOperator::BitOr => Some(left | right),
        BinaryOperator::BitXor => Some(left ^ right),
        _ => None,
    }
}

/// Only the low `bits` of the result count.
fn integer(operator: BinaryOperator, left: i64, right: i64, bits: u32) -> Option<i64> {
    let count = right as u32 % bits;
    Some(match operator {
        BinaryOperator::Add => left.wrapping_add(right),
        BinaryOperator::Subtract => left.wrapping_sub(right),
        BinaryOperator::Multiply => left.wrapping_mul(right),
        BinaryOperator::Divide if right != 0 => left.wrapping_div(right),
        BinaryOperator::Remainder if right != 0 => left.wrapping_rem(right),
        BinaryOperator::ShiftLeft => left << count,
        BinaryOperator::ShiftRight => left >> count,
        BinaryOperator::UnsignedShiftRight => {
            ((left as u64 & (u64::MAX >> (u64::BITS - bits))) >> count) as i64
        }
        BinaryOperator::BitAnd => left & right,
        BinaryOperator::BitOr => left | right,
        BinaryOperator::BitXor => left ^ right,
        _ => return None,
    })
}

fn floating<T>(operator: BinaryOperator, left: T, right: T) -> Option<T>
where
    T: Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T> + Rem<Output = T>,
{
    match operator {
        BinaryOperator::Add => Some(left + right),
        BinaryOperator::Subtract => Some(left - right),
        BinaryOperator::Multiply => Some(left * right),
        BinaryOperator::Divide => Some(left / right),
        BinaryOperator::Remainder => Some(left % right),
        _ => None,
    }
}

/// There is no `order` if an operand is NaN.
fn compare(operator: BinaryOperator, order: Option<Ordering>) -> Option<bool> {
    Some(match operator {
        BinaryOperator::Equal => order.is_some_and(Ordering::is_eq),
        BinaryOperator::NotEqual => order.is_none_or(Ordering::is_ne),
        BinaryOperator::Less => order.is_some_and(Ordering::is_lt),
        BinaryOperator::LessOrEqual => order.is_some_and(Ordering::is_le),
        BinaryOperator::Greater => order.is_some_and(Ordering::is_gt),
        BinaryOperator::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        _ => return None,
    })
}

/// What a value of the type `ty` adds to a concatenation.
pub fn text<'a>(value: Constant<'a>, ty: Type<'a>) -> Cow<'a, [u16]> {
    let text = match value {
        Constant::String(units) => return Cow::Borrowed(units),
        Constant::Int(unit) if ty == Type::Primitive(Primitive::Char) => {
            return vec![unit as u16].into();
        }
        Constant::Boolean(value) => value.to_string(),
        Constant::Int(value) => value.to_string(),
        Constant::Long(value) => value.to_string(),
        Constant::Float(value) => demi_bytecode::decimal::to_string(value),
        Constant::Double(value) => demi_bytecode::decimal::to_string(value),
    };
    text.encode_utf16().collect()
}

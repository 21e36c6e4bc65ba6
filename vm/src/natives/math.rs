//! `Math` and `StrictMath`.
//!
//! Java lets these functions err in the last bit, and HotSpot's sometimes do. Each one here comes
//! from whichever of the system's library and the `libm` crate agrees with HotSpot more often.
//! `StrictMath` uses only the crate, so that it is the same everywhere.

use super::{Native, takes};
use crate::class::MethodRef;

pub fn math(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "sin" => native!(|_, x: f64| x.sin()),
        "cos" => native!(|_, x: f64| x.cos()),
        "tan" => native!(|_, x: f64| x.tan()),
        "exp" => native!(|_, x: f64| x.exp()),
        "log" => native!(|_, x: f64| x.ln()),
        "log10" => native!(|_, x: f64| libm::log10(x)),
        "pow" => native!(|_, base: f64, exponent: f64| power(base, exponent, f64::powf)),

        "sqrt" => native!(|_, x: f64| x.sqrt()),
        "cbrt" => native!(|_, x: f64| libm::cbrt(x)),
        "hypot" => native!(|_, x: f64, y: f64| libm::hypot(x, y)),
        "expm1" => native!(|_, x: f64| libm::expm1(x)),
        "log1p" => native!(|_, x: f64| libm::log1p(x)),
        "asin" => native!(|_, x: f64| libm::asin(x)),
        "acos" => native!(|_, x: f64| libm::acos(x)),
        "atan" => native!(|_, x: f64| libm::atan(x)),
        "atan2" => native!(|_, y: f64, x: f64| libm::atan2(y, x)),
        "sinh" => native!(|_, x: f64| x.sinh()),
        "cosh" => native!(|_, x: f64| libm::cosh(x)),
        "tanh" => native!(|_, x: f64| x.tanh()),

        "floor" => native!(|_, x: f64| x.floor()),
        "ceil" => native!(|_, x: f64| x.ceil()),
        "rint" => native!(|_, x: f64| x.round_ties_even()),
        "round" => native!(|_, x: f64| round_half_up(x) as i64),
        "copySign" => native!(|_, magnitude: f64, sign: f64| magnitude.copysign(sign)),
        "scalb" => native!(|_, x: f64, exponent: i32| libm::scalbn(x, exponent)),
        "IEEEremainder" => native!(|_, a: f64, b: f64| libm::remainder(a, b)),
        "nextUp" if takes(method, "(F") => native!(|_, x: f32| x.next_up()),
        "nextUp" => native!(|_, x: f64| x.next_up()),
        "fma" if takes(method, "(F") => native!(|_, a: f32, b: f32, c: f32| a.mul_add(b, c)),
        "fma" => native!(|_, a: f64, b: f64, c: f64| a.mul_add(b, c)),
        "multiplyHigh" => {
            native!(|_, a: i64, b: i64| ((i128::from(a) * i128::from(b)) >> 64) as i64)
        }
        _ => return None,
    })
}

pub fn strict_math(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "sin" => native!(|_, x: f64| libm::sin(x)),
        "cos" => native!(|_, x: f64| libm::cos(x)),
        "tan" => native!(|_, x: f64| libm::tan(x)),
        "exp" => native!(|_, x: f64| libm::exp(x)),
        "pow" => native!(|_, base: f64, exponent: f64| power(base, exponent, libm::pow)),
        _ => return None,
    })
}

/// C says that one to any power is one. Java says so only of finite powers.
#[inline(always)]
fn power(base: f64, exponent: f64, as_in_c: fn(f64, f64) -> f64) -> f64 {
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { as_in_c(base, exponent) }
}

/// Adding a half first would round twice.
fn round_half_up(x: f64) -> f64 {
    let below = x.floor();
    if x - below >= 0.5 { below + 1.0 } else { below }
}

//! Floating-point numbers as Java prints them. The compiler, which folds `"" + 0.1`, and the
//! running program must agree to the digit.

use std::fmt::LowerExp;
use std::ops::Range;

/// The magnitudes that are written out in full, without an exponent.
const PLAIN: Range<f64> = 1e-3..1e7;
/// Below this power of ten a number may be subnormal, and so coarse that one digit names it.
const COARSE_EXPONENT: i32 = -37;

/// What `Float.toString` or `Double.toString` gives.
pub fn to_string<T: ryu::Float + LowerExp + Into<f64>>(value: T) -> String {
    let wide: f64 = value.into();
    if !wide.is_finite() {
        return if wide.is_nan() {
            "NaN"
        } else if wide > 0.0 {
            "Infinity"
        } else {
            "-Infinity"
        }
        .into();
    }
    // Rust's own formatting breaks ties upwards. Ryū, like Java, picks the even digit.
    let mut buffer = ryu::Buffer::new();
    let shortest = buffer.format_finite(value);
    if wide == 0.0 || PLAIN.contains(&wide.abs()) {
        return shortest.into();
    }
    let (digits, exponent) = split(shortest);
    // Java always prints two digits, so where one would do, it takes the closest two.
    let is_coarse = digits.len() == 1 && exponent < COARSE_EXPONENT;
    let (digits, exponent) =
        if is_coarse { split(&format!("{value:.1e}")) } else { (digits, exponent) };
    let sign = if wide < 0.0 { "-" } else { "" };
    format!("{sign}{}.{:0<1}E{exponent}", &digits[..1], &digits[1..])
}

/// The significant digits of a numeral that is not zero, and the power of ten of the first.
fn split(numeral: &str) -> (String, i32) {
    let numeral = numeral.trim_start_matches('-');
    let (mantissa, exponent) = numeral.split_once('e').unwrap_or((numeral, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    let significant = digits.trim_start_matches('0');
    let shift = significant.len() as i32 - fraction.len() as i32 - 1;
    let exponent: i32 = exponent.parse().expect("an exponent is an integer");
    (significant.trim_end_matches('0').into(), exponent + shift)
}

#[cfg(test)]
mod tests {
    use super::to_string;

    #[test]
    fn numbers_print_as_in_java() {
        let doubles = [0.0, -0.0, 100.0, 0.001, 1e-4, 9999999.0, 1e7, 12.5, 2e23, 5e-324, f64::NAN];
        assert_eq!(
            doubles.map(to_string).join(" "),
            "0.0 -0.0 100.0 0.001 1.0E-4 9999999.0 1.0E7 12.5 2.0E23 4.9E-324 NaN"
        );
        let floats = [0.1, 1e-45, f32::MAX, f32::NEG_INFINITY, 11584409.0 / 4.0, 0.001, -1e-5];
        assert_eq!(
            floats.map(to_string).join(" "),
            "0.1 1.4E-45 3.4028235E38 -Infinity 2896102.2 0.001 -1.0E-5"
        );
    }
}

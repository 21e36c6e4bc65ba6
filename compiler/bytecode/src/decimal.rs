//! Floating-point numbers as Java prints them. The compiler, which folds `"" + 0.1`, and the
//! running program must agree to the digit.

use std::fmt::LowerExp;
use std::ops::Range;

/// The powers of ten that are written out in full, without an exponent.
const PLAIN_EXPONENTS: Range<i32> = -3..7;

/// What `Float.toString` or `Double.toString` gives.
pub fn to_string<T: LowerExp + Into<f64> + Copy>(value: T) -> String {
    let wide: f64 = value.into();
    let sign = if wide.is_sign_negative() { "-" } else { "" };
    if wide.is_nan() {
        return "NaN".into();
    }
    if wide.is_infinite() {
        return format!("{sign}Infinity");
    }
    let (digits, exponent) = digits(value);
    let (whole, fraction, suffix) = match exponent {
        _ if !PLAIN_EXPONENTS.contains(&exponent) => {
            (digits[..1].into(), digits[1..].into(), format!("E{exponent}"))
        }
        ..0 => ("0".into(), "0".repeat((-exponent - 1) as usize) + &digits, String::new()),
        _ => {
            let point = exponent as usize + 1;
            let mut whole = format!("{digits:0<point$}");
            let fraction = whole.split_off(point);
            (whole, fraction, String::new())
        }
    };
    format!("{sign}{whole}.{fraction:0<1}{suffix}")
}

/// The fewest digits that tell a finite `value` from its neighbours, and the power of ten of the
/// first. Java always prints two, so where one would do, it takes the closest two.
pub fn digits(value: impl LowerExp) -> (String, i32) {
    let shortest = format!("{value:e}");
    let text = if shortest.contains('.') { shortest } else { format!("{value:.1e}") };
    let (mantissa, exponent) = text.split_once('e').expect("the value is finite");
    let mut digits: String = mantissa.chars().filter(char::is_ascii_digit).collect();
    digits.truncate(digits.trim_end_matches('0').len().max(1));
    (digits, exponent.parse().expect("an exponent is an integer"))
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
        let floats = [0.1, 1e-45, f32::MAX, f32::NEG_INFINITY];
        assert_eq!(floats.map(to_string).join(" "), "0.1 1.4E-45 3.4028235E38 -Infinity");
    }
}

//! The values of constant expressions.

/// A value known at compile time. Its type is that of the expression or field that has it.
#[derive(Clone, Copy, PartialEq)]
pub enum Constant<'a> {
    Boolean(bool),
    /// Also a `byte`, `short` or `char`.
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// In UTF-16.
    String(&'a [u16]),
}

impl std::fmt::Debug for Constant<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Boolean(value) => value.fmt(out),
            Self::Int(value) => value.fmt(out),
            Self::Long(value) => value.fmt(out),
            Self::Float(value) => value.fmt(out),
            Self::Double(value) => value.fmt(out),
            Self::String(text) => String::from_utf16_lossy(text).fmt(out),
        }
    }
}

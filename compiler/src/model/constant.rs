//! The values of constant expressions.

/// A value known at compile time. Its type is that of the expression or field that has it.
#[derive(Clone, Copy, Debug, PartialEq)]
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

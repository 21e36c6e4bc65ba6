//! Demi's instruction table, class-file format and disassembler.
//!
//! The compiler writes [`ClassFile`]s and the VM reads them. Both borrow their text, so reading
//! one copies nothing, and a method's [`Body`] stays encoded until its first call.

#![forbid(unsafe_code)]

mod body;
mod class_file;
pub mod decimal;
mod disassemble;
mod instruction;
mod operand;
mod types;

pub use body::{Body, Handler, Line, Local, PcRange};
pub use class_file::{
    ClassFile, Field, Flags, FormatError, LAMBDA_MARK, Method, Nesting, Utf16, VERSION,
};
pub use disassemble::Disassembly;
pub use instruction::Instruction;
pub use operand::{
    BinaryOp, Case, Comparison, Constant, Dispatch, FieldRef, MethodRef, Operand, Part, Pc,
    Register, StringIndex,
};
pub use types::{Kind, MethodType, Storage, Type};

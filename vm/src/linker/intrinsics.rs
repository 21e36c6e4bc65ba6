//! The library methods that a single word can do.

use demi_bytecode::Kind;

use super::plan::{Input, Step};
use crate::Vm;
use crate::class::MethodRef;
use crate::interpreter::{Bank, Function, Operation};

/// The step that stands for a call to `callee`, if there is one.
pub fn step_for(vm: &Vm, callee: MethodRef, arguments: &[Input]) -> Option<Step> {
    if !vm.is_library(callee.class()) {
        return None;
    }
    if callee.name == "getClass" && callee.class().superclass.is_none() {
        return Some(Step::new(Operation::GetClass, arguments));
    }
    let kind = callee.ty.parameters().next()?.kind();
    let unary = |function| Operation::Unary(function, kind);
    let is_integer = matches!(kind, Kind::Int | Kind::Long);
    let operation = match (callee.class().name().strip_prefix("java.lang.")?, callee.name) {
        ("Math", "sqrt") => unary(Function::Sqrt),
        ("Math", "abs") => unary(Function::Abs),
        ("Math", "min") if is_integer => Operation::Min(kind),
        ("Math", "max") if is_integer => Operation::Max(kind),
        ("Integer" | "Long", "bitCount") => unary(Function::BitCount),
        ("Integer" | "Long", "numberOfLeadingZeros") => unary(Function::LeadingZeros),
        ("Integer" | "Long", "numberOfTrailingZeros") => unary(Function::TrailingZeros),
        ("Double", "doubleToRawLongBits" | "longBitsToDouble")
        | ("Float", "floatToRawIntBits" | "intBitsToFloat") => Operation::Move(Bank::General),
        _ => return None,
    };
    Some(Step::new(operation, arguments))
}

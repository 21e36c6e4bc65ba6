//! What each instruction demands of its operands, and what it yields.

use demi_bytecode::{Comparison, Dispatch, Instruction, Kind, MethodRef, Operand, Storage, Type};

use super::frame::Frame;
use super::values::{Value, Values};
use super::{Problem, Signature};

const INT: Value = Value::Number(Kind::Int);

/// Checks `instruction` against `frame`, and gives the value that it yields, if any.
pub fn check<'a>(
    instruction: &Instruction<'a>,
    frame: &Frame<'a>,
    values: &mut Values<'a>,
    signature: Signature<'a>,
) -> Result<Option<Value<'a>>, Problem> {
    use Instruction::*;
    let of_kind = |operand, kind| frame.read(operand)?.require_kind(kind);

    Ok(match *instruction {
        Move { src, .. } => Some(frame.read(src)?),
        Forget { .. } | Jump { .. } => None,

        Binary { op, kind, lhs, rhs, .. } => {
            ensure(!op.is_bitwise() || matches!(kind, Kind::Int | Kind::Long), "not an integer")?;
            of_kind(lhs, kind)?;
            of_kind(rhs, if op.is_shift() { Kind::Int } else { kind })?;
            Some(number(kind)?)
        }
        Negate { kind, src, .. } => {
            of_kind(src, kind)?;
            Some(number(kind)?)
        }
        Convert { from, to, src, .. } => {
            ensure(from != Kind::Reference && to != Storage::Boolean, "not a number")?;
            of_kind(src, from)?;
            Some(number(to.kind())?)
        }

        Branch { test, kind, lhs, rhs, .. } => {
            let is_equality = matches!(test, Comparison::Equal | Comparison::NotEqual);
            ensure(is_equality || kind != Kind::Reference, "references have no order")?;
            of_kind(lhs, kind)?;
            of_kind(rhs, kind)?;
            None
        }
        Switch { value, ref cases, .. } => {
            ensure(cases.is_sorted_by(|low, high| low.key < high.key), "the keys do not ascend")?;
            of_kind(value, Kind::Int)?;
            None
        }

        LoadString { string, .. } => {
            ensure((string.0 as usize) < signature.strings, "there is no such string")?;
            Some(Value::Object(Type::STRING))
        }
        LoadClass { .. } => Some(Value::Object(Type::CLASS)),
        New { class, .. } => {
            ensure(class.is_class(), "not a class")?;
            Some(Value::Object(class))
        }
        NewArray { ty, length, .. } => {
            ensure(ty.is_array(), "not an array type")?;
            of_kind(length, Kind::Int)?;
            Some(Value::Object(ty))
        }

        ArrayLength { array, .. } => {
            values.require_array(frame.read(array)?, None)?;
            Some(INT)
        }
        GetElement { element, array, index, .. } => {
            let array = frame.read(array)?;
            values.require_array(array, Some(element))?;
            of_kind(index, Kind::Int)?;
            Some(match element.kind() {
                Kind::Reference => values.element(array),
                kind => Value::Number(kind),
            })
        }
        PutElement { element, array, index, value } => {
            values.require_array(frame.read(array)?, Some(element))?;
            of_kind(index, Kind::Int)?;
            of_kind(value, element.kind())?;
            None
        }
        GetField { object, field, .. } => {
            values.require(frame.read(object)?, reference_type(field.owner)?)?;
            Some(Value::of(field.ty))
        }
        PutField { object, field, value } => {
            values.require(frame.read(object)?, reference_type(field.owner)?)?;
            values.require(frame.read(value)?, field.ty)?;
            None
        }
        GetStatic { field, .. } => Some(Value::of(field.ty)),
        PutStatic { field, value } => {
            values.require(frame.read(value)?, field.ty)?;
            None
        }

        Cast { ty, src, .. } => {
            of_kind(src, Kind::Reference)?;
            Some(Value::Object(reference_type(ty)?))
        }
        InstanceOf { src, .. } => {
            of_kind(src, Kind::Reference)?;
            Some(INT)
        }
        CheckNull { src } => {
            of_kind(src, Kind::Reference)?;
            None
        }

        Invoke { dispatch, method, ref arguments, .. } => {
            check_arguments(dispatch, method, arguments, frame, values)?;
            method.ty.result().map(Value::of)
        }
        Return { value } => {
            check_result(value.map(|value| frame.read(value)).transpose()?, signature, values)?;
            None
        }
        Throw { exception } => {
            values.require(frame.read(exception)?, Type::THROWABLE)?;
            None
        }

        TailCall { dispatch, method, ref arguments } => {
            check_arguments(dispatch, method, arguments, frame, values)?;
            check_result(method.ty.result().map(Value::of), signature, values)?;
            None
        }
    })
}

fn check_arguments<'a>(
    dispatch: Dispatch,
    method: MethodRef<'a>,
    arguments: &[Operand],
    frame: &Frame<'a>,
    values: &mut Values<'a>,
) -> Result<(), Problem> {
    ensure(method.name != "<clinit>", "a class initialiser cannot be called")?;
    let receiver = (dispatch != Dispatch::Static).then_some(reference_type(method.owner)?);
    let parameters = || receiver.into_iter().chain(method.ty.parameters());
    ensure(parameters().count() == arguments.len(), "the wrong number of arguments")?;
    parameters()
        .zip(arguments)
        .try_for_each(|(ty, &operand)| values.require(frame.read(operand)?, ty))
}

fn check_result<'a>(
    value: Option<Value<'a>>,
    signature: Signature<'a>,
    values: &mut Values<'a>,
) -> Result<(), Problem> {
    match (value, signature.ty.result()) {
        (Some(value), Some(result)) => values.require(value, result),
        (None, None) => Ok(()),
        _ => Err("the wrong kind of return".into()),
    }
}

fn number<'a>(kind: Kind) -> Result<Value<'a>, Problem> {
    ensure(kind != Kind::Reference, "not a number").map(|()| Value::Number(kind))
}

fn reference_type(ty: Type) -> Result<Type, Problem> {
    ensure(ty.kind() == Kind::Reference, "not a reference type").map(|()| ty)
}

fn ensure(holds: bool, problem: &str) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(problem.into()) }
}

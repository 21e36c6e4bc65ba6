//! Chooses the handler for an [`Operation`]: from run-time values to an instance of a generic type.

use std::any::TypeId;

use demi_bytecode::{BinaryOp, Comparison, Kind, Storage};
use demi_heap::Ref;

use super::code::Word;
use super::machine::{Bank, Handler, Op, handler};
use super::operation::{Form, Forms, Function, Operation, Route};
use super::ops::arithmetic::*;
use super::ops::calls::*;
use super::ops::control::*;
use super::ops::objects::*;
use super::ops::tail_call::*;
use super::ops::{Acc, Frame, Imm, Older};
use super::trap::Trap;

/// One instance of a generic operation.
#[derive(Clone, Copy)]
pub struct Opcode {
    pub handler: Handler,
    pub(super) identity: TypeId,
}

fn opcode<O: Op>() -> Option<Opcode> {
    Some(Opcode { handler: handler::<O>, identity: TypeId::of::<O>() })
}

/// Turns a run-time value into a type: matches `$value`, and evaluates `$body` with `$alias`
/// naming the type of the arm that matched. A value with no arm gives `None`.
macro_rules! with {
    ($alias:ident = $value:expr, { $($pattern:pat => $ty:ty),* $(,)? }, $body:expr) => {
        match $value {
            $($pattern => { type $alias = $ty; $body })*
            #[allow(unreachable_patterns)]
            _ => None,
        }
    };
}

macro_rules! variable {
    ($alias:ident = $form:expr, $body:expr) => {
        with!($alias = $form, { Form::Frame => Frame, Form::Acc => Acc }, $body)
    };
}

macro_rules! source {
    ($alias:ident = $form:expr, $body:expr) => {
        with!($alias = $form, { Form::Frame => Frame, Form::Acc => Acc, Form::Imm => Imm }, $body)
    };
}

macro_rules! integer {
    ($alias:ident = $kind:expr, $body:expr) => {
        with!($alias = $kind, { Kind::Int | Kind::Reference => i32, Kind::Long => i64 }, $body)
    };
}

macro_rules! float {
    ($alias:ident = $kind:expr, $body:expr) => {
        with!($alias = $kind, { Kind::Float => f32, Kind::Double => f64 }, $body)
    };
}

macro_rules! number {
    ($alias:ident = $kind:expr, $body:expr) => {
        integer!($alias = $kind, $body).or_else(|| float!($alias = $kind, $body))
    };
}

macro_rules! bank {
    ($alias:ident = $bank:expr, $body:expr) => {
        with!($alias = $bank, { Bank::General => i64, Bank::Float => f32, Bank::Double => f64 }, $body)
    };
}

/// `$reference` is how references are stored: loads treat them as plain `i32`s.
macro_rules! stored {
    ($alias:ident = $storage:expr, $reference:ty, $body:expr) => {
        with!($alias = $storage, {
            Storage::Boolean | Storage::Byte => i8, Storage::Char => u16, Storage::Short => i16,
            Storage::Int => i32, Storage::Long => i64, Storage::Float => f32, Storage::Double => f64,
            Storage::Reference => $reference,
        }, $body)
    };
}

macro_rules! condition {
    ($alias:ident = $test:expr, $body:expr) => {
        with!($alias = $test, {
            Comparison::Equal => Equal, Comparison::NotEqual => NotEqual,
            Comparison::Less => Less, Comparison::LessOrEqual => LessOrEqual,
            Comparison::Greater => Greater, Comparison::GreaterOrEqual => GreaterOrEqual,
        }, $body)
    };
}

macro_rules! route {
    ($alias:ident = $route:expr, $body:expr) => {
        with!($alias = $route, {
            Route::Static => Static,
            Route::Direct => Direct,
            Route::Virtual => Virtual,
            Route::Interface => Interface,
            Route::ExpectingVirtual => Expecting<Virtual>,
            Route::ExpectingInterface => Expecting<Interface>,
        }, $body)
    };
}

impl Operation {
    /// The handler for operands in these forms, if there is one. There always is for operands that
    /// are all in the frame.
    pub fn select(self, forms: Forms) -> Option<Opcode> {
        let [first, second, third] = forms;
        if forms.iter().filter(|&&form| form == Form::Imm).count() > 1 {
            return None;
        }
        match self {
            Self::Move(bank) => bank!(T = bank, source!(S = first, opcode::<Move<T, S>>())),
            Self::Unary(function, kind) => select_unary(function, kind, first),
            Self::Binary(op, kind) => select_binary(op, kind, forms),
            Self::DivideByPowerOfTwo(kind) => {
                integer!(T = kind, binary::<DivideByPowerOfTwo<T>>(forms))
            }
            Self::RemainderByPowerOfTwo(kind) => {
                integer!(T = kind, binary::<RemainderByPowerOfTwo<T>>(forms))
            }
            Self::Min(kind) => integer!(T = kind, binary::<Min<T>>(forms)),
            Self::Max(kind) => integer!(T = kind, binary::<Max<T>>(forms)),
            Self::Jump => opcode::<Jump>(),
            Self::Branch(test, kind, when) => select_branch(test, kind, when, forms),
            Self::Switch => variable!(S = first, opcode::<Switch<S>>()),
            Self::Poll => opcode::<Poll>(),
            Self::Probe => opcode::<Probe>(),
            Self::ProbeReceiver => variable!(S = first, opcode::<ProbeReceiver<S>>()),
            Self::GetField(field) => {
                stored!(T = field, i32, variable!(O = first, opcode::<GetField<T, O>>()))
            }
            Self::PutField(field) => stored!(T = field, Option<Ref>, {
                variable!(O = first, source!(V = second, opcode::<PutField<T, O, V>>()))
            }),
            Self::GetStatic(field) => stored!(T = field, i32, opcode::<GetStatic<T>>()),
            Self::PutStatic(field) => {
                stored!(T = field, Option<Ref>, variable!(V = first, opcode::<PutStatic<T, V>>()))
            }
            Self::GetMirror => opcode::<GetMirror>(),
            Self::GetClass => variable!(O = first, opcode::<GetClass<O>>()),
            Self::ArrayLength => variable!(A = first, opcode::<ArrayLength<A>>()),
            Self::GetElement(element) => stored!(T = element, i32, {
                variable!(A = first, source!(I = second, opcode::<GetElement<T, A, I>>()))
            }),
            Self::PutElement(element) => stored!(T = element, Option<Ref>, {
                variable!(A = first, {
                    source!(I = second, source!(V = third, opcode::<PutElement<T, A, I, V>>()))
                })
            }),
            Self::New => opcode::<New>(),
            Self::NewArray(element) => {
                stored!(T = element, Option<Ref>, variable!(L = first, opcode::<NewArray<T, L>>()))
            }
            Self::Cast => variable!(S = first, opcode::<Cast<S>>()),
            Self::InstanceOf => variable!(S = first, opcode::<InstanceOf<S>>()),
            Self::CheckNull => variable!(S = first, opcode::<CheckNull<S>>()),
            Self::Return(bank) => bank!(T = bank, source!(S = first, opcode::<Return<T, S>>())),
            Self::ReturnVoid => opcode::<ReturnVoid>(),
            Self::GuardClass => variable!(S = first, opcode::<GuardClass<S>>()),
            Self::GuardMethod => variable!(S = first, opcode::<GuardMethod<S>>()),
            _ if forms != [Form::Frame; Word::OPERANDS] => None,
            Self::Call { route, copied, .. } => select_call(route, copied),
            Self::FindCallee(route) => route!(T = route, opcode::<FindCallee<T>>()),
            Self::Become => opcode::<Become>(),
            Self::Delegate(reason) => select_delegate(reason),
        }
    }
}

fn select_unary(function: Function, kind: Kind, form: Form) -> Option<Opcode> {
    fn unary<F: UnaryFunction>(form: Form) -> Option<Opcode> {
        variable!(S = form, opcode::<Unary<F, S>>())
    }
    match function {
        Function::Sqrt => unary::<Sqrt<f64>>(form),
        Function::BitCount => integer!(T = kind, unary::<BitCount<T>>(form)),
        Function::LeadingZeros => integer!(T = kind, unary::<LeadingZeros<T>>(form)),
        Function::TrailingZeros => integer!(T = kind, unary::<TrailingZeros<T>>(form)),
        _ => number!(
            T = kind,
            with!(F = function, {
            Function::Negate => Negate<T>,
            Function::Abs => Abs<T>,
            Function::To(Storage::Byte) => ToByte<T>,
            Function::To(Storage::Char) => ToChar<T>,
            Function::To(Storage::Short) => ToShort<T>,
            Function::To(Storage::Int) => ToInt<T>,
            Function::To(Storage::Long) => ToLong<T>,
            Function::To(Storage::Float) => ToFloat<T>,
            Function::To(Storage::Double) => ToDouble<T>,
        }, unary::<F>(form))
        ),
    }
}

fn select_binary(op: BinaryOp, kind: Kind, forms: Forms) -> Option<Opcode> {
    if let ([Form::Older, Form::Acc, _], Kind::Double) = (forms, kind) {
        return with!(F = op, {
            BinaryOp::Add => Add<f64>,
            BinaryOp::Subtract => Subtract<f64>,
            BinaryOp::Multiply => Multiply<f64>,
            BinaryOp::Divide => Divide<f64>,
        }, opcode::<Binary<F, Older, Acc>>());
    }
    if op.is_bitwise() {
        return integer!(
            T = kind,
            with!(F = op, {
            BinaryOp::And => And<T>,
            BinaryOp::Or => Or<T>,
            BinaryOp::Xor => Xor<T>,
            BinaryOp::ShiftLeft => ShiftLeft<T>,
            BinaryOp::ShiftRight => ShiftRight<T>,
            BinaryOp::ShiftRightUnsigned => ShiftRightUnsigned<T>,
        }, binary::<F>(forms))
        );
    }
    number!(
        T = kind,
        with!(F = op, {
        BinaryOp::Add => Add<T>,
        BinaryOp::Subtract => Subtract<T>,
        BinaryOp::Multiply => Multiply<T>,
        BinaryOp::Divide => Divide<T>,
        BinaryOp::Remainder => Remainder<T>,
    }, binary::<F>(forms))
    )
}

fn binary<F: BinaryFunction>([left, right, _]: Forms) -> Option<Opcode> {
    source!(L = left, source!(R = right, opcode::<Binary<F, L, R>>()))
}

fn select_branch(
    test: Comparison,
    kind: Kind,
    when: bool,
    [left, right, _]: Forms,
) -> Option<Opcode> {
    variable!(
        L = left,
        source!(R = right, {
            let exact = if when { test } else { test.opposite() };
            integer!(T = kind, condition!(C = exact, opcode::<Branch<C, T, L, R>>())).or_else(|| {
            float!(T = kind, condition!(C = test, {
                with!(W = when, { true => C, false => Not<C> }, opcode::<Branch<W, T, L, R>>())
            }))
        })
        })
    )
}

fn select_call(route: Route, copied: u8) -> Option<Opcode> {
    route!(
        T = route,
        with!(C = copied, {
        0 => Call<T, 0>, 1 => Call<T, 1>, 2 => Call<T, 2>, 3 => Call<T, 3>
    }, opcode::<C>())
    )
}

fn select_delegate(reason: Trap) -> Option<Opcode> {
    macro_rules! delegates {
        ($($reason:ident),*) => {
            with!(D = reason, { $(Trap::$reason => Delegate<{ Trap::$reason as u8 }>),* }, opcode::<D>())
        };
    }
    delegates!(Resolve, Throw, New, InstanceOf, Trace)
}

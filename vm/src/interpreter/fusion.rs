//! Superinstructions: handlers that run several words for the price of one dispatch.
//!
//! None is written out. Operations are grouped in families, and a product of two families stands for
//! every pair of their members. The families follow the counts of operations and pairs over
//! `programs/`, filled out with each member's obvious kin, so that other programs gain as much.

use std::any::TypeId;

use demi_heap::Ref;

use super::code::Ip;
use super::machine::{Accumulators, Handler, Machine, Op, Registers, define_handler};
use super::ops::arithmetic::*;
use super::ops::calls::*;
use super::ops::control::*;
use super::ops::objects::*;
use super::ops::{Acc, Frame, Fused, Imm, Older};
use super::select::Opcode;
use super::stack::FramePointer;
use super::trap::Trap;
use crate::Vm;
use crate::value::Value;

define_handler!();

/// The handler of each word, such that straight runs take the fewest dispatches. A word inside a
/// fused run has a handler of its own all the same, since a jump may land on it.
pub fn fuse(opcodes: &[Opcode]) -> Vec<Handler> {
    let words: Vec<TypeId> = opcodes.iter().map(|opcode| opcode.identity).collect();
    let mut handlers: Vec<Handler> = opcodes.iter().map(|opcode| opcode.handler).collect();
    let mut dispatches = vec![0; words.len() + 1];
    for start in (0..words.len()).rev() {
        let mut best = 1;
        for_each_fusion(&words[start..], &mut |length, handler| {
            if dispatches[start + length] <= dispatches[start + best] {
                (best, handlers[start]) = (length, handler);
            }
        });
        dispatches[start] = 1 + dispatches[start + best];
    }
    handlers
}

/// Offers each handler that runs a start of `words`, with the number of words that it runs.
fn for_each_fusion(words: &[TypeId], offer: &mut dyn FnMut(usize, Handler)) {
    // Without tail calls they would save little, and only make the build slow.
    if cfg!(tail_calls) {
        product::<Common, Common>(words, offer);
        product::<Common, Leaving>(words, offer);
        product::<Common, Exits>(words, offer);
        around::<Others>(words, offer);
        around::<Arithmetic>(words, offer);
        around::<Longs>(words, offer);
        around::<Doubles>(words, offer);
        product::<Arithmetic, Arithmetic>(words, offer);
        product::<Longs, Longs>(words, offer);
        product::<Doubles, Doubles>(words, offer);
    }
}

/// A rarer family next to the commonest operations.
fn around<Rarer: Family>(words: &[TypeId], offer: &mut dyn FnMut(usize, Handler)) {
    product::<Common, Rarer>(words, offer);
    product::<Rarer, Common>(words, offer);
    product::<Rarer, Leaving>(words, offer);
}

fn product<First: Family, Second: Family>(words: &[TypeId], offer: &mut dyn FnMut(usize, Handler)) {
    for (first, row) in First::PATTERNS.iter().zip(First::rows::<Second>()) {
        let Some(rest) = words.strip_prefix(*first) else { continue };
        for (second, &handler) in Second::PATTERNS.iter().zip(row()) {
            if rest.starts_with(second) {
                offer(first.len() + second.len(), handler);
            }
        }
    }
}

trait Family {
    /// The operations of each member.
    const PATTERNS: &[&[TypeId]];

    /// The handlers that run `Before` and then each member.
    fn row<Before: Op>() -> &'static [Handler];

    /// For each member, the [`row`](Self::row) of `After` that begins with it.
    fn rows<After: Family>() -> &'static [fn() -> &'static [Handler]];
}

/// A member is one operation, or an idiom of two.
macro_rules! member {
    ($only:ty) => { $only };
    ($first:ty => $second:ty) => { Fused<$first, $second> };
}

macro_rules! families {
    ($($(#[$doc:meta])* $name:ident { $($($op:ty)=>+),* $(,)? })*) => {$(
        $(#[$doc])*
        struct $name;

        impl Family for $name {
            const PATTERNS: &[&[TypeId]] = &[$(&[$(TypeId::of::<$op>()),+]),*];

            fn row<Before: Op>() -> &'static [Handler] {
                &[$(handler::<Fused<Before, member!($($op)=>+)>>),*]
            }

            fn rows<After: Family>() -> &'static [fn() -> &'static [Handler]] {
                &[$(After::row::<member!($($op)=>+)>),*]
            }
        }
    )*};
}

type Reference = Option<Ref>;
type Field = GetField<i32, Frame>;
type Count = Binary<Add<i32>, Frame, Imm>;
type If<C, L, R> = Branch<C, i32, L, R>;

families! {
    /// What most code consists of.
    Common {
        Field, GetField<i32, Acc>, GetStatic<i32>, PutField<i32, Frame, Acc>, GuardClass<Frame>,
        GetElement<i32, Frame, Frame>, GetElement<i32, Frame, Acc>, GetElement<i32, Acc, Frame>,
        Move<i64, Frame>, Move<i64, Imm>,
        Count, Binary<Add<i32>, Acc, Imm>, Binary<Add<i32>, Acc, Frame>,
        If<Equal, Acc, Imm>, If<NotEqual, Acc, Imm>, If<Less, Acc, Imm>,
        If<Less, Acc, Frame>, If<Greater, Acc, Frame>,
        GetElement<i32, Frame, Frame> => GetElement<i32, Acc, Frame>, GetStatic<i32> => GetElement<i32, Acc, Frame>,
        Field => GetElement<i32, Acc, Frame>, Field => Field, Field => ArrayLength<Acc>, GuardClass<Frame> => Field,
        Binary<Add<i32>, Acc, Imm> => PutField<i32, Frame, Acc>,
        Count => If<Less, Acc, Frame>, Count => If<Less, Acc, Imm>,
    }

    Others {
        Move<i64, Acc>, New, Cast<Frame>, Cast<Acc>, InstanceOf<Frame>, GuardClass<Acc>,
        CheckNull<Frame>, CheckNull<Acc>, ArrayLength<Frame>, ArrayLength<Acc>,
        GetField<i8, Frame>, PutStatic<i32, Acc>,
        PutField<i32, Frame, Frame>, PutField<i32, Acc, Frame>, PutField<Reference, Frame, Frame>,
        PutField<Reference, Frame, Acc>, PutField<Reference, Acc, Frame>,
        GetElement<i32, Acc, Imm>, GetElement<u16, Acc, Frame>, GetElement<u16, Frame, Frame>,
        GetElement<i8, Acc, Frame>, GetElement<i8, Frame, Frame>,
        PutElement<i32, Frame, Frame, Acc>, PutElement<i32, Frame, Frame, Frame>,
        PutElement<i32, Acc, Frame, Frame>, PutElement<i8, Frame, Frame, Imm>,
        PutElement<u16, Acc, Frame, Frame>, PutElement<Reference, Acc, Frame, Frame>,
        If<Equal, Frame, Imm>, If<NotEqual, Frame, Imm>, If<Less, Frame, Imm>,
        If<GreaterOrEqual, Frame, Imm>, If<GreaterOrEqual, Acc, Imm>,
        If<Equal, Acc, Frame>, If<NotEqual, Acc, Frame>, If<LessOrEqual, Acc, Frame>,
        If<GreaterOrEqual, Acc, Frame>, If<NotEqual, Frame, Frame>, If<Less, Frame, Frame>,
        If<GreaterOrEqual, Frame, Frame>,
    }

    Arithmetic {
        Binary<Add<i32>, Frame, Frame>, Binary<Subtract<i32>, Frame, Frame>,
        Binary<Subtract<i32>, Frame, Acc>, Binary<Subtract<i32>, Acc, Frame>,
        Binary<Multiply<i32>, Frame, Imm>, Binary<Multiply<i32>, Acc, Imm>,
        Binary<Multiply<i32>, Acc, Frame>, Binary<Multiply<i32>, Frame, Frame>,
        Binary<Remainder<i32>, Frame, Imm>, Binary<Remainder<i32>, Acc, Imm>,
        Binary<RemainderByPowerOfTwo<i32>, Frame, Imm>, Binary<DivideByPowerOfTwo<i32>, Acc, Imm>,
        Binary<And<i32>, Frame, Imm>, Binary<And<i32>, Acc, Imm>, Binary<And<i32>, Acc, Frame>,
        Binary<Or<i32>, Acc, Frame>, Binary<ShiftLeft<i32>, Frame, Imm>, Binary<Min<i32>, Acc, Frame>,
        Binary<Max<i32>, Acc, Frame>, Binary<Divide<i32>, Frame, Imm>,
        Binary<Xor<i32>, Acc, Frame>, Binary<ShiftRightUnsigned<i32>, Acc, Imm>,
    }

    Longs {
        GetField<i64, Frame>, PutField<i64, Frame, Acc>, GetElement<i64, Frame, Frame>,
        GetElement<i64, Frame, Acc>, GetElement<i64, Acc, Frame>, PutElement<i64, Frame, Frame, Acc>,
        GetStatic<i64>, PutStatic<i64, Acc>, Branch<Greater, i64, Acc, Frame>, Branch<Less, i64, Acc, Frame>,
        Unary<ToLong<i32>, Frame>, Unary<ToLong<i32>, Acc>, Unary<ToInt<i64>, Acc>,
        Binary<Add<i64>, Acc, Frame>, Binary<Add<i64>, Acc, Imm>, Binary<Add<i64>, Frame, Imm>,
        Binary<Multiply<i64>, Frame, Frame>, Binary<Multiply<i64>, Acc, Frame>,
        Binary<Multiply<i64>, Frame, Imm>, Binary<Multiply<i64>, Acc, Imm>,
        Binary<DivideByPowerOfTwo<i64>, Frame, Imm>, Binary<RemainderByPowerOfTwo<i64>, Frame, Imm>,
        Binary<Remainder<i64>, Acc, Imm>, Binary<Remainder<i64>, Acc, Frame>,
        Binary<And<i64>, Frame, Imm>, Binary<And<i64>, Acc, Imm>, Binary<Xor<i64>, Acc, Frame>,
        Binary<ShiftLeft<i64>, Acc, Imm>, Binary<ShiftRightUnsigned<i64>, Acc, Imm>,
        Branch<NotEqual, i64, Acc, Imm>, Branch<NotEqual, i64, Frame, Imm>,
    }

    Doubles {
        GetField<f64, Frame>, GetField<f64, Acc>, PutField<f64, Frame, Acc>, PutField<f64, Acc, Acc>,
        GetElement<f64, Frame, Frame>, GetElement<f64, Acc, Frame>, GetElement<f64, Frame, Acc>,
        Move<f64, Imm>, Branch<Not<Less>, f64, Acc, Frame>, Branch<Not<Greater>, f64, Acc, Frame>,
        PutElement<f64, Frame, Frame, Acc>,
        Unary<ToDouble<i32>, Acc>, Unary<Sqrt<f64>, Acc>,
        Binary<Add<f64>, Acc, Frame>, Binary<Add<f64>, Acc, Imm>, Binary<Add<f64>, Frame, Frame>,
        Binary<Subtract<f64>, Frame, Acc>, Binary<Subtract<f64>, Acc, Frame>,
        Binary<Subtract<f64>, Frame, Frame>,
        Binary<Multiply<f64>, Acc, Frame>, Binary<Multiply<f64>, Frame, Frame>,
        Binary<Multiply<f64>, Frame, Imm>, Binary<Multiply<f64>, Acc, Imm>,
        Binary<Divide<f64>, Frame, Acc>, Binary<Divide<f64>, Acc, Frame>,
        GetField<f64, Frame> => GetField<f64, Frame>,
        Binary<Multiply<f64>, Acc, Frame> => Binary<Add<f64>, Acc, Frame>,
        Binary<Multiply<f64>, Frame, Frame> => Binary<Add<f64>, Older, Acc>,
        Binary<Add<f64>, Older, Acc>, Binary<Subtract<f64>, Older, Acc>, Binary<Multiply<f64>, Older, Acc>,
    }

    /// The commonest ends of a straight run.
    Leaving { Jump, Return<i64, Acc>, Return<f64, Acc>, ReturnVoid }

    /// Its other ends.
    Exits {
        Switch<Acc>, Return<i64, Frame>, Return<i64, Imm>,
        Call<Static, 1>, Call<Static, 2>, Call<Static, 3>, Call<Direct, 1>, Call<Direct, 2>,
        Call<Expecting<Virtual>, 1>, Call<Expecting<Virtual>, 2>, Call<Expecting<Virtual>, 3>,
        Call<Expecting<Interface>, 1>, Call<Expecting<Interface>, 2>,
    }
}

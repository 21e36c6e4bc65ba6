//! The heap's decisions. They count bytes and never time, and touch no memory.

#![forbid(unsafe_code)]

mod budget;
mod sizing;
mod stress;
mod tenuring;

pub(crate) use budget::Budget;
pub(crate) use sizing::{Sizing, Waiting, YoungOutcome};
pub(crate) use stress::Stress;
pub(crate) use tenuring::Tenuring;

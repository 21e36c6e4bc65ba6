//! The interpreter: threaded code over typed registers.
//!
//! | Module | Job |
//! | --- | --- |
//! | `code` | What linked code looks like |
//! | `machine` | The registers, and dispatch from one handler to the next |
//! | `ops` | What each word does, written once and generically |
//! | `operation` | The same operations as data, for the linker |
//! | `select`, `fusion` | Which handler the linker gives a word |
//! | `stack` | Frames, and walking them |
//! | `run`, `trap` | The loop around the handlers, and the work that they leave to it |

mod code;
mod fusion;
mod machine;
mod operation;
mod ops;
mod run;
mod select;
mod stack;
mod trap;

pub use code::{Catch, Expectation, Immediate, Ip, Site, Slot, SwitchTable, Word};
pub use fusion::fuse;
pub use machine::Bank;
pub use operation::{Form, Forms, Function, Operation, Route};
pub use run::Arguments;
pub use stack::{ENTER, Frame, HEADER_SLOTS, RETURN, Stack};
pub use trap::{Trap, Unbinding};

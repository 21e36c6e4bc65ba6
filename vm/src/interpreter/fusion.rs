//! Superinstructions.

use super::machine::Handler;
use super::operation::Opcode;

/// The handler that runs the longest start of `opcodes`.
pub fn fuse(opcodes: &[Opcode]) -> Handler {
    opcodes[0].handler
}

//! The `demi` command.

fn main() {}

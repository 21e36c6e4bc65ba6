//! Demi's virtual machine: loaders, verifier, linker and interpreter.

pub mod verifier;

//! Demi's core library, compiled ahead of time.

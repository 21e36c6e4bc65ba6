//! The heap's rules, tested through its public interface with a stand-in for the VM.

mod boundary;
mod model;
mod objects;
mod promotion;
mod references;
mod sizing;
mod world;

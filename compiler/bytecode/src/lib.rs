//! Demi's instruction table, class-file format and disassembler.

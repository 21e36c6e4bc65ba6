//! Per-loader arenas for Demi's class metadata.

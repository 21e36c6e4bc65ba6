//! Demi's compiler, from source to class files.

//! Gives every expression a type and every name a meaning, and builds the typed tree.

use crate::model::tree::ClassDef;
use crate::model::{Class, Constant, Context, Field};

/// Checks a top-level class from source, and every class inside it.
pub fn check_class<'a>(_cx: &Context<'a>, _class: &'a Class<'a>) -> ClassDef<'a> {
    todo!()
}

/// The value of `field`, if it is a constant variable.
pub fn constant_of<'a>(_cx: &Context<'a>, _field: &'a Field<'a>) -> Option<Constant<'a>> {
    todo!()
}

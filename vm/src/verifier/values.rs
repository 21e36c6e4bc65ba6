//! The verifier's types, and how they merge and convert.
//!
//! Where paths bring different classes, the register holds *one of* them, and each must suit
//! every later use. That is exact, and needs no common superclass, so merging loads nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use demi_bytecode::{Kind, Storage, Type};

use super::{Obligation, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value<'a> {
    /// Never written, out of scope, or of different kinds on different paths.
    Dead,
    Number(Kind),
    Null,
    Object(Type<'a>),
    OneOf(ChoiceIndex),
}

impl<'a> Value<'a> {
    pub fn of(ty: Type<'a>) -> Self {
        match ty.kind() {
            Kind::Reference => Self::Object(ty),
            number => Self::Number(number),
        }
    }

    pub fn is_reference(self) -> bool {
        !matches!(self, Self::Dead | Self::Number(_))
    }

    pub fn require_kind(self, kind: Kind) -> Result<(), Problem> {
        let suits = self == Self::Number(kind) || (kind == Kind::Reference && self.is_reference());
        if suits { Ok(()) } else { Err(format!("an operand is not of kind {kind:?}")) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChoiceIndex(usize);

/// The sets behind [`Value::OneOf`], and what the uses of values have assumed so far.
#[derive(Default)]
pub struct Values<'a> {
    choices: Vec<Rc<[Type<'a>]>>,
    indices: BTreeMap<Rc<[Type<'a>]>, ChoiceIndex>,
    pub obligations: BTreeSet<Obligation<'a>>,
}

impl<'a> Values<'a> {
    pub fn merge(&mut self, left: Value<'a>, right: Value<'a>) -> Value<'a> {
        if left == right {
            left
        } else if left.is_reference() && right.is_reference() {
            let types = [self.types(&left), self.types(&right)].concat();
            self.one_of(types)
        } else {
            Value::Dead
        }
    }

    /// Checks that `value` may be used as a `ty`.
    pub fn require(&mut self, value: Value<'a>, ty: Type<'a>) -> Result<(), Problem> {
        value.require_kind(ty.kind())?;
        for index in 0..self.types(&value).len() {
            let from = self.types(&value)[index];
            if !self.assume_assignable(from, ty) {
                return Err(format!("{from} is not a {ty}"));
            }
        }
        Ok(())
    }

    /// Checks that `array` is an array, stored as `storage` if that is given.
    pub fn require_array(&self, array: Value<'a>, storage: Option<Storage>) -> Result<(), Problem> {
        array.require_kind(Kind::Reference)?;
        let suits = |element: Type| storage.is_none_or(|storage| storage == element.storage());
        match self.types(&array).iter().find(|ty| !ty.element().is_some_and(suits)) {
            Some(misfit) => Err(format!("{misfit} is not the right kind of array")),
            None => Ok(()),
        }
    }

    /// What an array of references holds.
    pub fn element(&mut self, array: Value<'a>) -> Value<'a> {
        let elements = self.types(&array).iter().filter_map(|ty| ty.element()).collect();
        self.one_of(elements)
    }

    fn assume_assignable(&mut self, from: Type<'a>, to: Type<'a>) -> bool {
        if from == to {
            return true;
        }
        if from.kind() != Kind::Reference || to.kind() != Kind::Reference {
            return false;
        }
        match to.element() {
            Some(to) => from.element().is_some_and(|from| self.assume_assignable(from, to)),
            None if to == Type::OBJECT => true,
            None => {
                self.obligations.insert(Obligation { from, to });
                true
            }
        }
    }

    fn types<'v>(&'v self, value: &'v Value<'a>) -> &'v [Type<'a>] {
        match value {
            Value::Object(ty) => std::slice::from_ref(ty),
            Value::OneOf(index) => &self.choices[index.0],
            Value::Dead | Value::Number(_) | Value::Null => &[],
        }
    }

    fn one_of(&mut self, mut types: Vec<Type<'a>>) -> Value<'a> {
        types.sort();
        types.dedup();
        match types[..] {
            [] => Value::Null,
            [only] => Value::Object(only),
            // Nothing can be done with the others that cannot be done with `Object`.
            _ if types.contains(&Type::OBJECT) => Value::Object(Type::OBJECT),
            _ => Value::OneOf(*self.indices.entry(types.into()).or_insert_with_key(|types| {
                self.choices.push(types.clone());
                ChoiceIndex(self.choices.len() - 1)
            })),
        }
    }
}

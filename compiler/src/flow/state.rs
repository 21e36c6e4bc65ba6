//! What is known about variables at one place in the code.
//!
//! The language speaks of variables that are *definitely* assigned or unassigned. We keep the
//! opposite: those that *may* be unassigned or assigned. Then paths join by union, code that cannot
//! be reached knows nothing, and the sets hold only the few variables declared without a value.

use std::collections::BTreeSet;

/// A local or a field, known by the address of its symbol.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable(usize);

impl Variable {
    pub fn of<Symbol>(symbol: &Symbol) -> Self {
        Self(std::ptr::from_ref(symbol).addr())
    }
}

/// The default is the state of code that cannot be reached.
#[derive(Clone, Default)]
pub struct State {
    pub maybe_unassigned: BTreeSet<Variable>,
    pub maybe_assigned: BTreeSet<Variable>,
}

impl State {
    pub fn declare(&mut self, variable: Variable) {
        self.maybe_unassigned.insert(variable);
        self.maybe_assigned.remove(&variable);
    }

    pub fn assign(&mut self, variable: Variable) {
        self.maybe_unassigned.remove(&variable);
        self.maybe_assigned.insert(variable);
    }

    pub fn forget(&mut self, variable: Variable) {
        self.maybe_unassigned.remove(&variable);
        self.maybe_assigned.remove(&variable);
    }

    /// Allows for control to have come by the `other` path instead.
    pub fn join(&mut self, other: Self) {
        self.maybe_unassigned.extend(other.maybe_unassigned);
        self.maybe_assigned.extend(other.maybe_assigned);
    }

    /// Allows for code that ends in `other` having run as well, such as a `finally` block.
    pub fn follow_with(&mut self, other: &Self) {
        self.maybe_unassigned.retain(|variable| other.maybe_unassigned.contains(variable));
        self.maybe_assigned.extend(&other.maybe_assigned);
    }
}

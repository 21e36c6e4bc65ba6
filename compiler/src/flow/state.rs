//! What is known about variables at one place in the code.
//!
//! The language speaks of variables that are *definitely* assigned or unassigned. We keep the
//! opposite: those that *may* be unassigned or assigned. Then paths join by union, and code that
//! cannot be reached is simply the state that holds nothing.

use fixedbitset::FixedBitSet;

/// A local or a blank final field, as its position among those in scope.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable(pub usize);

/// The default is the state of code that cannot be reached.
#[derive(Clone, Default)]
pub struct State {
    maybe_unassigned: FixedBitSet,
    maybe_assigned: FixedBitSet,
}

impl State {
    pub fn may_be_unassigned(&self, variable: Variable) -> bool {
        self.maybe_unassigned.contains(variable.0)
    }

    pub fn may_be_assigned(&self, variable: Variable) -> bool {
        self.maybe_assigned.contains(variable.0)
    }

    pub fn set(
        &mut self,
        Variable(index): Variable,
        may_be_unassigned: bool,
        may_be_assigned: bool,
    ) {
        self.maybe_unassigned.grow(index + 1);
        self.maybe_unassigned.set(index, may_be_unassigned);
        self.maybe_assigned.grow(index + 1);
        self.maybe_assigned.set(index, may_be_assigned);
    }

    pub fn assign(&mut self, variable: Variable) {
        self.set(variable, false, true);
    }

    /// Allows for `variable` having been assigned on the way here.
    pub fn allow_assignment(&mut self, variable: Variable) {
        self.maybe_assigned.grow_and_insert(variable.0);
    }

    /// Allows for all the assignments that `other` does.
    pub fn allow_assignments(&mut self, other: &Self) {
        self.maybe_assigned.union_with(&other.maybe_assigned);
    }

    /// Allows for control to have come by the `other` path instead.
    pub fn join(&mut self, other: &Self) {
        self.maybe_unassigned.union_with(&other.maybe_unassigned);
        self.allow_assignments(other);
    }

    /// Allows for code that ends in `other` having run as well, such as a `finally` block.
    pub fn follow_with(&mut self, other: &Self) {
        self.maybe_unassigned.intersect_with(&other.maybe_unassigned);
        self.allow_assignments(other);
    }
}

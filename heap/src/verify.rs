//! The heap verifier. It shares no logic with the collectors, and trusts nothing that it has not
//! checked.

use std::collections::HashSet;
use std::ops::Range;

use crate::object::{Address, Slot};
use crate::{Collection, CollectionKind, Heap, Ref, Roots, ShapeId};

/// A broken invariant: a bug in the heap or in the VM, never in the program.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Corruption {
    #[error("the object at {object:?} has the header {header:#x}, which names no live shape")]
    BadShape { object: Ref, header: u32 },
    #[error("the object at {object:?} runs past the end of its space")]
    BadSize { object: Ref },
    #[error("offset {offset} of the object at {object:?} holds {target:?}, where no object starts")]
    BadField { object: Ref, offset: usize, target: Ref },
    #[error("a root holds {target:?}, where no object starts")]
    BadRoot { target: Ref },
    #[error("the keeper of the object at {object:?} is {keeper:?}, where no tenured object starts")]
    BadKeeper { object: Ref, keeper: Ref },
    #[error(
        "offset {offset} of the tenured object at {object:?} was made to point at a young one with no barrier"
    )]
    MissedBarrier { object: Ref, offset: usize },
    #[error("the remembered set holds {address:#x}, where there is no reference")]
    BadRememberedSlot { address: usize },
}

impl Heap {
    /// Checks every header, reference and root, and the remembered set.
    pub fn verify(&self, roots: &mut dyn Roots) -> Result<(), Corruption> {
        let objects = self.verify_headers(roots)?;
        let is_object = |target: Ref| objects.binary_search(&target).is_ok();
        let mut remembered: HashSet<usize> = self
            .remembered
            .addresses(self.generations.tenured.top)
            .map(|address| address.0)
            .collect();
        for &object in &objects {
            let mut outcome = self.verify_keeper(object, is_object);
            self.memory.for_each_slot(object, self.shape_of(object), |slot| {
                if self.remembered.contains(slot) {
                    remembered.remove(&slot.address().0);
                }
                if outcome.is_ok() {
                    outcome = self.verify_slot(object, slot, is_object);
                }
            });
            outcome?;
        }
        if let Some(&address) = remembered.iter().min() {
            return Err(Corruption::BadRememberedSlot { address });
        }

        let mut bad_root = self.pending.filter(|&head| !is_object(head));
        let mut check = |target| {
            bad_root = bad_root.or(Some(target).filter(|&target| !is_object(target)));
            target
        };
        roots.visit_strong(CollectionKind::Full, &mut check);
        roots.visit_weak(CollectionKind::Full, &mut |target| Some(check(target)));
        bad_root.map_or(Ok(()), |target| Err(Corruption::BadRoot { target }))
    }

    pub(crate) fn verify_if_asked(
        &self,
        when: &str,
        collection: &Collection,
        roots: &mut dyn Roots,
    ) {
        if self.config.verify
            && let Err(corruption) = self.verify(roots)
        {
            panic!("the heap is corrupt {when} GC({}): {corruption}", collection.id);
        }
    }

    /// Overwrites what is still committed of the ranges that held objects and no longer do.
    pub(crate) fn poison_vacated(&mut self, occupied: [Range<Address>; 4]) {
        let generations = &self.generations;
        for space in [generations.tenured, generations.eden, generations.from, generations.to] {
            for range in &occupied {
                let vacated = range.start.max(space.top)..range.end.min(space.end);
                if !vacated.is_empty() {
                    // SAFETY: the range lies in the free part of a space.
                    unsafe { self.memory.poison(vacated) };
                }
            }
        }
    }

    /// Returns all objects, in address order.
    fn verify_headers(&self, roots: &dyn Roots) -> Result<Vec<Ref>, Corruption> {
        let mut objects = Vec::new();
        let mut last_good_shape = None;
        for range in self.generations.occupied() {
            let end: Address = range.end;
            // SAFETY: the walk steps over an object only after its shape and size have passed.
            for object in unsafe { self.memory.objects(range) } {
                let shape = self.shape_id(object);
                let is_aligned = shape.raw().is_multiple_of(ShapeId::ALIGNMENT);
                if last_good_shape != Some(shape) && !(is_aligned && roots.is_live_shape(shape)) {
                    return Err(Corruption::BadShape { object, header: shape.raw() });
                }
                last_good_shape = Some(shape);
                if object.start() + self.size_of(object) > end {
                    return Err(Corruption::BadSize { object });
                }
                objects.push(object);
            }
        }
        Ok(objects)
    }

    fn verify_keeper(
        &self,
        object: Ref,
        is_object: impl Fn(Ref) -> bool,
    ) -> Result<(), Corruption> {
        match self.shape_of(object).keeper.get() {
            Some(keeper) if !is_object(keeper) || self.generations.is_young(keeper) => {
                Err(Corruption::BadKeeper { object, keeper })
            }
            _ => Ok(()),
        }
    }

    fn verify_slot(
        &self,
        object: Ref,
        slot: Slot,
        is_object: impl Fn(Ref) -> bool,
    ) -> Result<(), Corruption> {
        let offset = slot.address() - object.start();
        let needs_barrier =
            |target| self.generations.is_young(target) && !self.generations.is_young(object);
        match self.memory.load(slot) {
            Some(target) if !is_object(target) => {
                Err(Corruption::BadField { object, offset, target })
            }
            Some(target) if needs_barrier(target) && !self.remembered.contains(slot) => {
                Err(Corruption::MissedBarrier { object, offset })
            }
            _ => Ok(()),
        }
    }
}

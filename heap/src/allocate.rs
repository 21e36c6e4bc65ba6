//! Allocation, from the bump of a pointer to the last collection before [`OutOfMemory`].
//!
//! ```text
//!  Eden:  | objects ......... | zeroed ... | stale ................... |
//!         start               top          zeroed                      end
//! ```
//!
//! The fast path bumps `top` within memory that is already zero. The slow path zeroes the next
//! piece, small enough to stay in the cache until it is used, so no pause ever spends time on
//! zeroing.

use crate::collect::Goal;
use crate::object::{Address, WORD};
use crate::{
    Cause, CollectionKind, Config, Element, Escalation, Event, Heap, Promotion, PromotionReason,
    Ref, Roots, ShapeId, Site,
};

/// Not even the most thorough collection made room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Java heap space")]
pub struct OutOfMemory;

/// How much of Eden is zeroed at a time.
const PIECE: usize = 16 << 10;

/// A heap counts as full if a full collection leaves less than this share of it free. Going on
/// would take dozens more collections, each for less room than the last.
const MARGIN_SHARE: usize = 100;

/// The state of allocation, beside Eden's `top`.
pub(crate) struct Allocator {
    /// Where the fast path stops: at `zeroed`, or sooner if the slow path must see some requests.
    limit: Address,
    zeroed: Address,
    /// The largest object that may be born in Eden.
    largest_young: usize,
    /// Stress and site tracking must see every allocation.
    is_always_slow: bool,
    is_slow_on_request: bool,
    /// The errors since the heap last had room. Each shrinks the margin, so that a program that
    /// carries on can have the last byte.
    recent_errors: u32,
    site: Site,
}

/// An allocation that missed the fast path.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    shape: ShapeId,
    length: Option<u32>,
    pub size: usize,
    pub birthplace: Birthplace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Birthplace {
    Anywhere,
    /// In Tenured, because of `PretenureSizeThreshold`.
    Pretenured,
    /// In Tenured, because the VM relies on it.
    Tenured,
}

impl Allocator {
    pub fn new(config: &Config, top: Address) -> Self {
        Self {
            limit: top,
            zeroed: top,
            largest_young: config.pretenure_threshold.wrapping_sub(1),
            is_always_slow: config.track_sites
                || config.gc_every.is_some()
                || config.gc_seed.is_some(),
            is_slow_on_request: false,
            recent_errors: 0,
            site: Site::default(),
        }
    }

    /// Forgets what was zeroed, after a collection has left Eden's top at `top`.
    pub fn restart(&mut self, top: Address) {
        (self.limit, self.zeroed) = (top, top);
    }

    fn update_limit(&mut self, top: Address) {
        let is_slow = self.is_always_slow || self.is_slow_on_request;
        self.limit = if is_slow { top } else { top + (self.zeroed - top).min(self.largest_young) };
    }
}

impl Heap {
    /// The fast path for instances: a zeroed object, or `None` to ask for
    /// [`allocate`](Self::allocate). Makes no call.
    ///
    /// # Safety
    /// `size` is the [`instance_size`](crate::Shape::instance_size) of `shape`, which is not an
    /// array's.
    #[inline(always)]
    pub unsafe fn try_allocate_instance(&mut self, shape: ShapeId, size: usize) -> Option<Ref> {
        let start = self.bump(size)?;
        // SAFETY: Eden is zeroed up to the limit, and the caller vouches for the size.
        Some(unsafe { self.memory.create(start, shape, None) })
    }

    /// The fast path for arrays. A negative length, cast to `u32`, never fits.
    ///
    /// # Safety
    /// `shape` is that of arrays of `element`.
    #[inline(always)]
    pub unsafe fn try_allocate_array(
        &mut self,
        shape: ShapeId,
        element: Element,
        length: u32,
    ) -> Option<Ref> {
        let start = self.bump(element.array_size(length))?;
        // SAFETY: Eden is zeroed up to the limit, and the caller vouches for the element.
        Some(unsafe { self.memory.create(start, shape, Some(length)) })
    }

    #[inline(always)]
    fn bump(&mut self, size: usize) -> Option<Address> {
        let start = self.generations.eden.top;
        let end = Address(start.0.wrapping_add(size));
        (end <= self.allocator.limit).then(|| {
            self.generations.eden.top = end;
            start
        })
    }

    /// A zeroed object, after as many collections as it takes. Instances ignore `length`.
    #[inline]
    pub fn allocate(
        &mut self,
        shape: ShapeId,
        length: u32,
        roots: &mut dyn Roots,
    ) -> Result<Ref, OutOfMemory> {
        let request = self.request(shape, length);
        match self.bump(request.size) {
            // SAFETY: Eden is zeroed up to the limit, and the size comes from the shape.
            Some(start) => Ok(unsafe { self.memory.create(start, shape, request.length) }),
            None => self.allocate_slowly(request, roots),
        }
    }

    /// Like [`allocate`](Self::allocate), for an object that is born in Tenured and stays there.
    pub fn allocate_tenured(
        &mut self,
        shape: ShapeId,
        length: u32,
        roots: &mut dyn Roots,
    ) -> Result<Ref, OutOfMemory> {
        self.allocate_slowly(
            Request { birthplace: Birthplace::Tenured, ..self.request(shape, length) },
            roots,
        )
    }

    /// A zeroed object, or `None` if there is no room for it without a collection. Nothing moves.
    pub fn allocate_without_collecting(&mut self, shape: ShapeId, length: u32) -> Option<Ref> {
        self.place(self.request(shape, length))
    }

    /// While this is on, the fast paths always return `None`.
    pub fn force_slow_allocation(&mut self, is_on: bool) {
        self.allocator.is_slow_on_request = is_on;
        self.allocator.update_limit(self.generations.eden.top);
    }

    /// Names the site of the allocations that follow, for [`Config::track_sites`].
    #[inline]
    pub fn set_allocation_site(&mut self, site: Site) {
        self.allocator.site = site;
    }

    #[inline]
    fn request(&self, id: ShapeId, length: u32) -> Request {
        let shape = self.memory.shape(id);
        let size = shape.size(length);
        let is_pretenured = size > self.allocator.largest_young;
        let birthplace = if is_pretenured { Birthplace::Pretenured } else { Birthplace::Anywhere };
        Request { shape: id, length: shape.element().map(|_| length), size, birthplace }
    }

    fn allocate_slowly(
        &mut self,
        request: Request,
        roots: &mut dyn Roots,
    ) -> Result<Ref, OutOfMemory> {
        if let Some(kind) = self.stress.as_mut().and_then(|stress| stress.on_allocation()) {
            self.collect(kind, Cause::Stress, roots);
        }
        let placed = if self.is_over_budget(request) { None } else { self.place(request) };
        placed.or_else(|| self.collect_and_place(request, roots)).ok_or_else(|| {
            self.generations.open_reserve();
            self.allocator.recent_errors = self.allocator.recent_errors.saturating_add(1);
            self.report(|| Event::OutOfMemory { request: request.size });
            OutOfMemory
        })
    }

    /// The budget is looked at only where the fast path would stop too, so forcing the slow path
    /// changes nothing.
    fn is_over_budget(&self, request: Request) -> bool {
        self.budget.is_spent()
            && self.generations.eden.top + request.size > self.allocator.zeroed
            && self.suits_eden(request)
    }

    fn suits_eden(&self, request: Request) -> bool {
        request.birthplace == Birthplace::Anywhere && self.reason_to_tenure(request).is_none()
    }

    /// Tries ever more thorough collections until one makes room.
    #[cold]
    fn collect_and_place(&mut self, request: Request, roots: &mut dyn Roots) -> Option<Ref> {
        let goal =
            Goal { cause: Cause::AllocationFailure, escalation: None, request: Some(request) };
        let suits_eden = self.suits_eden(request);
        let is_only_young = suits_eden && self.collect_young(goal, roots) == CollectionKind::Young;
        if is_only_young && let Some(object) = self.place(request) {
            return Some(object);
        }
        if is_only_young || !suits_eden {
            self.collect_full(goal.because(Escalation::TenuredFull), roots);
        }
        self.place_unless_full(request).or_else(|| {
            self.collect_full(goal.because(Escalation::LastResort), roots);
            self.place_unless_full(request)
        })
    }

    fn place_unless_full(&mut self, request: Request) -> Option<Ref> {
        let free = self.generations.eden.free() + self.generations.tenured_room();
        let margin = self.sizes().max_heap / MARGIN_SHARE;
        if free > 2 * margin {
            self.allocator.recent_errors = 0;
        }
        let is_full = free < margin / 16usize.saturating_pow(self.allocator.recent_errors);
        if is_full && request.birthplace != Birthplace::Tenured {
            None
        } else {
            self.place(request)
        }
    }

    /// Makes the object where it belongs, if there is room there.
    fn place(&mut self, request: Request) -> Option<Ref> {
        if request.birthplace == Birthplace::Tenured {
            return self.place_in_tenured(request);
        }
        let Some(reason) = self.reason_to_tenure(request) else {
            return self.place_in_eden(request);
        };
        let object = self.place_in_tenured(request)?;
        let promotion =
            Promotion { reason, site: self.allocator.site, objects: 1, bytes: request.size };
        self.report(|| Event::BornTenured(promotion));
        Some(object)
    }

    fn reason_to_tenure(&self, request: Request) -> Option<PromotionReason> {
        let eden = &self.generations.eden;
        if request.birthplace == Birthplace::Pretenured {
            Some(PromotionReason::Pretenured)
        } else if eden.capacity() == 0 {
            Some(PromotionReason::EdenFull)
        } else if request.size > eden.capacity() {
            Some(PromotionReason::LargerThanEden)
        } else if request.size > eden.free()
            && self.generations.has_overflowed()
            && self.generations.tenured_can_take(request.size, false)
        {
            // Another collection would most likely find Eden just as full.
            Some(PromotionReason::EdenFull)
        } else {
            None
        }
    }

    fn place_in_eden(&mut self, request: Request) -> Option<Ref> {
        let start = self.generations.eden.claim(request.size)?;
        let top = self.generations.eden.top;
        if top > self.allocator.zeroed {
            let zeroed =
                Address((top + WORD).0.next_multiple_of(PIECE)).min(self.generations.eden.end);
            // A large object counts as one piece, so demos that allocate a few see no early
            // collection.
            self.budget.spend(PIECE);
            self.prepare_pages(zeroed - self.allocator.zeroed);
            // SAFETY: the range is in Eden, above every object that has been made.
            unsafe { self.memory.zero(self.allocator.zeroed..zeroed) };
            self.allocator.zeroed = zeroed;
        }
        self.allocator.update_limit(top);
        // SAFETY: the memory was just claimed, and lies below `zeroed`.
        let object = unsafe { self.memory.create(start, request.shape, request.length) };
        if self.config.track_sites {
            self.sites.record(object, self.allocator.site);
        }
        Some(object)
    }

    fn place_in_tenured(&mut self, request: Request) -> Option<Ref> {
        let start = self
            .generations
            .claim_tenured(request.size, request.birthplace == Birthplace::Tenured)?;
        self.prepare_pages(request.size);
        // SAFETY: the memory was just claimed, and is zeroed first.
        unsafe {
            self.memory.zero(start..start + request.size);
            Some(self.memory.create(start, request.shape, request.length))
        }
    }
}

//! Where each young object was allocated, kept beside the heap so that observing changes no size.
//!
//! The collectors know nothing of this table. When they are done it asks them where each object
//! went.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::{Promotion, PromotionReason, Ref, Site};

#[derive(Default)]
pub(crate) struct Sites {
    young: Vec<(Ref, Site)>,
}

/// What a collection did with a young object.
pub(crate) enum Fate {
    /// It died, or was promoted in the fullness of time.
    Forgotten,
    StillYoung(Ref),
    PromotedEarly {
        reason: PromotionReason,
        bytes: usize,
    },
}

impl Sites {
    pub fn record(&mut self, object: Ref, site: Site) {
        self.young.push((object, site));
    }

    /// Follows the objects through a collection, and sums up the early promotions, largest first.
    pub fn update(&mut self, mut fate_of: impl FnMut(Ref) -> Fate) -> Vec<Promotion> {
        let mut sums = BTreeMap::new();
        self.young.retain_mut(|&mut (ref mut object, site)| match fate_of(*object) {
            Fate::Forgotten => false,
            Fate::StillYoung(moved) => {
                *object = moved;
                true
            }
            Fate::PromotedEarly { reason, bytes } => {
                let sum = sums.entry((site, reason)).or_insert(Promotion {
                    reason,
                    site,
                    objects: 0,
                    bytes: 0,
                });
                sum.objects += 1;
                sum.bytes += bytes;
                false
            }
        });
        let mut promotions: Vec<_> = sums.into_values().collect();
        promotions.sort_by_key(|promotion| Reverse(promotion.bytes));
        promotions
    }
}

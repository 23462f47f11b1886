//! The learned evaluation: a network reads each 4×4 window, and a smaller one their totals.
//!
//! A search meets the same windows again and again, so their messages are remembered, and most
//! evaluations cost a look-up for each window and the last layers.

use std::rc::Rc;

use super::cache::{SHIPPED, WindowCache};
use super::evaluation::{Estimate, Evaluation, POINTS_PER_LOGIT};
use super::network::{Judgement, Message, Pool, counts};
use super::view::Views;
use crate::core::Grid;
use crate::games::konane::bitboard::{Bits, Stones};

/// The network at work on boards of one size.
pub struct Net<B> {
    cache: Rc<WindowCache>,
    views: Views<B>,
}

impl<B: Bits> Net<B> {
    pub fn with_cache(cache: Rc<WindowCache>, grid: Grid) -> Self {
        Self { cache, views: Views::new(grid) }
    }

    #[inline(never)]
    pub fn judge(&mut self, stones: &Stones<B>) -> Judgement {
        let pool = self.pool_quickly(stones).unwrap_or_else(|| self.pool(stones));
        self.cache.head.judge(&pool, counts(stones))
    }

    /// The pool, if there are no strays and the cache knows every window. A call inside this loop,
    /// however rare, would push the pool out of its registers.
    #[inline(always)]
    fn pool_quickly(&mut self, stones: &Stones<B>) -> Option<Pool> {
        let (view, cache) = (self.views.show_checkered(stones)?, &*self.cache);
        // So tight a loop also has all the entries fetched from memory at once.
        let mut least = Message::MAX;
        for (&occupancy, &slot) in view.windows() {
            least = least.min(cache.glance(occupancy).get(slot));
        }
        if least.to_array()[0] == 0 {
            return None;
        }
        let mut pool = Pool::EMPTY;
        view.for_each_patch(
            |occupancy| cache.glance(occupancy),
            |[a, b, c, d], slots| {
                pool.add([a.get(slots[0]), b.get(slots[1]), c.get(slots[2]), d.get(slots[3])])
            },
        );
        Some(pool)
    }

    #[inline(never)]
    fn pool(&mut self, stones: &Stones<B>) -> Pool {
        let (view, mut pool) = (self.views.show(stones), Pool::EMPTY);
        for patch in view.patches() {
            let mut messages = [Message::ZERO; 4];
            for (message, &(window, corner)) in messages.iter_mut().zip(patch) {
                *message = self.cache.look_up(view.key(window), corner);
            }
            pool.add(messages);
        }
        pool
    }
}

impl<B: Bits> Evaluation<B> for Net<B> {
    fn new(grid: Grid) -> Self {
        Self::with_cache(SHIPPED.with(Rc::clone), grid)
    }

    #[inline(always)]
    fn evaluate(&mut self, stones: &Stones<B>) -> Estimate {
        let Judgement { logit, fall, .. } = self.judge(stones);
        Estimate { points: (logit * POINTS_PER_LOGIT) as i32, fall: (fall * POINTS_PER_LOGIT) as i32 }
    }
}

//! The learned evaluation: a small network reads each 4×4 window, and a smaller one their totals.
//!
//! A search meets the same windows again and again, so their readings are remembered, and most
//! evaluations cost a look-up for each window and the last layers.

use super::cache::{SHIPPED, WindowCache};
use super::evaluation::{Evaluation, POINTS_PER_LOGIT};
use super::network::{HeadOutput, Pool, counts};
use super::view::View;
use super::window::{SPAN, Window};
use crate::core::Grid;
use crate::games::konane::bitboard::{Bits, Stones};

/// The network's answers about a position; see [`HeadOutput`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub logit: f32,
    pub effort: f32,
}

/// The network at work on boards of one size.
pub struct Net<'a, B> {
    cache: &'a WindowCache,
    grid: Grid,
    views: [View<B>; 2],
}

impl<'a, B: Bits> Net<'a, B> {
    pub fn with_cache(cache: &'a WindowCache, grid: Grid) -> Self {
        Self { cache, grid, views: [0, 1].map(|parity| View::new(grid, parity)) }
    }

    #[inline(never)]
    pub fn judge(&mut self, stones: &Stones<B>) -> Judgement {
        let pool = self.pool_quickly(stones).unwrap_or_else(|| self.pool(stones));
        let HeadOutput { logit, effort, .. } = self.cache.head.output(&pool, counts(stones));
        Judgement { logit, effort }
    }

    /// The worth of `stones` to the side to move.
    #[inline(always)]
    pub fn points(&mut self, stones: &Stones<B>) -> i32 {
        (self.judge(stones).logit * POINTS_PER_LOGIT) as i32
    }

    /// The pool, if there are no strays and the cache knows every window. A call inside this loop,
    /// however rare, would push the pool out of its registers.
    #[inline(always)]
    fn pool_quickly(&mut self, stones: &Stones<B>) -> Option<Pool> {
        let view = self.views.iter_mut().find(|view| view.strays(stones).is_empty())?;
        view.show(stones);
        let (mut pool, mut least) = (Pool::EMPTY, u64::MAX);
        for index in view.indices() {
            let traits = self.cache.glance(index);
            pool.add(traits);
            least = least.min(traits.0);
        }
        (least != 0).then_some(pool)
    }

    #[inline(never)]
    fn pool(&mut self, stones: &Stones<B>) -> Pool {
        let [even, odd] = &mut self.views;
        let view = if even.strays(stones).count() <= odd.strays(stones).count() { even } else { odd };
        view.show(stones);
        view.show_strays(stones);
        let (mut pool, across) = (Pool::EMPTY, self.grid.width() + 1 - SPAN);
        for (i, (index, &strays)) in view.indices().zip(view.stray_bits()).enumerate() {
            let window = || Window::at(stones, self.grid, (i % across, i / across));
            pool.add(self.cache.look_up(index, strays, window));
        }
        pool
    }
}

impl<B: Bits> Evaluation<B> for Net<'static, B> {
    fn new(grid: Grid) -> Self {
        Self::with_cache(&SHIPPED, grid)
    }

    #[inline(always)]
    fn evaluate(&mut self, stones: &Stones<B>) -> i32 {
        self.points(stones)
    }
}

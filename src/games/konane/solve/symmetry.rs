//! One key for all the mirror images of a position.

use crate::core::Grid;
use crate::games::konane::bitboard::{Bits, Stones};

/// The least key among the images of `stones`: four on an oblong board, and eight on a square one.
#[cold]
pub fn least_key<B: Bits>(stones: &Stones<B>, grid: Grid) -> u64 {
    let (width, height) = (grid.width(), grid.height());
    let key = |image: usize| {
        let mut sides = [B::default(); 2];
        for (mirrored, cells) in sides.iter_mut().zip([stones.mine, stones.theirs]) {
            cells.for_each(|bit| {
                let (x, y) = (bit % B::STRIDE, bit / B::STRIDE);
                let x = if image & 1 == 0 { x } else { width - 1 - x };
                let y = if image & 2 == 0 { y } else { height - 1 - y };
                mirrored.toggle(if image & 4 == 0 { y * B::STRIDE + x } else { x * B::STRIDE + y });
            });
        }
        B::key(&sides[0], &sides[1])
    };
    (0..if width == height { 8 } else { 4 }).map(key).fold(u64::MAX, u64::min)
}

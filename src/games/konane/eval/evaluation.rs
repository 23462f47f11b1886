//! What a position needs of an evaluation, and the classic one that others are measured against.

use crate::core::Grid;
use crate::games::konane::bitboard::Stones;

/// An estimate of this many points stands for odds of e to 1.
pub const POINTS_PER_LOGIT: f32 = 200.0;

/// A static judge of positions.
pub trait Evaluation<B> {
    fn new(grid: Grid) -> Self;

    /// The worth of `stones` to the side to move, in points.
    fn evaluate(&mut self, stones: &Stones<B>) -> i32;
}

/// The lead in legal moves, as a share of all the moves of both sides.
#[cfg(any(feature = "cli", feature = "internals"))]
pub struct MoveRatio;

#[cfg(any(feature = "cli", feature = "internals"))]
impl<B: crate::games::konane::bitboard::Bits> Evaluation<B> for MoveRatio {
    fn new(_grid: Grid) -> Self {
        Self
    }

    fn evaluate(&mut self, stones: &Stones<B>) -> i32 {
        let (mine, theirs) = (stones.mobility() as i32, stones.swapped().mobility() as i32);
        1000 * (mine - theirs) / (mine + theirs).max(1)
    }
}

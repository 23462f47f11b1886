//! What a position needs of an evaluation, and the classic one that others are measured against.

use crate::core::Grid;
use crate::games::konane::bitboard::Stones;

/// An estimate of this many points stands for odds of e to 1.
pub const POINTS_PER_LOGIT: f32 = 200.0;

/// What a position is worth at a glance, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// To the side to move.
    pub points: i32,
    /// By how much a search may well lower that.
    pub fall: i32,
}

/// A static judge of positions.
pub trait Evaluation<B> {
    fn new(grid: Grid) -> Self;

    fn evaluate(&mut self, stones: &Stones<B>) -> Estimate;
}

/// The lead in legal moves, as a share of all the moves of both sides. It may well fall by two moves.
#[cfg(any(feature = "cli", feature = "internals"))]
pub struct MoveRatio;

#[cfg(any(feature = "cli", feature = "internals"))]
impl<B: crate::games::konane::bitboard::Bits> Evaluation<B> for MoveRatio {
    fn new(_grid: Grid) -> Self {
        Self
    }

    fn evaluate(&mut self, stones: &Stones<B>) -> Estimate {
        let (mine, theirs) = (stones.mobility() as i32, stones.swapped().mobility() as i32);
        let all = (mine + theirs).max(1);
        Estimate { points: 1000 * (mine - theirs) / all, fall: 2000 / all }
    }
}

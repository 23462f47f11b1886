//! How a game of Kōnane begins.

use crate::core::Grid;
use crate::traits::Phase;

/// The start of a game. It sets nothing else: [`phase`] is the same under either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The two stones just above the centre are already off the board.
    Quick,
    /// The board is full, and each side lifts a stone.
    Traditional,
}

impl Opening {
    /// The quick opening needs a centre of four cells.
    pub fn suits(self, grid: Grid) -> bool {
        self == Self::Traditional || grid.width().is_multiple_of(2) && grid.height().is_multiple_of(2)
    }
}

/// The phase of a board with so many `holes`. A position's text holds nothing else to tell it by.
#[inline(always)]
pub fn phase(holes: u32) -> Phase {
    if holes < 2 { Phase::Lifting } else { Phase::Playing }
}

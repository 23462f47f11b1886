//! The plain rules of a game.

use crate::core::{Board, Cell, Move, Side};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// The cells of the winning line from end to end, in reading order, if a line won.
    pub line: Vec<usize>,
}

/// An end that is plain to see before the rules call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destiny {
    /// The player who just moved has two winning cells, and the side to move has none.
    Fork {
        /// The player who forked.
        winner: Side,
    },
    /// No sequence of legal moves lets anyone win.
    DeadDraw,
}

/// The rules of one variant. They are written to be read, and everything faster is tested
/// against them.
pub trait Rules {
    /// The letters of [`Side::Dark`] and [`Side::Light`].
    fn letters(&self) -> [char; 2];

    fn start(&self) -> Board;

    /// Why `board` is not a position of this game, if it is not.
    fn flaw(&self, _board: &Board) -> Option<String> {
        None
    }

    fn outcome(&self, board: &Board) -> Option<Outcome>;

    /// The destiny of a game that is not over.
    fn destiny(&self, _board: &Board) -> Option<Destiny> {
        None
    }

    /// The legal moves in reading order: none once the game is over.
    fn moves(&self, board: &Board) -> Vec<Move>;

    /// Why `mv`, which is not among [`Rules::moves`], is not legal.
    fn objection(&self, board: &Board, mv: Move) -> String;

    /// The stones that a legal move captures, in the order that it takes them.
    fn captures(&self, _mv: Move) -> Vec<Cell> {
        Vec::new()
    }

    /// The board after a legal move.
    fn after(&self, board: &Board, mv: Move) -> Board;

    /// The game cannot last longer than this. Whoever wins it makes its last move.
    fn plies_left(&self, board: &Board) -> u32;
}

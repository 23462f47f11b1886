//! One game, with its history.

use std::fmt;

use super::Position;
use crate::core::{Cell, Error, Move, Side};
use crate::traits::{Destiny, Outcome};

/// A legal move. Cells are numbered in reading order, from 0 at the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegalMove {
    /// The canonical name: `b2`, or `d3-d5`.
    pub name: String,
    /// The cell that a stone jumps from; `None` when nothing jumps.
    pub from: Option<usize>,
    /// The cell that is marked, lifted or landed on.
    pub to: usize,
    /// The stones captured, in the order of the hops.
    pub captures: Vec<usize>,
}

impl LegalMove {
    pub(crate) fn new(position: &Position, mv: Move) -> Self {
        Self {
            name: mv.name(position.board().grid),
            from: mv.is_jump().then_some(mv.from.index()),
            to: mv.to.index(),
            captures: position.variant().rules().captures(mv).into_iter().map(Cell::index).collect(),
        }
    }
}

/// A game of either family. Every input is checked, and an error changes nothing.
///
/// ```
/// let mut game = plyground::Game::new("tictactoe")?;
/// game.play("b2")?;
/// assert_eq!(game.position(), "mnk:3x3x3 .../.x./... o");
/// assert_eq!(
///     game.play("b2").unwrap_err().to_string(),
///     "b2 is not a legal move: that cell is already taken"
/// );
/// # Ok::<(), plyground::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each move played.
    positions: Vec<Position>,
    /// The moves played, then those that were undone and can be redone.
    moves: Vec<Move>,
}

impl Game {
    /// Starts from a variant, such as `konane:8x8`, or from a position, such as
    /// `mnk:3x3x3 x.o/.x./... o`.
    pub fn new(variant_or_position: &str) -> Result<Self, Error> {
        variant_or_position.parse().map(Self::starting_at)
    }

    /// Starts from an empty board with the named squares filled.
    ///
    /// ```
    /// use plyground::{Game, Side};
    ///
    /// let game = Game::from_pieces("konane:4x4", &["a4"], &["b4"], Side::Dark)?;
    /// assert_eq!(game.legal_moves()[0].name, "a4-c4");
    /// # Ok::<(), plyground::Error>(())
    /// ```
    pub fn from_pieces(variant: &str, dark: &[&str], light: &[&str], turn: Side) -> Result<Self, Error> {
        Position::from_pieces(variant.parse()?, dark, light, turn).map(Self::starting_at)
    }

    /// The variant, in canonical form.
    pub fn variant(&self) -> String {
        self.now().variant().to_string()
    }

    /// The position, in canonical form.
    pub fn position(&self) -> String {
        self.now().to_string()
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.now().board().turn
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.now().board().grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.now().board().grid.height()
    }

    /// What stands on each cell, in reading order.
    pub fn cells(&self) -> &[Option<Side>] {
        self.now().board().cells()
    }

    /// The squares that `side` holds, in reading order.
    pub fn pieces(&self, side: Side) -> Vec<String> {
        let board = self.now().board();
        board.pieces(side).map(|cell| board.grid.square(cell)).collect()
    }

    /// The legal moves, in reading order: none once the game is over.
    pub fn legal_moves(&self) -> Vec<LegalMove> {
        self.now().moves().into_iter().map(|mv| LegalMove::new(self.now(), mv)).collect()
    }

    /// Plays the move called `name`. Undone moves can no longer be redone.
    pub fn play(&mut self, name: &str) -> Result<LegalMove, Error> {
        let mv = self.now().read_move(name)?;
        let played = LegalMove::new(self.now(), mv);
        self.moves.truncate(self.plies());
        self.moves.push(mv);
        self.redo();
        Ok(played)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.plies() > 0 && self.positions.pop().is_some()
    }

    /// Plays the move that was last undone, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(&mv) = self.moves.get(self.plies()) else { return false };
        self.positions.push(self.now().after(mv));
        true
    }

    /// The names of the moves played.
    pub fn history(&self) -> Vec<String> {
        self.played().iter().map(|mv| mv.name(self.now().board().grid)).collect()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now().outcome()
    }

    /// The end that a game still under way is destined for, where that is plain to see.
    pub fn destiny(&self) -> Option<Destiny> {
        self.now().destiny()
    }

    fn plies(&self) -> usize {
        self.positions.len() - 1
    }
}

// The crate's own view of a game, in types that are not part of its interface.
#[doc(hidden)]
impl Game {
    pub fn starting_at(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn now(&self) -> &Position {
        &self.positions[self.plies()]
    }

    pub fn played(&self) -> &[Move] {
        &self.moves[..self.plies()]
    }
}

/// The board in ASCII.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.now().diagram())
    }
}

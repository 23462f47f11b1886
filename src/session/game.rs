//! One game: a cursor on a tree of moves.

use std::fmt;

use super::position::Position;
use super::public::{Destiny, LegalMove, Outcome};
use super::tree::MoveTree;
use crate::core::{Error, Move, Seat, Side};

/// A game of any family. Every input is checked, and an error changes nothing.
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
#[derive(Clone, Debug)]
pub struct Game {
    tree: MoveTree,
    /// The line of the tree that undo and redo walk along.
    line: Vec<Move>,
    /// The start, then the position after each move of the line up to the cursor.
    positions: Vec<Position>,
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

    /// The player who acts now.
    pub fn seat(&self) -> Seat {
        if self.turn() == self.start().board().turn { Seat::First } else { Seat::Second }
    }

    /// The colour of the player in `seat`, once the colours are settled.
    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        Some(if seat == self.seat() { self.turn() } else { !self.turn() })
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

    /// In Renju with Black to move, the squares where it may not play, in reading order.
    pub fn forbidden(&self) -> Vec<String> {
        self.now().bans().iter().map(|ban| self.now().board().grid.square(ban.cell)).collect()
    }

    /// Plays the move called `name`. Undone moves can no longer be redone.
    pub fn play(&mut self, name: &str) -> Result<LegalMove, Error> {
        let mv = self.now().read_move(name)?;
        let played = LegalMove::new(self.now(), mv);
        self.line.truncate(self.plies());
        self.tree.overwrite(&self.line, mv);
        self.line.push(mv);
        self.redo();
        Ok(played)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.plies() > 0 && self.positions.pop().is_some()
    }

    /// Plays the move that was last undone, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(&mv) = self.line.get(self.plies()) else { return false };
        self.positions.push(self.now().after(mv));
        true
    }

    /// The names of the moves played.
    pub fn history(&self) -> Vec<String> {
        self.played().iter().map(|mv| mv.name(self.now().board().grid)).collect()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now().ending().map(Outcome::new)
    }

    /// The end that a game still under way is destined for, where that is plain to see.
    pub fn destiny(&self) -> Option<Destiny> {
        self.now().fate().map(Destiny::new)
    }

    fn plies(&self) -> usize {
        self.positions.len() - 1
    }
}

// The crate's own view of a game, in types that are not part of its interface.
#[doc(hidden)]
impl Game {
    pub fn starting_at(start: Position) -> Self {
        Self { tree: MoveTree::default(), line: Vec::new(), positions: vec![start] }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn now(&self) -> &Position {
        &self.positions[self.plies()]
    }

    pub fn played(&self) -> &[Move] {
        &self.line[..self.plies()]
    }
}

// Variations, and the form in which JavaScript holds a game.
#[cfg(any(feature = "wasm", feature = "internals"))]
#[doc(hidden)]
impl Game {
    /// The moves played, then those that can be redone.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Undoes or redoes until `plies` moves are played, or there are no more.
    pub fn seek(&mut self, plies: usize) {
        self.positions.truncate(plies.saturating_add(1));
        while self.plies() < plies && self.redo() {}
    }

    /// As [`Game::play`], but nothing is lost: a move that is new here opens a variation.
    pub fn explore(&mut self, name: &str) -> Result<(), Error> {
        let mv = self.now().read_move(name)?;
        if self.line.get(self.plies()) != Some(&mv) {
            self.line = self.tree.line_through(&[self.played(), &[mv]].concat());
        }
        self.redo();
        Ok(())
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line == self.tree.main_line()
    }

    /// Goes back to the main line, at the position where the present line leaves it.
    pub fn rejoin_main_line(&mut self) {
        if !self.is_on_main_line() {
            let main_line = self.tree.main_line();
            self.seek(self.line.iter().zip(&main_line).take_while(|(ours, its)| ours == its).count());
            self.line = main_line;
        }
    }

    /// All but the start, as numbers: the cursor, the line, and the tree.
    pub fn pack(&self) -> Vec<u16> {
        let mut numbers = vec![self.plies() as u16, self.line.len() as u16];
        numbers.extend(self.line.iter().flat_map(|mv| [mv.from.0, mv.to.0]));
        self.tree.pack(&mut numbers);
        numbers
    }

    /// The inverse of [`Game::pack`]. The moves are trusted.
    pub fn unpack(start: Position, numbers: &[u16]) -> Option<Self> {
        let numbers = &mut numbers.iter().copied();
        let plies = numbers.next()?;
        let line = (0..numbers.next()?).map(|_| Move::unpack(numbers)).collect::<Option<_>>()?;
        let mut game = Self { tree: MoveTree::unpack(numbers)?, line, positions: vec![start] };
        game.seek(plies.into());
        Some(game)
    }
}

/// Games are equal if they have the same start, the same moves played, and the same to redo.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.start(), self.plies(), &self.line) == (other.start(), other.plies(), &other.line)
    }
}

impl Eq for Game {}

/// The board in ASCII.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.now().diagram())
    }
}

//! What the rest of the search can ask of alpha-beta. The trait hides the type of the position, so
//! that only the inner loop is compiled once for each game.

use crate::core::{Board, Cell, Chances, Move, Score};
use crate::traits::{Candidate, Fuel, Scope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Stops at the given depth, and prunes and reduces as the game advises.
    Selective,
    /// Trusts no estimate. Only the window limits how deep it goes, and the depth is a mere hint.
    Exact,
}

/// One search of the loaded position.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    /// The root's moves, in the order to try them; at least one.
    pub moves: &'a [Move],
    /// In whole plies.
    pub depth: u32,
    pub alpha: Score,
    pub beta: Score,
    pub mode: Mode,
}

impl<'a> Query<'a> {
    /// A selective search with the widest window.
    pub fn open(moves: &'a [Move], depth: u32) -> Self {
        Self { moves, depth, alpha: -Score::INFINITY, beta: Score::INFINITY, mode: Mode::Selective }
    }
}

/// What a game tells the driver of a search about the loaded position.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub aspiration: i32,
    pub widening: i32,
    pub leeway: i32,
    pub nodes_per_second: u64,
}

/// An alpha-beta search of some game.
pub trait Search {
    /// Lets the table grow to `bytes`.
    fn reserve(&mut self, bytes: usize);

    /// Drops any search under way and turns to `board`, which is not over. The table is kept.
    fn load(&mut self, board: &Board);

    /// The root's moves, and the scope that they turned out to have.
    fn candidates(&mut self, wanted: Scope) -> (Vec<Candidate>, Scope);

    /// Drops any search under way and begins another.
    fn start(&mut self, query: Query);

    /// Searches until the fuel is spent, or returns the best score among the query's moves.
    ///
    /// A score at or below alpha is an upper bound, and one at or above beta a lower bound. A win
    /// above alpha and a loss below beta are proofs, in either mode.
    fn resume(&mut self, fuel: &mut Fuel) -> Option<Score>;

    /// The best root move so far that has beaten alpha, with its score.
    fn leader(&self) -> Option<(Move, Score)>;

    /// The loss that `mv` of the root has been proved to be, by any search since the root was loaded.
    fn refutation(&self, mv: Move) -> Option<Score>;

    /// The fastest win for the root that the table holds. It drops any search under way.
    fn known_win(&mut self) -> Option<(Move, Score)>;

    /// The table's best play from `first` on. It drops any search under way.
    fn line(&mut self, first: Move) -> Vec<Move>;

    /// The static estimate of the root. It drops any search under way.
    fn evaluate(&mut self) -> Score;

    /// What an estimate of the root means in results. It drops any search under way.
    fn chances(&mut self, estimate: Score) -> Chances;

    /// See [`Searchable::is_in_view`](crate::traits::Searchable::is_in_view).
    fn is_in_view(&self, focus: Cell, mv: Move) -> bool;

    /// It drops any search under way.
    fn advice(&mut self) -> Advice;
}

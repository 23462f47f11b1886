//! What alpha-beta needs of a game.

use super::fuel::Fuel;
use crate::core::{Board, Cell, Chances, Move, Score};

/// Depth is counted in eighths of a ply, so that reductions can be fine.
pub const PLY: i32 = 8;
/// The depth for which the root's moves are listed, once for all its searches.
pub const ROOT_DEPTH: i32 = 8 * PLY;

/// Which moves a search asks for, or was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// At least one move, and each move left out is no better than one that is listed, neither in
    /// result nor in distance. Proofs may rest on this.
    Sound,
    /// At least one move, and those likely to matter. No loss may be proved from this.
    Promising,
}

/// A move, and how early to try it: the highest `order` goes first.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub mv: Move,
    pub order: i32,
}

/// Scores between which the true score of a position lies, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: Score,
    pub upper: Score,
}

impl Bounds {
    /// What holds for any position with a legal move.
    pub const OPEN: Bounds = Bounds { lower: Score::loss_in(2), upper: Score::win_in(1) };

    pub const fn exactly(score: Score) -> Self {
        Self { lower: score, upper: score }
    }
}

/// What the search knows when it is about to try a move.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// The depth left at this node, in [`PLY`] units.
    pub depth: i32,
    /// How many moves were taken from the list before this one.
    pub rank: usize,
    /// The node is on the principal variation: its window is open.
    pub principal: bool,
    /// The node is expected to have a move that reaches beta.
    pub cut: bool,
    pub estimate: Score,
    pub alpha: Score,
    /// The best score of the moves so far.
    pub best: Score,
    /// The move will be tried whatever the game advises: it is the root's, or all before it lose.
    pub required: bool,
}

/// How much what was found elsewhere in the tree counts beside a game's own judgement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trust {
    /// The most that a move's record adds to its order, or takes from it.
    pub history: i32,
    /// The same for its record as an answer to the last move.
    pub continuation: i32,
    /// Added to the order of the move that last made a cut at the same ply.
    pub killer: i32,
    /// Added to the order of the move that last refuted the same move.
    pub counter: i32,
    /// How many 64ths of the estimate's usual error after the same last move are made good, and of
    /// that after the same last two.
    pub correction: [i32; 2],
}

impl Trust {
    pub const NONE: Trust = Trust { history: 0, continuation: 0, killer: 0, counter: 0, correction: [0; 2] };
}

/// A position as alpha-beta sees it. Nothing here checks its input, or allocates except to set up
/// a cache. Scores are for the side to move.
pub trait Searchable {
    /// The half-width of the first window around the previous depth's score.
    const ASPIRATION: i32;
    /// The factor by which that grows when the score falls outside.
    const WIDENING: i32 = 2;

    /// Takes over `board`, a position of this variant that is not over.
    fn load(&mut self, board: &Board);

    /// A hash of the stones and the side to move.
    fn key(&self) -> u64;

    fn play(&mut self, mv: Move);

    /// Takes back `mv`, the last move played.
    fn undo(&mut self, mv: Move);

    /// What is certain at a glance; exact when the game is over. Below the root, the methods
    /// that follow are called only where these bounds leave the score open.
    fn bounds(&self) -> Bounds;

    /// The static estimate, never a proof.
    fn evaluate(&mut self) -> Score;

    /// Appends moves of the `wanted` scope for a search to `depth`, and says which scope they
    /// have: asked for promising moves, a game may find that those are sound.
    fn moves(&mut self, wanted: Scope, depth: i32, out: &mut Vec<Candidate>) -> Scope;

    /// Whether there is one move that does not lose at once. The search then goes on to it
    /// without asking for an estimate, even if the depth has run out.
    fn is_forced(&self) -> bool {
        false
    }

    /// A proved win above alpha, if one is found by work too short to need a pause.
    fn quick_win(&mut self, _alpha: Score, _fuel: &mut Fuel) -> Option<Score> {
        None
    }

    /// The score where depth runs out. A win or a loss returned here must be a proof, and the
    /// work behind it short, since it cannot pause.
    fn settle(&mut self, _alpha: Score, _beta: Score, _fuel: &mut Fuel) -> Score {
        self.evaluate()
    }

    /// How far the estimate must lie above beta for a search to `depth` to be futile.
    fn futility_margin(&mut self, _depth: i32) -> Option<i32> {
        None
    }

    /// How far the estimate must lie below alpha for only a quick win to be worth looking for.
    fn razor_margin(&self, _depth: i32) -> Option<i32> {
        None
    }

    fn trust(&self) -> Trust {
        Trust { history: 256, ..Trust::NONE }
    }

    /// How much depth `candidate` uses up if it proves good: less than a ply extends it.
    fn cost(&self, _candidate: Candidate) -> i32 {
        PLY
    }

    /// How much less deep `candidate` is tried at first, or `None` to pass over it and all the
    /// moves after it. Not asked of a node's first move.
    fn reduction(&self, _candidate: Candidate, _visit: &Visit) -> Option<i32> {
        Some(0)
    }

    /// How many moves must lose before a node of `depth` is taken to be hopeless, where no proof is
    /// asked for.
    fn patience(&self, _depth: i32) -> usize {
        usize::MAX
    }

    /// What an estimate of the loaded position means in results.
    fn chances(&mut self, estimate: Score) -> Chances;

    /// How far below the best a move of the loaded position may score and still be played, for the
    /// sake of variety.
    fn leeway(&self) -> i32 {
        0
    }

    /// Whether a beginner whose last move ended on `focus` is sure to notice `mv`.
    fn is_in_view(&self, _focus: Cell, _mv: Move) -> bool {
        false
    }

    /// About how many nodes of this variant the wasm build searches in a second.
    fn nodes_per_second(&self) -> u64;
}

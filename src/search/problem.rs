//! What one search is about, and what it knows of each move at its root.

use super::analysis::Analysis;
use super::meter::Meter;
use super::query::{Query, Search};
use crate::core::{Board, Chances, Move, Proof, Score};
use crate::traits::{Rules, Solver};

/// What is known of a root move.
#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    pub mv: Move,
    pub score: Score,
    pub proof: Option<Proof>,
    pub depth: u32,
}

impl RootMove {
    pub fn unknown(mv: Move) -> Self {
        Self { mv, score: Score::DRAW, proof: None, depth: 0 }
    }

    pub fn proved(self, proof: Proof) -> Self {
        Self { score: proof.into(), proof: Some(proof), ..self }
    }

    /// What the proof means in results, or else the estimate. `search` has the root loaded.
    pub fn chances(self, search: &mut dyn Search) -> Chances {
        self.proof.map_or_else(|| search.chances(Score::estimate(self.score.0)), Chances::from)
    }
}

/// Everything that one search is about.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub rules: &'a dyn Rules,
    pub board: &'a Board,
    pub meter: &'a Meter,
    /// The depth at which deepening stops.
    pub depth: u32,
    /// The game's speed, by which efforts are sized without a clock.
    pub nodes_per_second: u64,
}

impl Problem<'_> {
    /// Whether the search may look as far as it likes. A solver would see past a depth limit.
    pub fn may_solve(&self) -> bool {
        self.depth >= self.rules.plies_left(self.board)
    }

    /// The share of the nodes that `solver` gets.
    pub fn share_of(&self, solver: &mut dyn Solver) -> f32 {
        let nodes = self.meter.expected_nodes(self.nodes_per_second);
        if self.may_solve() { solver.deserves(self.board, nodes) } else { 0.0 }
    }

    /// Counts the listing of the root's moves: many tiny searches in a row must come to a pause too.
    pub async fn list_root(&self) {
        self.meter.spend(self.board.grid.area() as u64 / 16).await;
    }

    pub async fn start(&self, search: &mut dyn Search, query: Query<'_>) {
        self.list_root().await;
        search.start(query);
    }

    pub fn describe(&self, search: &mut dyn Search, root_move: RootMove) -> Analysis {
        let RootMove { mv, proof, depth, .. } = root_move;
        let grid = self.board.grid;
        Analysis {
            name: mv.name(grid),
            proof,
            chances: root_move.chances(search),
            line: search.line(mv).into_iter().map(|mv| mv.name(grid)).collect(),
            depth,
            nodes: self.meter.nodes(),
        }
    }
}

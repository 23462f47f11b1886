//! One game's alpha-beta and solver, and the three questions that they are asked.

use super::alphabeta::AlphaBeta;
use super::deepen::{Deepener, RootMove};
use super::level::Level;
use super::query::{Query, Search};
use super::{Meter, choose, multipv};
use crate::core::{Board, Cell, Chances, Proof, Random, Score, fresh_seed};
use crate::traits::{Rules, Searchable, Solver};

/// What the engine makes of a move, for the side that would play it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move's name, such as `d3-d5`.
    pub name: String,
    /// The result of playing it, where that is proved. It is never a guess.
    pub proof: Option<Proof>,
    /// An estimate of the result.
    pub chances: Chances,
    /// The play that the engine expects, starting with this move.
    pub line: Vec<String>,
    /// The plies that the search looked ahead.
    pub depth: u32,
    /// The positions that the whole search visited.
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Answers with one move.
    BestMove,
    /// Answers with every legal move, best first.
    Analyse,
    /// Answers with a move that has the position's proof, or with none.
    Solve,
}

/// Everything that one search is about.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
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

    /// Starts a search, and counts the listing of the root's moves: many tiny searches in a row
    /// must come to a pause too.
    pub async fn start(&self, search: &mut dyn Search, query: Query<'_>) {
        self.meter.spend(self.board.grid.area() as u64 / 16).await;
        search.start(query);
    }

    pub fn describe(&self, search: &mut dyn Search, root_move: RootMove) -> Analysis {
        let RootMove { mv, score, proof, depth } = root_move;
        let grid = self.board.grid;
        Analysis {
            name: mv.name(grid),
            proof,
            chances: proof.map_or_else(|| search.chances(Score::estimate(score.0)), Chances::from),
            line: search.line(mv).into_iter().map(|mv| mv.name(grid)).collect(),
            depth,
            nodes: self.meter.nodes(),
        }
    }
}

pub struct Thinker {
    search: Box<dyn Search>,
    solver: Box<dyn Solver>,
    /// Where each side's last chosen move ended: a weak level's attention stays there.
    focus: [Option<Cell>; 2],
}

impl Thinker {
    pub fn new(position: impl Searchable + 'static, solver: Box<dyn Solver>) -> Self {
        Self { search: Box::new(AlphaBeta::new(position)), solver, focus: [None; 2] }
    }

    /// The alpha-beta alone, for questions that [`Task`] does not cover.
    #[cfg(any(feature = "wasm", feature = "internals"))]
    pub fn into_search(self) -> Box<dyn Search> {
        self.search
    }

    /// Answers `task` about `board`, which is not over, with tables of up to `memory` bytes.
    pub async fn think(
        &mut self,
        rules: &dyn Rules,
        board: &Board,
        task: Task,
        meter: &Meter,
        memory: usize,
    ) -> Vec<Analysis> {
        let limits = meter.limits;
        self.search.load(board);
        let nodes_per_second = self.search.advice().nodes_per_second;
        let level = Level::numbered(limits.level).filter(|_| task != Task::Solve);
        let is_unbounded = limits.time.is_none() && limits.depth.is_none() && limits.nodes.is_none();
        match level {
            Some(level) if task == Task::BestMove || is_unbounded => meter.restrict(level.nodes),
            None if task != Task::Solve && is_unbounded => meter.restrict(nodes_per_second),
            _ => {}
        }
        let depth = limits.depth.unwrap_or(u32::MAX).min(rules.plies_left(board));
        let problem = Problem { rules, board, meter, depth, nodes_per_second };
        self.reserve(problem, memory);

        let mut random = Random::new(limits.seed.unwrap_or_else(fresh_seed));
        let (search, solver) = (&mut *self.search, &mut *self.solver);
        let focus = &mut self.focus[board.turn as usize];
        let mut deepener = Deepener::new(problem, search, &mut random);
        let root_moves = match (task, level) {
            (Task::BestMove, Some(level)) => vec![level.choose(&mut deepener, *focus, &mut random).await],
            (Task::BestMove, None) => vec![choose::best_move(&mut deepener, solver, &mut random).await],
            (Task::Solve, _) => Vec::from_iter(choose::solve(&mut deepener, solver).await),
            (Task::Analyse, _) => multipv::every_move(&mut deepener, solver).await,
        };
        if task == Task::BestMove {
            *focus = Some(root_moves[0].mv.to);
        }
        root_moves.into_iter().map(|root_move| problem.describe(search, root_move)).collect()
    }

    /// Small jobs get small tables, so that a page full of easy boards stays light. There are only
    /// two sizes, since wasm cannot give back the memory of a table that it outgrew.
    fn reserve(&mut self, problem: Problem, memory: usize) {
        const SMALL_JOB: u64 = 50_000;
        let is_small = problem.board.grid.area() <= 12
            || problem.meter.expected_nodes(problem.nodes_per_second) <= SMALL_JOB;
        let memory = if is_small { memory.min(1 << 20) } else { memory };
        self.search.reserve(memory / 3);
        self.solver.reserve(memory / 3 * 2);
    }
}

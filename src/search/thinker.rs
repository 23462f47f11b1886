//! One game's alpha-beta and solver, and the three questions that they are asked.

use super::alphabeta::AlphaBeta;
use super::analysis::Analysis;
use super::deepen::Deepener;
use super::estimator::Estimator;
use super::level::Level;
use super::meter::Meter;
use super::problem::{Problem, RootMove};
use super::promise::Promises;
use super::query::Search;
use super::{choose, multipv};
use crate::core::{Board, Cell, Proof, Random, fresh_seed};
use crate::traits::{Fate, FromParts, Rules, Searchable, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Answers with one move.
    BestMove,
    /// Answers with every legal move, best first.
    Analyse,
    /// Answers with a move that has the position's proof, or with none.
    Solve,
}

pub struct Thinker {
    search: Box<dyn Search>,
    solver: Box<dyn Solver>,
    /// Where each side's last chosen move ended: a weak level's attention stays there.
    focus: [Option<Cell>; 2],
    promises: Promises,
    /// The most memory that the tables have been allowed.
    reserved: usize,
}

impl FromParts for Thinker {
    fn from_parts(state: impl Searchable + 'static, solver: Box<dyn Solver>) -> Self {
        Self {
            search: Box::new(AlphaBeta::new(state)),
            solver,
            focus: [None; 2],
            promises: Promises::default(),
            reserved: 0,
        }
    }
}

impl Thinker {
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
        let (problem, level, mut random) = self.prepare(rules, board, task, meter, memory);
        let (search, solver) = (&mut *self.search, &mut *self.solver);
        let focus = &mut self.focus[board.turn as usize];
        let mut deepener = Deepener::new(problem, search, &mut random);
        let kept =
            if task == Task::BestMove { self.promises.keep(&mut deepener, solver).await } else { None };
        let root_moves = match (task, level) {
            _ if rules.fate(board) == Some(Fate::DeadDraw) => {
                let drawn = |mv| RootMove { depth: 1, ..RootMove::unknown(mv).proved(Proof::Draw) };
                deepener.legal().take(if task == Task::Analyse { usize::MAX } else { 1 }).map(drawn).collect()
            }
            (Task::BestMove, Some(_)) if kept.is_some() => Vec::from_iter(kept),
            (Task::BestMove, Some(level)) => vec![level.choose(&mut deepener, *focus, &mut random).await],
            (Task::BestMove, None) => vec![choose::best_move(&mut deepener, solver, kept, &mut random).await],
            (Task::Solve, _) => Vec::from_iter(choose::solve(&mut deepener, solver).await),
            (Task::Analyse, _) => multipv::every_move(&mut deepener, solver).await,
        };
        if task == Task::BestMove {
            *focus = Some(root_moves[0].mv.to);
            self.promises.record(problem, root_moves[0]);
        }
        root_moves.into_iter().map(|root_move| problem.describe(search, root_move)).collect()
    }

    /// Lends the search out for estimates of positions near `board`, on the budget of one `task`.
    pub fn estimator<'a>(
        &'a mut self,
        rules: &'a dyn Rules,
        board: &'a Board,
        task: Task,
        meter: &'a Meter,
        memory: usize,
    ) -> Estimator<'a> {
        const MOST_SECONDS: u64 = 4;
        let (problem, level, random) = self.prepare(rules, board, task, meter, memory);
        let budget =
            meter.expected_nodes(problem.nodes_per_second).min(MOST_SECONDS * problem.nodes_per_second);
        let noise = level.filter(|_| task == Task::BestMove).map_or(0.0, |level| level.noise);
        Estimator { problem, search: &mut *self.search, budget, noise, random }
    }

    /// Loads `board`, and settles the budget and the tables.
    fn prepare<'a>(
        &mut self,
        rules: &'a dyn Rules,
        board: &'a Board,
        task: Task,
        meter: &'a Meter,
        memory: usize,
    ) -> (Problem<'a>, Option<Level>, Random) {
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
        (problem, level, Random::new(limits.seed.unwrap_or_else(fresh_seed)))
    }

    /// Small jobs get small tables, so that a page full of easy boards stays light. There are only
    /// two sizes, since wasm cannot give back the memory of a table that it outgrew.
    fn reserve(&mut self, problem: Problem, memory: usize) {
        const SMALL_JOB: u64 = 50_000;
        let is_small = problem.board.grid.area() <= 12
            || problem.meter.expected_nodes(problem.nodes_per_second) <= SMALL_JOB;
        let memory = if is_small { memory.min(1 << 20) } else { memory };
        if memory > self.reserved && !can_allocate(memory) {
            return problem.meter.set_refused_memory(memory);
        }
        self.reserved = self.reserved.max(memory);
        self.search.reserve(memory / 3);
        self.solver.reserve(memory / 3 * 2);
    }
}

/// Whether the system grants `bytes` at once. A usual size is not tried: the tables may use only part
/// of it, and wasm would keep the whole.
fn can_allocate(bytes: usize) -> bool {
    const USUAL: usize = 32 << 20;
    let mut trial = Vec::<u8>::new();
    bytes <= USUAL || trial.try_reserve_exact(bytes).is_ok() && std::hint::black_box(trial).is_empty()
}

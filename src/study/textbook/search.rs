//! The search itself: the one that is traced, counted, played against, and lent to programs.

use super::table::{Key, Table};
use super::trace::{Bound, Event, Node, Step, Trace};
use crate::core::{Board, Error, ErrorCode, Move, Random, message, sort_by_key};
use crate::search::Meter;
use crate::session::Position;
use crate::traits::Heuristic;

/// The value of a won game. It is finite, so that a win does not close the root's window.
pub const WIN: f64 = 1e308;
const INFINITY: f64 = f64::INFINITY;
/// A search may visit this many nodes, divided by about the cost of each: a few seconds' worth.
const WORK: u64 = 40_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Minimax,
    AlphaBeta,
    /// Alpha-beta that remembers the positions that it has searched.
    Table,
}

/// The order in which a node's moves are tried. Moves of equal value stay in reading order.
#[derive(Clone, Debug)]
pub enum Order {
    Reading,
    /// By their minimax values, which a second search finds. Its nodes are not counted.
    BestFirst,
    WorstFirst,
    Shuffled(Random),
}

/// The worth of a board to its side to move.
pub trait Evaluation {
    /// `path` leads from the root to `board`, whose game is not over. `None` stops the search.
    fn evaluate(&mut self, board: &Board, path: &[Move]) -> Option<f64>;
}

impl Evaluation for Heuristic {
    fn evaluate(&mut self, board: &Board, _: &[Move]) -> Option<f64> {
        Some(self(board).into())
    }
}

/// What a search has found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// The first move tried that has the best value.
    pub mv: Move,
    pub value: f64,
    pub nodes: u64,
}

pub fn too_large() -> Error {
    let message = message!("textbook.too-large", "this tree is too large to search; try a smaller depth");
    Error::new(ErrorCode::BadLimit, message)
}

/// A position, a depth and an evaluation: a tree, to be searched in one way or another.
pub struct Textbook<'a> {
    pub(super) root: &'a Position,
    pub(super) depth: u32,
    evaluation: &'a mut dyn Evaluation,
    meter: &'a Meter,
    work_left: u64,
    pub(super) path: Vec<Move>,
}

/// One search of the tree.
struct Run {
    algorithm: Algorithm,
    order: Order,
    /// The search that ranks the moves, once one is needed.
    oracle: Option<Box<Run>>,
    table: Table<Entry>,
    trace: Option<Trace>,
    nodes: u64,
}

/// The bounds known on the value of a position, and the node that last tightened them.
#[derive(Clone, Copy)]
struct Entry {
    lower: f64,
    upper: f64,
    node: usize,
}

/// What a node returns to its parent.
struct Found {
    value: f64,
    bound: Bound,
    mv: Option<Move>,
}

impl<'a> Textbook<'a> {
    /// Fails if the game is over, or a tournament opening is not. `depth` is at least 1.
    pub fn new(
        root: &'a Position,
        depth: u32,
        evaluation: &'a mut dyn Evaluation,
        meter: &'a Meter,
    ) -> Result<Self, Error> {
        root.check_playing()?;
        Ok(Self { root, depth: depth.max(1), evaluation, meter, work_left: WORK, path: Vec::new() })
    }

    /// Lifts the limit on its work.
    pub fn unlimited(self) -> Self {
        Self { work_left: u64::MAX, ..self }
    }

    /// `None` if the work runs out, or the evaluation stops the search.
    pub async fn choose(&mut self, algorithm: Algorithm, order: Order) -> Option<Choice> {
        let mut run = Run::new(algorithm, order);
        let Found { value, mv, .. } = self.search_root(&mut run).await?;
        Some(Choice { mv: mv?, value, nodes: run.nodes })
    }

    /// The steps of the same search.
    pub async fn trace(&mut self, algorithm: Algorithm, order: Order) -> Result<Trace, Error> {
        let trace = Trace { nodes: vec![Node { origin: None }], ..Trace::default() };
        let mut run = Run { trace: Some(trace), ..Run::new(algorithm, order) };
        let is_finished = self.search_root(&mut run).await.is_some();
        run.trace.filter(|trace| is_finished || trace.is_truncated).ok_or_else(too_large)
    }

    async fn search_root(&mut self, run: &mut Run) -> Option<Found> {
        self.search(run, self.root, 0, -INFINITY, INFINITY).await
    }

    /// Fail-soft: a value outside the window is a bound, and need not be the window's edge.
    /// `node` is the index of `position` in the trace, if there is one.
    async fn search(
        &mut self,
        run: &mut Run,
        position: &Position,
        node: usize,
        alpha: f64,
        beta: f64,
    ) -> Option<Found> {
        self.spend().await?;
        run.nodes += 1;
        let settled = |run: &mut Run, event, value, bound| {
            run.record(Step { node, event, alpha, beta, value, bound, best: None });
            Some(Found { value, bound, mv: None })
        };
        if let Some((event, value)) = self.leaf(position) {
            return settled(run, event, value?, Bound::Exact);
        }
        let key = (run.algorithm == Algorithm::Table).then(|| self.key(position));
        let known = key.and_then(|key| run.table.get(key)).unwrap_or(Entry::UNKNOWN);
        if let Some((value, bound)) = known.settles(alpha, beta) {
            return settled(run, Event::Recall { twin: known.node }, value, bound);
        }

        let moves = self.ordered_moves(run, position).await?;
        let first = run.trace.as_mut().map_or(Some(0), |trace| trace.expand(node, &moves))?;
        let (is_max, prunes) = (self.is_max(), run.algorithm != Algorithm::Minimax);
        // What the mover has in hand is a floor under MAX's value, and a ceiling over MIN's.
        let (worst, in_hand) = if is_max { (-INFINITY, Bound::Lower) } else { (INFINITY, Bound::Upper) };
        let mut now =
            Step { node, event: Event::Enter, alpha, beta, value: worst, bound: Bound::Unknown, best: None };
        run.record(now);

        // Whether a child is proved to give the mover `now.value`, and whether none can give more.
        let (mut is_reached, mut is_unbeaten) = (false, true);
        for (child, &mv) in (first..).zip(&moves) {
            let reply = self.search_child(run, position, mv, child, now.alpha, now.beta).await?;
            if if is_max { reply.value > now.value } else { reply.value < now.value } {
                (now.value, now.best, is_reached) = (reply.value, Some(child), false);
            }
            is_reached |= reply.value == now.value && [Bound::Exact, in_hand].contains(&reply.bound);
            is_unbeaten &= reply.bound != in_hand;
            now.bound = if is_reached { in_hand } else { Bound::Unknown };
            run.record(Step { event: Event::Update { child }, ..now });

            if prunes && if is_max { now.value >= beta } else { now.value <= alpha } {
                let skipped = first + moves.len() - child - 1;
                is_unbeaten &= skipped == 0;
                run.record(Step { event: Event::Cut { skipped }, ..now });
                break;
            }
            if prunes && now.alpha < now.value && now.value < now.beta {
                *if is_max { &mut now.alpha } else { &mut now.beta } = now.value;
                run.record(Step { event: Event::Narrow, ..now });
            }
        }

        now.bound = match (is_reached, is_unbeaten) {
            (true, true) => Bound::Exact,
            _ if now.value <= alpha => Bound::Upper,
            _ => Bound::Lower,
        };
        run.record(Step { event: Event::Return, ..now });
        if let Some(key) = key {
            let lower = if now.value > alpha { now.value } else { known.lower };
            let upper = if now.value < beta { now.value } else { known.upper };
            run.table.store(key, Entry { lower, upper, node });
        }
        Some(Found { value: now.value, bound: now.bound, mv: now.best.map(|child| moves[child - first]) })
    }

    async fn search_child(
        &mut self,
        run: &mut Run,
        parent: &Position,
        mv: Move,
        node: usize,
        alpha: f64,
        beta: f64,
    ) -> Option<Found> {
        self.path.push(mv);
        let found = Box::pin(self.search(run, &parent.after(mv), node, alpha, beta)).await;
        self.path.pop();
        found
    }

    async fn ordered_moves(&mut self, run: &mut Run, position: &Position) -> Option<Vec<Move>> {
        let mut moves = position.moves();
        let highest_first = match &mut run.order {
            Order::Reading => return Some(moves),
            Order::Shuffled(random) => {
                random.shuffle(&mut moves);
                return Some(moves);
            }
            Order::BestFirst => self.is_max(),
            Order::WorstFirst => !self.is_max(),
        };
        let oracle = run.oracle.get_or_insert_with(|| Box::new(Run::new(Algorithm::Table, Order::Reading)));
        let mut ranked = Vec::new();
        for mv in moves {
            let Found { value, .. } = self.search_child(oracle, position, mv, 0, -INFINITY, INFINITY).await?;
            ranked.push((if highest_first { -value } else { value }, mv));
        }
        sort_by_key(&mut ranked, |&(rank, _)| rank);
        Some(ranked.into_iter().map(|(_, mv)| mv).collect())
    }

    /// If the search goes no deeper than `position`: why, and its value unless the evaluation refuses.
    pub(super) fn leaf(&mut self, position: &Position) -> Option<(Event, Option<f64>)> {
        if let Some(ending) = position.ending() {
            let max = self.root.board().turn;
            let value = ending.winner.map_or(0.0, |winner| if winner == max { WIN } else { -WIN });
            return Some((Event::End, Some(value)));
        }
        (self.depth_left() == 0).then(|| {
            let worth = self.evaluation.evaluate(position.board(), &self.path);
            // Adding zero turns a negative zero into a plain one.
            let for_max = |worth: f64| if self.is_max() { worth } else { -worth } + 0.0;
            (Event::Evaluate, worth.map(|worth| for_max(worth.clamp(-WIN, WIN))))
        })
    }

    /// Pays for one node, unless the work has run out.
    pub(super) async fn spend(&mut self) -> Option<()> {
        let cost = 20 + self.root.board().grid.area() as u64;
        self.meter.spend(cost / 16).await;
        self.work_left = self.work_left.checked_sub(cost)?;
        Some(())
    }

    pub(super) fn is_max(&self) -> bool {
        self.path.len().is_multiple_of(2)
    }

    pub(super) fn key(&self, position: &Position) -> Key {
        Key::of(position.board(), self.depth_left())
    }

    fn depth_left(&self) -> u32 {
        self.depth - self.path.len() as u32
    }
}

impl Run {
    fn new(algorithm: Algorithm, order: Order) -> Self {
        Self { algorithm, order, oracle: None, table: Table::new(), trace: None, nodes: 0 }
    }

    fn record(&mut self, step: Step) {
        if let Some(trace) = &mut self.trace {
            trace.steps.push(step);
        }
    }
}

impl Entry {
    const UNKNOWN: Self = Self { lower: -INFINITY, upper: INFINITY, node: 0 };

    /// What to return without a search, if enough is known for this window.
    fn settles(self, alpha: f64, beta: f64) -> Option<(f64, Bound)> {
        match self {
            Self { lower, upper, .. } if lower == upper => Some((lower, Bound::Exact)),
            Self { lower, .. } if lower >= beta => Some((lower, Bound::Lower)),
            Self { upper, .. } if upper <= alpha => Some((upper, Bound::Upper)),
            _ => None,
        }
    }
}

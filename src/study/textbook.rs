//! Minimax and alpha-beta with no refinements, so that a student can check them by hand.
//!
//! Moves are tried in reading order, every position visited is one node, the root among them, and
//! all wins are worth the same however far off they are.

use std::cmp::Ordering;

use super::evaluation;
use crate::core::{Board, Error, ErrorCode, Move, Side, message, scramble};
use crate::search::Meter;
use crate::session::Position;
use crate::traits::Heuristic;

/// The value of a won game, above every evaluation.
const WIN: i32 = 100_000;
const INFINITY: i32 = WIN + 1;
const TABLE_SLOTS: usize = 1 << 16;
/// A search may visit this many nodes, divided by about the cost of each: a few seconds' worth.
const WORK: u64 = 40_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Algorithm {
    Minimax,
    AlphaBeta,
    /// Alpha-beta that remembers the positions that it has searched.
    Table,
}

/// A move in the tree.
pub struct Branch {
    pub mv: Move,
    /// The minimax value, for the side to move at the root.
    pub value: i32,
    /// Where the value is certain, whether it is a win, a draw or a loss.
    pub result: Option<Ordering>,
    /// Alpha-beta from the root never makes this move.
    pub cut: bool,
    /// This is the first move whose value backs up to its parent.
    pub best: bool,
    pub leaf: bool,
}

/// The bounds known on the value of a position, searched to a depth.
#[derive(Clone, Copy)]
struct Slot {
    key: u64,
    lower: i32,
    upper: i32,
}

pub struct Textbook<'a> {
    root: &'a Position,
    depth: u32,
    evaluation: Heuristic,
    meter: &'a Meter,
    algorithm: Algorithm,
    table: Vec<Slot>,
    nodes: u64,
}

impl<'a> Textbook<'a> {
    pub fn new(root: &'a Position, depth: u32, evaluation: &str, meter: &'a Meter) -> Result<Self, Error> {
        if root.opening().is_some() {
            root.check_playing()?;
        }
        let evaluation = evaluation::named(root.variant(), evaluation)?;
        Ok(Self {
            root,
            depth,
            evaluation,
            meter,
            algorithm: Algorithm::Minimax,
            table: Vec::new(),
            nodes: 0,
        })
    }

    /// The nodes that `algorithm` visits, or `None` if they are too many to count.
    pub async fn count(&mut self, algorithm: Algorithm) -> Option<u64> {
        self.begin(algorithm);
        self.search(self.root, self.depth, -INFINITY, INFINITY).await.map(|_| self.nodes)
    }

    /// The moves of the node that the moves named in `path` lead to.
    pub async fn branches(&mut self, path: &[&str]) -> Result<Vec<Branch>, Error> {
        let too_large = || {
            Error::new(
                ErrorCode::BadLimit,
                message!("textbook.too-large", "this tree is too large to search; try a smaller depth"),
            )
        };
        self.begin(Algorithm::Table);
        // The window that alpha-beta has on reaching `node`. An empty one means that it never does.
        let (mut node, mut alpha, mut beta) = (self.root.clone(), -INFINITY, INFINITY);
        let Some(below) = self.depth.checked_sub(path.len() as u32 + 1) else { return Ok(Vec::new()) };
        for (name, depth) in path.iter().zip((0..self.depth).rev()) {
            let step = node.read_move(name)?;
            for mv in node.moves().into_iter().take_while(|&mv| mv != step) {
                if alpha < beta {
                    let reply = self.search(&node.after(mv), depth, -beta, -alpha).await;
                    alpha = alpha.max(-reply.ok_or_else(too_large)?);
                }
            }
            (node, alpha, beta) = (node.after(step), -beta, -alpha);
        }

        let (mut branches, mut best) = (Vec::<Branch>::new(), (-INFINITY, 0));
        for mv in node.moves() {
            let child = node.after(mv);
            let value = -self.search(&child, below, -INFINITY, INFINITY).await.ok_or_else(too_large)?;
            let for_root = if path.len().is_multiple_of(2) { value } else { -value };
            let is_certain = value.abs() == WIN || below >= child.variant().rules().plies_left(child.board());
            if value > best.0 {
                best = (value, branches.len());
            }
            let (result, leaf) =
                (is_certain.then(|| for_root.cmp(&0)), below == 0 || child.ending().is_some());
            branches.push(Branch { mv, value: for_root, result, cut: alpha >= beta, best: false, leaf });
            alpha = alpha.max(value);
        }
        if let Some(branch) = branches.get_mut(best.1) {
            branch.best = true;
        }
        Ok(branches)
    }

    fn begin(&mut self, algorithm: Algorithm) {
        (self.algorithm, self.nodes) = (algorithm, 0);
        self.table = vec![Slot::unknown(0); if algorithm == Algorithm::Table { TABLE_SLOTS } else { 0 }];
    }

    /// The value of `node` to its side to move, if that lies between `alpha` and `beta`, and a bound
    /// beyond them if not. `None` once the search has grown too large.
    async fn search(&mut self, node: &Position, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let board = node.board();
        let cost = 20 + board.grid.area() as u64;
        self.meter.spend(cost / 16).await;
        self.nodes += 1;
        if self.nodes * cost > WORK {
            return None;
        }
        if let Some(ending) = node.ending() {
            return Some(ending.winner.map_or(0, |winner| if winner == board.turn { WIN } else { -WIN }));
        }
        if depth == 0 {
            return Some((self.evaluation)(board));
        }

        let mut slot = Slot::unknown(key(board, depth));
        let index = slot.key as usize % TABLE_SLOTS;
        if let Some(&known) = self.table.get(index).filter(|known| known.key == slot.key) {
            match known {
                _ if known.lower >= beta || known.lower == known.upper => return Some(known.lower),
                _ if known.upper <= alpha => return Some(known.upper),
                _ => slot = known,
            }
        }

        let mut best = -INFINITY;
        for mv in node.variant().rules().moves(board) {
            best =
                best.max(-Box::pin(self.search(&node.after(mv), depth - 1, -beta, -alpha.max(best))).await?);
            if best >= beta && self.algorithm != Algorithm::Minimax {
                break;
            }
        }

        if let Some(place) = self.table.get_mut(index) {
            place.key = slot.key;
            place.lower = if best > alpha { best } else { slot.lower };
            place.upper = if best < beta { best } else { slot.upper };
        }
        Some(best)
    }
}

impl Slot {
    fn unknown(key: u64) -> Self {
        Self { key, lower: -INFINITY, upper: INFINITY }
    }
}

/// Within one search, the depth left also tells whose turn it is.
fn key(board: &Board, depth: u32) -> u64 {
    let digit = |word: u64, cell: &Option<Side>| 3 * word + cell.map_or(0, |side| side as u64 + 1);
    let words = board.cells().chunks(40).map(|cells| cells.iter().fold(0, digit));
    words.fold(scramble(depth.into()), |key, word| scramble(key ^ word))
}

//! The search that labels positions. It is apart from the engine's own, so that tuning the engine
//! does not change what this tool makes, and it may be rash, since a label need not be a proof.

use plyground::internals::core::float::log_sum_exp;
use plyground::internals::core::{Cell, Score};
use plyground::internals::games::mnk::Mnk;
use plyground::internals::games::mnk::eval::net::{Net, UNIT};
use plyground::internals::games::mnk::threats::ThreatBoard;
use plyground::internals::traits::{PLY, Scope};

const TABLE: usize = 1 << 15;
const LEAF_FOURS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    best: Cell,
    depth: i16,
    lower: i16,
    upper: i16,
}

pub struct Teacher {
    pub board: ThreatBoard,
    net: Net,
    table: Vec<Entry>,
    /// The moves of every node on the path, each with its surprise: minus its log-probability.
    moves: Vec<(i32, Cell)>,
    nodes: u32,
    /// The depth that a move uses up for each [`UNIT`] of its surprise.
    trust: i32,
}

impl Teacher {
    pub fn new(rules: Mnk, weights: &[u8], trust: i32) -> Self {
        let board = ThreatBoard::new(rules);
        let net = Net::new(weights, &board);
        Self { board, net, table: vec![Entry::default(); TABLE], moves: Vec::new(), nodes: 0, trust }
    }

    pub fn undo(&mut self) {
        self.board.undo();
        self.net.rewind(self.board.stones().len());
    }

    /// Whether a search would know the result without asking the net.
    pub fn is_decided(&mut self) -> bool {
        let bounds = self.board.bounds();
        bounds.lower == bounds.upper || self.board.vcf(&mut { LEAF_FOURS }).is_some()
    }

    /// The promising moves, each with its surprise.
    pub fn options(&mut self) -> Vec<(i32, Cell)> {
        self.list_moves();
        self.moves.drain(..).collect()
    }

    /// The score and the best move, from deepening until about `nodes` nodes are searched.
    pub fn think(&mut self, nodes: u32) -> (Score, Cell) {
        self.nodes = 0;
        let mut score = Score::DRAW;
        for depth in (1..60).map(|plies| plies * PLY) {
            let (alpha, beta) = (score - UNIT / 3, score + UNIT / 3);
            score = self.branch(depth, alpha, beta, true);
            if score <= alpha || score >= beta {
                score = self.branch(depth, -Score::INFINITY, Score::INFINITY, true);
            }
            if score.is_decisive() || 4 * self.nodes > 3 * nodes {
                break;
            }
        }
        (score, self.table[self.board.key() as usize % TABLE].best)
    }

    fn try_move(&mut self, depth: i32, alpha: Score, beta: Score) -> Score {
        self.search(depth, beta.for_child(), alpha.for_child()).for_parent()
    }

    fn search(&mut self, depth: i32, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        let bounds = self.board.bounds();
        if bounds.lower == bounds.upper {
            bounds.lower
        } else if let Some(block) = self.board.block() {
            self.board.play(block);
            let score = self.try_move(depth, alpha, beta);
            self.undo();
            score
        } else {
            self.branch(depth, alpha, beta, false)
        }
    }

    fn branch(&mut self, depth: i32, alpha: Score, beta: Score, root: bool) -> Score {
        let (key, principal) = (self.board.key(), root || beta > alpha + 1);
        let known = Some(self.table[key as usize % TABLE]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| !principal && i32::from(entry.depth) >= depth) {
            let (lower, upper) = (Score(entry.lower.into()), Score(entry.upper.into()));
            if lower >= beta || upper <= alpha {
                return if lower >= beta { lower } else { upper };
            }
        }
        if !root {
            let estimate = Score::estimate(self.net.value(&self.board));
            let margin = depth.max(0) * UNIT / 24;
            if (!principal || depth <= 0) && !beta.is_loss() && estimate - margin >= beta {
                return estimate;
            }
            let mut budget = LEAF_FOURS;
            let win = self.board.vcf(&mut budget);
            self.nodes += (LEAF_FOURS - budget) / 2;
            if let Some(plies) = win {
                return Score::win_in(plies);
            } else if depth <= 0 || !principal && !alpha.is_win() && estimate + UNIT + 2 * margin < alpha {
                return estimate;
            }
        }
        let (score, best) = self.try_moves(depth, alpha, beta, known.map(|entry| entry.best));
        let lower = if score > alpha { score } else { -Score::INFINITY }.0 as i16;
        let upper = if score < beta { score } else { Score::INFINITY }.0 as i16;
        self.table[key as usize % TABLE] = Entry { key, best, depth: depth as i16, lower, upper };
        score
    }

    /// Tries the moves in order, each the less deep the more it surprises the policy.
    fn try_moves(
        &mut self,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        mut hint: Option<Cell>,
    ) -> (Score, Cell) {
        let first = self.moves.len();
        self.list_moves();
        let (mut most, mut best) = (-Score::INFINITY, None);
        for n in first..self.moves.len() {
            let rest = &mut self.moves[n..];
            let hinted = hint.take().and_then(|hint| rest.iter().position(|&(_, cell)| cell == hint));
            let likeliest = || {
                let least = rest.iter().map(|&(surprise, _)| surprise).min();
                rest.iter().position(|&(surprise, _)| Some(surprise) == least)
            };
            rest.swap(0, hinted.or_else(likeliest).unwrap_or(0));
            let (surprise, cell) = rest[0];
            let cost = PLY / 2 + surprise * self.trust / UNIT;
            if n > first + 1 && cost > depth + 2 * PLY && !most.is_loss() {
                break;
            }
            let full = depth - cost.min(PLY);
            self.board.play(cell);
            let mut score = if n == first { beta } else { self.try_move(depth - cost, alpha, alpha + 1) };
            if n == first || score > alpha && (cost > PLY || score < beta) {
                score = self.try_move(full, alpha, beta);
            }
            self.undo();
            if score > alpha || n == first || most.is_loss() && score > most && !score.is_loss() {
                best = Some(cell);
            }
            (most, alpha) = (most.max(score), alpha.max(score));
            if score >= beta {
                break;
            }
        }
        self.moves.truncate(first);
        (most, best.expect("a position that is not over has a move"))
    }

    fn list_moves(&mut self) {
        let (first, policy) = (self.moves.len(), self.net.policy(&self.board));
        self.board.each_move(Scope::Promising, |cell| self.moves.push((policy(cell), cell)));
        let total = log_sum_exp(self.moves[first..].iter().map(|&(logit, _)| logit));
        self.moves[first..].iter_mut().for_each(|(logit, _)| *logit = total - *logit);
    }
}

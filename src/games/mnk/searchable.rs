//! k in a row as alpha-beta sees it.
//!
//! A move's order is the logarithm of the chance that it is the best one. Minus that is its
//! surprise, which sets how much depth it uses up, and whether it is tried at all.

use super::Mnk;
use super::eval::net::{Net, UNIT};
use super::eval::potential;
use super::threats::{Threat, ThreatBoard};
use crate::core::float::{log_sum_exp, logistic, rough_log};
use crate::core::{Board, Cell, Chances, Move, Proof, Score, Side};
use crate::traits::{Bounds, Candidate, Fuel, PLY, Scope, Searchable, Visit};

/// Made by `tools/train/gomoku`.
static WEIGHTS: &[u8] = include_bytes!("eval/weights.bin");

/// The most fours tried in a quick search, and in one for a faster win than a known one.
const QUICK_FOURS: u32 = 16;
const FASTER_FOURS: u32 = 200;

// Margins, in the net's units.
const FUTILITY_PER_PLY: i32 = 105;
const RAZOR: i32 = 256;
const RAZOR_PER_PLY: i32 = 200;

// Depths, in eighths of a ply. A move that proves good costs more the more it surprises.
const LEAST_COST: i32 = 4;
const COST_PER_SURPRISE: i32 = 8;
const MOST_COST: i32 = 9;
// A move is first tried the less deep the more it surprises, the later it comes, and the further
// the estimate falls short of alpha.
const REDUCTION_PER_SURPRISE: i32 = 12;
const REDUCTION_PER_LOG_RANK: i32 = 3;
const REDUCTION_PER_SHORTFALL: i32 = 3;
const REBATE: i32 = 6;
const PRINCIPAL_REBATE: i32 = 4;
/// A move is passed over when its reduction exceeds the depth by more than this.
const OVERDRAFT: i32 = 6;

/// A position of any variant of k in a row.
pub struct SearchState {
    board: ThreatBoard,
    /// The judge of five in a row. Any other k is judged by its potential.
    net: Option<Net>,
    /// The last move completed a line.
    over: bool,
}

impl SearchState {
    pub fn new(rules: Mnk) -> Self {
        let board = ThreatBoard::new(rules);
        Self { net: (rules.k == 5).then(|| Net::new(WEIGHTS, &board)), board, over: false }
    }

    fn rewind(&mut self, stones: usize) {
        self.over = false;
        if let Some(net) = &mut self.net {
            net.rewind(stones);
        }
    }
}

impl Searchable for SearchState {
    const ASPIRATION: i32 = 60;
    const HISTORY: i32 = 360;

    fn load(&mut self, board: &Board) {
        self.board.load(board);
        self.rewind(0);
    }

    fn key(&self) -> u64 {
        self.board.key()
    }

    fn play(&mut self, mv: Move) {
        self.over = self.board.threat(mv.to, self.board.turn()) >= Threat::FIVE;
        self.board.play(mv.to);
    }

    fn undo(&mut self, _mv: Move) {
        self.board.undo();
        self.rewind(self.board.stones().len());
    }

    fn bounds(&self) -> Bounds {
        if self.over { Bounds::exactly(Score::loss_in(0)) } else { self.board.bounds() }
    }

    fn is_forced(&self) -> bool {
        self.board.fives(!self.board.turn()) > 0
    }

    fn evaluate(&mut self) -> Score {
        // The net has learned only positions that leave a choice.
        let Bounds { lower, upper } = self.bounds();
        if lower == upper {
            Score::estimate(lower.0)
        } else if let Some(block) = self.board.block().map(Move::at) {
            self.play(block);
            let estimate = -self.evaluate();
            self.undo(block);
            estimate
        } else if let Some(net) = &mut self.net {
            Score::estimate(net.value(&self.board))
        } else {
            Score::estimate(potential::evaluate(&self.board))
        }
    }

    fn moves(&mut self, wanted: Scope, _depth: i32, out: &mut Vec<Candidate>) -> Scope {
        let first = out.len();
        let scope = self.board.each_move(wanted, |cell| out.push(Candidate { mv: Move::at(cell), order: 0 }));
        let moves = &mut out[first..];
        if moves.len() > 1 {
            if let Some(net) = &mut self.net {
                let policy = net.policy(&self.board);
                moves.iter_mut().for_each(|next| next.order = policy(next.mv.to));
            } else {
                moves.iter_mut().for_each(|next| next.order = potential::logit(&self.board, next.mv.to));
            }
            let total = log_sum_exp(moves.iter().map(|next| next.order));
            moves.iter_mut().for_each(|next| next.order -= total);
        }
        scope
    }

    fn quick_win(&mut self, alpha: Score, fuel: &mut Fuel) -> Option<Score> {
        let (most, allowed) = match alpha.proof() {
            Some(Proof::Win { plies }) => (plies.saturating_sub(1), FASTER_FOURS),
            _ => (u32::MAX, QUICK_FOURS),
        };
        let mut budget = allowed;
        let plies = self.board.vcf_within(most, &mut budget);
        fuel.burn(u64::from(allowed - budget));
        plies.map(Score::win_in)
    }

    fn settle(&mut self, alpha: Score, beta: Score, fuel: &mut Fuel) -> Score {
        let estimate = self.evaluate();
        if estimate >= beta { estimate } else { self.quick_win(alpha, fuel).unwrap_or(estimate) }
    }

    fn futility_margin(&self, depth: i32, _improving: bool) -> Option<i32> {
        Some(depth * FUTILITY_PER_PLY / PLY)
    }

    fn razor_margin(&self, depth: i32) -> Option<i32> {
        Some(RAZOR + depth * RAZOR_PER_PLY / PLY)
    }

    fn cost(&self, candidate: Candidate) -> i32 {
        let cost = LEAST_COST - candidate.order.min(0) * COST_PER_SURPRISE / UNIT;
        if self.is_forced() { 0 } else { cost.min(MOST_COST) }
    }

    fn reduction(&self, candidate: Candidate, visit: &Visit) -> Option<i32> {
        let shortfall = (visit.alpha.0 - visit.estimate.0).clamp(-2 * UNIT, 2 * UNIT);
        let doubt = -candidate.order * REDUCTION_PER_SURPRISE
            + rough_log(visit.rank as f32) * REDUCTION_PER_LOG_RANK
            + shortfall * REDUCTION_PER_SHORTFALL;
        let reduction = doubt / UNIT - REBATE - if visit.principal { PRINCIPAL_REBATE } else { 0 };
        (visit.required || visit.rank < 2 || reduction <= visit.depth + OVERDRAFT).then_some(reduction)
    }

    /// Fitted to the engine's games of gomoku against itself. The estimate gives the points, and
    /// the room that is left says how much of the doubt in them is a draw.
    fn chances(&self, estimate: Score) -> Chances {
        let Mnk { grid, k, .. } = self.board.rules;
        let points = logistic(0.8 * estimate.0 as f32 / UNIT as f32);
        let holes = (grid.area() - self.board.stones().len()) as f32;
        let drawish = if k > 5 { 0.95 } else { (2.3 - holes / 100.0).clamp(0.1, 0.95) };
        let half_draw = drawish * points.min(1.0 - points);
        Chances { win: points - half_draw, draw: 2.0 * half_draw, loss: 1.0 - points - half_draw }
    }

    /// Small boards are solved, and there the choice is among moves of equal value.
    fn leeway(&self) -> i32 {
        match self.board.stones().len() {
            _ if self.board.rules.grid.area() <= 64 => 0,
            0..3 => UNIT / 4,
            3..7 => UNIT / 12,
            _ => 0,
        }
    }

    /// People look along the lines through their own last mark.
    fn is_in_view(&self, focus: Cell, mv: Move) -> bool {
        const GAZE: i32 = 2;
        let grid = self.board.rules.grid;
        let ((x0, y0), (x1, y1)) = (grid.xy(focus), grid.xy(mv.to));
        let (dx, dy) = ((x1 - x0).abs(), (y1 - y0).abs());
        dx.max(dy) <= GAZE && (dx == 0 || dy == 0 || dx == dy)
    }

    fn nodes_per_second(&self) -> u64 {
        let Mnk { grid, k, .. } = self.board.rules;
        // The potential is summed over the whole board, and long lines have no tables.
        let nanoseconds = match k + usize::from(self.board.rules.is_exact(Side::Dark)) {
            _ if k == 5 => 2200,
            ..=6 => 500 + 18 * grid.area(),
            _ => 500 + 18 * grid.area() + 800 * k,
        };
        1_000_000_000 / nanoseconds as u64
    }
}

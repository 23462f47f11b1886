//! k in a row as alpha-beta sees it.
//!
//! A move's order is the logarithm of the chance that it is the best one. Minus that is its
//! surprise, which sets how much depth it uses up, and whether it is tried at all.

use super::eval::net::{Net, UNIT};
use super::eval::potential;
use super::shortlist::Shortlists;
use super::threats::{Threat, ThreatBoard};
use super::tuning::{FINE_PLY, Tuning};
use super::{LineRule, Mnk};
use crate::core::float::{log_sum_exp, logistic, rough_log};
use crate::core::{Board, Cell, Chances, Move, Proof, Score, Side};
use crate::traits::{Bounds, Candidate, Fuel, PLY, ROOT_DEPTH, Scope, Searchable, Trust, Visit};

/// Made by `tools/train/gomoku`.
pub static WEIGHTS: &[u8] = include_bytes!("eval/weights.bin");
/// Of the boards on which they are trained.
pub const LEAST_SIDE: usize = 9;

/// The most fours tried in a quick search, and in one for a faster win than a known one.
pub const QUICK_FOURS: u32 = 16;
const FASTER_FOURS: u32 = 200;

/// So many moves of a node are tried, however unlikely.
const ALWAYS_TRIED: usize = 3;
/// So many are tried while all lose, and two more for each ply.
const LEAST_PATIENCE: usize = 6;
const MOST_LENIENT_DEPTH: i32 = 10 * PLY;

/// A position of any variant of k in a row.
pub struct SearchState {
    board: ThreatBoard,
    /// The judge of five in a row. Any other k is judged by its potential.
    net: Option<Net>,
    shortlists: Shortlists,
    tuning: Tuning,
    /// The last move completed a line.
    over: bool,
}

impl SearchState {
    pub fn new(rules: Mnk) -> Self {
        Self::with(rules, WEIGHTS, Tuning::SHIPPED)
    }

    pub fn with(rules: Mnk, weights: &[u8], tuning: Tuning) -> Self {
        let board = ThreatBoard::new(rules);
        let net = (rules.k == 5).then(|| Net::new(weights, &board));
        Self { board, net, shortlists: Shortlists::default(), tuning, over: false }
    }

    /// What `ask` says once the fours are blocked, since the net has learned only positions that leave
    /// a choice; and how many blocks that took.
    fn after_blocks<T>(&mut self, ask: fn(&mut Self) -> T) -> (T, usize) {
        let Bounds { lower, upper } = self.bounds();
        let Some(block) = self.board.block().filter(|_| lower < upper).map(Move::at) else {
            return (ask(self), 0);
        };
        self.play(block);
        let (answer, blocks) = self.after_blocks(ask);
        self.undo(block);
        (answer, blocks + 1)
    }

    fn estimate(&mut self) -> Score {
        let Bounds { lower, upper } = self.bounds();
        Score::estimate(match &mut self.net {
            _ if lower == upper => lower.0,
            Some(net) => net.outlook(&self.board).value.into(),
            None => potential::evaluate(&self.board),
        })
    }

    /// How much of the doubt about the result is a draw. Where the net has not learned that, the room
    /// that is left says.
    fn drawishness(&mut self) -> f32 {
        let Mnk { grid, k, .. } = self.board.rules;
        let holes = (grid.area() - self.board.stones().len()) as f32;
        match &mut self.net {
            Some(net) if grid.width().min(grid.height()) >= LEAST_SIDE => {
                logistic(net.drawishness(&self.board) as f32 / UNIT as f32)
            }
            _ if k > 5 => 0.95,
            _ => (2.3 - holes / 100.0).clamp(0.1, 0.95),
        }
    }

    /// Appends the moves of the `wanted` scope, however unlikely.
    fn all_moves(&mut self, wanted: Scope, out: &mut Vec<Candidate>) -> Scope {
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

    fn rewind(&mut self, stones: usize) {
        self.over = false;
        if let Some(net) = &mut self.net {
            net.rewind(stones);
        }
    }
}

impl Searchable for SearchState {
    const ASPIRATION: i32 = 96;
    /// A score that leaves the window has met a fight, and seldom stops near it.
    const WIDENING: i32 = 256;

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
        let (estimate, blocks) = self.after_blocks(Self::estimate);
        if blocks.is_multiple_of(2) { estimate } else { -estimate }
    }

    fn moves(&mut self, wanted: Scope, depth: i32, out: &mut Vec<Candidate>) -> Scope {
        let first = out.len();
        if wanted == Scope::Sound || depth >= ROOT_DEPTH || self.net.is_none() || self.is_forced() {
            return self.all_moves(wanted, out);
        }
        let Tuning { shortlist, shortlist_per_ply, .. } = self.tuning;
        let (key, margin) = (self.board.key(), (shortlist + depth * shortlist_per_ply / PLY).max(0));
        if let Some(scope) = self.shortlists.recall(key, margin, out) {
            return scope;
        }
        let scope = self.all_moves(wanted, out);
        // Deepening will soon be back for more.
        self.shortlists.keep(key, margin + 2 * shortlist_per_ply.max(0), scope, &out[first..]);
        out.truncate(first);
        self.shortlists.recall(key, margin, out).expect("it was just kept")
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

    fn futility_margin(&mut self, depth: i32) -> Option<i32> {
        let tuning = &self.tuning;
        let downside = self.net.as_mut().map_or(UNIT, |net| net.outlook(&self.board).downside.into());
        let for_depth = depth * (tuning.futility_per_ply + depth * tuning.futility_per_square / PLY);
        let for_downside =
            (depth + 2 * PLY) * (downside.clamp(0, 8 * UNIT) - UNIT) * tuning.futility_per_downside / 64;
        let for_attack = if self.board.faces_fork() { tuning.futility_under_attack } else { 0 };
        Some(((for_depth + for_downside) / PLY + for_attack).max(0))
    }

    fn razor_margin(&self, depth: i32) -> Option<i32> {
        Some(self.tuning.razor + depth * self.tuning.razor_per_ply / PLY)
    }

    fn trust(&self) -> Trust {
        let Tuning { history, continuation, killer, counter, .. } = self.tuning;
        let correction = [self.tuning.correction_by_move, self.tuning.correction_by_pair];
        Trust { history, continuation, killer, counter, correction }
    }

    fn cost(&self, candidate: Candidate) -> i32 {
        if self.is_forced() {
            return 0;
        }
        let tuning = &self.tuning;
        let cost = tuning.least_cost - candidate.order.min(0) * tuning.cost_per_surprise / UNIT;
        let rebate = match self.board.threat(candidate.mv.to, self.board.turn()) {
            _ if self.board.faces_fork() => tuning.defence_rebate,
            threat if threat >= Threat::FOUR => tuning.four_rebate,
            _ => 0,
        };
        ((cost.min(tuning.most_cost) - rebate) * PLY / FINE_PLY).max(1)
    }

    fn reduction(&self, candidate: Candidate, visit: &Visit) -> Option<i32> {
        let tuning = &self.tuning;
        let shortfall = (visit.alpha.0 - visit.estimate.0).clamp(-2 * UNIT, 2 * UNIT);
        let letdown = (visit.estimate.min(visit.alpha).0 - visit.best.0).clamp(0, 3 * UNIT);
        let leniency = visit.depth.min(MOST_LENIENT_DEPTH) * tuning.leniency_per_ply / PLY;
        let doubt = -candidate.order * (tuning.reduction_per_surprise - leniency)
            + rough_log(visit.rank as f32) * tuning.reduction_per_log_rank
            + shortfall * tuning.reduction_per_shortfall
            - letdown * tuning.rebate_per_letdown;
        let is_quiet = self.board.threat(candidate.mv.to, self.board.turn()) < Threat::OPEN_THREE
            && !self.board.faces_fork();
        let reduction = doubt / UNIT - tuning.rebate
            + i32::from(is_quiet) * tuning.quiet_reduction
            + i32::from(visit.cut) * tuning.cut_reduction
            - i32::from(visit.principal) * tuning.principal_rebate;
        let is_worth_it = reduction <= visit.depth * FINE_PLY / PLY + tuning.overdraft;
        (visit.required || visit.rank < ALWAYS_TRIED || is_worth_it).then_some(reduction * PLY / FINE_PLY)
    }

    /// Only the policy is trusted to have tried the likely defences by then.
    fn patience(&self, depth: i32) -> usize {
        if self.net.is_some() { LEAST_PATIENCE + 2 * (depth / PLY).max(0) as usize } else { usize::MAX }
    }

    /// The estimate gives the points, and the net how much of the doubt is a draw. Two factors fit them
    /// to the games under each rule: how much of a lead is made good, and how often one that is not
    /// ends in a draw.
    fn chances(&mut self, estimate: Score) -> Chances {
        let (conversion, stalling) = match self.board.rules.rule {
            _ if self.net.is_none() => (0.8, 0.0),
            LineRule::Freestyle => (0.78, 0.25),
            LineRule::Exact => (0.82, 0.4),
            LineRule::Renju => (0.88, 0.05),
        };
        let lead = estimate.0 as f32 / UNIT as f32;
        let (points, drawish) = (logistic(conversion * lead), self.after_blocks(Self::drawishness).0);
        let odds = drawish * (1.0 + stalling * lead.abs());
        let drawish = odds / (odds + 1.0 - drawish);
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
            _ if k == 5 => 3000,
            ..=6 => 500 + 18 * grid.area(),
            _ => 500 + 18 * grid.area() + 800 * k,
        };
        1_000_000_000 / nanoseconds as u64
    }
}

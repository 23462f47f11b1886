//! Kōnane as alpha-beta sees it.
//!
//! A node has about ten moves and none of them is quiet, so each is judged by the evaluation of the
//! position that it leads to. That estimate orders the move, reduces it, and passes it over. Every
//! margin is a multiple of the estimate's doubt, which the evaluation gives with it.

use super::bitboard::{Bits, Jump, Stones};
use super::eval::{Estimate, Evaluation, Net, POINTS_PER_LOGIT};
use super::rules::Konane;
use crate::core::float::logistic;
use crate::core::{Board, Chances, Grid, Move, Score};
use crate::traits::{Bounds, Candidate, Fuel, PLY, Rules, Scope, Searchable, Trust, Visit};

/// How many estimates are kept. One is made to order a move, and needed again when that is played.
const ESTIMATES: usize = 1 << 15;

/// An estimate's doubt on 8×8 is this many points, and so many 64ths of its fall.
const LEAST_DOUBT: i32 = 37;
const DOUBT_OF_FALL: i32 = 38;
/// Doubts are kept in a byte, in steps of this many points.
const DOUBT_STEP: i32 = 2;

/// Margins in 64ths of the doubt, each with what a ply of depth adds to it: above beta for a search
/// to be futile, below alpha for the same, and below alpha for a move to be passed over.
const FUTILITY: [i32; 2] = [43, 25];
const RAZOR: [i32; 2] = [50, 58];
const HOPE: [i32; 2] = [52, 31];
/// Where depth runs out, an estimate stands if it is so far above beta, or below alpha.
const STANDS_ABOVE: i32 = 57;
const STANDS_BELOW: i32 = 71;
/// Otherwise at least this many of the moves may be judged, and two thirds of them.
const LAST_MOVES: usize = 7;
/// A move loses a ply of depth for this margin by which it falls short of alpha.
const SHORTFALL_PER_PLY: i32 = 82;
/// What any later move loses, and what each doubling of its rank does.
const LATENESS: [i32; 2] = [1, 4];
/// The best move gains this much depth for each doubt by which it leads the next, up to a limit.
const EXTENSION: i32 = 4;
const LONGEST_EXTENSION: i32 = 6;
/// A search of so few plies is never extended: the weak levels are meant to see no further.
const PLAIN_PLIES: i32 = 3;

/// The network learned its odds from shallow, exploring play. The engine turns a lead into a win
/// more surely: on 8×8 its log odds are larger by this share, by a fit to its own games. The gain
/// shrinks with the margins on a larger board, of which a search sees less.
const CONVERSION: f32 = 0.85;

/// The first plies of a game are varied among moves this close to the best.
const LEEWAY: i32 = 8;

/// A move's [`Candidate::order`], which carries what its reduction needs.
///
/// ```text
/// bits 31–12     11–8         7–0
///      points    extension    steps of doubt
/// ```
#[derive(Clone, Copy)]
struct Order(i32);

impl Order {
    fn new(points: i32, doubt: i32) -> Self {
        Self((points << 12) + doubt / DOUBT_STEP)
    }

    fn extended(self, extension: i32) -> Self {
        Self(self.0 | extension << 8)
    }

    fn points(self) -> i32 {
        self.0 >> 12
    }

    fn extension(self) -> i32 {
        self.0 >> 8 & 0xf
    }

    fn doubt(self) -> i32 {
        (self.0 & 0xff).max(1) * DOUBT_STEP
    }
}

#[inline(always)]
fn margin(doubt: i32, [base, per_ply]: [i32; 2], depth: i32) -> i32 {
    doubt * (base + per_ply * depth / PLY) / 64
}

/// A guess at how good the move to `next` is, at a fraction of the cost of an estimate.
#[inline(always)]
fn promise<B: Bits>(next: &Stones<B>) -> i32 {
    2 * next.swapped().hops() as i32 - 3 * next.hops() as i32
}

/// A position on the bitboards `B`, judged by `E`.
pub struct SearchState<B, E = Net<B>> {
    grid: Grid,
    /// The bit of each cell.
    bits: Vec<u16>,
    stones: Stones<B>,
    /// The moves played since the root.
    ply: i32,
    evaluation: E,
    /// The high bits of a key, a byte for the doubt, and an estimate in the low sixteen.
    estimates: Vec<u64>,
    /// That of the position last evaluated.
    doubt: i32,
    /// Room for the moves of a node where depth runs out, each with its promise.
    last_moves: Vec<(i32, Jump)>,
    /// Moves that were judged while ordering, and have yet to be counted as nodes.
    judged: u64,
    /// In 64ths. One move matters less on a larger board.
    margin_scale: i32,
}

impl<B: Bits, E: Evaluation<B>> SearchState<B, E> {
    /// The start of `rules`, whose board must [fit](Bits::fits) in `B`.
    pub fn new(rules: Konane) -> Self {
        let grid = rules.grid;
        assert!(B::fits(grid));
        Self {
            grid,
            bits: grid.cells().map(|cell| B::bit(cell, grid) as u16).collect(),
            stones: Stones::new(&rules.start()),
            ply: 0,
            evaluation: E::new(grid),
            estimates: vec![0; ESTIMATES],
            doubt: 0,
            last_moves: Vec::with_capacity(2 * grid.area()),
            judged: 0,
            margin_scale: (64 * 16 / (grid.width() + grid.height()) as i32).min(64),
        }
    }

    #[inline(always)]
    fn jump(&self, mv: Move) -> Jump {
        Jump { from: self.bits[mv.from.index()], to: self.bits[mv.to.index()] }
    }

    #[inline(always)]
    fn can_move(&self, stones: &Stones<B>) -> bool {
        if stones.is_lifting() { !stones.lifts(self.grid).is_empty() } else { stones.can_jump() }
    }

    /// The points of `stones`, and their doubt.
    fn estimate(&mut self, stones: &Stones<B>) -> (i32, i32) {
        let key = stones.key();
        let slot = key as usize % ESTIMATES;
        if (self.estimates[slot] ^ key) >> 24 != 0 {
            let over = Estimate { points: i32::MIN, fall: 0 };
            let Estimate { points, fall } =
                if self.can_move(stones) { self.evaluation.evaluate(stones) } else { over };
            let doubt = (LEAST_DOUBT * self.margin_scale + DOUBT_OF_FALL * fall.max(0)) / 64;
            let data = (doubt / DOUBT_STEP).min(0xff) << 16 | Score::estimate(points).0 & 0xffff;
            self.estimates[slot] = key & !0xff_ffff | data as u64;
        }
        let entry = self.estimates[slot];
        ((entry as i16).into(), i32::from((entry >> 16) as u8) * DOUBT_STEP)
    }

    /// Whether a node with `depth` left belongs to a search that may be extended. A line that has been
    /// reduced to a few plies does not.
    #[inline(always)]
    fn is_deep(&self, depth: i32) -> bool {
        self.ply > 0 && self.ply * PLY + depth > PLAIN_PLIES * PLY
    }

    /// The best estimate one ply on. Most of a search's nodes are here, and most of them need only one
    /// good move, so the moves are judged one by one.
    fn last_ply(&mut self, beta: Score, fuel: &mut Fuel) -> Score {
        let (stones, mut best) = (self.stones, -Score::MAX_ESTIMATE);
        self.last_moves.clear();
        stones.for_each_jump(|jump| self.last_moves.push((promise(&stones.after(jump)), jump)));
        for _ in 0..LAST_MOVES.max(self.last_moves.len() * 2 / 3) {
            let next = self.last_moves.iter().enumerate().max_by_key(|(_, (promise, _))| *promise);
            let Some((at, _)) = next.filter(|_| best < beta) else { break };
            let (_, jump) = self.last_moves.swap_remove(at);
            fuel.burn(1);
            best = best.max(-Score(self.estimate(&stones.after(jump)).0));
        }
        best
    }
}

impl<B: Bits, E: Evaluation<B>> Searchable for SearchState<B, E> {
    const ASPIRATION: i32 = 40;

    #[inline]
    fn trust(&self) -> Trust {
        Trust::NONE
    }

    fn load(&mut self, board: &Board) {
        (self.stones, self.ply, self.judged) = (Stones::new(board), 0, 0);
    }

    /// The rules treat both colours alike, so the key knows only the mover's stones from the other's.
    #[inline]
    fn key(&self) -> u64 {
        self.stones.key()
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        self.stones = self.stones.after(self.jump(mv));
        self.ply += 1;
    }

    #[inline]
    fn undo(&mut self, mv: Move) {
        self.stones = self.stones.before(self.jump(mv));
        self.ply -= 1;
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        if self.can_move(&self.stones) { Bounds::OPEN } else { Bounds::exactly(Score::loss_in(0)) }
    }

    #[inline]
    fn evaluate(&mut self) -> Score {
        let (points, doubt) = self.estimate(&{ self.stones });
        self.doubt = doubt;
        Score(points)
    }

    fn moves(&mut self, wanted: Scope, depth: i32, out: &mut Vec<Candidate>) -> Scope {
        let (stones, grid, first) = (self.stones, self.grid, out.len());
        let (mut best, mut second) = (i32::MIN, i32::MIN);
        stones.for_each_move(grid, |jump| {
            let next = stones.after(jump);
            // Only a search for exact distances asks for sound moves, and it wants few replies.
            let Order(order) = if wanted == Scope::Sound {
                Order::new(next.swapped().hops() as i32 - 3 * next.hops() as i32, 0)
            } else {
                self.judged += 1;
                let (points, doubt) = self.estimate(&next);
                Order::new(-points, doubt)
            };
            (best, second) = (best.max(order), second.max(best.min(order)));
            out.push(Candidate { mv: jump.to_move::<B>(grid), order });
        });
        if wanted == Scope::Promising
            && self.is_deep(depth)
            && let Some(leader) = out[first..].iter_mut().find(|candidate| candidate.order == best)
        {
            // A sole move leads the lowest order that there is, and so is extended in full.
            let (best, second) = (Order(best), Order(second));
            let extension = EXTENSION * (best.points() - second.points()) / best.doubt();
            leader.order = best.extended(extension.min(LONGEST_EXTENSION)).0;
        }
        Scope::Sound
    }

    #[inline]
    fn settle(&mut self, alpha: Score, beta: Score, fuel: &mut Fuel) -> Score {
        fuel.burn(std::mem::take(&mut self.judged));
        let estimate = self.evaluate();
        let stands = estimate - self.doubt * STANDS_ABOVE / 64 >= beta
            || estimate + self.doubt * STANDS_BELOW / 64 <= alpha;
        if stands || !self.is_deep(0) { estimate } else { self.last_ply(beta, fuel) }
    }

    #[inline]
    fn futility_margin(&mut self, depth: i32) -> Option<i32> {
        Some(margin(self.doubt, FUTILITY, depth))
    }

    #[inline]
    fn razor_margin(&self, depth: i32) -> Option<i32> {
        Some(margin(self.doubt, RAZOR, depth))
    }

    #[inline]
    fn cost(&self, candidate: Candidate) -> i32 {
        PLY - Order(candidate.order).extension()
    }

    /// The first move that is too far short ends the node, though a later one may have more doubt.
    #[inline]
    fn reduction(&self, candidate: Candidate, visit: &Visit) -> Option<i32> {
        let order = Order(candidate.order);
        let shortfall = visit.alpha.0 - order.points();
        if shortfall > margin(order.doubt(), HOPE, (visit.depth - PLY).max(0)) {
            return None;
        }
        let for_shortfall = shortfall.max(0) * PLY * 64 / (SHORTFALL_PER_PLY * order.doubt());
        Some(for_shortfall + LATENESS[0] + LATENESS[1] * (visit.rank + 1).ilog2() as i32)
    }

    fn chances(&mut self, estimate: Score) -> Chances {
        let conversion = 1.0 + CONVERSION * self.margin_scale as f32 / 64.0;
        let win = logistic(estimate.0 as f32 * conversion / POINTS_PER_LOGIT);
        Chances { win, draw: 0.0, loss: 1.0 - win }
    }

    fn leeway(&self) -> i32 {
        if self.stones.holes.count() < 6 { LEEWAY * self.margin_scale / 64 } else { 0 }
    }

    /// The time of a node goes into the words of `B`, and into the windows of the board.
    fn nodes_per_second(&self) -> u64 {
        if B::SIDE <= 8 { 2_700_000 } else { 330_000_000 / (300 + self.grid.area() as u64) }
    }
}

//! Principal variation search for any game.
//!
//! The recursion is kept in a stack of frames, so the search can pause after any node and never
//! allocates. A node's life is [`open`](AlphaBeta::open), then [`descend`](AlphaBeta::descend) and
//! [`absorb`](AlphaBeta::absorb) for each child, then [`close`](AlphaBeta::close).

mod root;

use super::correction::Correction;
use super::frame::{Call, Frame, Stage, Trail, Trial};
use super::history::History;
use super::query::Mode;
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::core::{Move, Score, Side};
use crate::traits::{Bounds, Candidate, Fuel, PLY, Scope, Searchable, Trust, Visit};

/// Mixed into the keys of exact searches, to keep their entries apart from estimates.
const EXACT_SALT: u64 = 0x5bd1_e995_9e37_79b9;

/// A move that does well after a greater reduction than this regains its depth in halves.
const LEAP: i32 = 4 * PLY;

pub struct AlphaBeta<P> {
    position: P,
    root_turn: Side,
    mode: Mode,
    frames: Vec<Frame>,
    moves: Vec<Candidate>,
    /// The root's best move is kept here, since the table may lose it.
    leader: Option<(Move, Score)>,
    /// The root moves that are proved to lose. A search that is cut short may have found no other.
    refuted: Vec<(Move, Score)>,
    table: TranspositionTable,
    history: History,
    correction: Correction,
}

impl<P: Searchable> AlphaBeta<P> {
    pub fn new(position: P) -> Self {
        Self {
            position,
            root_turn: Side::Dark,
            mode: Mode::Selective,
            frames: Vec::new(),
            moves: Vec::new(),
            leader: None,
            refuted: Vec::new(),
            table: TranspositionTable::default(),
            history: History::default(),
            correction: Correction::default(),
        }
    }

    #[inline]
    fn trail(&self, ply: usize) -> Trail {
        let last = |back: usize| Some(self.frames[ply.checked_sub(back)?].trial?.mv.to);
        let turn = if ply.is_multiple_of(2) { self.root_turn } else { !self.root_turn };
        Trail { ply, turn, last: [1, 2].map(|back| last(back).unwrap_or(Trail::UNKNOWN)) }
    }

    #[inline]
    fn correction_at(&self, ply: usize) -> i32 {
        match self.position.trust() {
            Trust::NONE => 0,
            trust => self.correction.get(self.trail(ply), trust),
        }
    }

    /// Enters a node. Returns its score if that needs no moves, and pushes its frame otherwise.
    fn open(&mut self, call: Call, fuel: &mut Fuel) -> Option<Score> {
        let Call { depth, alpha, beta, .. } = call;
        let selective = self.mode == Mode::Selective;
        fuel.burn(1);

        let Bounds { lower, upper } = self.position.bounds();
        if lower >= beta || lower == upper || selective && lower.is_win() {
            return Some(lower);
        }
        if upper <= alpha || selective && upper.is_loss() {
            return Some(upper);
        }
        let (key, ply) = (self.position.key() ^ if selective { 0 } else { EXACT_SALT }, self.frames.len());
        if selective && self.position.is_forced() {
            self.push(key, call, -self.frames[ply - 1].estimate, None);
            return None;
        }
        if selective && depth <= 0 {
            let correction = self.correction_at(ply);
            let score = self.position.settle(alpha, beta - correction, fuel);
            return Some(score.corrected(correction).clamp(lower, upper));
        }

        let entry = self.table.probe(key, alpha, beta);
        if let Some(entry) = entry
            && (!selective || entry.depth >= depth || entry.is_proof() && !entry.is_too_slow(alpha, beta))
            && entry.answers(alpha, beta)
        {
            return Some(entry.score);
        }
        let mut estimate = Score::DRAW;
        if selective {
            estimate = self.position.evaluate().corrected(self.correction_at(ply)).clamp(lower, upper);
            if let Some(score) = self.shortcut(call, estimate, entry, fuel) {
                return Some(score);
            }
        }
        self.push(key, call, estimate, entry.and_then(|entry| entry.best));
        None
    }

    /// The score of a node that is won by a quick search, or too far from the window to matter.
    fn shortcut(
        &mut self,
        call: Call,
        estimate: Score,
        entry: Option<Entry>,
        fuel: &mut Fuel,
    ) -> Option<Score> {
        let Call { depth, alpha, beta, .. } = call;
        let may_guess = alpha + 1 == beta && !alpha.is_decisive() && !beta.is_decisive();
        let guess = entry.map_or(estimate, |entry| entry.refine(estimate));
        if may_guess && self.position.futility_margin(depth).is_some_and(|margin| guess - margin >= beta) {
            return Some(guess);
        }
        // A node that is in the table has had its quick search, though not for so fast a win.
        if entry.is_none_or(|entry| entry.is_too_slow(alpha, beta))
            && let Some(win) = self.position.quick_win(alpha, fuel)
        {
            return Some(win);
        }
        (may_guess && guess + self.position.razor_margin(depth)? <= alpha).then_some(guess)
    }

    fn push(&mut self, key: u64, call: Call, estimate: Score, hint: Option<Move>) {
        let wanted = if self.mode == Mode::Selective { Scope::Promising } else { Scope::Sound };
        let first = self.moves.len();
        let scope = self.generate(wanted, call.depth, self.frames.len());
        self.frames.push(Frame::new(key, call, estimate, hint, first, scope));
    }

    fn generate(&mut self, wanted: Scope, depth: i32, ply: usize) -> Scope {
        let (first, trust) = (self.moves.len(), self.position.trust());
        let scope = self.position.moves(wanted, depth.max(1), &mut self.moves);
        if trust != Trust::NONE {
            self.history.reorder(self.trail(ply), trust, &mut self.moves[first..]);
        }
        scope
    }

    /// The next call that the top frame makes, with its move on the board; `None` when it is done.
    fn descend(&mut self, ply: usize) -> Option<Call> {
        let trial = match self.frames[ply].trial {
            Some(retrial) => retrial,
            None => self.next_trial(ply)?,
        };
        let frame = &mut self.frames[ply];
        frame.trial = Some(trial);
        Some(frame.call_for(trial))
    }

    /// Picks the next move worth trying, and plays it.
    fn next_trial(&mut self, ply: usize) -> Option<Trial> {
        let candidate = self.next_candidate(ply)?;
        let frame = &self.frames[ply];
        let rank = frame.next - frame.first - 1;
        let stage = if rank == 0 {
            Stage::FullWindow
        } else if self.mode == Mode::Exact {
            Stage::NullWindow
        } else {
            let visit = Visit {
                depth: frame.call.depth,
                rank,
                principal: frame.is_principal(),
                cut: frame.call.cut,
                estimate: frame.estimate,
                alpha: frame.alpha,
                best: frame.best,
                // Passing over a move while all others lose would fake a proof.
                required: ply == 0 || frame.best.is_loss(),
            };
            match self.position.reduction(candidate, &visit).or(visit.required.then_some(2 * PLY))? {
                ..=0 => Stage::NullWindow,
                reduction => Stage::Reduced(reduction),
            }
        };
        let depth = frame.call.depth - self.position.cost(candidate);
        self.position.play(candidate.mv);
        Some(Trial { mv: candidate.mv, depth, stage })
    }

    /// The best of the moves left. Most nodes use few, so they are picked and not sorted.
    fn next_candidate(&mut self, ply: usize) -> Option<Candidate> {
        if self.frames[ply].best >= self.frames[ply].call.beta {
            return None;
        }
        if self.frames[ply].best.is_loss() {
            if self.is_hopeless(&self.frames[ply]) {
                self.frames[ply].best = -Score::MAX_ESTIMATE;
                return None;
            }
            self.widen(ply);
        }
        let frame = &mut self.frames[ply];
        let left = &mut self.moves[frame.next..];
        if ply > 0 && left.len() > 1 {
            let hinted = frame.hint.take().and_then(|hint| left.iter().position(|other| other.mv == hint));
            let highest = || {
                let most = left.iter().fold(i32::MIN, |most, other| most.max(other.order));
                left.iter().position(|other| other.order == most)
            };
            left.swap(0, hinted.or_else(highest)?);
        }
        let candidate = *left.first()?;
        frame.next += 1;
        Some(candidate)
    }

    /// Whether to give up a node whose moves have all lost so far, with moves untried. The worst
    /// estimate then stands in for the proof, so it must answer the call just as well.
    fn is_hopeless(&self, frame: &Frame) -> bool {
        let has_tried_enough = if frame.next == self.moves.len() {
            frame.scope == Scope::Promising
        } else {
            let may_guess = self.mode == Mode::Selective && self.frames.len() > 1;
            may_guess && frame.next - frame.first >= self.position.patience(frame.call.depth)
        };
        has_tried_enough && frame.call.alpha >= -Score::MAX_ESTIMATE
    }

    /// When every promising move has lost, adds the others, without which the loss is no proof.
    fn widen(&mut self, ply: usize) {
        let Frame { first, next, scope, call, .. } = self.frames[ply];
        if scope == Scope::Sound || next < self.moves.len() {
            return;
        }
        self.frames[ply].scope = self.generate(Scope::Sound, call.depth, ply);
        for at in (next..self.moves.len()).rev() {
            if self.moves[first..next].iter().any(|tried| tried.mv == self.moves[at].mv) {
                self.moves.swap_remove(at);
            }
        }
    }

    /// Takes in the `score` of the top frame's move.
    fn absorb(&mut self, ply: usize, score: Score) {
        let frame = &mut self.frames[ply];
        let Some(trial) = frame.trial.take() else { return };
        if score > frame.alpha {
            let retry = match trial.stage {
                Stage::Reduced(by) if !score.is_win() && by > LEAP => Some(Stage::Reduced(by / 2)),
                Stage::Reduced(_) if !score.is_win() => Some(Stage::NullWindow),
                Stage::Reduced(_) | Stage::NullWindow if score < frame.call.beta => Some(Stage::FullWindow),
                _ => None,
            };
            if let Some(stage) = retry {
                frame.trial = Some(Trial { stage, ..trial });
                return;
            }
            (frame.alpha, frame.best_move) = (score, Some(trial.mv));
            if ply == 0 {
                self.leader = Some((trial.mv, score));
            }
        }
        if ply == 0
            && score.is_loss()
            && score < frame.call.beta
            && self.refuted.iter().all(|&(mv, _)| mv != trial.mv)
        {
            self.refuted.push((trial.mv, score));
        }
        frame.best = frame.best.max(score);
        self.position.undo(trial.mv);
    }

    /// Leaves the top node, and keeps what was learned there.
    fn close(&mut self, ply: usize) -> Score {
        let Frame { key, call, best, best_move, first, .. } = self.frames[ply];
        let bound = match best {
            _ if best >= call.beta => Bound::Lower,
            _ if best <= call.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        if self.position.trust() != Trust::NONE {
            self.learn(ply, bound);
        }
        // The root may have been given only some of its moves.
        if ply > 0 {
            self.table.put(key, Entry { best: best_move, score: best, bound, depth: call.depth });
        }
        self.moves.truncate(first);
        self.frames.truncate(ply);
        best
    }

    /// Files what the top node says of its moves and of its estimate, for use elsewhere in the tree.
    fn learn(&mut self, ply: usize, bound: Bound) {
        let (Frame { call, estimate, best, best_move, first, next, .. }, trail) =
            (&self.frames[ply], self.trail(ply));
        if let Some(mv) = best_move.filter(|_| bound == Bound::Lower && self.moves.len() > first + 1) {
            self.history.record_cut(trail, call.depth, mv, &self.moves[*first..*next]);
        }
        let has_estimate = ply > 0 && self.mode == Mode::Selective && !self.position.is_forced();
        let is_corrected = self.position.trust().correction != [0; 2];
        if has_estimate
            && is_corrected
            && (bound == Bound::Exact || (bound == Bound::Lower) == (best > estimate))
        {
            self.correction.learn(trail, call.depth, *estimate, *best);
        }
    }
}

//! Iterative deepening, of the best move or of the best few.

use std::cmp::Reverse;

use super::problem::{Problem, RootMove};
use super::query::{Advice, Mode, Query, Search};
use crate::core::{Move, Proof, Random, Score, sort_by_key};
use crate::traits::Scope;

/// The first depth whose score is steady enough to aim a narrow window at.
const ASPIRATION_DEPTH: u32 = 4;

/// The root of a search. Its futures may be dropped at any pause, and what they found stays here.
pub struct Deepener<'a> {
    pub problem: Problem<'a>,
    pub search: &'a mut dyn Search,
    /// The moves under consideration, best first.
    pub moves: Vec<RootMove>,
    /// The other legal moves.
    pub spare: Vec<Move>,
    /// Whether the best of `moves` is sure to be as good as any spare move.
    scope: Scope,
    /// The lines of the last finished depth, less those that have failed low since.
    finished: Vec<RootMove>,
    /// How many of `moves` an unfinished depth has put in their places.
    ranked: usize,
    /// Legal moves were left out at will, so a loss among the rest proves nothing.
    is_confined: bool,
}

impl<'a> Deepener<'a> {
    /// Starts with the promising moves in the game's order, and equals in random order.
    pub fn new(problem: Problem<'a>, search: &'a mut dyn Search, random: &mut Random) -> Self {
        let (mut candidates, scope) = search.candidates(Scope::Promising);
        random.shuffle(&mut candidates);
        sort_by_key(&mut candidates, |candidate| Reverse(candidate.order));
        let moves: Vec<RootMove> =
            candidates.iter().map(|candidate| RootMove::unknown(candidate.mv)).collect();
        let mut spare = problem.rules.moves(problem.board);
        spare.retain(|&mv| moves.iter().all(|root_move| root_move.mv != mv));
        random.shuffle(&mut spare);
        Self { problem, search, moves, spare, scope, finished: Vec::new(), ranked: 0, is_confined: false }
    }

    pub fn is_forced(&self) -> bool {
        self.moves.len() == 1 && self.scope == Scope::Sound
    }

    /// Brings in the spare moves that might be better than all the others.
    pub fn widen(&mut self) {
        if self.scope == Scope::Promising {
            let (sound, _) = self.search.candidates(Scope::Sound);
            let added = self.spare.extract_if(.., |mv| sound.iter().any(|candidate| candidate.mv == *mv));
            self.moves.extend(added.map(RootMove::unknown));
            self.scope = Scope::Sound;
        }
    }

    /// Considers only `moves` from now on, as if there were no others.
    pub fn confine(&mut self, moves: Vec<Move>) {
        self.moves = moves.into_iter().map(RootMove::unknown).collect();
        (self.scope, self.is_confined) = (Scope::Sound, true);
    }

    /// Every legal move, those under consideration first.
    pub fn legal(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|root_move| root_move.mv).chain(self.spare.iter().copied())
    }

    /// The position's proof, if the best move has it.
    pub fn proof(&self) -> Option<Proof> {
        self.moves[0].proof
    }

    /// The best few moves, with scores that can be compared although a depth is unfinished.
    ///
    /// Scores drift from one depth to the next, and a move that a deeper search has refuted still
    /// carries its old one. So a line of the last depth counts only while the new depth bears out
    /// all those above it, and then it keeps its distance behind them. A move that is proved to lose
    /// gives way to one that led an earlier depth. One that never led is likely to lose sooner.
    pub fn contenders(&mut self) -> Vec<RootMove> {
        let mut contenders = self.moves[..self.ranked].to_vec();
        let (width, mut drift) = (self.search.advice().aspiration, 0);
        for (rank, &old) in self.finished.iter().enumerate() {
            match contenders.get(rank) {
                Some(new) if new.mv != old.mv || (new.score.0 - old.score.0).abs() > width => break,
                Some(new) => drift = new.score.0 - old.score.0,
                None if old.score.is_decisive() => contenders.push(old),
                None => contenders.push(RootMove { score: Score::estimate(old.score.0 + drift), ..old }),
            }
        }
        let stands = |line: &RootMove| self.search.refutation(line.mv).is_none();
        if contenders.iter().any(stands) {
            contenders.retain(stands);
        } else if let (Some(&fallen), Some(&next)) =
            (contenders.first(), self.moves.iter().find(|line| line.depth > 1 && stands(line)))
        {
            let score = Score::estimate(fallen.score.0.min(next.score.0));
            contenders = vec![RootMove { score, ..next }];
        }
        contenders
    }

    /// Deepens the best `lines` moves until the position is proved or the depth is reached, and
    /// reports the best after each depth.
    pub async fn deepen(&mut self, lines: usize) -> Option<RootMove> {
        self.deepen_with(lines, Self::report).await
    }

    /// The same, with a call of `after_depth` in place of each report.
    pub async fn deepen_with(&mut self, lines: usize, after_depth: fn(&mut Self)) -> Option<RootMove> {
        for depth in self.moves[0].depth + 1..=self.problem.depth {
            if self.proof().is_some() {
                break;
            }
            self.iterate(depth, lines).await;
            after_depth(self);
        }
        self.proof().map(|_| self.moves[0])
    }

    fn report(&mut self) {
        let best = self.moves[0];
        let proof = best.proof.filter(|_| best.score.is_win() || !self.is_confined);
        self.problem.meter.report(vec![self.problem.describe(self.search, RootMove { proof, ..best })]);
    }

    /// Finds the best `lines` moves at `depth`, and puts them first.
    pub async fn iterate(&mut self, depth: u32, lines: usize) {
        let mut rank = 0;
        while rank < lines.min(self.moves.len()) {
            self.find(rank, depth).await;
            rank += 1;
        }
        // A later search can outscore an earlier one, having more in the table to go on.
        sort_by_key(&mut self.moves[..rank], |root_move| Reverse(root_move.score));
        (self.finished, self.ranked) = (self.moves[..rank].to_vec(), 0);
    }

    /// Puts at `rank` the best of the moves from there on.
    async fn find(&mut self, rank: usize, depth: u32) {
        let previous = self.moves[rank].score;
        let Advice { aspiration: mut width, widening, .. } = self.search.advice();
        let mut window = (-Score::INFINITY, Score::INFINITY);
        if depth >= ASPIRATION_DEPTH && !previous.is_decisive() {
            window = (previous - width, previous + width);
        }
        loop {
            let score = self.search_from(rank, depth, window).await;
            width = (width * widening).min(Score::INFINITY.0);
            let beyond = |edge: Score| match edge.0.abs() < Score::MAX_ESTIMATE.0 {
                true => edge,
                false => Score(edge.0.signum() * Score::INFINITY.0),
            };
            if score <= window.0 {
                window.0 = beyond(score - width);
                self.finished.truncate(rank.max(1));
            } else if score >= window.1 {
                window.1 = beyond(score + width);
            } else if score.is_loss() && self.scope == Scope::Promising {
                self.widen();
            } else {
                self.moves[rank].proof = score.proof();
                return;
            }
        }
    }

    /// One search of the moves from `rank` on. A move that beats alpha comes forward at once, so
    /// that an unfinished depth counts too.
    async fn search_from(&mut self, rank: usize, depth: u32, (alpha, beta): (Score, Score)) -> Score {
        let Self { search, moves: root_moves, problem, ranked, .. } = self;
        let moves: Vec<Move> = root_moves[rank..].iter().map(|root_move| root_move.mv).collect();
        problem.start(*search, Query { moves: &moves, depth, alpha, beta, mode: Mode::Selective }).await;
        let step = |fuel: &mut _| {
            let result = search.resume(fuel);
            if let Some((mv, score)) = search.leader()
                && (!score.is_loss() || result.is_some())
                && let Some(at) = root_moves.iter().position(|root_move| root_move.mv == mv)
            {
                // A loss is the position's only when every move is searched: `find` records that.
                root_moves[at] =
                    RootMove { mv, score, proof: score.proof().filter(|_| score.is_win()), depth };
                root_moves[rank..=at].rotate_right(1);
                *ranked = rank + 1;
            }
            result
        };
        problem.meter.run(step).await
    }
}

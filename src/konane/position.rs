//! Kōnane as alpha-beta sees it.

use super::bits::Bits;
use super::evaluation::{Evaluation, MoveRatio, POINTS_PER_LOGIT};
use super::rules::Konane;
use super::stones::{Jump, Stones};
use crate::board::{Board, Move};
use crate::game::{Bounds, Candidate, Rules, Scope, Searchable};
use crate::grid::Grid;
use crate::score::{Chances, Score, logistic};

/// A position on the bitboards `B`, judged by `E`.
pub struct Position<B, E = MoveRatio> {
    grid: Grid,
    stones: Stones<B>,
    /// Lifts still to come: 2 on a full board, and negative once stones have jumped.
    lifts_due: i32,
    evaluation: E,
}

impl<B: Bits, E: Evaluation> Position<B, E> {
    /// The start of `rules`, whose board must [fit](Bits::fits) in `B`.
    pub fn new(rules: Konane) -> Self {
        assert!(B::fits(rules.grid));
        let grid = rules.grid;
        let mut position = Self { grid, stones: Stones::default(), lifts_due: 0, evaluation: E::new(grid) };
        position.load(&rules.start());
        position
    }
}

impl<B: Bits, E: Evaluation> Searchable for Position<B, E> {
    const ASPIRATION: i32 = 60;

    fn load(&mut self, board: &Board) {
        self.stones = Stones::new(board);
        self.lifts_due = 2 - self.stones.holes.count() as i32;
    }

    /// The rules treat both colours alike, so the key knows only the mover's stones from the other's.
    #[inline]
    fn key(&self) -> u64 {
        self.stones.key()
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        self.stones = self.stones.after(Jump::from_move::<B>(mv, self.grid));
        self.lifts_due -= 1;
    }

    #[inline]
    fn undo(&mut self, mv: Move) {
        self.stones = self.stones.before(Jump::from_move::<B>(mv, self.grid));
        self.lifts_due += 1;
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        let can_move = if self.lifts_due > 0 {
            !self.stones.lifts(self.grid).is_empty()
        } else {
            self.stones.can_jump()
        };
        if can_move { Bounds::OPEN } else { Bounds::exactly(Score::loss_in(0)) }
    }

    fn evaluate(&mut self) -> Score {
        Score::estimate(self.evaluation.evaluate(&self.stones))
    }

    fn moves(&mut self, _wanted: Scope, _depth: i32, out: &mut Vec<Candidate>) -> Scope {
        let mut add = |jump: Jump| out.push(Candidate { mv: jump.to_move::<B>(self.grid), order: 0 });
        if self.lifts_due > 0 {
            self.stones.lifts(self.grid).for_each(|bit| add(Jump { from: bit as u16, to: bit as u16 }));
        } else {
            self.stones.for_each_jump(add);
        }
        Scope::Sound
    }

    fn chances(&self, estimate: Score) -> Chances {
        let win = logistic(estimate.0 as f32 / POINTS_PER_LOGIT);
        Chances { win, draw: 0.0, loss: 1.0 - win }
    }

    fn nodes_per_second(&self) -> u64 {
        if B::SIDE <= 8 { 3_000_000 } else { 600_000 }
    }
}

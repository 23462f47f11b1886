//! An exact solver for boards of up to 64 cells.
//!
//! It asks two questions: can the side to move force a win, and can the other side? If neither
//! can, the game is a draw. Each question is first asked of a simpler game, in which the defender's
//! own lines count for nothing. A defence that holds there holds in the real game too, and far more
//! cells are dead or dominated there.

mod dfpn;
mod heuristics;
mod masks;
mod numbers;
mod pairing;
mod question;
mod static_analysis;
mod vcf;

use self::dfpn::ProofSearch;
use self::masks::Masks;
use self::question::{Convention, Question};
use super::{LineRule, Mnk};
use crate::core::{Board, Cell, Move, Proof, Side};
use crate::traits::{Fuel, Solver, Solving};

pub struct ExactSolver {
    masks: Masks,
    exact: bool,
    search: ProofSearch,
    /// The question under way.
    question: Question,
}

impl ExactSolver {
    /// Renju's boards never do, and no shortcut here would hold with forbidden points.
    pub fn fits(rules: Mnk) -> bool {
        rules.grid.area() <= 64
    }

    pub fn new(rules: Mnk) -> Self {
        let question =
            Question { mover: 0, waiter: 0, attacking: true, convention: Convention::MakerBreaker };
        Self {
            masks: Masks::new(rules),
            exact: rules.rule == LineRule::Exact,
            search: ProofSearch::default(),
            question,
        }
    }

    fn ask(&mut self, attacking: bool, convention: Convention) {
        self.question = Question { attacking, convention, ..self.question };
        self.search.start(&self.masks, self.question);
    }
}

impl Solver for ExactSolver {
    fn deserves(&mut self, board: &Board, nodes: u64) -> f32 {
        // A rough guess at the work: it doubles with every two empty cells.
        if nodes >> (board.holes().count() / 2).min(24) > 0 { 0.9 } else { 0.4 }
    }

    fn reserve(&mut self, bytes: usize) {
        self.search.reserve(bytes);
    }

    fn start(&mut self, board: &Board) {
        let stones = |side: Side| board.pieces(side).fold(0, |stones, cell| stones | 1 << cell.0);
        (self.question.mover, self.question.waiter) = (stones(board.turn), stones(!board.turn));
        self.ask(true, Convention::MakerBreaker);
    }

    fn resume(&mut self, fuel: &mut Fuel) -> Solving {
        while let Some(answer) = self.search.resume(&self.masks, fuel) {
            let Question { attacking, convention, .. } = self.question;
            let solved = |proof| Solving::Solved { proof, best: Move::at(Cell(answer.cell.into())) };
            let attacker_wins = (answer.numbers.succeed == 0.0) == attacking;
            match (attacker_wins.then_some(answer.numbers.plies.into()), attacking) {
                (Some(_), _) if convention == Convention::MakerBreaker => {
                    self.ask(attacking, if self.exact { Convention::Exact } else { Convention::Freestyle });
                }
                (Some(plies), true) => return solved(Proof::Win { plies }),
                (Some(plies), false) => return solved(Proof::Loss { plies }),
                (None, true) => self.ask(false, Convention::MakerBreaker),
                (None, false) => return solved(Proof::Draw),
            }
        }
        Solving::Paused { done: self.search.done() }
    }
}

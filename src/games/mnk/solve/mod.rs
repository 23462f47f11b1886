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
use self::masks::Lines;
use self::question::{Duel, Stance};
use super::Mnk;
use crate::core::{Board, Cell, Move, Proof, Side};
use crate::traits::{self, Fuel, Solving};

pub struct Solver {
    lines: Lines,
    exact: bool,
    search: ProofSearch,
    /// The question under way.
    duel: Duel,
}

impl Solver {
    pub fn fits(rules: Mnk) -> bool {
        rules.grid.area() <= 64
    }

    pub fn new(rules: Mnk) -> Self {
        let duel = Duel { mover: 0, waiter: 0, attacking: true, stance: Stance::Blocking };
        Self { lines: Lines::new(rules), exact: rules.exact, search: ProofSearch::default(), duel }
    }

    fn ask(&mut self, attacking: bool, stance: Stance) {
        self.duel = Duel { attacking, stance, ..self.duel };
        self.search.start(&self.lines, self.duel);
    }
}

impl traits::Solver for Solver {
    fn deserves(&mut self, board: &Board, nodes: u64) -> f32 {
        // A rough guess at the work: it doubles with every two empty cells.
        if nodes >> (board.holes().count() / 2).min(24) > 0 { 0.9 } else { 0.4 }
    }

    fn reserve(&mut self, bytes: usize) {
        self.search.reserve(bytes);
    }

    fn start(&mut self, board: &Board) {
        let stones = |side: Side| board.pieces(side).fold(0, |stones, cell| stones | 1 << cell.0);
        (self.duel.mover, self.duel.waiter) = (stones(board.turn), stones(!board.turn));
        self.ask(true, Stance::Blocking);
    }

    fn resume(&mut self, fuel: &mut Fuel) -> Solving {
        while let Some(answer) = self.search.resume(&self.lines, fuel) {
            let Duel { attacking, stance, .. } = self.duel;
            let solved = |proof| Solving::Solved { proof, best: Move::at(Cell(answer.cell.into())) };
            let attacker_wins = (answer.numbers.succeed == 0.0) == attacking;
            match (attacker_wins.then_some(answer.numbers.plies.into()), attacking) {
                (Some(_), _) if stance == Stance::Blocking => {
                    self.ask(attacking, if self.exact { Stance::Exact } else { Stance::Free });
                }
                (Some(plies), true) => return solved(Proof::Win { plies }),
                (Some(plies), false) => return solved(Proof::Loss { plies }),
                (None, true) => self.ask(false, Stance::Blocking),
                (None, false) => return solved(Proof::Draw),
            }
        }
        Solving::Paused { done: self.search.done() }
    }
}

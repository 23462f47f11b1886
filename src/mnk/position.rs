//! k in a row as alpha-beta sees it.

use super::threats::{Threat, ThreatBoard};
use super::{Mnk, potential};
use crate::board::{Board, Move};
use crate::game::{Bounds, Candidate, Fuel, PLY, Scope, Searchable, Visit};
use crate::score::{Chances, Score, logistic};

/// The most fours tried at one leaf.
const LEAF_FOURS: u32 = 24;

/// A position of any variant of k in a row.
pub struct Position {
    board: ThreatBoard,
    /// The last move completed a line.
    over: bool,
}

impl Position {
    pub fn new(rules: Mnk) -> Self {
        Self { board: ThreatBoard::new(rules), over: false }
    }
}

impl Searchable for Position {
    const ASPIRATION: i32 = 60;

    fn load(&mut self, board: &Board) {
        self.board.load(board);
        self.over = false;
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
        self.over = false;
    }

    fn bounds(&self) -> Bounds {
        if self.over { Bounds::exactly(Score::loss_in(0)) } else { self.board.bounds() }
    }

    fn evaluate(&mut self) -> Score {
        Score::estimate(potential::evaluate(&self.board))
    }

    fn moves(&mut self, wanted: Scope, _depth: i32, out: &mut Vec<Candidate>) -> Scope {
        let board = &self.board;
        board.each_move(wanted, |cell| {
            out.push(Candidate { mv: Move::at(cell), order: potential::urgency(board, cell) });
        })
    }

    fn settle(&mut self, _alpha: Score, _beta: Score, fuel: &mut Fuel) -> Score {
        let mut budget = LEAF_FOURS;
        let win = self.board.win_by_fours(&mut budget);
        fuel.burn(u64::from(LEAF_FOURS - budget));
        win.map_or_else(|| self.evaluate(), Score::win_in)
    }

    fn cost(&self, _candidate: Candidate) -> i32 {
        if self.board.fives(!self.board.turn()) > 0 { 0 } else { PLY }
    }

    fn reduction(&self, _candidate: Candidate, visit: &Visit) -> Option<i32> {
        Some(if visit.depth > 2 * PLY { visit.rank.max(1).ilog2() as i32 * PLY / 2 } else { 0 })
    }

    fn chances(&self, estimate: Score) -> Chances {
        let (win, loss) =
            (logistic((estimate.0 - 100) as f32 / 200.0), logistic((-estimate.0 - 100) as f32 / 200.0));
        Chances { win, draw: 1.0 - win - loss, loss }
    }

    fn nodes_per_second(&self) -> u64 {
        500_000
    }
}

//! Alpha-beta from outside: loading a root, searching it, and reading what was found.

use super::{AlphaBeta, EXACT_SALT};
use crate::core::{Board, Cell, Chances, Move, Score};
use crate::search::frame::{Call, Frame};
use crate::search::query::{Advice, Query, Search};
use crate::traits::{Bounds, Candidate, Fuel, PLY, ROOT_DEPTH, Scope, Searchable};

impl<P: Searchable> AlphaBeta<P> {
    /// Returns to the root. Nothing is stored from the nodes that are left unfinished.
    fn abandon(&mut self) {
        for trial in self.frames.drain(..).rev().filter_map(|frame| frame.trial) {
            self.position.undo(trial.mv);
        }
        self.moves.clear();
    }

    /// The table's move for the position on the board, if it is legal there.
    fn table_move(&mut self) -> Option<Move> {
        let Bounds { lower, upper } = self.position.bounds();
        let best = self.table.get(self.position.key()).filter(|_| lower < upper)?.best?;
        self.position.moves(Scope::Sound, 1, &mut self.moves);
        self.moves.drain(..).any(|candidate| candidate.mv == best).then_some(best)
    }
}

impl<P: Searchable> Search for AlphaBeta<P> {
    fn reserve(&mut self, bytes: usize) {
        self.table.reserve(bytes);
    }

    fn load(&mut self, board: &Board) {
        let cells = board.grid.area();
        self.abandon();
        self.frames.reserve(cells + 1);
        self.moves.reserve(cells * cells);
        self.refuted.clear();
        self.position.load(board);
        if self.position.trust().correction != [0; 2] {
            self.correction.clear();
        }
        self.root_turn = board.turn;
        self.table.age();
    }

    fn candidates(&mut self, wanted: Scope) -> (Vec<Candidate>, Scope) {
        self.abandon();
        let mut candidates = Vec::new();
        let scope = self.position.moves(wanted, ROOT_DEPTH, &mut candidates);
        (candidates, scope)
    }

    fn start(&mut self, Query { moves, depth, alpha, beta, mode }: Query) {
        let estimate = self.evaluate();
        // The root's moves keep the order that the game gives them, which its reductions may read.
        self.position.moves(Scope::Promising, ROOT_DEPTH, &mut self.moves);
        let known = self.moves.len();
        let lowest = self.moves.iter().map(|candidate| candidate.order).min().unwrap_or_default();
        for &mv in moves {
            let listed = self.moves[..known].iter().find(|candidate| candidate.mv == mv);
            self.moves.push(listed.copied().unwrap_or(Candidate { mv, order: lowest }));
        }
        let call = Call { depth: depth as i32 * PLY, alpha, beta, cut: false };
        self.frames.push(Frame::new(0, call, estimate, None, known, Scope::Sound));
        (self.mode, self.leader) = (mode, None);
    }

    fn resume(&mut self, fuel: &mut Fuel) -> Option<Score> {
        while !fuel.is_spent() {
            let ply = self.frames.len() - 1;
            if let Some(call) = self.descend(ply) {
                if let Some(score) = self.open(call, fuel) {
                    self.absorb(ply, score.for_parent());
                }
            } else {
                let score = self.close(ply);
                let Some(parent) = ply.checked_sub(1) else { return Some(score) };
                self.absorb(parent, score.for_parent());
            }
        }
        None
    }

    fn leader(&self) -> Option<(Move, Score)> {
        self.leader
    }

    fn refutation(&self, mv: Move) -> Option<Score> {
        self.refuted.iter().find(|&&(refuted, _)| refuted == mv).map(|&(_, score)| score)
    }

    fn known_win(&mut self) -> Option<(Move, Score)> {
        self.abandon();
        let entries = [0, EXACT_SALT].map(|salt| self.table.get(self.position.key() ^ salt));
        let wins = entries.into_iter().flatten().filter(|entry| entry.is_proof() && entry.score.is_win());
        wins.filter_map(|entry| Some((entry.best?, entry.score))).max_by_key(|&(_, score)| score)
    }

    fn line(&mut self, first: Move) -> Vec<Move> {
        self.abandon();
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(mv) = next {
            self.position.play(mv);
            line.push(mv);
            next = self.table_move();
        }
        line.iter().rev().for_each(|&mv| self.position.undo(mv));
        line
    }

    fn evaluate(&mut self) -> Score {
        self.abandon();
        self.position.evaluate()
    }

    fn chances(&mut self, estimate: Score) -> Chances {
        self.abandon();
        self.position.chances(estimate)
    }

    fn is_in_view(&self, focus: Cell, mv: Move) -> bool {
        self.position.is_in_view(focus, mv)
    }

    fn advice(&mut self) -> Advice {
        self.abandon();
        let (leeway, nodes_per_second) = (self.position.leeway(), self.position.nodes_per_second());
        Advice { aspiration: P::ASPIRATION, widening: P::WIDENING, leeway, nodes_per_second }
    }
}

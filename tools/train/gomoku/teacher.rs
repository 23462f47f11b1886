//! The engine's own alpha-beta, with the weights in training, on a board of its own.

use std::cmp::Reverse;

use plyground::internals::core::{Board, Cell, Move, Score, Side};
use plyground::internals::games::mnk::eval::net::UNIT;
use plyground::internals::games::mnk::threats::ThreatBoard;
use plyground::internals::games::mnk::tuning::Tuning;
use plyground::internals::games::mnk::{Mnk, SearchState};
use plyground::internals::search::alphabeta::AlphaBeta;
use plyground::internals::search::query::{Mode, Query, Search};
use plyground::internals::traits::{Candidate, Fuel, Scope};

/// A short search would spend most of its nodes on a glance at every move of the root.
const ROOT_MOVES: usize = 18;
const ASPIRATION: i32 = UNIT / 2;

pub struct Teacher {
    pub threats: ThreatBoard,
    board: Board,
    search: AlphaBeta<SearchState>,
}

impl Teacher {
    pub fn new(rules: Mnk, weights: &[u8], table: usize) -> Self {
        let mut search = AlphaBeta::new(SearchState::with(rules, weights, Tuning::SHIPPED));
        search.reserve(table);
        Self { threats: ThreatBoard::new(rules), board: Board::empty(rules.grid, Side::Dark), search }
    }

    pub fn clear(&mut self) {
        self.board = Board::empty(self.board.grid, Side::Dark);
        self.threats.load(&self.board);
    }

    pub fn may_play(&self, cell: Cell) -> bool {
        self.board[cell].is_none() && self.threats.is_legal(cell, self.board.turn)
    }

    pub fn play(&mut self, cell: Cell) {
        self.board[cell] = Some(self.board.turn);
        self.threats.play(cell);
        self.board.turn = self.threats.turn();
    }

    /// The promising moves, likeliest first. A move's order is the logarithm of its probability.
    pub fn candidates(&mut self) -> Vec<Candidate> {
        self.search.load(&self.board);
        let (mut candidates, _) = self.search.candidates(Scope::Promising);
        candidates.sort_by_key(|candidate| Reverse(candidate.order));
        candidates
    }

    /// The best move and its score, from deepening until two thirds of `nodes` are spent. The last depth
    /// may go on to three times `nodes`.
    pub fn think(&mut self, nodes: u64) -> (Cell, Score) {
        let mut moves: Vec<Move> = self.candidates().iter().map(|candidate| candidate.mv).collect();
        let (mut width, mut depth) = (ROOT_MOVES.min(moves.len()), 1);
        let (mut score, mut window) = (Score::DRAW, (-Score::INFINITY, Score::INFINITY));
        let mut fuel = Fuel::new(u64::MAX);
        loop {
            let (alpha, beta) = window;
            self.search.start(Query { moves: &moves[..width], depth, alpha, beta, mode: Mode::Selective });
            let result = self.search.resume(&mut fuel);
            if let Some((leader, lead)) = self.search.leader()
                && (result.is_some() || !lead.is_loss())
                && let Some(at) = moves.iter().position(|&mv| mv == leader)
            {
                moves[..=at].rotate_right(1);
                score = lead;
            }
            match result {
                None => break,
                Some(found) if found <= alpha => {
                    (score, window.0) = (Score::estimate(found.0), -Score::INFINITY)
                }
                Some(found) if found.is_win() => break,
                Some(found) if found >= beta => window.1 = Score::INFINITY,
                Some(found) if found.is_loss() && width < moves.len() => width = moves.len(),
                Some(found) if found.is_loss() || 3 * fuel.burned > 2 * nodes || depth > 60 => break,
                Some(found) => {
                    (depth, window) = (depth + 1, (found - ASPIRATION, found + ASPIRATION));
                    fuel.allowance = 3 * nodes;
                }
            }
        }
        (moves[0].to, score)
    }
}

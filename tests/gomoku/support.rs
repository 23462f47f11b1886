//! Random positions, and brute force to judge them by.

use std::collections::HashMap;

use plyground::internals::core::{Board, Move, Random, Score};
use plyground::internals::games::mnk::{LineRule, Mnk};
use plyground::internals::traits::Rules;

/// A game of random moves, stopped when `holes` cells are left or no move keeps it going.
pub fn random_board(rules: Mnk, holes: usize, random: &mut Random) -> Board {
    let mut board = rules.start();
    while board.holes().count() > holes {
        let wins: Vec<_> = rules.winning_cells(&board, board.turn).collect();
        let mut moves = rules.moves(&board);
        moves.retain(|mv| !wins.contains(&mv.to));
        if moves.is_empty() {
            break;
        }
        board = rules.after(&board, moves[random.below(moves.len())]);
    }
    board
}

/// The same, but with no five to make for either side, which random play seldom leaves.
pub fn quiet_board(rules: Mnk, holes: usize, random: &mut Random) -> Board {
    let mut board = rules.start();
    while board.holes().count() > holes {
        let mut moves = rules.moves(&board);
        random.shuffle(&mut moves);
        let mut boards = moves.into_iter().map(|mv| rules.after(&board, mv));
        let Some(next) = boards.find(|next| rules.winning_cells(next, board.turn).next().is_none()) else {
            break;
        };
        board = next;
    }
    board
}

/// Plain minimax over the plain rules, with a memory.
pub struct Oracle(pub Mnk, HashMap<Board, Score>);

impl Oracle {
    pub fn new(rules: Mnk) -> Self {
        Self(rules, HashMap::new())
    }

    pub fn score(&mut self, board: &Board) -> Score {
        if let Some(&score) = self.1.get(board) {
            return score;
        }
        let score = if self.0.winning_cells(board, board.turn).next().is_some() {
            Score::win_in(1)
        } else {
            self.0.moves(board).into_iter().map(|mv| self.score_of(board, mv)).max().unwrap_or(Score::DRAW)
        };
        self.1.insert(board.clone(), score);
        score
    }

    pub fn score_of(&mut self, board: &Board, mv: Move) -> Score {
        if self.0.winning_cells(board, board.turn).any(|cell| cell == mv.to) {
            Score::win_in(1)
        } else {
            self.score(&self.0.after(board, mv)).for_parent()
        }
    }
}

/// Seeded endings of small variants, free and exact, each with its oracle.
pub fn for_endings(mut check: impl FnMut(&Board, &mut Oracle)) {
    let mut random = Random::new(5);
    for (width, height, k) in [(3, 3, 3), (4, 4, 3), (7, 2, 3), (5, 4, 4), (5, 5, 4), (6, 6, 5)] {
        for exact in [false, true] {
            let rules = Mnk::new(width, height, k, line_rule(exact)).unwrap();
            for round in 0..40 {
                let make = if round % 4 == 0 { random_board } else { quiet_board };
                let board = make(rules, 2 + random.below(7), &mut random);
                if board.holes().count() <= 9 {
                    check(&board, &mut Oracle::new(rules));
                }
            }
        }
    }
}

/// `stones` random stones on the middle 7×7 of a larger board, none of which makes a four.
pub fn melee(rules: Mnk, stones: usize, random: &mut Random) -> Board {
    let (grid, mut board) = (rules.grid, rules.start());
    while grid.area() - board.holes().count() < stones {
        let mut near = |side: usize| (side / 2 - 3 + random.below(7)) as i32;
        let cell = grid.at(near(grid.width()), near(grid.height())).unwrap();
        let next = rules.after(&board, Move::at(cell));
        if board[cell].is_none() && rules.winning_cells(&next, board.turn).next().is_none() {
            board = next;
        }
    }
    board
}

pub fn line_rule(exact: bool) -> LineRule {
    if exact { LineRule::Exact } else { LineRule::Freestyle }
}

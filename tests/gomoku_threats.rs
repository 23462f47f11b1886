//! The threat board and its shortcuts, held against the plain rules and brute force.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::HashMap;

use plyground::internals::board::{Board, Move};
use plyground::internals::game::{Rules, Scope, Searchable};
use plyground::internals::mnk::threats::{Threat, ThreatBoard};
use plyground::internals::mnk::{Mnk, Position};
use plyground::internals::random::Random;
use plyground::internals::score::Score;

/// A game of random moves, stopped when `holes` cells are left or no move keeps it going.
fn random_board(rules: Mnk, holes: usize, random: &mut Random) -> Board {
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
fn quiet_board(rules: Mnk, holes: usize, random: &mut Random) -> Board {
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
struct Oracle(Mnk, HashMap<Board, Score>);

impl Oracle {
    fn score(&mut self, board: &Board) -> Score {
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

    fn score_of(&mut self, board: &Board, mv: Move) -> Score {
        if self.0.winning_cells(board, board.turn).any(|cell| cell == mv.to) {
            Score::win_in(1)
        } else {
            self.score(&self.0.after(board, mv)).for_parent()
        }
    }
}

/// Seeded endings of small variants, free and exact, each with its oracle.
fn for_endings(mut check: impl FnMut(&Board, &mut Oracle)) {
    let mut random = Random::new(5);
    for (width, height, k) in [(3, 3, 3), (4, 4, 3), (7, 2, 3), (5, 4, 4), (5, 5, 4), (6, 6, 5)] {
        for exact in [false, true] {
            let rules = Mnk::new(width, height, k, exact).unwrap();
            for round in 0..40 {
                let make = if round % 4 == 0 { random_board } else { quiet_board };
                let board = make(rules, 2 + random.below(7), &mut random);
                if board.holes().count() <= 9 {
                    check(&board, &mut Oracle(rules, HashMap::new()));
                }
            }
        }
    }
}

#[test]
fn threat_classes_count_the_winning_cells_that_a_stone_makes() {
    let mut random = Random::new(1);
    let variants = [(4, 4, 3), (6, 5, 4), (9, 9, 5), (9, 8, 6), (20, 2, 7), (2, 20, 9), (20, 2, 20)];
    for ((width, height, k), exact) in variants.into_iter().flat_map(|v| [(v, false), (v, true)]) {
        let rules = Mnk::new(width, height, k, exact).unwrap();
        let mut threats = ThreatBoard::new(rules);
        for _ in 0..30 {
            // Mostly one side's stones, or long lines would never come near their end.
            let mut board = rules.start();
            let (side, density) =
                (if random.below(2) == 0 { board.turn } else { !board.turn }, random.unit());
            for cell in rules.grid.cells().filter(|_| random.unit() < density).collect::<Vec<_>>() {
                board[cell] = Some(if random.below(4 * k) == 0 { !side } else { side });
            }
            board.turn = side;
            threats.load(&board);
            let wins: Vec<_> = rules.winning_cells(&board, side).collect();
            assert_eq!(threats.at_least(Threat::FIVE, side).collect::<Vec<_>>(), wins, "{rules} {board:?}");
            assert_eq!(usize::from(threats.fives(side)), wins.len());
            for cell in board.holes().filter(|_| wins.is_empty()) {
                let made = rules.winning_cells(&rules.after(&board, Move::at(cell)), side).count();
                let threat = threats.threat(cell, side);
                assert_eq!((threat >= Threat::FOUR, threat >= Threat::FORK), (made > 0, made > 1), "{rules}");
            }
        }
    }
}

#[test]
fn bounds_hold_the_true_score() {
    for_endings(|board, oracle| {
        let mut position = Position::new(oracle.0);
        position.load(board);
        for mv in oracle.0.moves(board) {
            position.play(mv);
            let (bounds, truth) = (position.bounds(), oracle.score_of(board, mv).for_child());
            assert!((bounds.lower..=bounds.upper).contains(&truth), "{} {board:?} {mv:?}", oracle.0);
            position.undo(mv);
        }
    });
}

#[test]
fn sound_moves_keep_the_result_and_the_distance() {
    let mut narrowed = 0;
    for_endings(|board, oracle| {
        let (mut position, mut moves) = (Position::new(oracle.0), Vec::new());
        position.load(board);
        assert_eq!(position.moves(Scope::Sound, 0, &mut moves), Scope::Sound);
        let best = moves.iter().map(|candidate| oracle.score_of(board, candidate.mv)).max();
        assert_eq!(best, Some(oracle.score(board)), "{} {board:?}", oracle.0);
        narrowed += usize::from(moves.len() < board.holes().count());
    });
    assert!(narrowed > 100, "only {narrowed} lists left anything out");
}

#[test]
fn a_win_by_fours_is_a_win_within_its_plies() {
    let mut wins = 0;
    for_endings(|board, oracle| {
        let mut threats = ThreatBoard::new(oracle.0);
        threats.load(board);
        if let Some(plies) = threats.win_by_fours(&mut 1000) {
            assert!(oracle.score(board) >= Score::win_in(plies), "{} {board:?}", oracle.0);
            wins += 1;
        }
    });
    assert!(wins > 50, "only {wins} wins were found");
}

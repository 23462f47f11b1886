//! Puzzles, held against a search that shares no code with them.

use std::time::{Duration, Instant};

use plyground::Engine;
use plyground::internals::core::Move;
use plyground::internals::games::mnk::Mnk;
use plyground::internals::session::Position;
use plyground::internals::study::{Goal, Puzzle, Ruling, defend, make_puzzle, shortest_win};

use crate::{finish, position};

fn puzzle(variant: &str, seed: u64, length: u32) -> Puzzle {
    finish(async |meter| make_puzzle(variant.parse().unwrap(), seed, length, meter).await).unwrap()
}

/// Whether the side to move wins within `length` of its moves, by the plain rules alone.
fn wins(position: &Position, length: u32) -> bool {
    (1..=length)
        .any(|length| useful_moves(position, length).into_iter().any(|mv| wins_by(position, mv, length)))
}

fn wins_by(position: &Position, mv: Move, length: u32) -> bool {
    let after = position.after(mv);
    if let Some(outcome) = after.ending() {
        return outcome.winner.is_some();
    }
    // The attacker's best cells are the likeliest refutations, and every reply is tried.
    let mut replies = after.moves();
    let threats = cells_short_of_a_line(&after, position, 1);
    replies.sort_by_key(|reply| !threats.contains(reply));
    length > 1 && replies.into_iter().all(|reply| wins(&after.after(reply), length - 1))
}

/// The moves that can start a win in `length`. A line must be within reach for there to be any, and
/// the last two marks must each be part of one.
fn useful_moves(position: &Position, length: u32) -> Vec<Move> {
    if position.variant().downcast::<Mnk>().is_none() || length > 2 {
        return position.moves();
    }
    let near = cells_short_of_a_line(position, position, length as usize);
    if near.is_empty() || position.ending().is_some() { Vec::new() } else { near }
}

/// The empty cells of the lines that `owner`'s side to move could fill with at most `most` marks.
fn cells_short_of_a_line(position: &Position, owner: &Position, most: usize) -> Vec<Move> {
    let Some(rules) = position.variant().downcast::<Mnk>() else { return Vec::new() };
    let (board, side) = (position.board(), owner.board().turn);
    let mut cells = Vec::new();
    for stone in board.pieces(side) {
        let (x, y) = board.grid.xy(stone);
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            // The line's first stone has at most `most` empty cells before it.
            for back in 0..=most as i32 {
                let line = (-back..rules.k as i32 - back).map(|n| board.grid.at(x + n * dx, y + n * dy));
                let missing = line.filter(|cell| cell.is_none_or(|cell| board[cell] != Some(side)));
                if missing.clone().nth(most).is_none()
                    && missing.clone().all(|cell| cell.is_some_and(|cell| board[cell].is_none()))
                {
                    cells.extend(missing.flatten().map(Move::at));
                }
            }
        }
    }
    cells.sort();
    cells.dedup();
    cells
}

/// Checks that each puzzle is a win in just its length, by the move that the coach hints at.
/// Returns the longest time that one took to make.
fn check_puzzles(variant: &str, longest: u32, count: u64) -> Duration {
    let (mut slowest, mut seen) = (Duration::ZERO, Vec::new());
    for seed in 0..count {
        let (wanted, start) = (1 + seed as u32 % longest, Instant::now());
        let Puzzle { position, length } = puzzle(variant, seed, wanted);
        slowest = slowest.max(start.elapsed());
        assert_eq!(length, wanted, "{position}");
        let hint = finish(async |meter| shortest_win(&position, &mut Engine::new(), meter).await);
        let (found, mv) = hint.unwrap().win.unwrap();
        assert!(
            found == length && wins_by(&position, mv, length) && !wins(&position, length - 1),
            "{position}"
        );
        seen.push(position.to_string());
    }
    seen.sort();
    seen.dedup();
    assert!(seen.len() as u64 > count * 2 / 3, "{} of {count} differ", seen.len());
    slowest
}

#[test]
fn konane_puzzles_are_what_they_claim() {
    check_puzzles("konane:8x8", 4, 100);
    check_puzzles("konane:6x6:traditional", 4, 8);
    check_puzzles("konane:12x12", 4, 4);
}

#[test]
fn small_board_puzzles_are_what_they_claim() {
    check_puzzles("tictactoe", 3, 100);
    check_puzzles("mnk:6x5x4", 4, 16);
    check_puzzles("mnk:6x6x4:exact", 3, 12);
}

#[test]
fn gomoku_puzzles_are_what_they_claim() {
    check_puzzles("gomoku", 3, 12);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_puzzles_of_each_kind() {
    for (variant, longest) in [("tictactoe", 3), ("mnk:6x5x4", 4), ("konane", 4), ("gomoku", 4)] {
        println!("{variant}: the slowest took {:?}", check_puzzles(variant, longest, 100));
    }
}

#[test]
fn a_seed_always_makes_the_same_puzzle() {
    assert_eq!(puzzle("gomoku", 20_261_225, 3).position, puzzle("gomoku", 20_261_225, 3).position);
}

#[test]
fn a_board_too_small_for_the_length_gets_the_longest_that_fits() {
    assert_eq!(puzzle("tictactoe", 1, 4).length, 3);
}

#[test]
fn every_winning_answer_is_accepted_and_every_other_refuted() {
    let mut engine = Engine::new();
    for (variant, seed) in
        ["mnk:4x4x3", "mnk:5x4x4", "konane:6x6"].into_iter().flat_map(|name| [(name, 1), (name, 2)])
    {
        let Puzzle { position, length } = puzzle(variant, seed, 3);
        for mv in position.moves().into_iter().filter(|&mv| position.after(mv).ending().is_none()) {
            let after = position.after(mv);
            let defence = finish(async |meter| defend(&after, length - 1, &mut engine, meter).await).unwrap();
            let ruling = if wins_by(&position, mv, length) { Ruling::Wins } else { Ruling::Refuted };
            assert_eq!(defence.ruling, ruling, "{after}");
            let lasts = |reply| (1..length).take_while(|&length| !wins(&after.after(reply), length)).count();
            assert_eq!(Some(lasts(defence.mv)), after.moves().into_iter().map(lasts).max(), "{after}");
        }
    }
}

#[test]
fn a_position_without_a_win_is_no_puzzle() {
    let win = finish(async |meter| shortest_win(&position("tictactoe"), &mut Engine::new(), meter).await);
    assert_eq!(win, Ok(Goal { win: None, is_settled: true }));
}

fn gomoku(moves: &str) -> Position {
    moves
        .split(' ')
        .fold(position("gomoku"), |position, name| position.after(position.read_move(name).unwrap()))
}

#[test]
fn a_goal_says_what_is_not_proved() {
    let goal =
        |moves| finish(async |meter| shortest_win(&gomoku(moves), &mut Engine::new(), meter).await).unwrap();
    assert_eq!(goal("h8"), Goal { win: None, is_settled: false });
    let long = goal("h6 h8 i5 g7 h4 j6 h5 h3");
    assert!(long.win.is_some_and(|(length, _)| length > 5) && !long.is_settled, "{long:?}");
}

#[test]
fn a_win_that_may_be_too_slow_is_neither_accepted_nor_refuted() {
    let ruling = |moves, length| {
        finish(async |meter| defend(&gomoku(moves), length, &mut Engine::new(), meter).await).unwrap().ruling
    };
    let attack = "h6 h8 i5 g7 h4 j6 h5 h3 g5";
    let tight = ruling(attack, 7);
    assert!(matches!(tight, Ruling::Unsettled { within: Some(8..) }), "{tight:?}");
    assert_eq!(ruling(attack, 14), Ruling::Wins);
    assert_eq!(ruling("h8 h9 i9", 8), Ruling::Unsettled { within: None });
}

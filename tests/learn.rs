//! Puzzles and the textbook searches, held against searches that share no code with them.
#![cfg(not(target_arch = "wasm32"))]

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use plyground::internals::core::Move;
use plyground::internals::games::mnk::Mnk;
use plyground::internals::search::{Meter, block_on};
use plyground::internals::session::Position;
use plyground::internals::study::{
    Algorithm, Branch, Puzzle, Textbook, defend, evaluations, make_puzzle, shortest_win,
};
use plyground::{Engine, Limits};

fn finish<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    block_on(work(&Meter::new(&Limits::new()).unwrap()))
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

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
        let (found, mv) = hint.unwrap().unwrap();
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
            assert_eq!(defence.refutes, !wins_by(&position, mv, length), "{after}");
            let lasts = |reply| (1..length).take_while(|&length| !wins(&after.after(reply), length)).count();
            assert_eq!(Some(lasts(defence.mv)), after.moves().into_iter().map(lasts).max(), "{after}");
        }
    }
}

#[test]
fn a_position_without_a_win_is_no_puzzle() {
    let win = finish(async |meter| shortest_win(&position("tictactoe"), &mut Engine::new(), meter).await);
    assert_eq!(win, Ok(None));
}

fn counts(root: &str, depth: u32, evaluation: &str) -> [Option<u64>; 3] {
    let root = position(root);
    [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Table].map(|algorithm| {
        finish(async |meter| Textbook::new(&root, depth, evaluation, meter).unwrap().count(algorithm).await)
    })
}

fn branches(root: &Position, depth: u32, evaluation: &str, path: &[String]) -> Vec<Branch> {
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    finish(async |meter| Textbook::new(root, depth, evaluation, meter)?.branches(&path).await).unwrap()
}

#[test]
fn tic_tac_toe_has_its_known_counts() {
    let [minimax, alpha_beta, table] = counts("tictactoe", 9, "lines").map(Option::unwrap);
    assert_eq!((minimax, alpha_beta), (549_946, 18_297));
    assert!(table < alpha_beta / 2, "{table}");
}

#[test]
fn minimax_visits_every_sequence_of_moves() {
    let all = (0..=4).map(|depth| position("konane:6x6").perft(depth)).sum();
    assert_eq!(counts("konane:6x6", 4, "stones")[0], Some(all));
}

/// The classic example: open lines, two plies deep, make the centre worth 1, a corner -1, an edge -2.
#[test]
fn open_lines_give_the_values_of_the_textbooks() {
    let root = position("tictactoe");
    let values: Vec<i32> = branches(&root, 2, "lines", &[]).iter().map(|branch| branch.value).collect();
    assert_eq!(values, [-1, -2, -1, -2, 1, -2, -1, -2, -1]);
    assert!(branches(&root, 9, "lines", &[]).iter().all(|branch| branch.result == Some(Ordering::Equal)));
}

#[test]
fn each_konane_evaluation_counts_what_its_name_says() {
    // After the only move, a4-c4, Dark has 3 stones, 2 on the edge, and no move; Light has 3, 3 and 1.
    let root = position("konane:6x4 bw..../....../....bw/ww.b.. b");
    assert_eq!(root.moves().len(), 1);
    let values = ["stones", "edges", "mobility"].map(|name| branches(&root, 1, name, &[])[0].value);
    assert_eq!(values, [0, -1, -1]);
}

/// Opens the whole tree. Returns the nodes below `path` that are not cut, and its backed-up value.
fn walk(root: &Position, depth: u32, evaluation: &str, path: &mut Vec<String>) -> (u64, i32) {
    let (children, mut visited) = (branches(root, depth, evaluation, path), 0);
    for child in &children {
        visited += u64::from(!child.cut);
        if !child.leaf {
            path.push(child.mv.name(root.board().grid));
            let (below, value) = walk(root, depth, evaluation, path);
            assert!(value == child.value && (below == 0) == child.cut, "{path:?}");
            visited += below;
            path.pop();
        }
    }
    let values = children.iter().map(|child| child.value);
    let value = if path.len().is_multiple_of(2) { values.max() } else { values.min() }.unwrap();
    assert!(children.iter().filter(|child| child.best).map(|child| child.value).eq([value]));
    (visited, value)
}

#[test]
fn the_tree_backs_values_up_and_shows_just_what_alpha_beta_visits() {
    for (text, depth) in [("mnk:3x3x3 x../.o./..x o", 5), ("konane:6x6", 4)] {
        let root = position(text);
        for evaluation in evaluations(root.variant()) {
            let (visited, _) = walk(&root, depth, evaluation, &mut Vec::new());
            assert_eq!(Some(1 + visited), counts(text, depth, evaluation)[1], "{text} by {evaluation}");
        }
    }
}

#[test]
fn a_count_that_would_take_too_long_is_given_up() {
    let root = position("mnk:20x20x5");
    let count = finish(async |meter| {
        Textbook::new(&root, 3, "results", meter).unwrap().count(Algorithm::Minimax).await
    });
    assert_eq!(count, None);
}

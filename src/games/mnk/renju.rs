//! Renju's forbidden points, in the plain rules.
//!
//! Unless it makes exactly five, Black may not place a stone that makes six or more in a row, two
//! fours, or two threes.
//!
//! ```text
//! x x x . x        a four lacks one stone of exactly five
//! x . x x x . x    two fours can share a line
//! . x x x x .      a straight four is unbroken, and open to five at both ends
//! . x . x x .      a three lacks one stone of a straight four
//! ```
//!
//! A three counts only if that stone makes no five and is not itself forbidden, so the test recurs.

use std::iter::once;

use crate::core::{Board, Cell, DIRECTIONS, Side, Step};
use crate::traits::{ForbiddenPoint, Foul};

const BLACK: Option<Side> = Some(Side::Dark);

/// Why Black may not play on the empty `cell`, if it may not. The board is left as it was.
pub fn judge(board: &mut Board, cell: Cell) -> Option<ForbiddenPoint> {
    // The least that a foul takes is two threes, with two other stones each.
    let steps = DIRECTIONS.into_iter().flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)]);
    let near = steps.flat_map(|step| board.grid.ray(cell, step).take(5));
    near.filter(|&other| board[other] == BLACK).nth(3)?;
    with_stone(board, cell, |board| judge_stone(board, cell))
}

fn with_stone<T>(board: &mut Board, cell: Cell, look: impl FnOnce(&mut Board) -> T) -> T {
    board[cell] = BLACK;
    let seen = look(board);
    board[cell] = None;
    seen
}

/// The same, for a stone that is on the board.
fn judge_stone(board: &mut Board, cell: Cell) -> Option<ForbiddenPoint> {
    if makes_five(board, cell) {
        return None;
    }
    let forbid = |foul, lines: Vec<Vec<Cell>>, least| {
        (lines.len() >= least).then_some(ForbiddenPoint { cell, foul, lines })
    };
    let runs = DIRECTIONS.map(|step| run(board, cell, step));
    forbid(Foul::Overline, runs.into_iter().filter(|run| run.len() > 5).collect(), 1)
        .or_else(|| {
            forbid(
                Foul::DoubleFour,
                DIRECTIONS.into_iter().flat_map(|step| fours(board, cell, step)).collect(),
                2,
            )
        })
        .or_else(|| {
            forbid(
                Foul::DoubleThree,
                DIRECTIONS.into_iter().filter_map(|step| three(board, cell, step)).collect(),
                2,
            )
        })
}

fn makes_five(board: &Board, cell: Cell) -> bool {
    DIRECTIONS.into_iter().any(|step| run(board, cell, step).len() == 5)
}

/// The unbroken black stones through `cell`, in reading order.
fn run(board: &Board, cell: Cell, (dx, dy): Step) -> Vec<Cell> {
    let stones = |from, step| board.grid.ray(from, step).take_while(|&next| board[next] == BLACK);
    let first = stones(cell, (-dx, -dy)).last().unwrap_or(cell);
    once(first).chain(stones(first, (dx, dy))).collect()
}

/// The empty cells at the ends of the run through `cell`. Only there can one stone lengthen it.
fn open_ends(board: &Board, cell: Cell, (dx, dy): Step) -> Vec<Cell> {
    let end = |step| board.grid.ray(cell, step).find(|&next| board[next] != BLACK);
    [(-dx, -dy), (dx, dy)].into_iter().filter_map(end).filter(|&end| board[end].is_none()).collect()
}

/// The stones of each four through `cell`, once for every way to complete it.
fn completions(board: &mut Board, cell: Cell, step: Step) -> Vec<Vec<Cell>> {
    let ends = open_ends(board, cell, step);
    let four = |end| {
        let five = with_stone(board, end, |board| run(board, cell, step));
        (five.len() == 5).then(|| five.into_iter().filter(|&stone| stone != end).collect())
    };
    ends.into_iter().filter_map(four).collect()
}

/// The stones of each four through `cell`. A straight four is one four.
fn fours(board: &mut Board, cell: Cell, step: Step) -> Vec<Vec<Cell>> {
    let mut fours = completions(board, cell, step);
    fours.dedup();
    fours
}

/// The stones of the three through `cell`, if there is one that counts.
fn three(board: &mut Board, cell: Cell, step: Step) -> Option<Vec<Cell>> {
    open_ends(board, cell, step).into_iter().find_map(|end| {
        with_stone(board, end, |board| {
            let stones = run(board, cell, step);
            let is_straight_four = stones.len() == 4 && completions(board, cell, step).len() == 2;
            let counts = is_straight_four && !makes_five(board, end) && judge_stone(board, end).is_none();
            counts.then(|| stones.into_iter().filter(|&stone| stone != end).collect())
        })
    })
}

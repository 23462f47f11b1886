//! The evaluation for any k: how full the windows are that each side can still win in.

use super::pattern::ones;
use super::threats::ThreatBoard;
use crate::board::Side;
use crate::grid::Cell;

/// What `cell` is worth to `side`: its four lines, and more where strong ones cross.
fn worth(board: &ThreatBoard, cell: Cell, side: Side) -> i32 {
    let lines = board.spot(cell).patterns.map(|patterns| patterns[side as usize].feature() as i32);
    let (sum, best) = lines.iter().fold((0, 0), |(sum, best), &line| (sum + line, line.max(best)));
    2 * sum - best
}

/// The estimate for the side to move, whose windows count for more since it fills one first.
pub fn evaluate(board: &ThreatBoard) -> i32 {
    let (grid, mover) = (board.rules.grid, board.turn());
    let (mut own, mut other) = (0, 0);
    for y in 0..grid.height() {
        for bit in ones(board.holes_in_row(y)) {
            let cell = Cell((y * grid.width()) as u16 + bit as u16 / 2);
            let blank =
                board.spots()[cell.index()].patterns.iter().map(|p| p[0].feature() as i32).sum::<i32>();
            let (mine, theirs) = (worth(board, cell, mover), worth(board, cell, !mover));
            own += mine + (mine - 2 * blank).max(0) / 4;
            other += theirs;
        }
    }
    (own - other) / 8
}

/// How early to try `cell`: by what it builds, and by what it spoils.
pub fn urgency(board: &ThreatBoard, cell: Cell) -> i32 {
    worth(board, cell, board.turn()) + worth(board, cell, !board.turn()) * 3 / 4
}

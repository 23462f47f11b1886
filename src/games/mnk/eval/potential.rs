//! The evaluation for any k: how full the windows are that each side can still win in.

use crate::core::float::rough_log;
use crate::core::{Cell, Side};
use crate::games::mnk::threats::{CellVersion, ThreatBoard};

/// What a cell is worth to `side`: its four lines, and more where strong ones cross.
fn worth(version: &CellVersion, side: Side) -> i32 {
    let lines = version.patterns.map(|patterns| patterns[side as usize].feature() as i32);
    let (sum, best) = lines.iter().fold((0, 0), |(sum, best), &line| (sum + line, line.max(best)));
    2 * sum - best
}

/// The estimate for the side to move, whose windows count for more since it fills one first.
pub fn evaluate(board: &ThreatBoard) -> i32 {
    let (mover, mut lead) = (board.turn(), 0);
    board.holes().for_each(|cell| {
        let (own, blank) = (worth(board.version(cell), mover), worth(&board.versions()[cell.index()], mover));
        lead += own + (own - blank).max(0) / 4 - worth(board.version(cell), !mover);
    });
    lead / 8
}

/// The logit that `cell` is the best move: by what it builds, and by what it spoils.
pub fn logit(board: &ThreatBoard, cell: Cell) -> i32 {
    let urgency =
        4 * worth(board.version(cell), board.turn()) + 3 * worth(board.version(cell), !board.turn());
    3 * rough_log((urgency + 1) as f32)
}

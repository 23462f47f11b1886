//! The fourth field of a position: `SEAT:PHASE[:FIFTHS[:OFFERED]]`, as in `first:offering:3:h9,j7`.

use super::state::OpeningState;
use crate::core::{Board, Grid, Message, Seat, excerpt, message};
use crate::session::text::read_square;
use crate::traits::{OpeningRule, Phase};

impl OpeningState {
    pub fn to_field(&self, grid: Grid) -> String {
        let mut field = format!("{}:{}", self.seat.name(), self.phase.name());
        if self.fifths > 0 {
            field += &format!(":{}", self.fifths);
        }
        for (n, &cell) in self.offered.iter().enumerate() {
            field += &format!("{}{}", if n == 0 { ':' } else { ',' }, grid.square(cell));
        }
        field
    }

    /// Reads a folded `field`, and checks that the opening can come to it on `board`.
    pub fn from_field(rule: OpeningRule, field: &str, board: &Board) -> Result<Self, Message> {
        let opening = read(rule, field, board).ok_or_else(|| {
            message!(
                "opening.field",
                "\"{text}\" is not a step of an opening, such as second:choosing or first:offering:3:h9,j7",
                text = excerpt(field)
            )
        })?;
        if opening.is_possible(board) {
            return Ok(opening);
        }
        Err(message!(
            "opening.impossible",
            "this opening never comes to {step} with these stones and this side to move",
            step = excerpt(field)
        ))
    }
}

fn read(rule: OpeningRule, field: &str, board: &Board) -> Option<OpeningState> {
    const PHASES: [Phase; 4] = [Phase::Placing, Phase::Choosing, Phase::Offering, Phase::Selecting];
    let mut parts = field.splitn(4, ':').map(str::trim);
    let (seat, phase) = (parts.next()?, parts.next()?);
    let seat = [Seat::First, Seat::Second].into_iter().find(|known| known.name() == seat)?;
    let phase = PHASES.into_iter().find(|known| known.name() == phase)?;
    let fifths = parts.next().map_or(Some(0), |count| count.parse().ok())?;
    let mut opening = OpeningState { rule, seat, phase: Phase::Offering, fifths, offered: Vec::new() };
    for square in parts.flat_map(|squares| squares.split(',')) {
        let cell = read_square(board.grid, square).ok().filter(|&cell| board[cell].is_none())?;
        let is_square_board = board.grid.width() == board.grid.height();
        (is_square_board && opening.objection(board, cell).is_none()).then(|| opening.offered.push(cell))?;
    }
    Some(OpeningState { phase, ..opening })
}

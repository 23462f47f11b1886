//! The steps of each opening rule: who acts, and what they may do.
//!
//! ```text
//! Swap2         1 2 3 │ colour, or more: 4 5 │ colour
//! Taraguchi-10  1 │ colour, 2 │ colour, 3 │ colour, 4 │ colour, 5 │ colour
//!                                                     └ or offer-10, ten fifths │ one of them
//! Soosyrv-8     1 2 3 │ colour, 4, offer-N │ colour, N fifths │ one of them
//! ```
//!
//! At a bar the other seat acts. After a colour is taken, whoever has the next stone's colour does.

use crate::core::{Board, Cell, Message, Seat, Side, message, sort_by_key};
use crate::session::action::{Action, Choice};
use crate::traits::OpeningRule::{self, Soosyrv8, Swap2, Taraguchi10};
use crate::traits::Phase::{self, Choosing, Offering, Placing, Selecting};

/// An opening that is under way. With the stones on the board, it tells all that may follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningState {
    pub rule: OpeningRule,
    /// Who acts now.
    pub seat: Seat,
    pub phase: Phase,
    /// How many fifth moves are to be offered, and 0 until that is said.
    pub fifths: u8,
    pub offered: Vec<Cell>,
}

pub fn stones(board: &Board) -> usize {
    board.grid.area() - board.holes().count()
}

impl OpeningState {
    pub fn start(rule: OpeningRule) -> Self {
        Self { rule, seat: Seat::First, phase: Placing, fifths: 0, offered: Vec::new() }
    }

    pub fn choices(&self, board: &Board) -> Vec<Choice> {
        let mut choices = vec![Choice::Colour(Side::Dark), Choice::Colour(Side::Light)];
        match (self.rule, stones(board)) {
            _ if self.phase != Choosing => choices.clear(),
            (Swap2, 3) => choices.push(Choice::More),
            (Taraguchi10, 4) => choices.push(Choice::Offer(10)),
            (Soosyrv8, 4) if self.fifths == 0 => choices = (1..=8).map(Choice::Offer).collect(),
            _ => {}
        }
        choices
    }

    /// The side of the central square that the next stone must lie in, if there is one.
    pub fn central_side(&self, board: &Board) -> Option<usize> {
        match (self.rule, self.phase, stones(board)) {
            (Taraguchi10, Placing, stones) | (Soosyrv8, Placing, stones @ 0..3) => Some(2 * stones + 1),
            _ => None,
        }
    }

    /// Why the empty `cell` may not be named now, if it may not.
    pub fn objection(&self, board: &Board, cell: Cell) -> Option<Message> {
        let grid = board.grid;
        match self.phase {
            Choosing => Some(self.choice_is_due(board)),
            Selecting => (!self.offered.contains(&cell)).then(|| {
                let squares = Vec::from_iter(self.offered.iter().map(|&cell| grid.square(cell))).join(", ");
                message!(
                    "opening.select",
                    "the fifth stone is one of those offered: {squares}",
                    squares = squares
                )
            }),
            Offering if self.offered.contains(&cell) => {
                Some(message!("opening.offered", "it is already offered"))
            }
            Offering => {
                let form = canonical_form(board, cell);
                let twin = self.offered.iter().find(|&&other| canonical_form(board, other) == form)?;
                Some(message!(
                    "opening.symmetric",
                    "it gives the same position as {square}, up to symmetry",
                    square = grid.square(*twin)
                ))
            }
            _ => {
                let side = self
                    .central_side(board)
                    .filter(|&side| grid.distance(cell, grid.centre()) as usize > side / 2)?;
                if side == 1 {
                    return Some(message!("opening.centre", "the first stone must lie on the centre point"));
                }
                Some(message!(
                    "opening.square",
                    "this stone must lie in the central {side}×{side} square",
                    side = side
                ))
            }
        }
    }

    pub fn choice_is_due(&self, board: &Board) -> Message {
        let choices = Vec::from_iter(self.choices(board).iter().map(Choice::to_string)).join(", ");
        message!("opening.choose", "a choice is due, one of {choices}", choices = choices)
    }

    /// The opening after a legal `action` on `board`. Once it is over, its phase is
    /// [`Phase::Playing`], and its seat has the next move.
    pub fn after(&self, board: &Board, action: Action) -> Self {
        let (mut next, stones) = (self.clone(), stones(board));
        let acts_again;
        (next.phase, acts_again) = match action {
            Action::Move(mv) if self.phase == Offering => {
                next.offered.push(mv.to);
                if next.offered.len() < self.fifths.into() { (Offering, true) } else { (Selecting, false) }
            }
            Action::Move(_) if self.phase == Selecting => (Phase::Playing, true),
            Action::Move(_) => match (self.rule, stones + 1) {
                (Swap2, 1 | 2 | 4) | (Soosyrv8, 1 | 2) => (Placing, true),
                (Soosyrv8, 4) => (Choosing, true),
                _ => (Choosing, false),
            },
            Action::Choice(Choice::Colour(side)) => match (self.rule, stones) {
                (Swap2, _) | (Taraguchi10, 5) => (Phase::Playing, side == board.turn),
                (Soosyrv8, 4) => (Offering, side == board.turn),
                _ => (Placing, side == board.turn),
            },
            Action::Choice(Choice::More) => (Placing, true),
            Action::Choice(Choice::Offer(count)) => {
                next.fifths = count;
                if self.rule == Taraguchi10 { (Offering, true) } else { (Choosing, false) }
            }
        };
        Self { seat: if acts_again { self.seat } else { !self.seat }, ..next }
    }

    /// The colour that the acting seat has for now. There is none before a colour is first taken.
    pub fn side(&self, board: &Board) -> Option<Side> {
        match (self.rule, self.phase, stones(board)) {
            (Swap2, ..) | (Taraguchi10, Placing, 0) | (Taraguchi10, Choosing, 1) => None,
            (Soosyrv8, Placing, 0..3) | (Soosyrv8, Choosing, 3) => None,
            (Soosyrv8, Choosing, _) if self.fifths == 0 => Some(Side::Light),
            (_, Selecting, _) => Some(Side::Light),
            _ => Some(board.turn),
        }
    }

    /// Whether the rule ever comes to this phase with the stones of `board`.
    pub(super) fn is_possible(&self, board: &Board) -> bool {
        let stones = stones(board);
        let is_in_turn = board.pieces(Side::Light).count() == stones / 2 && board.turn as usize == stones % 2;
        let has_its_offers = match self.phase {
            Offering => self.offered.len() < self.fifths.into(),
            Selecting => self.offered.len() == self.fifths.into(),
            _ => self.offered.is_empty(),
        };
        // Until a colour is taken, the seats act in a fixed order.
        let seat = match self.phase {
            Placing if self.rule != Swap2 || stones < 3 => Seat::First,
            Choosing if stones == 5 => Seat::First,
            _ => Seat::Second,
        };
        let confined = match self.rule {
            Swap2 => 0,
            Taraguchi10 => stones,
            Soosyrv8 => stones.min(3),
        };
        let grid = board.grid;
        let within =
            |&cell: &Cell| board[cell].is_some() && (grid.distance(cell, grid.centre()) as usize) < confined;
        is_in_turn
            && (self.seat == seat || self.side(board).is_some())
            && grid.cells().filter(within).count() >= confined
            && has_its_offers
            && matches!(
                (self.rule, self.phase, stones, self.fifths),
                (Swap2 | Taraguchi10, Placing, 0..=4, 0)
                    | (Swap2, Choosing, 3 | 5, 0)
                    | (Taraguchi10, Choosing, 1..=5, 0)
                    | (Taraguchi10, Offering | Selecting, 4, 10)
                    | (Soosyrv8, Placing, 0..=3, 0)
                    | (Soosyrv8, Choosing, 3 | 4, 0)
                    | (Soosyrv8, Choosing | Offering | Selecting, 4, 1..=8)
            )
    }
}

/// The stones of `board` with one more on `cell`, in a form that all their mirror images share.
pub fn canonical_form(board: &Board, cell: Cell) -> Vec<u16> {
    let stones = board.grid.cells().filter_map(|cell| Some((cell, board[cell]?)));
    let stones = Vec::from_iter(stones.chain([(cell, board.turn)]));
    let image = |symmetry| {
        let number = |&(cell, side): &(Cell, Side)| 2 * board.grid.mirrored(cell, symmetry).0 + side as u16;
        let mut image = Vec::from_iter(stones.iter().map(number));
        sort_by_key(&mut image, |&stone| stone);
        image
    };
    (0..8).map(image).min().unwrap_or_default()
}

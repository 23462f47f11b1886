//! What a player can do: name a square, or make one of a tournament opening's choices.

use std::fmt;

use super::text::fold;
use crate::core::{Grid, Move, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    Choice(Choice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Takes this colour.
    Colour(Side),
    /// Will place two more stones, and leave the colours to the other seat.
    More,
    /// Has so many fifth moves offered.
    Offer(u8),
}

impl From<Move> for Action {
    fn from(mv: Move) -> Self {
        Self::Move(mv)
    }
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Self {
        Self::Choice(choice)
    }
}

impl Action {
    pub fn name(self, grid: Grid) -> String {
        match self {
            Self::Move(mv) => mv.name(grid),
            Self::Choice(choice) => choice.to_string(),
        }
    }
}

#[cfg(any(feature = "wasm", feature = "internals"))]
impl Action {
    /// Two numbers: a move's cells, or else a number beyond all cells and the choice's argument.
    pub fn pack(self) -> [u16; 2] {
        match self {
            Self::Move(mv) => [mv.from.0, mv.to.0],
            Self::Choice(Choice::Colour(side)) => [1000, side as u16],
            Self::Choice(Choice::More) => [1001, 0],
            Self::Choice(Choice::Offer(count)) => [1002, count.into()],
        }
    }

    pub fn unpack(numbers: &mut dyn Iterator<Item = u16>) -> Option<Self> {
        use crate::core::Cell;
        Some(match (numbers.next()?, numbers.next()?) {
            (1000, side) => Choice::Colour(if side == 0 { Side::Dark } else { Side::Light }).into(),
            (1001, _) => Choice::More.into(),
            (1002, count) => Choice::Offer(count as u8).into(),
            (from, to) => Move { from: Cell(from), to: Cell(to) }.into(),
        })
    }
}

impl Choice {
    /// Reads `black`, `white`, `more` or `offer-N`.
    pub fn read(text: &str) -> Option<Self> {
        match fold(text).trim() {
            "black" => Some(Self::Colour(Side::Dark)),
            "white" => Some(Self::Colour(Side::Light)),
            "more" => Some(Self::More),
            other => {
                other.strip_prefix("offer")?.trim_start_matches(['-', ' ']).parse().ok().map(Self::Offer)
            }
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(Side::Dark) => f.write_str("black"),
            Self::Colour(Side::Light) => f.write_str("white"),
            Self::More => f.write_str("more"),
            Self::Offer(count) => write!(f, "offer-{count}"),
        }
    }
}

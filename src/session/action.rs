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

//! The plain data that a [`Game`](super::Game) hands out.
//!
//! Programs match on these types and build them, so they can never gain a field. What the crate
//! knows besides is in [`Ending`] and [`Fate`].

use super::action::Action;
use super::position::Position;
use crate::core::{Cell, Side};
use crate::traits::{Ending, Fate};

/// A legal move. Cells are numbered in reading order, from 0 at the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegalMove {
    /// The canonical name: `b2`, `d3-d5`, or a choice such as `black`.
    pub name: String,
    /// The cell that a stone jumps from; `None` when nothing jumps.
    pub from: Option<usize>,
    /// The cell that is marked, lifted or landed on. A choice has none, and `usize::MAX` here.
    pub to: usize,
    /// The stones captured, in the order of the hops.
    pub captures: Vec<usize>,
}

impl LegalMove {
    pub(crate) fn new(position: &Position, action: Action) -> Self {
        let name = action.name(position.board().grid);
        let Action::Move(mv) = action else {
            return Self { name, from: None, to: usize::MAX, captures: Vec::new() };
        };
        Self {
            name,
            from: mv.is_jump().then_some(mv.from.index()),
            to: mv.to.index(),
            captures: position.variant().rules().captures(mv).into_iter().map(Cell::index).collect(),
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// The cells of the winning line from end to end, in reading order, if a line won.
    pub line: Vec<usize>,
}

impl Outcome {
    pub(super) fn new(ending: Ending) -> Self {
        Self { winner: ending.winner, line: ending.line().iter().map(|cell| cell.index()).collect() }
    }
}

/// An end that is plain to see before the rules call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destiny {
    /// The player who just moved has two winning cells, and the side to move has none.
    Fork {
        /// The player who forked.
        winner: Side,
    },
    /// No sequence of legal moves lets anyone win.
    DeadDraw,
}

impl Destiny {
    pub(super) fn new(fate: Fate) -> Self {
        match fate {
            Fate::Fork { winner, .. } => Self::Fork { winner },
            Fate::DeadDraw => Self::DeadDraw,
        }
    }
}

//! Renju's forbidden points in the search.
//!
//! The threat that the board keeps for each cell settles overlines and double fours, and clears
//! nearly all other cells. Only two open threes need the recursive test, which lays its stones on
//! copies of the lines.

use super::board::{Threat, ThreatBoard};
use super::pattern::PackedLine;
use super::shape::Shape;
use crate::core::{Cell, Side};

/// A black stone changes the shapes of 40 cells at most, and a turn of each side fills two. With more
/// clear cells than that, Black still has a move afterwards.
const AMPLE: usize = 40 + 2;

/// What the shapes of a black stone say of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Legality {
    /// It is legal, and no white stone elsewhere changes that.
    Clear,
    /// It is forbidden if two of its open threes count.
    Doubtful,
    Forbidden,
}

impl Legality {
    #[inline]
    fn of(threat: Threat) -> Self {
        match threat {
            _ if threat < Threat::DOUBLE_THREE || threat >= Threat::FIVE => Self::Clear,
            _ if threat.fours() >= 2 => Self::Forbidden,
            _ if threat.open_threes() >= 2 => Self::Doubtful,
            _ => Self::Clear,
        }
    }
}

/// A black stone that is imagined on the board, and those that were imagined before it.
struct Imagined<'a>(Cell, Option<&'a Imagined<'a>>);

impl ThreatBoard {
    /// Whether the rules let `side` play on the empty `cell`.
    #[inline]
    pub fn is_legal(&self, cell: Cell, side: Side) -> bool {
        !self.rules.has_forbidden_points(side)
            || self.stands(Legality::of(self.threat(cell, side)), &Imagined(cell, None))
    }

    /// Whether `side` may play on the empty `cell`, wherever else the opponent plays first. A white
    /// stone can free the point that a three lacks, and so make that three count.
    #[inline]
    pub(super) fn stays_legal(&self, cell: Cell, side: Side) -> bool {
        !self.rules.has_forbidden_points(side) || Legality::of(self.threat(cell, side)) == Legality::Clear
    }

    /// Whether `side` is sure of a legal move for now and after one more. If it is not, a threat
    /// against it proves nothing, since a side with no move draws.
    #[inline]
    pub(super) fn has_moves_to_spare(&self, side: Side) -> bool {
        !self.rules.has_forbidden_points(side)
            || self.holes().filter(|&cell| self.stays_legal(cell, side)).nth(AMPLE).is_some()
    }

    #[inline]
    fn stands(&self, legality: Legality, stone: &Imagined) -> bool {
        legality == Legality::Clear || legality == Legality::Doubtful && !self.makes_two_threes(stone)
    }

    #[inline(never)]
    fn makes_two_threes(&self, stone: &Imagined) -> bool {
        (0..4).filter(|&direction| self.makes_three(stone, direction)).nth(1).is_some()
    }

    /// Whether some legal stone that makes no five turns `stone`'s line into a straight four.
    fn makes_three(&self, stone: &Imagined, direction: usize) -> bool {
        let (line, place) = self.line_with(stone, direction);
        [-1, 1].into_iter().filter_map(|step| line.end_of_dark_run(place, step)).any(|end| {
            let next = Imagined(self.step(stone.0, direction, end as i32 - place as i32), Some(stone));
            self.patterns.at(line, end)[0].is(Shape::OpenFour) && {
                let threat = self.threat_of(&next);
                threat < Threat::FIVE && self.stands(Legality::of(threat), &next)
            }
        })
    }

    fn threat_of(&self, stone: &Imagined) -> Threat {
        let along = |direction| {
            let (line, place) = self.line_with(stone, direction);
            Threat::of(self.patterns.at(line, place)[0]).0
        };
        Threat((0..4).map(along).sum())
    }

    /// The line through `stone` with all the imagined stones that lie on it, and its place there.
    fn line_with(&self, stone: &Imagined, direction: usize) -> (PackedLine, u32) {
        let (line, place) = self.line(stone.0, direction);
        let all = std::iter::successors(Some(stone), |stone| stone.1);
        let places = all.filter_map(|other| self.place_in_line(stone.0, direction, other.0));
        (places.fold(line, PackedLine::with_dark), place)
    }
}

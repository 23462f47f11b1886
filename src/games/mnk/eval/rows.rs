//! The net's first layer: a row of weights for each pattern.

use std::array::from_fn;
use std::rc::Rc;

use wide::i16x16;

use super::context::{ROLES, Role};
use super::simd::read_vectors;
use crate::core::Side;
use crate::games::mnk::threats::ThreatBoard;
use crate::games::mnk::threats::pattern::{FEATURES, Pattern, SHAPES};

/// A cell's channels, in vectors of sixteen.
pub const CELL: usize = 4;
/// A pattern's row has what it adds to its cell, and then the vectors [`SEND`] and [`HEAR`].
pub const ROW: usize = CELL + 2;
/// Added to the first vector of the side's half of the cell, to give what it sends along the line.
pub const SEND: usize = CELL;
/// Added to the side's vector of the line, to give what the cell hears of it.
pub const HEAR: usize = CELL + 1;

pub(super) type Channels = [i16x16; CELL];
type Row = [i16x16; ROW];

/// The rows of one side's patterns: each its feature's, plus that of its shape in the side's role.
/// The three parts lie apart, since most loops read only one.
pub(super) struct Rows {
    /// What a pattern adds to its cell.
    parts: [Channels; Self::SPAN],
    /// A cell sends along the line what it has above this.
    floors: [i16x16; Self::SPAN],
    hearings: [i16x16; Self::SPAN],
}

impl Rows {
    const SPAN: usize = FEATURES.next_power_of_two();

    /// Dark's and Light's. Sides of one role share theirs, which spares the cache.
    pub fn read(numbers: &mut &[i8], board: &ThreatBoard) -> [Rc<Self>; 2] {
        let shared: Vec<Row> = (0..FEATURES + ROLES * SHAPES).map(|_| read_vectors(numbers)).collect();
        let role = |side| Role::of(board.rules, side);
        let of = |side: Side| {
            let by_shape = &shared[FEATURES + role(side) as usize * SHAPES..];
            let none = [i16x16::ZERO; Self::SPAN];
            let mut rows = Self { parts: [Channels::default(); Self::SPAN], floors: none, hearings: none };
            for pattern in board.patterns.all(side) {
                let (feature, shape) = (pattern.feature(), pattern.shape_index());
                let row: Row = from_fn(|vector| shared[feature][vector] + by_shape[shape][vector]);
                rows.parts[feature] = from_fn(|vector| row[vector]);
                // These forms spare the search a step each. A cell hears a quarter of a line.
                (rows.floors[feature], rows.hearings[feature]) = (-row[SEND], row[HEAR] << 2);
            }
            Rc::new(rows)
        };
        let dark = of(Side::Dark);
        [dark.clone(), if role(Side::Dark) == role(Side::Light) { dark } else { of(Side::Light) }]
    }

    #[inline(always)]
    pub fn part(&self, pattern: Pattern) -> &Channels {
        &self.parts[pattern.feature() % Self::SPAN]
    }

    #[inline(always)]
    pub fn floor(&self, pattern: Pattern) -> i16x16 {
        self.floors[pattern.feature() % Self::SPAN]
    }

    #[inline(always)]
    pub fn hearing(&self, pattern: Pattern) -> i16x16 {
        self.hearings[pattern.feature() % Self::SPAN]
    }
}

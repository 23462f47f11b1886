//! Sides, moves, and the stones on a board: the plain data that every part exchanges.

use std::ops::{Index, IndexMut, Not};

use super::grid::{Cell, Grid};

/// One of the two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// `x` in k in a row, `b` in Kōnane.
    Dark,
    /// `o` in k in a row, `w` in Kōnane.
    Light,
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::Dark => Side::Light,
            Side::Light => Side::Dark,
        }
    }
}

/// One of the two players, whichever [`Side`] they have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The player who acts first from the game's start.
    First,
    /// The other.
    Second,
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

impl Seat {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Seat::First => "first",
            Seat::Second => "second",
        }
    }
}

/// A move of any game. One that places or lifts a stone starts and ends on the same cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

impl Move {
    /// Places a mark on `cell`, or lifts the stone from it.
    #[inline]
    pub const fn at(cell: Cell) -> Self {
        Self { from: cell, to: cell }
    }

    #[inline]
    pub fn is_jump(self) -> bool {
        self.from != self.to
    }

    /// The canonical spelling: `b2`, or `d3-d5`.
    pub fn name(self, grid: Grid) -> String {
        if self.is_jump() {
            format!("{}-{}", grid.square(self.from), grid.square(self.to))
        } else {
            grid.square(self.to)
        }
    }
}

/// The stones and the side to move. No game here depends on more of its past than this.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub grid: Grid,
    pub turn: Side,
    cells: Vec<Option<Side>>,
}

impl Board {
    pub fn empty(grid: Grid, turn: Side) -> Self {
        Self { grid, turn, cells: vec![None; grid.area()] }
    }

    /// What stands on each cell, in reading order.
    pub fn cells(&self) -> &[Option<Side>] {
        &self.cells
    }

    pub fn pieces(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(move |&cell| self[cell] == Some(side))
    }

    /// The empty cells.
    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self[cell].is_none())
    }
}

impl Index<Cell> for Board {
    type Output = Option<Side>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Side> {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Side> {
        &mut self.cells[cell.index()]
    }
}

//! How numbers and cells are written.

use crate::cli::console::Failure;
use crate::core::{Cell, Grid, excerpt};

/// Whose version of the protocol the manager speaks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// A cell is `column,row`, from 0 at the top left.
    Gomocup,
    /// Yixin-Board's, known by `START w h`. A cell is `row,column`, and Renju is rule 2.
    Yixin,
}

impl Dialect {
    pub fn cell(self, grid: Grid, first: i32, second: i32) -> Result<Cell, Failure> {
        let cell = if self == Self::Yixin { grid.at(second, first) } else { grid.at(first, second) };
        cell.ok_or_else(|| format!("{first},{second} is off the {grid} board").into())
    }

    pub fn coordinates(self, grid: Grid, cell: Cell) -> (i32, i32) {
        let (x, y) = grid.xy(cell);
        if self == Self::Yixin { (y, x) } else { (x, y) }
    }

    pub fn write(self, grid: Grid, cell: Cell) -> String {
        let (first, second) = self.coordinates(grid, cell);
        format!("{first},{second}")
    }
}

pub fn numbers<const N: usize>(text: &str) -> Result<[i32; N], Failure> {
    let numbers: Option<Vec<i32>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    let form = ["a number", "two numbers with a comma between", "x,y,field"][N - 1];
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("\"{}\" is not {form}", excerpt(text)).into())
}

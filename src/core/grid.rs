//! The shape of a board, and the names of its cells.

use std::fmt;

/// The most cells along one side of any board.
pub const MAX_SIDE: usize = 20;
/// The most cells on any board, and so the most plies in any game.
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A place on a board, counted in reading order from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u16);

impl Cell {
    /// The cell's place in a row-by-row array.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A step between neighbouring cells, as (columns to the right, rows down).
pub type Step = (i32, i32);

/// The four ways that a line can run, each in reading order.
pub const DIRECTIONS: [Step; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A rectangle of cells. Cells count from the top, while squares are named from the bottom:
///
/// ```text
/// 0 1 2     a2 b2 c2
/// 3 4 5     a1 b1 c1
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: u8,
    height: u8,
}

impl Grid {
    /// Both sides must be from 1 to [`MAX_SIDE`].
    pub const fn new(width: usize, height: usize) -> Self {
        assert!(0 < width && width <= MAX_SIDE && 0 < height && height <= MAX_SIDE);
        Self { width: width as u8, height: height as u8 }
    }

    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub fn longer_side(self) -> usize {
        self.width().max(self.height())
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area() as u16).map(Cell)
    }

    /// The cell in column `x` and row `y`, both from 0 at the top left, if that is on the board.
    #[inline]
    pub fn at(self, x: i32, y: i32) -> Option<Cell> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| Cell((y * width + x) as u16))
    }

    /// The column and row of `cell`, from 0 at the top left.
    #[inline]
    pub fn xy(self, cell: Cell) -> (i32, i32) {
        let (index, width) = (i32::from(cell.0), i32::from(self.width));
        (index % width, index / width)
    }

    /// The cells after `from` along `step`, up to the edge.
    pub fn ray(self, from: Cell, (dx, dy): Step) -> impl Iterator<Item = Cell> + Clone {
        let (x, y) = self.xy(from);
        (1..).map_while(move |n| self.at(x + n * dx, y + n * dy))
    }

    /// Where `cell` goes under one of the eight symmetries of a square board.
    pub fn mirrored(self, cell: Cell, symmetry: usize) -> Cell {
        debug_assert_eq!(self.width, self.height);
        let ((x, y), last) = (self.xy(cell), i32::from(self.width) - 1);
        let (x, y) =
            (if symmetry & 1 == 0 { x } else { last - x }, if symmetry & 2 == 0 { y } else { last - y });
        Cell(if symmetry & 4 == 0 { y * (last + 1) + x } else { x * (last + 1) + y } as u16)
    }

    /// The cell in the middle, or just below and right of the middle where a side is even.
    pub fn centre(self) -> Cell {
        Cell((self.height() / 2 * self.width() + self.width() / 2) as u16)
    }

    /// How many steps lead from `cell` to the nearest edge: none from the rim.
    pub fn inset(self, cell: Cell) -> usize {
        let (x, y) = self.xy(cell);
        x.min(y).min(i32::from(self.width) - 1 - x).min(i32::from(self.height) - 1 - y) as usize
    }

    /// How many steps a chess king takes from one cell to the other.
    pub fn distance(self, from: Cell, to: Cell) -> i32 {
        let ((x0, y0), (x1, y1)) = (self.xy(from), self.xy(to));
        (x1 - x0).abs().max((y1 - y0).abs())
    }

    /// The name of `cell`, such as `b2`.
    pub fn square(self, cell: Cell) -> String {
        let (x, y) = self.xy(cell);
        format!("{}{}", file_letter(x as usize), i32::from(self.height) - y)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The letter that names column `x`.
pub fn file_letter(x: usize) -> char {
    char::from(b'a' + x as u8)
}

//! Sets of cells as bits: one word for boards up to 8×8, and a word a row for the rest.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use crate::grid::{Grid, MAX_SIDE};
use crate::random::scramble;

/// A way to jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Left,
    Right,
    Down,
}

/// A set of cells. The cell in column `x` and row `y` from the top left is bit `y * STRIDE + x`.
pub trait Bits:
    Copy + Eq + Default + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const STRIDE: usize;
    /// The longest side of a board that fits.
    const SIDE: usize;

    /// Every cell moved one step. It may leave the board, but never comes in at the other side.
    fn shift(self, way: Way) -> Self;

    fn toggle(&mut self, bit: usize);

    fn count(self) -> u32;

    /// The cells of row `y`, the leftmost in the lowest bit.
    fn row(&self, y: usize) -> u32;

    /// Visits the bits in reading order.
    fn for_each(self, visit: impl FnMut(usize));

    /// A hash of this pair of sets.
    fn hash_with(&self, other: &Self) -> u64;

    fn fits(grid: Grid) -> bool {
        grid.width().max(grid.height()) <= Self::SIDE
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self ^ (self & other)
    }

    /// What one step adds to a bit's number.
    #[inline(always)]
    fn step(way: Way) -> isize {
        match way {
            Way::Up => -(Self::STRIDE as isize),
            Way::Left => -1,
            Way::Right => 1,
            Way::Down => Self::STRIDE as isize,
        }
    }
}

/// The cells of a board up to 8×8.
pub type Narrow = u64;

impl Bits for Narrow {
    const STRIDE: usize = 8;
    const SIDE: usize = 8;

    #[inline(always)]
    fn shift(self, way: Way) -> Self {
        match way {
            Way::Up => self >> 8,
            Way::Left => self >> 1 & 0x7f7f_7f7f_7f7f_7f7f,
            Way::Right => self << 1 & 0xfefe_fefe_fefe_fefe,
            Way::Down => self << 8,
        }
    }

    #[inline(always)]
    fn toggle(&mut self, bit: usize) {
        *self ^= 1 << bit;
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn row(&self, y: usize) -> u32 {
        (self >> (8 * y)) as u32 & 0xff
    }

    #[inline(always)]
    fn for_each(mut self, mut visit: impl FnMut(usize)) {
        while self != 0 {
            visit(self.trailing_zeros() as usize);
            self &= self - 1;
        }
    }

    #[inline(always)]
    fn hash_with(&self, other: &Self) -> u64 {
        scramble(scramble(*self) ^ other)
    }
}

/// The cells of any board, a word a row, so that each operation is five of 128-bit SIMD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wide([u32; MAX_SIDE]);

macro_rules! row_by_row {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Wide {
            type Output = Wide;

            #[inline(always)]
            fn $method(mut self, other: Wide) -> Wide {
                for y in 0..MAX_SIDE {
                    self.0[y] = self.0[y].$method(other.0[y]);
                }
                self
            }
        }
    )*};
}

row_by_row!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Bits for Wide {
    const STRIDE: usize = 32;
    const SIDE: usize = MAX_SIDE;

    #[inline(always)]
    fn shift(self, way: Way) -> Self {
        let rows = self.0;
        Wide(match way {
            Way::Up => array::from_fn(|y| if y + 1 < MAX_SIDE { rows[y + 1] } else { 0 }),
            Way::Left => array::from_fn(|y| rows[y] >> 1),
            Way::Right => array::from_fn(|y| rows[y] << 1),
            Way::Down => array::from_fn(|y| if y > 0 { rows[y - 1] } else { 0 }),
        })
    }

    #[inline(always)]
    fn toggle(&mut self, bit: usize) {
        self.0[bit / 32] ^= 1 << (bit % 32);
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    #[inline(always)]
    fn row(&self, y: usize) -> u32 {
        self.0[y]
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (y, pair) in self.0.chunks_exact(2).enumerate() {
            (u64::from(pair[0]) | u64::from(pair[1]) << 32).for_each(|bit| visit(64 * y + bit));
        }
    }

    fn hash_with(&self, other: &Self) -> u64 {
        // A row leaves twelve bits spare: its number goes there, so the rows can be mixed apart.
        let mix = |y: usize| scramble(u64::from(self.0[y]) << 32 | u64::from(other.0[y]) | (y as u64) << 24);
        (0..MAX_SIDE).fold(0, |hash, y| hash ^ mix(y))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }
}

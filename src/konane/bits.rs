//! Sets of cells as bits: one word for boards up to 8×8, and seven for the rest.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use crate::grid::{Cell, Grid, MAX_SIDE};
use crate::random::scramble;

/// A way to jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Left,
    Right,
    Down,
}

impl Way {
    pub const ALL: [Way; 4] = [Way::Up, Way::Left, Way::Right, Way::Down];

    #[inline(always)]
    pub fn back(self) -> Way {
        match self {
            Way::Up => Way::Down,
            Way::Left => Way::Right,
            Way::Right => Way::Left,
            Way::Down => Way::Up,
        }
    }
}

/// A set of cells. The cell in column `x` and row `y` from the top left is bit `y * STRIDE + x`.
pub trait Bits:
    Copy + Eq + Default + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const STRIDE: usize;
    /// The longest side of a board that fits.
    const SIDE: usize;

    /// Every cell moved one step. Cells may leave the board, so mask the result before the next step.
    fn shift(self, way: Way) -> Self;

    fn toggle(&mut self, bit: usize);

    fn count(self) -> u32;

    /// The four bits from `bit` on.
    fn nibble(&self, bit: usize) -> u64;

    /// Visits the bits in reading order.
    fn for_each(self, visit: impl FnMut(usize));

    /// A hash of this pair of sets.
    fn hash_with(&self, other: &Self) -> u64;

    fn bit(cell: Cell, grid: Grid) -> usize {
        cell.index() + cell.index() / grid.width() * (Self::STRIDE - grid.width())
    }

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
    fn nibble(&self, bit: usize) -> u64 {
        self >> bit & 0xf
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

const WORDS: usize = (Wide::STRIDE * MAX_SIDE).div_ceil(64);

/// The cells of any board. A spare column catches the steps that leave at either side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wide([u64; WORDS]);

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Wide {
            type Output = Wide;

            #[inline(always)]
            fn $method(self, other: Wide) -> Wide {
                Wide(array::from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Wide {
    /// Word `i`, or nothing beyond either end.
    #[inline(always)]
    fn word(&self, i: usize) -> u64 {
        self.0.get(i).copied().unwrap_or_default()
    }
}

impl Bits for Wide {
    const STRIDE: usize = MAX_SIDE + 1;
    const SIDE: usize = MAX_SIDE;

    #[inline(always)]
    fn shift(self, way: Way) -> Self {
        let by = Self::step(way).unsigned_abs();
        match way {
            Way::Up | Way::Left => Wide(array::from_fn(|i| self.0[i] >> by | self.word(i + 1) << (64 - by))),
            _ => Wide(array::from_fn(|i| self.0[i] << by | self.word(i.wrapping_sub(1)) >> (64 - by))),
        }
    }

    #[inline(always)]
    fn toggle(&mut self, bit: usize) {
        self.0[bit / 64].toggle(bit % 64);
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    fn nibble(&self, bit: usize) -> u64 {
        let pair = u128::from(self.word(bit / 64 + 1)) << 64 | u128::from(self.word(bit / 64));
        (pair >> (bit % 64)) as u64 & 0xf
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        // One loop, so that `visit` is not copied out for each word.
        let (mut i, mut word) = (0, self.0[0]);
        while i < WORDS {
            if word == 0 {
                i += 1;
                word = self.word(i);
            } else {
                visit(64 * i + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline(never)]
    fn hash_with(&self, other: &Self) -> u64 {
        // Each word has its own salt, so that the words can be mixed side by side.
        (0..WORDS).fold(0, |hash, i| hash ^ (self.0[i] ^ scramble(i as u64 + 1)).hash_with(&other.0[i]))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

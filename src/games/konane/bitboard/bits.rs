//! Sets of cells as bits: one word for boards up to 8×8, and seven for the rest.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use crate::core::{Cell, Grid, MAX_SIDE, scramble};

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

    fn has(&self, bit: usize) -> bool;

    /// Toggles every other cell between two of one row or column: those that a jump passes over.
    fn toggle_between(&mut self, low: usize, high: usize);

    fn count(self) -> u32;

    /// The first cell alone, of a set that is not empty.
    fn lowest(self) -> Self;

    /// The four bits from `bit` on.
    fn nibble(&self, bit: usize) -> u64;

    /// Visits the bits in reading order.
    fn for_each(self, visit: impl FnMut(usize));

    /// A hash of a position with these stones of the mover and of the other side.
    fn key(mine: &Self, theirs: &Self) -> u64;

    fn bit(cell: Cell, grid: Grid) -> usize {
        cell.index() + cell.index() / grid.width() * (Self::STRIDE - grid.width())
    }

    fn single(bit: usize) -> Self {
        let mut cells = Self::default();
        cells.toggle(bit);
        cells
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

    /// The cells beside these, of which some may be off the board.
    fn neighbours(self) -> Self {
        self.shift(Way::Up) | self.shift(Way::Left) | self.shift(Way::Right) | self.shift(Way::Down)
    }

    /// These cells, and all that they are connected to through `within`.
    fn flood(mut self, within: Self) -> Self {
        loop {
            let grown = self | self.neighbours() & within;
            if (grown ^ self).is_empty() {
                return self;
            }
            self = grown;
        }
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
    fn has(&self, bit: usize) -> bool {
        self >> bit & 1 != 0
    }

    #[inline(always)]
    fn toggle_between(&mut self, low: usize, high: usize) {
        let every_other: u64 = if high - low < 8 { 0x2a } else { 0x0100_0100_0100 };
        *self ^= every_other << low & ((1 << high) - 1);
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & self.wrapping_neg()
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

    /// On the checker pattern a position is its occupied cells and the mover's colour. The salt for
    /// the colour has the last bit set, which is off any board smaller than 8×8: there, no two such
    /// positions share a key.
    #[inline(always)]
    fn key(mine: &Self, theirs: &Self) -> u64 {
        const DARK: u64 = 0xaa55_aa55_aa55_aa55;
        const SALT: u64 = 0xd1b5_4a32_d192_ed03;
        let (occupied, mine_is_dark) = (mine | theirs, mine & DARK | theirs & !DARK);
        // Zero is scrambled to zero.
        let colours = if mine_is_dark == occupied { SALT } else { scramble(mine_is_dark) };
        scramble(occupied ^ colours)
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
    fn has(&self, bit: usize) -> bool {
        self.word(bit / 64).has(bit % 64)
    }

    #[inline(always)]
    fn toggle_between(&mut self, low: usize, high: usize) {
        let step = if high - low < Self::STRIDE { 1 } else { Self::STRIDE };
        let mut bit = low + step;
        while bit < high {
            self.toggle(bit);
            bit += 2 * step;
        }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn lowest(self) -> Self {
        let first = self.0.iter().position(|&word| word != 0);
        Wide(array::from_fn(|i| if first == Some(i) { self.0[i].lowest() } else { 0 }))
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
    fn key(mine: &Self, theirs: &Self) -> u64 {
        // Each word has its own salt, so that the words can be mixed side by side.
        let word = |i: usize| scramble(scramble(mine.0[i] ^ scramble(i as u64 + 1)) ^ theirs.0[i]);
        (0..WORDS).fold(0, |hash, i| hash ^ word(i))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

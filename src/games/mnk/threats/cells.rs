//! A set of cells.

use crate::core::{Cell, MAX_CELLS};

const WORDS: usize = MAX_CELLS.div_ceil(64);

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    words: [u64; WORDS],
    /// A bit for each word that is not zero, since most sets are nearly empty.
    used: u32,
}

impl Cells {
    #[inline]
    pub fn set(&mut self, cell: Cell, present: bool) {
        let (index, place) = (cell.index() / 64, cell.index() % 64);
        let word = self.words[index] & !(1 << place) | u64::from(present) << place;
        self.words[index] = word;
        self.used = self.used & !(1 << index) | u32::from(word != 0) << index;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.used == 0
    }
}

impl FromIterator<Cell> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let index = self.used.trailing_zeros();
        let word = self.words.get_mut(index as usize)?;
        let cell = Cell((index * 64 + word.trailing_zeros()) as u16);
        *word &= *word - 1;
        self.used ^= u32::from(*word == 0) << index;
        Some(cell)
    }
}

//! A transposition table that forgets nothing, as one on paper would not.

use crate::core::{Board, Side, scramble};

const BUCKETS: usize = 1 << 14;

/// A position, and the depth that is left to search it.
#[derive(Clone, Copy, PartialEq)]
pub struct Key(u64);

impl Key {
    /// Within one search, the depth left also tells whose turn it is.
    pub fn of(board: &Board, depth: u32) -> Self {
        let digit = |word: u64, cell: &Option<Side>| 3 * word + cell.map_or(0, |side| side as u64 + 1);
        let words = board.cells().chunks(40).map(|cells| cells.iter().fold(0, digit));
        Self(words.fold(scramble(depth.into()), |key, word| scramble(key ^ word)))
    }

    fn bucket(self) -> usize {
        self.0 as usize % BUCKETS
    }
}

/// It takes no memory until something is stored.
pub struct Table<T>(Vec<Vec<(Key, T)>>);

impl<T: Copy> Table<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// What was last stored under `key`.
    pub fn get(&self, key: Key) -> Option<T> {
        self.0.get(key.bucket())?.iter().rfind(|(known, _)| *known == key).map(|&(_, entry)| entry)
    }

    pub fn store(&mut self, key: Key, entry: T) {
        self.0.resize_with(BUCKETS, Vec::new);
        self.0[key.bucket()].push((key, entry));
    }
}

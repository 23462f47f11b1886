//! How well each move has done elsewhere in the tree.

use crate::core::{Move, Side};

const SLOTS: usize = 4096;
/// A record stays within this of zero.
const LIMIT: i32 = 1 << 12;

pub struct History(Vec<[i16; 2]>);

impl Default for History {
    fn default() -> Self {
        Self(vec![[0; 2]; SLOTS])
    }
}

impl History {
    /// On boards of up to 64 cells every move has a slot of its own, as has every placement.
    #[inline]
    fn slot(mv: Move) -> usize {
        (mv.from.index() * 64 + mv.to.index()) % SLOTS
    }

    /// The record of `mv`, on a scale from `-scale` to `scale`.
    #[inline]
    pub fn get(&self, side: Side, mv: Move, scale: i32) -> i32 {
        i32::from(self.0[Self::slot(mv)][side as usize]) * scale / LIMIT
    }

    /// Credits `mv`, or blames it if `bonus` is negative. Old credit fades as new arrives.
    #[inline]
    pub fn add(&mut self, side: Side, mv: Move, bonus: i32) {
        let record = &mut self.0[Self::slot(mv)][side as usize];
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        *record += (bonus - i32::from(*record) * bonus.abs() / LIMIT) as i16;
    }
}

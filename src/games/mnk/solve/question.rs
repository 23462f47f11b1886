//! The question "can the attacker force a line?"

use super::masks::{Cells, Masks};
use crate::core::scramble;

/// The rules that a question is asked under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// The attacker wins with k or more, and the defender can only block.
    MakerBreaker,
    /// Either side wins with k or more.
    Freestyle,
    /// Either side wins with exactly k. An extra stone can hurt, so no cell is dead or dominated.
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub mover: Cells,
    pub waiter: Cells,
    /// The side to move is the attacker.
    pub attacking: bool,
    pub convention: Convention,
}

impl Question {
    pub fn after(self, cell: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << cell, attacking: !self.attacking, ..self }
    }

    /// The starts of the open windows of the side to move, and of the other side.
    pub fn open_starts(&self, masks: &Masks) -> [[Cells; 4]; 2] {
        [(self.mover, self.waiter, self.attacking), (self.waiter, self.mover, !self.attacking)].map(
            |(own, enemy, attacks)| match self.convention {
                Convention::MakerBreaker if !attacks => [0; 4],
                Convention::Exact => masks.open_starts(enemy, own),
                _ => masks.open_starts(enemy, 0),
            },
        )
    }

    /// A hash that is blind to dead cells: those in no open window.
    pub fn key(&self, masks: &Masks, [own, enemy]: [[Cells; 4]; 2]) -> u64 {
        let live = match self.convention {
            Convention::Exact => masks.all,
            _ => masks.cover(std::array::from_fn(|way| own[way] | enemy[way])),
        };
        let kind = self.convention as u64 * 2 + u64::from(self.attacking) + 1;
        [live, self.mover & live, self.waiter & live]
            .into_iter()
            .fold(scramble(kind), |key, cells| scramble(key ^ cells))
    }
}

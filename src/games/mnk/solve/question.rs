//! The question "can the attacker force a line?"

use super::masks::{Cells, Lines};
use crate::core::scramble;

/// The rules that a question is asked under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// The attacker wins with k or more, and the defender can only block.
    Blocking,
    /// Either side wins with k or more.
    Free,
    /// Either side wins with exactly k. An extra stone can hurt, so no cell is dead or dominated.
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Duel {
    pub mover: Cells,
    pub waiter: Cells,
    /// The side to move is the attacker.
    pub attacking: bool,
    pub stance: Stance,
}

impl Duel {
    pub fn after(self, cell: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << cell, attacking: !self.attacking, ..self }
    }

    /// The starts of the open windows of the side to move, and of the other side.
    pub fn open_starts(&self, lines: &Lines) -> [[Cells; 4]; 2] {
        [(self.mover, self.waiter, self.attacking), (self.waiter, self.mover, !self.attacking)].map(
            |(own, enemy, attacks)| match self.stance {
                Stance::Blocking if !attacks => [0; 4],
                Stance::Exact => lines.open_starts(enemy, own),
                _ => lines.open_starts(enemy, 0),
            },
        )
    }

    /// A hash that is blind to dead cells: those in no open window.
    pub fn key(&self, lines: &Lines, [own, enemy]: [[Cells; 4]; 2]) -> u64 {
        let live = match self.stance {
            Stance::Exact => lines.all,
            _ => lines.cover(std::array::from_fn(|way| own[way] | enemy[way])),
        };
        let question = self.stance as u64 * 2 + u64::from(self.attacking) + 1;
        [live, self.mover & live, self.waiter & live]
            .into_iter()
            .fold(scramble(question), |key, cells| scramble(key ^ cells))
    }
}

//! VCF on one word: wins in which every move threatens to win at once, so that every reply is forced.

use super::masks::{Cells, Masks, each};

/// The most moves tried in one search. What it misses is left to the proof numbers.
const BUDGET: u32 = 24;

/// A search for the side that holds `own`. Neither side has a win in one, and k or more wins.
pub struct Vcf<'a> {
    masks: &'a Masks,
    /// The replies can make threats of their own.
    enemy_can_win: bool,
    budget: u32,
}

impl<'a> Vcf<'a> {
    pub fn new(masks: &'a Masks, enemy_can_win: bool) -> Self {
        Self { masks, enemy_can_win, budget: BUDGET }
    }

    /// The first move and the plies of a win that starts on one of `tries`.
    pub fn win(&mut self, own: Cells, enemy: Cells, tries: Cells) -> Option<(usize, u32)> {
        each(tries).find_map(|cell| Some((cell, self.win_by(cell, own, enemy)?)))
    }

    fn win_by(&mut self, cell: usize, own: Cells, enemy: Cells) -> Option<u32> {
        self.budget = self.budget.checked_sub(1)?;
        let own = own | 1 << cell;
        let (wins, follow_ups) = self.gaps_through(cell, own, enemy);
        if wins.count_ones() != 1 {
            return (wins != 0).then_some(3);
        }
        let (reply, enemy) = (wins.trailing_zeros() as usize, enemy | wins);
        let must_block = if self.enemy_can_win { self.gaps_through(reply, enemy, own).0 } else { 0 };
        let tries = match must_block.count_ones() {
            0 => follow_ups & !wins,
            1 => must_block,
            _ => return None,
        };
        self.win(own, enemy, tries).map(|(_, plies)| plies + 2)
    }

    /// The empty cells of the open windows through `cell` that lack one stone, and of those that
    /// lack two.
    fn gaps_through(&self, cell: usize, own: Cells, enemy: Cells) -> (Cells, Cells) {
        let mut found = (0, 0);
        for window in self.masks.through(cell) {
            let gaps = window & !own;
            let lacking = if gaps & enemy == 0 { gaps.count_ones() } else { 0 };
            found.0 |= if lacking == 1 { gaps } else { 0 };
            found.1 |= if lacking == 2 { gaps } else { 0 };
        }
        found
    }
}

//! Pairing strategies. If every window holds a pair of empty cells, and no two pairs overlap, the
//! defender answers each attack in its pair and no window is ever filled.
//!
//! Windows along one line can share a pair from the cells that they have in common:
//!
//! ```text
//! x . . x .
//!   . . x . .
//!     . x . . .
//!     ^   ^
//! ```
//!
//! So windows are gathered into groups, and each group is matched with two cells of its own.

use super::masks::{Cells, Masks, each};

/// Each group takes two of at most 64 cells.
const MAX_GROUPS: usize = 32;

/// Whether the windows with these `starts` can be paired within the `empty` cells.
pub fn exists(masks: &Masks, starts: [Cells; 4], empty: Cells) -> bool {
    let mut matching = Matching { choices: [0; MAX_GROUPS], owner: [0; 64], taken: 0 };
    let mut groups = 0;
    for (direction, mut starts) in masks.directions.iter().zip(starts) {
        while starts != 0 {
            let first = starts.trailing_zeros();
            let mut common = direction.shape << first & empty;
            // Only a window that starts inside this one can lie on the same line and overlap it.
            for start in each(direction.shape << first & starts) {
                let shared = common & direction.shape << start;
                if shared.count_ones() < 2 && start != first as usize {
                    break;
                }
                (common, starts) = (shared, starts ^ 1 << start);
            }
            if groups == MAX_GROUPS {
                return false;
            }
            matching.choices[groups] = common;
            groups += 1;
        }
    }
    let offered = matching.choices.iter().fold(0, |all, cells| all | cells);
    offered.count_ones() as usize >= 2 * groups
        && (0..2 * groups).all(|need| matching.supply(need / 2, &mut 0))
}

struct Matching {
    choices: [Cells; MAX_GROUPS],
    /// The group that holds each taken cell.
    owner: [u8; 64],
    taken: Cells,
}

impl Matching {
    /// Finds `group` one more cell, if need be by sending another group elsewhere.
    fn supply(&mut self, group: usize, tried: &mut Cells) -> bool {
        let choices = self.choices[group] & !*tried;
        *tried |= choices;
        let free = each(choices & !self.taken).next();
        let Some(cell) =
            free.or_else(|| each(choices).find(|&cell| self.supply(self.owner[cell].into(), tried)))
        else {
            return false;
        };
        self.taken |= 1 << cell;
        self.owner[cell] = group as u8;
        true
    }
}

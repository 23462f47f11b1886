//! Correction history: by how much searches have disagreed with the estimate after the same moves.
//!
//! An evaluation that misjudges a fight does so wherever in the tree that fight comes up. So its
//! error is learned as the search goes, by the last move and by the last two.

use super::frame::Trail;
use crate::core::{MAX_CELLS, Score};
use crate::traits::{PLY, Trust};

const SINGLES: usize = MAX_CELLS + 1;
const PAIRS: usize = 1 << 14;
/// A record stays within this of zero.
const LIMIT: i32 = 800;
/// A greater error counts as this much.
const WORST_ERROR: i32 = 1200;
/// An estimate beyond this is of a game that is as good as over, where the size of an error says little.
const HOPELESS: i32 = 2000;

pub struct Correction(Vec<[i16; 2]>);

impl Default for Correction {
    fn default() -> Self {
        Self(vec![[0; 2]; SINGLES + PAIRS])
    }
}

impl Correction {
    /// What was learned holds for the fights of one root.
    pub fn clear(&mut self) {
        self.0.fill([0; 2]);
    }

    #[inline]
    fn slots(trail: Trail) -> [usize; 2] {
        let [last, before] = trail.last.map(|cell| cell.index());
        [last, SINGLES + (last * SINGLES + before) % PAIRS]
    }

    /// What to add to the estimate of a node.
    #[inline]
    pub fn get(&self, trail: Trail, trust: Trust) -> i32 {
        let [single, pair] = Self::slots(trail).map(|slot| i32::from(self.0[slot][trail.turn as usize]));
        (single * trust.correction[0] + pair * trust.correction[1]) / 64
    }

    /// Learns that a search to `depth` has `found` a score where the corrected `estimate` was another.
    #[inline]
    pub fn learn(&mut self, trail: Trail, depth: i32, estimate: Score, found: Score) {
        if estimate.0.abs() >= HOPELESS {
            return;
        }
        let error = (found.0 - estimate.0).clamp(-WORST_ERROR, WORST_ERROR);
        let step = error * (depth + PLY).min(6 * PLY) / (26 * PLY);
        for slot in Self::slots(trail) {
            let record = &mut self.0[slot][trail.turn as usize];
            *record += (step - i32::from(*record) * step.abs() / LIMIT) as i16;
        }
    }
}

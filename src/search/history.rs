//! How well each move has done elsewhere in the tree: its history, alone and as the continuation of
//! another move, and whether it is the killer of a ply or the counter to a move.

use super::frame::Trail;
use crate::core::{MAX_CELLS, Move, Side};
use crate::traits::{Candidate, PLY, Trust};

const SLOTS: usize = 4096;
const CONTINUATIONS: usize = 1 << 15;
/// A record stays within this of zero.
const LIMIT: i32 = 1 << 12;

pub struct History {
    /// By side, for each move and then for each continuation.
    records: Vec<[i16; 2]>,
    /// By ply.
    killers: Vec<Option<Move>>,
    /// By the cell on which the move before ended, and by side.
    counters: Vec<[Option<Move>; 2]>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            records: vec![[0; 2]; SLOTS + CONTINUATIONS],
            killers: vec![None; MAX_CELLS + 1],
            counters: vec![[None; 2]; MAX_CELLS + 1],
        }
    }
}

impl History {
    /// The slots of a move and of its continuation. On boards of up to 64 cells every move has the
    /// first to itself, as has every placement.
    #[inline]
    fn slots(trail: Trail, Move { from, to }: Move) -> [usize; 2] {
        let continuation = trail.last[0].index() * (MAX_CELLS + 1) + to.index();
        [(from.index() * 64 + to.index()) % SLOTS, SLOTS + continuation % CONTINUATIONS]
    }

    /// Adds to the order of each of a node's `candidates` what it has earned.
    #[inline]
    pub fn reorder(&self, trail: Trail, trust: Trust, candidates: &mut [Candidate]) {
        let side = trail.turn as usize;
        let (killer, counter) = (self.killers[trail.ply], self.counters[trail.last[0].index()][side]);
        for Candidate { mv, order } in candidates {
            let [alone, as_answer] = Self::slots(trail, *mv).map(|slot| i32::from(self.records[slot][side]));
            *order += (alone * trust.history + as_answer * trust.continuation) / LIMIT
                + i32::from(Some(*mv) == killer) * trust.killer
                + i32::from(Some(*mv) == counter) * trust.counter;
        }
    }

    /// Credits `best` with a cut at `depth`, and blames the others that were `tried`.
    #[inline]
    pub fn record_cut(&mut self, trail: Trail, depth: i32, best: Move, tried: &[Candidate]) {
        // A continuation comes up less often, so it learns faster.
        let bonuses = [(depth.max(PLY) * 8).min(LIMIT / 4), (depth.max(PLY) * 24).min(LIMIT / 3)];
        for &Candidate { mv, .. } in tried {
            for (slot, bonus) in Self::slots(trail, mv).into_iter().zip(bonuses) {
                self.add(trail.turn, slot, if mv == best { bonus } else { -bonus });
            }
        }
        self.killers[trail.ply] = Some(best);
        self.counters[trail.last[0].index()][trail.turn as usize] = Some(best);
    }

    /// Old credit fades as new arrives.
    #[inline]
    fn add(&mut self, side: Side, slot: usize, bonus: i32) {
        let record = &mut self.records[slot][side as usize];
        *record += (bonus - i32::from(*record) * bonus.abs() / LIMIT) as i16;
    }
}

//! The transposition table.
//!
//! A proof gives way only to a faster one. What else is learned of its position, by the searches for
//! a faster one that fail, is kept under a second key.

use crate::core::{Buckets, Cell, Move, Score};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    Lower,
    Upper,
}

/// What a search found out about a position.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub best: Option<Move>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether the score, if it is trusted, answers a search between `alpha` and `beta`.
    pub fn answers(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
        }
    }

    /// A better guess than the static `estimate`, where the score says which way that errs.
    pub fn refine(&self, estimate: Score) -> Score {
        if self.answers(estimate, estimate) { Score::estimate(self.score.0) } else { estimate }
    }

    /// A win that is at least this fast, or a loss that is, holds at every depth.
    pub fn is_proof(&self) -> bool {
        self.score.is_win() && self.bound != Bound::Upper
            || self.score.is_loss() && self.bound != Bound::Lower
    }

    /// Whether this is a proof, and a search between `alpha` and `beta` asks for a faster one.
    pub fn is_too_slow(&self, alpha: Score, beta: Score) -> bool {
        self.is_proof() && if self.score.is_win() { self.score <= alpha } else { self.score >= beta }
    }

    /// Whether this is a proof that `other` is too little to replace.
    fn outranks(&self, other: Entry) -> bool {
        self.is_proof() && (!other.is_proof() || other.score.0.abs() < self.score.0.abs())
    }
}

/// An [`Entry`] in sixteen bytes. The whole key is kept, because proofs are read from here.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    best: Move,
    score: i16,
    /// Two bits of bound, four of generation, ten of depth. Zero marks an unused slot.
    flags: u16,
}

const NO_MOVE: Move = Move::at(Cell(u16::MAX));
const BESIDE_PROOF: u64 = 0xc2b2_ae3d_27d4_eb4f;
const GENERATIONS: u16 = 16;
const MAX_DEPTH: i32 = 1023;

impl Slot {
    fn depth(self) -> i32 {
        i32::from(self.flags >> 6)
    }

    fn generation(self) -> u16 {
        (self.flags >> 2) % GENERATIONS
    }

    fn entry(self) -> Option<Entry> {
        let bound = [None, Some(Bound::Exact), Some(Bound::Lower), Some(Bound::Upper)];
        Some(Entry {
            best: (self.best != NO_MOVE).then_some(self.best),
            score: Score(self.score.into()),
            bound: bound[usize::from(self.flags & 3)]?,
            depth: self.depth(),
        })
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

#[derive(Default)]
pub struct TranspositionTable {
    buckets: Buckets<Bucket>,
    generation: u16,
}

impl TranspositionTable {
    pub fn reserve(&mut self, bytes: usize) {
        self.buckets.reserve(bytes);
    }

    /// Makes all that is stored so far the first to be replaced.
    pub fn age(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets.get(key).0.iter().find(|slot| slot.key == key)?.entry()
    }

    /// The entry that has most to say to a search between `alpha` and `beta`.
    #[inline]
    pub fn probe(&self, key: u64, alpha: Score, beta: Score) -> Option<Entry> {
        let entry = self.get(key)?;
        if entry.is_too_slow(alpha, beta) {
            self.get(key ^ BESIDE_PROOF).or(Some(entry))
        } else {
            Some(entry)
        }
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let key = if self.get(key).is_some_and(|old| old.outranks(entry)) { key ^ BESIDE_PROOF } else { key };
        let generation = self.generation;
        let worth = |slot: &&mut Slot| match slot {
            _ if slot.key == key => -1,
            _ if slot.generation() == generation => slot.depth() + MAX_DEPTH,
            _ => slot.depth(),
        };
        let Some(slot) = self.buckets.get_mut(key).0.iter_mut().min_by_key(worth) else { return };
        let former_best = if slot.key == key && slot.flags != 0 { slot.best } else { NO_MOVE };
        *slot = Slot {
            key,
            best: entry.best.unwrap_or(former_best),
            score: entry.score.0 as i16,
            flags: (entry.depth.clamp(1, MAX_DEPTH) as u16) << 6 | generation << 2 | (entry.bound as u16 + 1),
        };
    }
}

//! The solver's memory of the positions that it has decided.

use super::Distance;

/// A decided position in one word, and zero where there is none.
///
/// ```text
/// bits 63–14          13–5     4–0
///      of the key     plies    log₂ of the work that it saves
/// ```
///
/// The key's low bits choose the bucket, so from 512 KiB on, a match is one of all 64.
type Slot = u64;

const WORK_BITS: u32 = 5;
const WORK: u64 = (1 << WORK_BITS) - 1;
const DATA: u64 = (1 << 14) - 1;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Slot; 4]);

pub struct SolvedTable {
    buckets: Vec<Bucket>,
}

impl Default for SolvedTable {
    fn default() -> Self {
        Self { buckets: vec![Bucket::default()] }
    }
}

impl SolvedTable {
    /// Grows to `bytes`, which empties the table. It never shrinks.
    pub fn reserve(&mut self, bytes: usize) {
        let wanted = bytes / size_of::<Bucket>();
        if wanted > self.buckets.len() {
            self.buckets = vec![Bucket::default(); wanted];
        }
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        ((u64::from((key as u32).rotate_right(14)) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Distance> {
        let slots = &self.buckets[self.index(key)].0;
        let found = slots.iter().fold(0, |found, &slot| if slot ^ key <= DATA { slot } else { found });
        (found != 0).then_some(Distance(((found & DATA) >> WORK_BITS) as u16))
    }

    /// Replaces the slot that saves least. Another loses a little worth, so that none stays for ever.
    #[inline]
    pub fn put(&mut self, key: u64, distance: Distance, work: u64) {
        let index = self.index(key);
        let slots = &mut self.buckets[index].0;
        let fading = &mut slots[(key >> 62) as usize];
        *fading -= u64::from(*fading & WORK > 1);
        if let Some(slot) = slots.iter_mut().min_by_key(|slot| **slot & WORK) {
            *slot =
                key & !DATA | u64::from(distance.0) << WORK_BITS | u64::from((work + 2).ilog2()).min(WORK);
        }
    }
}

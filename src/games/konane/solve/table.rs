//! The solver's memory of the positions that it has decided.

use crate::core::Buckets;

/// The winner can end the game within this many plies. It makes the last move, so an odd number is
/// a win for the side to move, and an even one a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(pub u16);

impl Distance {
    pub fn is_win(self) -> bool {
        self.0 % 2 == 1
    }
}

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

/// Moves the bits of `key` that pick its bucket to where [`Buckets`] reads them.
#[inline(always)]
fn hash(key: u64) -> u64 {
    u64::from((key as u32).rotate_right(14)) << 32
}

#[derive(Default)]
pub struct SolvedTable(Buckets<Bucket>);

impl SolvedTable {
    pub fn reserve(&mut self, bytes: usize) {
        self.0.reserve(bytes);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Distance> {
        let slots = &self.0.get(hash(key)).0;
        let found = slots.iter().fold(0, |found, &slot| if slot ^ key <= DATA { slot } else { found });
        (found != 0).then_some(Distance(((found & DATA) >> WORK_BITS) as u16))
    }

    /// Replaces the slot that saves least. Another loses a little worth, so that none stays for ever.
    #[inline]
    pub fn put(&mut self, key: u64, distance: Distance, work: u64) {
        let slots = &mut self.0.get_mut(hash(key)).0;
        let fading = &mut slots[(key >> 62) as usize];
        *fading -= u64::from(*fading & WORK > 1);
        if let Some(slot) = slots.iter_mut().min_by_key(|slot| **slot & WORK) {
            *slot =
                key & !DATA | u64::from(distance.0) << WORK_BITS | u64::from((work + 2).ilog2()).min(WORK);
        }
    }
}

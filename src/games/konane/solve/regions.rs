//! Proving a result by adding up independent regions.
//!
//! A group of stones is played out alone on the board, with the players moving in any order. That
//! gives its value, and its range: the cells that its stones ever stand on. A jump needs two stones
//! side by side, so groups whose ranges do not touch never meet, and their values add. Groups whose
//! ranges do touch are joined, and played out again as one.
//!
//! ```text
//! . b w . . . . b w .        * * * * . . * * * *
//! . . . . . . . . . .   →    . . . . . . . . . .      two regions, and their ranges
//! ```
//!
//! The side that is to lose is called Right, and all its moves count. Left forgoes the moves that
//! gain nothing, and those whose value is too costly to find. So ranges stay small, and a value is
//! at most the true one.
//!
//! A search meets the same regions in ever new company, so they are remembered.

use super::values::{Form, LEFT, RIGHT, Value, Values};
use crate::core::{Buckets, scramble};
use crate::games::konane::bitboard::{Bits, Stones};
use crate::traits::Fuel;

/// A group of more stones has too many positions to play out.
const MOST_STONES: u32 = 10;
/// The steps that one attempt may take, since it cannot pause. What it finishes is kept for the next.
const RATION: u32 = 2000;
/// Looking up a group takes this many steps, and as long as a node of alpha-beta.
const STEPS_PER_GROUP: u32 = 4;
/// Most positions of a real game do not fall apart, so failed attempts draw on a credit of this many
/// steps. Each attempt that is left out earns one back, and each success some more.
const CREDIT: i32 = 10 * RATION as i32;
const REWARD: i32 = 32;

/// What a set of stones comes to, alone on the board.
#[derive(Clone, Copy, Default)]
struct Worth<B> {
    value: Value,
    /// The most moves that Right can make.
    moves: u16,
    range: B,
}

#[derive(Clone, Copy)]
struct Region<B> {
    cells: B,
    worth: Worth<B>,
}

/// In all that follows, the stones that are `mine` are Right's.
pub struct Regions<B> {
    values: Values,
    known: Buckets<(u64, Worth<B>)>,
    /// Mixed into the keys, and changed when the values are forgotten, which forgets the regions too.
    salt: u64,
    credit: i32,
    /// The regions of the positions that are being split, innermost on top.
    stack: Vec<Region<B>>,
}

impl<B: Bits> Default for Regions<B> {
    fn default() -> Self {
        let (known, stack) = (Buckets::default(), Vec::with_capacity(B::SIDE.pow(2) / 2));
        Self { values: Values::default(), known, salt: 0, credit: CREDIT, stack }
    }
}

impl<B: Bits> Regions<B> {
    pub fn reserve(&mut self, bytes: usize) {
        self.known.reserve(bytes);
    }

    /// Turns to a new search, where earlier failures say nothing.
    pub fn renew(&mut self) {
        self.credit = CREDIT;
    }

    /// If this proves that Left wins, the most plies that the game can last. The side to move plays
    /// the part of `mover`: [`LEFT`] to prove its win, [`RIGHT`] to prove its loss.
    pub fn prove(&mut self, stones: &Stones<B>, mover: usize, fuel: &mut Fuel) -> Option<u16> {
        if self.credit <= 0 || stones.is_lifting() {
            self.credit += 1;
            return None;
        }
        if self.values.is_full() {
            self.values.clear();
            self.salt = scramble(self.salt ^ 1);
        }
        self.values.ration = RATION;
        let worth = self.add_up(&if mover == RIGHT { *stones } else { stones.swapped() }).filter(|worth| {
            // The mover loses if it would as soon have nothing at all.
            self.values.is_as_good(mover, Value::ZERO, worth.value) == Some(mover == RIGHT)
        });
        let steps = RATION - self.values.ration;
        fuel.burn((steps / STEPS_PER_GROUP).into());
        self.credit = CREDIT.min(self.credit + if worth.is_some() { REWARD } else { -(steps as i32) });
        worth.map(|worth| 2 * worth.moves + u16::from(mover == LEFT))
    }

    fn add_up(&mut self, stones: &Stones<B>) -> Option<Worth<B>> {
        let first = self.stack.len();
        let is_split = self.split(stones, first);
        let mut regions = self.stack.drain(first..);
        is_split?;
        let idle = Worth { range: stones.mine | stones.theirs, ..Worth::default() };
        regions.try_fold(idle, |total, Region { worth, .. }| {
            let value = self.values.sum(total.value, worth.value)?;
            Some(Worth { value, moves: total.moves + worth.moves, range: total.range | worth.range })
        })
    }

    /// Pushes the regions of `stones`, from `first` on. Stones among which nobody can jump are in
    /// one only if its range comes near them.
    fn split(&mut self, stones: &Stones<B>, first: usize) -> Option<()> {
        let occupied = stones.mine | stones.theirs;
        let mut left = stones.all_victims() | stones.swapped().all_victims();
        while !left.is_empty() {
            let mut cells = left.lowest().flood(occupied);
            let worth = loop {
                let worth = self.worth(stones, cells)?;
                let near = worth.range | worth.range.neighbours();
                let mut joined = cells;
                for at in (first..self.stack.len()).rev() {
                    if !(self.stack[at].worth.range & near).is_empty() {
                        joined = joined | self.stack.swap_remove(at).cells;
                    }
                }
                if !(near & occupied).without(joined).is_empty() {
                    joined = (joined | near & occupied).flood(occupied);
                } else if (joined ^ cells).is_empty() {
                    break worth;
                }
                cells = joined;
            };
            self.stack.push(Region { cells, worth });
            left = left.without(cells);
        }
        Some(())
    }

    /// The worth of the stones on `cells`.
    fn worth(&mut self, stones: &Stones<B>, cells: B) -> Option<Worth<B>> {
        self.values.spend(STEPS_PER_GROUP)?;
        let stones = stones.only(cells);
        if cells.count() > MOST_STONES {
            // If Right cannot move here, Left need not.
            return (!stones.can_jump()).then_some(Worth { range: cells, ..Worth::default() });
        }
        let key = stones.key() ^ self.salt;
        if self.known.get(key).0 != key {
            *self.known.get_mut(key) = (key, self.play_out(&stones)?);
        }
        Some(self.known.get(key).1)
    }

    fn play_out(&mut self, stones: &Stones<B>) -> Option<Worth<B>> {
        let mut worth = Worth { range: stones.mine | stones.theirs, ..Worth::default() };
        let (mut form, mut is_whole) = (Form::default(), true);
        stones.for_each_child(&mut |next| {
            is_whole = is_whole && self.add_right(&next.swapped(), &mut form, &mut worth).is_some();
        });
        worth.value = self.values.simplest(is_whole.then_some(form)?)?;
        stones.swapped().for_each_child(&mut |next| _ = self.add_left(next, &mut form, &mut worth));
        // If the ration ran out Left may have missed a move, and this poorer value is not worth keeping.
        self.values.spend(1).map(|()| worth)
    }

    fn add_right(&mut self, next: &Stones<B>, form: &mut Form, worth: &mut Worth<B>) -> Option<()> {
        let option = self.add_up(next)?;
        (worth.moves, worth.range) = (worth.moves.max(option.moves + 1), worth.range | option.range);
        self.values.offer(form, RIGHT, option.value)
    }

    fn add_left(&mut self, next: &Stones<B>, form: &mut Form, worth: &mut Worth<B>) -> Option<()> {
        let (option, mut richer) = (self.add_up(next)?, *form);
        self.values.offer(&mut richer, LEFT, option.value)?;
        let value = self.values.simplest(richer)?;
        if value != worth.value {
            (*form, *worth) = (
                richer,
                Worth { value, moves: worth.moves.max(option.moves), range: worth.range | option.range },
            );
        }
        Some(())
    }
}

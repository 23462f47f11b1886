//! Proof numbers, and the table that keeps them.

use crate::core::Buckets;

/// Estimates of the work to show that the side to move gets its way, and that it does not. The
/// attacker's way is a win, and the defender's is anything else.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbers {
    pub succeed: f32,
    pub fail: f32,
    /// Once the attacker is proved to win: within how many plies.
    pub plies: u8,
}

impl Numbers {
    pub fn decided(succeeds: bool, plies: u32) -> Self {
        let (succeed, fail) = if succeeds { (0.0, f32::INFINITY) } else { (f32::INFINITY, 0.0) };
        Self { succeed, fail, plies: plies as u8 }
    }

    pub fn is_decided(self) -> bool {
        self.succeed == 0.0 || self.fail == 0.0
    }
}

/// Sixteen bytes: the numbers keep only the upper half of their bits.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    succeed: u16,
    fail: u16,
    plies: u8,
    /// The logarithm of the nodes that went into this entry. The cheapest is replaced.
    effort: u8,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

#[derive(Default)]
pub struct NumberTable(Buckets<Bucket>);

impl NumberTable {
    pub fn reserve(&mut self, bytes: usize) {
        self.0.reserve(bytes);
    }

    pub fn get(&self, key: u64) -> Option<Numbers> {
        let slot = self.0.get(key).0.iter().find(|slot| slot.key == key && slot.effort > 0)?;
        let [succeed, fail] = [slot.succeed, slot.fail].map(|half| f32::from_bits(u32::from(half) << 16));
        Some(Numbers { succeed, fail, plies: slot.plies })
    }

    pub fn put(&mut self, key: u64, numbers: Numbers, nodes: u64) {
        let slots = self.0.get_mut(key).0.iter_mut();
        let Some(slot) = slots.min_by_key(|slot| if slot.key == key { 0 } else { slot.effort + 1 }) else {
            return;
        };
        let [succeed, fail] = [numbers.succeed, numbers.fail].map(|number| (number.to_bits() >> 16) as u16);
        let effort = ((nodes + 1).ilog2() as u8 + 1).max(if slot.key == key { slot.effort } else { 0 });
        *slot = Slot { key, succeed, fail, plies: numbers.plies, effort };
    }
}

//! The weights, and a memory of what they make of each window.

use std::cell::Cell;
use std::rc::Rc;

use super::network::{Head, Message, Reader, WEIGHTS};
use super::view::Key;
use crate::core::scramble;

/// Made by `tools/train/konane`: a signed byte for each weight.
pub static SHIPPED_WEIGHTS: &[u8; WEIGHTS] = include_bytes!("weights.bin");

thread_local! {
    /// All the searches of a thread share one cache.
    pub static SHIPPED: Rc<WindowCache> = Rc::new(WindowCache::new(SHIPPED_WEIGHTS));
}

const OCCUPANCIES: usize = 1 << 16;
/// How many windows with strays are remembered.
const ODDITIES: usize = 1 << 14;

/// The messages of the windows on the checker pattern that have the same cells occupied, by their
/// [`Key::slot`]. Each is zero until its window is met.
#[derive(Clone, Default)]
#[repr(align(64))]
pub struct Entry([Cell<Message>; 8]);

impl Entry {
    #[inline(always)]
    pub fn get(&self, slot: u8) -> Message {
        self.0[usize::from(slot % 8)].get()
    }
}

/// Messages are written in as their windows are met.
pub struct WindowCache {
    reader: Reader,
    pub(super) head: Head,
    checkered: Box<[Entry; OCCUPANCIES]>,
    oddities: Vec<Cell<(Key, [Message; 4])>>,
}

impl WindowCache {
    pub fn new(weights: &[u8; WEIGHTS]) -> Self {
        Self {
            reader: Reader::new(weights),
            head: Head::new(weights),
            checkered: vec![Entry::default(); OCCUPANCIES].try_into().unwrap_or_else(|_| unreachable!()),
            oddities: vec![Cell::default(); ODDITIES],
        }
    }

    /// What is known so far of the windows without strays.
    #[inline(always)]
    pub(super) fn glance(&self, occupancy: u16) -> &Entry {
        &self.checkered[usize::from(occupancy)]
    }

    /// The message of any window to the patch at its `corner`.
    #[inline(always)]
    pub(super) fn look_up(&self, key: Key, corner: usize) -> Message {
        if key.strays != 0 {
            let bits = u64::from(key.place) << 32 | u64::from(key.occupancy) << 16 | u64::from(key.strays);
            let entry = &self.oddities[scramble(bits) as usize % ODDITIES];
            if entry.get().0 != key {
                entry.set((key, self.read(key)));
            }
            return entry.get().1[corner];
        }
        let (entry, slot) = (self.glance(key.occupancy), key.slot(corner));
        if entry.get(slot).to_array()[0] == 0 {
            for (corner, message) in self.read(key).into_iter().enumerate() {
                entry.0[usize::from(key.slot(corner))].set(message);
            }
        }
        entry.get(slot)
    }

    #[cold]
    #[inline(never)]
    fn read(&self, key: Key) -> [Message; 4] {
        self.reader.read(key.window())
    }
}

//! The weights, and a memory of what they make of each window.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::network::{Head, QUANTUM, Reading, Traits, WEIGHTS, Weights};
use super::view::PATTERNS;
use super::window::Window;
use crate::core::scramble;

/// Made by `tools/train/konane`: a signed byte for each weight.
pub static SHIPPED_WEIGHTS: &[u8; WEIGHTS] = include_bytes!("weights.bin");
pub static SHIPPED: LazyLock<WindowCache> = LazyLock::new(|| WindowCache::new(SHIPPED_WEIGHTS));

/// How many windows with strays are remembered.
const ODDITIES: usize = 1 << 16;

/// Traits are written in as their windows are met. All the searches of a program share one cache.
pub struct WindowCache {
    weights: Box<Weights>,
    pub(super) head: Head,
    /// For every window on the checker pattern, and zero until it is met.
    checkered: Box<[AtomicU64; PATTERNS]>,
    /// Traits, and a key mixed with them: half an entry, written by another thread, does not match.
    oddities: Box<[[AtomicU64; 2]; ODDITIES]>,
}

impl WindowCache {
    pub fn new(bytes: &[u8; WEIGHTS]) -> Self {
        let weights = boxed(|i| f32::from(bytes[i] as i8) * QUANTUM);
        let (checkered, oddities) = (boxed(|_| Default::default()), boxed(|_| Default::default()));
        Self { head: Head::new(&weights), weights, checkered, oddities }
    }

    /// The traits of a window without strays, or zero if it has not been met.
    #[inline(always)]
    pub(super) fn glance(&self, index: usize) -> Traits {
        Traits(self.checkered[index].load(Relaxed))
    }

    /// The traits of any window. It is asked for only if it has to be read.
    #[inline(always)]
    pub(super) fn look_up(&self, index: usize, strays: u16, window: impl FnOnce() -> Window) -> Traits {
        let key = scramble((index as u64) << 16 | u64::from(strays));
        let [odd, check] = &self.oddities[key as usize % ODDITIES];
        let entry = if strays == 0 { &self.checkered[index] } else { odd };
        let mut traits = entry.load(Relaxed);
        if traits == 0 || strays != 0 && check.load(Relaxed) != key ^ traits {
            traits = self.read(window()).0;
            entry.store(traits, Relaxed);
            if strays != 0 {
                check.store(key ^ traits, Relaxed);
            }
        }
        Traits(traits)
    }

    #[cold]
    #[inline(never)]
    fn read(&self, window: Window) -> Traits {
        Reading::new(&self.weights, window.canonical()).traits
    }
}

/// An array that is too large to build on the stack.
fn boxed<T, const N: usize>(item: impl FnMut(usize) -> T) -> Box<[T; N]> {
    (0..N).map(item).collect::<Box<[T]>>().try_into().unwrap_or_else(|_| unreachable!())
}

//! Boards as sets of bits, and the jumps on them.

mod bits;
mod stones;

pub use bits::{Bits, Narrow, Way, Wide};
pub use stones::{Jump, Stones};

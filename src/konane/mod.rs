//! Kōnane, the Hawaiian game of jumping and capturing.

pub mod bits;
pub mod evaluation;
pub mod position;
pub mod rules;
pub mod stones;

pub use bits::{Bits, Narrow, Wide};
pub use evaluation::MoveRatio;
pub use position::Position;
pub use rules::Konane;

//! Kōnane, the Hawaiian game of jumping and capturing.

pub mod bits;
pub mod evaluation;
pub mod net;
pub mod position;
pub mod prover;
pub mod rules;
pub mod stones;

pub use bits::{Bits, Narrow, Wide};
#[cfg(feature = "internals")]
pub use evaluation::MoveRatio;
pub use position::Position;
pub use prover::Prover;
pub use rules::Konane;

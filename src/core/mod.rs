//! The plain data and small tools that every other part uses.

mod board;
mod buckets;
mod error;
pub mod float;
mod grid;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub mod json;
mod message;
mod random;
mod score;
mod sort;
#[cfg(any(feature = "cli", feature = "wasm", feature = "internals"))]
mod tally;

pub use board::{Board, Move, Seat, Side};
pub use buckets::Buckets;
pub use error::{Error, ErrorCode};
pub use grid::{Cell, DIRECTIONS, Grid, MAX_CELLS, MAX_SIDE, Step, file_letter};
pub(crate) use message::message;
pub use message::{Message, excerpt};
pub use random::{Random, fresh_seed, scramble};
pub use score::{Chances, Proof, Score};
pub use sort::sort_by_key;
#[cfg(any(feature = "cli", feature = "wasm", feature = "internals"))]
pub use tally::Tally;

//! The plain data and small tools that every other part uses.

mod board;
mod buckets;
mod error;
pub mod float;
mod grid;
mod random;
mod score;
mod sort;

pub use board::{Board, Move, Side};
pub use buckets::Buckets;
pub use error::{Error, ErrorCode, excerpt};
pub use grid::{Cell, Grid, MAX_CELLS, MAX_SIDE, Step, file_letter};
pub use random::{Random, fresh_seed, scramble};
pub use score::{Chances, Proof, Score};
pub use sort::sort_by_key;

//! Kōnane, the Hawaiian game of jumping and capturing.

pub mod bitboard;
pub mod eval;
pub mod rules;
mod searchable;
pub mod solve;

pub use rules::Konane;
pub use searchable::SearchState;
pub use solve::KonaneSolver;

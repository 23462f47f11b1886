//! Kōnane, the Hawaiian game of jumping and capturing.

pub mod bitboard;
pub mod eval;
mod family;
mod opening;
pub mod rules;
mod searchable;
pub mod solve;

pub use rules::Konane;
#[cfg(feature = "internals")]
pub use {opening::Opening, searchable::SearchState, solve::KonaneSolver};

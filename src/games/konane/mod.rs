//! Kōnane, the Hawaiian game of jumping and capturing.

pub mod bitboard;
pub mod eval;
mod family;
mod opening;
pub mod rules;
mod searchable;
pub mod solve;

#[cfg(feature = "internals")]
pub use opening::Opening;
pub use rules::Konane;
#[cfg(any(feature = "cli", feature = "internals"))]
pub use {searchable::SearchState, solve::KonaneSolver};

//! k in a row: from tic-tac-toe to gomoku.

pub mod eval;
mod family;
mod opening_names;
mod renju;
pub mod rules;
mod searchable;
mod shortlist;
pub mod solve;
pub mod threats;
pub mod tuning;

pub use rules::{LineRule, Mnk};
#[cfg(feature = "internals")]
pub use searchable::{LEAST_SIDE, QUICK_FOURS, SearchState, WEIGHTS};

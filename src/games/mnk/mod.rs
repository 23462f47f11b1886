//! k in a row: from tic-tac-toe to gomoku.

pub mod eval;
pub mod rules;
mod searchable;
pub mod solve;
pub mod threats;

pub use rules::Mnk;
pub use searchable::SearchState;

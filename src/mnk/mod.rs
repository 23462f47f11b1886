//! k in a row: from tic-tac-toe to gomoku.

pub mod rules;

pub use rules::Mnk;

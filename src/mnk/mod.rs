//! k in a row: from tic-tac-toe to gomoku.

pub mod cells;
mod fours;
mod moves;
pub mod net;
pub mod pattern;
mod position;
mod potential;
pub mod rules;
pub mod solver;
pub mod threats;
mod threes;

pub use position::Position;
pub use rules::Mnk;
pub use threes::ThreatSolver;

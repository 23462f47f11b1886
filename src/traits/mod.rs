//! The traits at which games and engines meet.
//!
//! A family of games brings three things: its [`Rules`], plain and checked; a [`Searchable`]
//! position, fast and trusting; and a [`Solver`] that proves results by what it knows of the game.

mod fuel;
mod rules;
mod searchable;
mod solver;

pub use fuel::Fuel;
pub use rules::{Destiny, Outcome, Rules};
pub use searchable::{Bounds, Candidate, PLY, Scope, Searchable, Visit};
pub use solver::{Solver, Solving};

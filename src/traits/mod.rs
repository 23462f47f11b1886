//! The traits at which games and engines meet.
//!
//! A [`Family`] of games brings three things: its [`Rules`], plain and checked; a [`Searchable`]
//! position, fast and trusting; and a [`Solver`] that proves results by what it knows of the game.

mod description;
mod family;
mod fuel;
mod rules;
mod searchable;
mod solver;

pub use description::{Description, Format, Look, Parameter, Preset};
pub use family::{Family, FromParts, Heuristic, lead, read_size};
pub use fuel::Fuel;
pub use rules::{Ending, Fate, ForbiddenPoint, Foul, OpeningRule, Phase, Reason, Rules};
pub use searchable::{Bounds, Candidate, PLY, ROOT_DEPTH, Scope, Searchable, Trust, Visit};
pub use solver::{Solver, Solving};

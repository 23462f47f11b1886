//! `plyground match`: two players in a match, or more in a round robin. See docs/matches.md.

mod archive;
mod budget;
mod fairness;
mod interrupt;
mod openings;
mod options;
mod players;
mod printable;
mod ratings;
mod referee;
mod report;
mod results;
mod roster;
mod schedule;
mod spec;
mod sprt;
mod standings;
mod tournament;

pub use interrupt::Interrupted;
pub use options::{Options, PLAYERS};
pub use players::serve;
pub use tournament::run;

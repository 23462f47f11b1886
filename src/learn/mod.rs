//! What the engine has to teach: puzzles, and minimax as the textbooks have it.
//!
//! All the long work here is in futures that pause as a search does: see [`Meter`].
//!
//! [`Meter`]: crate::search::Meter

mod coach;
mod evaluation;
mod forced;
mod puzzle;
mod textbook;

pub use coach::{Defence, defend, shortest_win};
pub use evaluation::evaluations;
pub use puzzle::{Puzzle, make_puzzle};
pub use textbook::{Algorithm, Branch, Textbook};

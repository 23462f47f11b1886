//! What the engine has to teach: puzzles, and minimax as the textbooks have it.
//!
//! All the long work here is in futures that pause as a search does: see [`Meter`].
//!
//! [`Meter`]: crate::search::Meter

mod evaluation;
mod forced_win;
mod judge;
mod puzzle;
mod textbook;

pub use evaluation::evaluations;
pub use judge::{Defence, defend, shortest_win};
pub use puzzle::{Puzzle, make_puzzle};
pub use textbook::{Algorithm, Branch, Textbook};

//! Minimax and alpha-beta with no refinements, so that a student can check them by hand.
//!
//! MAX is the side to move at the root, and every value is MAX's. Every position visited is one
//! node, the root among them, and all wins are worth the same however far off they are.

mod contest;
mod evaluation;
mod minimal;
mod search;
mod table;
mod trace;

pub use contest::{Contestant, play_pair};
pub use evaluation::{evaluations, mix, named, weights};
pub use search::{Algorithm, Choice, Evaluation, Order, Textbook, WIN, too_large};
#[cfg(feature = "internals")]
pub use trace::Trace;
pub use trace::{Bound, Event, Step, TRACE_NODES};

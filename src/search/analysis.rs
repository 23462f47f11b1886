//! What a search answers.

use crate::core::{Chances, Proof};

/// What the engine makes of a move, for the side that would play it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move's name, such as `d3-d5`.
    pub name: String,
    /// The result of playing it, where that is proved. It is never a guess.
    pub proof: Option<Proof>,
    /// An estimate of the result.
    pub chances: Chances,
    /// The play that the engine expects, starting with this move.
    pub line: Vec<String>,
    /// The plies that the search looked ahead.
    pub depth: u32,
    /// The positions that the whole search visited.
    pub nodes: u64,
}

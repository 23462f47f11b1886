//! All that a search did, step by step.

use crate::core::Move;

/// A trace stops before its tree would have more nodes than this, those cut off included.
pub const TRACE_NODES: usize = 5000;

#[derive(Default)]
pub struct Trace {
    /// The root, then the children of each node entered, together and in the order of the search.
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    /// The search went on beyond [`TRACE_NODES`].
    pub is_truncated: bool,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// The index of its parent, and the move from there. The root has none.
    pub origin: Option<(usize, Move)>,
}

/// One line of the pseudocode has run, and this is how it leaves its node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub node: usize,
    pub event: Event,
    pub alpha: f64,
    pub beta: f64,
    pub value: f64,
    pub bound: Bound,
    /// The first child that has given `value`.
    pub best: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game is over.
    End,
    /// The depth is used up.
    Evaluate,
    /// The table settles the node, by what was found at its `twin`.
    Recall {
        twin: usize,
    },
    /// The node's moves are listed.
    Enter,
    /// The value of `child` has come back.
    Update {
        child: usize,
    },
    /// Alpha has risen, or beta has fallen.
    Narrow,
    /// The value is outside the window, and the last `skipped` children are never visited.
    Cut {
        skipped: usize,
    },
    Return,
}

/// What a value says of the node's minimax value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    /// It is at least this.
    Lower,
    /// It is at most this.
    Upper,
    /// Nothing yet: no child has come back, or the best so far is itself a bound the wrong way.
    Unknown,
}

impl Trace {
    /// Adds the children of `parent` and gives the index of the first, unless there is no room.
    pub(super) fn expand(&mut self, parent: usize, moves: &[Move]) -> Option<usize> {
        let first = self.nodes.len();
        self.is_truncated = first + moves.len() > TRACE_NODES;
        if self.is_truncated {
            return None;
        }
        self.nodes.extend(moves.iter().map(|&mv| Node { origin: Some((parent, mv)) }));
        Some(first)
    }
}

//! Proofs from what is known about a game.

use super::fuel::Fuel;
use crate::core::{Board, Move, Proof};

/// How far a [`Solver`] has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solving {
    /// The fuel ran out; `done` estimates the share of the work behind it, from 0 to 1.
    Paused { done: f32 },
    /// The `proof` holds, and `best` achieves it. Its distance is a bound, not always the least.
    Solved { proof: Proof, best: Move },
    /// This solver's methods cannot decide the position.
    GaveUp,
}

/// A prover that pauses. What it has learned lasts from one position to the next.
pub trait Solver {
    /// The share of a move's thinking, from 0 to 1, that is well spent on solving `board`, when
    /// the move has about `nodes` nodes of alpha-beta in all.
    fn deserves(&mut self, board: &Board, nodes: u64) -> f32;

    /// Lets the solver's tables grow to `bytes`. It holds next to no memory before.
    fn reserve(&mut self, bytes: usize);

    /// Drops any work under way and turns to `board`, a position that is not over.
    fn start(&mut self, board: &Board);

    /// Works until it has an answer or the fuel is spent. A unit of fuel should take about as
    /// long as a node of the same game's alpha-beta.
    fn resume(&mut self, fuel: &mut Fuel) -> Solving;
}

//! Among moves of equal value, finding the one that a fallible opponent is likeliest to lose to.
//!
//! The opponent is taken to move uniformly at random, while we only play moves that keep the
//! value. That is an expectimax, which is deepened a turn at a time with proofs at its leaves.

use super::problem::Problem;
use super::prove::solve_move;
use crate::core::{Board, Move, Proof, scramble};
use crate::traits::Solver;

/// The points for a win; a draw has half. Small divisors leave no remainder, so equals stay equal.
const WIN: u64 = 720_720 * 720_720;
const MEMO_SLOTS: usize = 1 << 13;

fn points(proof: Option<Proof>) -> u64 {
    match proof {
        Some(Proof::Win { .. }) => WIN,
        Some(Proof::Loss { .. }) => 0,
        Some(Proof::Draw) | None => WIN / 2,
    }
}

pub struct Traps<'a> {
    problem: Problem<'a>,
    solver: &'a mut dyn Solver,
    /// Keys of boards and turns left, with their expected points.
    memo: Vec<(u64, u64)>,
}

impl<'a> Traps<'a> {
    pub fn new(problem: Problem<'a>, solver: &'a mut dyn Solver) -> Self {
        Self { problem, solver, memo: vec![(0, 0); MEMO_SLOTS] }
    }

    /// Keeps the most promising of the root's `moves` first, for whenever this is dropped.
    pub async fn bring_forward_trickiest(&mut self, moves: &mut [Move]) {
        let Problem { rules, board, .. } = self.problem;
        for turns in 1..=rules.plies_left(board) / 2 {
            let mut most = 0;
            for at in 0..moves.len() {
                let expected = self.expect(&rules.after(board, moves[at]), turns).await;
                if expected > most {
                    most = expected;
                    moves[..=at].rotate_right(1);
                }
            }
        }
    }

    async fn value(&mut self, board: &Board) -> u64 {
        points(solve_move(self.problem.rules, self.solver, board, self.problem.meter).await)
    }

    /// Our expected points when the opponent is to move on `board`, and errs for `turns` turns.
    async fn expect(&mut self, board: &Board, turns: u32) -> u64 {
        let rules = self.problem.rules;
        let mix = |key: u64, cell: &Option<_>| scramble(key ^ cell.map_or(3, |side| side as u64 + 1));
        let key = board.cells().iter().fold(scramble(turns.into()), mix);
        let slot = (key % MEMO_SLOTS as u64) as usize;
        if self.memo[slot].0 == key {
            return self.memo[slot].1;
        }
        let replies = rules.moves(board);
        if replies.is_empty() {
            return self.value(board).await;
        }
        let mut sum = 0;
        for &reply in &replies {
            sum += self.exploit(&rules.after(board, reply), turns - 1).await;
        }
        self.memo[slot] = (key, sum / replies.len() as u64);
        self.memo[slot].1
    }

    /// Our expected points when we are to move on `board`.
    async fn exploit(&mut self, board: &Board, turns: u32) -> u64 {
        let rules = self.problem.rules;
        let sure = WIN - self.value(board).await;
        let mut most = sure;
        if sure < WIN && turns > 0 {
            for mv in rules.moves(board) {
                let after = rules.after(board, mv);
                if self.value(&after).await == sure {
                    most = most.max(Box::pin(self.expect(&after, turns)).await);
                }
            }
        }
        most
    }
}

//! Keeping a promise: after "a win within 11 plies", the next answer is a win within 9.
//!
//! A search takes the first win that it proves, which may be a slower one than it knew of a move
//! ago. So the promised win is looked for first. It is proved afresh, never assumed.

use super::deepen::Deepener;
use super::problem::{Problem, RootMove};
use super::prove::{run_solver, solve_move};
use crate::core::{Board, Move, Proof, Score};
use crate::traits::Solver;

/// The nodes that each method gets at first. They double with each round.
const FIRST_ALLOWANCE: u64 = 512;
/// The most seconds' worth of nodes that go into keeping a promise, however wide the limits.
const LONGEST_SEARCH: u64 = 5;
/// With more moves than this, the solver is not asked about each.
const FEW_MOVES: usize = 32;

struct Promise {
    /// The level that made it: a weak one must not inherit what full strength has found.
    level: u32,
    /// The board after the move that was answered.
    board: Board,
    /// The plies within which the game is won after any reply.
    plies: u32,
}

/// The last win that was answered, for each side at each level.
#[derive(Default)]
pub struct Promises(Vec<Promise>);

impl Promises {
    pub fn record(&mut self, problem: Problem, answer: RootMove) {
        if let Some(Proof::Win { plies: plies @ 3.. }) = answer.proof {
            let (level, board) =
                (problem.meter.limits.strength(), problem.rules.after(problem.board, answer.mv));
            self.0.retain(|old| (old.level, old.board.turn) != (level, board.turn));
            self.0.push(Promise { level, board, plies: plies - 2 });
        }
    }

    /// A win as fast as was promised for the root, if one was, and it is found within the limits.
    pub async fn keep(&self, root: &mut Deepener<'_>, solver: &mut dyn Solver) -> Option<RootMove> {
        let Problem { rules, board, meter, nodes_per_second: second, .. } = root.problem;
        let promise =
            self.0.iter().find(|old| old.level == meter.limits.strength() && old.board.turn != board.turn)?;
        rules
            .moves(&promise.board)
            .into_iter()
            .find(|&reply| rules.after(&promise.board, reply) == *board)?;

        let target = Score::win_in(promise.plies);
        let known = root
            .search
            .known_win()
            .filter(|&(mv, score)| score >= target && root.legal().any(|legal| legal == mv));
        // A quarter of the budget is kept back for an ordinary search.
        let allowance = (meter.nodes_left(second).unwrap_or(second) / 4 * 3).min(LONGEST_SEARCH * second);
        let (mv, score) = match known {
            Some(win) => win,
            None => meter.within(allowance, find_win(root, solver, promise.plies)).await?,
        };
        Some(RootMove { mv, score, proof: score.proof(), depth: 1 })
    }
}

/// A win within `plies`, which is known to exist. Whichever method proved it has most of the proof
/// in its table still, so each gets a turn, and then a longer one.
async fn find_win(root: &mut Deepener<'_>, solver: &mut dyn Solver, plies: u32) -> (Move, Score) {
    let Problem { rules, board, meter, .. } = root.problem;
    let target = Score::win_in(plies);
    let if_fast = |mv, proof: Proof| Some((mv, proof.into())).filter(|&(_, score)| score >= target);
    let likely = root.listed();
    root.widen();
    let (sound, mut depth, mut allowance) = (root.listed(), 1, FIRST_ALLOWANCE);
    loop {
        let selective = async {
            while depth <= 2 * plies {
                match root.likely_reaching(&likely, target, depth).await {
                    None => depth += 1,
                    win => return win,
                }
            }
            None
        };
        if let Some(Some(win)) = meter.within(2 * allowance, selective).await {
            return win;
        }
        if root.problem.may_solve() {
            let solved = meter.within(allowance, run_solver(solver, board, meter)).await.flatten();
            if let Some(win) = solved.and_then(|(proof, mv)| if_fast(mv, proof)) {
                return win;
            }
            // A solver names any winning move, and not the fastest that it knows.
            for &mv in likely.iter().filter(|_| likely.len() <= FEW_MOVES) {
                let after = rules.after(board, mv);
                let solved =
                    meter.within(allowance / 4, solve_move(rules, solver, &after, meter)).await.flatten();
                if let Some(win) = solved.and_then(|proof| if_fast(mv, proof)) {
                    return win;
                }
            }
        }
        if let Some(Some(mv)) = meter.within(allowance, root.surely_reaching(&sound, target)).await {
            return (mv, target);
        }
        allowance = allowance.saturating_mul(2);
        // Once the limits are spent nothing above pauses, and only a pause lets this be dropped.
        meter.spend(FIRST_ALLOWANCE).await;
    }
}

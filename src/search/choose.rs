//! Choosing a move at full strength: the best value; then the fastest win or the slowest loss;
//! then the most chances for the opponent to go wrong; then at random among equals.

use super::deepen::Deepener;
use super::distance::{hasten, hold_out, shorten};
use super::problem::RootMove;
use super::prove::{run_solver, solve_move};
use super::traps::Traps;
use crate::core::{Move, Proof, Random};
use crate::traits::Solver;

/// How many moves compete where the game allows some leeway.
const VARIED_LINES: usize = 3;
/// The most seconds' worth of nodes that go into finding the shortest win, however wide the limits.
const LONGEST_HUNT: u64 = 5;

/// `kept` is a win that keeps an earlier promise, if there is one.
pub async fn best_move(
    root: &mut Deepener<'_>,
    solver: &mut dyn Solver,
    kept: Option<RootMove>,
    random: &mut Random,
) -> RootMove {
    let (meter, second) = (root.problem.meter, root.problem.nodes_per_second);
    let mut choice = match kept {
        Some(win) => win,
        None => search(root, solver, random).await,
    };
    if choice.proof.is_none() {
        return choice;
    }

    // A win that is new gets the rest of the budget. Any other choice is worth only a moment.
    let left = meter.nodes_left(second);
    let moment = second.min(left.unwrap_or(u64::MAX)) / 2;
    if let Some(left) = left.filter(|_| choice.score.is_win() && kept.is_none()) {
        let (start, budget) = (meter.nodes(), left.min(LONGEST_HUNT * second));
        shorten(root, &mut choice, budget / 2).await;
        hasten(root, &mut choice, budget.saturating_sub(meter.nodes() - start)).await;
        return choice;
    }
    let mut equals = measure(root, &mut choice, moment).await;
    if choice.proof == Some(Proof::Draw) {
        root.widen();
        meter.within(moment, keep_the_draw(root, solver, choice.mv, &mut equals)).await;
    }
    if equals.len() > 1 && root.problem.may_solve() {
        let mut traps = Traps::new(root.problem, solver);
        meter.within(second / 4, traps.bring_forward_trickiest(&mut equals)).await;
    }
    RootMove { mv: equals.first().copied().unwrap_or(choice.mv), ..choice }
}

/// A move with the position's proof, or else one of those with nearly the best estimate.
async fn search(root: &mut Deepener<'_>, solver: &mut dyn Solver, random: &mut Random) -> RootMove {
    let leeway = root.search.advice().leeway;
    let lines = if leeway > 0 { VARIED_LINES } else { 1 };
    let share = root.problem.share_of(solver);

    // The first depth is outside the limits, so that there always is a move.
    root.iterate(1, lines).await;
    // A forced move gets a glance, for the sake of its chances and a proof that comes cheap.
    let allowance = if root.is_forced() { root.problem.nodes_per_second / 30 } else { u64::MAX };
    if let Some(proved) = decide(root, solver, lines, share, allowance).await {
        return proved;
    }
    let mut equals = root.contenders();
    let best = equals.iter().fold(equals[0].score, |best, line| best.max(line.score));
    equals.retain(|line| line.score >= best - leeway);
    RootMove { proof: None, ..equals[random.below(equals.len())] }
}

/// The position's proof, with a move that achieves it.
pub async fn solve(root: &mut Deepener<'_>, solver: &mut dyn Solver) -> Option<RootMove> {
    let (meter, may_solve) = (root.problem.meter, root.problem.may_solve());
    let share = if may_solve { root.problem.share_of(solver).max(0.9) } else { 0.0 };
    let mut choice = match decide(root, solver, 1, share, u64::MAX).await {
        Some(choice) => choice,
        None if may_solve => {
            let (proof, mv) = meter.within(u64::MAX, root.solve_by_force()).await?;
            RootMove::unknown(mv).proved(proof)
        }
        None => return None,
    };
    // A tighter distance is welcome if it adds little to the cost.
    let moment = root.problem.nodes_per_second / 500 + meter.nodes() / 16;
    measure(root, &mut choice, moment).await;
    Some(choice)
}

/// Runs alpha-beta beside the solver until either proves the position.
async fn decide(
    root: &mut Deepener<'_>,
    solver: &mut dyn Solver,
    lines: usize,
    share: f32,
    allowance: u64,
) -> Option<RootMove> {
    let (board, meter) = (root.problem.board, root.problem.meter);
    if root.proof().is_none() {
        let solving = async {
            let (proof, mv) = run_solver(solver, board, meter).await?;
            Some(RootMove::unknown(mv).proved(proof))
        };
        if let Some(found) =
            meter.within(allowance, meter.race(root.deepen(lines), solving, share)).await.flatten()
        {
            return Some(RootMove { depth: root.moves[0].depth.max(1), ..found });
        }
    }
    root.proof().map(|_| root.moves[0])
}

/// Makes a won or lost `choice` the fastest win or the slowest loss, as far as `allowance` nodes
/// can tell. For a loss, returns the moves that hold out as long.
async fn measure(root: &mut Deepener<'_>, choice: &mut RootMove, allowance: u64) -> Vec<Move> {
    if choice.score.is_loss() {
        return hold_out(root, choice, allowance).await;
    }
    if choice.score.is_win() {
        shorten(root, choice, allowance.min(root.problem.nodes_per_second / 20)).await;
        hasten(root, choice, allowance).await;
    }
    Vec::new()
}

/// Gathers in `equals` the moves that draw, those that alpha-beta likes best first.
async fn keep_the_draw(root: &Deepener<'_>, solver: &mut dyn Solver, known: Move, equals: &mut Vec<Move>) {
    let problem = root.problem;
    for mv in root.legal() {
        let after = problem.rules.after(problem.board, mv);
        if mv == known || solve_move(problem.rules, solver, &after, problem.meter).await == Some(Proof::Draw)
        {
            equals.push(mv);
        }
    }
}

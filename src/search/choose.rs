//! Choosing a move at full strength: the best value; then the fastest win or the slowest loss;
//! then the most chances for the opponent to go wrong; then at random among equals.

use super::deepen::Deepener;
use super::problem::RootMove;
use super::prove::{Pace, run_solver, solve_move};
use super::query::Query;
use super::traps::Traps;
use crate::core::{Move, Proof, Random, Score};
use crate::traits::Solver;

/// How many moves compete where the game allows some leeway.
const VARIED_LINES: usize = 3;
/// How many of the best moves are searched selectively for a faster win.
const LIKELY_WINS: usize = 16;

pub async fn best_move(root: &mut Deepener<'_>, solver: &mut dyn Solver, random: &mut Random) -> RootMove {
    let (meter, second) = (root.problem.meter, root.problem.nodes_per_second);
    let leeway = root.search.advice().leeway;
    let lines = if leeway > 0 { VARIED_LINES } else { 1 };
    let share = root.problem.share_of(solver);

    // The first depth is outside the limits, so that there always is a move.
    root.iterate(1, lines).await;
    // A forced move gets a glance, for the sake of its chances and a proof that comes cheap.
    let allowance = if root.is_forced() { second / 30 } else { u64::MAX };
    let Some(mut choice) = decide(root, solver, lines, share, allowance).await else {
        let near_best = |root_move: &&RootMove| root_move.score >= root.moves[0].score - leeway;
        let equals = root.moves.iter().take(lines).take_while(near_best).count();
        return RootMove { proof: None, ..root.moves[random.below(equals)] };
    };

    // The value is settled, so what follows is worth only a moment.
    let moment = second.min(meter.expected_nodes(second).saturating_sub(meter.nodes())) / 2;
    let mut equals = measure(root, &mut choice, moment).await;
    if choice.proof == Some(Proof::Draw) {
        meter.within(moment, keep_the_draw(root, solver, choice.mv, &mut equals)).await;
    }
    if equals.len() > 1 && root.problem.may_solve() {
        let mut traps = Traps::new(root.problem, solver);
        meter.within(second / 4, traps.bring_forward_trickiest(&mut equals)).await;
    }
    RootMove { mv: equals.first().copied().unwrap_or(choice.mv), ..choice }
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
    let (meter, mut equals) = (root.problem.meter, Vec::new());
    root.widen();
    if choice.score.is_win() {
        meter.within(allowance.min(root.problem.nodes_per_second / 20), shorten(root, choice)).await;
        meter.within(allowance, hasten(root, choice, allowance)).await;
    } else if choice.score.is_loss() {
        equals = root.listed();
        meter.within(allowance, hold_out(root, choice, &mut equals, allowance)).await;
    }
    equals
}

/// Looks for faster wins than `choice` by the selective search, which reaches long wins that the
/// exact one cannot.
async fn shorten(root: &mut Deepener<'_>, choice: &mut RootMove) {
    let moves: Vec<Move> = root.listed().into_iter().take(LIKELY_WINS).collect();
    let mut depth = 1;
    while choice.score < Score::win_in(depth) {
        let query = Query { alpha: choice.score, beta: choice.score + 1, ..Query::open(&moves, depth) };
        root.problem.start(root.search, query).await;
        root.problem.meter.run(|fuel| root.search.resume(fuel)).await;
        match root.search.leader() {
            Some((mv, score)) => *choice = RootMove { mv, score, proof: score.proof(), ..*choice },
            None => depth += 1,
        }
    }
}

/// Looks for a faster win than `choice`, shortest first.
async fn hasten(root: &mut Deepener<'_>, choice: &mut RootMove, allowance: u64) {
    let (moves, mut pace) = (root.listed(), Pace::new(root.problem.meter, allowance));
    let mut plies = 1;
    while Score::win_in(plies) > choice.score && pace.allows_another() {
        if let Some(mv) = root.first_reaching(&moves, Score::win_in(plies)).await {
            *choice = RootMove { mv, ..choice.proved(Proof::Win { plies }) };
        }
        plies += 2;
    }
}

/// Drops from `equals` the moves that lose sooner than others, soonest first.
async fn hold_out(root: &mut Deepener<'_>, choice: &mut RootMove, equals: &mut Vec<Move>, allowance: u64) {
    let mut pace = Pace::new(root.problem.meter, allowance);
    let mut plies = 2;
    choice.mv = equals[0];
    while Score::loss_in(plies) < choice.score && pace.allows_another() {
        let mut survivors = Vec::new();
        for &mv in equals.iter() {
            if !root.loses_within(mv, plies).await {
                survivors.push(mv);
            }
        }
        match survivors.first() {
            Some(&mv) => (choice.mv, *equals) = (mv, survivors),
            None => *choice = choice.proved(Proof::Loss { plies }),
        }
        plies += 2;
    }
}

/// Gathers in `equals` the moves that draw, those that alpha-beta likes best first.
async fn keep_the_draw(root: &Deepener<'_>, solver: &mut dyn Solver, known: Move, equals: &mut Vec<Move>) {
    let problem = root.problem;
    for mv in root.listed().into_iter().chain(root.spare.iter().copied()) {
        let after = problem.rules.after(problem.board, mv);
        if mv == known || solve_move(problem.rules, solver, &after, problem.meter).await == Some(Proof::Draw)
        {
            equals.push(mv);
        }
    }
}

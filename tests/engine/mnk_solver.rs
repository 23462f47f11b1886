//! The solver for small boards, against brute force and the literature.

use plyground::Proof;
use plyground::internals::core::{Move, Random};
use plyground::internals::games::mnk::Mnk;
use plyground::internals::games::mnk::solve::ExactSolver;
use plyground::internals::session::{Position, Variant};
use plyground::internals::traits::{Fuel, Solver, Solving};

use crate::conformance::holds;
use crate::support::Minimax;

fn solver(variant: Variant, bytes: usize) -> ExactSolver {
    let Some(rules) = variant.downcast::<Mnk>() else { panic!("{variant} is of another family") };
    let mut solver = ExactSolver::new(rules);
    solver.reserve(bytes);
    solver
}

fn solve(solver: &mut ExactSolver, position: &Position) -> (Proof, Move) {
    solver.start(position.board());
    loop {
        if let Solving::Solved { proof, best } = solver.resume(&mut Fuel::new(5)) {
            return (proof, best);
        }
    }
}

/// A position with `holes` empty cells, reached by moves that mostly avoid leaving a win in one.
fn quiet_position(variant: &str, holes: usize, random: &mut Random) -> Position {
    let is_quiet = |position: &Position| {
        position.ending().is_none()
            && position.moves().iter().all(|&mv| position.after(mv).ending().is_none())
    };
    loop {
        let mut position: Position = variant.parse().unwrap();
        while position.moves().len() > holes {
            let moves = position.moves();
            let mut tries = (0..6).map(|_| position.after(moves[random.below(moves.len())]));
            position = tries.find(is_quiet).unwrap_or_else(|| position.after(moves[0]));
        }
        if position.ending().is_none() {
            return position;
        }
    }
}

/// Dead cells, domination, pairings, potentials, forks and symmetry all take part in these proofs.
#[test]
fn proofs_and_their_moves_agree_with_minimax() {
    let (mut random, mut results) = (Random::new(7), [0; 3]);
    for variant in [
        "mnk:3x3x3",
        "mnk:4x3x3",
        "mnk:5x2x3",
        "mnk:2x8x3",
        "mnk:4x4x3:exact",
        "mnk:6x2x3:exact",
        "mnk:4x4x4",
        "mnk:5x4x4",
        "mnk:3x7x4",
        "mnk:5x5x4",
        "mnk:6x4x4:exact",
        "mnk:6x6x5",
        "mnk:8x8x6",
    ] {
        // A table of a few entries must not change any answer.
        let mut solvers = [1 << 16, 0].map(|bytes| solver(variant.parse().unwrap(), bytes));
        for round in 0..40 {
            let position = quiet_position(variant, 5 + round % 5, &mut random);
            let mut minimax = Minimax::default();
            let exact = minimax.score(&position);
            for solver in &mut solvers {
                let (proof, best) = solve(solver, &position);
                assert!(holds(proof, exact), "{position}: {proof:?}");
                assert!(position.moves().contains(&best), "{position}: {best:?}");
                assert!(
                    holds(proof, minimax.score(&position.after(best)).for_parent()),
                    "{position}: {best:?}"
                );
            }
            results[(exact.0.signum() + 1) as usize] += 1;
        }
    }
    assert!(results.iter().all(|&count| count >= 20), "losses, draws and wins: {results:?}");
}

#[test]
fn empty_boards_have_their_published_values() {
    let draws = ["3x3x3", "4x3x4", "4x4x4", "5x4x4", "6x4x4", "5x5x4", "6x6x5"].map(|size| (size, false));
    let wins = ["4x3x3", "4x4x3", "6x5x4", "6x6x4", "8x8x4"].map(|size| (size, true));
    for (size, is_won) in draws.into_iter().chain(wins) {
        let position: Position = format!("mnk:{size}").parse().unwrap();
        match solve(&mut solver(position.variant(), 1 << 20), &position).0 {
            Proof::Win { .. } if is_won => {}
            Proof::Draw if !is_won => {}
            proof => panic!("{size}: {proof:?}"),
        }
    }
}

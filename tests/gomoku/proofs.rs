//! Proofs by threes and fours, and those of the selective search, against every defence.

use plyground::internals::core::{Board, Move, Random, Score};
use plyground::internals::games::mnk::threats::VctSolver;
use plyground::internals::games::mnk::{LineRule, Mnk, solve};
use plyground::internals::traits::{Fuel, Rules, Solver, Solving};
use plyground::{Engine, Game, Limits, Proof, Side};

use crate::support::{for_endings, line_rule, melee, quiet_board};

/// What `solver` proves of `board` within 20,000 nodes, in slices of `slice`.
pub fn prove(solver: &mut dyn Solver, board: &Board, slice: u64) -> Option<(Proof, Move)> {
    solver.reserve(1 << 18);
    solver.start(board);
    let mut fuel = Fuel::new(0);
    while fuel.allowance < 20_000 {
        fuel.allowance += slice;
        match solver.resume(&mut fuel) {
            Solving::Solved { proof, best } => return Some((proof, best)),
            Solving::GaveUp => return None,
            Solving::Paused { .. } => {}
        }
    }
    None
}

#[test]
fn a_proof_by_threats_holds_with_its_move_and_its_distance() {
    let (mut wins, mut losses) = (0, 0);
    for_endings(|board, oracle| match prove(&mut VctSolver::new(oracle.0), board, 1000) {
        Some((proof @ Proof::Win { .. }, best)) => {
            assert!(oracle.score_of(board, best) >= Score::from(proof), "{} {board:?}", oracle.0);
            wins += 1;
        }
        Some((proof, _)) => {
            assert!(proof != Proof::Draw && oracle.score(board) <= proof.into(), "{} {board:?}", oracle.0);
            losses += 1;
        }
        None => {}
    });
    assert!(wins > 50 && losses > 5, "only {wins} wins and {losses} losses were found");
}

#[test]
fn long_proofs_agree_with_the_exact_solver() {
    let (mut random, mut long) = (Random::new(2), 0);
    for (width, height, k, exact) in [(6, 5, 4, false), (6, 5, 4, true), (7, 6, 5, false), (7, 6, 5, true)] {
        let rules = Mnk::new(width, height, k, line_rule(exact)).unwrap();
        let (mut threats, mut truth) = (VctSolver::new(rules), solve::ExactSolver::new(rules));
        for _ in 0..150 {
            let board = quiet_board(rules, 14 + random.below(12), &mut random);
            if let Some((proof @ (Proof::Win { plies } | Proof::Loss { plies }), _)) =
                prove(&mut threats, &board, 1000)
                && let Some((known, _)) = prove(&mut truth, &board, 1000)
            {
                assert_eq!(Score::from(proof).0.signum(), Score::from(known).0.signum(), "{rules} {board:?}");
                long += usize::from(plies > 5);
            }
        }
    }
    assert!(long > 20, "only {long} proofs were long");
}

#[test]
fn a_proved_win_on_a_large_board_is_still_won_after_every_reply() {
    let (mut random, mut long) = (Random::new(3), 0);
    for exact in [false, true] {
        let rules = Mnk::new(11, 11, 5, line_rule(exact)).unwrap();
        let mut solver = VctSolver::new(rules);
        for _ in 0..25 {
            let board = melee(rules, 14, &mut random);
            let Some((Proof::Win { plies }, best)) = prove(&mut solver, &board, 1000) else { continue };
            long += usize::from(plies > 7);
            let board = rules.after(&board, best);
            for reply in rules.moves(&board) {
                let answer = prove(&mut solver, &rules.after(&board, reply), 1000);
                assert!(matches!(answer, Some((Proof::Win { .. }, _))), "{rules} {board:?} {reply:?}");
            }
        }
    }
    assert!(long > 3, "only {long} proofs were long");
}

#[test]
fn a_win_by_the_selective_search_has_met_the_far_replies_too() {
    let (rules, mut random, mut quiet) =
        (Mnk::new(13, 13, 5, LineRule::Freestyle).unwrap(), Random::new(9), 0);
    // With a depth limit the engine leaves its solvers out.
    let (mut engine, limits) = (Engine::new(), Limits::new().depth(8).nodes(20_000).seed(1));
    let mut solver = VctSolver::new(rules);
    for _ in 0..40 {
        let board = melee(rules, 10, &mut random);
        let names = |side| board.pieces(side).map(|cell| rules.grid.square(cell)).collect::<Vec<_>>();
        let (dark, light) = (names(Side::Dark), names(Side::Light));
        let [dark, light] = [&dark, &light].map(|names| names.iter().map(String::as_str).collect::<Vec<_>>());
        let mut game = Game::from_pieces(&rules.to_string(), &dark, &light, board.turn).unwrap();
        let best = engine.best_move(&game, &limits).unwrap();
        let Some(Proof::Win { plies: 5.. }) = best.proof else { continue };
        game.play(&best.name).unwrap();
        let board = game.now().board().clone();
        quiet += usize::from(rules.winning_cells(&board, !board.turn).next().is_none());
        for reply in rules.moves(&board) {
            if !matches!(prove(&mut solver, &rules.after(&board, reply), 1000), Some((Proof::Win { .. }, _)))
            {
                game.play(&reply.name(rules.grid)).unwrap();
                let proof = Engine::new().solve(&game, &Limits::new().nodes(500_000)).unwrap();
                assert!(matches!(proof, Some(Proof::Win { .. })), "{}", game.position());
                game.undo();
            }
        }
    }
    assert!(quiet > 3, "only {quiet} wins began with less than a four");
}

#[test]
fn pausing_does_not_change_a_proof() {
    let (rules, mut random) = (Mnk::new(15, 15, 5, LineRule::Freestyle).unwrap(), Random::new(4));
    let boards: Vec<Board> = (0..12).map(|_| melee(rules, 16, &mut random)).collect();
    let proofs = |slice| boards.iter().map(|board| prove(&mut VctSolver::new(rules), board, slice)).collect();
    let (paused, unpaused): (Vec<_>, Vec<_>) = (proofs(1), proofs(20_000));
    assert_eq!(paused, unpaused);
    assert!(paused.iter().any(Option::is_some));
}

#[test]
fn a_four_and_a_three_is_no_quick_win_when_the_block_makes_a_four() {
    let solve = |light: &[&str]| {
        let dark = ["d8", "e8", "f8", "g9", "g10"];
        let game = Game::from_pieces("gomoku", &dark, light, Side::Dark).unwrap();
        Engine::new().solve(&game, &Limits::new().nodes(5000).seed(1)).unwrap()
    };
    // g8 makes a four and an open three, and forces h8.
    assert_eq!(solve(&["c8"]), Some(Proof::Win { plies: 5 }));
    assert_ne!(solve(&["c8", "h7", "h6", "h5"]), Some(Proof::Win { plies: 5 }));
}

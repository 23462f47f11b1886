//! The threat board and its shortcuts, held against the plain rules and brute force.

use plyground::internals::core::{Move, Random, Score};
use plyground::internals::games::mnk::threats::{Threat, ThreatBoard};
use plyground::internals::games::mnk::{Mnk, SearchState};
use plyground::internals::traits::{Rules, Scope, Searchable};

use crate::support::{for_endings, line_rule};

#[test]
fn threat_classes_count_the_winning_cells_that_a_stone_makes() {
    let mut random = Random::new(1);
    let variants = [(4, 4, 3), (6, 5, 4), (9, 9, 5), (9, 8, 6), (20, 2, 7), (2, 20, 9), (20, 2, 20)];
    for ((width, height, k), exact) in variants.into_iter().flat_map(|v| [(v, false), (v, true)]) {
        let rules = Mnk::new(width, height, k, line_rule(exact)).unwrap();
        let mut threats = ThreatBoard::new(rules);
        for _ in 0..30 {
            // Mostly one side's stones, or long lines would never come near their end.
            let mut board = rules.start();
            let (side, density) =
                (if random.below(2) == 0 { board.turn } else { !board.turn }, random.unit());
            for cell in rules.grid.cells().filter(|_| random.unit() < density).collect::<Vec<_>>() {
                board[cell] = Some(if random.below(4 * k) == 0 { !side } else { side });
            }
            board.turn = side;
            threats.load(&board);
            let wins: Vec<_> = rules.winning_cells(&board, side).collect();
            assert_eq!(threats.at_least(Threat::FIVE, side).collect::<Vec<_>>(), wins, "{rules} {board:?}");
            assert_eq!(usize::from(threats.fives(side)), wins.len());
            for cell in board.holes().filter(|_| wins.is_empty()) {
                let made = rules.winning_cells(&rules.after(&board, Move::at(cell)), side).count();
                let threat = threats.threat(cell, side);
                assert_eq!((threat >= Threat::FOUR, threat >= Threat::FORK), (made > 0, made > 1), "{rules}");
            }
        }
    }
}

#[test]
fn bounds_hold_the_true_score() {
    for_endings(|board, oracle| {
        let mut position = SearchState::new(oracle.0);
        position.load(board);
        for mv in oracle.0.moves(board) {
            position.play(mv);
            let (bounds, truth) = (position.bounds(), oracle.score_of(board, mv).for_child());
            assert!((bounds.lower..=bounds.upper).contains(&truth), "{} {board:?} {mv:?}", oracle.0);
            position.undo(mv);
        }
    });
}

#[test]
fn sound_moves_keep_the_result_and_the_distance() {
    let mut narrowed = 0;
    for_endings(|board, oracle| {
        let (mut position, mut moves) = (SearchState::new(oracle.0), Vec::new());
        position.load(board);
        assert_eq!(position.moves(Scope::Sound, 0, &mut moves), Scope::Sound);
        let best = moves.iter().map(|candidate| oracle.score_of(board, candidate.mv)).max();
        assert_eq!(best, Some(oracle.score(board)), "{} {board:?}", oracle.0);
        narrowed += usize::from(moves.len() < board.holes().count());
    });
    assert!(narrowed > 100, "only {narrowed} lists left anything out");
}

#[test]
fn a_vcf_is_a_win_within_its_plies() {
    let mut wins = 0;
    for_endings(|board, oracle| {
        let mut threats = ThreatBoard::new(oracle.0);
        threats.load(board);
        if let Some(plies) = threats.vcf(&mut 1000) {
            assert!(oracle.score(board) >= Score::win_in(plies), "{} {board:?}", oracle.0);
            wins += 1;
        }
    });
    assert!(wins > 50, "only {wins} wins were found");
}

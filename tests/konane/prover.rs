//! The prover and its shortcuts, held against brute force.

use std::collections::HashSet;

use plyground::internals::core::{Board, Proof, Random, Side};
use plyground::internals::games::konane::bitboard::{Bits, Narrow, Stones, Wide};
use plyground::internals::games::konane::solve::safe_moves::outlasted;
use plyground::internals::games::konane::solve::symmetry::least_key;
use plyground::internals::games::konane::{Konane, KonaneSolver, Opening};
use plyground::internals::traits::{Fuel, Rules, Solver, Solving};

use crate::support::{ending, images, konane, miscoloured, random_game, scattered, true_length};

/// The prover's answer when it gets `sip` nodes at a time, and the nodes that it took.
fn solve(prover: &mut impl Solver, board: &Board, sip: u64) -> (Solving, u64) {
    prover.start(board);
    let mut nodes = 0;
    loop {
        let mut fuel = Fuel::new(sip);
        let answer = prover.resume(&mut fuel);
        nodes += fuel.burned;
        match answer {
            Solving::Paused { done } => assert!((0.0..=1.0).contains(&done)),
            _ => return (answer, nodes),
        }
    }
}

/// Plays a random game from each start. In its ending the result, the distance and the move must
/// all hold, also with a table that is always overflowing.
fn proves_the_truth<B: Bits>(rules: Konane, games: usize, start: impl Fn(usize, &mut Random) -> Board) {
    let (mut provers, mut random, mut checked) =
        ([0, 1].map(|_| KonaneSolver::<B>::new(rules)), Random::new(1), 0);
    provers[1].reserve(1 << 16);
    for game in 0..games {
        let start = start(game, &mut random);
        for (board, length) in ending(rules, random_game(rules, start, &mut random)) {
            for prover in &mut provers {
                let (Solving::Solved { proof, best }, _) = solve(prover, &board, 5) else {
                    panic!("{board:?}")
                };
                let (Proof::Win { plies } | Proof::Loss { plies }) = proof else { panic!("{board:?}") };
                assert!(rules.moves(&board).contains(&best), "{board:?}");
                let wins = matches!(proof, Proof::Win { .. });
                for length in [length, 1 + true_length(rules, &rules.after(&board, best)).unwrap()] {
                    assert!(
                        wins == (length % 2 == 1) && length <= plies,
                        "{proof:?} for {length}: {board:?}"
                    );
                }
            }
            checked += 1;
        }
    }
    assert!(checked > games, "only {checked} positions were in reach");
}

#[test]
fn endings_are_proved_on_and_off_the_pattern() {
    for (width, height) in [(4, 4), (6, 4), (4, 8), (6, 6), (8, 8), (5, 4), (5, 5), (5, 7), (7, 6), (7, 7)] {
        let rules = konane(width, height);
        proves_the_truth::<Narrow>(rules, 24, |game, random| match game % 2 {
            0 => rules.start(),
            _ => miscoloured(rules, 2 + game / 2, random),
        });
    }
}

#[test]
fn the_lifting_phase_is_proved() {
    // So many stones are off the pattern that most games are short enough for brute force.
    let rules = Konane::new(4, 4, Opening::Traditional).unwrap();
    proves_the_truth::<Narrow>(rules, 100, |_, random| miscoloured(rules, 2, random));
}

#[test]
fn scattered_stones_are_proved_on_boards_of_any_size() {
    let start =
        |rules| move |game: usize, random: &mut _| scattered(rules, 14 + game % 14, game % 2 == 1, random);
    proves_the_truth::<Narrow>(konane(8, 8), 60, start(konane(8, 8)));
    proves_the_truth::<Wide>(konane(10, 4), 30, start(konane(10, 4)));
    proves_the_truth::<Wide>(konane(20, 20), 10, start(konane(20, 20)));
    proves_the_truth::<Narrow>(konane(7, 7), 30, start(konane(7, 7)));
    proves_the_truth::<Wide>(konane(9, 5), 30, start(konane(9, 5)));
}

#[test]
fn many_separate_fights_are_proved_without_playing_them_in_every_order() {
    // Each fight has a twin with the colours swapped, so the second player wins by copying.
    let (rules, mut random) = (konane(20, 20), Random::new(6));
    for _ in 0..10 {
        let mut board = Board::empty(rules.grid, Side::Dark);
        for (left, top) in [2, 9, 16].into_iter().flat_map(|left| [(left, 1), (left, 6)]) {
            for (x, y) in [(0, 0), (1, 0), (random.below(2) as i32, 1)].map(|(x, y)| (left + x, top + y)) {
                let side = [Side::Dark, Side::Light][(x + y) as usize % 2];
                board[rules.grid.at(x, y).unwrap()] = Some(side);
                board[rules.grid.at(x, 19 - y).unwrap()] = Some(!side);
            }
        }
        let mut prover = KonaneSolver::<Wide>::new(rules);
        prover.reserve(1 << 20);
        prover.start(&board);
        let answer = prover.resume(&mut Fuel::new(100_000));
        assert!(matches!(answer, Solving::Solved { proof: Proof::Loss { .. }, .. }), "{answer:?}: {board:?}");
    }
}

#[test]
fn a_loss_by_safe_moves_is_a_loss_within_that_many() {
    let (mut random, mut checked) = (Random::new(4), 0);
    for (rules, round) in [konane(6, 4), konane(6, 6), konane(8, 8), konane(5, 5), konane(7, 6)]
        .into_iter()
        .cycle()
        .zip(0..50_000)
    {
        let board = scattered(rules, 8 + round % 29, round % 4 > 0, &mut random);
        let moves = outlasted(&Stones::<Narrow>::new(&board));
        assert_eq!(moves, outlasted(&Stones::<Wide>::new(&board)), "{board:?}");
        if let Some(moves @ 1..) = moves
            && let Some(plies) = true_length(rules, &board)
        {
            assert!(plies.is_multiple_of(2) && plies <= 2 * moves, "{moves} moves for {plies}: {board:?}");
            checked += usize::from(moves > 1);
        }
    }
    assert!(checked > 100, "only {checked} proofs had more than one move");
}

#[test]
fn mirror_images_share_a_key_and_other_positions_do_not() {
    let mut random = Random::new(5);
    for rules in [konane(6, 6), konane(8, 4), konane(7, 7), konane(5, 7), konane(5, 6)] {
        let key = |board: &Board| least_key(&Stones::<Narrow>::new(board), rules.grid);
        for board in random_game(rules, miscoloured(rules, 9, &mut random), &mut random) {
            assert!(images(&board).all(|image| key(&image) == key(&board)));
            let mut passed = board.clone();
            passed.turn = !board.turn;
            assert_ne!(key(&passed), key(&board));
        }
    }
}

#[test]
fn no_two_positions_on_the_pattern_of_a_small_board_share_a_key() {
    let start = Stones::<Narrow>::new(&Konane::new(4, 4, Opening::Traditional).unwrap().start());
    let cells = start.mine | start.theirs;
    let subsets = std::iter::successors(Some(cells), |&subset| (subset > 0).then(|| (subset - 1) & cells));
    let positions = subsets.map(|subset| start.only(subset)).flat_map(|stones| [stones, stones.swapped()]);
    // The empty board is the same position with either side to move.
    assert_eq!(positions.map(|stones| stones.key()).collect::<HashSet<_>>().len(), (2 << 16) - 1);
}

#[test]
fn pausing_changes_neither_the_answer_nor_the_work() {
    let rules = konane(6, 4);
    let [sipped, gulped] = [1, u64::MAX].map(|sip| {
        let mut prover = KonaneSolver::<Narrow>::new(rules);
        prover.reserve(1 << 16);
        solve(&mut prover, &rules.start(), sip)
    });
    assert_eq!(sipped, gulped);
    assert!(matches!(gulped.0, Solving::Solved { proof: Proof::Loss { .. }, .. }), "Light wins 6×4");
}

//! Move counts and solved positions from an independent program.

use plyground::internals::core::Score;
use plyground::{Engine, Limits, Proof};

use crate::conformance::holds;
use crate::support::{game, rows};

fn check_move_counts(is_wanted: impl Fn(u64) -> bool) {
    for row in rows(include_str!("../data/perft.tsv")) {
        let (depth, count) = (row[1].parse().unwrap(), row[2].parse().unwrap());
        if is_wanted(count) {
            assert_eq!(game(row[0]).now().perft(depth), count, "{} to depth {depth}", row[0]);
        }
    }
}

const MANY: u64 = 5_000_000;

#[test]
fn move_counts_match() {
    check_move_counts(|count| count < MANY);
}

#[test]
fn the_deepest_move_counts_match() {
    check_move_counts(|count| count >= MANY);
}

/// Reads `W5`, `D` or `L4`.
fn value(text: &str) -> Score {
    match text.split_at(1) {
        ("W", plies) => Score::win_in(plies.parse().unwrap()),
        ("L", plies) => Score::loss_in(plies.parse().unwrap()),
        _ => Score::DRAW,
    }
}

/// Each position, its value, and the value of each of its moves.
fn solved() -> impl Iterator<Item = (&'static str, Score, Vec<(&'static str, Score)>)> {
    rows(include_str!("../data/solved.tsv")).map(|row| {
        let moves = row[2].split(' ').map(|entry| entry.split_once('=').unwrap());
        (row[0], value(row[1]), moves.map(|(name, text)| (name, value(text))).collect())
    })
}

#[test]
fn solved_positions_are_proved() {
    for (position, exact, _) in solved() {
        let proof = Engine::new().solve(&game(position), &Limits::new().seed(1)).unwrap();
        assert!(proof.is_some_and(|proof| holds(proof, exact)), "{position}: {proof:?}");
    }
}

#[test]
fn solved_positions_get_the_fastest_win_or_the_slowest_loss() {
    for (position, exact, moves) in solved() {
        let best = Engine::new().best_move(&game(position), &Limits::new().seed(1)).unwrap();
        assert!(best.proof.is_some_and(|proof| holds(proof, exact)), "{position}: {best:?}");
        assert!(moves.contains(&(&best.name, exact)), "{position}: {best:?}");
    }
}

#[test]
fn analysis_gives_every_move_its_exact_value() {
    for (position, _, mut moves) in solved() {
        let every = Engine::new().analyse(&game(position), &Limits::new().seed(1)).unwrap();
        let mut found: Vec<_> = every.iter().map(|entry| (&*entry.name, entry.proof)).collect();
        found.sort_by_key(|&(name, _)| name);
        moves.sort();
        let expected = moves.iter().map(|&(name, score)| (name, Some(score.proof().unwrap_or(Proof::Draw))));
        assert_eq!(found, expected.collect::<Vec<_>>(), "{position}");
    }
}

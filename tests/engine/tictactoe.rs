//! Tic-tac-toe is small enough to check in every line.

use std::collections::HashSet;

use plyground::internals::session::Position;
use plyground::{Destiny, Engine, Game, Limits, Side};

use crate::support::{game, move_names};

/// Every count of moves left divides this.
const CERTAIN: u64 = 362_880;

/// How often `side`, played by the engine, beats uniformly random moves. It must never lose.
fn wins(engine: &mut Engine, game: &mut Game, side: Side, seed: &mut u64) -> u64 {
    if let Some(outcome) = game.outcome() {
        assert_ne!(outcome.winner, Some(!side), "lost by {:?}", game.history());
        return if outcome.winner.is_some() { CERTAIN } else { 0 };
    }
    *seed += 1;
    let moves = match game.turn() == side {
        true => vec![engine.best_move(game, &Limits::new().seed(*seed)).unwrap().name],
        false => move_names(game),
    };
    let after = |name: &String| {
        game.play(name).unwrap();
        let wins = wins(engine, game, side, seed);
        game.undo();
        wins
    };
    moves.iter().map(after).sum::<u64>() / moves.len() as u64
}

#[test]
fn it_never_loses_and_wins_as_often_as_is_possible_without_risk() {
    let mut seed = 0;
    for start in ["tictactoe .../.../... x", "tictactoe .../.../... o"] {
        let (mut game, mut engine) = (game(start), Engine::new());
        let first = game.turn();
        assert_eq!(wins(&mut engine, &mut game, first, &mut seed), CERTAIN * 191 / 192);
        assert_eq!(wins(&mut engine, &mut game, !first, &mut seed), CERTAIN * 866 / 945);
    }
}

#[test]
fn it_opens_in_any_corner() {
    let opening = |seed| Engine::new().best_move(&game("tictactoe"), &Limits::new().seed(seed)).unwrap().name;
    let openings: HashSet<String> = (0..24).map(opening).collect();
    assert_eq!(openings, ["a1", "a3", "c1", "c3"].map(String::from).into());
}

/// Checks the destiny of `position` and all after it. Returns whether anyone can still win.
fn check_destiny(position: &Position) -> bool {
    if let Some(outcome) = position.ending() {
        assert_eq!(Game::starting_at(position.clone()).destiny(), None);
        return outcome.winner.is_some();
    }
    let winning_moves = |position: &Position| {
        let wins = |&mv: &_| position.after(mv).ending().is_some_and(|outcome| outcome.winner.is_some());
        position.moves().into_iter().filter(wins).count()
    };
    let mut passed = position.board().clone();
    passed.turn = !passed.turn;
    let (winner, passed) = (passed.turn, Position::new(position.variant(), passed).unwrap());

    let open_lines = position.moves().into_iter().filter(|&mv| check_destiny(&position.after(mv))).count();
    let expected = match (open_lines, winning_moves(position), winning_moves(&passed)) {
        (0, ..) => Some(Destiny::DeadDraw),
        (_, 0, 2..) => Some(Destiny::Fork { winner }),
        _ => None,
    };
    assert_eq!(Game::starting_at(position.clone()).destiny(), expected, "{position}");
    open_lines > 0
}

#[test]
fn destiny_is_exact() {
    for start in ["tictactoe x../.../... o", "tictactoe .o./.../... x", "tictactoe .../.x./... o"] {
        assert!(check_destiny(&start.parse().unwrap()));
    }
}

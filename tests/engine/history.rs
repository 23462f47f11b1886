//! A game as a cursor on a tree, and its seats.

use plyground::{Game, Seat, Side};

use crate::support::game;

fn played(moves: &str) -> Game {
    let mut game = game("tictactoe");
    moves.split(' ').for_each(|name| drop(game.play(name).unwrap()));
    game
}

/// The line, with a bar at the cursor. JavaScript holds a game packed, so that must lose nothing.
fn shown(game: &mut Game) -> String {
    *game = Game::unpack(game.start().clone(), &game.pack()).unwrap();
    let mut names: Vec<String> = game.line().iter().map(|mv| mv.name(game.now().board().grid)).collect();
    names.insert(game.played().len(), "|".into());
    names.join(" ")
}

#[test]
fn exploring_follows_the_line_and_keeps_every_variation() {
    let mut game = played("b2 a1 c3 a3");
    game.seek(1);
    game.explore("a1").unwrap();
    assert_eq!((shown(&mut game), game.is_on_main_line()), ("b2 a1 | c3 a3".into(), true));
    for name in ["c1", "a3", "a2"] {
        game.explore(name).unwrap();
    }
    assert_eq!((shown(&mut game), game.is_on_main_line()), ("b2 a1 c1 a3 a2 |".into(), false));
    game.seek(2);
    game.explore("b1").unwrap();
    game.rejoin_main_line();
    assert_eq!(shown(&mut game), "b2 a1 | c3 a3");
    game.explore("c1").unwrap();
    assert_eq!(shown(&mut game), "b2 a1 c1 | a3 a2");
    game.undo();
    game.explore("c3").unwrap();
    assert_eq!((shown(&mut game), game.is_on_main_line()), ("b2 a1 c3 | a3".into(), true));
}

#[test]
fn moves_tried_after_the_last_are_no_part_of_the_game() {
    let mut game = played("b2 a1");
    game.explore("c3").unwrap();
    assert!(!game.is_on_main_line());
    game.rejoin_main_line();
    assert_eq!(shown(&mut game), "b2 a1 |");
    assert_eq!(game, played("b2 a1"));
}

#[test]
fn playing_and_undoing_leaves_nothing_behind() {
    let mut game = played("b2");
    for name in ["a1", "a2", "a3", "c3"] {
        game.play(name).unwrap();
        game.undo();
    }
    game.redo();
    assert_eq!(game.pack(), played("b2 c3").pack());
}

#[test]
fn the_first_seat_has_the_side_that_starts() {
    let mut game = game("mnk:3x3x3 .../.../... o");
    let sides = |game: &Game| [Seat::First, Seat::Second].map(|seat| game.side_of(seat));
    assert_eq!((game.seat(), sides(&game)), (Seat::First, [Some(Side::Light), Some(Side::Dark)]));
    game.play("b2").unwrap();
    assert_eq!((game.seat(), sides(&game)), (Seat::Second, [Some(Side::Light), Some(Side::Dark)]));
}

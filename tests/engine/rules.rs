//! The rules, by example.

use plyground::internals::core::Random;
use plyground::internals::session::Position;
use plyground::{Destiny, Game, Outcome, Side};

use crate::support::{game, move_names, random_ending};

#[test]
fn aliases_stand_for_variants() {
    let variants = ["tictactoe", "gomoku", "konane"].map(|alias| game(alias).variant());
    assert_eq!(variants, ["mnk:3x3x3", "mnk:15x15x5", "konane:8x8"]);
}

#[test]
fn the_quick_opening_empties_the_middle_above_the_centre_line() {
    assert_eq!(game("konane:6x4").position(), "konane:6x4 bwbwbw/wb..wb/bwbwbw/wbwbwb b");
}

#[test]
fn the_traditional_opening_lifts_a_corner_or_centre_stone_and_then_its_neighbour() {
    let mut game = game("konane:8x8:traditional");
    assert_eq!(move_names(&game), ["a8", "d5", "e4", "h1"]);
    game.play("a8").unwrap();
    assert_eq!(move_names(&game), ["b8", "a7"]);
    game.play("b8").unwrap();
    assert_eq!(move_names(&game), ["a6-a8"]);
}

#[test]
fn a_jump_may_stop_after_its_first_capture() {
    let game = game("konane:6x4 bw.w../....../....../...... b");
    let moves: Vec<_> =
        game.legal_moves().into_iter().map(|mv| (mv.name, mv.from, mv.to, mv.captures)).collect();
    assert_eq!(moves, [("a4-c4".into(), Some(0), 2, vec![1]), ("a4-e4".into(), Some(0), 4, vec![1, 3])]);
}

#[test]
fn a_jump_never_turns() {
    assert_eq!(move_names(&game("konane:4x4 bw../..w./..../.... b")), ["a4-c4"]);
}

#[test]
fn a_player_with_no_jump_loses() {
    let mut game = Game::from_pieces("konane:6x6", &["a6", "c4"], &["b6"], Side::Dark).unwrap();
    game.play("a6-c6").unwrap();
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(Side::Dark), line: vec![] }));
    assert_eq!(game.pieces(Side::Dark), ["c6", "c4"]);
    assert!(game.pieces(Side::Light).is_empty());
}

#[test]
fn a_win_names_its_line_and_a_full_board_is_a_draw() {
    let won = game("tictactoe x.o/xo./o.x x").outcome();
    assert_eq!(won, Some(Outcome { winner: Some(Side::Light), line: vec![2, 4, 6] }));
    assert_eq!(game("tictactoe xox/xoo/oxx o").outcome(), Some(Outcome { winner: None, line: vec![] }));
}

#[test]
fn an_overline_wins_unless_the_rule_is_exact() {
    let line_after_c2 = |variant: &str| {
        let mut game = game(&format!("{variant} xx.xxx./oo.oo.o x"));
        game.play("c2").unwrap();
        game.outcome().map(|outcome| outcome.line)
    };
    assert_eq!(line_after_c2("mnk:7x2x5"), Some(vec![0, 1, 2, 3, 4, 5]));
    assert_eq!(line_after_c2("mnk:7x2x5:exact"), None);
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut game = game("tictactoe");
    game.play("a1").unwrap();
    game.undo();
    game.play("b2").unwrap();
    assert!(!game.redo());
    assert_eq!(game.history(), ["b2"]);
}

#[test]
fn the_ascii_board_has_ranks_and_files() {
    assert_eq!(game("mnk:3x3x3 x.o/.x./... o").to_string(), "3 x . o\n2 . x .\n1 . . .\n  a b c");
    assert!(
        game("gomoku")
            .to_string()
            .ends_with(" 1 . . . . . . . . . . . . . . .\n   a b c d e f g h i j k l m n o")
    );
}

fn anyone_can_win(position: &Position) -> bool {
    position.ending().is_some_and(|outcome| outcome.winner.is_some())
        || position.moves().into_iter().any(|mv| anyone_can_win(&position.after(mv)))
}

#[test]
fn destiny_is_never_wrong() {
    let (mut random, mut seen) = (Random::new(1), [0, 0]);
    for variant in ["mnk:4x4x4", "mnk:5x3x3:exact", "mnk:6x3x4:exact", "mnk:5x5x5"].repeat(60) {
        let position = random_ending(variant, &mut random);
        match Game::starting_at(position.clone()).destiny() {
            Some(Destiny::Fork { winner }) => {
                for reply in position.moves().into_iter().map(|mv| position.after(mv)) {
                    let wins = |mv| reply.after(mv).ending().is_some_and(|end| end.winner == Some(winner));
                    assert!(reply.moves().into_iter().any(wins), "{position}");
                }
                seen[0] += 1;
            }
            Some(_) => {
                assert!(!anyone_can_win(&position), "{position}");
                seen[1] += 1;
            }
            None => {}
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

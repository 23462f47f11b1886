//! Boards with an odd side: their centre, their choices, and their values by plain minimax.

use std::collections::HashMap;

use plyground::internals::core::{Board, Side};
use plyground::internals::games::konane::Konane;
use plyground::internals::games::konane::bitboard::{Stones, Wide};
use plyground::internals::traits::{Family, Rules};
use plyground::{Engine, Game, Limits, Proof};

use crate::support::{konane, traditional};

fn lifts(position: &str) -> String {
    Vec::from_iter(Game::new(position).unwrap().legal_moves().into_iter().map(|lift| lift.name)).join(" ")
}

#[test]
fn dark_lifts_from_a_corner_or_nearest_the_centre() {
    assert_eq!(lifts("konane:5x5:traditional"), "a5 e5 c3 a1 e1");
    assert_eq!(lifts("konane:5x4:traditional"), "a4 e4 c2");
    // The centre, c4, is light.
    assert_eq!(lifts("konane:5x7:traditional"), "a7 e7 c5 b4 d4 c3 a1 e1");
    assert_eq!(lifts("konane:5x5:traditional bwbwb/wbwbw/bwbwb/wbwbw/bwbwb w"), "c4 b3 d3 c2");
}

#[test]
fn the_bitboards_lift_as_the_rules_do_on_every_board() {
    for rules in (4..=20).flat_map(|width| (4..=20).map(move |height| traditional(width, height))) {
        for turn in [Side::Dark, Side::Light] {
            let (mut board, mut lifts) = (rules.start(), Vec::new());
            board.turn = turn;
            Stones::<Wide>::new(&board)
                .for_each_move(rules.grid, |lift| lifts.push(lift.to_move::<Wide>(rules.grid)));
            assert_eq!(lifts, rules.moves(&board), "{rules}");
            assert!(!lifts.is_empty(), "{rules}");
        }
    }
}

#[test]
fn an_odd_side_takes_the_traditional_opening() {
    let error = Game::new("konane:9x10").unwrap_err().to_string();
    assert!(error.ends_with("under the quick opening; try konane:9x10:traditional"), "{error}");
    assert_eq!(konane(8, 8).with("height", "11"), Some(traditional(8, 11)));
    let openings = |rules: Konane| rules.describe().parameters.pop().unwrap().choices;
    assert_eq!(openings(traditional(8, 11)), ["traditional"]);
    assert_eq!(openings(traditional(8, 10)), ["quick", "traditional"]);
}

#[test]
fn the_historical_boards_are_offered_by_name() {
    let presets = konane(8, 8).describe().presets;
    assert_eq!(presets.len(), 15);
    for preset in presets {
        assert_eq!(preset.variant, format!("konane:{}:traditional", preset.name.replace('×', "x")));
    }
}

/// Plain minimax, which stops at a winning move and knows no symmetry.
fn wins(rules: Konane, board: &Board, known: &mut HashMap<Board, bool>) -> bool {
    if let Some(&wins) = known.get(board) {
        return wins;
    }
    let result = rules.moves(board).into_iter().any(|mv| !wins(rules, &rules.after(board, mv), known));
    known.insert(board.clone(), result);
    result
}

#[test]
fn the_start_and_every_first_lift_have_the_value_that_minimax_finds() {
    for rules in [traditional(5, 4), traditional(4, 5), traditional(5, 5)] {
        let (start, mut engine, mut known) =
            (Game::new(&rules.to_string()).unwrap(), Engine::new(), HashMap::new());
        let lifted = start.legal_moves().into_iter().map(|lift| {
            let mut game = start.clone();
            game.play(&lift.name).unwrap();
            game
        });
        for game in lifted.chain([start.clone()]) {
            let proof = engine.solve(&game, &Limits::new().seed(1)).unwrap().unwrap();
            let expected = wins(rules, game.now().board(), &mut known);
            assert_eq!(matches!(proof, Proof::Win { .. }), expected, "{}", game.position());
        }
    }
}

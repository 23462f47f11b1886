//! Which move is chosen when a search is cut short, or has nothing to find.

use plyground::{Analysis, Destiny, Engine, ErrorCode, Game, Limits, Proof};

use crate::support::game;

/// O to move. i10 looks best for three plies, and is refuted at the fourth.
fn opening() -> Game {
    let mut game = game("gomoku");
    "i6 h9 j9 g8 h6".split(' ').for_each(|name| drop(game.play(name).unwrap()));
    game
}

fn points(analysis: &Analysis) -> f32 {
    analysis.chances.win + analysis.chances.draw / 2.0
}

#[test]
fn a_move_that_the_unfinished_depth_has_refuted_is_not_played() {
    for seed in 0..12 {
        let best = Engine::new().best_move(&opening(), &Limits::new().nodes(1600).seed(seed)).unwrap();
        assert_ne!(best.name, "i10", "seed {seed}");
    }
}

#[test]
fn a_move_proved_to_lose_gives_way_to_a_searched_one_only() {
    let best = |moves: &str| {
        let mut game = game("gomoku");
        moves.split(' ').for_each(|name| drop(game.play(name).unwrap()));
        Engine::new().best_move(&game, &Limits::new().nodes(3000).seed(1)).unwrap().name
    };
    // h9 leads until the last depth, which shows that it loses in 8 plies.
    assert_ne!(best("j8 h8 j6 i9 l8 k7 l7 j9 l6 l9 k9 j10 g7 k6 j4 k11 l12"), "h9");
    // f7 falls too, but g12, which is next and has had no search, loses in 6.
    assert_ne!(best("h6 h7 g7 f8 g5 f6 f4 i7 g4 g3 e3 d2 e4 d4 i4 h4 h5"), "g12");
}

#[test]
fn no_estimate_is_ranked_above_a_deeper_line() {
    for game in [opening(), game("konane:8x8")] {
        for nodes in (1..40).map(|step| 700 * step) {
            let every = Engine::new().analyse(&game, &Limits::new().nodes(nodes).seed(2)).unwrap();
            let estimates = Vec::from_iter(every.iter().filter(|entry| entry.proof.is_none()));
            let deepest = estimates.iter().map(|entry| entry.depth).max();
            assert_eq!(Some(estimates[0].depth), deepest, "{nodes} nodes: {:?}", &estimates[..3]);
            assert!(estimates.is_sorted_by(|a, b| points(a) >= points(b)));
        }
    }
}

/// Nine in a row on 9×9. Every line holds a mark of each side, but the top row may lack `last`.
fn blocked(last: char) -> Game {
    let rows = "ox......./..xo...../..ox...../....ox.../....xo.../......xo./......ox./xo......o";
    game(&format!("mnk:9x9x9 x{last}......x/{rows} o"))
}

#[test]
fn a_dead_draw_is_proved_on_any_board() {
    let (dead, limits) = (blocked('o'), Limits::new().nodes(20_000));
    assert_eq!(dead.destiny(), Some(Destiny::DeadDraw));
    assert_eq!(Engine::new().solve(&dead, &limits), Ok(Some(Proof::Draw)));
    assert_eq!(Engine::new().best_move(&dead, &limits).unwrap().proof, Some(Proof::Draw));
    let every = Engine::new().analyse(&dead, &limits).unwrap();
    assert_eq!(every.len(), dead.legal_moves().len());
    assert!(every.iter().all(|entry| entry.proof == Some(Proof::Draw)));
}

#[test]
fn a_move_that_blocks_the_last_line_is_proved_to_draw() {
    let every = Engine::new().analyse(&blocked('.'), &Limits::new().nodes(200_000).seed(1)).unwrap();
    let proved = Vec::from_iter(every.iter().filter(|entry| entry.proof.is_some()));
    assert!(!proved.is_empty());
    assert!(
        proved.iter().all(|entry| entry.name.ends_with('9') && entry.proof == Some(Proof::Draw)),
        "{proved:?}"
    );
}

#[test]
fn tables_that_cannot_be_allocated_are_an_error_only_where_they_are_needed() {
    let mut engine = Engine::with_memory(usize::MAX / 4);
    let error = engine.solve(&game("konane:4x4"), &Limits::new()).unwrap_err();
    assert_eq!(error.code(), ErrorCode::BadLimit);
    assert_eq!(engine.solve(&game("tictactoe"), &Limits::new()), Ok(Some(Proof::Draw)));
}

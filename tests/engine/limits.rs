//! How a search is bounded, repeated and stopped.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use plyground::internals::search::{Meter, Task, block_on};
use plyground::{Engine, ErrorCode, Game, Limits, Proof, Side};

use crate::support::{game, move_names};

const OPENINGS: [&str; 4] = ["konane", "konane:12x12:traditional", "gomoku", "mnk:7x6x5:exact"];

/// `variant` after a few plies.
fn under_way(variant: &str) -> Game {
    let mut game = game(variant);
    for seed in 0..6 {
        game.play(&Engine::new().best_move(&game, &Limits::new().level(4).seed(seed)).unwrap().name).unwrap();
    }
    game
}

#[test]
fn there_is_a_move_however_tight_the_limit() {
    for game in OPENINGS.map(under_way) {
        for limits in [Limits::new().nodes(0), Limits::new().time(Duration::ZERO), Limits::new().depth(1)] {
            let best = Engine::new().best_move(&game, &limits).unwrap();
            assert!(move_names(&game).contains(&best.name));
            assert_eq!((best.depth, &best.line[0]), (1, &best.name));
            assert_eq!(Engine::new().analyse(&game, &limits).unwrap().len(), game.legal_moves().len());
        }
    }
}

#[test]
fn a_search_stops_at_its_depth_or_its_nodes() {
    let game = under_way("konane");
    assert_eq!(Engine::new().best_move(&game, &Limits::new().depth(5)).unwrap().depth, 5);
    let nodes = Engine::new().best_move(&game, &Limits::new().nodes(30_000)).unwrap().nodes;
    assert!((30_000..32_000).contains(&nodes), "{nodes}");
    assert_eq!(Engine::new().solve(&game, &Limits::new().nodes(30_000)), Ok(None));
}

#[test]
fn a_seed_repeats_the_answer() {
    for game in OPENINGS.map(under_way) {
        for limits in [Limits::new().level(3).seed(9), Limits::new().nodes(20_000).seed(9)] {
            assert_eq!(Engine::new().best_move(&game, &limits), Engine::new().best_move(&game, &limits));
        }
    }
}

#[test]
fn the_table_lasts_between_searches() {
    let (game, limits, mut engine) = (under_way("konane"), Limits::new().depth(9).seed(1), Engine::new());
    let [first, second] = [(); 2].map(|()| engine.best_move(&game, &limits).unwrap().nodes);
    assert!(second < first / 2, "{first} nodes, then {second}");
}

#[test]
fn an_engine_goes_on_after_a_cancelled_search_and_a_change_of_variant() {
    let mut engine = Engine::new();
    for opening in OPENINGS.map(under_way) {
        let stop = |meter: &Meter| match meter.nodes() {
            ..5_000 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        engine.run(opening.now(), Task::BestMove, &Limits::new(), stop).unwrap();
        assert!(
            move_names(&opening).contains(&engine.best_move(&opening, &Limits::new().depth(3)).unwrap().name)
        );
    }
    assert_eq!(engine.solve(&game("tictactoe"), &Limits::new()), Ok(Some(Proof::Draw)));
}

#[test]
fn bad_limits_and_finished_games_are_refused() {
    let refusal = |position, limits| Engine::new().best_move(&game(position), &limits).unwrap_err().code();
    for limits in [Limits::new().level(0), Limits::new().level(9), Limits::new().depth(0)] {
        assert_eq!(refusal("tictactoe", limits), ErrorCode::BadLimit);
    }
    assert_eq!(refusal("tictactoe xxx/oo./... o", Limits::new()), ErrorCode::GameOver);
}

#[test]
fn a_win_in_one_is_taken_and_blocked_at_any_size_and_limit() {
    for (side, k) in [(3, 3), (6, 4), (8, 5), (15, 5), (20, 3), (20, 11), (20, 20)] {
        let squares: Vec<String> = (1..k).map(|rank| format!("a{rank}")).collect();
        let squares: Vec<&str> = squares.iter().map(String::as_str).collect();
        for variant in [format!("mnk:{side}x{side}x{k}"), format!("mnk:{side}x{side}x{k}:exact")] {
            for turn in [Side::Dark, Side::Light] {
                let game = Game::from_pieces(&variant, &squares, &[], turn).unwrap();
                for limits in [Limits::new().time(Duration::ZERO), Limits::new().nodes(3_000)] {
                    assert_eq!(
                        Engine::new().best_move(&game, &limits).unwrap().name,
                        format!("a{k}"),
                        "{variant}"
                    );
                }
            }
        }
    }
}

#[test]
fn an_open_four_is_blocked_although_the_game_is_lost() {
    let game =
        Game::from_pieces("gomoku", &["e8", "f8", "g8", "h8"], &["e9", "f9", "k3"], Side::Light).unwrap();
    for seed in 0..8 {
        let best = Engine::new().best_move(&game, &Limits::new().seed(seed)).unwrap();
        assert!(["d8", "i8"].contains(&&*best.name), "{best:?}");
        assert_eq!(best.proof, Some(Proof::Loss { plies: 2 }));
    }
}

#[test]
fn the_weakest_level_takes_a_win_in_one() {
    let game =
        Game::from_pieces("gomoku", &["e8", "f8", "h8", "i8"], &["e9", "f9", "k3"], Side::Dark).unwrap();
    for seed in 0..20 {
        assert_eq!(Engine::new().best_move(&game, &Limits::new().level(1).seed(seed)).unwrap().name, "g8");
    }
}

#[test]
fn the_answer_to_the_same_opening_varies() {
    let game = Game::from_pieces("gomoku", &["h8"], &[], Side::Light).unwrap();
    let reply = |seed| Engine::new().best_move(&game, &Limits::new().nodes(5_000).seed(seed)).unwrap().name;
    assert!((0..12).map(reply).collect::<HashSet<_>>().len() >= 3);
}

#[test]
fn a_weak_level_reports_no_loss_that_only_the_moves_it_noticed_suffer() {
    let game = Game::new("konane:4x4 ..bw/..wb/bw../.... b").unwrap();
    assert!(matches!(Engine::new().solve(&game, &Limits::new()).unwrap(), Some(Proof::Win { .. })));
    let limits = Limits::new().level(4).seed(363);
    let meter = Meter::new(&limits).unwrap();
    block_on(Engine::new().think(game.now(), Task::BestMove, &meter));
    let [report] = &meter.take_report().unwrap()[..] else { panic!("one move is reported") };
    assert!(!matches!(report.proof, Some(Proof::Loss { .. })), "{report:?}");
}

#[test]
fn the_two_halves_of_an_analysis_value_each_move_once() {
    let forced = game("konane:4x4 bw../..../..../.... b");
    for game in OPENINGS.map(under_way).into_iter().chain([forced]) {
        let half = |half| Engine::new().analyse(&game, &Limits::new().nodes(5000).half(half)).unwrap();
        let (even, odd) = (half(0), half(1));
        assert!(even.len().abs_diff(odd.len()) <= 1);
        let mut names = Vec::from_iter(even.into_iter().chain(odd).map(|analysis| analysis.name));
        let mut legal = move_names(&game);
        names.sort();
        legal.sort();
        assert_eq!(names, legal);
    }
}

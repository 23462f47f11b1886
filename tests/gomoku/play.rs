//! The evaluation, and how the engine plays with it.

use std::collections::HashSet;
use std::time::Duration;

use plyground::internals::core::{Board, Move, Random, Score};
use plyground::internals::games::mnk::LineRule::{Exact, Freestyle, Renju};
use plyground::internals::games::mnk::tuning::Tuning;
use plyground::internals::games::mnk::{Mnk, SearchState};
use plyground::internals::traits::{PLY, ROOT_DEPTH, Rules, Scope, Searchable};
use plyground::{Engine, Game, Limits, Side};

use crate::support::melee;

/// The estimate, and the orders of all moves from lowest to highest.
fn opinion(position: &mut SearchState) -> (Score, Vec<i32>) {
    let mut moves = Vec::new();
    position.moves(Scope::Promising, ROOT_DEPTH, &mut moves);
    let mut orders: Vec<i32> = moves.iter().map(|candidate| candidate.order).collect();
    orders.sort_unstable();
    // The orders share an offset whose rounding depends on the sequence of the moves.
    (position.evaluate(), orders.iter().map(|order| order - orders[0]).collect())
}

fn fresh_opinion(rules: Mnk, board: &Board) -> (Score, Vec<i32>) {
    let mut position = SearchState::new(rules);
    position.load(board);
    opinion(&mut position)
}

#[test]
fn the_evaluation_does_not_depend_on_the_path_to_a_position() {
    let mut random = Random::new(6);
    for (side, k, rule) in
        [(15, 5, Freestyle), (20, 5, Exact), (13, 5, Renju), (9, 6, Freestyle), (12, 8, Exact)]
    {
        let rules = Mnk::new(side, side, k, rule).unwrap();
        let (mut position, mut path) =
            (SearchState::new(rules), vec![(melee(rules, 10, &mut random), Move::default())]);
        position.load(&path[0].0);
        for _ in 0..120 {
            let (board, last) = path.last().unwrap().clone();
            let bounds = position.bounds();
            if bounds.lower < bounds.upper && random.below(3) == 0 {
                assert_eq!(opinion(&mut position), fresh_opinion(rules, &board), "{rules} {board:?}");
            }
            if path.len() > 1 && (bounds.lower == bounds.upper || random.below(3) == 0) {
                position.undo(last);
                path.pop();
            } else {
                let moves = rules.moves(&board);
                let mv = moves[random.below(moves.len())];
                position.play(mv);
                path.push((rules.after(&board, mv), mv));
            }
        }
    }
}

#[test]
fn the_evaluation_is_blind_to_colours_and_to_turning_the_board() {
    let (rules, mut random) = (Mnk::new(15, 15, 5, Freestyle).unwrap(), Random::new(7));
    for stones in 1..20 {
        let board = melee(rules, stones, &mut random);
        let mut image = Board::empty(rules.grid, !board.turn);
        for cell in rules.grid.cells() {
            let (x, y) = rules.grid.xy(cell);
            image[rules.grid.at(14 - y, x).unwrap()] = board[cell].map(|side| !side);
        }
        assert_eq!(fresh_opinion(rules, &board), fresh_opinion(rules, &image), "{board:?}");
    }
}

#[test]
fn a_win_in_one_is_taken_and_else_blocked_at_every_k_with_no_time() {
    for (k, exact) in (3..=20).flat_map(|k| [(k, ""), (k, ":exact")]) {
        let row =
            |rank: usize| (1..k).map(|x| format!("{}{rank}", char::from(b'a' + x as u8))).collect::<Vec<_>>();
        let (top, middle, bottom) = (row(20), row(10), row(1));
        let best = |dark: &[String], light: &[String]| {
            let [dark, light] = [dark, light].map(|row| row.iter().map(String::as_str).collect::<Vec<_>>());
            let mut game =
                Game::from_pieces(&format!("mnk:20x20x{k}{exact}"), &dark, &light, Side::Dark).unwrap();
            let name = Engine::new().best_move(&game, &Limits::new().time(Duration::ZERO)).unwrap().name;
            game.play(&name).unwrap();
            (name, game.outcome().and_then(|outcome| outcome.winner))
        };
        assert_eq!(best(&top, &bottom).1, Some(Side::Dark), "k = {k}{exact}");
        // Lost as it is, with two rows to stop, it blocks the end of one.
        let (block, _) = best(&[], &[middle, bottom].concat());
        let ends = [0, k].map(|x| char::from(b'a' + x as u8));
        assert!(block.starts_with(ends) && ["1", "10"].contains(&&block[1..]), "k = {k}{exact}: {block}");
    }
}

#[test]
fn openings_vary_against_the_same_first_move() {
    let opening = |seed| {
        let (mut game, mut engine) = (Game::new("gomoku").unwrap(), Engine::new());
        game.play("g7").unwrap();
        for _ in 0..5 {
            let best = engine.best_move(&game, &Limits::new().nodes(3000).seed(seed)).unwrap();
            game.play(&best.name).unwrap();
        }
        game.position()
    };
    let openings: HashSet<String> = (0..12).map(opening).collect();
    assert!(openings.len() >= 8, "12 games had {} openings", openings.len());
}

#[test]
fn it_beats_a_random_player_at_other_lengths_of_line() {
    let mut random = Random::new(8);
    for variant in ["mnk:9x9x4", "mnk:19x19x5:exact", "mnk:12x12x6", "mnk:14x14x9", "mnk:20x20x13"] {
        let (mut game, mut engine) = (Game::new(variant).unwrap(), Engine::new());
        while game.outcome().is_none() {
            let moves = game.legal_moves();
            let name = match game.turn() {
                Side::Dark => moves[random.below(moves.len())].name.clone(),
                Side::Light => engine.best_move(&game, &Limits::new().nodes(500).seed(1)).unwrap().name,
            };
            game.play(&name).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::Light), "{variant}");
    }
}

#[test]
fn a_shortlist_has_the_likeliest_moves_whatever_was_asked_before() {
    let (rules, mut random) = (Mnk::new(15, 15, 5, Renju).unwrap(), Random::new(9));
    let list = |position: &mut SearchState, depth| {
        let mut moves = Vec::new();
        let scope = position.moves(Scope::Promising, depth, &mut moves);
        (scope, Vec::from_iter(moves.iter().map(|candidate| (candidate.mv, candidate.order))))
    };
    let (mut position, mut shortened) = (SearchState::new(rules), 0);
    let boards: Vec<Board> = (0..300).map(|n| melee(rules, 3 + n % 12, &mut random)).collect();
    for board in boards.iter().chain(&boards) {
        position.load(board);
        let (scope, all) = list(&mut position, ROOT_DEPTH);
        let best = all.iter().map(|&(_, order)| order).max().unwrap();
        for plies in [1, 2, 7, 1] {
            let Tuning { shortlist, shortlist_per_ply, .. } = Tuning::SHIPPED;
            let mut expected = all.clone();
            expected.retain(|&(_, order)| {
                scope == Scope::Sound || best - order <= shortlist + plies * shortlist_per_ply
            });
            shortened += usize::from(expected.len() < all.len());
            assert_eq!(list(&mut position, plies * PLY), (scope, expected), "{board:?}");
        }
    }
    assert!(shortened > 600, "only {shortened} lists were shortened");
}

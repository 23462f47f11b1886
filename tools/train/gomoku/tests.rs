//! The trainer against the engine, against differences of its own loss, and against being stopped.

use std::fs;

use clap::Parser;
use plyground::internals::core::{Cell, Random};
use plyground::internals::games::mnk::eval::net::{Net, UNIT};
use plyground::internals::games::mnk::eval::rows::{HEAR, ROW, SEND};
use plyground::internals::games::mnk::threats::ThreatBoard;
use plyground::internals::games::mnk::{LineRule, Mnk, WEIGHTS};
use plyground::internals::traits::Scope;

use super::game::{self, End, Game, Turn};
use super::layout::{BY_ROLE, DOWNSIDE, QUERY, SUMMARY, THRESHOLD};
use super::model::{DOWNSIDE_WEIGHT, Model, POLICY_WEIGHT, TAIL};
use super::sample::{Sample, samples};
use super::simd::Vector;
use super::trainer::Trainer;
use super::view::View;
use super::{Options, selfplay, train};

/// A board with up to `stones` random stones, none of which makes or leaves a threat to answer.
fn quiet_board(side: usize, rule: LineRule, stones: usize, random: &mut Random) -> ThreatBoard {
    let mut board = ThreatBoard::new(Mnk::new(side, side, 5, rule).unwrap());
    let mut cells = Vec::from_iter(board.holes());
    random.shuffle(&mut cells);
    for cell in cells {
        if board.stones().len() < stones && board.is_legal(cell, board.turn()) {
            board.play(cell);
            if board.forced_moves().is_some() {
                board.undo();
            }
        }
    }
    board
}

fn view(board: &ThreatBoard, best: Option<Cell>) -> View {
    let sample = Sample { stones: board.stones().len(), points: 0.3, score: 99.0, best, doubt: 0.0 };
    View::new(board, sample, End::Unfinished)
}

fn shipped() -> Vec<Vector> {
    Trainer::new(WEIGHTS).rounded()
}

fn surprise(logits: &[f32], best: usize) -> f32 {
    logits.iter().map(|logit| (logit - logits[best]).exp()).sum::<f32>().ln()
}

#[test]
fn the_engine_works_out_what_the_trainer_does_on_every_board_however_full() {
    let (mut model, mut random) = (Model::new(), Random::new(1));
    model.load(shipped());
    for rule in [LineRule::Freestyle, LineRule::Exact, LineRule::Renju] {
        for (side, stones) in [(9, 3), (9, 40), (15, 8), (15, 31), (15, 120), (20, 45), (20, 130), (20, 260)]
        {
            let board = quiet_board(side, rule, stones, &mut random);
            let (mut net, mut moves) = (Net::new(WEIGHTS, &board), Vec::new());
            board.each_move(Scope::Promising, |cell| moves.push(cell));
            let logits =
                Vec::from_iter(moves.iter().copied().map(net.policy(&board)).map(|n| n as f32 / UNIT as f32));
            let best = random.below(moves.len());

            model.losses = Default::default();
            let [value, downside] = model.learn(&view(&board, Some(moves[best])));
            let (outlook, odds) = (net.outlook(&board), |units| f32::from(units) / UNIT as f32);
            let engine = [odds(outlook.value), surprise(&logits, best), odds(outlook.downside)];
            let trainer = [value, model.losses.policy(), downside];
            // The trainer is never surprised by more than 20.
            let is_alike = [0, 2].into_iter().all(|n| (engine[n] - trainer[n]).abs() < 0.08)
                && (engine[1].min(19.0) - trainer[1].min(19.0)).abs() < 0.3;
            assert!(is_alike, "{} with {stones} stones: {engine:?} and {trainer:?}", board.rules);
        }
    }
}

#[test]
fn a_step_along_the_gradient_of_each_part_changes_the_loss_as_the_gradient_says() {
    let (mut model, mut random, weights) = (Model::new(), Random::new(2), shipped());
    let board = quiet_board(11, LineRule::Renju, 30, &mut random);
    let view = view(&board, board.holes().find(|&cell| board.is_legal(cell, board.turn())));
    let mut loss = |weights: Vec<Vector>| {
        model.load(weights);
        model.losses = Default::default();
        let [value, downside] = model.learn(&view);
        let loss = value.exp().ln_1p() - view.points * value
            + POLICY_WEIGHT * model.losses.policy()
            + DOWNSIDE_WEIGHT * TAIL * downside;
        (loss, model.take_gradient())
    };
    let (_, gradient) = loss(weights.clone());
    type Part = (&'static str, fn(usize) -> bool);
    let parts: [Part; 9] = [
        ("cells", |place| place < BY_ROLE && place % ROW < SEND),
        ("sending", |place| place < BY_ROLE && place % ROW == SEND),
        ("hearing", |place| place < BY_ROLE && place % ROW == HEAR),
        ("roles", |place| (BY_ROLE..THRESHOLD).contains(&place)),
        ("threshold", |place| place == THRESHOLD),
        ("summary", |place| SUMMARY.all().contains(&place)),
        ("query", |place| QUERY.all().contains(&place)),
        ("value", |place| (QUERY.end()..DOWNSIDE).contains(&place)),
        ("downside", |place| place >= DOWNSIDE),
    ];
    for (name, is_in_part) in parts {
        let part = |place: usize| if is_in_part(place) { gradient[place] } else { Vector::ZERO };
        let length =
            (0..weights.len()).map(|place| (part(place) * part(place)).reduce_add()).sum::<f32>().sqrt();
        let mut moved = |step: f32| {
            loss(Vec::from_iter((0..weights.len()).map(|at| weights[at] + part(at) * (step / length)))).0
        };
        let slope = (moved(0.003) - moved(-0.003)) / 0.006;
        assert!(
            (slope / length - 1.0).abs() < 0.15,
            "{name}: the loss has slope {slope}, and the gradient {length}"
        );
    }
}

#[test]
fn games_are_read_back_as_they_were_written() {
    let text = game::text(&selfplay::play_many(WEIGHTS, 60, 50, &mut Random::new(3)));
    assert_eq!(game::text(&game::parse(&text).unwrap()), text);
    for damaged in
        ["renju 1 225", "caro 1 7", "konane 1 7", "tictactoe 1 7", "gomoku 2 7", "gomoku 1 7:8", "gomoku"]
    {
        assert!(game::parse(damaged).is_none(), "{damaged}");
    }
}

#[test]
fn a_label_looks_ahead_only_along_moves_that_the_search_chose() {
    let turn = |played, best, score| Turn { played: Cell(played), searched: Some((Cell(best), score)) };
    let turns = vec![turn(0, 9, 0), turn(1, 1, 0), Turn::unsearched(Cell(2)), turn(3, 3, 29_995)];
    let game = Game { rules: Mnk::new(9, 9, 5, LineRule::Exact).unwrap(), end: End::Won, turns };
    let labels =
        Vec::from_iter(samples(&game).map(|sample| (sample.stones, (sample.points * 1000.0).round())));
    assert_eq!(labels, [(3, 1000.0), (1, 875.0), (0, 500.0)]);
}

#[test]
fn a_run_that_was_stopped_ends_as_an_unbroken_one_does_on_any_number_of_threads() {
    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        options: Options,
    }
    let root = std::env::temp_dir().join(format!("plyground-train-{}", std::process::id()));
    let run = |name: &str, rounds: &str, threads: &str| {
        let (folder, output) = (root.join(name), root.join("weights.bin"));
        let fixed =
            "train --from src/games/mnk/eval/weights.bin --positions 600 --nodes 10 --draws 0".split(' ');
        let paths = ["--folder", folder.to_str().unwrap(), "--output", output.to_str().unwrap()];
        let words = fixed.chain(paths).chain(["--rounds", rounds, "--threads", threads]);
        train(&Command::parse_from(words).options).unwrap();
        fs::read(output).unwrap()
    };
    let (unbroken, stopped) = (run("unbroken", "2", "1"), run("stopped", "1", "2"));
    assert!(stopped != unbroken, "the second round changed nothing");
    assert!(run("stopped", "2", "3") == unbroken, "the weights differ");
    fs::remove_dir_all(root).unwrap();
}

//! Reviews: how moves are graded, and which is offered to try again.

use plyground::internals::core::{Cell, Move, Random};
use plyground::internals::study::{Appraisal, Cause, Finding, Grade, Review, TurningPoint, turning_point};
use plyground::{Engine, Game, Limits, Side};

use crate::finish;

/// A game in which Dark's points went as given, and the engine would always have played otherwise.
fn appraisals(points: &[f32]) -> Vec<Appraisal> {
    let appraise = |(index, &points): (usize, &f32)| {
        let (turn, points) = if index % 2 == 0 { (Side::Dark, points) } else { (Side::Light, 1.0 - points) };
        Appraisal { turn, points, is_proved: false, better: Some(Move::at(Cell(0))), loses_in: None }
    };
    points.iter().enumerate().map(appraise).collect()
}

fn review(start: &str, moves: &str) -> Review {
    let (mut game, mut engine) = (Game::new(start).unwrap(), Engine::new());
    moves.split_whitespace().for_each(|name| drop(game.play(name).unwrap()));
    let mut review = Review::new(&game);
    for index in Vec::from_iter(review.remaining()) {
        assert_eq!(review.turning_point(), None);
        let position = Game::new(&review.position(index).to_string()).unwrap();
        let nodes = review.position(index).variant().describe().review_nodes.into();
        let found = Finding::from(engine.best_move(&position, &Limits::new().nodes(nodes).seed(0)).unwrap());
        assert_eq!(Finding::read(&found.to_string()).as_ref(), Some(&found));
        finish(async |meter| review.advance(found, &mut engine, meter).await).unwrap();
    }
    review
}

#[test]
fn the_game_is_thrown_away_by_the_losers_last_mistake_that_ended_their_hopes() {
    let turn = |points: &[f32]| turning_point(&appraisals(points)).map(|turn| (turn.index, turn.cause));
    assert_eq!(turn(&[0.5, 0.0, 0.5, 0.2, 0.2, 0.0]), Some((2, Cause::ThrownAway)));
    assert_eq!(turn(&[0.5, 0.5, 1.0, 1.0]), Some((1, Cause::ThrownAway)));
    assert_eq!(turn(&[0.5, 0.5, 1.0, 0.5, 0.5]), Some((2, Cause::ThrownAway)), "a draw that was a win");
    assert_eq!(turn(&[0.5, 0.4, 0.4, 0.3, 0.3, 0.2]), None, "a slow slide");
    let mut lost = appraisals(&[0.5, 0.4, 0.4, 0.3, 0.3, 0.2, 0.0]);
    lost[6].is_proved = true;
    assert_eq!(
        turning_point(&lost),
        Some(TurningPoint { index: 4, cause: Cause::Decline }),
        "a slide to a loss"
    );
    assert_eq!(turn(&[0.14, 0.07, 0.1, 0.01, 0.01, 0.0]), Some((2, Cause::WorstMistake)));
    assert_eq!(turn(&[0.5, 0.45, 0.5]), None);
}

#[test]
fn a_move_is_graded_by_the_odds_that_it_gives_up() {
    let cases = [
        (0.5, 0.4, None),
        (0.5, 0.35, Some(Grade::Mistake)),
        (0.5, 0.2, Some(Grade::Blunder)),
        (0.12, 0.05, Some(Grade::Mistake)),
        (0.12, 0.0, Some(Grade::Blunder)),
        (0.005, 0.0, None),
        (1.0, 0.88, None),
    ];
    for (before, after, grade) in cases {
        let [here, next] = appraisals(&[before, after])[..] else { unreachable!() };
        assert_eq!(here.grade(&next), grade, "{before} to {after}");
        assert_eq!(Appraisal { better: None, ..here }.grade(&next), None, "the engine's own move");
    }
}

#[test]
fn a_side_that_was_behind_from_the_start_learns_what_it_did_wrong() {
    let review = review("gomoku", "h6 j6 f6 k5 h8 j4 g7 i5 i9 k7 j10");
    let grade = |index| review.mistakes().find(|mistake| mistake.index == index).map(|mistake| mistake.grade);
    assert_eq!(grade(7), Some(Grade::LosesSooner { moves: 2 }), "i5 leaves an open three");
    assert_eq!(grade(9), None, "nothing stops an open four");
    let turn = review.turning_point().unwrap();
    assert!(review.mover(turn.index) == Side::Light && grade(turn.index).is_some(), "{turn:?}");
}

#[test]
fn a_game_that_was_lost_before_it_began_says_so() {
    let review = review("mnk:3x3x3 x../.x./o.. x", "c1");
    assert_eq!(review.turning_point(), None, "the loser never moved");
    let review = self::review("mnk:3x3x3 xo./.x./... o", "c1 a1 a2 c3");
    assert_eq!(review.turning_point(), Some(TurningPoint { index: 0, cause: Cause::AlreadyLost }));
    assert_eq!(review.mistakes().count(), 0);
}

#[test]
fn every_lost_game_has_a_move_of_the_losers_to_try_again() {
    let mut random = Random::new(12);
    for variant in ["tictactoe", "mnk:4x4x3", "konane:4x4", "konane:6x4:traditional"].repeat(4) {
        let mut game = Game::new(variant).unwrap();
        while game.outcome().is_none() {
            game.play(&game.legal_moves()[random.below(game.legal_moves().len())].name).unwrap();
        }
        let Some(winner) = game.outcome().unwrap().winner else { continue };
        let review = review(variant, &game.history().join(" "));
        assert_eq!(
            review.turning_point().map(|turn| review.mover(turn.index)),
            Some(!winner),
            "{:?}",
            game.history()
        );
    }
}

#[test]
fn a_tournament_opening_is_not_judged() {
    let review = review("mnk:9x9x5:swap2", "e5 a1 e4 black a9 e3 i9 e6 e7 e2");
    let points = Vec::from_iter(review.points_for(Side::Dark).map(|points| points.is_some()));
    assert_eq!(points, [&[false; 4][..], &[true; 7]].concat());
    let turn = review.turning_point().unwrap();
    assert!(turn.index >= 4 && review.mover(turn.index) == Side::Light, "{turn:?}");
    assert_eq!(self::review("mnk:9x9x5:swap2", "e5 a1").turning_point(), None);
}

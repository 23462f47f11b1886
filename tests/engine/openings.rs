//! Swap2, Taraguchi-10 and Soosyrv-8: their courses, their text, and the engine's play of them.

use std::collections::HashSet;
use std::ops::ControlFlow;

use plyground::Seat::{First, Second};
use plyground::internals::core::Random;
use plyground::internals::search::{Meter, Task};
use plyground::{Engine, ErrorCode, Format, Game, Limits, Record, Side};

use crate::support::{action_names, game, move_names};

const SWAP2: &str = "mnk:15x15x5:exact:swap2";
const TARAGUCHI: &str = "mnk:15x15x5:renju:taraguchi10";
const SOOSYRV: &str = "mnk:15x15x5:renju:soosyrv8";

fn played(variant: &str, actions: &str) -> Game {
    let mut game = game(variant);
    actions.split_whitespace().for_each(|name| drop(game.play(name).unwrap()));
    game
}

fn refusal(variant: &str, actions: &str, name: &str) -> String {
    played(variant, actions).play(name).unwrap_err().to_string()
}

#[test]
fn each_course_passes_between_the_seats_as_its_rule_says() {
    // Who takes each action and who is next, then the colour of the first seat and the stones.
    for (variant, actions, seats, first, stones) in [
        (SWAP2, "h8 h9 k11 black", "11121", Side::Light, 3),
        (SWAP2, "h8 h9 k11 white a1", "111221", Side::Dark, 4),
        (SWAP2, "h8 h9 k11 more c3 d4 white", "11122211", Side::Light, 5),
        (SWAP2, "h8 h9 k11 more c3 d4 black", "11122212", Side::Dark, 5),
        (TARAGUCHI, "h8 white h9 white j10 black e5 black l12 white", "12212121122", Side::Dark, 5),
        (
            TARAGUCHI,
            "h8 white i9 black j8 white e5 offer-10 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a3",
            "12211221111111111122",
            Side::Dark,
            5,
        ),
        (SOOSYRV, "h8 h9 j10 white a1 offer-2 black c3 d4 d4", "11122211122", Side::Dark, 5),
        (SOOSYRV, "h8 h9 j10 black a1 offer-1 white c3 c3", "1112112122", Side::Dark, 5),
    ] {
        let game = played(variant, actions);
        let found = String::from_iter(game.seats().map(|seat| if seat == First { '1' } else { '2' }));
        assert_eq!(
            (&*found, game.side_of(First), game.side_of(Second)),
            (seats, Some(first), Some(!first)),
            "{actions}"
        );
        assert_eq!(game.cells().iter().flatten().count(), stones, "{actions}");
        assert_eq!((game.position().split(' ').count(), game.history().join(" ")), (3, actions.into()));
    }
}

#[test]
fn only_what_is_due_is_offered() {
    let due = |variant, actions| {
        let game = played(variant, actions);
        (game.legal_moves().len(), game.choices().join(" "))
    };
    assert_eq!(due(SWAP2, ""), (225, "".into()));
    assert_eq!(due(SWAP2, "h8 h9 k11"), (0, "black white more".into()));
    assert_eq!(due(SWAP2, "h8 h9 k11 more c3 d4"), (0, "black white".into()));
    let course = "h8 black h9 black j10 black e5 black".split(' ').collect::<Vec<_>>();
    let squares =
        [0, 2, 4, 6, 8].map(|count| played(TARAGUCHI, &course[..count].join(" ")).legal_moves().len());
    assert_eq!(squares, [1, 9 - 1, 25 - 2, 49 - 3, 81 - 4]);
    assert_eq!(due(TARAGUCHI, "h8 black h9 black j10 black e5"), (0, "black white offer-10".into()));
    assert_eq!(due(SOOSYRV, "h8 h9 j10 white"), (222, "".into()));
    assert_eq!(played(SOOSYRV, "h8 h9 j10 white a1").choices().len(), 8);
    assert_eq!(move_names(&played(SOOSYRV, "h8 h9 j10 white a1 offer-2 black c3 d4")), ["d4", "c3"]);
}

#[test]
fn a_colour_is_held_from_when_it_is_taken() {
    let first = |variant, actions| played(variant, actions).side_of(First);
    assert_eq!(
        [first(SWAP2, "h8 h9 k11 more c3"), first(TARAGUCHI, "h8"), first(SOOSYRV, "h8 h9 j10")],
        [None; 3]
    );
    for actions in ["h8 black", "h8 black h9", "h8 black h9 black j10"] {
        assert_eq!(first(TARAGUCHI, actions), Some(Side::Light), "{actions}");
    }
    for actions in ["", "a1", "a1 offer-2", "a1 offer-2 black", "a1 offer-2 black c3 d4"] {
        assert_eq!(
            played(SOOSYRV, &format!("h8 h9 j10 black {actions}")).side_of(First),
            Some(Side::Light),
            "{actions}"
        );
    }
}

#[test]
fn a_wrong_action_is_told_its_cause() {
    for (variant, actions, name, cause) in [
        (SWAP2, "h8 h9 k11", "a1", "a choice is due, one of black, white, more"),
        (SWAP2, "h8 h9 k11", "swap", "a choice is due, one of black, white, more"),
        (SWAP2, "h8 h9 k11 more a1 a2", "more", "one of black, white"),
        (SWAP2, "h8", "black", "a square is due"),
        (SWAP2, "h8 h9 k11 black", "white", "a square is due"),
        (TARAGUCHI, "h8 black", "h10", "central 3×3 square"),
        (SOOSYRV, "h8 h9 j10 white a1", "offer-9", "offer-8"),
        (SOOSYRV, "h8 h9 h10 white h7 offer-3 black g8", "i8", "the same position as g8"),
        (SOOSYRV, "h8 h9 h10 white h7 offer-3 black g8", "g8", "already offered"),
        (SOOSYRV, "h8 h9 j10 white a1 offer-2 black c3 d4", "e5", "one of those offered: c3, d4"),
    ] {
        assert!(refusal(variant, actions, name).contains(cause), "{}", refusal(variant, actions, name));
    }
}

#[test]
fn an_opening_needs_its_board_and_a_step_its_stones() {
    for variant in [
        "mnk:8x9x5:swap2",
        "mnk:9x9x4:renju",
        "mnk:15x15x5:taraguchi10",
        "mnk:13x13x5:renju:soosyrv8",
        "mnk:15x15x5:swap2:exact",
        "mnk:15x15x5:free",
    ] {
        assert_eq!(Game::new(variant).unwrap_err().code(), ErrorCode::BadVariant, "{variant}");
    }
    assert_eq!([game("renju:soosyrv8").variant(), game("Gomoku:exact:swap2").variant()], [SOOSYRV, SWAP2]);
    for (variant, actions, written, wrong) in [
        (SWAP2, "", "x first:placing", "o"),
        (SWAP2, "", "first:placing", "second:placing"),
        (SWAP2, "h8 h9 k11", "second:choosing", "first:choosing"),
        (SWAP2, "a1", "exact:swap2", "renju:taraguchi10"),
    ] {
        let position = played(variant, actions).position().replace(written, wrong);
        assert_eq!(Game::new(&position).unwrap_err().code(), ErrorCode::BadPosition, "{position}");
    }
    let position = played(SOOSYRV, "h8 h9 h10 white h7 offer-3 black g8").position();
    let (stones, field) = position.rsplit_once(' ').unwrap();
    assert_eq!(field, "first:offering:3:g8");
    for field in [
        "first:placing",
        "first:selecting:3:g8",
        "first:offering:3:g8,i8",
        "first:offering:3:h8",
        "first:offering:9",
        "first:offering",
        "third:choosing",
        "x",
    ] {
        assert_eq!(
            Game::new(&format!("{stones} {field}")).unwrap_err().code(),
            ErrorCode::BadPosition,
            "{field}"
        );
    }
}

#[test]
fn every_step_can_be_read_back_from_its_position_and_its_files() {
    let mut random = Random::new(1);
    for variant in [SWAP2, TARAGUCHI, SOOSYRV].repeat(12) {
        let mut game = game(variant);
        while game.now().opening().is_some() {
            let (again, names) = (Game::new(&game.position()).unwrap(), action_names(&game));
            assert_eq!((action_names(&again), again.seat()), (names.clone(), game.seat()));
            for (game, format) in [(&game, Format::Text), (&game, Format::Sgf), (&again, Format::Text)] {
                let read = Record::read(game.to_record(format).unwrap().as_bytes()).unwrap();
                assert_eq!((&read.game, read.notices), (game, Vec::new()));
            }
            game.play(&names[random.below(names.len())]).unwrap();
        }
    }
}

#[test]
fn prose_that_starts_with_a_colour_is_no_choice() {
    let read = Record::read(format!("{SWAP2}\n1. h8 h9 k11\nBlack\nc3\nWhite resigns\n").as_bytes()).unwrap();
    assert_eq!((read.game.history().join(" "), read.notices.len()), ("h8 h9 k11 black c3".into(), 1));
}

#[test]
fn the_26_openings_are_named_in_any_mirror_image() {
    let mut names = HashSet::new();
    let start = played(SOOSYRV, "h8");
    for second in move_names(&start) {
        for third in move_names(&played(SOOSYRV, &format!("h8 {second}"))) {
            names.insert(played(SOOSYRV, &format!("h8 {second} {third}")).opening_name().unwrap());
        }
    }
    assert_eq!(names.len(), 26);
    assert_eq!(played("renju", "h8 g8 g7 a1 a2").opening_name().unwrap(), "Kagetsu (D4)");
    assert_eq!(played(TARAGUCHI, "h8 black i9 black i7").opening_name().unwrap(), "Hogetsu (I7)");
    assert_eq!(played("gomoku", "h8 h9 i9").opening_name(), None);
}

#[test]
fn the_engine_plays_any_opening_to_its_end_under_any_limit() {
    let (mut engine, mut openings) = (Engine::new(), HashSet::new());
    for (seed, variant) in (0..).zip([SWAP2, TARAGUCHI, SOOSYRV, "mnk:9x12x5:renju:swap2"].repeat(4)) {
        let mut game = game(variant);
        while game.now().opening().is_some() {
            let limits = Limits::new().seed(100 * seed + game.history().len() as u64);
            let limits = [limits.level(1), limits.level(5), limits.nodes(1), limits.nodes(8000).depth(2)]
                [seed as usize / 4];
            let mut every =
                Vec::from_iter(engine.analyse(&game, &limits).unwrap().into_iter().map(|entry| entry.name));
            let mut due = action_names(&game);
            every.sort();
            due.sort();
            assert_eq!((every, engine.solve(&game, &limits).unwrap()), (due, None));
            game.play(&engine.best_move(&game, &limits).unwrap().name).unwrap();
        }
        openings.insert(game.position());
    }
    assert_eq!(openings.len(), 16);
}

#[test]
fn the_engine_takes_the_better_colour_and_keeps_the_worse_fifth() {
    let best = |variant, actions| {
        Engine::new().best_move(&played(variant, actions), &Limits::new().nodes(30_000).seed(1)).unwrap().name
    };
    assert_eq!(best(SWAP2, "h8 a1 i8"), "black");
    assert_eq!(best(SWAP2, "a1 h8 o15"), "white");
    assert_eq!(best(SOOSYRV, "h8 h9 i9 white a1 offer-2 black i8 o15"), "o15");
    let offered = played(SOOSYRV, "h8 h9 i9 white a1 offer-2 black i8 o15");
    assert_eq!(Engine::new().best_move(&offered, &Limits::new().nodes(1)).unwrap().name, "o15");
    assert_eq!(best(SOOSYRV, "h8 h9 i9 white a1 offer-1"), "black");
    assert_eq!(best(TARAGUCHI, "h8 black h9 black i9 black e11"), "offer-10");
}

#[test]
fn progress_names_no_move_of_an_imagined_position() {
    let game = played(SOOSYRV, "h8 h9 i9 white g7 offer-3 black g9 j10 i8");
    let watch = |meter: &Meter| {
        assert!(
            meter.take_report().into_iter().flatten().all(|entry| move_names(&game).contains(&entry.name))
        );
        ControlFlow::Continue(())
    };
    let answer = Engine::new().run(game.now(), Task::Analyse, &Limits::new().nodes(20_000), watch).unwrap();
    assert_eq!(answer.len(), 3);
}

//! Every public item of the crate. Much of this is checked by compiling.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Not;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::Duration;

use plyground::{
    Analysis, Chances, Destiny, Engine, Error, ErrorCode, Format, Game, LegalMove, Limits, Outcome, Proof,
    Record, Side,
};

type Fallible<T> = Result<T, Error>;
type Squares<'a> = &'a [&'a str];

#[test]
fn functions_keep_their_signatures() {
    let _: fn(&str) -> Fallible<Game> = Game::new;
    let _: fn(&str, Squares, Squares, Side) -> Fallible<Game> = Game::from_pieces;
    let _: [fn(&Game) -> String; 2] = [Game::variant, Game::position];
    let _: fn(&Game) -> Side = Game::turn;
    let _: [fn(&Game) -> usize; 2] = [Game::width, Game::height];
    let _: fn(&Game) -> &[Option<Side>] = Game::cells;
    let _: fn(&Game, Side) -> Vec<String> = Game::pieces;
    let _: fn(&Game) -> Vec<LegalMove> = Game::legal_moves;
    let _: fn(&mut Game, &str) -> Fallible<LegalMove> = Game::play;
    let _: [fn(&mut Game) -> bool; 2] = [Game::undo, Game::redo];
    let _: fn(&Game) -> Vec<String> = Game::history;
    let _: fn(&Game) -> Option<Outcome> = Game::outcome;
    let _: fn(&Game) -> Option<Destiny> = Game::destiny;
    let _: fn(&Game, Format) -> Fallible<String> = Game::to_record;

    let _: fn() -> Engine = Engine::new;
    let _: fn(usize) -> Engine = Engine::with_memory;
    let _: fn(&mut Engine, &Game, &Limits) -> Fallible<Analysis> = Engine::best_move;
    let _: fn(&mut Engine, &Game, &Limits) -> Fallible<Vec<Analysis>> = Engine::analyse;
    let _: fn(&mut Engine, &Game, &Limits) -> Fallible<Option<Proof>> = Engine::solve;

    let _: fn() -> Limits = Limits::new;
    let _: [fn(Limits, u32) -> Limits; 2] = [Limits::level, Limits::depth];
    let _: [fn(Limits, u64) -> Limits; 2] = [Limits::nodes, Limits::seed];
    let _: fn(Limits, Duration) -> Limits = Limits::time;

    let _: fn(&[u8]) -> Fallible<Record> = Record::read;
    let _: fn(&Error) -> ErrorCode = Error::code;
    let _: fn(ErrorCode) -> &'static str = ErrorCode::as_str;
}

/// Compiles only if each of the types has the bounds.
macro_rules! implement {
    ($first:ty $(, $rest:ty)*: $($bounds:tt)*) => {
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            check::<$first>();
            $(check::<$rest>();)*
        };
    };
}

implement!(
    Analysis, Chances, Destiny, Error, ErrorCode, Format, Game, LegalMove, Limits, Outcome, Proof, Record, Side:
    Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
implement!(Chances, Destiny, ErrorCode, Format, Limits, Proof, Side: Copy);
implement!(Destiny, Error, ErrorCode, Format, Game, LegalMove, Limits, Outcome, Proof, Side: Eq);
implement!(Analysis, Chances: PartialEq);
implement!(Engine, Limits: Default + Unpin + 'static);
implement!(Error, Game: Display);
implement!(Error: std::error::Error);
implement!(Side: Hash + Not<Output = Side>);
implement!(Format: FromStr<Err = Error>);
implement!(Chances: From<Proof>);

fn played(start: &str, moves: &str) -> Game {
    let mut game = Game::new(start).unwrap();
    for name in moves.split_whitespace() {
        game.play(name).unwrap();
    }
    game
}

#[test]
fn sides_proofs_and_chances_can_be_built_and_matched_in_full() {
    let letter = |side| match side {
        Side::Dark => 'x',
        Side::Light => 'o',
    };
    assert_eq!([letter(Side::Dark), letter(!Side::Dark)], ['x', 'o']);
    assert_eq!([Side::Dark as usize, Side::Light as usize], [0, 1]);

    for proof in [Proof::Win { plies: 1 }, Proof::Draw, Proof::Loss { plies: 2 }] {
        let (plies, [win, draw, loss]): (u32, [f32; 3]) = match proof {
            Proof::Win { plies } => (plies, [1.0, 0.0, 0.0]),
            Proof::Draw => (0, [0.0, 1.0, 0.0]),
            Proof::Loss { plies } => (plies, [0.0, 0.0, 1.0]),
        };
        assert_eq!(plies == 0, proof == Proof::Draw);
        assert_eq!(Chances::from(proof), Chances { win, draw, loss });
    }
}

#[test]
fn an_outcome_equals_its_literal() {
    let outcome = |start| Game::new(start).unwrap().outcome();
    let line: Vec<usize> = vec![0, 1, 2];
    assert_eq!(outcome("mnk:3x3x3 xxx/oo./... o"), Some(Outcome { winner: Some(Side::Dark), line }));
    assert_eq!(outcome("mnk:3x3x3 xox/xoo/oxx o"), Some(Outcome { winner: None, line: vec![] }));
    let Outcome { winner, line } = outcome("konane:4x4 b.../..../..../...w b").unwrap();
    assert_eq!((winner, line), (Some(Side::Light), vec![]));
}

#[test]
fn a_destiny_equals_its_literal() {
    let destiny = |start| Game::new(start).unwrap().destiny();
    assert_eq!(destiny("mnk:3x3x3 x.x/.o./o.x o"), Some(Destiny::Fork { winner: Side::Dark }));
    assert_eq!(destiny("mnk:3x3x3 xox/xoo/ox. x"), Some(Destiny::DeadDraw));
    assert_eq!(destiny("tictactoe"), None);
}

#[test]
fn a_game_tells_its_board_and_moves() {
    let mut game = Game::from_pieces("konane:6x4", &["a4"], &["b4", "d4", "f1"], Side::Dark).unwrap();
    assert_eq!((game.variant().as_str(), game.width(), game.height()), ("konane:6x4", 6, 4));
    assert_eq!(game.cells()[..3], [Some(Side::Dark), Some(Side::Light), None]);
    assert_eq!(game.pieces(Side::Light), ["b4", "d4", "f1"]);
    assert_eq!(game.to_string(), "4 b w . w . .\n3 . . . . . .\n2 . . . . . .\n1 . . . . . w\n  a b c d e f");

    let longest = game.legal_moves()[1].clone();
    assert_eq!(game.play("a4-e4").unwrap(), longest);
    let LegalMove { name, from, to, captures, .. } = longest;
    let fields: (String, Option<usize>, usize, Vec<usize>) = (name, from, to, captures);
    assert_eq!(fields, ("a4-e4".into(), Some(0), 4, vec![1, 3]));
    assert_eq!(game.turn(), Side::Light);
}

#[test]
fn a_new_move_forgets_those_undone() {
    let mut game = played("tictactoe", "b2 a1");
    assert!(game.undo() && game.redo() && !game.redo() && game.undo());
    assert_eq!(game.history(), ["b2"]);
    assert_ne!(game, played("tictactoe", "b2"), "one of them can redo");
    game.play("c3").unwrap();
    assert_eq!(game, played("tictactoe", "b2 c3"));
    assert!(game.undo() && game.undo() && !game.undo());

    // Also when it is the very move that was undone.
    game.play("b2").unwrap();
    assert!(!game.redo());
}

#[test]
fn the_engine_answers_within_every_kind_of_limit() {
    let game = played("tictactoe", "a3 a2 b3 b2");
    let limits = Limits::new().level(8).time(Duration::from_secs(60)).depth(9).nodes(100_000).seed(1);
    let win = Some(Proof::Win { plies: 1 });
    let Analysis { name, proof, chances, line, depth, nodes, .. } =
        Engine::default().best_move(&game, &limits).unwrap();
    let _: (u32, u64) = (depth, nodes);
    assert_eq!((name, proof, line), ("c3".to_string(), win, vec!["c3".to_string()]));
    assert_eq!(chances, Chances { win: 1.0, draw: 0.0, loss: 0.0 });

    let mut engine = Engine::with_memory(1 << 20);
    let all = engine.analyse(&game, &limits).unwrap();
    assert_eq!((all.len(), all[0].name.as_str()), (5, "c3"));
    assert_eq!(engine.solve(&game, &Limits::default()), Ok(win));
    assert_eq!(engine.solve(&played("konane", ""), &Limits::new().nodes(100)), Ok(None));
}

#[test]
fn each_kind_of_bad_input_keeps_its_code() {
    let (open, over) = (played("tictactoe", "b2"), played("tictactoe", "a3 a2 b3 b2 c3"));
    let think = |game, limits| Engine::new().best_move(game, &limits).unwrap_err();
    for (error, code, name) in [
        (Game::new("no such game").unwrap_err(), ErrorCode::BadVariant, "bad-variant"),
        (Game::new("mnk:3x3x3 .../... x").unwrap_err(), ErrorCode::BadPosition, "bad-position"),
        (open.clone().play("?!").unwrap_err(), ErrorCode::BadMove, "bad-move"),
        (open.clone().play("b2").unwrap_err(), ErrorCode::IllegalMove, "illegal-move"),
        (over.clone().play("a1").unwrap_err(), ErrorCode::GameOver, "game-over"),
        (think(&over, Limits::new()), ErrorCode::GameOver, "game-over"),
        (think(&open, Limits::new().level(0)), ErrorCode::BadLimit, "bad-limit"),
        (Record::read(b"tictactoe\nb2 b2").unwrap_err(), ErrorCode::BadRecord, "bad-record"),
        ("no such format".parse::<Format>().unwrap_err(), ErrorCode::BadRecord, "bad-record"),
    ] {
        assert_eq!((error.code(), code.as_str()), (code, name), "{error}");
    }
}

#[test]
fn each_format_is_named_written_and_read() {
    let game = played("gomoku", "h8 i9 j10");
    for (name, format) in [("text", Format::Text), ("sgf", Format::Sgf), ("psq", Format::Psq)] {
        assert_eq!(name.parse(), Ok(format));
        let file = game.to_record(format).unwrap();
        let Record { game: read, notices, .. } = Record::read(file.as_bytes()).unwrap();
        assert_eq!((&read, notices), (&game, Vec::<String>::new()));
    }
}

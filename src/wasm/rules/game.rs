//! A game that JavaScript holds.
//!
//! It holds the start as text and the rest [packed](Game::pack). Each call unpacks the two, changes
//! the game, and answers with a snapshot that has them anew.

use wasm_bindgen::prelude::*;

use super::position::move_json;
use crate::core::{Error, Seat};
use crate::record;
use crate::session::Game;
use crate::traits::{Ending, Reason};
use crate::wasm::json::{Json, object};

/// A game from a variant or a position, with `moves` played.
#[wasm_bindgen]
pub fn new_game(start: &str, moves: Vec<String>) -> Result<String, Error> {
    let mut game = Game::new(start)?;
    for name in &moves {
        game.play(name)?;
    }
    Ok(snapshot(&game).0)
}

#[wasm_bindgen]
pub fn play(start: &str, packed: &[u16], name: &str) -> Result<String, Error> {
    let mut game = unpack(start, packed)?;
    game.play(name)?;
    Ok(snapshot(&game).0)
}

#[wasm_bindgen]
pub fn explore(start: &str, packed: &[u16], name: &str) -> Result<String, Error> {
    let mut game = unpack(start, packed)?;
    game.explore(name)?;
    Ok(snapshot(&game).0)
}

#[wasm_bindgen]
pub fn seek(start: &str, packed: &[u16], plies: usize) -> Result<String, Error> {
    let mut game = unpack(start, packed)?;
    game.seek(plies);
    Ok(snapshot(&game).0)
}

#[wasm_bindgen]
pub fn rejoin_main_line(start: &str, packed: &[u16]) -> Result<String, Error> {
    let mut game = unpack(start, packed)?;
    game.rejoin_main_line();
    Ok(snapshot(&game).0)
}

#[cfg(not(feature = "wasm-basic-rules"))]
#[wasm_bindgen]
pub fn read_record(bytes: &[u8]) -> Result<String, Error> {
    let (game, notices) = record::read(bytes)?;
    Ok(object! { "now": snapshot(&game), "notices": notices }.0)
}

#[cfg(not(feature = "wasm-basic-rules"))]
#[wasm_bindgen]
pub fn write_record(start: &str, packed: &[u16], format: &str) -> Result<String, Error> {
    unpack(start, packed)?.to_record(format.parse()?)
}

fn unpack(start: &str, packed: &[u16]) -> Result<Game, Error> {
    Ok(Game::unpack(start.parse()?, packed).expect("a game as it was packed"))
}

fn snapshot(game: &Game) -> Json {
    let (now, variant) = (game.now(), game.now().variant());
    let letter = |side| variant.letter(side);
    let ending = now.ending().map(|ending| {
        object! { "winner": ending.winner.map(letter), "reason": reason(&ending), "line": Json::array(ending.line()) }
    });
    let opening = now.opening().map(|opening| {
        object! {
            "stones": now.board().cells().iter().flatten().count(),
            "square": opening.central_side(now.board()),
            "fifths": opening.fifths,
            "offered": opening.offered,
        }
    });
    object! {
        "start": game.start().to_string(),
        "packed": game.pack(),
        "variant": variant.to_string(),
        "position": now.to_string(),
        "turn": letter(game.turn()),
        "seats": Json::array(game.seats().map(Seat::name)),
        "sides": object! {
            "first": game.side_of(Seat::First).map(letter),
            "second": game.side_of(Seat::Second).map(letter),
        },
        "phase": now.phase().name(),
        "choices": game.choices(),
        "opening": opening,
        "openingName": game.opening_name(),
        "lastStone": game.board_moves().flatten().last().map(|mv| move_json(now, mv)),
        "ending": ending,
        "line": Json::array(game.line().iter().map(|action| action.name(variant.grid()))),
        "plies": game.played().len(),
        "lastMove": game.played().last().map(|&action| move_json(now, action)),
        "isOnMainLine": game.is_on_main_line(),
    }
}

fn reason(ending: &Ending) -> &'static str {
    match ending.reason {
        Reason::Line(_) => "line",
        Reason::FullBoard => "full-board",
        Reason::NoMoves => "no-moves",
    }
}

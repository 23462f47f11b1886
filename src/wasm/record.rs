//! Game files.

use wasm_bindgen::prelude::*;

use super::json::object;
use crate::core::Error;
use crate::record::Record;
use crate::session::Game;

#[wasm_bindgen]
pub fn read_record(bytes: &[u8]) -> Result<String, Error> {
    let Record { game, notices } = Record::read(bytes)?;
    Ok(object! { "start": game.start().to_string(), "moves": game.history(), "notices": notices }.0)
}

/// `moves` are parted by spaces.
#[wasm_bindgen]
pub fn write_record(start: &str, moves: &str, format: &str) -> Result<String, Error> {
    let mut game = Game::new(start)?;
    for name in moves.split_ascii_whitespace() {
        game.play(name)?;
    }
    game.to_record(format.parse()?)
}

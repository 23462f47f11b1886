//! Game files.

use wasm_bindgen::prelude::*;

use super::game::ask;
use crate::core::Error;
use crate::record;
use crate::wasm::json::object;

#[wasm_bindgen]
pub fn read_record(bytes: &[u8]) -> Result<String, Error> {
    let (game, notices) = record::read(bytes)?;
    Ok(object! { "start": game.start().to_string(), "packed": game.pack(), "notices": notices }.0)
}

#[wasm_bindgen]
pub fn write_record(start: &str, packed: &[u16], format: &str) -> Result<String, Error> {
    ask(start, packed, |game| game.to_record(format.parse()?))?
}

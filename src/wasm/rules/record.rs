//! Game files, and the trees that they hold. A tree crosses in its [flat] form.

use wasm_bindgen::prelude::*;

use super::game::ask;
use crate::core::{Error, ErrorCode};
use crate::record::{self, flat};
use crate::session::notes::Mark;
use crate::session::{GameTree, Position};
use crate::wasm::json::{Json, object};

#[wasm_bindgen]
pub fn read_record(bytes: &[u8]) -> Result<String, Error> {
    let (game, notices) = record::read(bytes)?;
    Ok(object! { "start": game.start().to_string(), "packed": game.pack(), "notices": notices }.0)
}

#[wasm_bindgen]
pub fn write_record(start: &str, packed: &[u16], format: &str) -> Result<String, Error> {
    ask(start, packed, |game| game.to_record(format.parse()?))?
}

#[wasm_bindgen]
pub fn read_trees(bytes: &[u8]) -> Result<String, Error> {
    let trees = GameTree::read(bytes)?;
    Ok(Json::array(trees.iter().map(|tree| object! { "flat": flat::write(tree), "notices": tree.notices })).0)
}

#[wasm_bindgen]
pub fn write_tree(tree: &str, format: &str) -> Result<String, Error> {
    flat::read(tree)?.write(format.parse()?)
}

/// The packed game of a tree's main line, at its start.
#[wasm_bindgen]
pub fn game_of_tree(tree: &str) -> Result<Vec<u16>, Error> {
    Ok(flat::read(tree)?.root().game().pack())
}

/// The canonical name of a mark on the board of `position`.
#[wasm_bindgen]
pub fn mark_name(position: &str, mark: &str) -> Result<String, Error> {
    let grid = position.parse::<Position>()?.board().grid;
    Ok(Mark::read(grid, mark).map_err(|cause| Error::new(ErrorCode::BadMove, cause))?.name(grid))
}

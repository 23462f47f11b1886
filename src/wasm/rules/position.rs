//! What the rules say about a position.

use wasm_bindgen::prelude::*;

use crate::core::{Error, Side};
use crate::session::{Action, LegalMove, Position, Variant};
use crate::traits::{Fate, ForbiddenPoint, Foul};
use crate::wasm::json::{Json, ToJson, object};

#[wasm_bindgen]
pub fn legal_moves(position: &str) -> Result<String, Error> {
    let position: Position = position.parse()?;
    Ok(Json::array(position.moves().into_iter().map(|mv| move_json(&position, mv))).0)
}

#[wasm_bindgen]
pub fn fate(position: &str) -> Result<String, Error> {
    let position: Position = position.parse()?;
    let json = position.fate().map(|fate| match fate {
        Fate::Fork { winner, cells } => {
            object! { "kind": "fork", "winner": position.variant().letter(winner), "cells": cells }
        }
        Fate::DeadDraw => object! { "kind": "dead-draw" },
    });
    Ok(json.to_json())
}

#[wasm_bindgen]
pub fn pieces(position: &str, side: &str) -> Result<String, Error> {
    let position: Position = position.parse()?;
    let (board, side) = (position.board(), position.variant().side(side)?);
    Ok(Json::array(board.pieces(side).map(|cell| board.grid.square(cell))).0)
}

/// The position that holds just the pieces `placed`: a side, a square, a side, a square…
#[wasm_bindgen]
pub fn position_of(variant: &str, placed: Vec<String>, turn: &str) -> Result<String, Error> {
    let variant: Variant = variant.parse()?;
    let (mut dark, mut light) = (Vec::new(), Vec::new());
    for [side, square] in placed.as_chunks().0 {
        match variant.side(side)? {
            Side::Dark => dark.push(square.as_str()),
            Side::Light => light.push(square.as_str()),
        }
    }
    Ok(Position::from_pieces(variant, &dark, &light, variant.side(turn)?)?.to_string())
}

#[wasm_bindgen]
pub fn ascii(position: &str) -> Result<String, Error> {
    Ok(position.parse::<Position>()?.diagram())
}

#[wasm_bindgen]
pub fn forbidden_points(position: &str) -> Result<String, Error> {
    let position: Position = position.parse()?;
    let describe = |ForbiddenPoint { cell, foul, lines }| {
        let foul = match foul {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double-four",
            Foul::DoubleThree => "double-three",
        };
        object! { "square": position.board().grid.square(cell), "cell": cell, "foul": foul, "lines": lines }
    };
    Ok(Json::array(position.forbidden_points().into_iter().map(describe)).0)
}

/// A choice has no cell, and -1 for it.
pub fn move_json(position: &Position, action: impl Into<Action>) -> Json {
    let LegalMove { name, from, to, captures } = LegalMove::new(position, action.into());
    object! { "name": name, "from": from, "to": i32::try_from(to).unwrap_or(-1), "captures": captures }
}

//! The jobs behind puzzles.

use super::json::{Json, object};
use crate::core::Error;
use crate::search::Meter;
use crate::session::{Engine, Position, Variant};
use crate::study::{self, Defence, Goal, Puzzle, Ruling};

pub async fn puzzle(variant: Variant, seed: u64, moves: u32, meter: &Meter) -> Result<Json, Error> {
    let Puzzle { position, length } = study::make_puzzle(variant, seed, moves, meter).await?;
    Ok(object! { "position": position.to_string(), "moves": length })
}

pub async fn judge(position: &Position, engine: &mut Engine, meter: &Meter) -> Result<Json, Error> {
    let Goal { win, is_settled } = study::shortest_win(position, engine, meter).await?;
    let wins = Json::array(win.map(|(_, mv)| mv.name(position.board().grid)));
    Ok(object! { "moves": win.map_or(0, |(length, _)| length), "wins": wins, "settled": is_settled })
}

pub async fn defend(
    position: &Position,
    moves: u32,
    engine: &mut Engine,
    meter: &Meter,
) -> Result<Json, Error> {
    let Defence { mv, ruling } = study::defend(position, moves, engine, meter).await?;
    let (ruling, within) = match ruling {
        Ruling::Wins => ("wins", None),
        Ruling::Refuted => ("refuted", None),
        Ruling::Unsettled { within } => ("unsettled", within),
    };
    Ok(object! { "move": mv.name(position.board().grid), "ruling": ruling, "within": within })
}

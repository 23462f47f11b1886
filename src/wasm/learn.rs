//! The jobs behind puzzles and the view of the search.

use std::cmp::Ordering;

use wasm_bindgen::prelude::*;

use super::job::Job;
use super::json::{Json, object};
use crate::core::Error;
use crate::search::Meter;
use crate::session::{Engine, Position};
use crate::study::{self, Algorithm, Branch, Defence, Puzzle, Textbook};

#[wasm_bindgen]
pub fn evaluations(variant: &str) -> Result<String, Error> {
    Ok(Json::array(study::evaluations(variant.parse()?)).0)
}

pub async fn answer(
    job: &Job,
    position: &Position,
    engine: &mut Engine,
    meter: &Meter,
) -> Result<Json, Error> {
    let number = |key| job.number(key).unwrap_or_default() as u32;
    let text = |key| job.text(key).unwrap_or_default();
    let textbook = || Textbook::new(position, number("depth"), &text("evaluation"), meter);
    let grid = position.board().grid;
    Ok(match text("kind").as_str() {
        "puzzle" => {
            let Puzzle { position, length } =
                study::make_puzzle(position.variant(), number("seed").into(), number("moves"), meter).await?;
            object! { "position": position.to_string(), "moves": length }
        }
        "judge" => {
            let win = study::shortest_win(position, engine, meter).await?;
            let wins = Json::array(win.map(|(_, mv)| mv.name(grid)));
            object! { "moves": win.map_or(0, |(length, _)| length), "wins": wins }
        }
        "defend" => {
            let Defence { mv, refutes } = study::defend(position, number("moves"), engine, meter).await?;
            object! { "move": mv.name(grid), "refutes": refutes }
        }
        "tree" => {
            let branches =
                textbook()?.branches(&Vec::from_iter(text("path").split_ascii_whitespace())).await?;
            let value = branches.iter().find(|branch| branch.best).map_or(0, |branch| branch.value);
            let children =
                Json::array(branches.iter().map(|branch| branch_json(branch, branch.mv.name(grid))));
            object! { "value": value, "children": children }
        }
        "count-nodes" => {
            let (mut textbook, mut counts) = (textbook()?, Vec::new());
            for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Table] {
                counts.push(textbook.count(algorithm).await);
            }
            object! { "minimax": counts[0], "alphaBeta": counts[1], "table": counts[2] }
        }
        _ => unreachable!("an unknown kind of job"),
    })
}

fn branch_json(branch: &Branch, name: String) -> Json {
    let result = branch.result.map(|result| match result {
        Ordering::Greater => "win",
        Ordering::Equal => "draw",
        Ordering::Less => "loss",
    });
    object! {
        "move": name,
        "value": branch.value,
        "result": result,
        "cut": branch.cut,
        "best": branch.best,
        "leaf": branch.leaf,
    }
}

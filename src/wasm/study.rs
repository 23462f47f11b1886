//! The jobs behind puzzles and the view of the search.

use std::cmp::Ordering;

use super::job::TextbookSearch;
use super::json::{Json, object};
use crate::core::Error;
use crate::search::Meter;
use crate::session::{Engine, Position, Variant};
use crate::study::{self, Algorithm, Branch, Defence, Goal, Puzzle, Ruling, Textbook};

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

pub async fn tree(search: &TextbookSearch, path: &[String], meter: &Meter) -> Result<Json, Error> {
    let branches =
        textbook(search, meter)?.branches(&Vec::from_iter(path.iter().map(String::as_str))).await?;
    let value = branches.iter().find(|branch| branch.best).map_or(0, |branch| branch.value);
    let grid = search.position.board().grid;
    let children = Json::array(branches.iter().map(|branch| branch_json(branch, branch.mv.name(grid))));
    Ok(object! { "value": value, "children": children })
}

pub async fn count_nodes(search: &TextbookSearch, meter: &Meter) -> Result<Json, Error> {
    let (mut textbook, mut counts) = (textbook(search, meter)?, Vec::new());
    for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Table] {
        counts.push(textbook.count(algorithm).await);
    }
    Ok(object! { "minimax": counts[0], "alphaBeta": counts[1], "table": counts[2] })
}

fn textbook<'a>(search: &'a TextbookSearch, meter: &'a Meter) -> Result<Textbook<'a>, Error> {
    Textbook::new(&search.position, search.depth, &search.evaluation, meter)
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

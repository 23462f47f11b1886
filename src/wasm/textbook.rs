//! The jobs behind the view of the search.

use super::job::{Question, TextbookPlayer, TextbookSearch};
use super::json::{Json, object};
use crate::core::{Error, Tally, scramble};
use crate::search::Meter;
use crate::session::Variant;
use crate::study::textbook::{
    self, Bound, Contestant, Event, Step, TRACE_NODES, Textbook, WIN, named, too_large,
};

pub async fn answer(question: Question, search: TextbookSearch, meter: &Meter) -> Result<Json, Error> {
    let TextbookSearch { position, player, algorithm, order } = search;
    let mut evaluation = named(position.variant(), &player.evaluation)?;
    let mut tree = Textbook::new(&position, player.depth, &mut evaluation, meter)?;
    let grid = position.board().grid;
    Ok(match question {
        Question::Trace => {
            let trace = tree.trace(algorithm, order).await?;
            let origins = trace.nodes.iter().filter_map(|node| node.origin);
            object! {
                "edges": Json::array(origins.map(|(parent, mv)| object! { "parent": parent, "move": mv.name(grid) })),
                "steps": Json::array(trace.steps.iter().map(step_json)),
                "truncatedAt": trace.is_truncated.then_some(TRACE_NODES),
            }
        }
        Question::Move => {
            object! { "move": tree.choose(algorithm, order).await.ok_or_else(too_large)?.mv.name(grid) }
        }
        Question::Count => {
            object! { "nodes": tree.choose(algorithm, order).await.map(|choice| choice.nodes) }
        }
        Question::MinimalTree => object! { "nodes": tree.minimal_tree().await },
    })
}

/// Plays one more pair of games after those of `results`, and sums up all of them.
pub async fn contest(
    variant: Variant,
    [first, second]: [TextbookPlayer; 2],
    seed: u64,
    mut results: Vec<usize>,
    meter: &Meter,
) -> Result<Json, Error> {
    let contestant = |TextbookPlayer { evaluation, depth }| {
        named(variant, &evaluation).map(|evaluation| Contestant { evaluation, depth })
    };
    let (mut players, seed) =
        ([contestant(first)?, contestant(second)?], scramble(seed) ^ results.len() as u64);
    results.extend(textbook::play_pair(variant, &mut players, seed, meter).await?);

    let mut tally = Tally::default();
    results.as_chunks().0.iter().for_each(|&pair| tally.add(pair));
    let (share, [losses, draws, wins]) = (|share: f64| Json::millionths((share * 1e6) as i32), tally.games);
    Ok(object! {
        "results": results,
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "score": share(tally.score()),
        "interval": Json::array(tally.interval().map(share)),
    })
}

fn step_json(&Step { node, event, alpha, beta, value, bound, best }: &Step) -> Json {
    let (event, detail) = match event {
        Event::End => ("end", 0),
        Event::Evaluate => ("evaluate", 0),
        Event::Recall { twin } => ("recall", twin),
        Event::Enter => ("enter", 0),
        Event::Update { child } => ("update", child),
        Event::Narrow => ("narrow", 0),
        Event::Cut { skipped } => ("cut", skipped),
        Event::Return => ("return", 0),
    };
    let bound = match bound {
        Bound::Exact => "exact",
        Bound::Lower => "lower",
        Bound::Upper => "upper",
        Bound::Unknown => "unknown",
    };
    object! {
        "node": node,
        "event": event,
        "detail": detail,
        "alpha": value_json(alpha),
        "beta": value_json(beta),
        "value": value_json(value),
        "bound": bound,
        "best": best,
    }
}

/// A mix gives whole numbers. JavaScript reads a number too large for it as `Infinity`.
fn value_json(value: f64) -> Json {
    let sign = if value < 0.0 { "-" } else { "" };
    Json(match value.abs() {
        WIN => format!("{sign}1e308"),
        f64::INFINITY => format!("{sign}1e999"),
        size => format!("{sign}{}", size as u32),
    })
}

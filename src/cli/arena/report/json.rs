//! The standings and every game, for a program.

use super::data::{Report, figures};
use crate::cli::arena::results::Summary;
use crate::cli::arena::standings::Standing;
use crate::core::json::{Json, ToJson, object};

pub fn write(report: &Report) -> String {
    let Report { options, results, .. } = report;
    let tally = &results.tally;
    let head_to_head = (report.entrants.len() == 2 && tally.pairs() > 0.0).then(|| {
        let (share, [low, high]) = (|share: f64| Json(format!("{share:.4}")), tally.interval());
        object! {
            "player": report.name(0),
            "score": share(tally.score()),
            "low": share(low),
            "high": share(high),
            "sprtPassed": options.sprt.and_then(|test| test.verdict(tally)),
        }
    });
    let all = object! {
        "variant": options.variant.to_string(),
        "seed": options.seed,
        "finished": report.is_finished,
        "plannedGames": report.planned,
        "headToHead": head_to_head,
        "players": Json::array(report.standings.iter().map(|standing| player(report, standing))),
        "games": Json::array(results.games.iter().map(|summary| game(report, summary))),
    };
    all.0 + "\n"
}

fn player(report: &Report, standing: &Standing) -> Json {
    let (name, runs) = (report.name(standing.entrant), report.entrants[standing.entrant].spec.to_string());
    let numbers = figures(standing).map(|(key, figure)| (key, figure.map(Json)));
    let against = Json::array(report.against(standing).map(|points| points.map(Json)));
    let mut fields: Vec<(&str, &dyn ToJson)> =
        vec![("rank", &standing.rank), ("name", &name), ("runs", &runs)];
    fields.extend(numbers.iter().map(|(key, number)| (*key, number as _)));
    fields.push(("against", &against));
    Json::object(&fields)
}

fn game(report: &Report, game: &Summary) -> Json {
    let forfeit = game.forfeit.as_ref().map(|forfeit| {
        object! {
            "player": report.name(game.players[forfeit.loser]),
            "kind": forfeit.fault.offence.name(),
            "reason": forfeit.fault.to_string(),
            "stderr": forfeit.error_output,
        }
    });
    object! {
        "number": game.number,
        "players": Json::array(game.players.map(|player| report.name(player))),
        "sides": Json::array(game.letters),
        "result": game.result,
        "scored": game.is_scored,
        "forfeit": forfeit,
        "start": game.start,
        "moves": game.moves,
    }
}

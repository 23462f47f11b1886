//! The report for people.

use super::data::Report;
use super::table::table;
use crate::cli::arena::players::Offence;
use crate::cli::arena::standings::{Standing, Times};
use crate::core::Tally;

pub fn write(report: &Report) -> String {
    let Report { options, results, .. } = report;
    let mut parts = match report.entrants.len() {
        2 => vec![head_to_head(report)],
        _ => vec![standings(report), cross_table(report)],
    };
    if options.variant.rules().opening_rule().is_some()
        && results.games.iter().any(|game| game.forfeit.is_none())
    {
        parts.push(format!("{}\n", results.fairness));
    }
    parts.extend((0..report.entrants.len()).flat_map(|entrant| forfeits(report, entrant)));
    if !report.is_finished {
        let hint = if options.save.is_some() { " The same command with --resume goes on." } else { "" };
        parts.push(format!("Stopped after {} of {} games.{hint}\n", results.games.len(), report.planned));
    }
    parts.iter().flat_map(|part| ["\n", part]).collect()
}

/// `1 game`, `2 games`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn score(tally: &Tally) -> String {
    let [losses, draws, wins] = tally.games;
    let games = format!("{} games, +{wins} ={draws} -{losses}", wins + draws + losses);
    if tally.pairs() == 0.0 {
        return games;
    }
    let (score, [low, high]) = (tally.score(), tally.interval());
    let elo = |score: f64| (400.0 * (score / (1.0 - score)).log10()).round() as i32;
    // A sweep puts no limit on the lead, so only the near end of the interval says anything.
    let lead = match tally.games {
        [0, 0, _] => format!("{:+} or more", elo(low)),
        [_, 0, 0] => format!("{:+} or less", elo(high)),
        _ => format!("{:+}", elo(score)),
    };
    let [score, low, high] = [score, low, high].map(|share| 100.0 * share);
    format!("{games}: {score:.1}% (95%: {low:.1} to {high:.1}), Elo {lead}")
}

fn head_to_head(report: &Report) -> String {
    let Report { options, results, .. } = report;
    let mut lines = vec![format!("{} against {}: {}", report.name(0), report.name(1), score(&results.tally))];
    if let Some(game) = results.games.last().filter(|game| game.number % 2 == 1) {
        lines.push(format!("and {} in game {}, whose pair was not finished", game.result, game.number));
    }
    lines.extend(options.sprt.map(|test| test.status(&results.tally)));
    for (entrant, times) in results.times.iter().enumerate() {
        let times =
            Times::of(times).map_or("no timed moves".into(), |Times { moves, mean, median, longest }| {
                format!(
                    "{}, mean {mean:.1} ms, median {median:.1}, longest {longest:.1}",
                    counted(moves, "move")
                )
            });
        lines.push(format!("{}: {times}", report.name(entrant)));
    }
    lines.join("\n") + "\n"
}

fn standings(report: &Report) -> String {
    let heading = [
        "Rank", "Player", "Points", "Score", "Won", "Drawn", "Lost", "Forfeits", "Elo", "±95%", "Mean ms",
        "Longest",
    ];
    let row = |standing: &Standing| {
        let Standing { games: [losses, draws, wins], rating, times, .. } = *standing;
        let if_played = |text: String| standing.score().map_or_else(String::new, |_| text);
        vec![
            standing.rank.to_string(),
            report.name(standing.entrant).into(),
            standing.points().to_string(),
            if_played(format!("{:.0}%", 100.0 * standing.score().unwrap_or(0.0))),
            wins.to_string(),
            draws.to_string(),
            losses.to_string(),
            standing.forfeits.to_string(),
            if_played(format!("{:+}", rating.elo.round() as i32)),
            if_played(format!("{:.0}", rating.margin)),
            times.map_or_else(String::new, |times| format!("{:.1}", times.mean)),
            times.map_or_else(String::new, |times| format!("{:.1}", times.longest)),
        ]
    };
    let rows = [heading.map(String::from).to_vec()].into_iter().chain(report.standings.iter().map(row));
    table(&Vec::from_iter(rows), 2)
}

fn cross_table(report: &Report) -> String {
    let numbers = (1..=report.standings.len()).map(|number| number.to_string());
    let mut rows =
        vec![[String::new(), "Points against".into()].into_iter().chain(numbers.clone()).collect()];
    for (number, standing) in numbers.zip(&report.standings) {
        let cells = report.against(standing).map(|points| points.unwrap_or_else(|| "-".into()));
        rows.push([number, report.name(standing.entrant).into()].into_iter().chain(cells).collect());
    }
    table(&rows, if rows.len() > 12 { 1 } else { 2 })
}

/// For each kind of fault that `entrant` made: how often, and the first in full.
fn forfeits(report: &Report, entrant: usize) -> impl Iterator<Item = String> {
    Offence::ALL.into_iter().filter_map(move |offence| {
        let mut alike =
            report.results.forfeits(entrant).filter(|(_, forfeit)| forfeit.fault.offence == offence);
        let (game, forfeit) = alike.next()?;
        let games = counted(1 + alike.count(), "game");
        let penalty =
            if report.options.strict { format!("voided {games}") } else { format!("forfeited {games}") };
        let error_output = String::from_iter(forfeit.error_output.iter().map(|line| format!("  | {line}\n")));
        let (name, fault, number, position) = (report.name(entrant), &forfeit.fault, game.number, &game.end);
        Some(format!("{name} {penalty}. In game {number} it {fault}\n  at {position}\n{error_output}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_gives_a_bound_on_the_lead() {
        let after_ten = |pair| {
            let mut tally = Tally::default();
            (0..10).for_each(|_| tally.add(pair));
            score(&tally)
        };
        // Wilson's bound for 10 of 10 is 10 / (10 + 1.96²), at odds of 2.603 to 1.
        assert_eq!(after_ten([2, 2]), "20 games, +20 =0 -0: 100.0% (95%: 72.2 to 100.0), Elo +166 or more");
        assert_eq!(after_ten([0, 0]), "20 games, +0 =0 -20: 0.0% (95%: 0.0 to 27.8), Elo -166 or less");
        assert!(after_ten([2, 1]).ends_with("Elo +191"));
    }
}

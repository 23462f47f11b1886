//! What every form of the report is made from.

use crate::cli::arena::options::Options;
use crate::cli::arena::results::Results;
use crate::cli::arena::roster::Entrant;
use crate::cli::arena::standings::Standing;

pub struct Report<'a> {
    pub options: &'a Options,
    pub entrants: &'a [Entrant],
    /// The games of the whole schedule.
    pub planned: usize,
    /// Whether it ran to its end, or to a sequential test's.
    pub is_finished: bool,
    pub results: &'a Results,
    pub standings: Vec<Standing>,
}

impl Report<'_> {
    pub fn name(&self, entrant: usize) -> &str {
        &self.entrants[entrant].name
    }

    /// A row of the cross table, whose columns are in the order of the standings.
    pub fn against(&self, standing: &Standing) -> impl Iterator<Item = Option<String>> {
        self.standings.iter().map(|other| standing.against[other.entrant].map(|points| points.to_string()))
    }
}

/// A player's numbers, under the names that CSV and JSON share. One who has not played lacks some.
pub fn figures(standing: &Standing) -> [(&'static str, Option<String>); 13] {
    let ([losses, draws, wins], rating, times) = (standing.games, standing.rating, standing.times);
    let count = |number: usize| Some(number.to_string());
    let elo = |elo: f64| standing.score().map(|_| (elo.round() as i32).to_string());
    let ms = |ms: f64| format!("{ms:.1}");
    [
        ("points", Some(standing.points().to_string())),
        ("games", count(standing.played())),
        ("wins", count(wins)),
        ("draws", count(draws)),
        ("losses", count(losses)),
        ("forfeits", count(standing.forfeits)),
        ("elo", elo(rating.elo)),
        ("eloLow", elo(rating.elo - rating.margin)),
        ("eloHigh", elo(rating.elo + rating.margin)),
        ("timedMoves", count(times.map_or(0, |times| times.moves))),
        ("meanMs", times.map(|times| ms(times.mean))),
        ("medianMs", times.map(|times| ms(times.median))),
        ("longestMs", times.map(|times| ms(times.longest))),
    ]
}

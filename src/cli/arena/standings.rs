//! The results, player by player.

use std::time::Duration;

use super::ratings::{Rating, ratings};
use super::results::Results;

pub struct Standing {
    pub entrant: usize,
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    /// Losses, draws and wins.
    pub games: [usize; 3],
    pub forfeits: usize,
    /// The points against each entrant that it has met.
    pub against: Vec<Option<f64>>,
    pub rating: Rating,
    pub times: Option<Times>,
}

/// What a player's moves took, in milliseconds.
#[derive(Clone, Copy)]
pub struct Times {
    pub moves: usize,
    pub mean: f64,
    pub median: f64,
    pub longest: f64,
}

impl Times {
    pub fn of(times: &[Duration]) -> Option<Self> {
        let mut times: Vec<f64> = times.iter().map(|time| time.as_micros() as f64 / 1000.0).collect();
        times.sort_by(f64::total_cmp);
        let (moves, &longest) = (times.len(), times.last()?);
        Some(Self {
            moves,
            mean: times.iter().sum::<f64>() / moves as f64,
            median: times[moves / 2],
            longest,
        })
    }
}

impl Standing {
    pub fn played(&self) -> usize {
        self.games.iter().sum()
    }

    pub fn points(&self) -> f64 {
        self.games[2] as f64 + self.games[1] as f64 / 2.0
    }

    /// The share of the points, which is fair to one who has played fewer games.
    pub fn score(&self) -> Option<f64> {
        (self.played() > 0).then(|| self.points() / self.played() as f64)
    }
}

/// Best first.
pub fn standings(results: &Results) -> Vec<Standing> {
    let count = results.times.len();
    let (mut games, mut points) = (vec![[0; 3]; count], vec![vec![0.0; count]; count]);
    for game in results.games.iter().filter(|game| game.is_scored) {
        let [a, b] = game.players;
        for (player, other, half_points) in [(a, b, game.half_points[0]), (b, a, game.half_points[1])] {
            games[player][half_points] += 1;
            points[player][other] += half_points as f64 / 2.0;
        }
    }
    let standing = |(entrant, rating): (usize, Rating)| Standing {
        entrant,
        rank: 0,
        games: games[entrant],
        forfeits: results.forfeits(entrant).count(),
        against: (0..count)
            .map(|other| Some(points[entrant][other]).filter(|own| own + points[other][entrant] > 0.0))
            .collect(),
        rating,
        times: Times::of(&results.times[entrant]),
    };
    let mut standings: Vec<Standing> = ratings(&points).into_iter().enumerate().map(standing).collect();
    let scores: Vec<Option<f64>> = standings.iter().map(Standing::score).collect();
    for standing in &mut standings {
        standing.rank = 1 + scores.iter().filter(|&&score| score > standing.score()).count();
    }
    standings.sort_by_key(|standing| standing.rank);
    standings
}

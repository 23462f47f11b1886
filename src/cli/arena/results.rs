//! All that has been played.

use std::time::Duration;

use super::fairness::Fairness;
use super::referee::{Forfeit, Played};
use crate::core::Tally;

/// What is kept of a game: a long match could not keep all its positions.
pub struct Summary {
    pub number: usize,
    pub players: [usize; 2],
    pub letters: [Option<char>; 2],
    pub half_points: [usize; 2],
    pub result: &'static str,
    pub forfeit: Option<Forfeit>,
    pub is_scored: bool,
    pub start: String,
    pub moves: Vec<String>,
    pub end: String,
}

pub struct Results {
    pub games: Vec<Summary>,
    /// For each entrant, how long each of its moves took.
    pub times: Vec<Vec<Duration>>,
    /// Of the first entrant's whole pairs against the second.
    pub tally: Tally,
    pub fairness: Fairness,
    /// Whether a fault voids its pair of games, in place of losing one.
    is_strict: bool,
    pub void_pairs: usize,
}

impl Results {
    pub fn new(entrants: usize, is_strict: bool) -> Self {
        Self {
            games: Vec::new(),
            times: vec![Vec::new(); entrants],
            tally: Tally::default(),
            fairness: Fairness::default(),
            is_strict,
            void_pairs: 0,
        }
    }

    /// Takes in the next game of the schedule.
    pub fn add(&mut self, played: &Played) {
        let Played { fixture, game, forfeit, times } = played;
        fixture.players.iter().zip(times).for_each(|(&entrant, times)| self.times[entrant].extend(times));
        if forfeit.is_none() {
            self.fairness.add(game);
        }
        self.games.push(Summary {
            number: fixture.number,
            players: fixture.players,
            letters: played.letters(),
            half_points: played.half_points(),
            result: played.result(),
            forfeit: forfeit.clone(),
            is_scored: !(self.is_strict && forfeit.is_some()),
            start: game.start().to_string(),
            moves: game.history(),
            end: game.position(),
        });
        if let ([.., first, second], 0) = (&mut self.games[..], fixture.number % 2) {
            if !(first.is_scored && second.is_scored) {
                (first.is_scored, second.is_scored) = (false, false);
                self.void_pairs += 1;
            } else if first.players == [0, 1] {
                self.tally.add([first.half_points[0], second.half_points[1]]);
            }
        }
    }

    /// Each game that `entrant` forfeited.
    pub fn forfeits(&self, entrant: usize) -> impl Iterator<Item = (&Summary, &Forfeit)> {
        let all = self.games.iter().filter_map(|game| Some((game, game.forfeit.as_ref()?)));
        all.filter(move |(game, forfeit)| game.players[forfeit.loser] == entrant)
    }
}

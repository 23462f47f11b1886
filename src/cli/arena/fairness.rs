//! How even and how varied the tournament openings of a match were.

use std::collections::HashSet;
use std::fmt;

use super::referee::half_points;
use crate::core::{Board, Seat};
use crate::session::Game;

#[derive(Default)]
pub struct Fairness {
    games: usize,
    /// The first seat's.
    half_points: usize,
    /// The boards on which the openings ended.
    boards: HashSet<Board>,
}

impl Fairness {
    /// Takes in a game that is over.
    pub fn add(&mut self, game: &Game) {
        self.games += 1;
        self.half_points += half_points(game, Seat::First);
        let mut position = game.start().clone();
        for &action in game.played() {
            if position.opening().is_some() {
                position = position.after(action);
            }
        }
        self.boards.insert(position.board().clone());
    }
}

impl fmt::Display for Fairness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (percent, boards) =
            (50.0 * self.half_points as f64 / self.games.max(1) as f64, self.boards.len());
        write!(f, "the first seat scored {percent:.1}% in {} games; different openings: {boards}", self.games)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_the_first_seats_points_and_the_boards() {
        let mut fairness = Fairness::default();
        // Black wins each time, and the second seat is Black in one game of the three.
        for (choice, reply) in [("black", "c2"), ("white", "c2"), ("white", "c3")] {
            let mut game = Game::new("mnk:15x15x5:swap2").unwrap();
            for action in ["h8", "a1", "i8", choice, reply, "j8", "a3", "k8", "a5", "l8"] {
                game.play(action).unwrap();
            }
            fairness.add(&game);
        }
        assert_eq!(fairness.to_string(), "the first seat scored 66.7% in 3 games; different openings: 1");
    }
}

//! Who plays whom, in what order, and from which opening.

use crate::core::Random;
use crate::session::Game;

/// A game to be played.
#[derive(Clone, Copy)]
pub struct Fixture<'a> {
    /// From 1. An odd number and the next are a pair: one opening, with the players swapped.
    pub number: usize,
    /// Who acts first after the opening, and the other.
    pub players: [usize; 2],
    pub opening: &'a Game,
    pub seed: u64,
}

/// In a round, everyone plays one pair of games from the same opening, but for one of an odd number.
/// In a cycle of rounds, everyone meets everyone. So a tournament that stops early is still even.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub players: usize,
    pub cycles: usize,
}

impl Schedule {
    fn rounds(self) -> usize {
        (self.players - 1) | 1
    }

    pub fn games(self) -> usize {
        self.cycles * self.players * (self.players - 1)
    }

    /// How many openings it takes for no two players to repeat one.
    pub fn openings(self) -> usize {
        self.cycles + self.rounds() - 1
    }

    /// The circle method: two meet in the round that is their sum. That leaves one player out, to
    /// meet the one who stands outside the circle.
    fn meetings(self, round: usize) -> impl Iterator<Item = [usize; 2]> {
        let circle = self.rounds();
        (0..circle).filter_map(move |a| {
            let b = Some((round + circle - a) % circle).filter(|&b| b != a).unwrap_or(circle);
            (a < b && b < self.players).then_some([a, b])
        })
    }

    /// More cycles only add to the end, but for the seeds.
    pub fn fixtures(self, openings: &[Game], mut random: Random) -> impl Iterator<Item = Fixture<'_>> {
        let rounds =
            (0..self.cycles).flat_map(move |cycle| (0..self.rounds()).map(move |round| (cycle, round)));
        let pairs = rounds.flat_map(move |(cycle, round)| {
            self.meetings(round).map(move |players| (players, &openings[(cycle + round) % openings.len()]))
        });
        pairs.enumerate().flat_map(move |(pair, ([a, b], opening))| {
            let first = Fixture { number: 2 * pair + 1, players: [a, b], opening, seed: random.bits() };
            // Where the players make the opening themselves, equal players would only repeat the game.
            let seed = first.seed ^ u64::from(opening.now().opening().is_some());
            [first, Fixture { number: first.number + 1, players: [b, a], opening, seed }]
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn everyone_meets_everyone_from_both_sides_and_never_repeats_an_opening() {
        for players in 2..=21 {
            let schedule = Schedule { players, cycles: 3 };
            let openings = vec![Game::new("tictactoe").unwrap(); schedule.openings()];
            let fixtures: Vec<Fixture> = schedule.fixtures(&openings, Random::new(1)).collect();
            assert!(fixtures.iter().map(|fixture| fixture.number).eq(1..=schedule.games()));
            let distinct: HashSet<_> = fixtures
                .iter()
                .map(|fixture| (fixture.players, std::ptr::from_ref(fixture.opening)))
                .collect();
            for (a, b) in (0..players).flat_map(|a| (0..players).map(move |b| (a, b))) {
                let games = distinct.iter().filter(|(players, _)| *players == [a, b]).count();
                assert_eq!(games, if a == b { 0 } else { 3 }, "{a} and {b} of {players}");
            }
            for round in fixtures.chunks(players / 2 * 2) {
                assert_eq!(HashSet::<_>::from_iter(round.iter().map(|it| it.players[0])).len(), round.len());
            }
        }
    }
}

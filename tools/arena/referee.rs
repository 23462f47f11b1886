//! Playing games out, with every move checked and timed.

use std::fmt;
use std::time::{Duration, Instant};

use plyground::Game;
use plyground::internals::core::Random;
use plyground::internals::session::Variant;

use crate::player::Player;
use crate::spec::PlayerSpec;

/// A player, and the time that it has taken.
pub struct Seat {
    pub spec: PlayerSpec,
    /// `None` after a fault, until the next game starts it again.
    player: Option<Box<dyn Player>>,
    times: Vec<Duration>,
}

pub struct Played {
    pub game: Game,
    /// For the first seat: 0, 1 or 2.
    pub half_points: usize,
}

impl Seat {
    pub fn new(spec: PlayerSpec, variant: Variant) -> Result<Self, String> {
        let player = spec.spawn(variant).map_err(|fault| format!("{spec} {fault}"))?;
        Ok(Self { spec, player: Some(player), times: Vec::new() })
    }

    /// Lends the player to `step`. One that is at fault is not kept.
    fn attempt<T>(
        &mut self,
        game: &mut Game,
        step: impl FnOnce(&mut dyn Player, &mut Game) -> Result<T, String>,
    ) -> Result<T, String> {
        let player = self.player.take().map_or_else(|| self.spec.spawn(game.now().variant()), Ok);
        let result = player.and_then(|mut player| {
            let value = step(&mut *player, game)?;
            self.player = Some(player);
            Ok(value)
        });
        result.map_err(|fault| format!("{} {fault}, in {}", self.spec, game.position()))
    }

    fn make_move(&mut self, game: &mut Game, seed: u64) -> Result<(), String> {
        let time = self.attempt(game, |player, game| {
            player.settle();
            let asked = Instant::now();
            let name = player.choose(game, seed)?;
            let time = asked.elapsed();
            game.play(&name).map(|_| time).map_err(|error| format!("made an illegal move: {error}"))
        })?;
        self.times.push(time);
        Ok(())
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut times: Vec<f64> = self.times.iter().map(|time| time.as_secs_f64() * 1000.0).collect();
        times.sort_by(f64::total_cmp);
        let Some(longest) = times.last() else { return write!(f, "{}: no moves", self.spec) };
        let (count, median) = (times.len(), times[times.len() / 2]);
        let mean = times.iter().sum::<f64>() / count as f64;
        write!(f, "{}: {count} moves, mean {mean:.1} ms, median {median:.1}, longest {longest:.1}", self.spec)
    }
}

/// Plays `opening` out twice, with each seat moving first once.
pub fn play_pair(seats: &mut [Seat; 2], opening: &Game, seed: u64) -> Result<[Played; 2], String> {
    Ok([play(seats, 0, opening.clone(), seed)?, play(seats, 1, opening.clone(), seed)?])
}

fn play(seats: &mut [Seat; 2], first: usize, mut game: Game, seed: u64) -> Result<Played, String> {
    for seat in seats.iter_mut() {
        seat.attempt(&mut game, |player, opening| player.new_game(opening))?;
    }
    let (mut random, side) = (Random::new(seed), if first == 0 { game.turn() } else { !game.turn() });
    loop {
        if let Some(outcome) = game.outcome() {
            let half_points = outcome.winner.map_or(1, |winner| if winner == side { 2 } else { 0 });
            return Ok(Played { game, half_points });
        }
        // The line protocol carries 32 bits of a seed, and every kind of player gets the same.
        seats[usize::from(game.turn() != side)].make_move(&mut game, random.bits() >> 32)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair(position: &str, players: [&str; 2]) -> Result<[usize; 2], String> {
        let opening = Game::new(position).unwrap();
        let mut seats =
            players.map(|player| Seat::new(player.parse().unwrap(), opening.now().variant()).unwrap());
        play_pair(&mut seats, &opening, 1).map(|games| games.map(|game| game.half_points))
    }

    #[test]
    fn each_player_gets_each_side_once() {
        assert_eq!(pair("mnk:3x3x3 xx./oo./... x", ["greedy", "native"]), Ok([2, 0]));
        assert_eq!(pair("tictactoe", ["native", "native"]), Ok([1, 1]));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_fault_is_named_and_not_scored() {
        let fault = |player| pair("tictactoe", ["greedy", player]).unwrap_err();
        assert!(fault("line,ms=1:true").starts_with("line,ms=1:true crashed"));
        assert!(fault("line,ms=1:cat").starts_with("line,ms=1:cat made an illegal move"));
        // It answers the token request, and then no more.
        assert!(fault("line,ms=1:sed -nu 1p").starts_with("line,ms=1:sed -nu 1p hung"));
    }
}

//! Playing games out, with every move checked and timed.

use std::fmt;
use std::time::{Duration, Instant};

use plyground::Game;
use plyground::internals::core::{Random, Seat};
use plyground::internals::session::Variant;

use crate::player::Player;
use crate::spec::PlayerSpec;

/// A player, and the time that it has taken.
pub struct Entrant {
    pub spec: PlayerSpec,
    /// `None` after a fault, until the next game starts it again.
    player: Option<Box<dyn Player>>,
    times: Vec<Duration>,
}

pub struct Played {
    pub game: Game,
    /// For the first entrant: 0, 1 or 2.
    pub half_points: usize,
}

impl Entrant {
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

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut times: Vec<f64> = self.times.iter().map(|time| time.as_secs_f64() * 1000.0).collect();
        times.sort_by(f64::total_cmp);
        let Some(longest) = times.last() else { return write!(f, "{}: no moves", self.spec) };
        let (count, median) = (times.len(), times[times.len() / 2]);
        let mean = times.iter().sum::<f64>() / count as f64;
        write!(f, "{}: {count} moves, mean {mean:.1} ms, median {median:.1}, longest {longest:.1}", self.spec)
    }
}

/// Plays `opening` out twice, with each entrant moving first once.
pub fn play_pair(entrants: &mut [Entrant; 2], opening: &Game, seed: u64) -> Result<[Played; 2], String> {
    // Where the players make the opening themselves, equal players would only repeat the first game.
    let again = seed ^ u64::from(opening.now().opening().is_some());
    Ok([play(entrants, 0, opening.clone(), seed)?, play(entrants, 1, opening.clone(), again)?])
}

fn play(entrants: &mut [Entrant; 2], first: usize, mut game: Game, seed: u64) -> Result<Played, String> {
    for entrant in entrants.iter_mut() {
        entrant.attempt(&mut game, |player, opening| player.new_game(opening))?;
    }
    let (mut random, seat) = (Random::new(seed), if first == 0 { game.seat() } else { !game.seat() });
    while game.outcome().is_none() {
        // The line protocol carries 32 bits of a seed, and every kind of player gets the same.
        entrants[usize::from(game.seat() != seat)].make_move(&mut game, random.bits() >> 32)?;
    }
    Ok(Played { half_points: half_points(&game, seat), game })
}

/// What `seat` gets for a game that is over.
pub fn half_points(game: &Game, seat: Seat) -> usize {
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    winner.map_or(1, |winner| if game.side_of(seat) == Some(winner) { 2 } else { 0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair(position: &str, players: [&str; 2]) -> Result<[usize; 2], String> {
        let opening = Game::new(position).unwrap();
        let mut entrants =
            players.map(|player| Entrant::new(player.parse().unwrap(), opening.now().variant()).unwrap());
        play_pair(&mut entrants, &opening, 1).map(|games| games.map(|game| game.half_points))
    }

    #[test]
    fn each_player_gets_each_side_once() {
        assert_eq!(pair("mnk:3x3x3 xx./oo./... x", ["greedy", "native"]), Ok([2, 0]));
        assert_eq!(pair("tictactoe", ["native", "native"]), Ok([1, 1]));
    }

    #[test]
    fn the_winner_is_a_player_whichever_colour_the_opening_gave_it() {
        for opening in ["exact:swap2", "renju:taraguchi10", "renju:soosyrv8"] {
            assert_eq!(pair(&format!("mnk:15x15x5:{opening}"), ["native,nodes=2000", "random"]), Ok([2, 2]));
        }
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

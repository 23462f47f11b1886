//! Playing a game out, with every move checked and timed.

use std::time::{Duration, Instant};

use super::budget::Patience;
use super::interrupt::{self, Interrupted};
use super::players::{Fault, Offence, Player};
use super::roster::Entrant;
use super::schedule::Fixture;
use crate::core::{ErrorCode, Random, Seat, excerpt};
use crate::session::Game;

/// A game that has ended. Its players are in the order of its fixture.
pub struct Played<'a> {
    pub fixture: Fixture<'a>,
    pub game: Game,
    pub forfeit: Option<Forfeit>,
    /// How long each took over each of its moves.
    pub times: [Vec<Duration>; 2],
}

#[derive(Clone)]
pub struct Forfeit {
    /// 0 or 1.
    pub loser: usize,
    pub fault: Fault,
    /// The last lines of the program's standard error.
    pub error_output: Vec<String>,
}

impl Played<'_> {
    pub fn seats(&self) -> [Seat; 2] {
        let first = self.fixture.opening.seat();
        [first, !first]
    }

    pub fn half_points(&self) -> [usize; 2] {
        match &self.forfeit {
            Some(forfeit) => [0, 1].map(|player| if player == forfeit.loser { 0 } else { 2 }),
            None => self.seats().map(|seat| half_points(&self.game, seat)),
        }
    }

    /// As in chess: `1-0` if the first player won.
    pub fn result(&self) -> &'static str {
        ["0-1", "1/2-1/2", "1-0"][self.half_points()[0]]
    }

    /// `None` if the game was forfeited before a colour was taken.
    pub fn letters(&self) -> [Option<char>; 2] {
        self.seats().map(|seat| self.game.side_of(seat).map(|side| self.game.now().variant().letter(side)))
    }
}

/// What `seat` gets for a game that is over.
pub fn half_points(game: &Game, seat: Seat) -> usize {
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    winner.map_or(1, |winner| if game.side_of(seat) == Some(winner) { 2 } else { 0 })
}

pub struct Referee<'a> {
    entrants: &'a [Entrant],
    patience: Patience,
    echoes: bool,
    /// For each entrant. A player runs only while it plays game after game without a fault, so that
    /// no bystander can take the processor.
    running: Vec<Option<Box<dyn Player>>>,
}

impl<'a> Referee<'a> {
    pub fn new(entrants: &'a [Entrant], patience: Patience, echoes: bool) -> Self {
        Self { entrants, patience, echoes, running: entrants.iter().map(|_| None).collect() }
    }

    /// Calls `tick` before each move.
    pub fn play<'f>(&mut self, fixture: Fixture<'f>, tick: impl FnMut()) -> Result<Played<'f>, Interrupted> {
        for (entrant, player) in self.running.iter_mut().enumerate() {
            player.take_if(|_| !fixture.players.contains(&entrant));
        }
        let mut played =
            Played { fixture, game: fixture.opening.clone(), forfeit: None, times: Default::default() };
        if let Err((loser, fault)) = self.play_out(&mut played, tick) {
            // Then the fault is not the player's.
            if interrupt::has_come() {
                return Err(Interrupted);
            }
            let player = self.running[fixture.players[loser]].take();
            let error_output = player.map_or_else(Vec::new, |player| player.error_output());
            played.forfeit = Some(Forfeit { loser, fault, error_output });
        }
        Ok(played)
    }

    fn play_out(&mut self, played: &mut Played, mut tick: impl FnMut()) -> Result<(), (usize, Fault)> {
        let Played { fixture, game, times, .. } = played;
        for (player, entrant) in fixture.players.into_iter().enumerate() {
            self.player(entrant, game).and_then(|it| it.new_game(game)).map_err(|fault| (player, fault))?;
        }
        let (mut random, first) = (Random::new(fixture.seed), game.seat());
        while game.outcome().is_none() {
            tick();
            // The line protocol carries 32 bits of a seed, and every kind of player gets the same.
            let (player, seed) = (usize::from(game.seat() != first), random.bits() >> 32);
            let time = self.player(fixture.players[player], game).and_then(|it| make_move(it, game, seed));
            times[player].extend(time.map_err(|fault| (player, fault))?);
        }
        Ok(())
    }

    /// Starts the player if it is not running.
    fn player(&mut self, entrant: usize, game: &Game) -> Result<&mut dyn Player, Fault> {
        if interrupt::has_come() {
            return Err(Fault::interrupted());
        }
        let (Entrant { name, spec }, slot) = (&self.entrants[entrant], &mut self.running[entrant]);
        let start = || spec.start(game.now().variant(), self.patience, self.echoes.then_some(name));
        let player = slot.take().map_or_else(start, Ok)?;
        Ok(slot.insert(player).as_mut())
    }
}

/// Returns the time that the move took, unless that includes the player's loading.
fn make_move(player: &mut dyn Player, game: &mut Game, seed: u64) -> Result<Option<Duration>, Fault> {
    player.settle();
    let (is_loaded, asked) = (player.is_loaded(), Instant::now());
    let name = player.choose(game, seed)?;
    let time = asked.elapsed();
    game.play(&name).map_err(|error| {
        Offence::Illegal.because(match error.code() {
            ErrorCode::BadMove => {
                let example = game.now().actions()[0].name(game.now().board().grid);
                format!(
                    "gave an unreadable answer: \"{}\" is not a move, as {example} would be",
                    excerpt(&name)
                )
            }
            _ => format!("made an illegal move: {error}"),
        })
    })?;
    Ok(is_loaded.then_some(time))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::arena::spec::Spec;

    /// The first player's half points, moving first and then second.
    fn pair(position: &str, players: [&str; 2]) -> [usize; 2] {
        let opening = &Game::new(position).unwrap();
        let entrants =
            players.map(|name| Entrant { name: name.into(), spec: Spec::read(name).unwrap().unwrap() });
        let mut referee = Referee::new(&entrants, Patience::default(), false);
        [0, 1].map(|place| {
            let fixture = Fixture { number: 1, players: [place, 1 - place], opening, seed: 1 };
            referee.play(fixture, || {}).unwrap().half_points()[place]
        })
    }

    #[test]
    fn each_player_gets_each_side_once() {
        assert_eq!(pair("mnk:3x3x3 xx./oo./... x", ["greedy", "native"]), [2, 0]);
        assert_eq!(pair("tictactoe", ["native", "native"]), [1, 1]);
    }

    #[test]
    fn the_winner_is_a_player_whichever_colour_the_opening_gave_it() {
        for opening in ["exact:swap2", "renju:taraguchi10", "renju:soosyrv8"] {
            assert_eq!(pair(&format!("mnk:15x15x5:{opening}"), ["native,nodes=2000", "random"]), [2, 2]);
        }
    }
}

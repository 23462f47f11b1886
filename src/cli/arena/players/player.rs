//! What the referee asks of a player, and how a player can fail.

use std::{error, fmt};

use crate::cli::arena::printable::printable;
use crate::session::Game;

pub trait Player {
    /// Gets ready to play on from `opening`. This is not timed.
    fn new_game(&mut self, _opening: &Game) -> Result<(), Fault> {
        Ok(())
    }

    /// Gets ready for the next move. This is not timed either.
    fn settle(&mut self) {}

    /// False while the time of a move may include a program's loading.
    fn is_loaded(&self) -> bool {
        true
    }

    /// The name of a move or a choice, which the referee checks.
    fn choose(&mut self, game: &Game, seed: u64) -> Result<String, Fault>;

    /// The last lines of a program's standard error, made printable.
    fn error_output(&self) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    Start,
    Crash,
    Time,
    Flood,
    Illegal,
}

impl Offence {
    pub const ALL: [Self; 5] = [Self::Start, Self::Crash, Self::Time, Self::Flood, Self::Illegal];

    pub fn name(self) -> &'static str {
        ["start", "crash", "time", "flood", "illegal"][self as usize]
    }

    /// The `reason` follows the player's name in a sentence, and may quote whatever the player wrote.
    pub fn because(self, reason: impl AsRef<str>) -> Fault {
        Fault { offence: self, reason: printable(reason.as_ref()) }
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub offence: Offence,
    reason: String,
}

impl Fault {
    /// The way out after Ctrl-C. The referee holds it against no one.
    pub fn interrupted() -> Self {
        Offence::Time.because("was interrupted")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl error::Error for Fault {}

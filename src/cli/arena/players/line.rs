//! The line protocol, from both ends: a position and a budget in, and a move or `none` out.
//!
//! ```text
//! VARIANT ROWS SIDE [STEP] MILLISECONDS [nodes=N] [depth=N] [level=N] [seed=N] [fresh]
//! ```
//!
//! The step is there while a tournament opening lasts. A time of 0 is no limit, and `fresh` marks
//! the first move of a game. A program that plays only by the clock can ignore all that follows the time.

use std::time::Duration;

use super::built_in::Native;
use super::player::{Fault, Player};
use super::process::Process;
use crate::cli::arena::budget::{Budget, Timeouts};
use crate::cli::console::{Failure, say};
use crate::core::excerpt;
use crate::session::Game;

pub struct LinePlayer {
    process: Process,
    budget: Budget,
    timeouts: Timeouts,
    is_fresh: bool,
}

impl LinePlayer {
    pub fn new(process: Process, budget: Budget, timeouts: Timeouts) -> Self {
        Self { process, budget, timeouts, is_fresh: true }
    }

    fn ask(&mut self, game: &Game, budget: Budget, seed: u32, timeout: Duration) -> Result<String, Fault> {
        let mut words = vec![game.position(), budget.ms.unwrap_or(0).to_string()];
        words.extend(Budget { ms: None, ..budget }.settings());
        words.push(format!("seed={seed}"));
        words.extend(std::mem::take(&mut self.is_fresh).then(|| "fresh".into()));
        self.process.ask(&words.join(" "), timeout, |line| !line.is_empty())
    }
}

impl Player for LinePlayer {
    /// A token request keeps the program's loading out of the first move's time.
    fn new_game(&mut self, opening: &Game) -> Result<(), Fault> {
        self.ask(opening, Budget { ms: Some(1), ..Budget::default() }, 0, self.timeouts.start)?;
        self.is_fresh = true;
        Ok(())
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Result<String, Fault> {
        self.ask(game, self.budget, seed as u32, self.timeouts.turn)
    }

    fn error_output(&self) -> Vec<String> {
        self.process.error_output()
    }
}

/// Answers for this build's engine, so that a later build can play against a copy of this one.
pub fn serve() -> Result<(), Failure> {
    let number =
        |text: &str| text.parse::<u64>().map_err(|_| format!("\"{}\" is not a whole number", excerpt(text)));
    let mut player = Native::new(Budget::default());
    for line in std::io::stdin().lines() {
        let line = line?;
        let words: Vec<&str> = line.split_whitespace().collect();
        let has_step = words.get(3).is_some_and(|word| word.contains(':'));
        let Some((position, [ms, settings @ ..])) = words.split_at_checked(3 + usize::from(has_step)) else {
            return Err(format!("\"{}\" is not VARIANT ROWS SIDE MILLISECONDS", excerpt(&line)).into());
        };
        let (game, mut seed) = (Game::new(&position.join(" "))?, 0);
        player.budget = Budget { ms: Some(number(ms)?).filter(|&ms| ms > 0), ..Budget::default() };
        for &setting in settings {
            match setting.strip_prefix("seed=") {
                Some(text) => seed = number(text)?,
                None if setting == "fresh" => player.new_game(&game)?,
                None => player.budget.set(setting)?,
            }
        }
        say!("{}", if game.outcome().is_some() { "none".into() } else { player.choose(&game, seed)? })?;
    }
    Ok(())
}

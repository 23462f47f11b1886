//! The line protocol, from both ends: a position and a budget in, and a move or `none` out.
//!
//! ```text
//! VARIANT ROWS SIDE [STEP] MILLISECONDS [nodes=N] [depth=N] [level=N] [seed=N] [fresh]
//! ```
//!
//! The step is there while a tournament opening lasts. A time of 0 is no limit, and `fresh` marks
//! the first move of a game. A program that plays only by the clock can ignore all that follows the time.

use std::error::Error;
use std::time::Duration;

use plyground::Game;

use crate::budget::Budget;
use crate::player::{Native, Player};
use crate::process::{Process, START_UP};

pub struct LinePlayer {
    process: Process,
    budget: Budget,
    is_fresh: bool,
}

impl LinePlayer {
    pub fn spawn(command: &[String], budget: Budget) -> Result<Self, String> {
        Ok(Self { process: Process::spawn(command)?, budget, is_fresh: true })
    }

    fn ask(&mut self, game: &Game, budget: Budget, seed: u32, timeout: Duration) -> Result<String, String> {
        let mut words = vec![game.position(), budget.ms.unwrap_or(0).to_string()];
        words.extend(Budget { ms: None, ..budget }.settings());
        words.push(format!("seed={seed}"));
        words.extend(std::mem::take(&mut self.is_fresh).then(|| "fresh".into()));
        self.process.ask(&words.join(" "), timeout, |line| !line.is_empty())
    }
}

impl Player for LinePlayer {
    /// A token request keeps the program's loading out of the first move's time.
    fn new_game(&mut self, opening: &Game) -> Result<(), String> {
        self.ask(opening, Budget { ms: Some(1), ..Budget::default() }, 0, START_UP)?;
        self.is_fresh = true;
        Ok(())
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Result<String, String> {
        self.ask(game, self.budget, seed as u32, self.budget.timeout())
    }
}

/// Answers for this build's engine, so that a later build can play against a copy of the arena.
pub fn serve() -> Result<(), Box<dyn Error>> {
    let mut player = Native::new(Budget::default());
    for line in std::io::stdin().lines() {
        let line = line?;
        let words: Vec<&str> = line.split_whitespace().collect();
        let has_step = words.get(3).is_some_and(|word| word.contains(':'));
        let Some((position, [ms, settings @ ..])) = words.split_at_checked(3 + usize::from(has_step)) else {
            return Err(format!("\"{line}\" is not VARIANT ROWS SIDE MILLISECONDS").into());
        };
        let (game, mut seed) = (Game::new(&position.join(" "))?, 0);
        player.budget = Budget { ms: Some(ms.parse()?).filter(|&ms| ms > 0), ..Budget::default() };
        for &setting in settings {
            match setting.strip_prefix("seed=") {
                Some(number) => seed = number.parse()?,
                None if setting == "fresh" => player.new_game(&game)?,
                None => player.budget.set(setting)?,
            }
        }
        println!("{}", if game.outcome().is_some() { "none".into() } else { player.choose(&game, seed)? });
    }
    Ok(())
}

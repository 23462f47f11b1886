//! Trains the Kōnane network: rounds of self-play and learning, and a long last training.

mod batch;
mod effort;
mod loss;
mod reader;
mod sample;
mod selfplay;
mod teacher;
#[cfg(test)]
mod tests;
mod trainer;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use plyground::internals::core::{Random, scramble};
use plyground::internals::games::konane::eval::cache::WindowCache;
use plyground::internals::games::konane::eval::network::WEIGHTS;

use crate::shared::folder::Folder;
use sample::Sample;
use trainer::Trainer;

/// A round draws this many samples for each new game.
const DRAWS_PER_GAME: usize = 300;
/// The rates at the start and the end of a round, and of the last training.
const ROUND_RATES: [f32; 2] = [0.025, 0.005];
const LAST_RATES: [f32; 2] = [0.02, 0.0];

#[derive(Args)]
pub struct Options {
    /// Where the games and weights of each round are kept. A run goes on from what it finds there
    #[arg(long, default_value = "target/train/konane")]
    folder: PathBuf,
    /// Weights for the first round, in place of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many times to play a set of games and learn from them
    #[arg(long, default_value_t = 30, value_parser = at_least(1))]
    rounds: usize,
    /// The games of a round
    #[arg(long, default_value_t = 10_000, value_parser = at_least(10))]
    games: usize,
    /// The plies that the players look ahead, on boards up to 8×8
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(i32).range(1..=20))]
    depth: i32,
    /// The samples that the last training draws
    #[arg(long, default_value_t = 50_000_000)]
    draws: usize,
    /// Settles the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The file of weights to write
    #[arg(long, default_value = "src/games/konane/eval/weights.bin")]
    output: PathBuf,
}

fn at_least(least: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..)
}

impl Options {
    /// Generators for a round's games and for its learning, so that a resumed run draws what an
    /// unbroken one does.
    fn randoms(&self, round: usize) -> [Random; 2] {
        [1, 2].map(|purpose| Random::new(scramble(scramble(self.seed) ^ (2 * round as u64 + purpose))))
    }

    fn first_weights(&self) -> Result<Vec<u8>, String> {
        let Some(path) = &self.from else { return Ok(trainer::random_weights(&mut self.randoms(0)[1])) };
        let weights = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        match weights.len() {
            WEIGHTS => Ok(weights),
            count => Err(format!("{} has {count} weights, and this net {WEIGHTS}", path.display())),
        }
    }
}

/// The samples to learn from. The earliest are of a weaker teacher.
fn recent(rounds: &[Vec<u8>]) -> Vec<Sample<'_>> {
    rounds[rounds.len() / 5..].iter().filter_map(|bytes| sample::read(bytes)).flatten().collect()
}

pub fn train(options: &Options) -> Result<(), Box<dyn Error>> {
    let (mut weights, folder) = (options.first_weights()?, Folder::open(&options.folder)?);
    let mut rounds = Vec::new();
    for round in 1..=options.rounds {
        let [mut for_games, mut for_learning] = options.randoms(round);
        let play = || {
            let cache = WindowCache::new(weights[..].try_into().expect("their number is checked"));
            selfplay::play_round(&Rc::new(cache), options.games, options.depth, &mut for_games)
        };
        let check = |bytes: Vec<u8>| sample::read(&bytes).is_some_and(|all| !all.is_empty()).then_some(bytes);
        rounds.push(folder.games(round, play, check)?);
        weights = folder.weights(round, WEIGHTS, || {
            let mut trainer = Trainer::new(&weights);
            let fresh = trainer.validate(&recent(&rounds[round - 1..]));
            let draws = DRAWS_PER_GAME * options.games;
            let known = trainer.train(&recent(&rounds), draws, ROUND_RATES, &mut for_learning);
            println!("round {round}: on its new games {fresh}; in learning {known}");
            trainer.weights.bytes()
        })?;
    }
    let (mut trainer, [_, mut random]) = (Trainer::new(&weights), options.randoms(options.rounds + 1));
    trainer.train(&recent(&rounds), options.draws, LAST_RATES, &mut random);
    Ok(fs::write(&options.output, trainer.weights.bytes())?)
}

//! Trains the net for five in a row: rounds of self-play and learning, and a long last training.

mod calibration;
mod game;
mod layout;
mod model;
mod openings;
mod player;
mod sample;
mod selfplay;
mod simd;
mod teacher;
#[cfg(test)]
mod tests;
mod trainer;
mod tune;
mod view;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::{fs, thread};

use clap::Args;
use clap::builder::RangedU64ValueParser;
use plyground::internals::core::{Random, scramble};

pub use calibration::{CalibrationOptions, calibrate};
pub use openings::{OpeningOptions, print_openings};
pub use tune::{TuneOptions, tune};

use crate::shared::folder::Folder;
use game::Game;
use trainer::Trainer;

/// A round's games are played in this many parts, each from a seed of its own, so that the number
/// of threads changes nothing.
const PARTS: usize = 16;
/// A round draws this many samples for each new one.
const REUSE: usize = 12;
const ROUND_RATE: f32 = 0.006;
const LAST_RATE: f32 = 0.012;

#[derive(Args)]
pub struct Options {
    /// Where the games and weights of each round are kept. A run goes on from what it finds there
    #[arg(long, default_value = "target/train/gomoku")]
    folder: PathBuf,
    /// Weights for the first round, in place of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many times to play a set of games and learn from them
    #[arg(long, default_value_t = 20, value_parser = at_least(1))]
    rounds: usize,
    /// The positions that a round searches
    #[arg(long, default_value_t = 120_000, value_parser = at_least(200))]
    positions: usize,
    /// The nodes that each search aims at
    #[arg(long, default_value_t = 800)]
    nodes: u64,
    /// The samples that the last training draws
    #[arg(long, default_value_t = 30_000_000)]
    draws: usize,
    /// Threads for self-play
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
    /// Settles the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The file of weights to write
    #[arg(long, default_value = "src/games/mnk/eval/weights.bin")]
    output: PathBuf,
}

fn at_least(least: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..)
}

impl Options {
    /// A generator for each use in each round, so that a resumed run draws what an unbroken one does.
    fn random(&self, round: usize, purpose: usize) -> Random {
        Random::new(
            scramble(self.seed) ^ scramble((round * (PARTS + 1) + purpose) as u64 + 1).rotate_left(32),
        )
    }

    fn first_weights(&self) -> Result<Vec<u8>, String> {
        self.from
            .as_deref()
            .map_or_else(|| Ok(trainer::random_weights(&mut self.random(0, PARTS))), trainer::read_weights)
    }

    fn play(&self, round: usize, weights: &[u8]) -> Vec<Game> {
        let play_part = |part| {
            selfplay::play_many(weights, self.positions / PARTS, self.nodes, &mut self.random(round, part))
        };
        let parts = Vec::from_iter(0..PARTS);
        thread::scope(|scope| {
            let shares = parts.chunks(PARTS.div_ceil(self.threads.get()));
            let threads = shares
                .map(|parts| scope.spawn(|| Vec::from_iter(parts.iter().flat_map(|&part| play_part(part)))));
            Vec::from_iter(threads)
                .into_iter()
                .flat_map(|games| games.join().expect("self-play does not panic"))
                .collect()
        })
    }
}

pub fn train(options: &Options) -> Result<(), Box<dyn Error>> {
    let (mut weights, folder) = (options.first_weights()?, Folder::open(&options.folder)?);
    let mut games = Vec::new();
    for round in 1..=options.rounds {
        let old = games.len();
        let play = || game::text(&options.play(round, &weights)).into_bytes();
        let parse =
            |bytes: Vec<u8>| game::parse(&String::from_utf8_lossy(&bytes)).filter(|games| !games.is_empty());
        games.extend(folder.games(round, play, parse)?);
        weights = folder.weights(round, weights.len(), || {
            let mut trainer = Trainer::new(&weights);
            println!(
                "round {round}, on {} new games: {}",
                games.len() - old,
                trainer.validate(&games[old..])
            );
            // The earliest games are of a weaker teacher.
            let recent = &games[old / 3..];
            trainer.train(recent, REUSE * options.positions, ROUND_RATE, &mut options.random(round, PARTS));
            trainer.weights.bytes()
        })?;
    }
    let mut trainer = Trainer::new(&weights);
    let mut random = options.random(options.rounds + 1, PARTS);
    trainer.train(&games[games.len() / 6..], options.draws, LAST_RATE, &mut random);
    Ok(fs::write(&options.output, trainer.weights.bytes())?)
}

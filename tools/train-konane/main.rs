//! Trains the Kōnane network from nothing, by self-play, and writes its weights.

mod learner;
mod selfplay;

use std::collections::VecDeque;
use std::path::PathBuf;

use clap::Parser;
use plyground::internals::konane::net::Book;
use plyground::internals::random::Random;

use crate::learner::Learner;

const STEPS_PER_ROUND: usize = 600;
const BATCH: usize = 1024;
const PEAK_RATE: f32 = 0.004;

/// Trains the Kōnane network by self-play. The defaults make the shipped weights.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many times to play a set of games and learn from them.
    #[arg(long, default_value_t = 56)]
    rounds: usize,
    #[arg(long, default_value = "src/konane/net/weights.bin")]
    output: PathBuf,
}

fn main() -> std::io::Result<()> {
    let Options { seed, rounds, output } = Options::parse();
    let mut random = Random::new(seed);
    let mut learner = Learner::new(&mut random);
    let mut samples = VecDeque::new();
    for round in 0..rounds {
        // A poor judge gains little from looking far, and its samples are soon out of date.
        let depth = 1 + u32::from(round >= 4) + u32::from(round >= 14);
        samples.drain(..samples.len() / if depth < 3 { 4 } else { 8 });
        samples.extend(selfplay::play_round(&Book::new(&learner.bytes()), depth, &mut random));

        let mut error = 0.0;
        for step in round * STEPS_PER_ROUND..(round + 1) * STEPS_PER_ROUND {
            let rate = PEAK_RATE * (1.0 - step as f32 / (rounds * STEPS_PER_ROUND) as f32);
            let batch: Vec<_> = (0..BATCH).map(|_| &samples[random.below(samples.len())]).collect();
            error += learner.learn(&batch, rate) / STEPS_PER_ROUND as f32;
        }
        println!("round {} of {rounds}: {} samples, squared error {error:.7}", round + 1, samples.len());
        std::fs::write(&output, learner.bytes())?;
    }
    Ok(())
}

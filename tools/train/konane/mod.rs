//! Trains the Kōnane network.

mod effort;
mod sample;
mod selfplay;
mod trainer;

use std::collections::VecDeque;
use std::error::Error;
use std::path::PathBuf;
use std::thread;

use clap::Args;
use plyground::internals::core::Random;
use plyground::internals::games::konane::eval::cache::WindowCache;

use sample::Errors;
use trainer::Trainer;

const STEPS_PER_ROUND: usize = 600;
const BATCH: usize = 1024;
const PEAK_RATE: f32 = 0.01;

#[derive(Args)]
pub struct Options {
    /// Settles the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many times to play a set of games and learn from them
    #[arg(long, default_value_t = 120)]
    rounds: usize,
    /// The file of weights to write
    #[arg(long, default_value = "src/games/konane/eval/weights.bin")]
    output: PathBuf,
}

pub fn train(options: &Options) -> Result<(), Box<dyn Error>> {
    let Options { seed, rounds, ref output } = *options;
    let (mut random, mut games_random) = (Random::new(seed), Random::new(!seed));
    let mut trainer = Trainer::new(&mut random);
    let mut samples =
        VecDeque::from(selfplay::play_round(&WindowCache::new(&trainer.bytes()), 1, &mut games_random));
    for round in 0..rounds {
        // A poor judge gains little from looking far, and its samples are soon out of date.
        let depth = 1 + u32::from(round >= 4) + u32::from(round >= 14);
        let (cache, mut errors) = (WindowCache::new(&trainer.bytes()), Errors::default());
        // The threads share nothing that changes, so their timing has no effect on the weights.
        let fresh = thread::scope(|scope| {
            let games = scope.spawn(|| selfplay::play_round(&cache, depth, &mut games_random));
            for step in round * STEPS_PER_ROUND..(round + 1) * STEPS_PER_ROUND {
                let rate = PEAK_RATE * (1.0 - step as f32 / (rounds * STEPS_PER_ROUND) as f32);
                let batch: Vec<_> = (0..BATCH).map(|_| &samples[random.below(samples.len())]).collect();
                trainer.learn(&batch, rate, &mut errors);
            }
            games.join().expect("self-play does not panic")
        });
        println!("round {} of {rounds}: {} samples, {errors}", round + 1, samples.len());
        std::fs::write(output, trainer.bytes())?;
        samples.drain(..samples.len() / if depth < 3 { 4 } else { 12 });
        samples.extend(fresh);
    }
    Ok(())
}

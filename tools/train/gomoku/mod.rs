//! Trains the net for five in a row.
//!
//! Each round's samples and weights are kept in `target/train/gomoku/`, so a run that is stopped
//! goes on where it was. Remove that folder after changing what a round does.

mod model;
mod sample;
mod selfplay;
mod teacher;
mod trainer;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use plyground::internals::core::Random;
use plyground::internals::games::mnk::threats::ThreatBoard;
use plyground::internals::games::mnk::{LineRule, Mnk};
use plyground::internals::traits::PLY;

use sample::Sample;
use teacher::Teacher;
use trainer::Trainer;

/// How many samples are drawn for the last and longest training.
const FINAL_DRAWS: usize = 3_000_000;

#[derive(Args)]
pub struct Options {
    /// How many times to play a set of games and learn from them
    #[arg(long, default_value_t = 31, value_parser = value_parser!(u16).range(1..))]
    rounds: u16,
    /// The file of weights to write
    #[arg(long, default_value = "src/games/mnk/eval/weights.bin")]
    output: PathBuf,
}

/// How one round is played and learned from.
struct Round {
    number: usize,
    samples: usize,
    nodes: u32,
    trust: i32,
    rate: f32,
}

impl Round {
    /// Early rounds are short and shallow, while there is most to learn. Late ones can trust the
    /// policy to narrow the search.
    fn numbered(number: usize) -> Self {
        let (nodes, trust) = if number <= 18 { (90 * number as u32, PLY) } else { (1400, 2 * PLY) };
        let rate = if number < 12 { 0.006 } else { 0.003 };
        Self { number, samples: (2000 + 1000 * number).min(20_000), nodes, trust, rate }
    }

    /// Adds to the `samples` by self-play, and returns better weights.
    fn run(&self, rules: Mnk, weights: &[u8], samples: &mut Vec<Sample>) -> Vec<u8> {
        let (mut random, old) = (Random::new(self.number as u64), samples.len());
        let mut teacher = Teacher::new(rules, weights, self.trust);
        while samples.len() < old + self.samples {
            selfplay::play(&mut teacher, self.nodes, &mut random, samples);
        }
        let mut trainer = Trainer::new(ThreatBoard::new(rules), &mut random);
        trainer.weights.load(weights);
        let [value, policy] = trainer.validate(&samples[old..]);
        println!("round {}: value error {value:.3}, policy error {policy:.3}", self.number);
        trainer.train(&samples[samples.len() * 2 / 5..], 7 * self.samples, self.rate, &mut random);
        trainer.weights.bytes()
    }
}

pub fn train(options: &Options) -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/train/gomoku");
    fs::create_dir_all(&folder)?;
    let (rules, mut random) = (Mnk::new(15, 15, 5, LineRule::Freestyle)?, Random::new(0));
    let mut trainer = Trainer::new(ThreatBoard::new(rules), &mut random);
    let (mut weights, mut samples) = (trainer.weights.bytes(), Vec::new());
    for number in 1..=usize::from(options.rounds) {
        let [samples_file, weights_file] = ["txt", "bin"].map(|kind| folder.join(format!("{number}.{kind}")));
        if weights_file.exists() {
            samples.extend(sample::read(&samples_file)?);
            weights = fs::read(weights_file)?;
        } else {
            let old = samples.len();
            weights = Round::numbered(number).run(rules, &weights, &mut samples);
            sample::write(&samples_file, &samples[old..])?;
            fs::write(weights_file, &weights)?;
        }
    }
    trainer.weights.load(&weights);
    trainer.train(&samples[samples.len() / 5..], FINAL_DRAWS, 0.003, &mut random);
    Ok(fs::write(&options.output, trainer.weights.bytes())?)
}

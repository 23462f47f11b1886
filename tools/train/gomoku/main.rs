//! Makes `src/games/mnk/eval/weights.bin` from nothing, by self-play. Every run makes the same bytes.
//!
//! ```sh
//! cargo run --release --example train-gomoku [ROUNDS]
//! ```
//!
//! Each round's lessons and weights are kept in `target/train-gomoku/`, so a run that is stopped
//! goes on where it was. Remove that folder after changing what a round does.

mod lesson;
mod model;
mod optimiser;
mod selfplay;
mod teacher;

use std::error::Error;
use std::fs;
use std::path::Path;

use plyground::internals::core::Random;
use plyground::internals::games::mnk::Mnk;
use plyground::internals::games::mnk::threats::ThreatBoard;
use plyground::internals::traits::PLY;

use lesson::Lesson;
use optimiser::Optimiser;
use teacher::Teacher;

const ROUNDS: usize = 31;
/// How many lessons are drawn for the last and longest training.
const FINAL_DRAWS: usize = 3_000_000;

/// How one round is played and learned from.
struct Round {
    number: usize,
    lessons: usize,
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
        Self { number, lessons: (2000 + 1000 * number).min(20_000), nodes, trust, rate }
    }

    /// Adds to the `lessons` by self-play, and returns better weights.
    fn run(&self, rules: Mnk, weights: &[u8], lessons: &mut Vec<Lesson>) -> Vec<u8> {
        let (mut random, old) = (Random::new(self.number as u64), lessons.len());
        let mut teacher = Teacher::new(rules, weights, self.trust);
        while lessons.len() < old + self.lessons {
            selfplay::play(&mut teacher, self.nodes, &mut random, lessons);
        }
        let mut optimiser = Optimiser::new(ThreatBoard::new(rules), &mut random);
        optimiser.adopt(weights);
        let [value, policy] = optimiser.examine(&lessons[old..]);
        println!("round {}: value error {value:.3}, policy error {policy:.3}", self.number);
        optimiser.train(&lessons[lessons.len() * 2 / 5..], 7 * self.lessons, self.rate, &mut random);
        optimiser.bytes()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let rounds = match std::env::args().nth(1) {
        None => ROUNDS,
        Some(text) => {
            text.parse().ok().filter(|&rounds| rounds > 0).ok_or("the number of rounds is 1 or more")?
        }
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = root.join("target/train-gomoku");
    fs::create_dir_all(&folder)?;
    let (rules, mut random) = (Mnk::new(15, 15, 5, false)?, Random::new(0));
    let mut optimiser = Optimiser::new(ThreatBoard::new(rules), &mut random);
    let (mut weights, mut lessons) = (optimiser.bytes(), Vec::new());
    for number in 1..=rounds {
        let [lessons_file, weights_file] = ["txt", "bin"].map(|kind| folder.join(format!("{number}.{kind}")));
        if weights_file.exists() {
            lessons.extend(lesson::read(&lessons_file)?);
            weights = fs::read(weights_file)?;
        } else {
            let old = lessons.len();
            weights = Round::numbered(number).run(rules, &weights, &mut lessons);
            lesson::write(&lessons_file, &lessons[old..])?;
            fs::write(weights_file, &weights)?;
        }
    }
    optimiser.adopt(&weights);
    optimiser.train(&lessons[lessons.len() / 5..], FINAL_DRAWS, 0.003, &mut random);
    Ok(fs::write(root.join("src/games/mnk/eval/weights.bin"), optimiser.bytes())?)
}

//! Matches between engines, for both families. See docs/matches.md.

mod budget;
mod fairness;
mod gomocup;
mod line;
mod openings;
mod player;
mod process;
mod referee;
mod spec;
mod tally;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use plyground::internals::core::Random;
use plyground::internals::session::Variant;

use budget::Budget;
use fairness::Fairness;
use referee::Entrant;
use spec::PlayerSpec;
use tally::{Sequential, Tally};

const PLAYERS: &str = "\
A player is KIND[,ms=N][,nodes=N][,depth=N][,level=N][:COMMAND], and one budget of its own replaces --ms and --nodes.
  native            this build's engine
  wasm[:FOLDER]     the built package, in Node
  ratio             this build's search with the move-ratio evaluation (Kōnane)
  greedy            looks one move ahead
  random            does not look at all
  line:COMMAND      a program that answers a position with a move; `arena serve` is one
  gomocup:COMMAND   a program that speaks the Gomocup protocol";

/// Plays each opening from both sides, and scores the first player
#[derive(Parser)]
#[command(name = "arena", after_help = PLAYERS)]
struct Match {
    variant: Variant,
    first: PlayerSpec,
    second: PlayerSpec,
    /// The most games to play, rounded up to whole pairs
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Milliseconds a move
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    ms: Option<u64>,
    /// Nodes a move
    #[arg(long)]
    nodes: Option<u64>,
    /// The length of a random opening [default: 4, or 0 under a tournament opening]
    #[arg(long, conflicts_with = "openings")]
    plies: Option<usize>,
    /// The percentage of Kōnane's stones that start off the checker pattern
    #[arg(long, default_value_t = 0, conflicts_with = "openings", value_parser = clap::value_parser!(u8).range(..=50))]
    strays: u8,
    /// A file of openings, one a line; may be repeated
    #[arg(long, value_name = "FILE")]
    openings: Vec<PathBuf>,
    /// Stop once the first player's lead in Elo is shown to be nearer one bound than the other
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sequential>,
    /// Write each game to this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Settles the openings and the players' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> ExitCode {
    let serves = std::env::args().nth(1).is_some_and(|word| word == "serve");
    match if serves { line::serve() } else { Match::parse().play() } {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}

impl Match {
    fn play(self) -> Result<(), Box<dyn Error>> {
        const MOST_FAULTS: usize = 5;
        let (mut random, pairs) = (Random::new(self.seed), self.games.div_ceil(2));
        let has_opening_rule = self.variant.rules().opening_rule().is_some();
        let openings = if self.openings.is_empty() {
            let plies = self.plies.unwrap_or(if has_opening_rule { 0 } else { 4 });
            openings::random(self.variant, plies, self.strays, pairs, &mut random)?
        } else {
            openings::read(self.variant, &self.openings)?
        };
        let common = Budget { ms: self.ms, nodes: self.nodes, ..Budget::default() };
        let entrant = |spec: &PlayerSpec| Entrant::new(spec.or(common, self.variant)?, self.variant);
        let mut entrants = [entrant(&self.first)?, entrant(&self.second)?];
        println!(
            "{}: {} against {}, {} openings",
            self.variant,
            entrants[0].spec,
            entrants[1].spec,
            openings.len()
        );

        let (mut tally, mut fairness, mut faults) = (Tally::default(), Fairness::default(), 0);
        for (pair, opening) in openings.iter().cycle().take(pairs).enumerate() {
            match referee::play_pair(&mut entrants, opening, random.bits()) {
                Ok(games) => {
                    tally.add(games.each_ref().map(|game| game.half_points));
                    games.iter().for_each(|played| fairness.add(&played.game));
                    self.save(pair, &games)?;
                }
                Err(fault) => {
                    println!("FAULT, and the pair is not scored: {fault}");
                    faults += 1;
                }
            }
            eprintln!(
                "{tally}{}",
                self.sprt.map_or(String::new(), |test| format!("; {}", test.status(&tally)))
            );
            if faults == MOST_FAULTS || self.sprt.is_some_and(|test| test.verdict(&tally).is_some()) {
                break;
            }
        }

        println!("{tally}");
        self.sprt.iter().for_each(|test| println!("{}", test.status(&tally)));
        if has_opening_rule {
            println!("{fairness}");
        }
        entrants.iter().for_each(|entrant| println!("{entrant}"));
        if faults == 0 { Ok(()) } else { Err(format!("{faults} pairs ended in a fault").into()) }
    }

    fn save(&self, pair: usize, games: &[referee::Played; 2]) -> Result<(), Box<dyn Error>> {
        let Some(folder) = &self.save else { return Ok(()) };
        std::fs::create_dir_all(folder)?;
        for (number, played) in (2 * pair + 1..).zip(games) {
            let result = ["loss", "draw", "win"][played.half_points];
            let record = played.game.to_record(plyground::Format::Text)?;
            std::fs::write(folder.join(format!("{number:04}-{result}.txt")), record)?;
        }
        Ok(())
    }
}

//! The options of `plyground match`. The comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::budget::Patience;
use super::roster::Entry;
use super::sprt::Sprt;
use crate::session::Variant;

pub const PLAYERS: &str = "\
A PLAYER is a bot's file, such as ada.py, or KIND[,ms=N][,nodes=N][,depth=N][,level=N][:COMMAND].
NAME= before either names it. A budget of its own replaces --ms and --nodes.
  bot:COMMAND       a program that is told the legal moves in a line of JSON, and answers with one
  native            this build's engine
  wasm[:FOLDER]     the built package, in Node; by default the one in ./dist
  ratio             this build's search with the move-ratio evaluation (Kōnane)
  greedy            looks one move ahead
  random            does not look at all
  line:COMMAND      a program that answers a position with a move; `plyground serve` is one
  gomocup:COMMAND   a program that speaks the Gomocup protocol
Programs run with all your rights: this is no sandbox.

  plyground match konane:6x6 class/*.py greedy \"Level 3=native,level=3\" --ms 200 --csv table.csv";

#[derive(Args)]
pub struct Options {
    /// The game, such as tictactoe, konane:6x6 or mnk:15x15x5:exact:swap2
    pub variant: Variant,
    /// Two or more
    #[arg(value_name = "PLAYER")]
    pub entries: Vec<Entry>,
    /// A file of more players, one a line
    #[arg(long, value_name = "FILE")]
    pub players: Option<PathBuf>,
    /// The games between any two players, rounded up to whole pairs [default: about 100 for each player]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: Option<u32>,
    /// Milliseconds a move [default for a bot: 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub ms: Option<u32>,
    /// Nodes a move, for engines
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    #[command(flatten)]
    pub patience: Patience,
    /// The length of a random opening [default: 4, or 0 under a tournament opening]
    #[arg(long, value_name = "N", conflicts_with = "openings")]
    pub plies: Option<usize>,
    /// The percentage of Kōnane's stones that start off the checker pattern
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "openings", value_parser = value_parser!(u8).range(..=50))]
    pub strays: u8,
    /// A file of openings, one a line; may be repeated
    #[arg(long, value_name = "FILE")]
    pub openings: Vec<PathBuf>,
    /// Settles the openings and the players' random choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Of two players: stop once the first's lead in Elo is shown to be nearer one bound than the other
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// Score no pair of games with a fault in it, stop at the fifth, and exit with status 1
    #[arg(long)]
    pub strict: bool,
    /// Write each game to this folder as it ends
    #[arg(long, value_name = "FOLDER")]
    pub save: Option<PathBuf>,
    /// Count the games that are saved already, and play the rest
    #[arg(long, requires = "save")]
    pub resume: bool,
    /// Write the table for a spreadsheet; - is standard output
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write the table and every game as JSON; - is standard output
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// Show every line to and from a program, its standard error too
    #[arg(long)]
    pub debug: bool,
}

//! Trains the networks from nothing, by self-play. Every run of a command makes the same bytes.
//!
//! ```sh
//! cargo run --release --example train -- gomoku
//! cargo run --release --example train -- konane
//! ```

mod gomoku;
mod konane;
mod shared;

use std::process::ExitCode;

use clap::Parser;

/// Trains a network by self-play. The defaults make the shipped weights
#[derive(Parser)]
#[command(name = "train")]
enum Command {
    /// The network for five in a row
    Gomoku(gomoku::Options),
    /// The network for Kōnane
    Konane(konane::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Gomoku(options) => gomoku::train(&options),
        Command::Konane(options) => konane::train(&options),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

//! Trains the networks by self-play, and tunes the search. A command makes the same bytes on every
//! run of one build.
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

/// Trains a network by self-play, or tunes the search that uses it
#[derive(Parser)]
#[command(name = "train")]
enum Command {
    /// The network for five in a row
    Gomoku(gomoku::Options),
    /// Prints even openings of five in a row, for matches
    Openings(gomoku::OpeningOptions),
    /// Tunes the numbers that steer the search of five in a row
    Tune(gomoku::TuneOptions),
    /// Sets the chances that are given in five in a row beside how the games end
    Calibrate(gomoku::CalibrationOptions),
    /// The network for Kōnane
    Konane(konane::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Gomoku(options) => gomoku::train(&options),
        Command::Openings(options) => gomoku::print_openings(&options),
        Command::Tune(options) => gomoku::tune(&options),
        Command::Calibrate(options) => gomoku::calibrate(&options),
        Command::Konane(options) => konane::train(&options),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

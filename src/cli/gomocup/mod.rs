//! The Gomocup protocol, by which tournament managers run a gomoku engine. See docs/cli.md.
//!
//! A command that fails is answered with `ERROR` and a reason, and changes nothing.

mod brain;
mod inbox;
mod notation;
mod settings;
mod stones;
mod think;

use brain::Brain;

use super::console::{Failure, say};

pub fn run() -> Result<(), Failure> {
    let mut brain = Brain::new();
    loop {
        let command = brain.next_command()?;
        match brain.obey(&command) {
            Ok(None) => {}
            Ok(Some(reply)) => say!("{reply}")?,
            Err(reason) => say!("ERROR {reason}")?,
        }
    }
}

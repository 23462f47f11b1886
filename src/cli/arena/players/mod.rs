//! Every kind of player.

mod bot;
mod built_in;
mod gomocup;
mod line;
mod player;
mod process;

pub use bot::Bot;
pub use built_in::{Greedy, Native, RandomPlayer};
pub use gomocup::GomocupPlayer;
pub use line::{LinePlayer, serve};
pub use player::{Fault, Offence, Player};
pub use process::Process;

//! Questions about the rules. They keep nothing between calls.

mod game;
mod position;
mod variant;

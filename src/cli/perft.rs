//! Counting sequences of moves, at depths that may take longer than anyone would wait.

use super::console::{Failure, say};
use super::progress::{self, Progress};
use crate::session::{Game, Position};

pub fn run(position: &str, depth: u32) -> Result<(), Failure> {
    let game = Game::new(position)?;
    let now = game.now();
    // Taraguchi-10 has the most actions that place no stone.
    const MOST_CHOICES_AND_OFFERS: u32 = 16;
    let in_opening = now.opening().map_or(0, |_| MOST_CHOICES_AND_OFFERS);
    let outlasts_every_game = depth > now.variant().rules().plies_left(now.board()) + in_opening;
    let mut count = Count { sequences: 0, done: 0.0, progress: Progress::new() };
    if !outlasts_every_game {
        count.visit(now, depth, 1.0);
    }
    count.progress.clear();
    Ok(say!("{}", count.sequences)?)
}

struct Count {
    sequences: u64,
    /// The share of the work, supposing that each move of a position leads to as much as the next.
    done: f64,
    progress: Progress,
}

impl Count {
    fn visit(&mut self, position: &Position, depth: u32, share: f64) {
        let actions = if depth > 2 { position.actions() } else { Vec::new() };
        for &action in &actions {
            self.visit(&position.after(action), depth - 1, share / actions.len() as f64);
        }
        if actions.is_empty() {
            self.sequences += position.perft(depth);
            self.done += share;
            self.progress.tick(|elapsed| {
                format!(
                    "{} so far, {}",
                    progress::count(self.sequences),
                    progress::time_to_go(elapsed, self.done)
                )
            });
        }
    }
}

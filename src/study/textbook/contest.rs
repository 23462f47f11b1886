//! One evaluation against another.

use super::search::{Algorithm, Order, Textbook, too_large};
use crate::core::{Error, Random, Side};
use crate::search::Meter;
use crate::session::{Position, Variant};
use crate::traits::Heuristic;

/// Alpha-beta to a fixed depth.
pub struct Contestant {
    pub evaluation: Heuristic,
    pub depth: u32,
}

/// Plays a random opening twice, with the sides swapped. Gives the first player's half points.
///
/// Each player picks at random among its best moves, or a long contest would repeat a few games.
pub async fn play_pair(
    variant: Variant,
    players: &mut [Contestant; 2],
    seed: u64,
    meter: &Meter,
) -> Result<[usize; 2], Error> {
    let mut random = Random::new(seed);
    let opening = random_opening(variant, &mut random);
    let mut half_points = [0; 2];
    for (points, side) in half_points.iter_mut().zip([Side::Dark, Side::Light]) {
        let mut position = opening.clone();
        *points = loop {
            if let Some(ending) = position.ending() {
                break ending.winner.map_or(1, |winner| if winner == side { 2 } else { 0 });
            }
            let Contestant { evaluation, depth } = &mut players[usize::from(position.board().turn != side)];
            let order = Order::Shuffled(Random::new(random.bits()));
            let choice = Textbook::new(&position, *depth, evaluation, meter)?
                .choose(Algorithm::AlphaBeta, order)
                .await;
            position = position.after(choice.ok_or_else(too_large)?.mv);
        };
    }
    Ok(half_points)
}

/// Four random moves, or two on a small board, in the place of any tournament opening.
fn random_opening(variant: Variant, random: &mut Random) -> Position {
    let mut position = Position::start(variant).without_opening();
    for _ in 0..if variant.grid().area() <= 16 { 2 } else { 4 } {
        let moves = position.moves();
        if let Some(&mv) = moves.get(random.below(moves.len())) {
            position = position.after(mv);
        }
    }
    position
}

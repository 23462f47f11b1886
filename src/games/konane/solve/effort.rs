//! A guess at the size of a proof, which says when to go for it. Nothing here can make a proof wrong.

use super::ranking::{Ranker, cost};
use crate::core::float::log2;
use crate::games::konane::bitboard::{Bits, Stones};
use crate::games::konane::eval::Net;
use crate::traits::Fuel;

/// A proof takes about this many doublings more fuel than its cost says, give or take two, by a fit
/// to endings from 8×8 to 18×18.
const OVERHEAD: f32 = 2.5;

/// The share of `nodes` that is well spent on proving `stones`.
pub fn share<B: Bits>(stones: &Stones<B>, net: &mut Net<B>, nodes: u64) -> f32 {
    match log2(nodes.max(1) as f32) - doublings(stones, net) {
        ..-3.5 => 0.0,
        ..-1.5 => 0.3,
        ..2.5 => 0.75,
        _ => 0.95,
    }
}

/// The base-2 logarithm of the fuel that a proof takes.
fn doublings<B: Bits>(stones: &Stones<B>, net: &mut Net<B>) -> f32 {
    // The network knows nothing of lifts. This is a rough guess from the solved boards.
    if stones.is_lifting() {
        return 1.25 * stones.mine.count() as f32;
    }
    let mut ranker = Ranker { net, fuel: &mut Fuel::new(0) };
    let judgement = ranker.judge(stones);
    OVERHEAD + cost(if judgement.logit < 0.0 { judgement } else { ranker.best_answer(stones, 0) })
}

//! Guesses at the size of proofs, which steer the prover. Nothing here can make a proof wrong.

use crate::game::Fuel;
use crate::konane::bits::{Bits, Way};
use crate::konane::net::Net;
use crate::konane::stones::Stones;

/// From this many replies on, a tree is large enough to pay for the network.
const WORTH_JUDGING: u32 = 3;
/// One more reply to refute costs as much as this many points of safety.
const POINTS_PER_REPLY: i32 = 90;

/// How a node ranks its moves. It wants one that wins, and leaves the loser little to try.
#[derive(Clone, Copy)]
pub enum Ranking {
    ByCounts,
    ByNetwork,
}

impl Ranking {
    /// For a node with `moves` moves, none of which leaves fewer replies than `fewest`.
    #[inline(always)]
    pub fn new(moves: u32, fewest: u32) -> Self {
        let is_large = fewest >= WORTH_JUDGING && moves + fewest > 2 * WORTH_JUDGING;
        if is_large { Self::ByNetwork } else { Self::ByCounts }
    }

    /// The cost of proving that `next`, with its `replies`, is lost. Lowest goes first.
    #[inline(always)]
    pub fn cost<B: Bits>(self, next: &Stones<B>, replies: i32, net: &mut Net<B>, fuel: &mut Fuel) -> i32 {
        match self {
            Self::ByCounts => 8 * replies - 3 * next.swapped().hops() as i32,
            Self::ByNetwork => {
                fuel.burn(1);
                net.points(next) + POINTS_PER_REPLY * replies
            }
        }
    }
}

/// The share of `nodes` that is well spent on proving `stones`.
pub fn share<B: Bits>(stones: &Stones<B>, nodes: u64) -> f32 {
    match nodes.max(1).ilog2() as i32 - doublings(stones) as i32 {
        ..-4 => 0.0,
        -4..0 => 0.3,
        0..4 => 0.7,
        _ => 0.95,
    }
}

/// The base-2 logarithm of the fuel that a proof takes, give or take three. The poorer side's moves
/// make the tree wide, and the pairs of stones in contact make it deep. The factors are a least-squares
/// fit to positions from 6×6 to 8×8.
fn doublings<B: Bits>(stones: &Stones<B>) -> u32 {
    let contacts: u32 =
        Way::ALL.into_iter().map(|way| (stones.mine.shift(way) & stones.theirs).count()).sum();
    let (mine, theirs) = (stones.hops(), stones.swapped().hops());
    mine.min(theirs) + (mine.max(theirs) + contacts) / 4
}

//! Which move to prove first: one that wins, and leaves the loser little to try.
//!
//! Nothing here can make a proof wrong. The larger the tree below, the more a good guess is worth.

use crate::game::Fuel;
use crate::konane::bits::Bits;
use crate::konane::net::Net;
use crate::konane::stones::{Jump, Stones};

/// How many moves a look-ahead follows from each position.
const BEAM: usize = 3;
/// Beyond this many replies no proof is in reach, and a look-ahead would delay a pause.
const HOPELESS: u32 = 20;
/// The network is asked from this many replies on, and looks ahead from the next.
const WORTH_JUDGING: u32 = 3;
const WORTH_FORESIGHT: u32 = 8;
const MAX_FORESIGHT: u32 = 4;
/// A reply more to refute is worth this many points of safety.
const POINTS_PER_REPLY: i32 = 80;
const WON: i32 = 10_000;

/// The effort that a node puts into its order.
#[derive(Clone, Copy)]
pub enum Care {
    /// It counts moves.
    Count,
    /// It asks the network, this many plies beyond each move.
    Foresee(u32),
}

impl Care {
    /// For a node with `moves` moves, none of which leaves fewer replies than `fewest`.
    #[inline(always)]
    pub fn new(moves: u32, fewest: u32) -> Self {
        match fewest {
            _ if fewest < WORTH_JUDGING || moves + fewest <= 2 * WORTH_JUDGING => Care::Count,
            _ if moves.max(fewest) > HOPELESS => Care::Foresee(0),
            _ => Care::Foresee((fewest + 1).saturating_sub(WORTH_FORESIGHT).min(MAX_FORESIGHT)),
        }
    }

    /// The cost of proving that `next`, with its `replies`, is lost. Lowest goes first.
    #[inline(always)]
    pub fn cost<B: Bits>(self, next: &Stones<B>, replies: u32, net: &mut Net<B>, fuel: &mut Fuel) -> i32 {
        match self {
            Care::Count => 8 * replies as i32 - 3 * next.swapped().hops() as i32,
            Care::Foresee(depth) => {
                foresee(net, next, depth, -WON, WON, fuel) + POINTS_PER_REPLY * replies as i32
            }
        }
    }
}

/// Alpha-beta along the few moves that look best.
fn foresee<B: Bits>(
    net: &mut Net<B>,
    stones: &Stones<B>,
    depth: u32,
    mut alpha: i32,
    beta: i32,
    fuel: &mut Fuel,
) -> i32 {
    if depth == 0 {
        fuel.burn(1);
        return net.points(stones);
    }
    let mut beam = [(-WON, Jump::default()); BEAM];
    stones.for_each_jump(|jump| {
        let mut entry = (-foresee(net, &stones.after(jump), 0, alpha, beta, fuel), jump);
        for held in &mut beam {
            if entry.0 > held.0 {
                std::mem::swap(held, &mut entry);
            }
        }
    });
    if depth == 1 {
        return beam[0].0;
    }
    for (glance, jump) in beam {
        if glance > -WON && alpha < beta {
            alpha = alpha.max(-foresee(net, &stones.after(jump), depth - 1, -beta, -alpha, fuel));
        }
    }
    alpha
}

/// The share of `nodes` that is well spent on proving `stones`.
pub fn share<B: Bits>(stones: &Stones<B>, nodes: u64) -> f32 {
    let (mine, theirs) = (stones.hops(), stones.swapped().hops());
    let doublings = (stones.mine | stones.theirs).count() / 3 + mine.min(theirs);
    match nodes.max(1).ilog2() as i32 - doublings as i32 {
        ..-3 => 0.0,
        -3..0 => 0.3,
        0..8 => 0.7,
        _ => 0.97,
    }
}

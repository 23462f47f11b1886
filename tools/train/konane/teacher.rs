//! The searches that label positions.
//!
//! They are the trainer's own, and small: tuning the engine must not change what training makes.

use plyground::internals::games::konane::bitboard::{Bits, Jump, Stones};
use plyground::internals::games::konane::eval::{Evaluation, Net};

pub const WON: i32 = 10_000;
/// How far an estimate may be off, in points, and how much more for each ply of search.
const DOUBT: i32 = 20;
const DOUBT_PER_PLY: i32 = 45;
/// How many estimates are kept: a game's next search meets many of them again.
const ESTIMATES: usize = 1 << 13;

pub struct Teacher<B> {
    pub net: Net<B>,
    estimates: Vec<(u64, i32)>,
    /// The moves of every node on the path, with their estimates.
    moves: Vec<(i32, Jump)>,
}

impl<B: Bits> Teacher<B> {
    pub fn new(net: Net<B>) -> Self {
        Self { net, estimates: vec![(0, 0); ESTIMATES], moves: Vec::new() }
    }

    fn evaluate(&mut self, stones: &Stones<B>) -> i32 {
        let key = stones.key();
        let entry = &mut self.estimates[key as usize % ESTIMATES];
        if entry.0 != key {
            let points = if stones.can_jump() {
                self.net.evaluate(stones).points.clamp(1 - WON, WON - 1)
            } else {
                -WON
            };
            *entry = (key, points);
        }
        entry.1
    }

    /// Alpha-beta that reduces the moves whose estimates are poor, and passes over the worst.
    pub fn search(&mut self, stones: &Stones<B>, depth: i32, mut alpha: i32, beta: i32) -> (i32, Jump) {
        let (first, mut best) = (self.moves.len(), (-WON, Jump::default()));
        stones.for_each_jump(|jump| {
            if depth > 1 || best.0 < beta {
                let estimate = -self.evaluate(&stones.after(jump));
                best = if estimate >= best.0 { (estimate, jump) } else { best };
                self.moves.push((estimate, jump));
            }
        });
        if depth > 1 && best.0 - DOUBT - DOUBT_PER_PLY * (depth - 1) < beta {
            self.moves[first..].sort_by_key(|&(estimate, _)| -estimate);
            best.0 = -WON;
            for at in first..self.moves.len() {
                let (estimate, jump) = self.moves[at];
                let shortfall = alpha - estimate;
                if alpha >= beta || at > first && shortfall > DOUBT + DOUBT_PER_PLY * (depth - 1) {
                    break;
                }
                let next = stones.after(jump);
                let reduced = depth - 1 - i32::from(shortfall > 0 || at > first + 2);
                if at > first && reduced > 0 && -self.search(&next, reduced, -alpha - 1, -alpha).0 <= alpha {
                    best.0 = best.0.max(estimate.min(alpha));
                    continue;
                }
                let value = -self.search(&next, depth - 1, -beta, -alpha).0;
                best = if value > best.0 { (value, jump) } else { best };
                alpha = alpha.max(value);
            }
        }
        self.moves.truncate(first);
        best
    }
}

/// Whether the side to move wins, unless the `budget` of nodes runs out.
pub fn wins<B: Bits>(stones: &Stones<B>, budget: &mut u32) -> Option<bool> {
    *budget = budget.checked_sub(1)?;
    let mut replies = Vec::with_capacity(16);
    stones.for_each_jump(|jump| replies.push((stones.after(jump).hops(), jump)));
    replies.sort_by_key(|&(replies, _)| replies);
    for (replies, jump) in replies {
        if replies == 0 || !wins(&stones.after(jump), budget)? {
            return Some(true);
        }
    }
    Some(false)
}

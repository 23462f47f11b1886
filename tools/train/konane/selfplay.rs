//! Games of the network against itself, turned into samples.
//!
//! The search here is its own, and small: tuning the engine must not change what training makes.

use plyground::internals::core::float::logistic;
use plyground::internals::core::{Grid, Random};
use plyground::internals::games::konane::bitboard::{Bits, Jump, Narrow, Stones, Wide};
use plyground::internals::games::konane::eval::cache::WindowCache;
use plyground::internals::games::konane::eval::{Net, POINTS_PER_LOGIT};
use plyground::internals::games::konane::{Konane, Opening};
use plyground::internals::traits::Rules;

use super::effort;
use super::sample::{Sample, Target};

/// Sizes, and how many games of a round are played on each.
const BOARDS: [(usize, usize, usize); 8] = [
    (8, 8, 3200),
    (6, 6, 400),
    (8, 6, 240),
    (8, 4, 40),
    (10, 10, 100),
    (12, 12, 40),
    (14, 14, 8),
    (18, 18, 4),
];
/// One game in this many starts from a custom position, with stones off the checker pattern.
const CUSTOM: usize = 6;
/// The share of moves made at random: a search has to judge what follows bad moves too.
const EXPLORATION: f32 = 0.1;
/// How much of a target comes from later in the game, and not from the position's own search.
const LAMBDA: f32 = 0.8;
/// The nodes that a game may spend on solving its ending.
const ENDING_NODES: u32 = 1500;
/// How many proofs are walked from each game, where the loser has at most so many hops.
const WALKS: usize = 5;
const WALK_HOPS: u32 = 14;
const WON: i32 = 10_000;

/// Plays a round of games on every board, looking up to `depth` plies ahead.
pub fn play_round(cache: &WindowCache, depth: u32, random: &mut Random) -> Vec<Sample> {
    let mut samples = Vec::new();
    for (width, height, games) in BOARDS {
        let grid = Grid::new(width, height);
        samples.extend(if Narrow::fits(grid) {
            SelfPlay::<Narrow>::new(cache, grid).play_many(games, depth, random)
        } else {
            SelfPlay::<Wide>::new(cache, grid).play_many(
                games,
                depth.min(if width <= 12 { 2 } else { 1 }),
                random,
            )
        });
    }
    samples
}

struct Turn<B> {
    stones: Stones<B>,
    value: i32,
    /// The move made was the search's choice, so what followed says something of this position.
    on_policy: bool,
}

/// Plays and labels the games of one size.
struct SelfPlay<'a, B> {
    net: Net<'a, B>,
    grid: Grid,
}

impl<'a, B: Bits> SelfPlay<'a, B> {
    fn new(cache: &'a WindowCache, grid: Grid) -> Self {
        Self { net: Net::with_cache(cache, grid), grid }
    }

    fn play_many(&mut self, games: usize, depth: u32, random: &mut Random) -> Vec<Sample> {
        let mut samples = Vec::new();
        for _ in 0..games {
            let turns = self.play(self.start(random), depth, random);
            samples.extend(self.label_chances(&turns));
            samples.extend(self.label_efforts(&turns, random));
        }
        samples
    }

    fn start(&self, random: &mut Random) -> Stones<B> {
        let opening = if random.below(4) == 0 { Opening::Traditional } else { Opening::Quick };
        let mut board = Konane { grid: self.grid, opening }.start();
        if random.below(CUSTOM) == 0 {
            // Strays wall off a full board, so that without holes these games would soon be over.
            let (stray_rarity, hole_rarity) = (2 << random.below(5), 4 << random.below(4));
            for cell in self.grid.cells() {
                let stone = board[cell].filter(|_| random.below(hole_rarity) > 0);
                board[cell] = stone.map(|side| if random.below(stray_rarity) == 0 { !side } else { side });
            }
        }
        Stones::new(&board)
    }

    fn play(&mut self, mut stones: Stones<B>, depth: u32, random: &mut Random) -> Vec<Turn<B>> {
        let mut turns = Vec::new();
        let opening = 1 + random.below(self.grid.area() / 6);
        for ply in 0.. {
            let jumps = self.jumps(&stones);
            if jumps.is_empty() {
                break;
            }
            let mut jump = jumps[random.below(jumps.len())];
            if ply >= opening && !stones.is_lifting() {
                let (value, best) = self.search(&stones, depth, -WON, WON);
                if random.unit() >= EXPLORATION {
                    jump = best;
                }
                turns.push(Turn { stones, value, on_policy: jump == best });
            }
            stones = stones.after(jump);
        }
        turns
    }

    fn label_efforts(&mut self, turns: &[Turn<B>], random: &mut Random) -> Vec<Sample> {
        let is_fit = |turn: &&Turn<B>| turn.value < 0 && turn.stones.hops() <= WALK_HOPS;
        let (mut lost, mut labels) = (Vec::from_iter(turns.iter().filter(is_fit)), Vec::new());
        random.shuffle(&mut lost);
        for turn in lost.into_iter().take(WALKS) {
            effort::walk(&turn.stones, &mut self.net, random, &mut labels);
        }
        labels
            .iter()
            .map(|(stones, effort)| Sample::new(stones, self.grid, Target::Effort(*effort)))
            .collect()
    }

    /// Works back from the end. Endings are solved for as long as that is cheap, and before them each
    /// position's search is blended with the target that follows it.
    fn label_chances(&self, turns: &[Turn<B>]) -> Vec<Sample> {
        let (mut target, mut budget) = (0.0, ENDING_NODES);
        let label = |turn: &Turn<B>| {
            let searched = logistic(turn.value as f32 / POINTS_PER_LOGIT);
            let trust = if turn.on_policy { LAMBDA } else { 0.0 };
            target = match wins(&turn.stones, &mut budget) {
                Some(wins) => f32::from(wins),
                None => searched + trust * (1.0 - target - searched),
            };
            Sample::new(&turn.stones, self.grid, Target::Chance(target))
        };
        turns.iter().rev().map(label).collect()
    }

    fn jumps(&self, stones: &Stones<B>) -> Vec<Jump> {
        let mut jumps = Vec::with_capacity(32);
        stones.for_each_move(self.grid, |jump| jumps.push(jump));
        jumps
    }

    fn evaluate(&mut self, stones: &Stones<B>) -> i32 {
        if stones.can_jump() { self.net.points(stones).clamp(1 - WON, WON - 1) } else { -WON }
    }

    /// Alpha-beta that passes over moves whose static estimate is far too poor.
    fn search(&mut self, stones: &Stones<B>, depth: u32, mut alpha: i32, beta: i32) -> (i32, Jump) {
        let mut ordered = Vec::with_capacity(32);
        stones.for_each_jump(|jump| {
            let next = stones.after(jump);
            let lead = || next.swapped().reach().hops as i32 - next.reach().hops as i32;
            ordered.push((if depth > 1 { -self.evaluate(&next) } else { lead() }, jump));
        });
        ordered.sort_by_key(|&(estimate, _)| -estimate);
        let mut best = (-WON, ordered.first().map_or(Jump::default(), |first| first.1));
        for (estimate, jump) in ordered {
            if alpha >= beta || depth > 1 && best.0 > -WON && estimate + 50 * (depth as i32 + 1) < alpha {
                break;
            }
            let next = stones.after(jump);
            let value = -if depth > 1 {
                self.search(&next, depth - 1, -beta, -alpha).0
            } else {
                self.evaluate(&next)
            };
            if value > best.0 {
                best = (value, jump);
            }
            alpha = alpha.max(value);
        }
        best
    }
}

/// Whether the side to move wins, unless the `budget` of nodes runs out.
fn wins<B: Bits>(stones: &Stones<B>, budget: &mut u32) -> Option<bool> {
    *budget = budget.checked_sub(1)?;
    let mut replies = Vec::with_capacity(16);
    stones.for_each_jump(|jump| replies.push((stones.after(jump).mobility(), jump)));
    replies.sort_by_key(|&(replies, _)| replies);
    for (replies, jump) in replies {
        if replies == 0 || !wins(&stones.after(jump), budget)? {
            return Some(true);
        }
    }
    Some(false)
}

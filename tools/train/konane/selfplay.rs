//! Games of the network against itself, turned into samples.

use std::rc::Rc;

use plyground::internals::core::float::logistic;
use plyground::internals::core::{Grid, Random};
use plyground::internals::games::konane::bitboard::{Bits, Narrow, Stones, Wide};
use plyground::internals::games::konane::eval::cache::WindowCache;
use plyground::internals::games::konane::eval::{Net, POINTS_PER_LOGIT};
use plyground::internals::games::konane::{Konane, Opening};
use plyground::internals::traits::Rules;

use super::effort;
use super::sample::{self, Target};
use super::teacher::{Teacher, WON, wins};

/// Sizes, and how many games in 10,000 are played on each.
const BOARDS: [(usize, usize, usize); 20] = [
    (8, 8, 8200),
    (7, 7, 350),
    (6, 6, 350),
    (8, 6, 200),
    (8, 7, 150),
    (7, 6, 100),
    (5, 7, 80),
    (8, 4, 60),
    (5, 4, 20),
    (9, 9, 130),
    (9, 10, 80),
    (10, 10, 70),
    (8, 11, 50),
    (9, 13, 60),
    (12, 4, 30),
    (11, 11, 25),
    (12, 12, 20),
    (13, 15, 12),
    (14, 17, 8),
    (18, 18, 5),
];
/// One game in this many starts from a custom position, with stones off the checker pattern.
const CUSTOM: usize = 16;
/// The share of moves made at random when behind, about even and ahead. A search has to judge what
/// follows bad moves too, and a game teaches most while it is close.
const EXPLORATION: [f32; 3] = [0.04, 0.1, 0.25];
/// How much of a target comes from later in the game, and not from the position's own search.
const LAMBDA: f32 = 0.75;
/// The nodes that a game may spend on solving its ending.
const ENDING_NODES: u32 = 1000;
/// How many proofs are walked from each game, where the loser has at most so many hops.
const WALKS: usize = 2;
const WALK_HOPS: u32 = 14;

/// The samples of about so many `games`, in which the players look up to `depth` plies ahead.
pub fn play_round(cache: &Rc<WindowCache>, games: usize, depth: i32, random: &mut Random) -> Vec<u8> {
    let mut samples = Vec::new();
    for (width, height, share) in BOARDS {
        let (grid, games) = (Grid::new(width, height), (games * share + random.below(10_000)) / 10_000);
        if Narrow::fits(grid) {
            SelfPlay::<Narrow>::new(cache, grid, depth).play_many(games, random, &mut samples);
        } else {
            SelfPlay::<Wide>::new(cache, grid, depth.min(2)).play_many(games, random, &mut samples);
        }
    }
    samples
}

struct Turn<B> {
    stones: Stones<B>,
    /// The search's log odds.
    searched: f32,
    /// The move made was the search's choice, so what followed says something of this position.
    on_policy: bool,
}

/// Plays and labels the games of one size.
struct SelfPlay<B> {
    teacher: Teacher<B>,
    grid: Grid,
    depth: i32,
}

impl<B: Bits> SelfPlay<B> {
    fn new(cache: &Rc<WindowCache>, grid: Grid, depth: i32) -> Self {
        Self { teacher: Teacher::new(Net::with_cache(cache.clone(), grid)), grid, depth }
    }

    fn play_many(&mut self, games: usize, random: &mut Random, samples: &mut Vec<u8>) {
        for _ in 0..games {
            let turns = self.play(self.start(random), random);
            self.label_values(&turns, samples);
            self.label_efforts(&turns, random, samples);
        }
    }

    fn start(&self, random: &mut Random) -> Stones<B> {
        let is_quick = random.below(4) > 0 && Opening::Quick.suits(self.grid);
        let opening = if is_quick { Opening::Quick } else { Opening::Traditional };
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

    fn play(&mut self, mut stones: Stones<B>, random: &mut Random) -> Vec<Turn<B>> {
        let (mut turns, mut jumps) = (Vec::new(), Vec::new());
        let opening = 1 + random.below(self.grid.area() / 5);
        for ply in 0.. {
            jumps.clear();
            stones.for_each_move(self.grid, |jump| jumps.push(jump));
            if jumps.is_empty() {
                break;
            }
            let mut jump = jumps[random.below(jumps.len())];
            if ply >= opening && !stones.is_lifting() {
                let (value, best) = self.teacher.search(&stones, self.depth, -WON, WON);
                let searched = value as f32 / POINTS_PER_LOGIT;
                if random.unit() >= EXPLORATION[usize::from(searched > -1.0) + usize::from(searched > 1.0)] {
                    jump = best;
                }
                turns.push(Turn { stones, searched, on_policy: jump == best });
            }
            stones = stones.after(jump);
        }
        turns
    }

    fn label_efforts(&mut self, turns: &[Turn<B>], random: &mut Random, samples: &mut Vec<u8>) {
        let is_fit = |turn: &&Turn<B>| turn.searched < 0.0 && turn.stones.hops() <= WALK_HOPS;
        let (mut lost, mut labels) = (Vec::from_iter(turns.iter().filter(is_fit)), Vec::new());
        random.shuffle(&mut lost);
        for turn in lost.into_iter().take(WALKS) {
            effort::walk(&turn.stones, &mut self.teacher.net, random, &mut labels);
        }
        for (stones, effort) in labels {
            sample::write(&stones, self.grid, Target::Effort(effort), samples);
        }
    }

    /// Works back from the end. Endings are solved for as long as that is cheap, and before them each
    /// position's search is blended with the target that follows it.
    fn label_values(&self, turns: &[Turn<B>], samples: &mut Vec<u8>) {
        let (mut chance, mut budget) = (0.0, ENDING_NODES);
        for &Turn { stones, searched, on_policy } in turns.iter().rev() {
            let (own, trust) = (logistic(searched), if on_policy { LAMBDA } else { 0.0 });
            chance = wins(&stones, &mut budget).map_or(own + trust * (1.0 - chance - own), f32::from);
            sample::write(&stones, self.grid, Target::Value { chance, searched }, samples);
        }
    }
}

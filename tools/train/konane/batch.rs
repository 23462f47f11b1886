//! Samples as the network sees them. A window is read once for all the samples of a batch that show it.

use std::collections::HashMap;

use plyground::internals::core::{Grid, MAX_SIDE};
use plyground::internals::games::konane::bitboard::{Bits, Narrow, Stones, Wide};
use plyground::internals::games::konane::eval::network::{COUNTS, counts};
use plyground::internals::games::konane::eval::view::{Key, Views};
use plyground::internals::games::konane::eval::window::Window;
use plyground::internals::games::konane::{Konane, Opening};
use plyground::internals::traits::Rules;

use super::sample::{Sample, Target};
use crate::shared::layer::BLOCK;

const CHECKERED_KEYS: usize = 4 << 16;

pub struct Position {
    pub target: Target,
    pub counts: [i16; COUNTS],
    /// Its part of [`Batch::patches`].
    pub patches: std::ops::Range<usize>,
}

#[derive(Default)]
pub struct Batch {
    /// In canonical form, and filled up to a whole block.
    pub windows: Vec<Window>,
    /// The four messages of each patch, counting four for each of the windows.
    pub patches: Vec<[u32; 4]>,
    pub positions: Vec<Position>,
}

/// A key's canonical window, by its number among those without strays, and its corners there.
#[derive(Clone, Copy)]
struct Pose {
    number: u32,
    corners: [u8; 4],
}

/// The views of one size of board, and all its cells.
type Boards<B> = Vec<Option<(Views<B>, B)>>;

pub struct Batcher {
    narrow: Boards<Narrow>,
    wide: Boards<Wide>,
    windows: Windows,
}

/// Finds a window's place in the batch.
struct Windows {
    poses: Vec<Pose>,
    canonical: Vec<Window>,
    /// By number. One that is left over from an earlier batch leads to another window, or to none.
    places: Vec<u32>,
    /// The number of each window of the batch.
    numbers: Vec<u32>,
    /// The messages of each window of the sample in hand.
    messages: Vec<[u32; 4]>,
}

impl Batcher {
    pub fn new() -> Self {
        let (mut numbers, mut canonical) = (HashMap::new(), Vec::new());
        let pose = |index: usize| {
            let key = Key { place: (index >> 16) as u8, occupancy: index as u16, strays: 0 };
            let (window, corners) = key.window().canonical();
            let number = *numbers.entry(window).or_insert_with(|| {
                canonical.push(window);
                canonical.len() as u32 - 1
            });
            Pose { number, corners: corners.map(|corner| corner as u8) }
        };
        let poses = (0..CHECKERED_KEYS).map(pose).collect();
        let places = vec![0; canonical.len()];
        let windows = Windows { poses, canonical, places, numbers: Vec::new(), messages: Vec::new() };
        Self { narrow: Vec::new(), wide: Vec::new(), windows }
    }

    /// Makes `batch` that of `samples`.
    pub fn fill(&mut self, batch: &mut Batch, samples: &[Sample]) {
        batch.windows.clear();
        batch.patches.clear();
        batch.positions.clear();
        self.windows.numbers.clear();
        for &sample in samples {
            if Narrow::fits(sample.grid()) {
                self.windows.add(batch, sample, &mut self.narrow);
            } else {
                self.windows.add(batch, sample, &mut self.wide);
            }
        }
        batch.windows.resize(batch.windows.len().next_multiple_of(BLOCK), Window(0));
    }
}

fn board_of<B: Bits>(grid: Grid, boards: &mut Boards<B>) -> &mut (Views<B>, B) {
    boards.resize_with((MAX_SIDE + 1).pow(2), || None);
    boards[grid.width() * (MAX_SIDE + 1) + grid.height()].get_or_insert_with(|| {
        let full = Stones::<B>::new(&Konane { grid, opening: Opening::Traditional }.start());
        (Views::new(grid), full.mine | full.theirs)
    })
}

impl Windows {
    fn add<B: Bits>(&mut self, batch: &mut Batch, sample: Sample, boards: &mut Boards<B>) {
        let (views, cells) = board_of(sample.grid(), boards);
        let stones = sample.stones(*cells);
        let (view, first) = (views.show(&stones), batch.patches.len());
        self.messages.clear();
        for window in 0..=view.patches().last().map_or(0, |patch| patch[3].0) {
            let messages = self.messages_of(view.key(window), batch);
            self.messages.push(messages);
        }
        let message = |(window, corner): (usize, usize)| self.messages[window][corner];
        batch.patches.extend(view.patches().iter().map(|patch| patch.map(message)));
        let patches = first..batch.patches.len();
        batch.positions.push(Position { target: sample.target(), counts: counts(&stones), patches });
    }

    /// Windows with strays seldom recur, so each gets a new place.
    #[inline(always)]
    fn messages_of(&mut self, key: Key, batch: &mut Batch) -> [u32; 4] {
        let next = batch.windows.len() as u32;
        if key.strays != 0 {
            let (window, corners) = key.window().canonical();
            batch.windows.push(window);
            self.numbers.push(u32::MAX);
            return corners.map(|corner| 4 * next + corner as u32);
        }
        let Pose { number, corners } = self.poses[usize::from(key.place) << 16 | usize::from(key.occupancy)];
        let place = &mut self.places[number as usize];
        if self.numbers.get(*place as usize) != Some(&number) {
            *place = next;
            batch.windows.push(self.canonical[number as usize]);
            self.numbers.push(number);
        }
        corners.map(|corner| 4 * *place + u32::from(corner))
    }
}

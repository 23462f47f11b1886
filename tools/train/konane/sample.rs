//! A position with what the network should say of it, packed into bytes.
//!
//! ```text
//! width  height  kind  label  label  the mover's stones  the other's
//!   1      1      1      2      2    a bit for each bit of the bitboards' rows
//! ```

use plyground::internals::core::{Grid, MAX_SIDE};
use plyground::internals::games::konane::bitboard::{Bits, Narrow, Stones, Wide};
use plyground::internals::games::konane::eval::window::SPAN;

const HEADER: usize = 7;
/// A chance is kept in this many steps, and a logarithm in this many to the unit.
const CHANCE_STEPS: f32 = i16::MAX as f32;
const LOG_STEPS: f32 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// The `chance` that the side to move wins, and the log odds that its own search gave it.
    Value { chance: f32, searched: f32 },
    /// The base-2 logarithm of the size of the tree that proves its loss.
    Effort(f32),
}

#[derive(Clone, Copy)]
pub struct Sample<'a>(&'a [u8]);

fn stride(grid: Grid) -> usize {
    if Narrow::fits(grid) { Narrow::STRIDE } else { Wide::STRIDE }
}

fn plane_length(grid: Grid) -> usize {
    (grid.height() * stride(grid)).div_ceil(8)
}

/// Appends a sample to `bytes`. `B` is the narrowest that fits.
pub fn write<B: Bits>(stones: &Stones<B>, grid: Grid, target: Target, bytes: &mut Vec<u8>) {
    let (kind, labels) = match target {
        Target::Value { chance, searched } => (0, [chance * CHANCE_STEPS, searched * LOG_STEPS]),
        Target::Effort(effort) => (1, [effort * LOG_STEPS, 0.0]),
    };
    bytes.extend([grid.width() as u8, grid.height() as u8, kind]);
    bytes.extend(labels.into_iter().flat_map(|label| (label.round() as i16).to_le_bytes()));
    for cells in [stones.mine, stones.theirs] {
        let start = bytes.len();
        bytes.resize(start + plane_length(grid), 0);
        cells.for_each(|bit| bytes[start + bit / 8] |= 1 << (bit % 8));
    }
}

/// The samples in `bytes`, unless they are damaged.
pub fn read(mut bytes: &[u8]) -> Option<Vec<Sample<'_>>> {
    let mut samples = Vec::new();
    while !bytes.is_empty() {
        let &[width, height, 0..=1, ..] = bytes else { return None };
        let [width, height] = [width, height].map(usize::from);
        if width.min(height) < SPAN || width.max(height) > MAX_SIDE {
            return None;
        }
        let sample;
        (sample, bytes) = bytes.split_at_checked(HEADER + 2 * plane_length(Grid::new(width, height)))?;
        samples.push(Some(Sample(sample)).filter(|sample| sample.is_whole())?);
    }
    Some(samples)
}

impl Sample<'_> {
    pub fn grid(self) -> Grid {
        Grid::new(self.0[0].into(), self.0[1].into())
    }

    /// Whether each stone is on the board, and on a cell of its own.
    fn is_whole(self) -> bool {
        let (grid, (mine, theirs)) = (self.grid(), self.planes());
        let stride = stride(grid);
        let is_cell = |bit: usize| bit % stride < grid.width() && bit / stride < grid.height();
        mine.iter().zip(theirs).enumerate().all(|(n, (mine, theirs))| {
            mine & theirs == 0 && (0..8).all(|bit| (mine | theirs) >> bit & 1 == 0 || is_cell(8 * n + bit))
        })
    }

    fn planes(&self) -> (&[u8], &[u8]) {
        self.0[HEADER..].split_at((self.0.len() - HEADER) / 2)
    }

    pub fn target(self) -> Target {
        let label = |at: usize| f32::from(i16::from_le_bytes([self.0[at], self.0[at + 1]]));
        match self.0[2] {
            0 => Target::Value { chance: label(3) / CHANCE_STEPS, searched: label(5) / LOG_STEPS },
            _ => Target::Effort(label(3) / LOG_STEPS),
        }
    }

    /// The position, on the `board` that has all the cells of its grid.
    pub fn stones<B: Bits>(self, board: B) -> Stones<B> {
        let cells = |plane: &[u8]| {
            let mut cells = B::default();
            for (i, bytes) in plane.chunks(8).enumerate() {
                let word = bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
                word.for_each(|bit| cells.toggle(64 * i + bit));
            }
            cells
        };
        let (mine, theirs) = self.planes();
        let (mine, theirs) = (cells(mine), cells(theirs));
        Stones { mine, theirs, holes: board.without(mine | theirs) }
    }
}

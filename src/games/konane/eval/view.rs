//! The windows of a board as small numbers, kept up to date from one position to the next.
//!
//! On the checker pattern a cell's place gives its stone's colour, so a window is sixteen bits, and
//! sixteen more mark its strays: the stones of the other colour. Each window is mirrored once and for
//! all into the canonical pose of its full pattern. A change of one cell then flips a known bit in up
//! to sixteen windows, eight at a time.

use wide::bytemuck::cast_slice;
use wide::u16x8;

use super::window::{SPAN, Window};
use crate::core::Grid;
use crate::games::konane::bitboard::{Bits, Stones};

/// A table each for the open, an edge, and a corner of either colour.
pub const PATTERNS: usize = 4 << 16;

/// A set of cells, and the part of it that lies in each window.
#[derive(Clone)]
struct Plane<B> {
    cells: B,
    windows: Vec<u16x8>,
}

/// The windows of boards on which the mover's stones mostly keep to the cells of one colour.
pub struct View<B> {
    /// The full board.
    pattern: Stones<B>,
    /// The stones, and the strays among them.
    planes: [Plane<B>; 2],
    /// Where each window's table starts.
    tables: Vec<u32>,
    /// For each cell, the first vector of a plane that it touches.
    firsts: Vec<u8>,
    /// For each cell, what it flips in `REACH` vectors from there on.
    flips: Vec<[u16; 8]>,
}

impl<B: Bits> View<B> {
    /// The most vectors that hold the windows over one cell.
    const REACH: usize = if B::SIDE <= 8 { 4 } else { 8 };

    /// The mover has the cells whose column and row add up to `parity`.
    #[inline(never)]
    pub fn new(grid: Grid, parity: usize) -> Self {
        let mut pattern = Stones::<B>::default();
        for (x, y) in (0..grid.area()).map(|i| (i % grid.width(), i / grid.width())) {
            let owner = if (x + y) % 2 == parity { &mut pattern.mine } else { &mut pattern.theirs };
            owner.toggle(y * B::STRIDE + x);
        }
        let bits = B::STRIDE * grid.height();
        let (mut tables, mut firsts) = (Vec::new(), vec![u8::MAX; bits]);
        let mut flips = vec![[0; 8]; bits * Self::REACH];
        for (i, (x, y)) in Window::corners(grid).enumerate() {
            let full = Window::at(&pattern, grid, (x, y));
            let (image, posed) = (full.canonical_image(), full.canonical());
            tables.push((posed.place() as u32 + u32::from(!posed.starts_with_mine())) << 16);
            for (column, row) in (0..SPAN * SPAN).map(|cell| (cell % SPAN, cell / SPAN)) {
                let bit = (y + row) * B::STRIDE + x + column;
                firsts[bit] = firsts[bit].min(if B::SIDE <= 8 { 0 } else { (i / 8) as u8 });
                let flip = Window(1 << (8 * row + column)).images()[image].occupancy();
                flips[bit * Self::REACH + i / 8 - usize::from(firsts[bit])][i % 8] = flip;
            }
        }
        let plane = Plane { cells: B::default(), windows: vec![u16x8::ZERO; tables.len() / 8 + Self::REACH] };
        Self { pattern, planes: [plane.clone(), plane], tables, firsts, flips }
    }

    /// The stones that are off this view's pattern.
    #[inline(always)]
    pub fn strays(&self, stones: &Stones<B>) -> B {
        stones.mine & self.pattern.theirs | stones.theirs & self.pattern.mine
    }

    /// Turns to `stones`, at a cost that grows with their distance from the last ones.
    #[inline(always)]
    pub fn show(&mut self, stones: &Stones<B>) {
        self.update(0, stones.mine | stones.theirs);
    }

    /// The same for their strays.
    #[inline(always)]
    pub fn show_strays(&mut self, stones: &Stones<B>) {
        self.update(1, self.strays(stones));
    }

    #[inline(always)]
    fn update(&mut self, plane: usize, cells: B) {
        let plane = &mut self.planes[plane];
        (cells ^ plane.cells).for_each(|bit| {
            let first = if B::SIDE <= 8 { 0 } else { usize::from(self.firsts[bit]) };
            let flips = &self.flips[bit * Self::REACH..][..Self::REACH];
            for (window, &flip) in plane.windows[first..][..Self::REACH].iter_mut().zip(flips) {
                *window ^= u16x8::from_array(flip);
            }
        });
        plane.cells = cells;
    }

    /// Each window's index below [`PATTERNS`], in reading order.
    #[inline(always)]
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        let windows = self.tables.iter().zip(cast_slice::<_, u16>(&self.planes[0].windows));
        windows.map(|(&table, &occupancy)| (table as usize | usize::from(occupancy)) % PATTERNS)
    }

    /// Each window's strays, in reading order.
    #[inline(always)]
    pub fn stray_bits(&self) -> &[u16] {
        cast_slice(&self.planes[1].windows)
    }
}

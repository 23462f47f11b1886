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

/// A window in the pose of its view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key {
    /// In the open 0, along an edge 1, in a corner of the mover's colour 2, and of the other's 3.
    pub place: u8,
    pub occupancy: u16,
    pub strays: u16,
}

impl Key {
    pub fn window(self) -> Window {
        let others = if self.place == 3 { !self.strays } else { self.strays };
        Window::posed(self.place.min(2), self.occupancy, others)
    }

    /// Where the message for the patch at `corner` is kept, among the eight of an occupancy. No patch
    /// overhangs an edge, so a window there has two, and one in a corner of the board has one.
    #[inline(always)]
    pub fn slot(self, corner: usize) -> u8 {
        [corner as u8, 4 + corner as u8 % 2, 6, 7][usize::from(self.place % 4)]
    }
}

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
    /// The windows in a row.
    across: usize,
    places: Vec<u8>,
    /// For each window, one of the slots of its messages.
    own_slots: Vec<u8>,
    /// For each patch, its four windows in reading order, each with the corner at which it overhangs them.
    patches: Vec<[(usize, usize); 4]>,
    /// The same as [`Key::slot`]s.
    slots: Vec<[u8; 4]>,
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
    fn new(grid: Grid, parity: usize) -> Self {
        let mut pattern = Stones::<B>::default();
        for (x, y) in (0..grid.area()).map(|i| (i % grid.width(), i / grid.width())) {
            let owner = if (x + y) % 2 == parity { &mut pattern.mine } else { &mut pattern.theirs };
            owner.toggle(y * B::STRIDE + x);
        }
        // Across a side of four cells the one window counts twice, so that there are patches.
        let [across, down] = [grid.width(), grid.height()].map(|side| (side + 1 - SPAN).max(2));
        let (bits, area) = (B::STRIDE * grid.height(), (across - 1) * (down - 1));
        let (mut places, mut patches, mut slots) = (Vec::new(), vec![[(0, 0); 4]; area], vec![[0; 4]; area]);
        let mut own_slots = Vec::new();
        let (mut firsts, mut flips) = (vec![u8::MAX; bits], vec![[0; 8]; bits * Self::REACH]);
        for i in 0..across * down {
            let (x, y) = ((i % across).min(grid.width() - SPAN), (i / across).min(grid.height() - SPAN));
            let full = Window::at(&pattern, grid, (x, y));
            let (image, (posed, _)) = (full.canonical_image(), full.canonical());
            let place = posed.place() as u8 + u8::from(!posed.starts_with_mine());
            places.push(place);
            own_slots.push(Key { place, ..Key::default() }.slot(0));
            for corner in 0..4 {
                let (left, top) =
                    ((i % across + corner % 2).wrapping_sub(1), (i / across + corner / 2).wrapping_sub(1));
                if left < across - 1 && top < down - 1 {
                    let (patch, posed) = (top * (across - 1) + left, Window::corner_in(image, corner));
                    patches[patch][3 - corner] = (i, posed);
                    slots[patch][3 - corner] = Key { place, ..Key::default() }.slot(posed);
                }
            }
            for (column, row) in (0..SPAN * SPAN).map(|cell| (cell % SPAN, cell / SPAN)) {
                let bit = (y + row) * B::STRIDE + x + column;
                firsts[bit] = firsts[bit].min(if B::SIDE <= 8 { 0 } else { (i / 8) as u8 });
                let flip = Window(1 << (8 * row + column)).images()[image].occupancy();
                flips[bit * Self::REACH + i / 8 - usize::from(firsts[bit])][i % 8] = flip;
            }
        }
        let plane = Plane { cells: B::default(), windows: vec![u16x8::ZERO; places.len() / 8 + Self::REACH] };
        Self {
            pattern,
            planes: [plane.clone(), plane],
            across,
            places,
            own_slots,
            patches,
            slots,
            firsts,
            flips,
        }
    }

    /// The stones that are off this view's pattern.
    #[inline(always)]
    fn strays(&self, stones: &Stones<B>) -> B {
        stones.mine & self.pattern.theirs | stones.theirs & self.pattern.mine
    }

    /// Turns a plane to `cells`, at a cost that grows with their distance from the last ones.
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

    /// Each window's occupancy, and one of its slots.
    #[inline(always)]
    pub fn windows(&self) -> impl Iterator<Item = (&u16, &u8)> {
        cast_slice(&self.planes[0].windows).iter().zip(&self.own_slots)
    }

    /// Visits each patch with what its four windows' occupancies lead to, and their slots.
    #[inline(always)]
    pub fn for_each_patch<T: Copy>(&self, find: impl Fn(u16) -> T, mut visit: impl FnMut([T; 4], [u8; 4])) {
        let (mut windows, mut slots) = (cast_slice::<_, u16>(&self.planes[0].windows), &self.slots[..]);
        while let Some((row, rest)) = slots.split_at_checked(self.across - 1) {
            let (upper, lower) = windows.split_at(self.across);
            let mut left = [find(upper[0]), find(lower[0])];
            for ((&slots, &upper), &lower) in row.iter().zip(&upper[1..]).zip(&lower[1..self.across]) {
                let right = [find(upper), find(lower)];
                visit([left[0], right[0], left[1], right[1]], slots);
                left = right;
            }
            (windows, slots) = (lower, rest);
        }
    }

    pub fn patches(&self) -> &[[(usize, usize); 4]] {
        &self.patches
    }

    #[inline(always)]
    pub fn key(&self, window: usize) -> Key {
        let bits = |plane: usize| cast_slice(&self.planes[plane].windows)[window];
        Key { place: self.places[window], occupancy: bits(0), strays: bits(1) }
    }
}

/// A view for either colour of the mover.
pub struct Views<B>([View<B>; 2]);

impl<B: Bits> Views<B> {
    pub fn new(grid: Grid) -> Self {
        Self([0, 1].map(|parity| View::new(grid, parity)))
    }

    /// The view of `stones` if they have no strays. Only its occupancies are up to date.
    #[inline(always)]
    pub fn show_checkered(&mut self, stones: &Stones<B>) -> Option<&View<B>> {
        let view = self.0.iter_mut().find(|view| view.strays(stones).is_empty())?;
        view.update(0, stones.mine | stones.theirs);
        Some(view)
    }

    /// The view of `stones` in which they have fewer strays.
    #[inline(always)]
    pub fn show(&mut self, stones: &Stones<B>) -> &View<B> {
        let [even, odd] = &mut self.0;
        let view = if even.strays(stones).count() <= odd.strays(stones).count() { even } else { odd };
        for (plane, cells) in [stones.mine | stones.theirs, view.strays(stones)].into_iter().enumerate() {
            view.update(plane, cells);
        }
        view
    }
}
